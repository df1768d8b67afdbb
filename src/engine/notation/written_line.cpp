#include "engine/notation/written_line.h"

#include <algorithm>
#include <array>

#include "support/characters.h"

namespace reel {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Finds a scalar's characters in its source, one after another: YAML drops indents, quotes and line
/// breaks, but never changes the order.
class SourceCursor {
public:
    explicit SourceCursor(const Value& scalar) {
        if (!scalar.place.source) {
            return;
        }
        source_ = scalar.place.source->text;
        at_ = std::min(scalar.place.offset, source_.size());
        const std::string_view rest = source_.substr(at_);
        if (!rest.starts_with(scalar.text) && (rest.starts_with('|') || rest.starts_with('>'))) {
            at_ = source_.find('\n', at_);
        }
    }

    std::size_t find(std::string_view character) {
        const std::size_t found = source_.find(character, at_);
        at_ = found == npos ? npos : found + character.size();
        return found;
    }

private:
    std::string_view source_;
    std::size_t at_ = npos;
};

}  // namespace

std::vector<WrittenLine> WrittenLine::linesOf(const Value& scalar) {
    std::vector<WrittenLine> lines(1);
    SourceCursor cursor(scalar);
    const std::string_view text = scalar.text;
    for (std::size_t at = 0; at < text.size();) {
        const Character next = characterAt(text, at);
        if (next.code != '\n') {
            lines.back().append(
                {next.code, isBlank(next.code) ? npos : cursor.find(text.substr(at, next.size))});
        } else if (!lines.back().text_.empty()) {
            lines.emplace_back();
        }
        at += next.size;
    }
    if (lines.back().text_.empty()) {
        lines.pop_back();
    }
    for (WrittenLine& line : lines) {
        line.whole_ = scalar.place;
        line.trimEnd();
    }
    return lines;
}

std::u32string WrittenLine::plain(std::string_view text) {
    const std::vector<WrittenLine> lines = linesOf(Value::scalar(std::string(text), {}));
    return lines.empty() ? U"" : lines.front().text_;
}

void WrittenLine::append(Origin origin) {
    char32_t code = origin.code;
    if (isInvisible(code) || (isSpace(code) && text_.empty())) {
        return;
    }
    if (isSpace(code) && isSpace(text_.back())) {
        text_.back() = code == '\t' ? code : text_.back();
        return;
    }
    if (code >= U'！' && code <= U'～') {
        code -= U'！' - '!';
    }
    text_ += isSpace(code) && code != '\t' ? U' ' : code;
    origins_.push_back(origin);
}

void WrittenLine::trimEnd() {
    if (!text_.empty() && isSpace(text_.back())) {
        text_.pop_back();
        origins_.pop_back();
    }
}

std::string WrittenLine::written(std::size_t first, std::size_t end) const {
    std::string text;
    for (std::size_t at = first; at < end; ++at) {
        appendCharacter(text, origins_[at].code);
    }
    return text;
}

Place WrittenLine::place(std::size_t first, std::size_t end) const {
    if (first >= end || origins_[first].offset == npos || origins_[end - 1].offset == npos) {
        return whole_;
    }
    const std::size_t offset = origins_[first].offset;
    return {whole_.source, offset, origins_[end - 1].offset + written(end - 1, end).size() - offset};
}

void WrittenLine::joinAfterComma(const WrittenLine& next) {
    append({',', npos});
    append({' ', npos});
    for (const Origin origin : next.origins_) {
        append(origin);
    }
}

WrittenLine WrittenLine::slice(std::size_t first, std::size_t end) const {
    WrittenLine part;
    part.whole_ = place();
    for (std::size_t at = first; at < end; ++at) {
        part.append(origins_[at]);
    }
    part.trimEnd();
    return part;
}

std::vector<WrittenLine> WrittenLine::markdownCells() const {
    constexpr auto entities = std::to_array<std::u32string_view>({U"&amp;", U"&lt;", U"&gt;"});
    std::vector<WrittenLine> cells;
    for (std::size_t at = 0; at < text_.size(); ++at) {
        const std::u32string_view rest = std::u32string_view(text_).substr(at);
        const auto* entity =
            std::ranges::find_if(entities, [&](auto name) { return rest.starts_with(name); });
        if (origins_[at].code == '|' || cells.empty()) {
            cells.emplace_back().whole_ = place();
        } else if (entity != entities.end()) {
            cells.back().append({U"&<>"[entity - entities.begin()], origins_[at].offset});
            at += entity->size() - 1;
        } else {
            at += origins_[at].code == '\\' && rest.size() > 1 ? 1 : 0;
            cells.back().append(origins_[at]);
        }
    }
    for (WrittenLine& cell : cells) {
        cell.trimEnd();
    }
    return cells;
}

}  // namespace reel
