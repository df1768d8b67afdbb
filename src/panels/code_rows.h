#pragma once

#include "picture/canvas.h"
#include "words/syntax.h"

namespace reel {

/// A line of a listing, or a piece of one that wraps.
struct CodeRow {
    StyledLine runs;
    std::size_t line = 0;
    bool continues = false;
};

/// Wraps the lines at `columns`, and colours them to be read on `ground`, or else on a panel.
std::vector<CodeRow> rowsOfCode(const Theme& theme, std::span<const CodeLine> lines, int columns,
                                std::optional<Colour> ground = {});

}  // namespace reel
