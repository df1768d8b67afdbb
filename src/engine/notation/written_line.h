#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "settings/value.h"

namespace reel {

/// A line that a user wrote, character by character, each still knowing where it came from.
/// Blanks are single spaces or tabs, with none at either end, and full-width forms are ASCII.
class WrittenLine {
public:
    /// The lines of a scalar that are not blank.
    static std::vector<WrittenLine> linesOf(const Value& scalar);
    /// Other text in the same form, to be compared with a line's.
    static std::u32string plain(std::string_view text);

    const std::u32string& text() const { return text_; }
    /// Characters first..end exactly as they were written.
    std::string written(std::size_t first, std::size_t end) const;
    std::string written() const { return written(0, text_.size()); }
    Place place(std::size_t first, std::size_t end) const;
    Place place() const { return place(0, text_.size()); }

    void joinAfterComma(const WrittenLine& next);
    WrittenLine slice(std::size_t first, std::size_t end) const;
    /// The cells of a row of a Markdown table, without their escapes.
    std::vector<WrittenLine> markdownCells() const;

private:
    /// A character as it was written, and where.
    struct Origin {
        char32_t code = 0;
        std::size_t offset = 0;  ///< In the source; npos if it could not be found there.
    };

    void append(Origin origin);
    void trimEnd();

    Place whole_;
    std::u32string text_;
    std::vector<Origin> origins_;
};

}  // namespace reel
