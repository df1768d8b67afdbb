#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "stage/stage.h"

// What every puzzle in the registry owes the rest of the program.
namespace reel::testing {
namespace {

void forEverySolver(const std::function<void(const Puzzle&, const Clip&)>& check) {
    for (const Puzzle& puzzle : allPuzzles()) {
        for (const Topic& solver : puzzle.solvers) {
            const std::string yaml =
                fmt::format("puzzle: {}\nsolver: {}\nn: 1..5\nlanguage: [en, ko]", puzzle.name, solver.name);
            for (const Script& script : scriptsOf(yaml)) {
                SCOPED_TRACE(fmt::format("{} {} n={}", puzzle.name, solver.name, script.clip().instance.n));
                check(puzzle, script.clip());
            }
        }
    }
}

TEST(Contract, EverySolverSolvesWithoutRepeatingAPosition) {
    forEverySolver([](const Puzzle&, const Clip& clip) {
        const Solution& solution = *clip.instance.solution;
        EXPECT_TRUE(solution.outcome().solved);
        std::set<std::vector<std::string>> seen;
        for (Count move = 0; move <= solution.moveCount(); ++move) {
            const Record record = solution.record(move);
            EXPECT_TRUE(seen.insert(record.cells).second);
            EXPECT_EQ(record.cells.size(), solution.stateHeadings().size());
            EXPECT_EQ(record.move.empty(), move == 0);
        }
    });
}

TEST(Contract, LandmarksAndTheTurningPointLieAmongTheMoves) {
    forEverySolver([](const Puzzle&, const Clip& clip) {
        const Solution& solution = *clip.instance.solution;
        EXPECT_THAT(solution.turningPoint(),
                    ::testing::AllOf(::testing::Ge(1), ::testing::Le(solution.moveCount())));
        for (Count after = 0; after < solution.moveCount(); ++after) {
            for (Count upTo = after + 1; upTo <= solution.moveCount(); ++upTo) {
                const Count landmark = solution.landmark(after, upTo);
                ASSERT_TRUE(landmark > after && landmark <= upTo) << after << ".." << upTo;
            }
        }
    });
}

TEST(Contract, EveryMoveHasACaptionAGoalAndTheDeclaredFields) {
    forEverySolver([](const Puzzle& puzzle, const Clip& clip) {
        const Narrator& narrator = *clip.instance.narrator;
        for (Count move = 1; move <= clip.total(); ++move) {
            EXPECT_NE(narrator.caption(move), "");
            EXPECT_NE(narrator.goal(move, clip.total()), "");
            std::vector<std::string> names;
            for (const auto& field : narrator.fields(move)) {
                names.push_back(field.first);
            }
            EXPECT_THAT(names, ::testing::UnorderedElementsAreArray(puzzle.captionFields));
        }
        EXPECT_THAT(namesOf(narrator.columns()), ::testing::IsSupersetOf({"n", "pieces", "moves"}));
    });
}

TEST(Contract, TheStarterSceneIsValid) {
    for (const Puzzle& puzzle : allPuzzles()) {
        EXPECT_EQ(refusalOf("puzzle: " + puzzle.name + "\n" + puzzle.starter), "");
    }
}

}  // namespace
}  // namespace reel::testing
