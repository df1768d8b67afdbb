#pragma once

#include "maths/node.h"
#include "maths/setting.h"

namespace reel {

/// Sets a formula by TeX's rules, with the font's own measures. `place` is blamed for a `\text` that no font
/// can draw.
Setting layOutFormula(const Node& formula, Level level, const std::shared_ptr<const MathFont>& font,
                      const Canvas& canvas, const Place& place);

}  // namespace reel
