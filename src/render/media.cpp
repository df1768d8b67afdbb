#include "render/media.h"

#include <fmt/format.h>

#include <charconv>

#include "encode/media_error.h"
#include "encode/sound.h"

namespace reel {

const Media::Sound& Media::soundOf(const Speech& speech, Language language) {
    const std::scoped_lock lock(mutex_);
    const Words words = speech.say.value_or(Words{});
    const std::string key = speech.audio ? speech.audio->path.string() : codeOf(language) + ":" + words.text;
    if (const auto known = sounds_.find(key); known != sounds_.end()) {
        return known->second;
    }
    try {
        return sounds_[key] = speech.audio ? measure(speech.audio->path, digestOf(speech.audio->path))
                                           : synthesise(words, language);
    } catch (const MediaError& error) {
        if (speech.audio) {
            throw InputError(speech.audio->place, fmt::format("this sound cannot be used: {}", error.what()),
                             "save the recording as WAV, MP3, M4A or FLAC");
        }
        // Without a place, it is told once instead of once for each sentence.
        throw InputError({}, fmt::format("`voice: espeak` cannot speak: {}", error.what()),
                         "mend that, or set `voice: none`");
    }
}

Media::Sound Media::measure(const std::filesystem::path& file, const Digest& digest) {
    const std::string text = cache_.findOrMake(Hasher().add("length", digest).digest(),
                                               [&] { return fmt::format("{}", measureSound(file)); });
    Sound sound{file, 0, digest};
    std::from_chars(text.data(), text.data() + text.size(), sound.seconds);
    return sound;
}

Media::Sound Media::synthesise(const Words& words, Language language) {
    const Digest key = Hasher().add("speech", language, words.text).digest();
    const std::string wave = cache_.findOrMake(key, [&] { return speak(words.text, codeOf(language)); });
    if (!spoken_) {
        sweepDrafts(std::filesystem::temp_directory_path());
        spoken_.emplace(std::filesystem::temp_directory_path(), Draft::Kind::folder);
    }
    const std::filesystem::path file = spoken_->path() / (key.hex() + ".wav");
    writeFile(file, wave);
    return measure(file, Digest::of(wave));
}

Digest Media::digestOf(const std::filesystem::path& file) {
    const std::scoped_lock lock(mutex_);
    if (!digests_.contains(file)) {
        digests_[file] = digestOfFile(file).value_or(Digest{});
    }
    return digests_[file];
}

}  // namespace reel
