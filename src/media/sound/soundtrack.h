#pragma once

#include <span>
#include <vector>

#include "codecs/chunk.h"
#include "codecs/video/video.h"
#include "media/sound/reader_pool.h"

namespace reel {

/// A sound, and the second at which it starts.
struct PlacedSound {
    Sound sound;
    double start = 0;
    /// The whole second at which its segment starts: an edit elsewhere moves it by as much as this.
    std::int64_t segmentStart = 0;
};

/// One 48 kHz track: the sounds at their starts, mixed where they overlap. AAC beside H.264, Opus beside VP9.
///
/// It is made of pieces, each a sound or a run of close ones, with silence between. A piece is encoded by
/// itself and begins and ends in silence, so pieces join without a click, and one that an edit has only moved
/// keeps its bytes.
class Soundtrack {
public:
    Soundtrack(std::span<const PlacedSound> sounds, int channels, VideoCodec beside);

    std::size_t pieceCount() const { return pieces_.size(); }
    /// Of all that decides a piece's bytes.
    Digest keyOf(std::size_t piece) const;
    /// Any thread may ask.
    Chunk encode(std::size_t piece, ReaderPool& readers) const;
    /// From all the encoded pieces, a track of exactly `seconds`.
    Chunk join(std::vector<Chunk> pieces, double seconds) const;

private:
    /// A sound, and the sample at which it starts.
    struct Entry {
        Sound sound;
        std::int64_t start = 0;
    };

    /// The packets first..end − 1. Its entries count from its own first sample.
    struct Piece {
        std::int64_t first = 0;
        std::int64_t end = 0;
        std::vector<Entry> entries;
    };

    std::int64_t sampleOf(const PlacedSound& sound) const;
    Chunk encodePiece(const Piece& piece, ReaderPool& readers) const;

    int channels_;
    VideoCodec beside_;
    std::int64_t packetSize_;
    std::vector<Piece> pieces_;
};

}  // namespace reel
