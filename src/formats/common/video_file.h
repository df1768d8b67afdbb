#pragma once

#include "media/sound/soundtrack.h"
#include "render/chunks.h"
#include "render/job.h"

namespace reel {

/// The making of one video file, in parts as a `Job` has them: the pieces of its sound, then its chunks. It
/// is whole after the last delivery.
class VideoFile {
public:
    /// What goes into it.
    struct Content {
        Frames frames;
        std::vector<PlacedSound> sounds;
        /// Without the soundtrack.
        VideoExtras extras;
    };

    /// The target, the cache and the readers must outlive it.
    VideoFile(std::filesystem::path file, Content content, VideoCodec codec, const Target& target,
              Cache& cache, ReaderPool& readers);
    VideoFile(const VideoFile&) = delete;
    VideoFile& operator=(const VideoFile&) = delete;

    /// Puts first the few chunks whose timing is new since the last file of that name. They must be encoded
    /// while the rest are only looked up, and one that came last would leave the other cores idle.
    void hurryRetimed(const std::filesystem::path& name);
    std::size_t partCount() const { return hurried_.size() + soundtrack_.pieceCount() + cuts_.size(); }
    Job::Delivery make(std::size_t part, Typesetter& typesetter);

private:
    void write(std::size_t cut);

    std::filesystem::path file_;
    Content content_;
    Cache& cache_;
    ReaderPool& readers_;
    VideoSettings settings_;
    Soundtrack soundtrack_;
    ChunkMaker maker_;
    std::vector<Cut> cuts_;
    std::vector<std::size_t> hurried_;
    std::map<std::size_t, Chunk> madeEarly_;
    std::vector<Chunk> pieces_;
    std::unique_ptr<Muxer> muxer_;
    Chunk latest_;
};

Chunk findOrEncode(Cache& cache, const Soundtrack& soundtrack, std::size_t piece, ReaderPool& readers);

}  // namespace reel
