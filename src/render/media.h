#pragma once

#include <map>

#include "compose/film.h"
#include "render/cache.h"
#include "render/image_store.h"
#include "system/draft.h"

namespace reel {

/// The sounds and images that scripts name, each read once. Whatever cannot be read is an InputError at
/// the place that names it. Any thread may ask.
class Media {
public:
    struct Sound {
        std::filesystem::path file;
        double seconds = 0;
        Digest digest;
    };

    explicit Media(Cache& cache) : cache_(cache) {}

    /// The author's recording, or else the draft voice's.
    const Sound& soundOf(const Speech& speech, Language language);
    std::shared_ptr<const Photo> photoOf(const NamedFile& image) { return images_.photoOf(image); }
    Digest digestOf(const std::filesystem::path& file);

private:
    Sound measure(const std::filesystem::path& file, const Digest& digest);
    Sound synthesise(const Words& words, Language language);

    Cache& cache_;
    std::recursive_mutex mutex_;
    std::optional<Draft> spoken_;
    std::map<std::string, Sound> sounds_;
    ImageStore images_;
    std::map<std::filesystem::path, Digest> digests_;
};

}  // namespace reel
