#pragma once

#include <mutex>

#include "codecs/gif/gif.h"
#include "paint/typesetter.h"
#include "render/cuts.h"

namespace reel {

/// Finds a GIF's colours from its pictures and a few painted frames, with no full first pass. The cuts
/// without images share the file's palette. Each run of cuts that shows the same images has one of its own.
class PaletteSurvey {
public:
    /// The film and the frames must outlive it.
    PaletteSurvey(const Film& film, const Frames& frames, const std::vector<Cut>& cuts, int mostColours,
                  bool transparent, Typesetter& typesetter);

    const GifSettings& ofFile() const { return file_; }
    /// Any thread may ask.
    GifSettings ofCut(std::size_t cut, Typesetter& typesetter);
    bool changesAt(std::size_t cut) const { return cut > 0 && runOfCut_[cut] != runOfCut_[cut - 1]; }

private:
    /// Cuts in a row that show the same images.
    struct Run {
        Cut span;
        Digest images;
        std::vector<PixelRect> photos;
        Palette palette;  ///< Empty until it is asked for.
    };

    const Film& film_;
    const Frames& frames_;
    int mostColours_;
    GifSettings file_;
    std::vector<Run> runs_;
    std::vector<std::size_t> runOfCut_;
    std::mutex mutex_;
};

}  // namespace reel
