#include "maths/parser.h"

#include <fmt/format.h>

#include <utility>

#include "maths/formula.h"
#include "maths/symbols.h"
#include "support/characters.h"
#include "support/problems.h"
#include "support/spelling.h"

namespace reel {
namespace {

using Kind = Node::Kind;
using Limits = Node::Limits;

constexpr std::size_t longestFormula = 2000;
constexpr int deepestNesting = 24;
/// TeX's unit of space in a formula.
constexpr double mu = 1.0 / 18;

/// Commands that differ in one value.
template <class T, std::size_t Size>
using Family = std::array<std::pair<std::string_view, T>, Size>;

// clang-format off
constexpr auto functions = std::to_array<std::string_view>({
    "log", "ln", "lg", "exp", "sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh",
    "cosh", "tanh", "arg", "deg", "dim", "ker"});
constexpr auto functionsWithLimits = std::to_array<std::string_view>({
    "lim", "limsup", "liminf", "min", "max", "sup", "inf", "gcd", "lcm", "det", "Pr"});
constexpr Family<double, 9> spaces{{
    {",", 3}, {":", 4}, {">", 4}, {";", 5}, {"!", -3}, {" ", 6}, {"enspace", 9}, {"quad", 18}, {"qquad", 36}}};
constexpr Family<Alphabet, 7> alphabets{{
    {"mathit", Alphabet::italic}, {"mathrm", Alphabet::upright}, {"mathbf", Alphabet::bold},
    {"mathbb", Alphabet::blackboard}, {"mathcal", Alphabet::calligraphic}, {"mathsf", Alphabet::sans},
    {"mathtt", Alphabet::mono}}};
constexpr Family<Face, 4> texts{{
    {"text", Face::regular}, {"textrm", Face::regular}, {"textbf", Face::bold}, {"texttt", Face::mono}}};
constexpr Family<char32_t, 10> accents{{
    {"grave", 0x300}, {"acute", 0x301}, {"hat", 0x302}, {"tilde", 0x303}, {"bar", 0x304}, {"breve", 0x306},
    {"dot", 0x307}, {"ddot", 0x308}, {"check", 0x30C}, {"vec", 0x20D7}}};
constexpr Family<char32_t, 4> wideAccents{{
    {"widehat", 0x302}, {"widetilde", 0x303}, {"overrightarrow", 0x20D7}, {"overbrace", U'⏞'}}};
constexpr Family<Kind, 5> wrappers{{
    {"overline", Kind::overline}, {"underline", Kind::underline}, {"underbrace", Kind::underbrace},
    {"boxed", Kind::boxed}, {"cancel", Kind::cancelled}}};
constexpr Family<std::optional<Level>, 6> fractions{{
    {"frac", {}}, {"dfrac", Level::display}, {"tfrac", Level::text},
    {"binom", {}}, {"dbinom", Level::display}, {"tbinom", Level::text}}};
constexpr Family<Level, 3> styles{{
    {"displaystyle", Level::display}, {"textstyle", Level::text}, {"scriptstyle", Level::script}}};
constexpr Family<double, 12> bigFences{{
    {"big", 1.2}, {"bigl", 1.2}, {"bigr", 1.2}, {"Big", 1.8}, {"Bigl", 1.8}, {"Bigr", 1.8},
    {"bigg", 2.4}, {"biggl", 2.4}, {"biggr", 2.4}, {"Bigg", 3}, {"Biggl", 3}, {"Biggr", 3}}};
constexpr auto otherCommands = std::to_array<std::string_view>({
    "sqrt", "left", "right", "begin", "end", "textcolor", "color", "operatorname", "bmod", "pmod", "mod", "not",
    "overset", "underset", "stackrel", "limits", "nolimits"});
/// With their fences.
constexpr Family<std::u32string_view, 8> environments{{
    {"cases", U"{."}, {"aligned", U".."}, {"matrix", U".."}, {"pmatrix", U"()"}, {"bmatrix", U"[]"},
    {"Bmatrix", U"{}"}, {"vmatrix", U"||"}, {"Vmatrix", U"‖‖"}}};
// clang-format on

template <class T, std::size_t Size>
const T* lookUp(const Family<T, Size>& family, std::string_view name) {
    const auto found = std::ranges::find(family, name, &std::pair<std::string_view, T>::first);
    return found == family.end() ? nullptr : &found->second;
}

std::vector<std::string> allCommands() {
    std::vector<std::string> names;
    const auto add = [&](std::string_view name) { names.push_back(fmt::format("\\{}", name)); };
    const auto addFamilies = [&](const auto&... families) {
        (std::ranges::for_each(families, [&](const auto& entry) { add(entry.first); }), ...);
    };
    addFamilies(fractions, texts, alphabets, accents, wideAccents, wrappers, styles, bigFences, spaces);
    std::ranges::for_each(otherCommands, add);
    std::ranges::for_each(functions, add);
    std::ranges::for_each(functionsWithLimits, add);
    std::ranges::for_each(allSymbols(), add, &Symbol::name);
    return names;
}

template <class... Parts>
std::vector<Node> listOf(Parts&&... parts) {
    std::vector<Node> list;
    (list.push_back(std::forward<Parts>(parts)), ...);
    return list;
}

Node spaceOf(double units) {
    return {.kind = Kind::space, .amount = units * mu};
}

/// A character, or a backslash and a command's name. It is empty at the end.
struct Token {
    std::string_view text;
    std::size_t at = 0;

