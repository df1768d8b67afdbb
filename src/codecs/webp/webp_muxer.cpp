#include <algorithm>

#include "codecs/bytes.h"
#include "codecs/webp/webp.h"
#include "support/failure.h"
#include "system/files.h"

namespace reel {
namespace {

/// Writes the RIFF container as the frames come; libwebpmux would hold the whole clip in memory.
class WebpMuxer final : public AnimationMuxer {
public:
    WebpMuxer(const std::filesystem::path& file, const WebpSettings& settings, int plays)
        : AnimationMuxer(0xFFFFFF), path_(file), file_(file) {
        writeSection("RIFF", "WEBP");

        std::string canvas(4, '\0');  // The flags are known only at the end.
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
        constexpr std::size_t alphaHintOffset = 28;  // In the header of the frame's VP8L stream.
        hasAlpha_ = hasAlpha_ || (frame.data.at(alphaHintOffset) & 0x10) != 0;
        std::string duration;
        appendLittleEndian(duration, frame.duration, 3);
        writeSection("ANMF", frame.data.replace(durationOffset, duration.size(), duration));
    }

    void close() override {
        const std::uint64_t riffSize = written_ - 8;
        if (riffSize > UINT32_MAX) {
            throw OutputError("a WebP file cannot be over 4 GB");
        }
        constexpr unsigned animated = 0x02;
        constexpr unsigned withAlpha = 0x10;
        file_.finish();
        fillIn(4, riffSize);
        // An opaque clip has alpha too, in the frames that leave unchanged pixels out (RFC 9649).
        fillIn(20, hasAlpha_ ? animated | withAlpha : animated);
    }

    void fillIn(std::uint64_t offset, std::uint64_t value) const {
        std::string field;
        appendLittleEndian(field, value, 4);
        overwritePart(path_, offset, field);
    }

    /// Every content here has an even size, so none needs padding.
    void writeSection(std::string tag, std::string_view content) {
        appendLittleEndian(tag, content.size(), 4);
        put(tag);
        put(content);
    }

    void put(std::string_view bytes) {
        file_.write(bytes);
        written_ += bytes.size();
    }

    std::filesystem::path path_;
    FileWriter file_;
    std::uint64_t written_ = 0;
    bool hasAlpha_ = false;
};

}  // namespace

std::unique_ptr<Muxer> makeWebpMuxer(const std::filesystem::path& file, const WebpSettings& settings,
                                     int plays) {
    return std::make_unique<WebpMuxer>(file, settings, plays);
}

}  // namespace reel
