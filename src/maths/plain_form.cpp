#include "maths/plain_form.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/characters.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel {
namespace {

using Kind = Node::Kind;

std::string textOf(const Node& node);

/// What is left once the groups round a single thing are taken off.
const Node& coreOf(const Node& node) {
    return node.kind == Kind::row && node.parts.size() == 1 ? coreOf(node.parts.front()) : node;
}

/// Whether it has no operator, fraction or space outside brackets, so that it reads as one factor or product.
bool isProduct(const std::string& text) {
    int depth = 0;
    for (const char32_t code : codePoints(text)) {
        depth += (isOneOf(code, U"([{⌊⌈⟨") ? 1 : 0) - (isOneOf(code, U")]}⌋⌉⟩") ? 1 : 0);
        if (depth <= 0 && isOneOf(code, U" /")) {
            return false;
        }
    }
    return true;
}

/// In brackets, unless it is one symbol, one number or already fenced, with any scripts and `!` of its own.
/// `text` is the node's own, which is handed on because making it again at each level of nesting never ends.
std::string asOne(const Node& node, const std::string& text) {
    const Node& core = coreOf(node);
    const bool isNumber = text.find_first_not_of("0123456789.") == std::string::npos;
    const bool isFactorial =
        core.kind == Kind::row && core.parts.size() == 2 && core.parts.back().code == '!';
    const bool isOne =
        core.kind == Kind::fenced || isNumber || isFactorial || (core.kind != Kind::row && isProduct(text));
    return isOne ? text : "(" + text + ")";
}

std::string asOne(const Node& node) {
    return asOne(node, textOf(node));
}

/// Raised or lowered where Unicode can, and else after `mark`.
std::string scriptOf(const Node& script, const std::string& own, char mark) {
    const std::u32string_view plain = mark == '^' ? U"′∘∗" : U"0123456789+−";
    const std::u32string_view moved = mark == '^' ? U"′°*" : U"₀₁₂₃₄₅₆₇₈₉₊₋";
    std::string text;
    for (const char32_t code : codePoints(own)) {
        if (mark == '^' && superscriptOf(code) != 0) {
            appendCharacter(text, superscriptOf(code));
        } else if (isOneOf(code, plain)) {
            appendCharacter(text, moved[plain.find(code)]);
        } else if (code != ' ') {
            return mark + asOne(script, own);
        }
    }
    return text;
}

std::string scriptsOf(const Node& node) {
    const Node& base = node.parts[0];
    const std::string below = textOf(node.parts[1]);
    const std::string above = textOf(node.parts[2]);
    const bool isSum = base.role == Role::large && base.kind == Kind::symbol;
    if (isSum || base.limits != Node::Limits::never) {
        return fmt::format("{}{}({}{}{})", textOf(base), base.role == Role::large ? "" : " ", below,
                           below.empty() || above.empty() ? "" : "..", above);
    }
    const std::string text = textOf(base);
    return (isProduct(text) ? text : "(" + text + ")") + scriptOf(node.parts[1], below, '_') +
           scriptOf(node.parts[2], above, '^');
}

std::string rowOf(const std::vector<Node>& row) {
    using enum Role;
    const std::vector<Role> roles = rolesIn(row, false);
    std::string text;
    const auto part = [&](bool wanted) { text += wanted && !text.empty() && text.back() != ' ' ? " " : ""; };
    const auto isFactor = [&](std::size_t index, Role side) {
        return index < row.size() && row[index].isAtom() && row[index].kind != Kind::text &&
               (row[index].role == ordinary || row[index].role == inner || row[index].role == side);
    };
    for (std::size_t index = 0; index < row.size(); ++index) {
        const Node& node = row[index];
        const Role role = roles[index];
        const bool spaced = role == binary || role == relation || node.amount * (node.isAtom() ? 0 : 1) > 0;
        const bool joins = role == relation && index > 0 && roles[index - 1] == relation;
        if (joins && text.ends_with(": ")) {
            text.pop_back();
        } else {
            part(spaced || (role == large && isFactor(index - 1, closing)));
        }
        std::string own = textOf(node);
        // "1/2n" would be misread, and so would "√2n", "2³√8", and a boxed sum with a factor beside it.
        const Kind kind = coreOf(node).kind;
        const bool isLoose = kind == Kind::fraction || (kind == Kind::boxed && !isProduct(own));
        const bool isRoot = kind == Kind::root;
        if ((isFactor(index - 1, closing) && (isLoose || (isRoot && !own.starts_with("√")))) ||
            (isFactor(index + 1, opening) && (isLoose || isRoot))) {
            own = fmt::format("({})", own);
        }
        text += text.ends_with(' ') && own.starts_with(' ') ? own.substr(1) : own;
        const bool opens =
            index + 1 < row.size() && (roles[index + 1] == opening || row[index + 1].kind == Kind::fenced);
        const bool isLooseScript = node.kind == Kind::scripts &&
                                   own.find_first_of("^_") != std::string::npos && !own.ends_with(')') &&
                                   isFactor(index + 1, ordinary) && !opens;
        part(spaced || role == punctuation || isLooseScript ||
             (role == large && (!opens || own.ends_with(')'))));
    }
    return std::string(trimmed(text));
}

std::string tableOf(const Node& table) {
    std::vector<std::string> rows;
    for (const Node& row : table.parts) {
        std::string text;
        for (const Node& cell : row.parts) {
            const bool needsComma = table.kind != Kind::aligned && !text.ends_with(',');
            text += (text.empty() ? "" : (needsComma ? ", " : " ")) + textOf(cell);
        }
        rows.push_back(text);
    }
    return fmt::format("{}", fmt::join(rows, "; "));
}

std::string textOf(const Node& node) {
    std::string text;
    switch (node.kind) {
    case Kind::row:
        return rowOf(node.parts);
    case Kind::scripts:
        return scriptsOf(node);
    case Kind::fraction:
        text = textOf(node.parts[0]);
        return (isProduct(text) ? text : "(" + text + ")") + "/" + asOne(node.parts[1]);
    case Kind::binomial:
        return fmt::format("C({}, {})", textOf(node.parts[0]), textOf(node.parts[1]));
    case Kind::root:
        text = scriptOf(node.parts[1], textOf(node.parts[1]), '^');
        return text.starts_with('^') ? fmt::format("{}^(1/{})", asOne(node.parts[0]), text.substr(1))
                                     : text + "√" + asOne(node.parts[0]);
    case Kind::fenced:
        if (node.code != 0) {
            appendCharacter(text, node.code);
        }
        text += textOf(node.parts[0]);
        if (node.closer != 0 || node.parts[0].kind == Kind::cases) {
            appendCharacter(text, node.closer != 0 ? node.closer : '}');
        }
        return text;
    case Kind::accent:
    case Kind::wideAccent:
    case Kind::overline:
        if (node.limits == Node::Limits::always) {
            return textOf(node.parts[0]);
        }
        text = asOne(node.parts[0]);
        appendCharacter(text, node.kind == Kind::overline ? 0x305 : node.code);
        return text;
    case Kind::matrix:
    case Kind::cases:
    case Kind::aligned:
        return tableOf(node);
    default:
        return node.parts.empty() ? node.text : textOf(node.parts[0]);
    }
}

}  // namespace

std::string plainFormOf(const Node& formula) {
    return textOf(formula);
}

}  // namespace reel
