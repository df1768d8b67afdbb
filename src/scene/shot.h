#pragma once

#include <memory>

#include "scene/clip.h"

namespace reel {

class Page;
struct PageInputs;
struct Play;

/// One of the lines that appear in turn on a card or under a board.
struct Line {
    Words text;  ///< Of a displayed formula, its plain form.
    Speech speech;
    std::shared_ptr<const Formula> formula;
    std::optional<Words> why;
    bool replaces = false;  ///< It takes the place of the line before, which is of its kind.
    Marks marks;
    double think = 0;         ///< The seconds of a countdown before the next line.
    std::optional<Count> at;  ///< The move whose position a board shows from here on.
};

/// One step of a shot that shows no moves: what appears, in words, and how long it takes to take in.
struct Reveal {
    std::string text;
    double toRead = 0;
    const Speech* speech = nullptr;  ///< Owned by the shot.
    double toAppear = 0.2;
    double toGlide = 0;  ///< While pieces move, a listing scrolls or a zoom glides, before any marks.
    double toThink = 0;
    const Marks* marks = nullptr;
    /// On a board, whose position is shown, and after which move.
    const Clip* clip = nullptr;
    Count move = 0;
    bool takesTextAway = false;

    void glideFor(double seconds) {
        toRead += std::max(0.0, seconds - toGlide);
        toGlide = std::max(toGlide, seconds);
    }
};

/// What a shot holds under its heading, for the formats that are text.
struct Handout {
    std::vector<Line> lines;
    std::optional<Words> code;
    std::string syntax;  ///< Of the code; empty if it is plain.
    std::vector<Words> headings;
    std::vector<std::vector<Words>> rows;
};

/// What is on the screen between two transitions. Each kind of segment derives its own, in segments/.
struct Shot {
    Heading heading;

    virtual ~Shot() = default;
    /// Null unless it shows moves. Its clock, steps, slides, text and sheet then all follow from those.
    virtual const Play* play() const { return nullptr; }
    /// The steps of any other shot. The first is what is there from the start.
    virtual std::vector<Reveal> reveals() const;
    virtual Handout handout() const { return {}; }
    virtual std::vector<NamedFile> images() const { return {}; }
    /// The canvas is only measured on, and the shot must outlive the page. Throws InputError for a text that
    /// does not fit.
    virtual std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const = 0;
};

using Shots = std::vector<std::shared_ptr<const Shot>>;

/// The moves of one clip, or of several side by side on one clock.
struct Play : Shot {
    std::vector<Clip> sides;

    const Play* play() const override { return this; }
    /// The side whose steps set the length.
    const Clip& lead() const;
    /// Whether the closing picture leaves out something of the last step's: its note, what the solver
    /// does in it, or the position before a move that is refused. If not, one picture can stand for both.
    bool lastMoveNeedsItsOwnPicture() const;
};

void addReveals(std::vector<Reveal>& reveals, const std::vector<Line>& lines);
/// The cells, with commas between them.
std::string textOfRow(const std::vector<Words>& cells);
/// "Tower of Hanoi · 3 disks", on one line. Empty if it has neither a title nor a subtitle.
std::string nameOf(const Heading& heading);

}  // namespace reel
