#include <fmt/format.h>

#include <utility>

#include "settings/syntax/scanner.h"

namespace reel::syntax {
namespace {

/// Whether `first, second` reads like one sentence or one number rather than two items.
bool readsAsOne(std::string_view first, std::string_view second, bool spaced) {
    const bool hasWords = first.find(' ') != first.npos || second.find(' ') != second.npos;
    if (!hasWords) {
        return false;
    }
    if (!spaced && isDigit(first.back()) && isDigit(second.front())) {
        return true;
    }
    return isUpperCase(first.front()) && !isOneOf(first.back(), U".!") && isLowerCase(second.front());
}

/// Reads one list in `[ ]` or one map in `{ }`.
class FlowReader {
public:
    FlowReader(Scanner& scanner, int ownerColumn, std::size_t depth)
        : scanner_(scanner),
          ownerColumn_(ownerColumn),
          depth_(depth),
          start_(scanner.at()),
          isMap_(scanner.next() == '{') {}

    void read() {
        if (depth_ > mostDepth) {
            throw tooDeep(scanner_.placeOfNext());
        }
        const std::size_t opening = scanner_.strict().tokens.size();
        scanner_.writeToken(isMap_ ? "{" : "[", start_ + 1);
        for (skipGaps(); !atClosing(); skipGaps()) {
            if (scanner_.next() == ',') {
                throw InputError(scanner_.placeOfNext(), "there is no value before this comma",
                                 "remove the comma");
            }
            readEntry();
            if (scanner_.next() == ',') {
                scanner_.write(", ");
                scanner_.advance();
            } else if (!atClosing()) {
                throw InputError(
                    scanner_.placeOfNext(), "a comma is missing before this",
                    fmt::format("put `,` between values inside `{}`, and text in quotes", brackets()));
            }
        }
        scanner_.write(isMap_ ? "}" : "]");
        scanner_.advance();
        scanner_.strict().tokens[opening].place = scanner_.place(start_, scanner_.at());
    }

private:
    std::string_view brackets() const { return isMap_ ? "{ }" : "[ ]"; }

    InputError unclosed() const {
        return {scanner_.place(start_, start_ + 1),
                fmt::format("this `{}` is never closed", brackets().front()),
                fmt::format("add the `{}`; if this is text, put it in quotes", brackets().back())};
    }

    bool atClosing() const {
        if (scanner_.next() == (isMap_ ? U']' : U'}')) {
            throw unclosed();
        }
        return isOneOf(scanner_.next(), U"]}");
    }

    void skipGaps() {
        std::optional<std::size_t> lineStart;
        while (true) {
            scanner_.moveTo(scanner_.afterBlanks(scanner_.at()));
            if (scanner_.next() == '#' && !colourEnd(scanner_)) {
                skipComment();
            }
            if (scanner_.atEnd()) {
                throw unclosed();
            }
            if (scanner_.next() != '\n') {
                break;
            }
            scanner_.advance();
            lineStart = scanner_.at();
        }
        const bool outdented = lineStart && static_cast<int>(scanner_.at() - *lineStart) <= ownerColumn_;
        const bool atOuterKey =
            !isMap_ && isLetter(scanner_.next()) && keyColon(scanner_, scanner_.at(), TightKeys::likely);
        if (outdented && (atOuterKey || scanner_.isDash(scanner_.at()))) {
            throw unclosed();
        }
    }

    void skipComment() {
        const std::size_t end = scanner_.lineEnd(scanner_.at());
        const std::string_view comment = scanner_.text().substr(scanner_.at(), end - scanner_.at());
        if (!scanner_.isGap(scanner_.at() + 1) && comment.ends_with(brackets().back())) {
            throw InputError(scanner_.placeOfNext(), "`#` starts a comment", "put the text in quotes");
        }
        scanner_.moveTo(end);
    }

    void readEntry() {
        const std::size_t entryStart = scanner_.at();
        const std::string_view previous = std::exchange(lastPlain_, {});
        readNode(isMap_);
        skipGaps();
        if (scanner_.next() == ':' || scanner_.next() == U'：') {
            scanner_.write(": ");
            scanner_.advance();
            skipGaps();
            lastPlain_ = {};
            readNode(false);
            skipGaps();
        } else if (isMap_) {
            refuseLoneKey(entryStart, previous);
        } else if (!previous.empty() && !lastPlain_.empty() &&
                   readsAsOne(previous, lastPlain_, scanner_.codeAt(entryStart - 1) != ',')) {
            std::vector<Token>& tokens = scanner_.strict().tokens;
            tokens[tokens.size() - 2].cutByComma = true;
        }
    }

    [[noreturn]] void refuseLoneKey(std::size_t entryStart, std::string_view previous) const {
        if (!previous.empty()) {
            const std::size_t comma = scanner_.text().rfind(',', entryStart);
            throw InputError(scanner_.place(comma, comma + 1), "text with `,` needs quotes inside `{ }`",
                             "put the whole value in quotes, or give what follows the comma a `key:`");
        }
        if (entryStart == start_ + 1) {
            throw InputError({startNeedsQuotes(scanner_, start_)});
        }
        throw InputError(scanner_.place(entryStart, scanner_.after(entryStart)),
                         "this key has no `:` after it", "inside `{ }` write `key: value`");
    }

