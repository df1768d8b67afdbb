#include "rulebook/mistakes.h"

#include <fmt/format.h>

#include <charconv>

#include "support/characters.h"
#include "support/spelling.h"

namespace reel::rulebook {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isInName(char letter) {
    return isLetter(letter) || isDigit(letter) || letter == '_';
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != nowhere;
}

/// The end of the `[[ ]]` or `[=[ ]=]` that opens at `at`; `at` if none does.
std::size_t endOfLongText(std::string_view text, std::size_t at) {
    const std::size_t second = text.find_first_not_of('=', at + 1);
    if (at >= text.size() || text[at] != '[' || second == nowhere || text[second] != '[') {
        return at;
    }
    const std::string closer = "]" + std::string(second - at - 1, '=') + "]";
    return std::min(text.find(closer, second), text.size() - closer.size()) + closer.size();
}

/// The file with spaces in the place of its comments and of what stands between quotes.
std::string bareCode(std::string_view text) {
    std::string code(text);
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = endOfLongText(text, at);
        if (text.substr(at).starts_with("--")) {
            end = endOfLongText(text, at + 2);
            end = end > at + 2 ? end : std::min(text.find('\n', at), text.size());
        } else if (text[at] == '"' || text[at] == '\'') {
            for (end = at + 1; end < text.size() && text[end] != text[at] && text[end] != '\n';) {
                end += text[end] == '\\' ? 2 : 1;
            }
            end = std::min(end + 1, text.size());
        }
        std::replace_if(code.data() + at, code.data() + end, [](char each) { return each != '\n'; }, ' ');
        at = std::max(end, at + 1);
    }
    return code;
}

/// Where `sign` stands in the code from `from` on; a word only as a whole.
std::size_t findSign(std::string_view code, std::string_view sign, std::size_t from = 0) {
    for (std::size_t at = code.find(sign, from); at != nowhere; at = code.find(sign, at + 1)) {
        const std::size_t end = at + sign.size();
        if (!isInName(sign.front()) ||
            ((at == 0 || !isInName(code[at - 1])) && (end == code.size() || !isInName(code[end])))) {
            return at;
        }
    }
    return nowhere;
}

/// Takes "rules:12: " off a message, and gives the line; 0 if it has none.
int takeLine(std::string_view& message) {
    int line = 0;
    for (const std::string_view chunk : {"rules:", "sandbox:"}) {
        if (const std::size_t end = message.find(": "); message.starts_with(chunk) && end != nowhere) {
            std::from_chars(message.data() + chunk.size(), message.data() + end, line);
            message.remove_prefix(end + 2);
        }
    }
    return line;
}

/// What other languages write, or a word processor does.
struct Habit {
    std::string_view sign;
    std::string_view cure;
};

constexpr auto foreignSigns = std::to_array<Habit>({
    {"!=", "write `~=` for \"is not\""},
    {"<>", "write `~=` for \"is not\""},
    {"≠", "write `~=` for \"is not\""},
    {"≤", "write `<=`"},
    {"≥", "write `>=`"},
    {"=>", "write `>=`"},
    {"=<", "write `<=`"},
    {"===", "write `==`"},
    {"&&", "write `and`"},
    {"||", "write `or`"},
    {"!", "write `not`"},
    {"+=", "write it out, as in `k = k + 1`"},
    {"-=", "write it out, as in `k = k - 1`"},
    {"*=", "write it out, as in `k = k * 2`"},
    {"++", "write it out, as in `k = k + 1`"},
    {"**", "write `^`, as in `2 ^ n`"},
    {"/*", "begin a comment with `--`"},
    {"elif", "write `elseif`"},
    {"def", "write `function moves(s)`, and `end` after its last line"},
    {"continue", "put the rest of the loop in an `if ... then ... end`"},
    {"let", "write `local`"},
    {"var", "write `local`"},
    {"`", "put a text in straight quotes (\"...\"), and leave out any line of ``` round the file"},
});

std::optional<Problem> oddCharacterIn(const Place& line, std::string_view code) {
    const auto odd = std::ranges::find_if(code, [](char byte) { return (byte & 0x80) != 0; });
    if (odd == code.end()) {
        return std::nullopt;
    }
    const auto at = static_cast<std::size_t>(odd - code.begin());
    const Character character = characterAt(code, at);
    const Place place{line.source, line.offset + at, character.size};
    const std::string_view text = code.substr(at, character.size);
    if (isOneOf(character.code, U"“”‘’„")) {
        return Problem{place, "curly quotes do not quote a text", "change them to straight quotes (\"...\")"};
    }
    if (isBlank(character.code)) {
        return Problem{place,
                       fmt::format("there is a no-break or invisible space here (U+{:04X})",
                                   static_cast<unsigned>(character.code)),
                       "delete it, and type an ordinary space; copying from a page leaves these"};
    }
    if (isOneOf(character.code, U"–—−")) {
        return Problem{place, fmt::format("`{}` is a dash", text),
                       "type `-` for minus, or `--` for a comment"};
    }
    return Problem{place, fmt::format("`{}` can stand only in a text or a comment", text),
                   "put a text in straight quotes, and write names with the letters a to z"};
}

