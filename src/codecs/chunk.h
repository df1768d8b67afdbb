#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/pixels.h"

namespace reel {

/// One encoded frame, or one block of sound.
struct Packet {
    std::string data;
    std::string sideData;       ///< A transparent WebM's alpha plane.
    std::int64_t duration = 1;  ///< In ticks: a video's frames, a GIF's centiseconds, a sound's samples.
    bool key = false;
    bool operator==(const Packet&) const = default;
};

/// A stretch of an encoded stream. Chunks with one header join by copying their packets.
struct Chunk {
    std::string header;
    std::vector<Packet> packets;
    int channels = 0;  ///< Of a sound.
    int priming = 0;   ///< Samples that a sound's encoder puts before the first real one.

    bool operator==(const Chunk&) const = default;
    std::string serialize() const;
    /// Empty if the bytes are not a whole chunk.
    static std::optional<Chunk> parse(std::string_view bytes);
};

/// Makes one chunk, on the calling thread alone; the same pictures always give the same bytes.
class ChunkEncoder {
public:
    virtual ~ChunkEncoder() = default;

    /// Shows `frame` for `ticks`. It differs from the frame before only inside `damage`, whose rectangles
    /// lie within the frame and may overlap. The first frame's damage is ignored.
    virtual void add(const Bitmap& frame, std::span<const PixelRect> damage, std::int64_t ticks) = 0;
    virtual Chunk finish() = 0;
};

}  // namespace reel
