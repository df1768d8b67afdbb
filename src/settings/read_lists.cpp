#include <fmt/format.h>

#include <set>

#include "settings/numerals.h"
#include "settings/readers.h"
#include "settings/refusals.h"
#include "support/characters.h"
#include "support/problems.h"
#include "support/spelling.h"

namespace reel {
namespace {

/// The stretches between commas. Those inside parentheses, as in `rgb(0, 0, 0)`, do not count.
std::vector<std::string_view> splitAtCommas(std::string_view text) {
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    bool inParentheses = false;
    for (std::size_t at = 0; at < text.size();) {
        const Character next = characterAt(text, at);
        inParentheses = next.code == '(' || (inParentheses && next.code != ')');
        if (!inParentheses && isOneOf(next.code, U",，、")) {
            pieces.push_back(trimmed(text.substr(start, at - start)));
            start = at + next.size;
        }
        at += next.size;
    }
    pieces.push_back(trimmed(text.substr(start)));
    return pieces;
}

/// Where a scalar's text stands in its source, unless escapes or line breaks have changed it.
std::optional<std::size_t> offsetOfText(const Value& value) {
    for (const std::size_t offset : {value.place.offset, value.place.offset + 1}) {
        if (value.place.source && offset <= value.place.source->text.size() &&
            std::string_view(value.place.source->text).substr(offset).starts_with(value.text)) {
            return offset;
        }
    }
    return std::nullopt;
}

std::optional<std::pair<Value, Value>> endsOfSpan(const Value& value) {
    const std::string text = simplified(value.text);
    const auto ends = splitSpan(text);
    if (!ends) {
        return std::nullopt;
    }
    return std::pair(Value::scalar(std::string(ends->first), value.place),
                     Value::scalar(std::string(ends->second), value.place));
}

template <class Number>
void requireRising(const Value& value, std::string_view what, Number first, Number last) {
    if (first > last) {
        throw InputError(value.place, fmt::format("{} runs backwards, from {} to {}", what, first, last),
                         fmt::format("write {}..{}", last, first));
    }
}

}  // namespace

std::vector<Value> readList(const Value& value) {
    return value.isList() ? value.items : std::vector{value};
}

std::vector<Value> readWords(const Value& value) {
    std::vector<std::string_view> pieces = splitAtCommas(withoutCurlyQuotes(value.text));
    if (pieces.size() == 1) {
        return readList(value);
    }
    if (pieces.back().empty()) {
        pieces.pop_back();
    }
    constexpr std::size_t mostWords = 100'000;
    if (pieces.size() > mostWords) {
        throw InputError(value.place, "this list has over 100,000 items", "shorten it");
    }
    const auto offset = offsetOfText(value);
    std::vector<Value> words;
    for (const std::string_view piece : pieces) {
        const Place place =
            offset ? Place{value.place.source, *offset + (piece.data() - value.text.data()), piece.size()}
                   : value.place;
        if (piece.empty()) {
            throw InputError(place, "there is no value before this comma", "remove the comma");
        }
        words.push_back(Value::scalar(std::string(piece), place));
        words.back().quoted = value.quoted;
    }
    return words;
}

std::vector<LocatedInt> readIntSet(const Value& value, std::string_view what, int least, int most) {
    std::vector<LocatedInt> numbers;
    std::set<int> seen;
    Problems problems;
    const auto addWord = [&](const Value& word) {
        const auto [from, to] = endsOfSpan(word).value_or(std::pair(word, word));
        const int first = readInt(from, what, least, most);
        const int last = readInt(to, what, least, most);
        requireRising(word, what, first, last);
        for (std::int64_t number = first; number <= last; ++number) {
            numbers.push_back({static_cast<int>(number), word.place});
            if (!seen.insert(numbers.back().number).second) {
                throw InputError(word.place, fmt::format("{} has {} twice", what, number),
                                 "give each number once");
            }
        }
    };
    for (const Value& item : readList(value)) {
        for (const Value& word : item.isScalar() ? readWords(item) : std::vector{item}) {
            if (!problems.full()) {
                problems.attempt([&] { addWord(word); });
            }
        }
    }
    problems.throwIfAny();
    if (numbers.empty()) {
        throw InputError(value.place, fmt::format("{} is an empty list", what),
                         fmt::format("give at least one number from {} to {}", least, most));
    }
    return numbers;
}

bool isWrittenAsList(const Value& value) {
    return value.isList() || splitAtCommas(value.text).size() > 1 || endsOfSpan(value).has_value();
}

CountSpan readSpan(const Value& value, std::string_view what, std::uint64_t least, std::uint64_t most) {
    const std::string cure = "write it like 5..12, [5, 12] or 6";
    std::vector<Value> ends;
    if (const auto span = endsOfSpan(value.isList() && value.items.size() == 1 ? value.items[0] : value)) {
        ends = {span->first, span->second};
    } else if (const auto numeral = parseNumeral(simplified(value.text), Comma::thousands);
               numeral && numeral->ambiguous) {
        throw InputError(value.place, fmt::format("{} could be one number or two", shown(value.text)),
                         "write one number without the comma, or two with `..` between them");
    } else {
        ends = readWords(value);
    }
    if (ends.empty() || ends.size() > 2 ||
        (!value.isList() && !parseNumeral(simplified(ends[0].text), Comma::thousands))) {
        refuseValue(value, what, "one number, or a first and a last", cure);
    }
    const CountSpan span{readCount(ends.front(), what, least, most),
                         readCount(ends.back(), what, least, most)};
    requireRising(value, what, span.first, span.last);
    return span;
}

}  // namespace reel