    void readNode(bool isKey) {
        scanner_.readProperties();
        skipGaps();
        const std::size_t start = scanner_.at();
        if (isOneOf(scanner_.next(), U",]}") || scanner_.readAlias()) {
            return;
        }
        if (isOneOf(scanner_.next(), U"\"'")) {
            readQuoted();
        } else if (isOneOf(scanner_.next(), U"[{") && !atBracketedText(scanner_)) {
            FlowReader(scanner_, ownerColumn_, depth_ + 1).read();
        } else if (const auto colour = colourEnd(scanner_)) {
            if (!scanner_.inFlag()) {
                scanner_.report(hashNeedsQuotes(scanner_, *colour));
            }
            scanner_.writeText(*colour);
        } else if (const auto colon =
                       tightColon(scanner_, start, isKey ? TightKeys::always : TightKeys::never)) {
            scanner_.writeText(scanner_.trimmedEnd(start, *colon));
        } else {
            readPlain(isKey);
        }
    }

    void readQuoted() {
        const auto end = quotedEnd(scanner_, ownerColumn_);
        if (!end) {
            throw InputError({unclosedQuote(scanner_)});
        }
        if (isLetter(scanner_.codeAt(*end))) {
            throw InputError({textAfterQuote(scanner_, *end)});
        }
        writeQuoted(scanner_, *end);
    }

    /// Whether a map's text goes on below. In a list that could as well be an item without its comma.
    bool wrapsAt(std::size_t lineEnd) const {
        const std::size_t first = scanner_.afterBlanks(lineEnd + 1);
        const bool indented = static_cast<int>(first - lineEnd - 1) > ownerColumn_;
        if (!indented || isOneOf(scanner_.codeAt(first), U"\n#\"'")) {
            return false;
        }
        std::size_t end = first;
        while (!isOneOf(scanner_.codeAt(end), U"\n,}:：")) {
            end = scanner_.after(end);
        }
        return !isOneOf(scanner_.codeAt(end), U":：");
    }

    /// Reads on over what YAML forbids here, so that one message covers the text and the rest is checked.
    void readPlain(bool isKey) {
        const std::size_t start = scanner_.at();
        const bool isMapValue = isMap_ && !isKey;
        std::optional<Problem> fault;
        if (atReservedStart(scanner_)) {
            fault = startNeedsQuotes(scanner_, start);
        }
        int open = scanner_.text().substr(start).starts_with("rgb(") ? 1 : 0;
        const bool isColour = open > 0;
        std::size_t end = curlyQuotesEnd(scanner_).value_or(start);
        for (; scanner_.codeAt(end) != '\n' || (isMapValue && wrapsAt(end)); end = scanner_.after(end)) {
            const char32_t code = scanner_.codeAt(end);
            const bool isColon = code == ':' && end > start && (scanner_.isGap(end + 1) || isKey);
            if ((open == 0 && (isOneOf(code, U",]}") || (isColon && !isMapValue))) ||
                (isSpace(code) && scanner_.codeAt(scanner_.after(end)) == '#')) {
                break;
            }
            open += isOneOf(code, U"[{") ? 1 : 0;
            open -= open > 0 && (isOneOf(code, U"]}") || (isColour && code == ')')) ? 1 : 0;
            if (!fault && (isOneOf(code, U"?[{") || isColon)) {
                fault = {
                    scanner_.place(end, end + 1),
                    fmt::format("text with `{}` needs quotes inside `{}`", scanner_.text()[end], brackets()),
                    isColon ? "put the whole text in quotes; between two keys, put a comma"
                            : "put the whole text in quotes: \"...\""};
            }
        }
        end = scanner_.trimmedEnd(start, end);
        if (fault) {
            scanner_.report(*fault);
        }
        lastPlain_ = scanner_.text().substr(start, end - start);
        scanner_.writeText(end);
    }

    Scanner& scanner_;
    int ownerColumn_;
    std::size_t depth_;
    std::size_t start_;
    bool isMap_;
    std::string_view lastPlain_;  ///< The last value, if it was unquoted text.
};

}  // namespace

void readFlow(Scanner& scanner, int ownerColumn) {
    FlowReader(scanner, ownerColumn, 1).read();
}

bool atBracketedText(const Scanner& scanner) {
    const bool isBrace = scanner.next() == '{';
    if (isBrace && scanner.codeAt(scanner.at() + 1) == '{') {
        return true;
    }
    std::size_t end = scanner.at() + 1;
    while (!isOneOf(scanner.codeAt(end), U"\n\"'#[]{}")) {
        end = scanner.after(end);
    }
    if (scanner.codeAt(end) != (isBrace ? U'}' : U']')) {
        return false;
    }
    const std::string_view inside = scanner.text().substr(scanner.at() + 1, end - scanner.at() - 1);
    const auto has = [&](std::string_view part) { return inside.find(part) != inside.npos; };
    if (isBrace && has(": ")) {
        return false;
    }
    const bool goesOn = !isOneOf(scanner.codeAt(scanner.afterBlanks(end + 1)), U"\n#,]}");
    const bool isEmpty = scanner.afterBlanks(scanner.at() + 1) == end;
    return goesOn || (isBrace && !isEmpty && (has("|") || !(has(":") || has("："))));
}

StrictYaml proofreadValue(const std::shared_ptr<const Source>& source, std::size_t offset,
                          Problems& problems) {
    Scanner scanner(source, problems);
    scanner.moveTo(offset);
    if (!isOneOf(scanner.next(), U"\"'")) {
        readFlow(scanner, -1);
    } else if (const auto end = quotedEnd(scanner, -1)) {
        writeQuoted(scanner, *end);
    } else {
        throw InputError({unclosedQuote(scanner)});
    }
    if (scanner.trimmedEnd(scanner.at(), scanner.text().size()) != scanner.at()) {
        throw InputError(scanner.place(scanner.afterBlanks(scanner.at()), scanner.text().size()),
                         "the value has ended before this", "remove it, or put the whole value in quotes");
    }
    return std::move(scanner.strict());
}

}  // namespace reel::syntax
