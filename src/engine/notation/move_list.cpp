#include "engine/notation/move_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "engine/notation/move_grammar.h"
#include "support/characters.h"
#include "support/problems.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel {
namespace {

/// A line of text, or an item of a YAML list that is a list or a map itself.
struct Item {
    WrittenLine line;
    const Value* nested = nullptr;
};

bool leavesBracketOpen(const WrittenLine& line) {
    return std::ranges::count(line.text(), '(') > std::ranges::count(line.text(), ')');
}

std::vector<Item> itemsOf(const Value& moves) {
    std::vector<Item> items;
    for (const Value& value : moves.isList() ? std::span(moves.items) : std::span(&moves, 1)) {
        if (!value.isScalar()) {
            items.push_back({{}, &value});
        }
        std::vector<WrittenLine> lines = WrittenLine::linesOf(value);
        // In `[(1, 3), (1, 2)]` YAML has parted each pair at its comma.
        if (lines.size() == 1 && lines[0].text().ends_with(')') && !items.empty() &&
            leavesBracketOpen(items.back().line) &&
            items.back().line.text().find('#') == std::u32string::npos) {
            items.back().line.joinAfterComma(lines[0]);
            continue;
        }
        for (WrittenLine& line : lines) {
            items.push_back({std::move(line)});
        }
    }
    return items;
}

/// The numbers on a line of nothing else, but for a comment. Commas between groups make it a line of moves.
std::optional<std::vector<WrittenLine>> bareNumbers(const Item& item) {
    const std::u32string_view text = item.line.text();
    std::vector<WrittenLine> numbers;
    std::size_t commas = 0;
    for (std::size_t at = 0; at < text.size() && !startsComment(text.substr(at));) {
        const std::size_t digits = leadingDigits(text.substr(at));
        if (digits > 0) {
            numbers.push_back(item.line.slice(at, at + digits));
        } else if (!isOneOf(text[at], U" \t,")) {
            return std::nullopt;
        }
        commas += text[at] == ',' ? 1 : 0;
        at += std::max<std::size_t>(digits, 1);
    }
    const bool grouped = commas > 0 && commas + 1 < numbers.size();
    return item.nested != nullptr || grouped ? std::nullopt : std::optional(numbers);
}

Vocabulary judgesVocabulary(const Vocabulary& vocabulary) {
    Vocabulary judges = vocabulary;
    judges.places.firstNumber = 1;
    const auto isNumber = [](const Words& label) { return std::ranges::all_of(label.text, isDigit); };
    if (std::ranges::any_of(judges.places.labels, isNumber)) {
        judges.places.labels.clear();
        judges.example = fmt::format("1 {}", judges.places.count);
    }
    return judges;
}

/// Reads items that each say whole moves.
class ItemReader {
public:
    explicit ItemReader(const Vocabulary& vocabulary)
        : vocabulary_(vocabulary), keys_(vocabulary.puzzle->keyFields), grammar_(vocabulary) {}

    std::vector<WrittenMove> read(std::span<const Item> items) && {
        Problems problems;
        for (const Item& item : items) {
            if (!problems.full()) {
                problems.attempt(
                    [&] { item.nested != nullptr ? readNested(*item.nested) : readLine(item.line); });
            }
        }
        problems.throwIfAny();
        return std::move(moves_);
    }

private:
    void readLine(const WrittenLine& line) {
        const std::u32string& text = line.text();
        if (text.starts_with(U"{\"") || text.starts_with(U"{ \"")) {
            readJson(line);
        } else if (text.starts_with('|') && text.ends_with('|')) {
            readMarkdownRow(line);
        } else if (text.starts_with(U"step\t") &&
                   text.ends_with(codePoints(fmt::format("\t{}", fmt::join(keys_, "\t"))))) {
            inTrace_ = true;
        } else if (inTrace_ && isDigit(text.front()) && std::ranges::count(text, '\t') > std::ssize(keys_)) {
            readTraceRow(line);
        } else {
            grammar_.readLine(line, moves_);
        }
    }

