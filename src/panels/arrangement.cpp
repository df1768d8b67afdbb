#include "panels/arrangement.h"

#include <array>
#include <cmath>

namespace reel {
namespace {

// In ems.
constexpr double gap = 0.8;
/// Beyond the gap, between the board and a panel at its side.
constexpr double boardClearance = 0.5;
constexpr double leastWidth = 11;
constexpr double leastHeight = 3.8;
/// Text grows by up to this much where there is room.
constexpr double mostGrowth = 1.5;
constexpr double mainGrowth = 1.8;

/// The side from which a panel is cut.
enum class Edge { right, bottom };

/// One way to share the stage.
struct Trial {
    Rect board;
    std::array<Rect, 2> slots;
};

/// The shape that a panel takes in a slot.
struct Fit {
    Extent extent;
    int columns = 0;    ///< Of a list that is shown whole.
    double growth = 1;  ///< Of its text.

    double height(double em) const { return extent.height * growth * em; }
};

/// A list has one more column only if its text gains much by that.
Fit fitIn(const Arranging& stage, Rect slot, const Needs& need, double most = mostGrowth) {
    const auto growthOf = [&](Extent extent) {
        return std::min({slot.width / extent.width / stage.em, slot.height / extent.height / stage.em, most});
    };
    Fit best{.growth = 0};
    int columns = 0;
    for (const Extent extent : need.wholeList) {
        ++columns;
        // A brace and its label want room in the frame, which larger text must not take.
        const double roomy = growthOf({extent.width + (stage.isBraced ? 8 : 0), extent.height});
        const double bare = growthOf({extent.width, extent.height - need.headingHeight});
        if (const double growth = std::max(roomy, std::min(bare, 1.0));
            growth >= 1 && growth > best.growth * (stage.isBraced || need.boardInset > 0 ? most : 1.2)) {
            best = {extent, columns, growth};
        }
    }
    if (best.columns > 0) {
        return best;
    }
    const bool liesFlat = need.flat.width > 0 && need.flat.width * stage.em <= slot.width;
    Extent extent = liesFlat ? need.flat : Extent{need.width, need.height};
    const double across = slot.width / stage.em / extent.width;
    extent.height += need.wraps && across < 1 ? 1.3 + extent.height * (1 - across) * 0.5 : 0;
    return {extent, 0, std::max(1.0, growthOf(extent))};
}

/// A panel with little to show does not stretch into an empty box, nor outgrow the board.
double heightIn(const Arranging& stage, Rect slot, const Fit& fit, Rect board) {
    const double wanted = fit.height(stage.em);
    const double height = slot.height > wanted * (fit.growth > 1.1 ? 1.4 : 2.1) ? wanted * 1.25 : slot.height;
    return std::min(height, std::max(wanted, board.width * board.height / 1.03 / slot.width));
}

/// Gives the slots their frames and their sizes of text. `main` is past the last if the board is.
Arrangement settled(const Arranging& stage, Rect board, std::span<const Rect> rooms, std::size_t main) {
    Arrangement arrangement{.board = board, .isBraced = stage.isBraced};
    const bool hasMain = main < stage.needs.size();
    double alike = mostGrowth;
    for (std::size_t index = 0; index < stage.needs.size(); ++index) {
        alike = std::min(alike, fitIn(stage, rooms[index], stage.needs[index]).growth * 1.2);
    }
    for (std::size_t index = 0; index < stage.needs.size(); ++index) {
        const Rect room = rooms[index];
        const double most = !hasMain ? alike : (index == main ? mainGrowth : 1);
        const Fit fit = fitIn(stage, room, stage.needs[index], most);
        const Rect frame = Rect::around(room.centre(), room.width,
                                        hasMain ? room.height : heightIn(stage, room, fit, board));
        const Point corner{std::round(frame.x), std::round(frame.y)};
        arrangement.slots.push_back({.room = room,
                                     .frame = {corner.x, corner.y, std::round(frame.right()) - corner.x,
                                               std::round(frame.bottom()) - corner.y},
                                     .em = stage.em * fit.growth,
                                     .columns = std::max(fit.columns, 1),
                                     .isMain = index == main});
        arrangement.linesUp = arrangement.linesUp || stage.needs[index].boardInset > 0;
        arrangement.belowBoard += stage.needs[index].belowBoard;
    }
    arrangement.board.cutBottom(arrangement.belowBoard);
    return arrangement;
}

/// Tries every way of cutting the panels off the stage, at a few sizes each, and keeps the best.
class Arranger {
public:
    Arranger(const Arranging& stage, double boardAspect)
        : stage_(stage), em_(stage.em), boardAspect_(boardAspect), needs_(stage.needs) {}

