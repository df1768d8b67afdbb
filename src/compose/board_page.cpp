#include "compose/header.h"
#include "compose/line_list.h"
#include "compose/page.h"

namespace reel {
namespace {

class BoardPage : public Page {
public:
    BoardPage(const Canvas& canvas, const BoardShot& board)
        : board_(board),
          header_(canvas, board.clip.heading, canvas.page().width, canvas.page().width),
          stage_(header_.below(canvas)),
          lines_(canvas, board.lines, stage_.width, stage_.height * 0.34, canvas.scaled(52)) {
        const Rect band = stage_.cutBottom(lines_.height());
        stage_.cutBottom(board.lines.empty() ? 0 : canvas.scaled(36));
        linesAt_ = {band.centre().x - lines_.width() / 2, band.y};
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        const Count move = board_.afterMove;
        board_.clip.instance.view->drawStage(
            canvas, stage_,
            {.move = move, .opening = move == 0, .ended = move > 0 && move == board_.clip.total()});
        lines_.draw(canvas, linesAt_, moment);
    }

    std::vector<std::size_t> turns() const override { return lines_.turns(); }

private:
    const BoardShot& board_;
    Header header_;
    Rect stage_;
    LineList lines_;
    Point linesAt_;
};

}  // namespace

std::unique_ptr<Page> makeBoardPage(const Canvas& canvas, const BoardShot& board) {
    return std::make_unique<BoardPage>(canvas, board);
}

}  // namespace reel
