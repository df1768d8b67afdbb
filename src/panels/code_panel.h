#pragma once

#include "panels/panel.h"

namespace reel {

/// The solver's `Program`, with its running line lit. Long lines wrap, and a long listing scrolls.
std::unique_ptr<const Panel> makeCodePanel(const Game& game, const Language& language, const Place& place);

}  // namespace reel
