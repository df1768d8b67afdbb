#include "engine/notation/tables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <bit>
#include <numeric>

#include "support/characters.h"
#include "support/spelling.h"

namespace reel::notation {
namespace {

using Kind = Lexeme::Kind;
using Cells = std::vector<std::string_view>;

/// A space stands for any run of blanks. Commas and spaces part nothing within quotes or brackets.
Cells cellsIn(std::string_view line, char delimiter) {
    line = delimiter == '\t' ? line : trimmed(line);
    if (delimiter == '|' && line.size() > 1 && line.starts_with('|') && line.ends_with('|')) {
        line = line.substr(1, line.size() - 2);
    }
    const bool nests = delimiter != '\t' && delimiter != '|';
    Cells cells;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0, first = 0; at <= line.size(); ++at) {
        const char own = at < line.size() ? line[at] : delimiter;
        if (at == line.size() ||
            (depth <= 0 && !quoted && (own == delimiter || (delimiter == ' ' && own == '\t')))) {
            if (at > first || delimiter != ' ') {
                cells.push_back(trimmed(line.substr(first, at - first)));
            }
            first = at + 1;
        } else if (own == '\\' && delimiter == '|' && at + 1 < line.size()) {
            ++at;
        } else if (nests) {
            quoted = quoted != (own == '"');
            depth += (own == '[' || own == '(' ? 1 : 0) - (own == ']' || own == ')' ? 1 : 0);
        }
    }
    return cells;
}

std::string withoutMarkdown(std::string_view cell) {
    constexpr auto entities = std::to_array<std::string_view>({"&amp;", "&lt;", "&gt;"});
    std::string text;
    while (!cell.empty()) {
        const auto* entity =
            std::ranges::find_if(entities, [&](auto name) { return cell.starts_with(name); });
        const std::size_t size =
            entity != entities.end() ? entity->size() : (cell.size() > 1 && cell[0] == '\\' ? 2 : 1);
        text += entity != entities.end() ? "&<>"[entity - entities.begin()] : cell[size - 1];
        cell.remove_prefix(size);
    }
    return text;
}

bool isRule(std::string_view line) {
    return line.find_first_not_of("-:+| ") == npos && line.find("---") != npos;
}

/// The lexemes of a cell that has no offsets of its own.
void placeAt(Lexemes& lexemes, std::size_t first, std::size_t end) {
    for (Lexeme& lexeme : lexemes) {
        lexeme.first = first;
        lexeme.end = end;
    }
}

/// Reads the lines in order, and keeps the heading that they stand under.
class LineReader {
public:
    explicit LineReader(const Lexer& lexer)
        : lexer_(lexer),
          lexicon_(lexer.lexicon),
          traceEnding_(fmt::format("\t{}", fmt::join(lexicon_.puzzle.keyFields, "\t"))) {}

    LexedText read() && {
        result_.lines.reserve(lexer_.printout.lines.size());
        for (const Printout::Span& span : lexer_.printout.lines) {
            LexedLine& line = result_.lines.emplace_back(LexedLine{span});
            const std::string_view text = lexer_.printout.slice(span.first, span.end);
            if (isRule(text) || readItem(line) || readJson(line, text) || readTraceHeading(text) ||
                readCaptionRow(line, text) || readRow(line, text)) {
                continue;
            }
            line.lexemes = lexer_.lex(text, span.first);
            if (std::ranges::none_of(line.lexemes, &Lexeme::isNumber) && readHeading(line.lexemes, text)) {
                line.lexemes.clear();
            }
        }
        return std::move(result_);
    }

private:
    Lexeme cellOf(std::string_view text, Roles role) {
        const PlaceNames::Match name =
            (role & placeRoles) != 0 ? lexer_.names.longestAt(text, 0) : PlaceNames::Match{};
        if (name.place >= 0 && name.end == text.size()) {
            return {.kind = Kind::name, .cued = true, .value = name.place, .roles = role};
        }
        Lexemes parts = lexer_.lex(text, 0);
        const bool hasSign = text.starts_with('-');
        std::erase_if(parts, [](const Lexeme& part) {
            return part.kind == Kind::mark || part.does(&Sense::noun) != 0 || part.does(&Sense::isOrdinal);
        });
        if (parts.size() == 1 && parts[0].isValue() && (parts[0].roles & role) != 0 && !hasSign) {
            parts[0].cued = true;
            parts[0].roles = role;
            return parts[0];
        }
        result_.cells.emplace_back(text);
        return {.kind = Kind::cell,
                .cued = true,
                .value = static_cast<int>(result_.cells.size()) - 1,
                .roles = role};
    }

