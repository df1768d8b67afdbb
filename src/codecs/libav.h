#pragma once

#include <initializer_list>
#include <new>
#include <string>
#include <utility>

#include "codecs/chunk.h"
#include "codecs/libav_functions.h"
#include "support/handle.h"

namespace reel::libav {

/// libav's release functions take the pointer's address.
template <class T, void (*Release)(T**)>
void releaseByAddress(T* pointer) {
    Release(&pointer);
}
template <class T, void (*Release)(T**)>
using Owned = Handle<T, releaseByAddress<T, Release>>;

using CodecHandle = Owned<AVCodecContext, avcodec_free_context>;
using FrameHandle = Owned<AVFrame, av_frame_free>;
using PacketHandle = Owned<AVPacket, av_packet_free>;
using Options = std::initializer_list<std::pair<const char*, std::string>>;

template <class T>
T* allocated(T* pointer) {
    if (pointer == nullptr) {
        throw std::bad_alloc();
    }
    return pointer;
}

/// Stops libav from printing; called before any other use of it.
void silence();
/// The system's words for an error code, or else libav's.
std::string causeOf(int code);
/// Throws OutputError if `code` is an error.
void checkOutput(int code);

/// With room for its pixels, which are not cleared.
FrameHandle blankFrame(Size size, AVPixelFormat format);

/// A single-threaded, repeatable encoder, still to be configured. `purpose` ends the message if it is
/// missing.
CodecHandle findEncoder(const char* name, const char* purpose);
/// Unlike a dictionary, this refuses an option that the object does not have.
void setOptions(void* object, Options options);
/// Encodes `frame`, or drains the encoder if it is null, and appends what comes out.
void encodeInto(Chunk& chunk, AVCodecContext& encoder, const AVFrame* frame);

}  // namespace reel::libav
