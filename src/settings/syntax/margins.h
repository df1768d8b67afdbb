#pragma once

#include <optional>
#include <string>
#include <vector>

#include "settings/syntax/scanner.h"

namespace reel::syntax {

/// The blanks that start a line.
struct Indent {
    std::string shape;  ///< Tabs, and as many plain spaces as the others are wide.
    std::size_t end = 0;
};

/// Reads blanks from `start`, until the shape is `mostSize` long.
Indent indentAt(const Scanner& scanner, std::size_t start, std::size_t mostSize = std::string::npos);

/// Gives columns to indents. A tab has no width of its own: it means "further in than the line above".
class Margins {
public:
    /// The column of the next line. `tabColumn` is where a further tab leads. There is none if the
    /// answer would depend on the width of a tab.
    std::optional<int> columnOf(const std::string& shape, int tabColumn) const;
    void enter(const std::string& shape, int column);

private:
    /// An indent that is still open.
    struct Margin {
        std::string shape;
        int column = 0;
    };
    std::vector<Margin> open_{Margin{}};
};

}  // namespace reel::syntax
