#include "render/media_store.h"

#include <fmt/format.h>

#include <charconv>

#include "media/media_error.h"
#include "media/speech/speech.h"
#include "media/speech/spoken_text.h"
#include "support/failure.h"
#include "system/process.h"

namespace reel {

namespace fs = std::filesystem;

const MediaStore::Sound& MediaStore::soundOf(const Speech& speech, const Language& language) {
    const std::scoped_lock lock(mutex_);
    const std::string text = speech.say.value_or(Words{}).text;
    const Digest key = speech.audio ? Hasher().add(speech.audio->path.native(), speech.audio->digest).digest()
                                    : Hasher().add(language.code(), spokenForm(text, language)).digest();
    if (const auto known = sounds_.find(key); known != sounds_.end()) {
        return known->second;
    }
    return sounds_[key] = speech.audio ? listen(*speech.audio) : synthesise(text, language);
}

fs::path MediaStore::copyOfFont(const NamedFile& font) {
    const std::scoped_lock lock(mutex_);
    return scratchFile(font.digest.hex() + font.path.extension().string(),
                       [&](const fs::path& copy) { writeFile(copy, font.read()); });
}

MediaStore::Sound MediaStore::measure(const SoundFile& file) {
    const std::string text = cache_.findOrMake(Hasher().add("length", file.digest).digest(),
                                               [&] { return fmt::format("{}", measureSound(file)); });
    Sound sound{file};
    std::from_chars(text.data(), text.data() + text.size(), sound.seconds);
    return sound;
}

MediaStore::Sound MediaStore::listen(const NamedFile& recording) {
    try {
        return measure({recording.path, recording.digest});
    } catch (const MediaError& error) {
        throw InputError(recording.place, fmt::format("this sound cannot be used: {}", error.what()),
                         fmt::format("save the recording as {}", soundFormats));
    } catch (const FileChanged&) {
        recording.refuseAsChanged();
    }
}

MediaStore::Sound MediaStore::synthesise(const std::string& text, const Language& language) {
    try {
        if (speechVersion_.empty()) {
            speechVersion_ = speechVersion();
        }
        const Digest key =
            Hasher().add("speech", speechVersion_, language.code(), spokenForm(text, language)).digest();
        bool isNew = false;
        const fs::path path = scratchFile(key.hex() + ".wav", [&](const fs::path& file) {
            isNew = !cache_.findFile(key, file);
            if (isNew) {
                speak(text, language, file);
            }
        });
        const SoundFile file{path, digestOfFile(path).value_or(Digest{})};
        if (isNew) {
            CheckedFile spoken(file.path, file.digest);
            cache_.storeFile(key, spoken);
        }
        return measure(file);
    } catch (const MediaError& error) {
        // Without a place, it is told once instead of once for each sentence.
        throw InputError({}, fmt::format("`voice: espeak` cannot speak: {}", error.what()),
                         "mend that, or set `voice: none`");
    }
}

fs::path MediaStore::scratchFile(const std::string& name, const std::function<void(const fs::path&)>& write) {
    const fs::path folder = temporaryFolder();
    try {
        if (!scratch_) {
            sweepTemporaries(folder);
            scratch_.emplace(folder, Temporary::Kind::folder);
        }
        fs::path file = scratch_->path() / name;
        if (!fs::exists(file)) {
            Temporary temporary(scratch_->path(), Temporary::Kind::file);
            write(temporary.path());
            temporary.publish(file);
        }
        return file;
    } catch (const OutputError& error) {
        throw OutputError(
            fmt::format("cannot write a temporary file in {}: {}", folder.string(), error.what()));
    }
}

}  // namespace reel
