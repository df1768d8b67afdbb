#include "render/media_store.h"

#include <fmt/format.h>

#include <cstring>

#include "maths/formula.h"
#include "media/media_error.h"
#include "media/speech/speech.h"
#include "media/speech/spoken_text.h"
#include "support/failure.h"
#include "system/process.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

std::optional<double> unlessNan(double number) {
    return std::isnan(number) ? std::nullopt : std::optional(number);
}

}  // namespace

Sound MediaStore::soundOf(const Speech& speech, const Language& language) {
    const std::scoped_lock lock(mutex_);
    if (speech.audio) {
        return listen(*speech.audio);
    }
    Words say = speech.say.value_or(Words{});
    say.text = withSignsSpoken(withFormulasSpoken(say, language), language);
    return speech.voice.engine == Voice::Engine::command ? speakWithCommand(say, speech.voice, language)
                                                         : speakWithEspeak(say.text, language);
}

SoundLevel MediaStore::levelOf(const Speech& speech, const Language& language) {
    const Sound sound = soundOf(speech, language);
    const std::scoped_lock lock(mutex_);
    const Digest key = Hasher().add("level", sound.file.digest).digest();
    const Numbers found = remembered(key, speech.audio, [&] {
        const SoundLevel level = measureLevel(sound, sound.channels);
        return Numbers{level.loudness.value_or(NAN), level.peak, static_cast<double>(level.clips)};
    });
    return {unlessNan(found.at(0)), static_cast<float>(found.at(1)), static_cast<std::int64_t>(found.at(2))};
}

Levelling MediaStore::levellingOf(const Speech& speech, const Language& language, int channels,
                                  double target) {
    const Sound sound = soundOf(speech, language);
    const std::scoped_lock lock(mutex_);
    const Digest key = Hasher().add("levelling", sound.file.digest, channels, target).digest();
    const Numbers found = remembered(key, speech.audio, [&] {
        const Levelling levelling = findLevelling(sound, channels, target);
        return Numbers{levelling.gain, levelling.reached.value_or(NAN)};
    });
    return {found.at(0), unlessNan(found.at(1))};
}

fs::path MediaStore::copyOfFont(const NamedFile& font) {
    const std::scoped_lock lock(mutex_);
    return scratchFile(font.digest.hex() + font.path.extension().string(),
                       [&](const fs::path& copy) { writeFile(copy, font.read()); });
}

MediaStore::Numbers MediaStore::remembered(const Digest& key, const std::optional<NamedFile>& recording,
                                           const std::function<Numbers()>& find) {
    if (const auto known = numbers_.find(key); known != numbers_.end()) {
        return known->second;
    }
    try {
        const std::string bytes = cache_.findOrMake(key, [&] {
            const Numbers found = find();
            return std::string(reinterpret_cast<const char*>(found.data()), found.size() * sizeof(double));
        });
        Numbers numbers(bytes.size() / sizeof(double));
        std::memcpy(numbers.data(), bytes.data(), numbers.size() * sizeof(double));
        return numbers_[key] = numbers;
    } catch (const FileChanged&) {
        if (recording) {
            recording->refuseAsChanged();
        }
        throw;
    }
}

Sound MediaStore::measure(const SoundFile& file, const std::optional<NamedFile>& recording) {
    const Numbers found = remembered(Hasher().add("length", file.digest).digest(), recording, [&] {
        const Sound sound = measureSound(file);
        return Numbers{sound.seconds, static_cast<double>(sound.channels)};
    });
    return {file, found.at(0), static_cast<int>(found.at(1))};
}

Sound MediaStore::listen(const NamedFile& recording) {
    try {
        return measure({recording.path, recording.digest}, recording);
    } catch (const MediaError& error) {
        throw InputError(recording.place, fmt::format("this sound cannot be used: {}", error.what()),
                         fmt::format("save the recording as {}", soundFormats));
    }
}

Sound MediaStore::speakWithEspeak(const std::string& text, const Language& language) {
    try {
        if (speechVersion_.empty()) {
            speechVersion_ = speechVersion();
        }
        return spoken(
            Hasher().add("speech", speechVersion_, language.code(), spokenForm(text, language)).digest(),
            [&](const fs::path& file) { speak(text, language, file); });
    } catch (const MediaError& error) {
        // Without a place, it is told once instead of once for each sentence.
        throw InputError({}, fmt::format("`voice: espeak` cannot speak: {}", error.what()),
                         "mend that, or set `voice: none`");
    }
}

Sound MediaStore::speakWithCommand(const Words& say, const Voice& voice, const Language& language) {
    if (command_.line.empty()) {
        throw InputError(
            voice.place, "`voice: command` needs a speech engine, and a scene cannot name one",
            "name yours with --voice-command or PUZZLEREEL_VOICE_COMMAND, or use --set voice=espeak");
    }
    command_.check();
    if (commandFailure_ && commandFailure_->place.source == say.place.source) {
        throw InputError({*commandFailure_});
    }
    const std::string& code = language.code();
    if (!commandDigests_.contains(code)) {
        commandDigests_[code] = command_.digest(language);
    }
    bool finished = false;
    const auto run = [&](const fs::path& file) {
        // Engines choose the format by the name's ending, and some will not overwrite a file.
        const Temporary folder(file.parent_path(), Temporary::Kind::folder);
        const fs::path output = folder.path() / "speech.wav";
        command_.speak(say.text, language, output);
        finished = true;
        std::error_code failure;
        if (!fs::copy_file(output, file, fs::copy_options::overwrite_existing, failure)) {
            throw OutputError(failure.message());
        }
    };
    try {
        return spoken(Hasher().add("command", commandDigests_[code], say.text).digest(), run);
    } catch (const MediaError& error) {
        commandFailure_ = {
            say.place,
            fmt::format("the voice command {}: {}",
                        finished ? "wrote no usable sound for this line" : "did not speak this line",
                        error.what()),
            fmt::format(
                "it must read the text from its standard input and write a sound to `{{output}}`, within "
                "{:g} s or PUZZLEREEL_VOICE_TIMEOUT",
                command_.mostSeconds)};
        throw InputError({*commandFailure_});
    }
}

Sound MediaStore::spoken(const Digest& key, const Write& speak) {
    if (const auto known = spoken_.find(key); known != spoken_.end()) {
        return known->second;
    }
    Sound sound;
    const fs::path path = scratchFile(key.hex() + ".wav", [&](const fs::path& made) {
        const bool isNew = !cache_.findFile(key, made);
        if (isNew) {
            speak(made);
        }
        // Measured first, so that nothing unusable is kept.
        sound = measure({made, digestOfFile(made).value_or(Digest{})});
        if (isNew) {
            CheckedFile file(made, sound.file.digest);
            cache_.storeFile(key, file);
        }
    });
    sound.file.path = path;
    return spoken_[key] = sound;
}

fs::path MediaStore::scratchFile(const std::string& name, const Write& write) {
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
