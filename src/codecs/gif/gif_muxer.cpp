#include <algorithm>

#include "codecs/container.h"
#include "codecs/gif/gif_syntax.h"

namespace reel {
namespace {

constexpr AVRational centisecond{1, 100};
constexpr int largestField = 0xFFFF;

/// Has libavformat add the loop count and the delays to ready-made frames.
class GifMuxer final : public AnimationMuxer {
public:
    GifMuxer(const std::filesystem::path& file, const GifSettings& settings, int plays)
        : AnimationMuxer(largestField),
          container_(file, "gif"),
          stream_(container_.addStream(AV_CODEC_ID_GIF, centisecond)),
          header_(gif::fileHeader(settings)) {
        stream_.codecpar->width = settings.size.width;
        stream_.codecpar->height = settings.size.height;
        // A GIF counts repeats, with 0 for ever; libavformat takes -1 for none.
        const int repeats = plays == 1 ? -1 : std::clamp(plays - 1, 0, largestField);
        libav::setOptions(&container_.context(), {{"loop", std::to_string(repeats)}});
        container_.begin();
    }
    ~GifMuxer() override { container_.abandon(); }

private:
    void writeFrame(Packet frame, bool continued) override {
        if (continued) {
            gif::setDisposal(frame.data, gif::Disposal::keep);
        }
        if (now_ == 0) {
            frame.data.insert(0, header_);
        }
        container_.write(stream_, frame, now_, centisecond);
        now_ += frame.duration;
        lastDelay_ = frame.duration;
    }

    void close() override {
        libav::setOptions(&container_.context(), {{"final_delay", std::to_string(lastDelay_)}});
        container_.finish();
    }

    Container container_;
    AVStream& stream_;
    std::string header_;
    std::int64_t now_ = 0;
    std::int64_t lastDelay_ = 0;
};

}  // namespace

std::unique_ptr<Muxer> makeGifMuxer(const std::filesystem::path& file, const GifSettings& settings,
                                    int plays) {
    return std::make_unique<GifMuxer>(file, settings, plays);
}

}  // namespace reel