    std::optional<Arrangement> run(Rect stage) {
        stageRight_ = stage.right();
        for (const Edge edge : {Edge::right, Edge::bottom}) {
            // The outer cut comes first, so that on a tie the panels stand in the order of the scene.
            for (std::size_t outer = needs_.size(); outer-- > 0;) {
                forEachCut(stage, edge, needs_[outer],
                           [&](Rect rest, Rect strip) { divide(rest, strip, edge, outer); });
            }
        }
        if (bestScore_ == 0) {
            return std::nullopt;
        }
        return settled(stage_, best_.board, best_.slots, needs_.size());
    }

private:
    template <class Visit>
    void forEachCut(Rect area, Edge edge, const Needs& need, const Visit& visit) const {
        const double whole = edge == Edge::right ? area.width : area.height;
        const double wanted = (edge == Edge::right ? need.width : need.height) * em_ + 1;
        const double least = (edge == Edge::right ? leastWidth : leastHeight) * em_ + 1;
        const double shared = whole - gap * em_;
        std::vector<double> lengths{
            wanted * mostGrowth, wanted * 1.3,  wanted * 1.12, wanted,        least,         shared * 0.25,
            shared * 0.31,       shared * 0.37, shared * 0.43, shared * 0.49, shared * 0.56, shared * 0.63};
        for (const Extent extent : need.wholeList) {
            for (const double growth : {1.0, 1.25}) {
                lengths.push_back((edge == Edge::right ? extent.width : extent.height) * em_ * growth + 1);
            }
        }
        if (edge == Edge::bottom && need.wraps) {
            lengths.push_back(wanted * 1.3 + 1.3 * em_);
        }
        if (edge == Edge::bottom && need.flat.height > 0) {
            lengths.push_back(need.flat.height * em_ + 1);
        }
        for (const double length : lengths) {
            if (length >= least && length < shared) {
                Rect rest = area;
                const Rect strip = edge == Edge::right ? rest.cutRight(length) : rest.cutBottom(length);
                (edge == Edge::right ? rest.width : rest.height) -= gap * em_;
                visit(rest, strip);
            }
        }
    }

    /// The other panel, if there is one, either shares the strip or takes its own from the board.
    void divide(Rect rest, Rect strip, Edge edge, std::size_t outer) {
        if (needs_.size() == 1) {
            consider({rest, {strip}});
            return;
        }
        const auto place = [&](Rect board, Rect outerSlot, Rect innerSlot) {
            consider(
                {board, outer == 0 ? std::array{outerSlot, innerSlot} : std::array{innerSlot, outerSlot}});
        };
        if (outer == 1) {
            forEachCut(strip, edge == Edge::right ? Edge::bottom : Edge::right, needs_[1],
                       [&](Rect first, Rect second) { place(rest, second, first); });
        }
        for (const Edge next : {Edge::right, Edge::bottom}) {
            forEachCut(rest, next, needs_[1 - outer],
                       [&](Rect board, Rect slot) { place(board, strip, slot); });
        }
    }

    double merit(Rect slot, const Needs& need) const {
        if (slot.width < leastWidth * em_ || slot.height < leastHeight * em_) {
            return 0;
        }
        const Fit fit = fitIn(stage_, slot, need);
        const Extent extent = fit.extent;
        const int columns = fit.columns;
        const double across = std::min(1.0, slot.width / (extent.width * em_));
        const double down = columns > 0 ? 1 : std::min(1.0, slot.height / (extent.height * em_));
        const double whole = (across < 1 ? 0.75 : 1) * (down < 1 && !need.scrolls ? 0.85 * down : 1);
        // Every row of a list is worth much, but not the ruin of another panel.
        const double scrolling = needs_.size() == 1 ? 0.25 : 0.55;
        const double rows =
            columns > 0 ? (stage_.isBraced && columns > 1 ? 0.6 : 1) - 0.04 * (columns - 1) : scrolling;
        const double cut = slot.width < need.leastWidth * em_ ? 0.5 : 1;
        return cut * rows * whole * across * across * std::sqrt(down);
    }

