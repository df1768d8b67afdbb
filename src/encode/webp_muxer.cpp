#include <algorithm>
#include <cerrno>

#include "encode/animation_muxer.h"
#include "encode/bytes.h"
#include "encode/local_file.h"
#include "encode/webp.h"
#include "support/failure.h"

namespace reel {
namespace {

void check(bool succeeded) {
    if (!succeeded) {
        throw OutputError(std::generic_category().message(errno));
    }
}

/// Writes the RIFF container as the frames come; libwebpmux would hold the whole clip in memory.
class WebpMuxer final : public AnimationMuxer {
public:
    WebpMuxer(const std::filesystem::path& file, const WebpSettings& settings, int plays)
        : AnimationMuxer(0xFFFFFF), file_(std::fopen(file.c_str(), "wbe")) {
        check(file_ != nullptr);
        writeSection("RIFF", "WEBP");

        constexpr unsigned animated = 0x02;
        constexpr unsigned withAlpha = 0x10;
        std::string canvas;
        appendLittleEndian(canvas, settings.transparent ? animated | withAlpha : animated, 4);
        appendLittleEndian(canvas, settings.size.width - 1, 3);
        appendLittleEndian(canvas, settings.size.height - 1, 3);
        writeSection("VP8X", canvas);

        std::string animation(4, '\0');  // A transparent background.
        appendLittleEndian(animation, std::clamp(plays, 0, 0xFFFF), 2);
        writeSection("ANIM", animation);
    }

private:
    void writeFrame(Packet frame, bool /*continued*/) override {
        constexpr std::size_t durationOffset = 12;
        std::string duration;
        appendLittleEndian(duration, frame.duration, 3);
        writeSection("ANMF", frame.data.replace(durationOffset, duration.size(), duration));
    }

    void close() override {
        const std::uint64_t riffSize = written_ - 8;
        if (riffSize > UINT32_MAX) {
            throw OutputError("a WebP file cannot be over 4 GB");
        }
        std::string field;
        appendLittleEndian(field, riffSize, 4);
        check(std::fseek(file_.get(), 4, SEEK_SET) == 0);
        put(field);
        check(std::fclose(file_.release()) == 0);
    }

    /// Every content here has an even size, so none needs padding.
    void writeSection(std::string tag, std::string_view content) {
        appendLittleEndian(tag, content.size(), 4);
        put(tag);
        put(content);
    }

    void put(std::string_view bytes) {
        check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
        written_ += bytes.size();
    }

    FileHandle file_;
    std::uint64_t written_ = 0;
};

}  // namespace

std::unique_ptr<Muxer> makeWebpMuxer(const std::filesystem::path& file, const WebpSettings& settings,
                                     int plays) {
    return std::make_unique<WebpMuxer>(file, settings, plays);
}

}  // namespace reel
