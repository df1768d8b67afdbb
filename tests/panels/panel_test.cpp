#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <bitset>
#include <cmath>
#include <set>

#include "stage/tidiness.h"
#include "support/spelling.h"

namespace reel::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::ElementsAreArray;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::StartsWith;
using Lines = std::vector<std::string>;

Instant trying(const Script& script, Count move, int tried) {
    return Instant::during(script.clip().game->triesFor(move).at(tried - 1), 0);
}

/// What a viewer sees of a scene's one panel, and of the board beside it.
class Seen {
public:
    Seen(const Script& script, const Instant& instant, Size size = {1920, 1080})
        : theme_(script.segments.front().style.theme) {
        Canvas canvas(size, theme_, {}, sharedTypesetter());
        const View& view = *script.clip().view;
        view.drawStage(canvas, view.arrange(canvas, canvas.page()), instant);
        picture = std::move(canvas).finish();
        const auto isPanel = [](const Group& group) { return group.name.starts_with("panel "); };
        board = partOf(picture, "board");
        panel = partOf(picture, std::ranges::find_if(picture.groups, isPanel)->name);
        barred = panel.find("barred");
    }

    /// The panel's text, line by line, with a bar between the pieces of a line.
    Lines lines() const { return linesIn(panel.find("frame").at(0)); }

    /// The line on the highlight; empty if there is none.
    std::string lit() const {
        const std::vector<Rect> bands = panel.find("current");
        return bands.empty() ? "" : linesIn(bands.front()).at(0);
    }

    double boardX(const std::string& place) const { return board.find(place).at(0).centre().x; }

    const Theme& theme() const { return theme_; }

    Picture picture;
    Picture board;
    Picture panel;
    std::vector<Rect> barred;

private:
    Lines linesIn(Rect area) const {
        std::map<double, std::map<double, const Text*>> rows;
        for (const Shape& shape : panel.shapes) {
            if (const auto* text = std::get_if<Text>(&shape); text != nullptr && overlap(text->ink, area)) {
                rows[text->origin.y][text->origin.x] = text;
            }
        }
        const Canvas canvas({1920, 1080}, theme_, {}, sharedTypesetter());
        Lines lines;
        for (const auto& [y, row] : rows) {
            std::string line;
            double end = 0;
            for (const auto& [x, text] : row) {
                // The colours of a line of code abut, or have a space between them.
                const bool isSpaced = text->style.face != Face::regular &&
                                      std::abs(x - end - canvas.widthOf(" ", text->style)) < 0.1;
                if (!line.empty() && std::abs(x - end) > 0.1) {
                    line += isSpaced ? " " : "|";
                }
                line += text->text;
                end = x + canvas.widthOf(text->text, text->style);
            }
            lines.emplace_back(trimmed(line));
        }
        return lines;
    }

    Theme theme_;
};

Script hanoiWith(const std::string& panel, int n, const std::string& more = "") {
    return scriptOf(fmt::format("puzzle: hanoi\nn: {}\npanels: [{}]\n{}", n, panel, more));
}

Script stonesWith(const std::string& panel, int n, const std::string& more = "") {
    return scriptOf(fmt::format("puzzle: stones\nn: {}\npanels: [{}]\n{}", n, panel, more));
}

struct TextbookMove {
    int disk;
    char from;
    char to;
    Lines stack;
};

void solve(int n, char from, char to, char via, Lines stack, std::vector<TextbookMove>& steps) {
    if (n > 0) {
        stack.push_back(fmt::format("{0}|hanoi({0}, {1}, {2}, {3})", n, from, to, via));
        solve(n - 1, from, via, to, stack, steps);
        steps.push_back({n, from, to, stack});
        solve(n - 1, via, to, from, stack, steps);
    }
}

std::vector<TextbookMove> textbookSteps(int n) {
    std::vector<TextbookMove> steps;
    solve(n, 'A', 'C', 'B', {}, steps);
    return steps;
}

