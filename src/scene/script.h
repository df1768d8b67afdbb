#pragma once

#include <variant>

#include "scene/clip.h"
#include "scene/output.h"

namespace reel {

struct Line {
    Words text;
    Speech speech;
};

struct Card {
    Heading heading;
    std::vector<Line> lines;
    std::optional<Words> code;
    std::optional<NamedFile> image;
};

/// A still position.
struct BoardShot {
    Clip clip;
    Count afterMove = 0;
    std::vector<Line> lines;
};

/// One clip, or several side by side under one heading.
struct Play {
    std::vector<Clip> sides;
    Heading heading;
};

struct Table {
    enum class RowKind { counted, blank, formula };
    struct Row {
        RowKind kind = RowKind::counted;
        std::vector<std::string> cells;
    };

    Heading heading;
    std::vector<std::string> names;
    std::vector<std::string> headings;
    std::vector<Row> rows;
    Place place;
};

/// What is on the screen between two transitions.
using Shot = std::variant<Card, BoardShot, Play, Table>;

struct Style {
    Theme theme;
    Font font;
    Place fontPlace;
};

struct Segment {
    std::string kind;
    std::vector<Shot> shots;  ///< Several for a `play` with several n.
    Style style;
    std::optional<Words> chapter;
    std::optional<double> duration;
    Speech speech;
};

/// One video's worth of a scene: one n, solver, language and theme. A plain clip is a single segment.
struct Script {
    std::string name;
    std::string puzzle;
    std::optional<int> n;
    std::string solver;
    Language language = Language::en;
    std::string theme;
    std::string title;
    bool isLecture = false;
    std::vector<Segment> segments;

    Size stillSize{1920, 1080};
    std::vector<Output> outputs;
    /// Shared by the scripts of one scene.
    Place place;
    /// Every file that it names.
    std::vector<NamedFile> files;
    /// Of all that it says, apart from its outputs and what is in those files.
    Digest settings;

    /// The clip of a script that is no lecture.
    const Clip& clip() const { return std::get<Play>(segments.front().shots.front()).sides.front(); }
};

}  // namespace reel
