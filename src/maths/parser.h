#pragma once

#include "maths/node.h"

namespace reel {

/// Reads the LaTeX in `length` bytes of a text, as a row. Throws InputError at the first mistake.
Node parseLatex(const Words& text, std::size_t offset, std::size_t length);

}  // namespace reel
