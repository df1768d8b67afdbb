#include "publish/subtitles.h"

#include "formats/formats.h"
#include "render/job.h"

namespace reel {
namespace {

Document srtOf(const Target& target, Cache& /*cache*/, Typesetter& /*typesetter*/) {
    return {writeSrt(target.production->timeline().subtitles())};
}

Document vttOf(const Target& target, Cache& /*cache*/, Typesetter& /*typesetter*/) {
    return {writeVtt(target.production->timeline().subtitles())};
}

}  // namespace

Format srtFormat() {
    return {.name = "srt",
            .help = "captions and narration as SubRip subtitles",
            .ending = ".srt",
            .extensions = {".srt"},
            .writer = documentWriter(srtOf)};
}

Format vttFormat() {
    return {.name = "vtt",
            .help = "captions and narration as WebVTT subtitles",
            .ending = ".vtt",
            .extensions = {".vtt"},
            .writer = documentWriter(vttOf)};
}

}  // namespace reel
