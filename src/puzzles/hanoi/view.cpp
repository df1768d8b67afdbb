#include "puzzles/hanoi/view.h"

#include "puzzles/hanoi/board.h"

namespace reel::hanoi {
namespace {

class HanoiView : public View {
public:
    explicit HanoiView(std::shared_ptr<const Game> game) : game_(std::move(game)) {}

    void drawBoard(Canvas& canvas, Rect area, const Instant& instant) const override {
        hanoi::drawBoard(canvas, area, *game_, instant);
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
    return std::make_shared<HanoiView>(std::move(game));
}

}  // namespace reel::hanoi