TEST(CandidatesPanel, GivesTheVerdictsOfTheWalkThroughs) {
    const Script odd = hanoiWith("candidates", 3, "solver: stack");
    EXPECT_THAT(Seen(odd, {2}).lines(),
                ElementsAre("Before move 2|n is odd", "2", "3|1", "A|B|C", "1|A → C|2 is larger than 1",
                            "2|A → B|move disk 2", "3|C → B", "4|C → A", "5|B → A", "6|B → C"));
    EXPECT_THAT(
        Seen(odd, {6}).lines(),
        ElementsAre("Before move 6|n is odd", "1|2|3", "A|B|C", "1|A → C|just put on A",
                    "2|A → B|just put on A", "3|C → B|3 is larger than 2", "4|C → A|3 is larger than 1",
                    "5|B → A|2 is larger than 1", "6|B → C|move disk 2"));
    const Script even = hanoiWith("candidates", 4, "solver: stack\nlanguage: ko");
    EXPECT_EQ(Seen(even, {2}).lit(), "2|A → C|2번 원반 이동");
    EXPECT_THAT(Seen(even, {6}).lines(),
                ElementsAre("6번째 이동 전|n이 짝수", "1", "3|2", "A|B|C", "1|A → B|방금 A에 놓음",
                            "2|A → C|방금 A에 놓음", "3|B → C|원반 3이 2보다 큼", "4|B → A|원반 3이 1보다 큼",
                            "5|C → A|원반 2가 1보다 큼", "6|C → B|2번 원반 이동"));
}

TEST(CandidatesPanel, RevealsTheTriesOneByOneAndMarksTheBoard) {
    const Script script = hanoiWith("candidates", 3, "solver: stack");
    EXPECT_EQ(script.clip().view->leadInSteps(2), 2);
    EXPECT_EQ(script.clip().view->leadInSteps(6), 6);
    EXPECT_EQ(hanoiWith("stacks", 3, "solver: stack").clip().view->leadInSteps(6), 0);
    const Seen third(script, trying(script, 6, 3));
    EXPECT_EQ(third.lit(), "3|C → B|3 is larger than 2");
    EXPECT_THAT(third.lines(), Contains("4|C → A"));
    EXPECT_THAT(textsOf(partOf(third.panel, "barred")), ElementsAre("not from here"));
    EXPECT_NEAR(third.barred.at(0).centre().x, third.boardX("peg A"), 4);
    const Path arrow = std::get<Path>(partOf(third.board, "route").shapes.at(0));
    EXPECT_EQ(arrow.stroke.value_or(Stroke{}).colour, third.theme().bad);
    EXPECT_NEAR(arrow.points.front().x, third.boardX("peg C"), 4);
    EXPECT_NEAR(arrow.points.back().x, third.boardX("peg B"), 4);
    EXPECT_THAT(Seen(script, trying(script, 1, 1)).barred, IsEmpty());
    EXPECT_EQ(third.lines().front(), "Candidates|n is odd");
    const Seen landed(script, {6});
    EXPECT_NEAR(landed.barred.at(0).centre().x, landed.boardX("peg C"), 4);
}

TEST(CodePanel, LightsTheTestThatEachCandidateFails) {
    const Script script = hanoiWith("code", 3, "solver: stack");
    Lines lit;
    for (int tries = 1; tries <= 6; ++tries) {
        lit.push_back(Seen(script, trying(script, 6, tries)).lit());
    }
    EXPECT_THAT(lit, ElementsAre("skip if from = last", "skip if from = last", "skip if too large",
                                 "skip if too large", "skip if too large", "push(to, pop(from))"));
    EXPECT_EQ(Seen(script, {6, 0.5}).lines().back(), "from=B|to=C|last=A");
    EXPECT_EQ(Seen(script, {6}).lines().back(), "from=B|to=C|last=C");
    EXPECT_EQ(Seen(script, {6}).lit(), "last = to; break");
    EXPECT_EQ(Seen(script, trying(script, 5, 1)).lit(), "skip if from is empty");
}

