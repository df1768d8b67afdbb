#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "codecs/video/video.h"

// x264.h needs <cstdint> before it.
#include <x264.h>

#include "codecs/bytes.h"
#include "codecs/video/h264_syntax.h"
#include "codecs/video/yuv_picture.h"
#include "support/failure.h"
#include "support/handle.h"
#include "system/modules.h"

namespace reel {
namespace {

ON_DEMAND(x264, x264_encoder_close);
ON_DEMAND(x264, x264_encoder_encode);
ON_DEMAND(x264, x264_encoder_headers);
ON_DEMAND(x264, x264_encoder_open);
ON_DEMAND(x264, x264_encoder_parameters);
ON_DEMAND(x264, x264_encoder_reconfig);
ON_DEMAND(x264, x264_param_default_preset);
ON_DEMAND(x264, x264_picture_init);

static_assert(X264_MBINFO_CONSTANT == 1, "YuvPicture marks an unchanged block with 1");

/// What h264_syntax.h takes for granted, and what lets chunks join.
void setStructure(x264_param_t& parameters) {
    parameters.i_threads = 1;
    parameters.b_cpu_independent = 1;
    parameters.b_cabac = 1;
    parameters.i_frame_reference = 1;
    parameters.i_bframe = 0;
    parameters.analyse.i_weighted_pred = X264_WEIGHTP_NONE;
    parameters.b_stitchable = 1;
    parameters.i_keyint_max = X264_KEYINT_MAX_INFINITE;
    parameters.i_scenecut_threshold = 0;
    parameters.b_annexb = 0;
    parameters.b_repeat_headers = 0;
}

void setColours(x264_param_t& parameters) {
    constexpr int bt709 = 1;
    constexpr int srgb = 13;
    constexpr int centred = 1;
    parameters.vui.i_colorprim = bt709;
    parameters.vui.i_transfer = srgb;
    parameters.vui.i_colmatrix = bt709;
    parameters.vui.b_fullrange = 0;
    parameters.vui.i_chroma_loc = centred;
    parameters.vui.i_sar_width = 1;
    parameters.vui.i_sar_height = 1;
}

int h264Quantiser(Quality quality) {
    switch (quality) {
    case Quality::draft:
        return 32;
    case Quality::high:
        return 18;
    default:
        return 26;
    }
}

void setEffort(x264_param_t& parameters, const VideoSettings& settings) {
    // More of a smaller picture is edges, where the error is, and it has time to spare for finer work.
    const double halvings =
        std::max(std::log2(1080.0 / std::min(settings.size.width, settings.size.height)), 0.0);
    parameters.rc.i_rc_method = X264_RC_CQP;
    parameters.rc.i_qp_constant =
        h264Quantiser(settings.quality) - static_cast<int>(std::lround(3 * halvings));
    parameters.rc.f_ip_factor = 2;               // Most of a key frame stays on screen for the whole chunk.
    parameters.analyse.i_chroma_qp_offset = -4;  // Any coarser, and flat colours drift.

    // Guessing that a block can be skipped leaves faint trails; x264 is told which blocks can be instead.
    parameters.analyse.b_mb_info = 1;
    parameters.analyse.b_fast_pskip = 0;
    parameters.analyse.b_dct_decimate = 0;

    parameters.analyse.b_transform_8x8 = 1;
    parameters.analyse.intra = X264_ANALYSE_I4x4 | X264_ANALYSE_I8x8;
    parameters.analyse.inter = parameters.analyse.intra;
    if (settings.quality == Quality::high || halvings > 0) {
        parameters.analyse.inter |= X264_ANALYSE_PSUB16x16;
    }
    // A piece can cross a fifteenth of the picture between two frames.
    parameters.analyse.i_me_method = X264_ME_UMH;
    parameters.analyse.i_me_range =
        std::clamp(std::max(settings.size.width, settings.size.height) / 15, 32, 256);
}

x264_param_t parametersFor(const VideoSettings& settings) {
    if (settings.transparent) {
        throw OutputError("MP4 cannot be transparent; WebM can");
    }
    if (settings.size.width % 2 != 0 || settings.size.height % 2 != 0) {
        throw OutputError(fmt::format("MP4 needs an even width and height, not {}x{}", settings.size.width,
                                      settings.size.height));
    }
    const std::optional<int> level = h264LevelFor(settings.size, settings.rate);
    if (!level) {
        throw OutputError("no level of H.264 holds this size at this rate");
    }
    x264_param_t parameters;
    x264_param_default_preset(&parameters, "ultrafast", "zerolatency");
    parameters.i_log_level = X264_LOG_NONE;
    parameters.i_level_idc = *level;
    parameters.i_width = settings.size.width;
    parameters.i_height = settings.size.height;
    parameters.i_fps_num = settings.rate.numerator;
    parameters.i_fps_den = settings.rate.denominator;
    setStructure(parameters);
    setColours(parameters);
    setEffort(parameters, settings);
    return parameters;
}

/// Hands x264 only the frames that change, and tells it which blocks did.
class H264Encoder final : public ChunkEncoder {
public:
    explicit H264Encoder(const VideoSettings& settings)
        : picture_(settings.size, false),
          repeat_(h264::repeatFrame(static_cast<int>(picture_.unchangedBlocks().size()))) {
        x264_param_t parameters = parametersFor(settings);
        widestSearch_ = parameters.analyse.i_me_range;
        encoder_.reset(x264_encoder_open(&parameters));
        x264_nal_t* units = nullptr;
        int count = 0;
        if (!encoder_ || x264_encoder_headers(encoder_.get(), &units, &count) < 0) {
            throw OutputError("the H.264 encoder could not start");
        }
        // A third unit, which only lists x264's settings, is left out.
        const auto bare = [](const x264_nal_t& unit) {
            return bytesAt(unit.p_payload, unit.i_payload).substr(4);
        };
        chunk_.header = h264::configurationRecord(bare(units[0]), bare(units[1]));
    }

