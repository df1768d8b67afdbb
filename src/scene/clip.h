#pragma once

#include <map>
#include <optional>

#include "panels/view.h"
#include "scene/mark.h"
#include "scene/marked_template.h"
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

/// How narration is sounded.
struct Voice {
    /// What speaks a `say` that has no recording.
    enum class Engine { none, espeak, command };

    Engine engine = Engine::none;
    Place place;
    std::optional<double> loudness;  ///< In LUFS.
};

/// A stretch of a recording, in seconds, as it was written.
struct AudioPart {
    std::optional<double> from;
    std::optional<double> to;
    Place fromPlace;
    Place toPlace;

    bool operator==(const AudioPart& other) const { return from == other.from && to == other.to; }
};

/// Narration: words for the subtitles, a sound, or both.
struct Speech {
    std::optional<Words> say;
    std::optional<NamedFile> audio;
    std::optional<AudioPart> part;  ///< Of `audio`; without one, all of it is heard.
    Voice voice;

    bool isSounded() const { return audio || (say && voice.engine != Voice::Engine::none); }
    bool isEmpty() const { return !say && !audio; }
};

/// What the author adds to one move.
struct Note {
    std::optional<Words> text;
    std::optional<double> pause;
    Speech speech;
    Marks marks;
    double think = 0;  ///< The seconds of a countdown before the next step.
    Count move = 0;
};

/// The texts at the top of a page.
struct Heading {
    std::optional<Words> title;
    std::optional<Words> subtitle;
};

/// A solved puzzle, and how its moves are to be shown.
struct Clip {
    std::shared_ptr<const Game> game;
    std::shared_ptr<const View> view;
    Language language;
    Heading heading;
    bool showsCaptions = true;
    std::optional<MarkedTemplate> customCaption;
    /// The moves shown are skipped + 1 .. skipped + shown.
    Count skipped = 0;
    Count shown = 0;
    Timing timing;
    bool showsCounter = true;  ///< If not, the verdict has no total either.
    /// By step. One more than the last is the move that is refused.
    std::map<Count, Note> notes;
    Marks marks;
    /// A trace's, by the numbers that its stops give them; null if it has none.
    std::shared_ptr<const std::vector<SharedMarks>> tracedMarks;

    /// 0 for a puzzle that has none.
    int n() const { return game->summary().n; }
    Count total() const { return game->moveCount(); }
    /// Steps count from 1, and are the moves that are shown unless `depth` or `step` says otherwise.
    Count steps() const { return game->run().size(); }
    Beat beatAt(Count step) const { return game->run().beat(step); }
    bool stepsAreMoves() const { return game->stepping().isPlain(); }
    /// The number of the last move that is made by the end of a step, or of step 0.
    Count moveAfter(Count step) const {
        return step == 0 || stepsAreMoves() ? skipped + step : beatAt(step).last();
    }
    /// The step that makes a move that is shown.
    Count stepOf(Count move) const { return stepsAreMoves() ? move - skipped : game->run().stepOf(move); }
    const Note* noteAt(Count step) const;
    /// Those that the trace gives a step, or step 0.
    const SharedMarks& tracedMarksAt(Count step) const;
    /// Whether a zoom is up after the step, and so may glide in it or in the next.
    bool zoomsAt(Count step) const;
    /// Whether the author tried a move after the last, which the rules forbid.
    bool endsRefused() const { return game->solution().refused.has_value(); }
    bool showsEnd() const { return skipped + shown == total(); }
    /// Whether the closing picture says why the moves end where they do, which takes time to read.
    bool endsWithReason() const {
        return endsRefused() || game->solution().obstacle || game->program().ending.isCutShort();
    }
    /// `{n}` and `{total}`.
    Fields fields() const;
    /// Those, `{step}` and the puzzle's fields, of which any that the move lacks are empty.
    Fields fieldsOf(Count move) const;
    Words caption(Count move) const;
    Words captionAt(Count step) const;
    /// The caption of the first picture.
    std::string opening() const;
    /// The caption of the picture after the very last move.
    std::string closing() const;
};

/// "with n = 3, ", to open a message; empty for 0.
std::string withN(int n);

}  // namespace reel