    bool endsRow() const { return text.empty() || isAmong(text, {"}", "&", "\\\\", "\\right", "\\end"}); }
};

/// Recursive descent over LaTeX's notation.
class Parser {
public:
    Parser(const Words& words, std::size_t offset, std::size_t length)
        : words_(words), text_(std::string_view(words.text).substr(0, offset + length)), at_(offset) {}

    Node formula() {
        const Token whole{text_.substr(at_), at_};
        if (whole.text.size() > longestFormula) {
            fail(whole, "this formula has over 2,000 bytes, which is the limit",
                 "split it over several lines");
        }
        refuseEatenCommands();
        if (peek().text.empty()) {
            fail(whole, "this formula is empty", "write one, such as `2^n - 1`");
        }
        Node all = row();
        if (peek().text == "&") {
            take();
            all.parts.push_back({.kind = Kind::tab});
            std::ranges::move(row().parts, std::back_inserter(all.parts));
        }
        if (!peek().text.empty()) {
            refuseStray(peek());
        }
        return all;
    }

private:
    /// What holds to the end of a group.
    struct Scope {
        Alphabet alphabet = Alphabet::italic;
        std::optional<Ink> ink;
        int depth = 0;
    };

    [[noreturn]] void fail(const Token& token, std::string cause, std::string cure) const {
        throw InputError(placeWithin(words_, token.at, token.text.size()), std::move(cause), std::move(cure));
    }

    [[noreturn]] void refuseStray(const Token& token) const {
        if (token.text == "&") {
            fail(token, "a formula has one `&`, outside every group",
                 "write `\\&` for the sign, or use a matrix");
        }
        if (token.text == "\\\\") {
            fail(token, "`\\\\` starts a row only in `aligned`, `cases` or a matrix",
                 "use another `math` line; outside double quotes, a command has one backslash");
        }
        const char* opener = token.text == "}" ? "{" : (token.text == "\\end" ? "\\begin" : "\\left");
        fail(token, fmt::format("this `{}` has no `{}` before it", token.text, opener),
             token.text == "}" ? "add one, or write `\\}` for a brace" : "add one, in the same group");
    }

    /// In double quotes, YAML reads `\times` as a tab and "imes".
    void refuseEatenCommands() const {
        const Place& place = words_.place;
        if (!place.source || characterAt(place.source->text, place.offset).code != '"') {
            return;
        }
        for (std::size_t at = text_.find_first_of("\t\n", at_); at != text_.npos;
             at = text_.find_first_of("\t\n", at + 1)) {
            std::string command = text_[at] == '\t' ? "\\t" : "\\n";
            while (isLetter(characterAt(text_, at + command.size() - 1).code)) {
                command += text_[at + command.size() - 1];
            }
            if (command.size() > 2 && std::ranges::count(allCommands(), command) > 0) {
                const std::size_t found = place.source->text.find(command, place.offset);
                throw InputError(
                    found < place.offset + place.length ? Place{place.source, found, command.size()} : place,
                    fmt::format("in double quotes, `{}` starts with a {}", command,
                                text_[at] == '\t' ? "tab" : "line end"),
                    "put the text in single quotes, or double each backslash");
            }
        }
    }

