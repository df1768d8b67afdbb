#pragma once

#include <span>

#include "maths/node.h"

namespace reel {

/// A command that stands for one character.
struct Symbol {
    std::string_view name;
    char32_t code = 0;
    Role role = Role::ordinary;
};

std::span<const Symbol> allSymbols();
/// The symbol for a character that was typed as it is, if it can stand in a formula.
std::optional<Symbol> symbolFor(char32_t code);
/// Whether it can follow `\left` or `\right`.
bool isFence(char32_t code);

enum class Alphabet { italic, upright, bold, blackboard, calligraphic, sans, mono };

/// A letter or a digit in that alphabet, and anything else as it is; 0 for a letter that it lacks.
char32_t inAlphabet(char32_t code, Alphabet alphabet);

}  // namespace reel
