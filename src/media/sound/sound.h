#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "codecs/chunk.h"
#include "codecs/video/video.h"
#include "support/digest.h"

namespace reel {

/// For messages.
constexpr std::string_view soundFormats = "WAV, MP3, M4A, AAC, FLAC, Ogg, Opus, WebM or AIFF";
/// No video is longer.
constexpr int mostHoursOfSound = 12;

/// A file of sound, and the `digestOfFile` of the only bytes that may be heard from it. Any others are a
/// FileChanged.
struct SoundFile {
    std::filesystem::path path;
    Digest digest;
};

/// The true length, found by decoding it. Throws MediaError for whatever could not go into a soundtrack.
double measureSound(const SoundFile& file);

/// A sound, and the second at which it starts.
struct PlacedSound {
    SoundFile file;
    double start = 0;
};

/// One 48 kHz track of exactly `seconds`: the sounds at their starts (mixed where they overlap) and
/// silence between. AAC beside H.264, Opus beside VP9.
Chunk encodeSoundtrack(std::span<const PlacedSound> sounds, double seconds, VideoCodec beside);

}  // namespace reel