std::string syntaxCure(std::string_view message, std::string_view code) {
    const std::string_view line = trimmed(code);
    if (has(message, "unfinished")) {
        return "close the text with the quote that opened it";
    }
    if (line.starts_with('#') || line.starts_with("//")) {
        return "begin a comment with `--`";
    }
    if (has(message, "'then' expected near '='") || has(message, "'do' expected near '='")) {
        return "compare with `==`; one `=` sets a value";
    }
    if (has(message, "'then' expected") || (line.starts_with("if") && line.ends_with(':'))) {
        return "write `if a == b then ... end`";
    }
    if (has(message, "'do' expected") || has(message, "'in' expected") || line.starts_with("for")) {
        return "write `for i = 1, #s do ... end`, or `for i, piece in ipairs(s) do ... end`";
    }
    if (has(message, "near '['") || has(line, "= [")) {
        return "write a list in braces, as in `{1, 2, 3}`";
    }
    if (has(message, "'}' expected") || (has(line, "{") && has(line, ":"))) {
        return "write a table like `{1, 2, turn = 1}` or `{[\"#\"] = \"wall\"}`, with commas between its "
               "items";
    }
    if (has(message, "<eof> expected")) {
        return "there may be one `end` too many, or a line after a `return`";
    }
    if (has(message, "near ':'") || has(message, "near '{'")) {
        return "a block needs no colon and no braces, and closes with `end`";
    }
    return "look for a missing bracket, comma, quote or `..` here, or at the end of the line before";
}

/// What an error says of where a value came from: "(local 'k')" gives "`k`".
std::string culpritIn(std::string_view message) {
    const std::size_t first = message.find(" '", message.rfind('('));
    const std::string_view name =
        first == nowhere ? "" : message.substr(first + 2, message.size() - first - 4);
    return name.empty() || name == "?" || name == "integer index" ? "a value here" : shown(name);
}

constexpr auto foreignNames = std::to_array<Habit>({
    {"True", "write `true`"},
    {"False", "write `false`"},
    {"None", "an empty place is \"_\", and no value at all is `nil`"},
    {"null", "an empty place is \"_\", and no value at all is `nil`"},
    {"_", "an empty place is \"_\", in quotes"},
    {"len", "write `#s` for the length of `s`"},
    {"range", "write `for i = 1, n do ... end`"},
    {"str", "write `tostring`"},
    {"int", "write `math.floor` or `tonumber`"},
    {"abs", "write `math.abs`"},
    {"min", "write `math.min`"},
    {"max", "write `math.max`"},
    {"unpack", "write `table.unpack`"},
    {"print", "to see a value, stop with it: `error(tostring(value))`"},
});

}  // namespace

Place placeOfLine(const File& file, int line) {
    const std::string& text = file->text;
    std::size_t first = 0;
    for (; line > 1 && text.find('\n', first) < text.size() - 1; --line) {
        first = text.find('\n', first) + 1;
    }
    const std::size_t end = std::min(text.find('\n', first), text.size());
    first = std::min(text.find_first_not_of(" \t", first), end);
    return {file, first, end - first};
}

std::vector<Place> placesOfName(const File& file, std::string_view name) {
    const std::string code = bareCode(file->text);
    std::vector<Place> places;
    for (std::size_t at = name.empty() ? nowhere : findSign(code, name); at != nowhere;
         at = findSign(code, name, at + 1)) {
        places.push_back({file, at, name.size()});
    }
    return places;
}

Place placeOfSetting(const File& file, std::string_view name) {
    const std::vector<Place> places = placesOfName(file, name);
    const std::string_view text = file->text;
    const auto setting = std::ranges::find_if(places, [&](const Place& place) {
        const std::string_view rest = trimmed(text.substr(place.offset + place.length, 40));
        return trimmed(text.substr(0, place.offset)).ends_with("function") ||
               (rest.starts_with('=') && !rest.starts_with("=="));
    });
    return setting != places.end() ? *setting : (places.empty() ? Place{file} : places.front());
}

