#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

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

/// What is heard of a file, and how loudly.
struct Sound {
    SoundFile file;
    double seconds = 0;
    int channels = 1;  ///< 2 for anything but mono.
    double from = 0;
    bool endsEarly = false;  ///< It stops before the file does.
    /// In decibels. With a gain, peaks are held below full scale; without, the samples are left alone.
    std::optional<double> gain;

    /// Of all that decides its samples.
    Digest digest() const;
};

/// All of the file, with its true length, found by decoding it. Throws MediaError for whatever could not go
/// into a soundtrack.
Sound measureSound(const SoundFile& file);

}  // namespace reel