TEST(CodePanel, ShowsWhereEachRecursiveCallIs) {
    EXPECT_THAT(Seen(hanoiWith("code", 3), {5}).lines(),
                ElementsAre("hanoi(n, from, to, via):", "if n = 0: return", "hanoi(n-1, from, via, to)|2",
                            "move(n, from, to)|1", "hanoi(n-1, via, to, from)|3", "n=1|from=B|to=A|via=C"));
}

TEST(CodePanel, TheLitLineAndItsVariablesGiveTheMoveInEveryVariant) {
    for (const char* setup : {"{}", "{rule: adjacent}", "{rule: cyclic}", "{pegs: 4}", "{pegs: 5}",
                              "{start: [[4, 3], [2, 1], []], goal: [[4, 2, 1], [3], []]}"}) {
        const Script script = hanoiWith("code", 4, fmt::format("setup: {}", setup));
        for (Count move = 1; move <= script.clip().total(); ++move) {
            const Seen seen(script, {move});
            const std::string lit = seen.lit();
            ASSERT_THAT(lit, HasSubstr("move(")) << setup;
            const std::string variables = seen.lines().back();
            const auto valueOf = [&](const std::string& name) {
                return variables.substr(variables.find(name + "=") + name.size() + 1, 1);
            };
            const Fields made = script.clip().fieldsOf(move);
            EXPECT_EQ(valueOf(lit.find("from,") != std::string::npos ? "from" : "via"), made.at("from"))
                << setup << move;
            EXPECT_EQ(valueOf(lit.find("to)") != std::string::npos ? "to" : "via"), made.at("to"))
                << setup << move;
        }
    }
}

TEST(HanoiPanels, AgreeWithTheTextbookRecursion) {
    constexpr int n = 5;
    const Script moves = hanoiWith("moves", n);
    const Script calls = hanoiWith("calls", n);
    const Script stacks = hanoiWith("stacks", n);
    const Script counter = hanoiWith("binary", n, "solver: binary");
    const Script counting = hanoiWith("code", n, "solver: binary");
    std::map<char, std::vector<int>> pegs{{'A', {5, 4, 3, 2, 1}}, {'B', {}}, {'C', {}}};
    Count move = 0;
    for (auto [disk, from, to, stack] : textbookSteps(n)) {
        const Instant instant{++move};
        EXPECT_EQ(Seen(moves, instant).lit(), fmt::format("{}|{}|{} → {}", move, disk, from, to));

        stack.push_back(fmt::format("{0}|move({0}, {1}, {2})", disk, from, to));
        stack.insert(stack.begin(), fmt::format("Call stack|depth {}", stack.size()));
        EXPECT_THAT(Seen(calls, instant).lines(), ElementsAreArray(stack));

        pegs[from].pop_back();
        pegs[to].push_back(disk);
        Lines buffers{fmt::format("Stacks|push({}, pop({}))", to, from)};
        for (const auto& [peg, disks] : pegs) {
            buffers.push_back(disks.empty()
                                  ? fmt::format("{}|empty", peg)
                                  : fmt::format("{}|{}|top: {}", peg, fmt::join(disks, "|"), disks.back()));
        }
        EXPECT_THAT(Seen(stacks, instant).lines(), ElementsAreArray(buffers));

        EXPECT_THAT(Seen(counter, instant).lines(),
                    AllOf(Contains(fmt::format("{}", fmt::join(std::bitset<n>(move).to_string(), "|"))),
                          Contains(HasSubstr(fmt::format("→ disk {}", disk)))));
        EXPECT_THAT(Seen(counting, instant).lit(),
                    AllOf(StartsWith("move d"), HasSubstr(fmt::format("{}→{}", from, to))));
    }
}