Problem syntaxProblem(const File& file, std::string_view message) {
    Place line = placeOfLine(file, takeLine(message));
    const std::string code = bareCode(file->text).substr(line.offset, line.length);
    for (const auto& [sign, cure] : foreignSigns) {
        if (const std::size_t at = findSign(code, sign); at != nowhere) {
            return {{file, line.offset + at, sign.size()},
                    fmt::format("Lua has no `{}`", sign),
                    std::string(cure)};
        }
    }
    const bool isComment = code.starts_with('#') || code.starts_with("//");
    if (const std::optional<Problem> odd = isComment ? std::nullopt : oddCharacterIn(line, code)) {
        return *odd;
    }
    if (has(message, "'end' expected") && has(message, "<eof>")) {
        if (const std::size_t at = message.find("at line "); at != nowhere) {
            int opening = 0;
            std::from_chars(message.data() + at + 8, message.data() + message.size(), opening);
            line = placeOfLine(file, opening);
        }
        return {
            line, "an `end` is missing in what begins here",
            "close each `function`, `if`, `for` and `while` with its own `end`, and write `elseif` as one "
            "word"};
    }
    std::string said(has(message, "unfinished string") ? "a text is not closed" : message.substr(0, 200));
    std::ranges::replace(said, '\'', '`');
    return {line, "Lua cannot read this line: " + said, syntaxCure(message, code)};
}

Mistake runningMistake(std::string_view message, bool readZero) {
    takeLine(message);
    const std::string culprit = culpritIn(message);
    const std::string ends =
        "lists count from 1 to `#s`, and give `nil` beyond: test that a place exists, as in "
        "`if s[i] then`";
    if (has(message, "stack overflow")) {
        return {"a function calls itself without end", "give it a case in which it returns at once"};
    }
    if (readZero && has(message, "nil")) {
        return {"there is no item 0",
                "Lua counts from 1: write `for i = 1, #s do`, and `s[1]` for the first"};
    }
    const char* loops = "write `for i = 1, #s do`, or `for i, piece in ipairs(s) do`";
    if (has(message, "attempt to call") && has(message, "for iterator")) {
        return {"a list cannot stand alone after `in`", loops};
    }
    if (has(message, "attempt to call")) {
        return {culprit + " is called, and is no function",
                "define a function above its use, and put `..` between texts and `*` between numbers"};
    }
    if (has(message, "a nil value") || has(message, "index is nil")) {
        return {culprit + " is `nil`: there is nothing there", ends};
    }
    if (has(message, "attempt to compare")) {
        return {"Lua cannot compare" + std::string(message.substr(message.find("compare") + 7)),
                has(message, "nil") ? ends
                                    : "test for \"_\" first, turn a digit into a number with `tonumber`, and "
                                      "write `a < b and b < c` for a range"};
    }
    if (has(message, "attempt to index a string")) {
        return {"a text cannot be changed in place",
                "use `rewrite`, or make `start` a list such as `{\"W\", \"_\", \"B\"}`"};
    }
    if (has(message, "attempt to index")) {
        return {culprit + " is no list, and so has no items", "check how many `[ ]` it needs"};
    }
    if (has(message, "attempt to concatenate")) {
        return {culprit + " is no text and no number, so `..` cannot join it",
                "put `tostring(...)` round it"};
    }
    if (has(message, "arithmetic") || has(message, "attempt to add") || has(message, "attempt to mul") ||
        has(message, "attempt to sub")) {
        return {
            culprit + " is no number, so it cannot be calculated with",
            "join texts with `..`, repeat one with `(\"W\"):rep(n)`, and test for \"_\" before calculating"};
    }
    if (has(message, "integer representation")) {
        return {"a whole number is needed here", "divide with `//`, which rounds down"};
    }
    std::string said(message);
    std::ranges::replace(said, '\'', '`');
    if (has(message, "pattern")) {
        return {said, "in a pattern, put `%` before any of `( ) . % + - * ? [ ] ^ $` that stands for itself"};
    }
    if (has(message, "for iterator") || has(message, "'for'")) {
        return {said, loops};
    }
    return {said, has(message, "nil") ? ends : "check the values that this line uses"};
}

Mistake unknownName(const std::string& name, std::span<const std::string> known) {
    if (isAmong(name, {"io", "os", "require", "package", "load", "loadfile", "loadstring", "dofile", "debug",
                       "coroutine", "pcall", "xpcall", "setmetatable", "getmetatable", "rawget", "rawset",
                       "collectgarbage", "_G", "string.dump"})) {
        return {
            fmt::format("a rules file has no `{}`", name),
            "so that anyone's file is safe to render, it has only `string`, `table`, `math` and `utf8`; a "
            "scene's `setup` can give it data"};
    }
    const auto habit = std::ranges::find(foreignNames, name, &Habit::sign);
    return {fmt::format("nothing is called {}", shown(name)),
            habit != foreignNames.end()
                ? std::string(habit->cure)
                : nearestOr(name, known,
                            has(name, ".") ? "Lua's manual lists what each library has"
                                           : "set it above this line or, if it is a text, put it in quotes")};
}

std::string nearestOr(std::string_view word, std::span<const std::string> known, std::string otherwise) {
    std::string nearest = suggest(word, known);
    return nearest.starts_with("did you mean") ? std::move(nearest) : std::move(otherwise);
}

}  // namespace reel::rulebook
