#pragma once

#include "panels/pen.h"

namespace reel {

/// Where a program is.
struct CodeState {
    std::optional<int> line;
    std::vector<std::string>
        variables;  ///< The most telling first: the last are dropped where room is short.
    /// Pieces to show at the ends of lines, by line: the calls that are there.
    std::vector<std::pair<int, Chip>> markers;
};

struct Listing {
    std::vector<std::string> lines;
    std::string widestVariables;
    std::vector<std::string> atRest;  ///< The variables while no line is running.
    int markersWanted = 0;
    /// Asked only while a move is shown.
    std::function<CodeState(const Instant& instant, const Theme& theme)> stateAt;
};

/// Pseudo-code with its running line lit. Long lines wrap, and a long listing scrolls.
std::unique_ptr<const Panel> makeCodePanel(Listing listing);

}  // namespace reel
