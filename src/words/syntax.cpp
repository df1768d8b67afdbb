#include "words/syntax.h"

#include <algorithm>
#include <set>

#include "support/characters.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel {
namespace {

using Kind = CodeToken::Kind;

std::vector<std::string> wordsOf(std::string_view list) {
    return list.empty() ? std::vector<std::string>{} : split(list, ' ');
}

bool isInName(char byte) {
    return isLetter(byte) || isDigit(byte) || byte == '_' || byte == '$' ||
           static_cast<unsigned char>(byte) >= 0x80;
}

/// Finds the token at the start of a text.
class Lexer {
public:
    explicit Lexer(const Syntax& syntax)
        : syntax_(syntax),
          lineComments_(wordsOf(syntax.lineComments)),
          quotes_(wordsOf(syntax.quotes)),
          longQuotes_(wordsOf(syntax.longQuotes)),
          prefixes_(wordsOf(syntax.stringPrefixes)) {
        std::ranges::copy(wordsOf(syntax.keywords), std::inserter(keywords_, keywords_.end()));
    }

    /// Its kind and its length, which is never 0.
    std::pair<Kind, std::size_t> next(std::string_view rest) const {
        if (keywords_.empty()) {
            return {Kind::plain, rest.size()};
        }
        if (std::ranges::any_of(lineComments_,
                                [&](const std::string& sign) { return rest.starts_with(sign); })) {
            return {Kind::comment, std::min(rest.find('\n'), rest.size())};
        }
        if (syntax_.hasBlockComments && rest.starts_with("/*")) {
            return {Kind::comment, std::min(rest.find("*/", 2), rest.size() - 2) + 2};
        }
        if (const std::size_t length = lengthOfString(rest); length > 0) {
            return {Kind::string, length};
        }
        if (isDigit(rest.front())) {
            return {Kind::number, lengthOfNumber(rest)};
        }
        if (syntax_.hasDirectives && rest.front() == '#') {
            return {Kind::keyword, lengthOfName(rest.substr(1)) + 1};
        }
        const std::size_t length = lengthOfName(rest);
        if (length == 0) {
            return {Kind::plain, 1};
        }
        const std::string name(rest.substr(0, length));
        const std::string_view after = rest.substr(length);
        if (std::ranges::count(prefixes_, name) > 0 && lengthOfString(after) > 0) {
            return {Kind::string, length + lengthOfString(after)};
        }
        if (keywords_.contains(syntax_.ignoresCase ? simplified(name) : name)) {
            return {Kind::keyword, length};
        }
        return {after.starts_with('(') ? Kind::call : Kind::plain, length};
    }

private:
    static std::size_t lengthOfName(std::string_view text) {
        return std::ranges::find_if_not(text, isInName) - text.begin();
    }

    /// With a point or C++'s separator between its digits, as in 1.5 and 1'000, but not the dots of 1..n.
    static std::size_t lengthOfNumber(std::string_view text) {
        std::size_t end = lengthOfName(text);
        while (end + 1 < text.size() && isOneOf(text[end], U".'") && isDigit(text[end + 1])) {
            end += 1 + lengthOfName(text.substr(end + 1));
        }
        return end;
    }

    /// 0 if none starts there.
    std::size_t lengthOfString(std::string_view text) const {
        for (const bool isLong : {true, false}) {
            for (const std::string& quote : isLong ? longQuotes_ : quotes_) {
                if (!text.starts_with(quote)) {
                    continue;
                }
                std::size_t at = quote.size();
                for (; at < text.size() && (isLong || text[at] != '\n'); at += text[at] == '\\' ? 2 : 1) {
                    if (text.substr(at).starts_with(quote)) {
                        return at + quote.size();
                    }
                }
                return std::min(at, text.size());
            }
        }
        return 0;
    }

    const Syntax& syntax_;
    std::vector<std::string> lineComments_;
    std::vector<std::string> quotes_;
    std::vector<std::string> longQuotes_;
    std::vector<std::string> prefixes_;
    std::set<std::string> keywords_;
};

std::string withoutTabs(std::string_view code) {
    constexpr int tabWidth = 4;
    std::string text;
    int column = 0;
    for (std::size_t at = 0; at < code.size();) {
        const Character character = characterAt(code, at);
        if (character.code == '\t') {
            text.append(tabWidth - column % tabWidth, ' ');
        } else {
            text += code.substr(at, character.size);
        }
        column = isOneOf(character.code, U"\t\n") ? 0 : column + displayWidth(character.code);
        at += character.size;
    }
    return text;
}

}  // namespace

