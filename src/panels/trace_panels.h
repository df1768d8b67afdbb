#pragma once

#include "engine/trace/trace.h"
#include "panels/panel.h"

// The `code` and `calls` panels of an author's own program. Each throws InputError if its trace lacks what
// the panel shows.
namespace reel {

PanelKind::Maker makeSourcePanel;
PanelKind::Maker makeStackPanel;

/// Throws InputError, at the event that has it, for a character that no font has.
void requireGlyphs(const Canvas& canvas, const Trace& trace, const Alphabet& alphabet, Face face);

}  // namespace reel
