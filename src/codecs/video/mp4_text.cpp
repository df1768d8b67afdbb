#include "codecs/video/mp4_text.h"

#include <cmath>

#include "codecs/bytes.h"
#include "support/failure.h"
#include "system/files.h"

namespace reel::mp4 {
namespace {

constexpr std::size_t boxHeaderSize = 8;

Packet textSample(std::string_view text, std::int64_t duration) {
    if (text.size() > 0xFFFF) {
        throw OutputError("a subtitle is too long for MP4, which takes 65,535 bytes");
    }
    Packet sample{.duration = duration, .key = true};
    appendBigEndian(sample.data, text.size(), 2);
    sample.data += text;
    return sample;
}

/// Where the content of a box begins, among the boxes from `position` on, after `passed` others of its type.
std::uint64_t findBox(const std::filesystem::path& file, std::uint64_t position, std::string_view type,
                      int passed = 0) {
    for (;;) {
        const std::string header = readPart(file, position, boxHeaderSize);
        if (header.size() < boxHeaderSize) {
            break;
        }
        if (header.ends_with(type) && passed-- == 0) {
            return position + boxHeaderSize;
        }
        const std::uint64_t size = readBigEndian(header.substr(0, 4));
        if (size < boxHeaderSize) {
            break;
        }
        position += size;
    }
    throw OutputError("the file could not be read back to finish its subtitle track");
}

}  // namespace

std::string textHeader() {
    constexpr std::string_view font = "Sans-Serif";
    std::string header(4, '\0');             // No display flags.
    header += "\x01\xFF";                    // Centred, at the bottom.
    header.append(4 + 8 + 4, '\0');          // No background, the default box, the style's empty range.
    appendBigEndian(header, 0x00010012, 4);  // Font 1, plain, size 18.
    appendBigEndian(header, 0xFFFFFFFF, 4);  // White.
    appendBigEndian(header, boxHeaderSize + 5 + font.size(), 4);
    header += "ftab";
    appendBigEndian(header, 0x00010001, 4);  // One font, numbered 1.
    appendBigEndian(header, font.size(), 1);
    header += font;
    return header;
}

std::vector<Packet> textSamples(std::span<const TimedText> cues, int ticksPerSecond) {
    const std::int64_t longest = std::int64_t{ticksPerSecond} * 3600;  // A duration has 31 bits.
    std::vector<Packet> samples;
    std::int64_t now = 0;
    const auto showUntil = [&](std::string_view text, double seconds) {
        for (const std::int64_t end = std::llround(seconds * ticksPerSecond); now < end;) {
            samples.push_back(textSample(text, std::min(end - now, longest)));
            now += samples.back().duration;
        }
    };
    for (const TimedText& cue : cues) {
        showUntil("", cue.start);
        showUntil(cue.text, cue.end);
    }
    return samples;
}

void switchTrackOff(const std::filesystem::path& file, int track) {
    constexpr std::string_view inMovieButNotEnabled = "\2";
    const std::uint64_t header =
        findBox(file, findBox(file, findBox(file, 0, "moov"), "trak", track), "tkhd");
    overwritePart(file, header + 3, inMovieButNotEnabled);
}

}  // namespace reel::mp4
