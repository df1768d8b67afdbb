#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "codecs/chunk.h"

namespace reel {

/// Joins chunks into a file as they come. Every failure is an OutputError that gives the system's cause.
class Muxer {
public:
    virtual ~Muxer() = default;

    virtual void write(const Chunk& chunk) = 0;
    /// The file is whole only after this returns.
    virtual void finish() = 0;
};

/// What GIF and WebP share: a frame is held back until its whole delay is known. A packet without data
/// lengthens the frame before it, and so does a key frame that repeats it.
class AnimationMuxer : public Muxer {
public:
    void write(const Chunk& chunk) final;
    void finish() final;

protected:
    explicit AnimationMuxer(std::int64_t longestDelay) : longestDelay_(longestDelay) {}

    /// A delay too long for the format comes as the same frame several times, all but the last `continued`.
    virtual void writeFrame(Packet frame, bool continued) = 0;
    virtual void close() = 0;

private:
    void flush();

    std::int64_t longestDelay_;
    std::optional<Packet> waiting_;
};

}  // namespace reel