    Token peek() const {
        std::size_t start = at_;
        while (start < text_.size() && (text_[start] == '\n' || isBlank(characterAt(text_, start).code))) {
            start += characterAt(text_, start).size;
        }
        std::size_t end = start + characterAt(text_, start).size;
        if (characterAt(text_, start).code == '\\') {
            const bool isWord = isLetter(characterAt(text_, end).code);
            end += characterAt(text_, end).size;
            while (isWord && isLetter(characterAt(text_, end).code)) {
                ++end;
            }
        }
        return {text_.substr(start, end - start), start};
    }

    Token take() {
        const Token token = peek();
        at_ = token.at + token.text.size();
        return token;
    }

    void close(const Token& opener, std::string_view closer) {
        const Token next = take();
        if (next.text == "&" || next.text == "\\\\") {
            refuseStray(next);
        }
        if (next.text != closer) {
            fail(opener, fmt::format("this `{}` is never closed", opener.text),
                 closer == "\\right" ? "add `\\right)`, or `\\right.` for no fence"
                                     : fmt::format("add `{}`", closer));
        }
    }

    /// Runs `read` one level down.
    template <class Read>
    Node nested(const Token& token, const Read& read) {
        const Scope outer = scope_;
        if (++scope_.depth > deepestNesting) {
            fail(token, "this formula is nested over 24 deep, which is the limit",
                 "give a part of it a name");
        }
        Node node = read();
        scope_ = outer;
        return node;
    }

    Node row(std::string_view closer = {}) {
        Node all;
        while (!peek().endsRow() && peek().text != closer) {
            addNext(all.parts);
        }
        return all;
    }

    /// A group, or else one symbol or command, as a row.
    Node argument(const Token& owner) {
        const Token first = peek();
        if (first.endsRow() || isAmong(first.text, {"^", "_", "'"})) {
            fail(owner, fmt::format("`{}` lacks an argument", owner.text),
                 "put it after it, in braces: `{…}`");
        }
        return nested(first, [&] {
            Node all;
            if (first.text != "{") {
                addNext(all.parts);
                return all;
            }
            take();
            all = row();
            close(first, "}");
            return all;
        });
    }

    /// What stands in braces, as it was written.
    Token rawArgument(const Token& owner) {
        const Token brace = take();
        if (brace.text != "{") {
            fail(owner, fmt::format("`{}` lacks an argument", owner.text),
                 "put it after it, in braces: `{…}`");
        }
        for (int depth = 1; depth > 0;) {
            const std::string_view next = take().text;
            if (next.empty()) {
                fail(brace, "this `{` is never closed", "add `}`");
            }
            depth += (next == "{" ? 1 : 0) - (next == "}" ? 1 : 0);
        }
        return {text_.substr(brace.at + 1, at_ - brace.at - 2), brace.at + 1};
    }

    void addNext(std::vector<Node>& row) {
        if (peek().text == "{") {
            row.push_back(argument(peek()));
            return;
        }
        const Token token = take();
        if (isAmong(token.text, {"^", "_", "'"})) {
            addScript(row, token);
        } else if (token.text == "~") {
            row.push_back(spaceOf(6));
        } else if (token.text.front() != '\\') {
            row.push_back(character(token));
        } else if (!addToRow(row, token)) {
            Node node = command(token);
            node.ink = scope_.ink;
            row.push_back(std::move(node));
        }
    }

    void addScript(std::vector<Node>& row, const Token& token) {
        if (row.empty() || !row.back().isAtom()) {
            row.emplace_back();
        }
        if (Node& base = row.back(); base.kind != Kind::scripts) {
            base = {Kind::scripts, base.role, listOf(std::move(base), Node{}, Node{})};
        }
        std::vector<Node>& script = row.back().parts[token.text == "_" ? 1 : 2].parts;
        if (!script.empty() && script.back().code != U'′') {
            fail(token, fmt::format("this is a second {}", token.text == "_" ? "subscript" : "superscript"),
                 "show what belongs together with braces: `2^{2^n}`");
        }
        if (token.text == "'") {
            script.push_back(symbol({{}, U'′'}, token));
        } else {
            std::ranges::move(argument(token).parts, std::back_inserter(script));
        }
    }

