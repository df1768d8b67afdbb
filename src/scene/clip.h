#pragma once

#include <map>
#include <optional>

#include "puzzles/puzzle.h"
#include "settings/named_file.h"

namespace reel {

/// The limit of every length of time, in seconds.
constexpr double twelveHours = 12 * 3600;

/// The pace of a play, in seconds.
struct Timing {
    double move = 0.7;
    double pause = 0.3;
    double hold = 1.5;
    std::optional<double> maxDuration = 90;
    Place place;
};

/// Narration: words for the subtitles, a sound, or both.
struct Speech {
    std::optional<Words> say;
    std::optional<NamedFile> audio;
    bool synthesised = false;  ///< `say` is spoken by the draft voice.

    bool isSounded() const { return audio || synthesised; }
    bool isEmpty() const { return !say && !audio; }
};

/// What the author adds to one move.
struct Note {
    std::optional<Words> text;
    std::optional<double> pause;
    Speech speech;
};

/// The texts at the top of a page.
struct Heading {
    std::optional<Words> title;
    std::optional<Words> subtitle;
};

/// A solved puzzle, and how its moves are to be shown.
struct Clip {
    Instance instance;
    Language language = Language::en;
    Heading heading;
    bool showsCaptions = true;
    std::optional<Template> customCaption;
    /// The moves shown are skipped + 1 .. skipped + shown.
    Count skipped = 0;
    Count shown = 0;
    Timing timing;
    std::map<Count, Note> notes;

    Count total() const { return instance.solution->moveCount(); }
    bool showsEnd() const { return skipped + shown == total(); }
    /// Whether the moves end in anything but the shortest solution, as far as is known.
    bool hasVerdict() const;
    /// `{n}` and `{total}`.
    Fields fields() const;
    Words caption(Count move) const;
    /// The caption of the first picture.
    std::string opening() const;
    /// The caption of the picture after the very last move.
    std::string closing() const;
};

}  // namespace reel
