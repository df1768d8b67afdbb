#pragma once

#include "scene/shots.h"
#include "timeline/moment.h"

// What the formats that list a script's parts call them.
namespace reel {

/// "Tower of Hanoi · 3 disks", on one line. Empty if it has neither a title nor a subtitle.
std::string nameOf(const Heading& heading);
/// Whether the closing picture leaves out something of the last move's: its note, or the position before
/// a move that is refused. If not, one picture can stand for both.
bool lastMoveNeedsItsOwnPicture(const Play& play);
/// The captions and notes of a play's picture, a line each.
std::string wordsOf(const Play& play, const PlayMoment& moment);

}  // namespace reel
