#pragma once

#include "maths/ink.h"
#include "picture/picture.h"

namespace reel {

/// TeX's classes, which set the space between neighbours.
enum class Role { ordinary, large, binary, relation, opening, closing, punctuation, inner };
/// TeX's styles.
enum class Level { display, text, script, scriptScript };

/// A part of a formula.
struct Node {
    enum class Kind {
        row,
        symbol,      ///< `code`; at the height `amount`, if it has one.
        name,        ///< `text` in upright letters: log.
        text,        ///< `text` in the page's own font.
        space,       ///< `amount` wide.
        tab,         ///< `&`.
        style,       ///< `level`, for the rest of the row.
        scripts,     ///< A base, a subscript and a superscript. An empty row stands for none.
        fraction,    ///< Two parts, at `level` if it has one.
        binomial,    ///< Likewise.
        root,        ///< What is under it, and its index.
        fenced,      ///< One part between `code` and `closer`, which grow with it; 0 is no fence.
        accent,      ///< `code` over one part.
        wideAccent,  ///< Likewise, as wide as that part.
        underbrace,
        overline,
        underline,
        boxed,
        cancelled,
        matrix,  ///< Rows of cells.
        cases,
        aligned,
    };
    /// Whether scripts stand over and under it.
    enum class Limits { never, displayed, always };

    Kind kind = Kind::row;
    Role role = Role::ordinary;
    std::vector<Node> parts;
    char32_t code = 0;
    char32_t closer = 0;
    std::string text;  ///< For a symbol, its plain form.
    double amount = 0;
    Limits limits = Limits::never;
    std::optional<Level> level;
    Face face = Face::regular;
    std::optional<Ink> ink;

    bool isEmpty() const { return kind == Kind::row && parts.empty(); }
    /// Whether it takes part in the spacing.
    bool isAtom() const { return kind != Kind::space && kind != Kind::tab && kind != Kind::style; }
};

/// The role that each node plays where it stands: a `-` with nothing to its left is no binary operator.
/// `afterOperand` is for a row that goes on from another.
std::vector<Role> rolesIn(const std::vector<Node>& row, bool afterOperand);

}  // namespace reel
