#include <algorithm>

#include "codecs/gif/gif_syntax.h"
#include "system/files.h"

namespace reel {
namespace {

constexpr int largestField = 0xFFFF;

/// Adds the header, the loop count and the delays to ready-made frames.
class GifMuxer final : public AnimationMuxer {
public:
    GifMuxer(const std::filesystem::path& file, const GifSettings& settings, int plays)
        : AnimationMuxer(largestField), file_(file) {
        file_.write(gif::fileHeader(settings));
        if (plays != 1) {
            file_.write(gif::loopBlock(std::clamp(plays - 1, 0, largestField)));
        }
    }

private:
    void writeFrame(Packet frame, bool continued) override {
        if (continued) {
            gif::setDisposal(frame.data, gif::Disposal::keep);
        }
        gif::setDelay(frame.data, static_cast<int>(frame.duration));
        file_.write(frame.data);
    }

    void close() override {
        file_.write(gif::trailer);
        file_.finish();
    }

    FileWriter file_;
};

}  // namespace

std::unique_ptr<Muxer> makeGifMuxer(const std::filesystem::path& file, const GifSettings& settings,
                                    int plays) {
    return std::make_unique<GifMuxer>(file, settings, plays);
}

}  // namespace reel
