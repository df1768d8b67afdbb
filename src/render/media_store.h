#pragma once

#include <map>

#include "compose/film.h"
#include "media/sound/loudness.h"
#include "media/speech/voice_command.h"
#include "render/cache.h"
#include "render/image_store.h"
#include "system/temporary.h"

namespace reel {

/// The sounds, images and font files that scripts name. Whatever cannot be used is an InputError at the
/// place that names it. Any thread may ask.
class MediaStore {
public:
    explicit MediaStore(Cache& cache, VoiceCommand command = {})
        : cache_(cache), command_(std::move(command)) {}

    /// All of the author's recording, or else what the speech's voice makes of its text.
    Sound soundOf(const Speech& speech, const Language& language);
    /// Both are of all of that sound, so that the parts of one take keep their balance.
    SoundLevel levelOf(const Speech& speech, const Language& language);
    Levelling levellingOf(const Speech& speech, const Language& language, int channels, double target);
    std::shared_ptr<const Photo> photoOf(const NamedFile& image) { return images_.photoOf(image); }
    /// A copy that nobody else can change, named by its digest. The text libraries open a font by its name,
    /// whenever they like, and remember it by that name.
    std::filesystem::path copyOfFont(const NamedFile& font);

    const Cache& cache() const { return cache_; }

private:
    using Numbers = std::vector<double>;
    using Write = std::function<void(const std::filesystem::path&)>;

    /// What `find` says of a sound, which is kept. `recording` is blamed if the file changes meanwhile.
    Numbers remembered(const Digest& key, const std::optional<NamedFile>& recording,
                       const std::function<Numbers()>& find);
    Sound measure(const SoundFile& file, const std::optional<NamedFile>& recording = {});
    Sound listen(const NamedFile& recording);
    Sound speakWithEspeak(const std::string& text, const Language& language);
    Sound speakWithCommand(const Words& say, const Voice& voice, const Language& language);
    /// From the cache, or else from `speak`.
    Sound spoken(const Digest& key, const Write& speak);
    /// A file in a folder of this run's own, which `write` makes unless it is there.
    std::filesystem::path scratchFile(const std::string& name, const Write& write);

    Cache& cache_;
    VoiceCommand command_;
    std::mutex mutex_;
    std::optional<Temporary> scratch_;
    std::string speechVersion_;
    /// By language. Each is taken once, so that a run has one sound for a text whatever is saved meanwhile.
    std::map<std::string, Digest> commandDigests_;
    /// After it, no more of that scene is spoken: each line might hang for as long.
    std::optional<Problem> commandFailure_;
    std::map<Digest, Sound> spoken_;
    std::map<Digest, Numbers> numbers_;
    ImageStore images_;
};

}  // namespace reel
