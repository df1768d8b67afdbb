#include "compose/staged.h"

#include <cmath>

namespace reel {
namespace {

/// Of its room, and of its pieces' size, that a page keeps when it joins others.
constexpr double leastShareKept = 0.74;

/// A board at rest, as it comes out in its room.
struct Impression {
    Impression(Canvas canvas, const Staged& staged) {
        if (staged.clip->view->staging().showsBoard) {
            staged.clip->view->drawBoard(canvas, staged.arrangement,
                                         {.move = staged.clip->skipped, .opening = true});
        }
        const Picture& picture = canvas.picture();
        const auto first = std::ranges::find(picture.groups, Group::Role::piece, &Group::role);
        whole = boundsOf(picture.shapes);
        piece = first != picture.groups.end() ? picture.areaOf(*first) : whole;
    }

    Rect whole;
    Rect piece;
};

bool bracesRows(const Marks& marks) {
    const auto isRows = [](const MarkTarget& target) {
        return target.numberOf("move 1") || target.numberOf("step 1") || target.numberOf("row 1");
    };
    return std::ranges::any_of(marks, [&](const Mark& mark) {
        return mark.kind == Mark::Kind::brace && std::ranges::any_of(mark.targets, isRows);
    });
}

bool hasSamePanels(const Staged& one, const Staged& other) {
    const Staging& own = one.clip->view->staging();
    const Staging& theirs = other.clip->view->staging();
    return own.main == theirs.main && own.showsBoard == theirs.showsBoard &&
           std::ranges::equal(own.panels, theirs.panels, {}, &Choice::name, &Choice::name);
}

Rect commonRoom(const std::vector<Staged>& pages, Rect room) {
    std::ranges::for_each(pages, [&](const Staged& page) { room = room.shared(page.room); });
    return room;
}

/// All take the arrangement that leaves the least to the board, since its panels ask for the most.
void arrangeAlike(const Canvas& canvas, const std::vector<Staged*>& all) {
    const Staged model = **std::ranges::min_element(all, {}, [](const Staged* each) {
        return each->arrangement.board.width * each->arrangement.board.height;
    });
    for (Staged* each : all) {
        each->arrangement =
            each->clip->view
                ->arrangeLike(canvas, model.arrangement, each->room.centre() - model.room.centre())
                .value_or(each->arrangement);
    }
    // One kind of panel has one size of text.
    for (Staged* each : all) {
        for (const Staged* other : all) {
            std::vector<Slot>& slots = each->arrangement.slots;
            for (std::size_t index = 0; index < slots.size() && hasSamePanels(*each, *other); ++index) {
                slots[index].em = std::min(slots[index].em, other->arrangement.slots[index].em);
            }
        }
    }
}

/// Takes height off the top of its board's room, until a piece is no taller than `most`.
void shrinkPieces(const Canvas& canvas, Staged& staged, double most) {
    Rect& board = staged.arrangement.board;
    double low = board.height * 0.3;
    double high = board.height;
    const auto resize = [&](double height) { board.cutTop(board.height - height); };
    while (high - low > 0.5) {
        resize((low + high) / 2);
        (Impression(canvas, staged).piece.height > most ? high : low) = board.height;
    }
    resize(low);
}

}  // namespace

Staged::Staged(const Canvas& canvas, const Clip& shown, Rect area, const std::vector<Line>& lines,
               bool hasHeadroom)
    : clip(&shown), room(area) {
    const bool isBraced =
        bracesRows(shown.marks) || std::ranges::any_of(lines, bracesRows, &Line::marks) ||
        std::ranges::any_of(shown.notes, [](const auto& note) { return bracesRows(note.second.marks); });
    arrangement = shown.view->arrange(canvas, room, isBraced);
    arrangement.hasHeadroom = hasHeadroom;
}

double Staged::pieceSize(const Canvas& canvas) const {
    const Rect piece = Impression(canvas, *this).piece;
    return std::cbrt(piece.width * piece.height * std::min(piece.width, piece.height));
}

bool canJoin(const std::vector<Staged>& pages, const Staged& next) {
    const Rect room = commonRoom(pages, next.room);
    const auto keepsMost = [&](const Staged& page) {
        return std::min(room.width / page.room.width, room.height / page.room.height) >= leastShareKept;
    };
    const Game& game = *next.clip->game;
    const auto showsSame = [&](const Staged& page) {
        const Game& own = *page.clip->game;
        return &own.puzzle() == &game.puzzle() && own.summary().n == game.summary().n &&
               own.summary().places.count == game.summary().places.count && hasSamePanels(page, next);
    };
    return pages.empty() ||
           (showsSame(pages.front()) && keepsMost(next) && std::ranges::all_of(pages, keepsMost));
}

std::vector<Staged> heldSteady(const Canvas& canvas, std::vector<Staged> pages) {
    std::vector<Staged> own = pages;
    const Rect room = commonRoom(pages, pages.front().room);
    const bool hasHeadroom =
        std::ranges::any_of(pages, [](const Staged& page) { return page.arrangement.hasHeadroom; });
    // The lane for pieces in flight is no loss: it is kept even where it costs much.
    std::ranges::for_each(own, [&](Staged& page) { page.arrangement.hasHeadroom = hasHeadroom; });
    std::vector<Staged*> all;
    for (Staged& page : pages) {
        page.room = room;
        page.arrangement = page.clip->view->arrange(canvas, room, page.arrangement.isBraced);
        page.arrangement.hasHeadroom = hasHeadroom;
        all.push_back(&page);
    }
    arrangeAlike(canvas, all);
    const bool isWorthIt = std::ranges::equal(own, pages, [&](const Staged& before, const Staged& after) {
        return after.pieceSize(canvas) >= before.pieceSize(canvas) * leastShareKept;
    });
    return isWorthIt ? pages : std::vector<Staged>{};
}

void matchSides(const Canvas& canvas, std::vector<Staged*> sides) {
    arrangeAlike(canvas, sides);
    std::erase_if(sides, [](const Staged* side) { return !side->clip->view->staging().showsBoard; });
    if (sides.empty()) {
        return;
    }
    const Staged& least = **std::ranges::min_element(
        sides, {}, [&](const Staged* each) { return Impression(canvas, *each).piece.height; });
    const Impression model(canvas, least);
    for (Staged* side : sides) {
        // The pieces of two programs, or of two puzzles, need not be alike at all.
        const Game& game = *side->clip->game;
        if (&game.puzzle() != &least.clip->game->puzzle() || !game.puzzle().movesFromTo() ||
            Impression(canvas, *side).piece.height <= model.piece.height + 0.5) {
            continue;
        }
        Rect& board = side->arrangement.board;
        const Rect whole = board;
        shrinkPieces(canvas, *side, model.piece.height + 0.25);
        const double foot = Impression(canvas, *side).whole.bottom();
        const double drop = (side->room.bottom() - foot) - (least.room.bottom() - model.whole.bottom());
        board.y += std::round(std::max(whole.y - board.y, std::min(drop, whole.bottom() - foot)));
    }
}

}  // namespace reel
