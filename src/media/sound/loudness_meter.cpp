#include "media/sound/loudness_meter.h"

extern "C" {
#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
}

#include <fmt/format.h>
#include <glib.h>

#include "codecs/libav.h"
#include "codecs/video/video.h"

namespace reel {
namespace {

ON_DEMAND(avfilter, av_buffersink_get_frame);
ON_DEMAND(avfilter, av_buffersrc_add_frame);
ON_DEMAND(avfilter, avfilter_graph_alloc);
ON_DEMAND(avfilter, avfilter_graph_config);
ON_DEMAND(avfilter, avfilter_graph_free);
ON_DEMAND(avfilter, avfilter_graph_parse_ptr);

}  // namespace

/// A source, the meter and a sink.
struct LoudnessMeter::Filters {
    libav::Owned<AVFilterGraph, avfilter_graph_free> graph{libav::allocated(avfilter_graph_alloc())};
    libav::FrameHandle frame{libav::allocated(av_frame_alloc())};
};

LoudnessMeter::LoudnessMeter(int channels) : channels_(channels), filters_(std::make_unique<Filters>()) {
    libav::silence();
    const std::string chain =
        fmt::format("abuffer=sample_rate={}:sample_fmt=dbl:channel_layout={},ebur128=metadata=1,abuffersink",
                    soundtrackRate, channels == 1 ? "mono" : "stereo");
    AVFilterGraph* graph = filters_->graph.get();
    graph->nb_threads = 1;
    libav::checkOutput(avfilter_graph_parse_ptr(graph, chain.c_str(), nullptr, nullptr, nullptr));
    libav::checkOutput(avfilter_graph_config(graph, nullptr));
}

LoudnessMeter::~LoudnessMeter() = default;

void LoudnessMeter::add(std::span<const float> samples) {
    // The meter reports at the end of each tenth of a second, and would copy a longer frame to cut it up.
    constexpr int tenth = soundtrackRate / 10;
    const std::size_t size = std::size_t{tenth} * channels_;
    AVFrame* frame = filters_->frame.get();
    const std::span chain(filters_->graph->filters, filters_->graph->nb_filters);
    for (; !samples.empty(); samples = samples.subspan(size)) {
        frame->format = AV_SAMPLE_FMT_DBL;
        frame->sample_rate = soundtrackRate;
        frame->nb_samples = tenth;
        av_channel_layout_default(&frame->ch_layout, channels_);
        libav::checkOutput(av_frame_get_buffer(frame, 0));
        // The offset, which the meter's high pass removes, keeps silence from decaying into slow subnormals.
        std::ranges::transform(samples.first(size), reinterpret_cast<double*>(frame->data[0]),
                               [](float sample) { return sample + 1e-12; });
        libav::checkOutput(av_buffersrc_add_frame(chain.front(), frame));
        while (av_buffersink_get_frame(chain.back(), frame) >= 0) {
            constexpr double gate = -70;
            const AVDictionaryEntry* found = av_dict_get(frame->metadata, "lavfi.r128.I", nullptr, 0);
            if (const double lufs = found != nullptr ? g_ascii_strtod(found->value, nullptr) : gate;
                lufs > gate) {
                loudness_ = lufs;
            }
            av_frame_unref(frame);
        }
    }
}

}  // namespace reel