    bool isMove(Roles roles) const {
        return lexicon_.puzzle.movesFromTo() ? (roles & placeRoles) == placeRoles
                                             : (roles & lexicon_.keys) != 0;
    }

    /// False if the fields are not just those of a move.
    bool give(LexedLine& line, const Fields& fields) {
        Roles roles = 0;
        for (const auto& [name, text] : fields) {
            if (lexicon_.roleOf(name) == 0) {
                return false;
            }
            roles |= lexicon_.roleOf(name);
        }
        if (!isMove(roles)) {
            return false;
        }
        for (const auto& [name, text] : fields) {
            line.lexemes.push_back(cellOf(text, lexicon_.roleOf(name)));
        }
        placeAt(line.lexemes, line.span.first, line.span.end);
        line.isGiven = true;
        return true;
    }

    bool readItem(LexedLine& line) {
        const Value* item = line.span.nested;
        if (item == nullptr) {
            return false;
        }
        Fields fields;
        if (lexicon_.puzzle.movesFromTo() && item->items.size() == 2 &&
            std::ranges::all_of(item->items, &Value::isScalar)) {
            fields = {{"from", item->items[0].text}, {"to", item->items[1].text}};
        }
        for (const Entry& entry : item->entries) {
            if (lexicon_.roleOf(entry.key) == 0) {
                throw Unreadable(item->place, {"reading.no_field", {{"text", shown(entry.key)}}},
                                 {"reading.cure.remove"});
            }
            fields[entry.key] = entry.value.text;
        }
        return give(line, fields);
    }

    /// What `solve --as jsonl` prints. Any other JSON is a line like the rest, whose keys are its cues.
    bool readJson(LexedLine& line, std::string_view text) {
        const std::size_t first = text.find_first_not_of(" \t");
        if (first == npos || text[first] != '{' || !trimmed(text).ends_with('}')) {
            return false;
        }
        const auto row = nlohmann::json::parse(text, nullptr, false);
        if (!row.is_object()) {
            return false;
        }
        const nlohmann::json& move = row.contains("move") ? row["move"] : row;
        Fields fields;
        for (const auto& field : move.items()) {
            if (field.value().is_primitive()) {
                fields[field.key()] =
                    field.value().is_string() ? field.value().get<std::string>() : field.value().dump();
            }
        }
        // The start has no move, and nothing else may do without one.
        const bool isStart = move.is_null() && row.value("step", nlohmann::json()) == 0;
        return isStart || (!move.is_null() && give(line, fields));
    }

    bool readTraceHeading(std::string_view text) {
        if (!text.starts_with("step\t") || !trimmed(text).ends_with(traceEnding_)) {
            return false;
        }
        const std::vector<std::string>& keys = lexicon_.puzzle.keyFields;
        const Cells cells = cellsIn(trimmed(text), '\t');
        // Another table may begin and end alike, but has no position between.
        const auto isField = [&](std::string_view cell) {
            return std::ranges::count(lexicon_.puzzle.fields, cell) > 0;
        };
        const std::size_t parts = lexicon_.summary.stateHeadings.size();
        const bool hasPosition =
            cells.size() > 1 + keys.size() && (cells.size() == 1 + parts + keys.size() || !isField(cells[1]));
        if (!hasPosition) {
            return false;
        }
        columns_.assign(cells.size() - keys.size(), 0);
        for (const std::string& key : keys) {
            columns_.push_back(lexicon_.roleOf(key));
        }
        columns_.front() = stepRole;
        delimiter_ = '\t';
        isTrace_ = true;
        return true;
    }

    Roles roleOfHeading(std::string_view cell) const {
        Roles role = 0;
        for (const Lexeme& word : lexer_.lex(cell, 0)) {
            const Roles own = word.does(&Sense::marksNext) | word.does(&Sense::noun);
            if (word.isValue()) {
                return word.kind == Kind::term ? word.sense->noun : 0;
            }
            const Roles named = own != 0 ? own : word.does(&Sense::hintsNext) & ~placeRoles;
            role = role == 0 && std::has_single_bit(named) ? named : role;
        }
        return role;
    }