    void add(const Bitmap& frame, std::span<const PixelRect> damage, std::int64_t ticks) override {
        throwIfStopped();
        append(picture_.update(frame, damage) ? encodePicture() : repeat_);
        for (std::int64_t held = 1; held < ticks; ++held) {
            append(repeat_);
        }
    }

    Chunk finish() override { return std::move(chunk_); }

private:
    /// Where much changes, a page is fading or changing size, and a wide search for motion finds nothing
    /// more.
    void chooseSearch() {
        constexpr int narrowSearch = 24;
        const auto& unchanged = picture_.unchangedBlocks();
        const bool isBusy = std::ranges::count(unchanged, 0) * 10 > std::ssize(unchanged);
        x264_param_t parameters;
        x264_encoder_parameters(encoder_.get(), &parameters);
        if (const int range = isBusy ? narrowSearch : widestSearch_; range != parameters.analyse.i_me_range) {
            parameters.analyse.i_me_range = range;
            x264_encoder_reconfig(encoder_.get(), &parameters);
        }
    }

    std::string encodePicture() {
        // The key frame searches for nothing.
        if (!chunk_.packets.empty()) {
            chooseSearch();
        }
        x264_picture_t input;
        x264_picture_init(&input);
        input.i_pts = static_cast<std::int64_t>(chunk_.packets.size());
        input.img.i_csp = X264_CSP_I420;
        input.img.i_plane = 3;
        for (int i = 0; i < input.img.i_plane; ++i) {
            input.img.plane[i] = picture_.plane(i).samples.data();
            input.img.i_stride[i] = picture_.plane(i).stride;
        }
        input.prop.mb_info = picture_.unchangedBlocks().data();

        x264_picture_t output;
        x264_nal_t* units = nullptr;
        int count = 0;
        if (x264_encoder_encode(encoder_.get(), &units, &count, &input, &output) <= 0) {
            throw OutputError("the H.264 encoder failed");
        }
        return bytesAt(units[count - 1].p_payload, units[count - 1].i_payload);
    }

    void append(std::string frame) {
        const bool key = chunk_.packets.empty();
        if (!key) {
            h264::renumber(frame, chunk_.packets.size());
        }
        chunk_.packets.push_back({.data = std::move(frame), .key = key});
    }

    YuvPicture picture_;
    std::string repeat_;
    int widestSearch_ = 0;
    Handle<x264_t, x264_encoder_close> encoder_;
    Chunk chunk_;
};

}  // namespace

std::optional<int> h264LevelFor(Size size, FrameRate rate) {
    const std::int64_t across = (size.width + 15) / 16;
    const std::int64_t down = (size.height + 15) / 16;
    const std::int64_t longer = std::max(across, down);
    const auto* levels = static_cast<const x264_level_t*>(symbolInLibrary("x264", "x264_levels"));
    for (const x264_level_t* level = levels; level->level_idc != 0; ++level) {
        if (across * down <= level->frame_size && longer * longer <= std::int64_t{8} * level->frame_size &&
            across * down * rate.numerator <= std::int64_t{level->mbps} * rate.denominator) {
            return level->level_idc;
        }
    }
    return std::nullopt;
}

std::unique_ptr<ChunkEncoder> makeH264Encoder(const VideoSettings& settings) {
    return std::make_unique<H264Encoder>(settings);
}

}  // namespace reel
