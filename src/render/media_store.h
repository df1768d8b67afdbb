#pragma once

#include <map>

#include "compose/film.h"
#include "media/sound/sound.h"
#include "render/cache.h"
#include "render/image_store.h"
#include "system/temporary.h"

namespace reel {

/// The sounds, images and font files that scripts name. Whatever cannot be used is an InputError at the
/// place that names it. Any thread may ask.
class MediaStore {
public:
    /// A recording or a spoken text, and its length.
    struct Sound {
        SoundFile file;
        double seconds = 0;
    };

    explicit MediaStore(Cache& cache) : cache_(cache) {}

    /// The author's recording, or else the draft voice's.
    const Sound& soundOf(const Speech& speech, const Language& language);
    std::shared_ptr<const Photo> photoOf(const NamedFile& image) { return images_.photoOf(image); }
    /// A copy that nobody else can change, named by its digest. The text libraries open a font by its name,
    /// whenever they like, and remember it by that name.
    std::filesystem::path copyOfFont(const NamedFile& font);

private:
    Sound measure(const SoundFile& file);
    Sound listen(const NamedFile& recording);
    Sound synthesise(const std::string& text, const Language& language);
    /// A file in a folder of this run's own, which `write` makes unless it is there.
    std::filesystem::path scratchFile(const std::string& name,
                                      const std::function<void(const std::filesystem::path&)>& write);

    Cache& cache_;
    std::mutex mutex_;
    std::optional<Temporary> scratch_;
    std::string speechVersion_;
    std::map<Digest, Sound> sounds_;
    ImageStore images_;
};

}  // namespace reel