TEST(TreePanel, ShowsTheCallsAndRingsTheOneThatMoves) {
    EXPECT_THAT(Seen(hanoiWith("tree", 3), {1}).lines(),
                ElementsAre("Recursion tree", "3: A→C", "2: A→B|2: B→C", "1: A→C|1: C→B|1: B→A|1: A→C"));
    const Script script = hanoiWith("tree", 7);
    Count move = 0;
    for (const TextbookMove& step : textbookSteps(7)) {
        const Seen seen(script, {++move});
        const std::vector<Rect> rings = seen.panel.find("current");
        ASSERT_EQ(rings.size(), 1U) << move;
        const auto isRinged = [&](Rect call) { return overlap(call, Rect::around(rings[0].centre(), 2, 2)); };
        EXPECT_EQ(std::ranges::count_if(seen.panel.find(fmt::format("node {}", step.disk)), isRinged), 1)
            << move;
    }
}

TEST(GraphPanel, EveryMoveIsOneEdgeAndEveryStateHasItsOwnPlace) {
    // The adjacent rule visits all 27 states.
    const Script script = hanoiWith("graph", 3, "setup: {rule: adjacent}");
    std::vector<Point> places;
    std::set<std::pair<long, long>> distinct;
    for (Count move = 0; move <= 26; ++move) {
        places.push_back(Seen(script, {move}).panel.find("current").at(0).centre());
        distinct.emplace(std::lround(places.back().x), std::lround(places.back().y));
    }
    const auto distance = [&](int one, int other) {
        return std::hypot(places[one].x - places[other].x, places[one].y - places[other].y);
    };
    EXPECT_EQ(distinct.size(), 27U);
    for (int move = 1; move <= 26; ++move) {
        EXPECT_NEAR(distance(move - 1, move), distance(0, 26) / 7, 0.01) << move;
    }
}

TEST(GraphPanel, DrawsJustTheMovesThatTheRuleAllows) {
    // The adjacent rule visits every state, which tells where each is drawn.
    const Script tour = hanoiWith("graph", 3, "setup: {rule: adjacent}");
    std::map<std::vector<std::vector<int>>, Point> places;
    for (Count move = 0; move <= 26; ++move) {
        places[tour.clip().game->rules().layout(tour.clip().game->stateAfter(move)).parts[0].piles(3)] =
            Seen(tour, {move}).panel.find("current").at(0).centre();
    }
    const auto gap = [](Point one, Point other) { return std::hypot(one.x - other.x, one.y - other.y); };
    for (const std::string rule : {"classic", "adjacent", "cyclic"}) {
        const Seen seen(hanoiWith("graph", 3, fmt::format("setup: {{rule: {}}}", rule)), {0});
        const auto drawn = [&](std::size_t points, const auto& wanted, bool isFaint = false) {
            return std::ranges::any_of(seen.panel.shapes, [&](const Shape& shape) {
                const auto* path = std::get_if<Path>(&shape);
                return path != nullptr && path->points.size() == points && wanted(path->points) &&
                       path->stroke && (path->stroke->colour == seen.theme().hairline()) == isFaint;
            });
        };
        for (const auto& [state, here] : places) {
            for (const auto& [from, to] : {std::pair{0, 1}, {1, 2}, {2, 0}}) {
                if (state[from].empty() || (!state[to].empty() && state[to].back() < state[from].back())) {
                    continue;
                }
                auto next = state;
                next[to].push_back(next[from].back());
                next[from].pop_back();
                const Point middle = (here + places.at(next)) * 0.5;
                const auto edge = [&](const auto& ends) {
                    return gap((ends[0] + ends[1]) * 0.5, middle) < 2;
                };
                const auto head = [&](const auto& barbs) {
                    return gap(barbs[1], middle) < 10 && gap(barbs[1], here) > gap(barbs[0], here);
                };
                EXPECT_EQ(drawn(2, edge), rule != "adjacent" || from != 2) << rule;
                EXPECT_EQ(drawn(2, edge, true), rule == "adjacent" && from == 2) << rule;
                EXPECT_EQ(drawn(3, head), rule == "cyclic") << rule;
            }
        }
    }
}

