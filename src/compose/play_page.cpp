#include <deque>

#include "compose/caption_band.h"
#include "compose/counter.h"
#include "compose/header.h"
#include "compose/page.h"

namespace reel {
namespace {

bool hurries(const Pacing& pacing) {
    return std::ranges::any_of(pacing.beats, &Beat::hurried);
}

/// One clip in its part of the page: counter, board and captions.
class Side {
public:
    Side(const Canvas& canvas, const Clip& clip, const Pacing& pacing, Rect area, double scale)
        : counter(canvas, area, clip.total(), hurries(pacing), scale),
          band(canvas, clip, pacing, area.width, scale),
          clip_(clip),
          stage_(area) {}

    /// Sides that stand together are given the same heights, so that their boards line up.
    void settle(const Canvas& canvas, double headerHeight, double bandHeight) {
        stage_.cutTop(headerHeight + canvas.scaled(20));
        bandArea_ = stage_.cutBottom(bandHeight);
        stage_.cutBottom(bandHeight == 0 ? 0 : canvas.scaled(20));
        if (stage_.height < canvas.page().height * 0.1) {
            throwDoesNotFit(canvas, clip_.heading.title.value_or(Words{clip_.opening()}), "the board under");
        }
    }

    void draw(Canvas& canvas, const PlayMoment& moment) const {
        const Instant instant = moment.instantOf(clip_);
        counter.draw(canvas, instant.move,
                     instant.ended ? verdictColour(canvas.theme(), clip_) : canvas.theme().accent);
        if (instant.hurried) {
            counter.drawSpeed(canvas, moment.speed);
        }
        band.draw(canvas, bandArea_, moment);
        clip_.instance.view->drawStage(canvas, stage_, instant);
    }

    Counter counter;
    CaptionBand band;

private:
    const Clip& clip_;
    Rect stage_;
    Rect bandArea_;
};

class SoloPage : public Page {
public:
    SoloPage(const Canvas& canvas, const Play& play, const Pacing& pacing)
        : side_(canvas, play.sides.front(), pacing, canvas.page(), 1),
          header_(canvas, play.heading, canvas.page().width - side_.counter.numberWidth() - canvas.scaled(40),
                  canvas.page().width - side_.counter.barWidth() - canvas.scaled(30)) {
        side_.settle(canvas, std::max(header_.height(), side_.counter.height()), side_.band.height());
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        side_.draw(canvas, moment.play);
    }

private:
    Side side_;
    Header header_;
};

class ComparePage : public Page {
public:
    ComparePage(const Canvas& canvas, const Play& play, const Pacing& pacing)
        : header_(canvas, play.heading, canvas.page().width, canvas.page().width) {
        const Rect area = header_.below(canvas);
        const int count = static_cast<int>(play.sides.size());
        const int wideColumns = count == 4 ? 2 : count;
        const int columns = area.width > area.height * 1.3 ? wideColumns : 1 + count / 4;
        const int rows = count / columns;
        const double gutter = canvas.scaled(72);
        const double width = (area.width - gutter * (columns - 1)) / columns;
        const double height = (area.height - gutter / 2 * (rows - 1)) / rows;
        const double scale = count == 2 ? 0.72 : 0.56;

        std::vector<Rect> cells;
        for (int index = 0; index < count; ++index) {
            const int column = index % columns;
            const int row = index / columns;
            const Rect cell{area.x + column * (width + gutter), area.y + row * (height + gutter / 2), width,
                            height};
            cells.push_back(cell);
            if (column > 0) {
                dividers_.push_back(
                    {{cell.x - gutter / 2, cell.y}, {cell.x - gutter / 2, cell.bottom() - 2}});
            }
        }
        addSides(canvas, play, pacing, cells, scale);
        const TextStyle style{canvas.scaled(56) * scale, Face::semibold};
        if (!setTitlesBesideCounters(canvas, play, cells, style)) {
            setTitlesAbove(canvas, play, cells, style);
            addSides(canvas, play, pacing, cells, scale);
        }
        double bandHeight = 0;
        for (const Side& side : sides_) {
            bandHeight = std::max(bandHeight, side.band.height());
        }
        for (Side& side : sides_) {
            side.settle(canvas, side.counter.height(), bandHeight);
        }
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        for (const std::vector<Point>& divider : dividers_) {
            canvas.line(divider, {canvas.theme().hairline(), canvas.lineWidth(2)});
        }
        for (const auto& [title, room] : titles_) {
            title.draw(canvas, room, canvas.theme().accent, Align::left);
        }
        for (const Side& side : sides_) {
            side.draw(canvas, moment.play);
        }
    }

private:
    void addSides(const Canvas& canvas, const Play& play, const Pacing& pacing,
                  const std::vector<Rect>& cells, double scale) {
        sides_.clear();
        for (std::size_t index = 0; index < cells.size(); ++index) {
            sides_.emplace_back(canvas, play.sides[index], pacing, cells[index], scale);
        }
    }

    /// False if one of them does not fit there.
    bool setTitlesBesideCounters(const Canvas& canvas, const Play& play, const std::vector<Rect>& cells,
                                 TextStyle style) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Counter& counter = sides_[index].counter;
            Rect room = cells[index];
            room.cutRight(std::max(counter.numberWidth(), counter.barWidth()) + canvas.scaled(20));
            room.height = counter.height();
            if (const std::optional<Words>& title = play.sides[index].heading.title) {
                const auto text =
                    tryToFit(canvas, *title, {style, canvas.scaled(26), room.width, room.height});
                if (!text) {
                    return false;
                }
                titles_.emplace_back(*text, room);
            }
        }
        return true;
    }

    /// Gives the titles a row of their own and one size, and cuts that row off the cells.
    void setTitlesAbove(const Canvas& canvas, const Play& play, std::vector<Rect>& cells, TextStyle style) {
        TextRoom room{style, canvas.scaled(26), cells.front().width,
                      std::max(cells.front().height * 0.2, 2 * style.size * Paragraph::lineSpacing)};
        const auto fitted = [&](const Clip& side) {
            return fit(canvas, side.heading.title.value_or(Words{}), room, "the side's title");
        };
        for (const Clip& side : play.sides) {
            room.style = fitted(side).style;
        }
        titles_.clear();
        double tallest = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Paragraph title = fitted(play.sides[index]);
            titles_.emplace_back(title, Rect{cells[index].x, cells[index].y, room.width, title.height()});
            tallest = std::max(tallest, title.height());
        }
        for (Rect& cell : cells) {
            cell.cutTop(tallest + canvas.scaled(8));
        }
    }

    Header header_;
    std::deque<Side> sides_;
    std::vector<std::pair<Paragraph, Rect>> titles_;
    std::vector<std::vector<Point>> dividers_;
};

}  // namespace

std::unique_ptr<Page> makePlayPage(const Canvas& canvas, const Play& play, const Pacing& pacing) {
    if (play.sides.size() == 1) {
        return std::make_unique<SoloPage>(canvas, play, pacing);
    }
    return std::make_unique<ComparePage>(canvas, play, pacing);
}

}  // namespace reel