    Node character(const Token& token) const {
        if (isAmong(token.text, {"%", "#", "$"})) {
            fail(token, fmt::format("`{}` cannot stand in a formula", token.text),
                 fmt::format("{}write `\\{}` for the sign", token.text == "$" ? "leave it out, or " : "",
                             token.text));
        }
        const std::optional<Symbol> found = symbolFor(characterAt(token.text, 0).code);
        if (!found) {
            fail(token, fmt::format("{} is not a symbol of a formula", shown(token.text)),
                 "put words in `\\text{…}`, and write a power as `n^2`");
        }
        return symbol(*found, token);
    }

    Node symbol(const Symbol& symbol, const Token& token) const {
        Node node{.kind = Kind::symbol,
                  .role = symbol.role,
                  .code = inAlphabet(symbol.code, scope_.alphabet),
                  .ink = scope_.ink};
        if (node.code == 0) {
            fail(token, "`\\mathcal` has only capitals", "use a capital, or another alphabet");
        }
        appendCharacter(node.text, scope_.alphabet == Alphabet::blackboard ? node.code : symbol.code);
        if (symbol.role == Role::large && !isOneOf(symbol.code, U"∫∬∭∮")) {
            node.limits = Limits::displayed;
        }
        return node;
    }

    Node name(std::string_view text, Role role, Limits limits = Limits::never) const {
        return {
            .kind = Kind::name, .role = role, .text = std::string(text), .limits = limits, .ink = scope_.ink};
    }

    Ink ink(const Token& owner) {
        const Token name = rawArgument(owner);
        return Ink({std::string(name.text), placeWithin(words_, name.at, name.text.size())});
    }

    /// The commands that give no node, or several. False for any other.
    bool addToRow(std::vector<Node>& row, const Token& token) {
        const std::string_view word = token.text.substr(1);
        const Scope outer = scope_;
        if (word == "color") {
            scope_.ink = ink(token);
        } else if (word == "textcolor") {
            // No group, so that a coloured `+` is still spaced as one.
            scope_.ink = ink(token);
            std::ranges::move(argument(token).parts, std::back_inserter(row));
            scope_ = outer;
        } else if (word == "limits" || word == "nolimits") {
            if (row.empty() || row.back().role != Role::large) {
                fail(token, fmt::format("`{}` follows no operator", token.text),
                     "put it right after one, such as `\\sum`");
            }
            Node& base = row.back().kind == Kind::scripts ? row.back().parts.front() : row.back();
            base.limits = word == "limits" ? Limits::always : Limits::never;
        } else if (word == "pmod") {
            std::ranges::move(
                listOf(spaceOf(10), symbol({{}, '(', Role::opening}, token), name("mod", Role::ordinary),
                       spaceOf(6), argument(token), symbol({{}, ')', Role::closing}, token)),
                std::back_inserter(row));
        } else if (word == "mod") {
            row.insert(row.end(), {spaceOf(12), name("mod", Role::ordinary), spaceOf(6)});
        } else if (isAmong(word, {"implies", "impliedby", "iff"})) {
            row.insert(row.end(), {spaceOf(5), simpleCommand(token), spaceOf(5)});
        } else {
            return false;
        }
        return true;
    }

