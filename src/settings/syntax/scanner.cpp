#include "settings/syntax/scanner.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/spelling.h"

namespace reel::syntax {
namespace {

constexpr std::size_t longestKey = 200;
constexpr std::size_t mostStrictBytes = 2'500'000;
constexpr std::array<std::string_view, 7> knownTags{"!!str",  "!!int", "!!float", "!!bool",
                                                    "!!null", "!!seq", "!!map"};

}  // namespace

Scanner::Scanner(std::shared_ptr<const Source> source, Problems& problems)
    : source_(std::move(source)), problems_(problems) {}

char32_t Scanner::codeAt(std::size_t offset) const {
    return offset < text().size() ? characterAt(text(), offset).code : '\n';
}

std::size_t Scanner::afterBlanks(std::size_t offset) const {
    while (isBlank(codeAt(offset))) {
        offset = after(offset);
    }
    return offset;
}

std::size_t Scanner::trimmedEnd(std::size_t start, std::size_t end) const {
    const std::string_view kept = trimmed(text().substr(start, end - start));
    return kept.empty() ? start : kept.data() + kept.size() - text().data();
}

void Scanner::write(std::string_view yaml) {
    // One tab may stand for a wide margin, so the strict YAML can far outgrow its source.
    if (strict_.text.size() + yaml.size() > mostStrictBytes) {
        throw InputError(placeOfNext(), "the scene is too large once its tabs and escapes are written out",
                         "indent it less deeply, or split it");
    }
    strict_.text += yaml;
}

Token& Scanner::writeToken(std::string_view yaml, std::size_t end) {
    // A dash is a token but no node, so there may be two tokens for each.
    if (strict_.tokens.size() > 2 * mostNodes) {
        throw tooLarge(place(at_, end));
    }
    strict_.tokens.push_back({strict_.text.size(), place(at_, end), at_ == taggedAsText_});
    write(yaml);
    moveTo(end);
    return strict_.tokens.back();
}

Token& Scanner::writeText(std::size_t end) {
    std::string yaml = "'";
    for (std::size_t offset = at_; offset < end; ++offset) {
        const char byte = text()[offset];
        yaml += byte;
        if (byte == '\'') {
            yaml += byte;
        } else if (byte == '\n') {
            yaml += ' ';
            offset = afterBlanks(offset + 1) - 1;
        }
    }
    return writeToken(yaml + "'", end);
}

void Scanner::report(Problem problem) {
    problems_.add(std::move(problem));
    if (problems_.full()) {
        problems_.throwIfAny();
    }
}

std::size_t Scanner::nameEnd(std::size_t start) const {
    while (!isGap(start) && !isOneOf(codeAt(start), U",[]{}")) {
        start = after(start);
    }
    return start;
}

void Scanner::readProperties() {
    bool anchored = false;
    bool isText = false;
    while (isOneOf(next(), U"&!")) {
        const std::string_view word = text().substr(at_, nameEnd(at_) - at_);
        if (next() == '&' && word.size() > 1 && !anchored) {
            // Numbered, because yaml-cpp is stricter about names than YAML is.
            write(fmt::format("&{} ", anchors_.emplace(word.substr(1), anchors_.size()).first->second));
            anchored = true;
        } else if (std::ranges::find(knownTags, word) != knownTags.end()) {
            isText = word == "!!str";
        } else {
            break;
        }
        moveTo(afterBlanks(at_ + word.size()));
    }
    if (isText) {
        taggedAsText_ = at_;
    }
}

bool Scanner::readAlias() {
    if (next() != '*') {
        return false;
    }
    const std::size_t end = nameEnd(at_);
    const auto anchor = anchors_.find(text().substr(at_ + 1, end - at_ - 1));
    if (anchor == anchors_.end()) {
        return false;
    }
    writeToken(fmt::format("*{} ", anchor->second), end);
    return true;
}

Problem startNeedsQuotes(const Scanner& scanner, std::size_t start) {
    const Place place = scanner.place(start, scanner.after(start));
    std::string cure = "put the whole text in quotes: \"...\"";
    if (scanner.codeAt(start) == '*') {
        cure += "; if this is an alias, no `&anchor` above has its name";
    } else if (scanner.codeAt(start) == '!') {
        cure += "; a scene has no tags of its own";
    } else if (isOneOf(scanner.codeAt(start), U"|>-")) {
        cure += "; a block of text or a list starts on the next line";
    } else if (scanner.codeAt(start) == '{') {
        cure += "; a list is written [a, b] and a map {key: value}";
    }
    return {
        place,
        fmt::format("text that starts with `{}` needs quotes", scanner.text().substr(start, place.length)),
        cure};
}

Problem hashNeedsQuotes(const Scanner& scanner, std::size_t end) {
    const std::string_view written = scanner.text().substr(scanner.at(), end - scanner.at());
    return {scanner.place(scanner.at(), end), "`#` starts a comment",
            colourEnd(scanner) == end ? fmt::format("put the colour in quotes: \"{}\"", written)
                                      : "put the text in quotes, or write a value before the comment"};
}

std::optional<std::size_t> colourEnd(const Scanner& scanner) {
    std::size_t end = scanner.at() + 1;
    while (isHexDigit(scanner.codeAt(end))) {
        ++end;
    }
    const std::size_t digits = end - scanner.at() - 1;
    const bool alone = scanner.isLineDone(end) || isOneOf(scanner.codeAt(scanner.afterBlanks(end)), U",]}");
    if (scanner.next() == '#' && alone && (digits == 3 || digits == 6 || digits == 8)) {
        return end;
    }
    return std::nullopt;
}

bool atReservedStart(const Scanner& scanner) {
    return isOneOf(scanner.next(), U",[]{}&*!|>%@`") ||
           (isOneOf(scanner.next(), U"-?:") && scanner.isGap(scanner.at() + 1));
}

std::optional<std::size_t> curlyQuotesEnd(const Scanner& scanner) {
    if (!isOneOf(scanner.next(), U"“‘")) {
        return std::nullopt;
    }
    const char32_t closing = scanner.next() == U'“' ? U'”' : U'’';
    for (std::size_t at = scanner.after(scanner.at()); scanner.codeAt(at) != '\n'; at = scanner.after(at)) {
        if (scanner.codeAt(at) == scanner.next()) {
            break;
        }
        if (scanner.codeAt(at) == closing && !isLetter(scanner.codeAt(scanner.after(at)))) {
            return scanner.after(at);
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> tightColon(const Scanner& scanner, std::size_t start, TightKeys tight) {
    const auto inWord = [&](char32_t code) {
        return isLowerCase(code) || isDigit(code) || isOneOf(code, U"_-") || isInvisible(code) ||
               (tight == TightKeys::always && (isUpperCase(code) || code == ' '));
    };
    std::size_t colon = start;
    while (inWord(scanner.codeAt(colon))) {
        colon = scanner.after(colon);
    }
    if (tight == TightKeys::never || colon == start || !isOneOf(scanner.codeAt(colon), U":：")) {
        return std::nullopt;
    }
    const char32_t following = scanner.codeAt(scanner.after(colon));
    const bool timeOrPath =
        isOneOf(following, U"/\\:") || (isDigit(scanner.codeAt(start)) && isDigit(following));
    return tight == TightKeys::likely && timeOrPath ? std::nullopt : std::optional(colon);
}

std::optional<std::size_t> keyColon(const Scanner& scanner, std::size_t start, TightKeys tight) {
    if (const auto colon = tightColon(scanner, start, tight)) {
        return colon;
    }
    for (std::size_t at = start; at < start + longestKey && scanner.codeAt(at) != '\n';
         at = scanner.after(at)) {
        if (isSpace(scanner.codeAt(at)) && scanner.codeAt(scanner.after(at)) == '#') {
            break;
        }
        if (at > start && scanner.codeAt(at) == ':' && scanner.isGap(at + 1)) {
            return at;
        }
    }
    return std::nullopt;
}

}  // namespace reel::syntax