const std::vector<Syntax>& syntaxes() {
    static const std::string ofAllCs =
        "break case const continue default do else false for if return static switch true void while";
    static const std::string ofC =
        ofAllCs +
        " auto bool char double enum extern float goto inline int long NULL register short signed size_t "
        "sizeof struct typedef union unsigned volatile";
    static const std::vector<Syntax> all{
        {.name = "python",
         .endings = ".py .pyw",
         .keywords = "False None True and as assert async await break class continue def del elif else "
                     "except finally for from global if import in is lambda nonlocal not or pass raise "
                     "return try while with yield",
         .lineComments = "#",
         .quotes = "\" '",
         .longQuotes = "\"\"\" '''",
         .stringPrefixes = "b f r u br fr rb rf"},
        {.name = "c",
         .endings = ".c",
         .keywords = ofC + " restrict",
         .lineComments = "//",
         .hasBlockComments = true,
         .quotes = "\" '",
         .hasDirectives = true},
        {.name = "cpp",
         .endings = ".cpp .cc .cxx .h .hh .hpp",
         .keywords = ofC + " and catch class co_await co_return co_yield concept consteval constexpr "
                           "decltype delete explicit final friend mutable namespace new noexcept not nullptr "
                           "operator or override private protected public requires static_assert static_cast "
                           "template this throw try typename using virtual",
         .lineComments = "//",
         .hasBlockComments = true,
         .quotes = "\" '",
         .stringPrefixes = "L U u u8",
         .hasDirectives = true},
        {.name = "java",
         .endings = ".java",
         .keywords = ofAllCs +
                     " abstract assert boolean byte catch char class double enum extends final finally float "
                     "implements import instanceof int interface long new null package private protected "
                     "public record short super synchronized this throw throws try var volatile yield",
         .lineComments = "//",
         .hasBlockComments = true,
         .quotes = "\" '",
         .longQuotes = "\"\"\""},
        {.name = "javascript",
         .endings = ".js .mjs .cjs",
         .keywords = ofAllCs + " async await catch class delete export extends finally function import in "
                               "instanceof let new null of super this throw try typeof undefined var yield",
         .lineComments = "//",
         .hasBlockComments = true,
         .quotes = "\" '",
         .longQuotes = "`"},
        {.name = "pseudo",
         .endings = ".pseudo",
         .keywords = "algorithm and begin break continue do downto each else end false for foreach function "
                     "if in let loop mod not or otherwise procedure repeat return then to true until while",
         .lineComments = "// # ▷",
         .quotes = "\"",
         .ignoresCase = true},
        {.name = "plain"}};
    return all;
}

const Syntax& syntaxOfEnding(std::string_view ending) {
    const auto found = std::ranges::find_if(syntaxes(), [&](const Syntax& syntax) {
        return std::ranges::count(wordsOf(syntax.endings), simplified(ending)) > 0;
    });
    return found == syntaxes().end() ? syntaxes().back() : *found;
}

std::vector<CodeLine> tokenise(std::string_view code, const Syntax& syntax) {
    const std::string text = withoutTabs(code);
    const Lexer lexer(syntax);
    std::vector<CodeLine> lines(1);
    for (std::string_view rest = text; !rest.empty();) {
        const auto [kind, length] = lexer.next(rest);
        const std::vector<std::string> pieces = split(rest.substr(0, length), '\n');
        for (const std::string& piece : pieces) {
            CodeLine& line = &piece == pieces.data() ? lines.back() : lines.emplace_back();
            if (!line.empty() && line.back().kind == kind) {
                line.back().text += piece;
            } else if (!piece.empty()) {
                line.push_back({kind, piece});
            }
        }
        rest.remove_prefix(length);
    }
    return lines;
}

std::string textOf(const CodeLine& line) {
    std::string text;
    for (const CodeToken& token : line) {
        text += token.text;
    }
    return text;
}

}  // namespace reel