    void readJson(const WrittenLine& line) {
        const auto row = nlohmann::json::parse(line.written(), nullptr, false);
        if (!row.is_object()) {
            throw InputError(line.place(), "this line is not valid JSON",
                             "give one whole object on each line, as `solve --as jsonl` does");
        }
        const nlohmann::json& move = row.contains("move") ? row["move"] : row;
        if (move.is_null()) {
            return;
        }
        Fields fields;
        for (const auto& field : move.items()) {
            if (field.value().is_primitive()) {
                fields[field.key()] =
                    field.value().is_string() ? field.value().get<std::string>() : field.value().dump();
            }
        }
        addFields(std::move(fields), line.place());
    }

    void readMarkdownRow(const WrittenLine& line) {
        const std::vector<WrittenLine> cells = line.markdownCells();
        const std::u32string& step = cells.front().text();
        if (step == U"#" || step == U"0" || step.find_first_not_of(U":-") == std::u32string::npos) {
            return;
        }
        if (leadingDigits(step) < step.size() || cells.size() < 2 || cells[1].text().empty()) {
            throw InputError(line.place(), "this row is not a step's number and then its move",
                             "write the table as `solve --as markdown` does");
        }
        grammar_.readLine(cells[1], moves_);
    }

    void readTraceRow(const WrittenLine& line) {
        const std::u32string& text = line.text();
        if (text.starts_with(U"0\t")) {
            return;
        }
        Fields fields;
        std::size_t start = text.size() + 1;
        for (std::size_t left = keys_.size(); left > 0; --left) {
            const std::size_t end = start - 1;
            start = text.rfind('\t', end - 1) + 1;
            // A dash stands for a field that the move lacks, where a move can lack one.
            if (line.written(start, end) != "-" || vocabulary_.puzzle->movesFromTo()) {
                fields[keys_[left - 1]] = line.written(start, end);
            }
        }
        addFields(std::move(fields), line.place(start, text.size()));
        moves_.back().traced = true;
    }

    void readNested(const Value& value) {
        Fields fields;
        if (value.items.size() == 2 && value.items[0].isScalar() && value.items[1].isScalar()) {
            fields = {{"from", value.items[0].text}, {"to", value.items[1].text}};
        }
        for (const Entry& entry : value.entries) {
            fields[entry.key] = entry.value.text;
        }
        addFields(std::move(fields), value.place);
    }

    void addFields(Fields fields, const Place& place) {
        const Puzzle& puzzle = *vocabulary_.puzzle;
        const std::string cure = fmt::format("write it like `{}`", vocabulary_.example);
        if (puzzle.movesFromTo() && !(fields.contains("from") && fields.contains("to"))) {
            throw InputError(
                place, fmt::format("a move needs two {}s: `from` and `to`", vocabulary_.places.noun), cure);
        }
        for (const auto& field : fields) {
            const auto isUsed = [&](const std::string& sentence) {
                return sentence.find("{" + field.first + "}") != std::string::npos;
            };
            if (field.first != "step" && std::ranges::count(puzzle.fields, field.first) == 0 &&
                std::ranges::none_of(vocabulary_.sentences, isUsed)) {
                throw InputError(place, fmt::format("a move of this puzzle has no {}", shown(field.first)),
                                 "remove it");
            }
        }
        if (std::ranges::none_of(keys_, [&](const std::string& key) { return fields.contains(key); })) {
            throw InputError(place, fmt::format("this move has no `{}`", keys_.front()), cure);
        }
        const auto placeIn = [&](const char* key) {
            const auto field = fields.extract(key);
            return field ? std::optional(grammar_.placeNamed(field.mapped(), place)) : std::nullopt;
        };
        moves_.push_back({placeIn("from"), placeIn("to"), std::move(fields), false, place});
    }