    Node command(const Token& token) {
        const std::string_view word = token.text.substr(1);
        if (const auto* level = lookUp(fractions, word)) {
            Node above = argument(token);
            return {.kind = word.ends_with("frac") ? Kind::fraction : Kind::binomial,
                    .parts = listOf(std::move(above), argument(token)),
                    .level = *level};
        }
        if (const Alphabet* alphabet = lookUp(alphabets, word)) {
            const Alphabet outer = std::exchange(scope_.alphabet, *alphabet);
            Node all = argument(token);
            scope_.alphabet = outer;
            return all;
        }
        if (const char32_t* accent = lookUp(accents, word)) {
            return {.kind = Kind::accent, .parts = listOf(argument(token)), .code = *accent};
        }
        const Limits limits = word.ends_with("brace") ? Limits::always : Limits::never;
        if (const char32_t* accent = lookUp(wideAccents, word)) {
            return {.kind = Kind::wideAccent,
                    .parts = listOf(argument(token)),
                    .code = *accent,
                    .limits = limits};
        }
        if (const Kind* kind = lookUp(wrappers, word)) {
            return {.kind = *kind, .parts = listOf(argument(token)), .limits = limits};
        }
        if (const Face* face = lookUp(texts, word)) {
            return {.kind = Kind::text, .text = textOf(rawArgument(token)), .face = *face};
        }
        if (const double* height = lookUp(bigFences, word)) {
            const char32_t code = fence(token);
            const Role side = word.back() == 'l' ? Role::opening : Role::closing;
            const Role role = word.back() == 'g' ? symbolFor(code).value_or(Symbol{}).role : side;
            Node node = code == 0 ? Node{} : symbol({{}, code, role}, token);
            node.amount = *height;
            return node;
        }
        if (isAmong(word, {"overset", "stackrel", "underset"})) {
            return stacked(token);
        }
        if (word == "sqrt") {
            return root(token);
        }
        if (word == "left" || word == "begin") {
            return nested(token, [&] { return word == "left" ? fenced(token) : environment(token); });
        }
        return word == "operatorname" ? operatorName(token)
                                      : (word == "not" ? negated(token) : simpleCommand(token));
    }

    /// One with no argument.
    Node simpleCommand(const Token& token) const {
        const std::string_view word = token.text.substr(1);
        if (const double* units = lookUp(spaces, word == "\n" ? " " : word)) {
            return spaceOf(*units);
        }
        if (const Level* level = lookUp(styles, word)) {
            return {.kind = Kind::style, .level = *level};
        }
        if (word == "bmod") {
            return name("mod", Role::binary);
        }
        if (std::ranges::count(functions, word) > 0) {
            return name(word, Role::large);
        }
        if (std::ranges::count(functionsWithLimits, word) > 0) {
            return name(word == "limsup" ? "lim sup" : (word == "liminf" ? "lim inf" : word), Role::large,
                        Limits::displayed);
        }
        if (word == "dots" &&
            isAmong(peek().text, {"+", "-", "=", "<", ">", "\\times", "\\cdot", "\\le", "\\leq"})) {
            return symbol({{}, U'⋯', Role::inner}, token);
        }
        const std::span<const Symbol> symbols = allSymbols();
        if (const auto found = std::ranges::find(symbols, word, &Symbol::name); found != symbols.end()) {
            return symbol(*found, token);
        }
        const std::string near = suggest(token.text, allCommands());
        fail(token, fmt::format("{} is not a known command", shown(token.text)),
             near.starts_with("did you mean")
                 ? near
                 : "docs/maths.md lists the commands; for a function's name, write `\\operatorname{…}`");
    }

    std::string textOf(const Token& raw) const {
        std::string text;
        for (std::size_t at = 0; at < raw.text.size(); ++at) {
            const char next = raw.text[at];
            if (next == '\\' && isOneOf(characterAt(raw.text, at + 1).code, U"{}$%&#_ ")) {
                text += raw.text[++at];
            } else if (next == '\\' || next == '$') {
                fail({raw.text.substr(at, 1), raw.at + at}, "only text can stand in `\\text`",
                     "close it before the maths, and open another after");
            } else if (next != '{' && next != '}') {
                text += next == '~' ? ' ' : next;
            }
        }
        return onOneLine(text);
    }

    Node operatorName(const Token& token) {
        const bool starred = peek().text == "*" && !take().text.empty();
        const Token raw = rawArgument(token);
        std::string text(raw.text);
        for (std::size_t thin = text.find("\\,"); thin != text.npos; thin = text.find("\\,")) {
            text.replace(thin, 2, " ");
        }
        if (text.empty() || !std::ranges::all_of(text, [](char next) {
                return isLetter(next) || isDigit(next) || next == ' ' || next == '-';
            })) {
            fail(raw, "an operator's name is made of Latin letters and digits",
                 "for any other, use `\\text{…}`");
        }
        return name(text, Role::large, starred ? Limits::displayed : Limits::never);
    }

