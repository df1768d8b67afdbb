#include "settings/syntax/margins.h"

#include <algorithm>

namespace reel::syntax {

Indent indentAt(const Scanner& scanner, std::size_t start, std::size_t mostSize) {
    Indent indent{.end = start};
    for (; indent.shape.size() < mostSize && isBlank(scanner.codeAt(indent.end));
         indent.end = scanner.after(indent.end)) {
        const char32_t code = scanner.codeAt(indent.end);
        indent.shape.append(displayWidth(code), code == '\t' ? '\t' : ' ');
    }
    return indent;
}

std::optional<int> Margins::columnOf(const std::string& shape, int tabColumn) const {
    const std::string& above = open_.back().shape;
    const bool further = shape.starts_with(above);
    if (!further && !above.starts_with(shape)) {
        return std::nullopt;
    }
    const Margin& outer = *std::find_if(
        open_.rbegin(), open_.rend(), [&](const Margin& margin) { return shape.starts_with(margin.shape); });
    if (shape.find('\t', outer.shape.size()) == std::string::npos) {
        return outer.column + static_cast<int>(shape.size() - outer.shape.size());
    }
    return further ? std::optional(std::max(tabColumn, outer.column + 1)) : std::nullopt;
}

void Margins::enter(const std::string& shape, int column) {
    while (!shape.starts_with(open_.back().shape)) {
        open_.pop_back();
    }
    if (shape != open_.back().shape) {
        open_.push_back({shape, column});
    }
}

}  // namespace reel::syntax