    void consider(Trial trial) {
        double score = 1;
        double largestPanel = 0;
        double growth = mostGrowth;
        const Rect column = trial.board;
        for (std::size_t index = 0; index < needs_.size(); ++index) {
            const Rect slot = trial.slots.at(index);
            const Needs& need = needs_[index];
            score *= merit(slot, need);
            const Fit fit = fitIn(stage_, slot, need);
            const int columns = fit.columns;
            growth = std::min(growth, fit.growth);
            largestPanel = std::max(largestPanel, slot.width * std::min(slot.height, fit.height(em_)));
            if (slot.x == column.x && slot.width == column.width && columns <= 1) {
                trial.board = trial.board.inset(need.boardInset * em_, 0);
                score *= need.boardInset > 0 && slot.y > column.bottom() + 2 * gap * em_ ? 0.8 : 1;
            } else if (need.underBoard) {
                score *= need.boardInset > 0 ? (columns > 0 ? 0.5 : 0.2) : 0.6;
            }
        }
        // One panel gains nothing from large text while the other's is small.
        score *= std::sqrt(growth);
        if (column.right() < stageRight_ - 1) {
            trial.board.width -= boardClearance * em_;
        }
        const Rect board = trial.board;
        if (board.width * board.height < largestPanel * 1.02) {
            return;
        }
        const double span = std::min(board.width, board.height * boardAspect_);
        score *= std::sqrt(span * std::sqrt(span * std::sqrt(board.width * board.height)));
        // What the board really covers counts too, since it cannot use a strip of any shape.
        const double covered =
            std::min(board.width, span * 1.2) * std::min(board.height, span / boardAspect_ * 1.6);
        score *= std::sqrt(std::min(1.0, covered / (largestPanel * 1.15)));
        if (score > bestScore_ * 1.0001) {
            bestScore_ = score;
            best_ = trial;
        }
    }

    const Arranging& stage_;
    double em_;
    double boardAspect_;
    std::span<const Needs> needs_;
    double stageRight_ = 0;
    Trial best_;
    double bestScore_ = 0;
};

}  // namespace

std::optional<Arrangement> Arranging::round(std::size_t main, Rect stage,
                                            std::optional<double> boardAspect) const {
    Rect board;
    const bool isWide = stage.width > stage.height * 1.15;
    const bool hasOther = needs.size() > 1;
    Rect strip;
    if (hasOther || boardAspect) {
        const double width =
            hasOther ? std::clamp(needs[1 - main].width * em + 1, stage.width * 0.24, stage.width * 0.38)
                     : stage.width * 0.24;
        strip = isWide ? stage.cutRight(std::max(width, hasOther ? leastWidth * em + 1 : 0))
                       : stage.cutBottom(stage.height * (hasOther ? 0.34 : 0.24));
        (isWide ? stage.width : stage.height) -= gap * em;
    }
    if (boardAspect && hasOther) {
        const double height = std::clamp(strip.width / *boardAspect, strip.height * 0.3, strip.height * 0.42);
        board = isWide ? strip.cutTop(height) : strip.cutLeft(strip.width * 0.42);
        isWide ? strip.cutTop(gap * em) : strip.cutLeft(gap * em);
    } else if (boardAspect) {
        board = Rect::around(strip.centre(), strip.width, std::min(strip.height, strip.width * 1.2));
    }
    std::vector<Rect> rooms(needs.size(), strip);
    rooms[main] = stage;
    const auto isCramped = [&](Rect room) {
        return room.width < leastWidth * em || room.height < leastHeight * em;
    };
    return std::ranges::any_of(rooms, isCramped) ? std::nullopt
                                                 : std::optional(settled(*this, board, rooms, main));
}

std::optional<Arrangement> Arranging::beside(Rect stage, double boardAspect) const {
    return needs.empty() ? Arrangement{stage} : Arranger(*this, boardAspect).run(stage);
}

std::optional<Arrangement> Arranging::like(const Arrangement& model, std::size_t main, Point offset) const {
    if (model.slots.size() != needs.size()) {
        return std::nullopt;
    }
    std::vector<Rect> rooms;
    for (std::size_t index = 0; index < needs.size(); ++index) {
        const Slot& slot = model.slots[index];
        if (slot.isMain != (index == main) || slot.room.width < needs[index].leastWidth * em) {
            return std::nullopt;
        }
        rooms.push_back(slot.room.moved(offset));
    }
    Rect board = model.board.moved(offset);
    board.height += model.belowBoard;
    Arrangement own = settled(*this, board, rooms, main);
    own.board.height = std::min(own.board.height, model.board.height);
    own.hasHeadroom = model.hasHeadroom;
    return own;
}

}  // namespace reel