    const Vocabulary& vocabulary_;
    const std::vector<std::string>& keys_;
    MoveGrammar grammar_;
    std::vector<WrittenMove> moves_;
    bool inTrace_ = false;
};

/// A list that may begin with a judge's count line.
std::vector<WrittenMove> readCounted(std::span<const Item> items, const Vocabulary& vocabulary) {
    std::vector<const Item*> opening;
    for (const Item& item : items) {
        if (opening.size() < 2 && !startsComment(item.line.text())) {
            opening.push_back(&item);
        }
    }
    const auto loneNumber = [&](std::size_t index) -> std::optional<WrittenLine> {
        const auto numbers = index < opening.size() ? bareNumbers(*opening[index]) : std::nullopt;
        return numbers && numbers->size() == 1 ? std::optional(numbers->front()) : std::nullopt;
    };
    // In a column such as 13, 12, 32 the first number is a move like the rest.
    const std::optional<WrittenLine> count = loneNumber(0);
    if (!count || loneNumber(1)) {
        return ItemReader(vocabulary).read(items);
    }
    const Vocabulary judges = judgesVocabulary(vocabulary);
    std::vector<WrittenMove> moves = ItemReader(judges).read(items.subspan(opening[0] - items.data() + 1));
    if (count->text() != WrittenLine::plain(std::to_string(moves.size()))) {
        throw InputError(count->place(),
                         fmt::format("the count line says {}, but {} {}", shown(count->written()),
                                     moves.size(), moves.size() == 1 ? "move follows" : "moves follow"),
                         fmt::format("mend the count or the moves; if this is a move, write it like `{}`",
                                     vocabulary.example));
    }
    return moves;
}

std::vector<WrittenMove> readSources(std::span<const WrittenLine> numbers, const Vocabulary& vocabulary) {
    const MoveGrammar grammar(judgesVocabulary(vocabulary));
    std::vector<WrittenMove> moves;
    for (const WrittenLine& number : numbers) {
        moves.push_back(
            {.from = grammar.placeNamed(number.written(), number.place()), .place = number.place()});
    }
    return moves;
}

/// Whether bare numbers, an even number of them on every line, are sources rather than pairs.
bool areSources(std::span<const WrittenLine> numbers, const Vocabulary& vocabulary) {
    bool asPairs = false;
    bool asSources = false;
    Problems unreadable;
    unreadable.attempt([&] {
        const MoveGrammar grammar(vocabulary);
        asPairs = vocabulary.canOpenWith(std::vector<WrittenMove>{
            {grammar.placeNamed(numbers[0].written(), {}), grammar.placeNamed(numbers[1].written(), {})}});
    });
    unreadable.attempt(
        [&] { asSources = vocabulary.canOpenWith(readSources(numbers.first(2), vocabulary)); });
    // Two numbers alone look like one move, even a wrong one.
    if (numbers.size() == 2 ? asSources : asSources == asPairs) {
        throw InputError(
            numbers.front().place(),
            fmt::format("these numbers could be pairs of {0}s, or the {0}s that are left, as a judge "
                        "lists them",
                        vocabulary.places.noun),
            fmt::format("write pairs like `{}`, or a judge's numbers one on each line", vocabulary.example));
    }
    return asSources;
}

/// A list that may be a judge's, which gives only the place that each piece leaves.
std::vector<WrittenMove> readPairsOrSources(std::span<const Item> items, const Vocabulary& vocabulary) {
    std::vector<WrittenLine> numbers;
    std::size_t lines = 0;
    std::size_t pairLines = 0;
    bool allEven = true;
    for (const Item& item : items) {
        const auto own = bareNumbers(item);
        if (!own) {
            return ItemReader(vocabulary).read(items);
        }
        numbers.insert(numbers.end(), own->begin(), own->end());
        lines += own->empty() ? 0 : 1;
        pairLines += own->size() == 2 ? 1 : 0;
        allEven = allEven && own->size() % 2 == 0;
    }
    const bool columnOfPairs = pairLines > 1 && 2 * pairLines > lines;
    if (numbers.empty() || columnOfPairs || (allEven && !areSources(numbers, vocabulary))) {
        return ItemReader(vocabulary).read(items);
    }
    return readSources(numbers, vocabulary);
}

}  // namespace

std::vector<WrittenMove> readMoveList(const Value& moves, const Vocabulary& vocabulary) {
    const std::vector<Item> items = itemsOf(moves);
    const Judge judge = vocabulary.puzzle->judge;
    std::vector<WrittenMove> read = judge == Judge::countThenPairs ? readCounted(items, vocabulary)
                                    : judge == Judge::sourcesOnly  ? readPairsOrSources(items, vocabulary)
                                                                   : ItemReader(vocabulary).read(items);
    if (read.empty()) {
        throw InputError(moves.place, "there are no moves in this list",
                         fmt::format("list some, like `{}`, or leave `moves` out", vocabulary.example));
    }
    return read;
}

}  // namespace reel