TEST(GraphPanel, NamesEachNodeByItsDisksAndLightsThePartOfTheRunningCall) {
    for (const int n : {2, 3, 5}) {
        const Script script = hanoiWith("graph", n);
        std::string pegs(n, 'A');
        Count move = 0;
        for (const TextbookMove& step : textbookSteps(n)) {
            pegs[n - step.disk] = step.to;
            const Picture panel = Seen(script, {++move}).picture;
            const auto areaOf = [&](const std::string& name) {
                return panel.areaOf(panel.groups.at(std::ranges::find(panel.groups, name, &Group::name) -
                                                    panel.groups.begin()));
            };
            const Point here = panel.find("current").at(0).centre();
            EXPECT_NEAR(areaOf("node " + pegs).centre().x, here.x, 1) << pegs;
            EXPECT_NEAR(areaOf("node " + pegs).centre().y, here.y, 1) << pegs;
            const Rect part = areaOf(step.disk == n ? "nodes" : "nodes " + pegs.substr(0, n - step.disk));
            EXPECT_NEAR(panel.find("call").at(0).centre().x, part.centre().x, 1) << pegs;
            EXPECT_NEAR(panel.find("call").at(0).centre().y, part.centre().y, 1) << pegs;
            EXPECT_EQ(std::ranges::count(textsOf(panel), pegs), n <= 3 ? 1 : 0);
        }
    }
}

TEST(GraphPanel, FillsNoTriangle) {
    for (const int n : {6, 9}) {
        const Seen seen(hanoiWith("graph", n, "setup: {rule: adjacent}"), {243});
        for (const Shape& shape : seen.panel.shapes) {
            EXPECT_FALSE(std::holds_alternative<Path>(shape) && std::get<Path>(shape).fill) << n;
        }
    }
}

TEST(CounterPanel, CountsInTernaryWhereDisksGoOnlyToNeighbours) {
    const Script script = hanoiWith("ternary", 3, "setup: {rule: adjacent}");
    for (Count move = 1; move < 27; ++move) {
        const int disk = 1 + (move % 3 == 0 ? 1 : 0) + (move % 9 == 0 ? 1 : 0);
        EXPECT_THAT(Seen(script, {move}).lines(),
                    AllOf(Contains(fmt::format("{}|{}|{}", move / 9, move / 3 % 3, move % 3)),
                          Contains(HasSubstr(fmt::format("→ disk {}", disk)))));
    }
}

TEST(CounterPanel, RunsThroughABlocksMovesWithAnySolver) {
    const Script script = hanoiWith("binary", 4, "depth: 1");
    const Beat block = script.clip().game->run().beat(3);
    EXPECT_THAT(Seen(script, Instant::during(block, 0.01)).lines(), Contains("1|0|0|0"));
    EXPECT_THAT(Seen(script, Instant::during(block, 0.5)).lines(), Contains("1|0|1|1"));
    EXPECT_THAT(Seen(script, Instant::during(block, 1)).lines(), Contains("1|1|1|1"));
    EXPECT_THAT(Seen(hanoiWith("binary", 1, "moves: [A C]"), {1}).lines(), Contains(HasSubstr("→ disk 1")));
}

TEST(People, DifferByTheirShirtsAlone) {
    for (const char* theme : {"light", "dark", "projector", "{pieces: ['#D02020', '#2040D0']}"}) {
        const Seen seen(stonesWith("moves", 1, fmt::format("setup: {{look: people}}\ntheme: {}", theme)),
                        {0});
        // The filled parts of each person, from the head down.
        std::array<std::multimap<double, std::optional<Colour>>, 2> people;
        for (const int side : {0, 1}) {
            for (const Shape& shape : partOf(seen.board, side == 0 ? "white" : "black").shapes) {
                if (const auto* path = std::get_if<Path>(&shape); path != nullptr && path->fill) {
                    people.at(side).emplace(boundsOf(shape).centre().y, path->fill);
                }
            }
        }
        ASSERT_EQ(people[0].size(), 3U) << theme;
        ASSERT_EQ(people[1].size(), 3U) << theme;
        for (const int part : {0, 1, 2}) {
            EXPECT_EQ(
                std::next(people[0].begin(), part)->second == std::next(people[1].begin(), part)->second,
                part != 1)
                << theme << part;
        }
    }
}

