#include <gmock/gmock.h>

#include "boards/grid.h"
#include "boards/row.h"
#include "boards/stacks.h"
#include "engine/games.h"
#include "stage/tidiness.h"

namespace reel {

Puzzle knightPuzzle();

namespace testing {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

std::shared_ptr<const Game> knightOn(int side) {
    static const Puzzle puzzle = knightPuzzle();
    Problems notices;
    return Games().get(puzzle, {.n = LocatedInt{side}, .solver = {"search"}}, notices);
}

/// A board on the way between any two layouts.
Picture between(const Board& board, const Layout& before, const Layout& after, double progress, Size size) {
    const Theme theme = builtInThemes().front();
    const auto game = knightOn(3);
    Snapshot snapshot(game->rules(), game->step(1), progress, false, {});
    snapshot.before = before;
    snapshot.after = after;
    snapshot.travels = snapshot.inFlight() ? travelsBetween(before, after) : std::vector<Travel>{};
    Canvas canvas(size, theme, {}, sharedTypesetter());
    board.draw(canvas, canvas.page(), snapshot);
    return std::move(canvas).finish();
}

TEST(Travels, MatchEqualPiecesSoThatTheFewestMove) {
    EXPECT_THAT(travelsBetween({{1}, {1}, {}}, {{}, {1}, {1}}),
                ElementsAre(FieldsAre(1, Seat{0, 0}, Seat{2, 0})));
    EXPECT_THAT(travelsBetween({{3, 2}, {}}, {{3}, {4}}),
                ElementsAre(FieldsAre(2, Seat{0, 1}, std::nullopt), FieldsAre(4, std::nullopt, Seat{1, 0})));
}

TEST(StockBoards, MoveAPieceByNameAndFadeThoseThatComeAndGo) {
    const Places places{"place", 4};
    const StacksBoard stacks(places, "piece", 4);
    const RowBoard row(places, "piece");
    const GridBoard grid(places, "piece", 2);
    const BanksBoard banks(places, "piece", 4);
    const Layout before{{1}, {2}, {3}, {}};
    const Layout after{{4}, {2}, {}, {1}};
    for (const Board* board : std::initializer_list<const Board*>{&stacks, &row, &grid, &banks}) {
        for (const Size size : pageSizes()) {
            const auto at = [&](double progress) { return between(*board, before, after, progress, size); };
            const auto standsOn = [](const Picture& picture, const char* piece, const char* place) {
                return overlap(picture.find(piece).at(0), picture.find(place).at(0));
            };
            EXPECT_TRUE(standsOn(at(0), "piece 1", "place 1"));
            EXPECT_TRUE(standsOn(at(1), "piece 1", "place 4"));
            EXPECT_NE(at(0.5).find("piece 1"), at(0).find("piece 1"));
            EXPECT_EQ(at(0.5).find("piece 2"), at(1).find("piece 2"));
            EXPECT_GT(opacityOf(partOf(at(0.2), "piece 3").shapes.at(0)), 0.8);
            EXPECT_LT(opacityOf(partOf(at(0.2), "piece 4").shapes.at(0)), 0.2);
            EXPECT_THAT(at(1).find("piece 3"), IsEmpty());
            EXPECT_THAT(at(1).find("piece 4"), SizeIs(1));
            EXPECT_THAT(flawsOf(at(1)), IsEmpty());
        }
    }
}

TEST(Template, TheManualsPuzzleIsSolvedOrRefutedByTheEngine) {
    EXPECT_EQ(knightOn(8)->moveCount(), 6);
    EXPECT_EQ(knightOn(4)->moveCount(), 2);
    EXPECT_EQ(Language().say(knightOn(2)->verdict()), "No solution: no move leads anywhere");
}

}  // namespace
}  // namespace testing
}  // namespace reel
