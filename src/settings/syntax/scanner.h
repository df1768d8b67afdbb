#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "settings/syntax/strict_yaml.h"
#include "support/characters.h"

namespace reel::syntax {

/// A position in a source, and the strict YAML of all that lies before it.
class Scanner {
public:
    Scanner(std::shared_ptr<const Source> source, Problems& problems);

    std::string_view text() const { return source_->text; }
    bool inFlag() const { return source_->isFlag; }
    std::size_t at() const { return at_; }
    void moveTo(std::size_t offset) { at_ = std::min(offset, text().size()); }
    void advance() { at_ = after(at_); }
    char32_t next() const { return codeAt(at_); }
    bool atEnd() const { return at_ == text().size(); }

    /// Past the end of the text, a line end.
    char32_t codeAt(std::size_t offset) const;
    std::size_t after(std::size_t offset) const { return offset + characterAt(text(), offset).size; }
    std::size_t afterBlanks(std::size_t offset) const;
    std::size_t lineEnd(std::size_t offset) const {
        return std::min(text().find('\n', offset), text().size());
    }
    /// The end of a stretch without its trailing blanks.
    std::size_t trimmedEnd(std::size_t start, std::size_t end) const;
    /// A blank or a line end.
    bool isGap(std::size_t offset) const { return isBlank(codeAt(offset)) || codeAt(offset) == '\n'; }
    /// Only blanks and perhaps a comment are left on the line.
    bool isLineDone(std::size_t offset) const { return isOneOf(codeAt(afterBlanks(offset)), U"\n#"); }
    /// The `-` of a list item.
    bool isDash(std::size_t offset) const { return codeAt(offset) == '-' && isGap(offset + 1); }
    Place place(std::size_t start, std::size_t end) const { return {source_, start, end - start}; }
    Place placeOfNext() const { return place(at_, after(at_)); }

    void write(std::string_view yaml);
    /// Writes a token for the source from here to `end`, and moves there.
    Token& writeToken(std::string_view yaml, std::size_t end);
    /// Writes the source from here to `end` as a scalar, letter for letter.
    Token& writeText(std::size_t end);
    /// Reports a fault after which reading goes on.
    void report(Problem problem);
    /// Reads any `&anchor` and `!!tag` before a value.
    void readProperties();
    /// Reads `*alias`, if that is next and the anchor is known.
    bool readAlias();

    StrictYaml& strict() { return strict_; }

private:
    std::size_t nameEnd(std::size_t start) const;

    std::shared_ptr<const Source> source_;
    Problems& problems_;
    std::size_t at_ = 0;
    StrictYaml strict_;
    std::map<std::string_view, std::size_t> anchors_;
    std::size_t taggedAsText_ = std::string_view::npos;
};

/// "text that starts with `{` needs quotes", for the character at `start`.
Problem startNeedsQuotes(const Scanner& scanner, std::size_t start);
/// That the `#` of a colour or a text, from here to `end`, makes it a comment.
Problem hashNeedsQuotes(const Scanner& scanner, std::size_t end);
/// The end of a colour such as `#fa0` that starts here.
std::optional<std::size_t> colourEnd(const Scanner& scanner);
/// Whether YAML gives the next character a meaning that keeps plain text from starting with it.
bool atReservedStart(const Scanner& scanner);
/// The end of text in curly quotes that starts here and closes on this line.
std::optional<std::size_t> curlyQuotesEnd(const Scanner& scanner);

/// How far `word:value`, with no space or with a full-width colon, is believed to be a key.
enum class TightKeys { never, likely, always };
/// The colon of an unquoted key that starts at `start`.
std::optional<std::size_t> keyColon(const Scanner& scanner, std::size_t start, TightKeys tight);
/// The colon of `word:value` or `word：value`.
std::optional<std::size_t> tightColon(const Scanner& scanner, std::size_t start, TightKeys tight);

/// The offset past the quote that closes the one here. There is none if it would swallow a key or an
/// item that is indented no further than `ownerColumn`.
std::optional<std::size_t> quotedEnd(const Scanner& scanner, int ownerColumn);
/// Writes the quoted scalar from here to `end`.
void writeQuoted(Scanner& scanner, std::size_t end);
Problem unclosedQuote(const Scanner& scanner);
Problem textAfterQuote(const Scanner& scanner, std::size_t end);

/// Reads a list in `[ ]` or a map in `{ }` that belongs to a key or a dash in `ownerColumn`.
void readFlow(Scanner& scanner, int ownerColumn);
/// Whether the bracket here opens text such as `{disk} moves` or `[Draft] Hanoi`.
bool atBracketedText(const Scanner& scanner);

}  // namespace reel::syntax