TEST(StonesPanels, FollowTheRunsOfTheWalkThrough) {
    const Script code = stonesWith("code", 4);
    const Script runs = stonesWith("runs", 4);
    Count move = 0;
    int slides = 0;
    int jumps = 0;
    // Capitals are slides.
    for (const std::string run : {"Wb", "Bww", "Wbbb", "Bwwww", "Bbbb", "Www", "Bb", "W"}) {
        for (const char step : run) {
            const bool slide = step == 'W' || step == 'B';
            ++(slide ? slides : jumps);
            const Seen seen(code, {++move});
            EXPECT_EQ(seen.lit(), slide ? "slide(side)" : "jump(side, k times)");
            EXPECT_EQ(seen.lines().back(), fmt::format("k={}|side={}|n=4", run.size() - 1,
                                                       step == 'W' || step == 'w' ? "white" : "black"));
            EXPECT_EQ(Seen(runs, {move}).lines().front(),
                      fmt::format("Runs|slides|{}|jumps|{}", slides, jumps));
        }
    }
    EXPECT_THAT(Seen(runs, {24}).lines(),
                IsSupersetOf({"1+1|1+2|1+3|1+4|1+3|1+2|1+1|1+0",
                              "first half: 4 slides, 10 jumps|second half: 4 slides, 6 jumps"}));
}

TEST(StonesPanels, CodeFollowsUnequalSides) {
    for (const char* setup : {"{white: 2, black: 5}", "{white: 4, black: 3, first: black}"}) {
        const Script script = stonesWith("code", 3, fmt::format("setup: {}", setup));
        for (Count move = 1; move <= script.clip().total(); ++move) {
            const Seen seen(script, {move});
            const Fields made = script.clip().fieldsOf(move);
            EXPECT_THAT(seen.lit(), StartsWith(made.at("kind") + "("));
            EXPECT_THAT(seen.lit().find("(side") != std::string::npos ? seen.lines().back() : seen.lit(),
                        HasSubstr(made.at("side")));
        }
    }
}

TEST(StonesPanels, MovesAndHistoryFollowTheReferenceList) {
    const Script moves = stonesWith("moves", 3);
    const Script history = stonesWith("history", 3);
    std::string row = "WWW_BBB";
    Count move = 0;
    for (const int from : {2, 4, 5, 3, 1, 0, 2, 4, 6, 5, 3, 1, 2, 4, 3}) {
        const int to = static_cast<int>(row.find('_'));
        std::swap(row[from], row[to]);
        ++move;
        EXPECT_EQ(Seen(moves, {move}).lit(),
                  fmt::format("{}|{} → {}  {}", move, from, to, std::abs(from - to) == 1 ? "slide" : "jump"));

        // A tall page has room for every row under the squares.
        const Seen seen(history, {move}, {1080, 1920});
        const Rect band = seen.panel.find("current").at(0);
        std::string drawn;
        for (int square = 0; square < 7; ++square) {
            const Rect spot =
                Rect::around({seen.boardX(fmt::format("square {}", square)), band.centre().y}, 2, 2);
            const auto holds = [&](const char* side) {
                return std::ranges::any_of(seen.panel.find(side),
                                           [&](Rect stone) { return overlap(stone, spot); });
            };
            drawn += holds("white") ? 'W' : (holds("black") ? 'B' : '_');
        }
        EXPECT_EQ(drawn, row);
    }
}

TEST(StonesPanels, CodeFollowsTheSearchInAndOutOfDeadEnds) {
    const Script script = stonesWith("code", 3, "solver: search\nsetup: {dead_ends: true}");
    Lines standing;
    for (Count move = 1; move <= script.clip().total(); ++move) {
        const Fields made = script.clip().fieldsOf(move);
        const bool undoing = made.at("kind") == "undo";
        if (!undoing) {
            standing.push_back(
                fmt::format("move={}→{}|depth={}", made.at("from"), made.at("to"), standing.size()));
        }
        const Seen seen(script, {move});
        EXPECT_EQ(seen.lit(), undoing ? "undo(move)" : "make(move)");
        EXPECT_EQ(seen.lines().back(), standing.back());
        standing.resize(standing.size() - (undoing ? 1 : 0));
    }
    EXPECT_EQ(standing.size(), 15U);
    EXPECT_GT(script.clip().total(), 15U);
}

