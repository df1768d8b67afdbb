#pragma once

#include <set>

#include "picture/canvas.h"
#include "scene/mark.h"

// Finds what marks point at among a picture's named groups.
namespace reel {

/// A mark that is up.
struct ShownMark {
    std::shared_ptr<const Mark> mark;
    std::string within;  ///< The group that holds its targets; empty for the whole page.
    bool isOwn = false;  ///< The program's, and not the author's, so its label may be left out.
    bool isNew = false;  ///< It came with the latest step.
};

/// Things of one target that stand together, with a little room round them.
struct Spot {
    Rect rect;
    Rect centres;  ///< Round the middles of its things.
    bool isRound = false;
    double grain = 0;      ///< The thickness of its things.
    double clearance = 0;  ///< Of pieces, from which a ring stands clear: the room round them.
    bool isRows = false;   ///< Of a list.
};

/// The group round one side of a comparison, counted from 0.
std::string nameOfSide(std::size_t side);

/// Whether a name is one to tell authors of, and not just the program's own.
bool isForAuthors(std::string_view name);

/// Of a name that a board and a panel share, those on the board.
std::vector<const Group*> groupsOf(const Picture& picture, const MarkTarget& target,
                                   const std::string& within);
/// The board, panel, table or the like that the group is in.
const Group* partHolding(const Picture& picture, const Group& group, const std::string& within);
/// For each of the mark's targets. Empty if the mark cannot be drawn on this picture.
std::vector<std::vector<Spot>> spotsOf(Canvas& canvas, const ShownMark& shown);
/// The part of the page in which a mark must stay.
Rect roomFor(Canvas& canvas, const ShownMark& shown);
Spot joined(std::span<const Spot> spots);

/// For each shape, whether a `focus` among the marks dims it.
std::vector<bool> outOfFocus(const Picture& picture, const std::vector<ShownMark>& marks);

void addNames(std::set<std::string>& names, const Picture& picture, const std::string& within);
/// Whether the target is among the names: a span with both its ends.
bool isOnPage(const MarkTarget& target, const std::set<std::string>& names);
/// Throws InputError, with a list of the names, unless it is.
void requireAmong(const MarkTarget& target, const std::set<std::string>& names, std::string_view when);

}  // namespace reel
