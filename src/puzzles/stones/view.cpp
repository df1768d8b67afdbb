#include "puzzles/stones/view.h"

#include "boards/row.h"
#include "panels/panel_set.h"
#include "puzzles/stones/panels/panels.h"

namespace reel::stones {
namespace {

constexpr std::array<PanelKind<Game>, 4> kinds{{
    {"moves", "the moves so far, as a scrolling list", makeMovesPanel},
    {"code", "the solver's pseudo-code, with the running line and its variables", makeSolverCodePanel,
     anySolver},
    {"runs", "the strip of runs, with the halves and the counts of slides and jumps", makeRunsPanel,
     "pattern"},
    {"history", "the earlier rows, stacked under the squares", makeHistoryPanel},
}};

class StonesView : public View {
public:
    StonesView(std::shared_ptr<const Game> game, const Request& request)
        : game_(std::move(game)), panels_(request, [&](const Choice& choice) {
              return makePanel<Game>(kinds, *game_, request, choice);
          }) {}

    void drawBoard(Canvas& canvas, Rect area, const Instant& instant) const override {
        stones::drawBoard(canvas, area, *game_, instant);
    }

    void drawStage(Canvas& canvas, Rect area, const Instant& instant) const override {
        const double aspect = area.width / Track::naturalHeight(canvas, area.width, game_->setup());
        const Arrangement arrangement = panels_.arrange(canvas, area, aspect);
        drawBoard(canvas, arrangement.board, instant);
        panels_.draw(canvas, arrangement, instant);
    }

private:
    std::shared_ptr<const Game> game_;
    PanelSet panels_;
};

}  // namespace

std::vector<Topic> panelTopics() {
    return topicsOf<Game>(kinds);
}

std::shared_ptr<const View> makeView(std::shared_ptr<const Game> game, const Request& request) {
    return std::make_shared<StonesView>(std::move(game), request);
}

}  // namespace reel::stones
