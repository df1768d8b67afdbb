#pragma once

#include "picture/theme.h"

// Colours for lettering, which keep their contrast on any ground.
namespace reel {

/// Tells things of one sort apart, such as curves or the words of a program.
enum class Hue { accent, orange, green, purple, red, grey };

bool isDark(Colour ground);
/// The colour itself if it has 4.5:1 contrast with `ground`; else the nearest shade or tint of it that has.
Colour legibleOn(Colour ground, Colour colour);
Colour inkOf(const Theme& theme, Hue hue, Colour ground);

}  // namespace reel
