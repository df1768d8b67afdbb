#include "encode/sound_reader.h"

#include <sys/stat.h>

#include <cerrno>

#include "encode/media_error.h"
#include "support/failure.h"

namespace reel {
namespace {

constexpr const char* noSound = "it holds no sound that can be played";

int readBytes(void* opaque, std::uint8_t* buffer, int size) {
    auto* file = static_cast<std::FILE*>(opaque);
    const std::size_t count = std::fread(buffer, 1, size, file);
    if (count > 0) {
        return static_cast<int>(count);
    }
    return std::ferror(file) != 0 ? AVERROR(errno) : AVERROR_EOF;
}

std::int64_t seekTo(void* opaque, std::int64_t offset, int origin) {
    auto* file = static_cast<std::FILE*>(opaque);
    if (origin == AVSEEK_SIZE) {
        struct stat facts{};
        return fstat(fileno(file), &facts) == 0 ? facts.st_size : AVERROR(errno);
    }
    return fseeko(file, offset, origin & ~AVSEEK_FORCE) == 0 ? ftello(file) : AVERROR(errno);
}

void checkIntact(int code) {
    if (code < 0) {
        throw MediaError(code == AVERROR(EIO) ? libav::causeOf(code) : "the sound is damaged or cut short");
    }
}

}  // namespace

SoundReader::SoundReader(const std::filesystem::path& file)
    : file_(openMediaFile(file)),
      packet_(libav::allocated(av_packet_alloc())),
      frame_(libav::allocated(av_frame_alloc())) {
    libav::silence();
    openFormat();
    openDecoder();
}

void SoundReader::freeInput(AVIOContext* input) {
    av_free(input->buffer);
    avio_context_free(&input);
}

void SoundReader::openFormat() {
    constexpr int bufferSize = 1 << 15;
    auto* buffer = static_cast<std::uint8_t*>(libav::allocated(av_malloc(bufferSize)));
    input_.reset(
        libav::allocated(avio_alloc_context(buffer, bufferSize, 0, file_.get(), readBytes, nullptr, seekTo)));

    format_.reset(libav::allocated(avformat_alloc_context()));
    format_->pb = input_.get();
    format_->io_open = [](AVFormatContext*, AVIOContext**, const char*, int, AVDictionary**) {
        return AVERROR(EPERM);
    };
    libav::setOptions(format_.get(),
                      {{"format_whitelist", "wav,mp3,mov,flac"}, {"protocol_whitelist", "none"}});
    AVFormatContext* format = format_.release();  // A failed opening frees it.
    if (avformat_open_input(&format, "", nullptr, nullptr) < 0) {
        throw MediaError("it is not a WAV, MP3, M4A or FLAC file, or it is damaged");
    }
    format_.reset(format);
}

void SoundReader::openDecoder() {
    const AVStream* chosen = nullptr;
    for (AVStream* stream : std::span(format_->streams, format_->nb_streams)) {
        if (chosen == nullptr && stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO) {
            chosen = stream;
        } else {
            stream->discard = AVDISCARD_ALL;
        }
    }
    const AVCodec* codec = chosen == nullptr ? nullptr : avcodec_find_decoder(chosen->codecpar->codec_id);
    if (codec == nullptr) {
        throw MediaError(noSound);
    }
    stream_ = chosen->index;
    decoder_.reset(libav::allocated(avcodec_alloc_context3(codec)));
    checkIntact(avcodec_parameters_to_context(decoder_.get(), chosen->codecpar));
    decoder_->pkt_timebase = chosen->time_base;
    decoder_->thread_count = 1;
    checkIntact(avcodec_open2(decoder_.get(), nullptr, nullptr));
}

const AVFrame* SoundReader::next() {
    while (true) {
        throwIfStopped();
        const int code = avcodec_receive_frame(decoder_.get(), frame_.get());
        if (code == AVERROR_EOF) {
            if (!heardAnything_) {
                throw MediaError(noSound);
            }
            return nullptr;
        }
        if (code != AVERROR(EAGAIN)) {
            checkIntact(code);
            heardAnything_ = true;
            return frame_.get();
        }
        feedDecoder();
    }
}

void SoundReader::feedDecoder() {
    av_packet_unref(packet_.get());
    const int read = av_read_frame(format_.get(), packet_.get());
    if (read == AVERROR_EOF) {
        checkIntact(avcodec_send_packet(decoder_.get(), nullptr));
        return;
    }
    checkIntact(read);
    if (packet_->stream_index == stream_ && packet_->size > 0) {
        const int sent = avcodec_send_packet(decoder_.get(), packet_.get());
        // MP3 files often carry tags between or after their frames.
        if (sent != AVERROR_INVALIDDATA || decoder_->codec_id != AV_CODEC_ID_MP3) {
            checkIntact(sent);
        }
    }
}

}  // namespace reel
