#pragma once

#include "scene/output.h"
#include "scene/shot.h"

namespace reel {

/// The colours and the font of a segment.
struct Style {
    Theme theme;
    Font font;
    Place fontPlace;
};

/// How one page gives way to the next.
enum class Transition { morph, fade, cut };

/// A small image on every page.
struct Logo {
    enum class Corner { bottomRight, bottomLeft, topLeft };

    NamedFile file;
    Corner corner = Corner::bottomRight;
};

/// A part of a lecture.
struct Segment {
    std::string kind;
    Shots shots;  ///< Several for a `play` with several n.
    Style style;
    std::optional<Words> chapter;
    std::optional<double> duration;
    Speech speech;
    Marks marks;                                ///< Shown throughout. Those of a play are its clips'.
    Transition transition = Transition::morph;  ///< Into each of its shots.
};

/// One video's worth of a scene: one n, solver, language and theme. A plain clip is a single segment.
struct Script {
    std::string name;
    std::string puzzle;
    std::optional<int> n;
    std::string solver;
    Language language;
    std::string theme;
    std::string title;
    bool isLecture = false;
    std::vector<Segment> segments;

    std::optional<Logo> logo;
    bool isShort = false;  ///< An upright page keeps clear of a phone player's buttons and text.
    Size stillSize{1920, 1080};
    std::vector<Output> outputs;
    /// Shared by the scripts of one scene.
    Place place;
    /// Every file that it names.
    std::vector<NamedFile> files;
    /// Of all that it says, apart from its outputs and what is in those files.
    Digest settings;

    /// The clip of a script that is no lecture.
    const Clip& clip() const { return segments.front().shots.front()->play()->sides.front(); }
};

}  // namespace reel