    bool readHeading(const Lexemes& lexemes, std::string_view text) {
        const bool isComment = trimmed(text).starts_with("# ") || trimmed(text).starts_with("//");
        const std::size_t found = text.find_first_of("\t|,;");
        const char delimiter = found == npos ? ' ' : text[found];
        if (isComment || (delimiter == ' ' && std::ranges::any_of(lexemes, &Lexeme::isValue))) {
            return false;
        }
        const auto directionAt = [&](std::size_t index) { return lexemes[index].does(&Sense::marksNext); };
        for (std::size_t index = 1, last = 0; index < lexemes.size(); ++index) {
            if (lexemes[index].kind != Kind::mark) {
                result_.targetComesFirst |= directionAt(last) == toRole && directionAt(index) == fromRole;
                last = index;
            }
        }
        std::vector<Roles> columns;
        Roles all = 0;
        for (const std::string_view cell : cellsIn(text, delimiter)) {
            std::size_t end = 0;
            const Sense* sense = lexicon_.senseAt(cell, 0, end);
            // The second word of "From peg" is no column.
            if (delimiter != ' ' || sense == nullptr || sense->noun != placeRoles ||
                (all & placeRoles) == 0) {
                columns.push_back(roleOfHeading(cell));
                if ((all & columns.back()) != 0) {
                    return false;
                }
                all |= columns.back();
            }
        }
        const bool isProse = delimiter == ' ' && std::ranges::count(columns, 0) > 1;
        if (columns.size() < 2 || isProse || !lexicon_.makeMove(all)) {
            return false;
        }
        columns_ = std::move(columns);
        delimiter_ = delimiter;
        isTrace_ = false;
        return true;
    }

    bool readRow(LexedLine& line, std::string_view text) {
        const Cells cells = columns_.empty() ? Cells{} : cellsIn(text, delimiter_);
        if (cells.empty() || cells.size() != columns_.size()) {
            return false;
        }
        const Roles headed = std::accumulate(columns_.begin(), columns_.end(), Roles{0}, std::bit_or{});
        Lexemes values;
        Roles roles = 0;
        bool isOdd = false;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            Roles role = columns_[column];
            std::size_t end = 0;
            const Sense* sense = role == 0 && !isTrace_ ? lexicon_.senseAt(cells[column], 0, end) : nullptr;
            if (sense != nullptr && end == cells[column].size()) {
                role = std::bit_floor(sense->terms & ~headed & ~roles);
            }
            const Lexeme value = role == 0 ? Lexeme{} : cellOf(cells[column], role);
            if (role != 0 && (value.kind != Kind::cell || cells[column].find_first_not_of("-:>") != npos)) {
                values.push_back(value);
                roles |= role;
                isOdd = isOdd || value.kind == Kind::cell;
            }
        }
        const bool isStart = cells.front() == "0" && (isTrace_ || (roles & ~stepRole) == 0);
        if (isStart) {
            return true;
        }
        // A total under the table is no row of it, nor is the tap a jug.
        const Lexemes whole = isOdd && !isTrace_ ? lexer_.lex(text, line.span.first) : Lexemes{};
        const auto isTalk = [](const Lexeme& word) { return word.does(&Sense::isTalk); };
        const bool isForeign =
            isOdd && (isTrace_ ? !isDigit(text.front())
                               : !lexicon_.puzzle.movesFromTo() || std::ranges::any_of(whole, isTalk));
        if (!isMove(roles) || isForeign) {
            return false;
        }
        placeAt(values, line.span.first, line.span.end);
        line.lexemes = std::move(values);
        line.isGiven = true;
        line.isTraced = isTrace_;
        return true;
    }

    /// A row of what `solve --as markdown` prints: a number, a caption, and the position as code.
    bool readCaptionRow(LexedLine& line, std::string_view text) const {
        const Cells cells =
            text.find('|') != npos && trimmed(text).starts_with('|') ? cellsIn(text, '|') : Cells{};
        if (cells.size() < 2 || cells[0].empty() || !std::ranges::all_of(cells[0], isDigit) ||
            (cells.size() > 2 ? !cells[2].starts_with('`') || cells[1].starts_with('`')
                              : !columns_.empty()) ||
            cells[1].empty()) {
            return false;
        }
        const std::size_t first = cells[1].data() - lexer_.printout.text.data();
        const std::string caption = withoutMarkdown(cells[1]);
        line.lexemes = lexer_.lex(caption, first);
        if (cells[0] == "0" && (cells.size() > 2 || std::ranges::none_of(line.lexemes, &Lexeme::isValue))) {
            line.lexemes.clear();
        }
        if (caption != cells[1]) {
            placeAt(line.lexemes, first, first + cells[1].size());
        }
        return true;
    }

    const Lexer& lexer_;
    const Lexicon& lexicon_;
    std::string traceEnding_;
    LexedText result_;
    std::vector<Roles> columns_;
    char delimiter_ = ' ';
    bool isTrace_ = false;
};

}  // namespace

LexedText lexLines(const Lexer& lexer) {
    return LineReader(lexer).read();
}

}  // namespace reel::notation
