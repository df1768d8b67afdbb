#include "puzzles/stones/view.h"

#include "puzzles/stones/board.h"

namespace reel::stones {
namespace {

class StonesView : public View {
public:
    explicit StonesView(std::shared_ptr<const Game> game) : game_(std::move(game)) {}

    void drawBoard(Canvas& canvas, Rect area, const Instant& instant) const override {
        stones::drawBoard(canvas, area, *game_, instant);
    }
    void drawStage(Canvas& canvas, Rect area, const Instant& instant) const override {
        drawBoard(canvas, area, instant);
    }

private:
    std::shared_ptr<const Game> game_;
};

}  // namespace

std::vector<Topic> panelTopics() {
    return {};
}

std::shared_ptr<const View> makeView(std::shared_ptr<const Game> game, const Request& /*request*/) {
    return std::make_shared<StonesView>(std::move(game));
}

}  // namespace reel::stones
