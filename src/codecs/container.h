#pragma once

#include <filesystem>
#include <string_view>

#include "codecs/libav.h"

namespace reel {

/// A file being written by one of libavformat's muxers. Every failure is an OutputError.
class Container {
public:
    Container(const std::filesystem::path& file, const char* format);

    AVFormatContext& context() { return *context_; }
    AVStream& addStream(AVCodecID codec, AVRational tick);
    static void setHeader(AVStream& stream, std::string_view header);

    /// Called once, after the streams are added.
    void begin();
    /// Packets come in the order of their times, across streams. `start` is in `tick`s, as the duration is.
    /// `unwantedSamples` are cut from the end of a sound's packet.
    void write(const AVStream& stream, const Packet& packet, std::int64_t start, AVRational tick,
               int unwantedSamples = 0);
    void finish();
    /// Writes the trailer of an unfinished file, for a muxer that frees its memory only then.
    void abandon();

private:
    static void close(AVFormatContext* context);

    Handle<AVFormatContext, close> context_;
    libav::PacketHandle packet_;
    bool trailerDue_ = false;
};

}  // namespace reel