    Node negated(const Token& token) {
        constexpr std::u32string_view plain = U"=<>≤≥≡∼≈≅∈⊂⊃⊆⊇∣∥∃→⇒";
        const Node next = argument(token);
        const std::size_t index = next.parts.size() == 1 ? plain.find(next.parts.front().code) : plain.npos;
        if (index == plain.npos) {
            fail(token, "`\\not` goes before a relation, such as `=` or `\\in`",
                 "to strike anything else, use `\\cancel{…}`");
        }
        return symbol({{}, U"≠≮≯≰≱≢≁≉≇∉⊄⊅⊈⊉∤∦∄↛⇏"[index], next.parts.front().role}, token);
    }

    Node stacked(const Token& token) {
        Node script = argument(token);
        Node base = argument(token);
        base.limits = Limits::always;
        const Role role = base.parts.size() == 1 ? base.parts.front().role : Role::ordinary;
        Node node{Kind::scripts, role, listOf(std::move(base), Node{}, Node{})};
        node.parts[token.text == "\\underset" ? 1 : 2] = std::move(script);
        return node;
    }

    Node root(const Token& token) {
        Node index;
        if (peek().text == "[") {
            const Token bracket = take();
            index = nested(bracket, [&] { return row("]"); });
            close(bracket, "]");
        }
        return {.kind = Kind::root, .parts = listOf(argument(token), std::move(index))};
    }

    /// 0 for `.`.
    char32_t fence(const Token& owner) {
        const Token token = take();
        char32_t code = characterAt(token.text, 0).code;
        if (code == '\\') {
            const auto found = std::ranges::find(allSymbols(), token.text.substr(1), &Symbol::name);
            code = found == allSymbols().end() ? 0 : found->code;
        }
        code = code == '<' ? U'⟨' : (code == '>' ? U'⟩' : code);
        if (code != '.' && (!isFence(code) || token.text == "{" || token.text == "}")) {
            fail(token.text.empty() ? owner : token, fmt::format("`{}` needs a fence after it", owner.text),
                 "write one of ( ) [ ] \\{ \\} | \\| \\lfloor \\rfloor \\lceil \\rceil \\langle \\rangle, or "
                 "`.` for none");
        }
        return code == '.' ? 0 : code;
    }

    Node fenced(const Token& token) {
        Node node{.kind = Kind::fenced, .role = Role::inner, .code = fence(token)};
        node.parts.push_back(row());
        const Token right = peek();
        close(token, "\\right");
        node.closer = fence(right);
        return node;
    }

    Node environment(const Token& token) {
        const Token name = rawArgument(token);
        const std::u32string_view* fences = lookUp(environments, name.text);
        if (fences == nullptr) {
            fail(name, fmt::format("there is no environment {}", shown(name.text)),
                 "use one of: cases, aligned, matrix, pmatrix, bmatrix, Bmatrix, vmatrix, Vmatrix");
        }
        Node table{name.text == "cases" ? Kind::cases
                                        : (name.text == "aligned" ? Kind::aligned : Kind::matrix)};
        for (std::string_view before = "\\\\"; before == "&" || before == "\\\\";) {
            if (before != "&") {
                table.parts.emplace_back();
            }
            table.parts.back().parts.push_back(nested(token, [&] { return row(); }));
            before = isAmong(peek().text, {"&", "\\\\"}) ? take().text : "";
            if (before == "\\\\" && characterAt(text_, at_).code == '[') {
                fail(peek(), "a row takes no length after `\\\\`",
                     "leave it out; for a bracket, put a space before it");
            }
        }
        if (const std::vector<Node>& last = table.parts.back().parts;
            last.size() == 1 && last.front().isEmpty()) {
            table.parts.pop_back();
        }
        const Token end = peek();
        close(token, "\\end");
        if (const Token endName = rawArgument(end); endName.text != name.text) {
            fail(endName, fmt::format("this ends {}, but `{}` is open", shown(endName.text), name.text),
                 fmt::format("write `\\end{{{}}}`", name.text));
        }
        if (fences->front() == '.') {
            return table;
        }
        return {Kind::fenced, Role::inner, listOf(std::move(table)), fences->front(),
                fences->back() == '.' ? 0 : fences->back()};
    }

    const Words& words_;
    std::string_view text_;
    std::size_t at_;
    Scope scope_;
};

}  // namespace

Node parseLatex(const Words& text, std::size_t offset, std::size_t length) {
    return Parser(text, offset, length).formula();
}

}  // namespace reel
