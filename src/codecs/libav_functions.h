// The functions of FFmpeg's libraries that the program calls. Those bring over a hundred others with them.
#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

#include "system/modules.h"

namespace reel {

ON_DEMAND(avutil, av_buffer_create);
ON_DEMAND(avutil, av_calloc);
ON_DEMAND(avutil, av_channel_layout_channel_from_index);
ON_DEMAND(avutil, av_channel_layout_copy);
ON_DEMAND(avutil, av_channel_layout_default);
ON_DEMAND(avutil, av_channel_layout_subset);
ON_DEMAND(avutil, av_compare_ts);
ON_DEMAND(avutil, av_dict_get);
ON_DEMAND(avutil, av_dict_set);
ON_DEMAND(avutil, av_frame_alloc);
ON_DEMAND(avutil, av_frame_free);
ON_DEMAND(avutil, av_frame_get_buffer);
ON_DEMAND(avutil, av_frame_get_side_data);
ON_DEMAND(avutil, av_frame_make_writable);
ON_DEMAND(avutil, av_frame_unref);
ON_DEMAND(avutil, av_free);
ON_DEMAND(avutil, av_get_bytes_per_sample);
ON_DEMAND(avutil, av_image_copy_plane);
ON_DEMAND(avutil, av_log_set_level);
ON_DEMAND(avutil, av_malloc);
ON_DEMAND(avutil, av_mallocz);
ON_DEMAND(avutil, av_opt_set);
ON_DEMAND(avutil, av_pix_fmt_desc_get);
ON_DEMAND(avutil, av_rescale_q);
ON_DEMAND(avutil, av_rescale_q_rnd);
ON_DEMAND(avutil, av_sample_fmt_is_planar);
ON_DEMAND(avutil, av_samples_set_silence);
ON_DEMAND(avutil, av_strerror);

ON_DEMAND(avcodec, av_get_exact_bits_per_sample);
ON_DEMAND(avcodec, av_new_packet);
ON_DEMAND(avcodec, av_packet_alloc);
ON_DEMAND(avcodec, av_packet_free);
ON_DEMAND(avcodec, av_packet_get_side_data);
ON_DEMAND(avcodec, av_packet_new_side_data);
ON_DEMAND(avcodec, av_packet_unref);
ON_DEMAND(avcodec, avcodec_alloc_context3);
ON_DEMAND(avcodec, avcodec_find_decoder);
ON_DEMAND(avcodec, avcodec_find_encoder_by_name);
ON_DEMAND(avcodec, avcodec_free_context);
ON_DEMAND(avcodec, avcodec_get_type);
ON_DEMAND(avcodec, avcodec_open2);
ON_DEMAND(avcodec, avcodec_parameters_to_context);
ON_DEMAND(avcodec, avcodec_receive_frame);
ON_DEMAND(avcodec, avcodec_receive_packet);
ON_DEMAND(avcodec, avcodec_send_frame);
ON_DEMAND(avcodec, avcodec_send_packet);

ON_DEMAND(avformat, av_read_frame);
ON_DEMAND(avformat, av_write_frame);
ON_DEMAND(avformat, av_write_trailer);
ON_DEMAND(avformat, avformat_alloc_context);
ON_DEMAND(avformat, avformat_alloc_output_context2);
ON_DEMAND(avformat, avformat_close_input);
ON_DEMAND(avformat, avformat_free_context);
ON_DEMAND(avformat, avformat_new_stream);
ON_DEMAND(avformat, avformat_open_input);
ON_DEMAND(avformat, avformat_write_header);
ON_DEMAND(avformat, avio_alloc_context);
ON_DEMAND(avformat, avio_closep);
ON_DEMAND(avformat, avio_context_free);
ON_DEMAND(avformat, avio_flush);
ON_DEMAND(avformat, avio_open);

ON_DEMAND(swresample, swr_alloc_set_opts2);
ON_DEMAND(swresample, swr_convert);
ON_DEMAND(swresample, swr_free);
ON_DEMAND(swresample, swr_get_out_samples);
ON_DEMAND(swresample, swr_init);
ON_DEMAND(swresample, swr_set_matrix);

ON_DEMAND(swscale, sws_freeContext);
ON_DEMAND(swscale, sws_getCoefficients);
ON_DEMAND(swscale, sws_getContext);
ON_DEMAND(swscale, sws_scale);
ON_DEMAND(swscale, sws_setColorspaceDetails);

}  // namespace reel
