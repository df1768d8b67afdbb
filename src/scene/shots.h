#pragma once

#include "scene/script.h"

namespace reel {

const Heading& headingOf(const Shot& shot);
/// The side whose moves set a play's length.
const Clip& leadOf(const Play& play);

}  // namespace reel