TEST(Panels, ShowTheAuthorsOwnMoves) {
    EXPECT_THAT(Seen(hanoiWith("moves", 3, "moves: [A B, B C]"), {2}).lines(),
                ElementsAre("Moves", "1|1|A → B", "2|1|B → C"));
}

TEST(Panels, LightNothingAndStandStillWhileHurried) {
    const auto hurriedAt = [](const Script& script, Count move) {
        return Seen(script, {.move = move, .hurried = true});
    };
    for (const Script& script : {hanoiWith("code", 10), hanoiWith("calls", 10), hanoiWith("tree", 10),
                                 hanoiWith("candidates", 10, "solver: stack")}) {
        EXPECT_THAT(hurriedAt(script, 300).lit(), IsEmpty());
        EXPECT_EQ(hurriedAt(script, 300).panel.digest(), hurriedAt(script, 305).panel.digest());
    }
    const Lines earlier = hurriedAt(hanoiWith("moves", 10), 300).lines();
    Lines later = hurriedAt(hanoiWith("moves", 10), 305).lines();
    EXPECT_EQ(later.back(), "305");
    later.back() = earlier.back();
    EXPECT_EQ(later, earlier);
}

TEST(Panels, DoNotChangeWhileThePieceFlies) {
    for (const Script& script :
         {hanoiWith("moves", 4), hanoiWith("code", 4), hanoiWith("calls", 4), hanoiWith("tree", 4),
          hanoiWith("stacks", 4), stonesWith("runs", 3), stonesWith("history", 3)}) {
        EXPECT_EQ(Seen(script, {6, 0.1}).panel.digest(), Seen(script, {6, 0.9}).panel.digest());
    }
}

TEST(Panels, AreRefusedAtTheirPlaceWithTheSolverToUse) {
    const auto refusal = [](const char* panel, const char* rest) {
        return refusalOf(fmt::format("panels: [moves, {}]\n{}", panel, rest));
    };
    const auto says = [](const char* words) { return AllOf(HasSubstr("scene.yaml:1:17"), HasSubstr(words)); };
    EXPECT_THAT(refusal("candidates", "puzzle: hanoi"), says("`solver: stack`"));
    EXPECT_THAT(refusal("binary", "puzzle: hanoi\nsetup: {rule: adjacent}"), says("`ternary`"));
    EXPECT_THAT(refusal("binary", "puzzle: hanoi\nn: 1\nmoves: [A B, B C]"), says("other moves"));
    EXPECT_THAT(refusal("ternary", "puzzle: hanoi"), says("`setup: {rule: adjacent}`"));
    EXPECT_THAT(refusal("ternary", "puzzle: hanoi\nsetup: {rule: adjacent, to: B}"), says("end to end"));
    EXPECT_THAT(refusal("calls", "puzzle: hanoi\nsolver: binary"), says("`solver: recursive`"));
    EXPECT_THAT(refusal("tree", "puzzle: hanoi\nsolver: stack"), says("`solver: recursive`"));
    EXPECT_THAT(refusal("graph", "puzzle: hanoi\nsetup: {pegs: 4}"), says("`pegs: 4`"));
    EXPECT_THAT(refusal("runs", "puzzle: stones\nsolver: search"), says("`solver: pattern`"));
    EXPECT_THAT(refusal("code", "puzzle: hanoi\nmoves: [A C]"), says("your own `moves`"));
    EXPECT_THAT(refusal("runs", "puzzle: stones\nmoves: [2 3]"), says("`solver: pattern`"));
}

}  // namespace
}  // namespace reel::testing
