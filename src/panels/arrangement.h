#pragma once

#include <span>

#include "panels/panel.h"

namespace reel {

/// Where the board and the panels stand.
struct Arrangement {
    Rect board;
    std::vector<Slot> slots;  ///< In the order of the needs.
    double belowBoard = 0;    ///< What was cut off the board for the panels' marks.
    bool linesUp = false;     ///< A panel lines up with the board's places.
    bool hasHeadroom = true;
    bool isBraced = false;

    bool operator==(const Arrangement&) const = default;
};

/// Shares a stage between a board and up to two panels. Each way gives nothing if there is no room for them.
struct Arranging {
    double em = 0;  ///< The smallest size of text.
    std::span<const Needs> needs;
    bool isBraced = false;  ///< A brace spans a list's rows, and columns would break it.

    /// No panel is larger than the board.
    std::optional<Arrangement> beside(Rect stage, double boardAspect) const;
    /// Gives most of the stage to one panel. The other and the board, if there is one, share a strip at its
    /// side or its foot.
    std::optional<Arrangement> round(std::size_t main, Rect stage, std::optional<double> boardAspect) const;
    /// In the rooms of another arrangement, moved. `main` is past the last panel if the board is.
    std::optional<Arrangement> like(const Arrangement& model, std::size_t main, Point offset) const;
};

}  // namespace reel
