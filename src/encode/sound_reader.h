#pragma once

#include "encode/libav.h"
#include "encode/local_file.h"

namespace reel {

/// Decodes one local sound file, a frame at a time. libav gets the file's bytes and no way to open another.
/// Every failure is a MediaError.
class SoundReader {
public:
    explicit SoundReader(const std::filesystem::path& file);

    /// Null at the end. The frame lasts until the next call.
    const AVFrame* next();

private:
    static void freeInput(AVIOContext* input);
    void openFormat();
    void openDecoder();
    void feedDecoder();

    FileHandle file_;
    Handle<AVIOContext, freeInput> input_;
    libav::Owned<AVFormatContext, avformat_close_input> format_;
    libav::CodecHandle decoder_;
    libav::PacketHandle packet_;
    libav::FrameHandle frame_;
    int stream_ = 0;
    bool heardAnything_ = false;
};

}  // namespace reel
