#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "encode/chunk.h"
#include "encode/video_encoder.h"

namespace reel {

constexpr int soundtrackRate = 48000;

/// The true length of a WAV, MP3, M4A or FLAC file, found by decoding it. Throws MediaError.
double measureSound(const std::filesystem::path& file);

struct PlacedSound {
    std::filesystem::path file;
    double start = 0;
};

/// One 48 kHz track of exactly `seconds`: the sounds at their starts (mixed where they overlap) and
/// silence between. AAC beside H.264, Opus beside VP9.
Chunk encodeSoundtrack(std::span<const PlacedSound> sounds, double seconds, VideoCodec beside);

/// A WAV file's bytes, spoken by the espeak-ng program in "en" or "ko". Throws MediaError.
std::string speak(std::string_view text, std::string_view language);

}  // namespace reel
