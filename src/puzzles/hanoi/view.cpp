#include "puzzles/hanoi/view.h"

#include <fmt/format.h>

#include "boards/stacks.h"
#include "panels/panel_set.h"
#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {
namespace {

constexpr std::array<PanelKind<Game>, 8> kinds{{
    {"moves", "the moves so far, as a scrolling list", makeMovesPanel},
    {"code", "the solver's pseudo-code, with the running line and its variables", makeSolverCodePanel,
     anySolver},
    {"calls", "the call stack", makeCallsPanel, "recursive"},
    {"tree", "the recursion tree", makeTreePanel, "recursive"},
    {"candidates", "the six tries, one by one, with their reasons", makeCandidatesPanel, "stack"},
    {"stacks", "the pegs as buffers, with their tops", makeStacksPanel},
    {"binary", "the move's number in binary, a digit for each disk", makeBinaryPanel, "binary"},
    {"graph", "the path through the Sierpinski graph of states; three pegs", makeGraphPanel},
}};

std::unique_ptr<const Panel> makeHanoiPanel(const Game& game, const Request& request, const Choice& choice) {
    const int pegs = game.setup().rules.pegs;
    if (choice.name == "graph" && pegs != 3) {
        throw InputError(
            choice.place,
            fmt::format("the panel `graph` draws the states of three pegs, not of `pegs: {}`", pegs),
            "use three pegs, or another panel such as `stacks`");
    }
    return makePanel<Game>(kinds, game, request, choice);
}

class HanoiView : public View {
public:
    HanoiView(std::shared_ptr<const Game> game, const Request& request)
        : game_(std::move(game)),
          language_(request.language),
          panels_(request, [&](const Choice& choice) { return makeHanoiPanel(*game_, request, choice); }),
          showsTries_(panels_.has("candidates")) {}

    void drawBoard(Canvas& canvas, Rect area, const Instant& instant) const override {
        hanoi::drawBoard(canvas, area, *game_, instant);
    }

    void drawStage(Canvas& canvas, Rect area, const Instant& instant) const override {
        const Setup& setup = game_->setup();
        const Arrangement arrangement =
            panels_.arrange(canvas, area, setup.rules.pegs * (setup.n <= 5 ? 0.6 : 0.5));
        Rect board = arrangement.board;
        board.cutBottom(showsTries_ ? barredMarkHeight(canvas) : 0);
        const BoardLayout layout = hanoi::drawBoard(canvas, board, *game_, instant);
        if (showsTries_) {
            markCandidates(canvas, layout, *game_, language_, instant);
        }
        panels_.draw(canvas, arrangement, instant);
    }

    int leadInSteps(Count move) const override {
        return showsTries_ ? static_cast<int>(triesShown(*game_, {.move = move}).size()) : 0;
    }

private:
    std::shared_ptr<const Game> game_;
    Language language_;
    PanelSet panels_;
    bool showsTries_;
};

}  // namespace

std::vector<Topic> panelTopics() {
    return topicsOf<Game>(kinds);
}

std::shared_ptr<const View> makeView(std::shared_ptr<const Game> game, const Request& request) {
    return std::make_shared<HanoiView>(std::move(game), request);
}

}  // namespace reel::hanoi
