// Lexes the lines, and gives their roles to the values that a heading or a key names: in tables, in JSON and
// YAML, and in what `solve` prints.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <bit>
#include <charconv>
#include <numeric>

#include "notation/reading.h"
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

/// A state as `solve` prints it: a row, or numbers, perhaps in groups.
FlatPosition listedPosition(std::string_view text) {
    FlatPosition position;
    const bool isRow = text.find_first_of("0123456789[") == npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isRow) {
            position.insert(position.end(), isOneOf(text[at], U"\"`\t") ? 0 : 1, text[at]);
        } else if (isDigit(text[at])) {
            at = std::from_chars(&text[at], text.data() + text.size(), position.emplace_back()).ptr -
                 text.data() - 1;
        } else if (text[at] == ']' && at > 0 && text[at - 1] != ']') {
            position.push_back(endOfGroup);
        }
    }
    position.insert(position.end(), isRow || text.find(']') != npos ? 0 : 1, endOfGroup);
    return position;
}

/// Reads the lines in order, and keeps the heading that they stand under.
class LineReader {
public:
    explicit LineReader(const Lexer& lexer)
        : lexer_(lexer),
          lexicon_(lexer.lexicon),
          traceHeading_(fmt::format("step\t{}\t{}", fmt::join(lexicon_.summary.stateHeadings, "\t"),
                                    fmt::join(lexicon_.puzzle.keyFields, "\t"))) {}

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

    void addState(LexedLine& line, std::string_view state) {
        line.lexemes.push_back(result_.addPosition(listedPosition(state), line.span.end - 1, line.span.end));
        result_.isListing = true;
    }

    /// An object of a move's fields, or a row of `solve --as jsonl`. Any other JSON is a line like the rest,
    /// whose keys are its cues.
    bool readJson(LexedLine& line, std::string_view text) {
        const std::size_t first = text.find_first_not_of(" \t");
        // Writing a value out again recurses as deep as it is nested.
        const bool isShallow = std::ranges::count(text, '[') + std::ranges::count(text, '{') < 2000;
        const auto row = first != npos && text[first] == '{' && isShallow
                             ? nlohmann::json::parse(text, nullptr, false)
                             : nlohmann::json();
        const bool isListed = row.contains("move") && row.contains("step") && row.contains("state");
        const nlohmann::json& move = isListed ? row["move"] : row;
        if (!move.is_object()) {
            return isListed && move.is_null() && row["step"] == 0;
        }
        Fields fields;
        for (const auto& [key, value] : move.items()) {
            fields[key] = value.is_string() ? value.get<std::string>() : value.dump();
        }
        if (give(line, fields) && isListed) {
            addState(line, row["state"].dump());
        }
        return line.isGiven;
    }

    bool readTraceHeading(std::string_view text) {
        if (!text.starts_with("step\t") || trimmed(text) != trimmed(traceHeading_)) {
            return false;
        }
        columns_.assign(1 + lexicon_.summary.stateHeadings.size(), 0);
        columns_.front() = stepRole;
        for (const std::string& key : lexicon_.puzzle.keyFields) {
            columns_.push_back(lexicon_.roleOf(key));
        }
        delimiter_ = '\t';
        result_.isTrace = true;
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
        return true;
    }

    /// Under a heading that is not known, a term is still itself. Anything else is a word that is not known.
    Lexeme valueOf(std::string_view cell, Roles role, Roles taken) {
        std::size_t end = 0;
        if (const Sense* sense = role == 0 ? lexicon_.senseAt(cell, 0, end) : nullptr;
            sense != nullptr && end == cell.size()) {
            role = std::bit_floor(sense->terms & ~taken);
        }
        Lexeme value = role == 0 ? Lexeme{.kind = Kind::word} : cellOf(cell, role);
        value.first = cell.data() - lexer_.printout.text.data();
        value.end = value.first + cell.size();
        return value;
    }

    bool readRow(LexedLine& line, std::string_view text) {
        const Cells cells = columns_.empty() ? Cells{} : cellsIn(text, delimiter_);
        if (cells.empty() || cells.size() != columns_.size()) {
            return false;
        }
        const bool isTrace = result_.isTrace;
        const Roles headed = std::accumulate(columns_.begin(), columns_.end(), Roles{0}, std::bit_or{});
        Lexemes values;
        Roles roles = 0;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const Lexeme value = valueOf(cells[column], columns_[column], headed | roles);
            const bool isEmpty = value.kind >= Kind::cell && cells[column].find_first_not_of("-:>") == npos;
            if (!isEmpty && (!isTrace || columns_[column] != 0)) {
                values.push_back(value);
                roles |= value.roles;
            }
        }
        if (cells.front() == "0" && (isTrace || (roles & ~stepRole) == 0)) {
            return true;
        }
        // A total under the table is no row of it, nor is the tap a jug.
        const bool isOdd = std::ranges::count(values, Kind::cell, &Lexeme::kind) > 0;
        if (!isMove(roles) ||
            (isOdd && !isTrace &&
             (!lexicon_.puzzle.movesFromTo() || std::ranges::any_of(lexer_.lex(text, 0), &Lexeme::talks)))) {
            return false;
        }
        line.lexemes = std::move(values);
        line.isGiven = true;
        if (isTrace) {
            addState(line, {cells[1].begin(), cells[1 + lexicon_.summary.stateHeadings.size()].begin()});
        }
        return true;
    }

    /// A row of what `solve --as markdown` prints: a number, a caption, and the position as code.
    bool readCaptionRow(LexedLine& line, std::string_view text) {
        const Cells cells =
            text.find('`') != npos && trimmed(text).starts_with('|') ? cellsIn(text, '|') : Cells{};
        if (cells.size() < 3 || cells[0].empty() || !std::ranges::all_of(cells[0], isDigit) ||
            cells[1].empty() || cells[1].starts_with('`') || !cells[2].starts_with('`')) {
            return false;
        }
        if (cells[0] != "0") {
            const std::size_t first = cells[1].data() - lexer_.printout.text.data();
            const std::string caption = withoutMarkdown(cells[1]);
            line.lexemes = lexer_.lex(caption, first);
            if (caption != cells[1]) {
                placeAt(line.lexemes, first, first + cells[1].size());
            }
            addState(line, {cells[2].begin(), cells.back().end()});
        }
        return true;
    }

    const Lexer& lexer_;
    const Lexicon& lexicon_;
    std::string traceHeading_;
    LexedText result_;
    std::vector<Roles> columns_;
    char delimiter_ = ' ';
};

}  // namespace

LexedText lexLines(const Lexer& lexer) {
    return LineReader(lexer).read();
}

}  // namespace reel::notation
