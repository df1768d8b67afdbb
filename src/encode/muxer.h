#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "encode/chunk.h"
#include "encode/gif_encoder.h"
#include "encode/video_encoder.h"

namespace reel {

struct TimedText {
    double start = 0;
    double end = 0;
    std::string text;
};

/// What a video file carries beside its pictures.
struct VideoExtras {
    std::string title;
    std::string language;  ///< ISO 639-2: "eng", "kor".
    std::vector<TimedText> chapters;
    std::vector<TimedText> subtitles;
    std::optional<Chunk> soundtrack;
};

/// Joins chunks into a file as they come. Every failure is an OutputError that gives the system's cause.
class Muxer {
public:
    virtual ~Muxer() = default;

    virtual void write(const Chunk& chunk) = 0;
    /// The file is whole only after this returns.
    virtual void finish() = 0;
};

/// MP4 for H.264, WebM for VP9, whatever the file is called.
std::unique_ptr<Muxer> makeVideoMuxer(const std::filesystem::path& file, const VideoSettings& settings,
                                      VideoExtras extras);
/// `plays` is how often the clip plays in all; 0 is for ever.
std::unique_ptr<Muxer> makeGifMuxer(const std::filesystem::path& file, const GifSettings& settings,
                                    int plays);

}  // namespace reel
