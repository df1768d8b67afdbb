#include "panels/moves_panel.h"

#include <set>

namespace reel {
namespace {

constexpr Count mostColumns = 5;
// In ems.
constexpr double columnGap = 1.1;
constexpr double movePitch = 1.25;

/// The `moves` panel.
class MovesPanel : public Panel {
public:
    MovesPanel(const Game& game, Language language)
        : game_(game),
          total_(game.moveCount()),
          language_(std::move(language)),
          board_(game.rules().board()) {
        constexpr Count mostMeasured = 64;
        if (const std::optional<Message>& widest = game.summary().widestBrief) {
            samples_.insert(language_.wordings(widest->key, widest->fields));
            return;
        }
        for (Count move = 1; move <= std::min(total_, mostMeasured); ++move) {
            const Description description = describe(move);
            samples_.insert(language_.wordings(description.brief, description.fields));
        }
    }

    Needs needs(const Canvas& canvas) const override {
        double fullest = 0;
        double shortest = 0;
        for (const Wordings& sample : samples_) {
            fullest = std::max(fullest, Pen::emsOf(canvas, sample.front(), Face::bold));
            shortest = std::max(shortest, Pen::emsOf(canvas, sample.back(), Face::bold));
        }
        const double lead = countColumnEms(canvas, total_) + 1.2 + Pen::chipWidth;
        const double row = lead + fullest;
        return {.width = Pen::margins + row,
                .height = Pen::heightFor(static_cast<double>(std::clamp<Count>(total_, 2, 10))),
                .scrolls = true,
                .wholeList = wholeListExtents(total_, {row, movePitch}, Pen::heightFor(0)),
                .leastWidth = Pen::margins + lead + shortest};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        pen.heading(language_.say("panels.moves"), {}, total_ < 4 ? 1.3 * static_cast<double>(total_) : 5.2);
        if (total_ == 0) {
            pen.write({language_.say("panels.no_moves")}, pen.body, Face::regular, pen.theme.muted);
            return;
        }
        const std::vector<Rect> rows = listRows(pen, total_, slot.columns, movePitch);
        const double numberWidth = countColumnEms(canvas, total_) * pen.em;
        int index = 0;
        for (const std::optional<Count> move :
             scrolledItems(static_cast<int>(rows.size()), 1, instant.move, instant.hurried)) {
            Rect row = rows[index++];
            if (!move) {
                pen.dots({row.x + numberWidth + pen.em * 1.3, row.centre().y}, {0, 1});
                continue;
            }
            const bool current = instant.showsMove() && *move == instant.move;
            if (current) {
                pen.light(row);
            }
            const Naming name = canvas.named("move " + std::to_string(*move));
            const Face face = current ? Face::bold : Face::regular;
            pen.write({shortCount(*move)}, row.cutLeft(numberWidth), face,
                      current ? pen.theme.accent : pen.theme.muted, Align::right);
            row.cutLeft(pen.em * 0.6);
            if (*move > instant.move ||
                (*move == instant.move && (instant.isChoosing() || instant.hurried))) {
                pen.blank(row);
                continue;
            }
            const Description description = describe(*move);
            if (description.piece != 0) {
                pen.leadingChip(row, board_->chipOf(pen.theme, description.piece));
            }
            pen.write(language_.wordings(description.brief, description.fields), row, face, pen.theme.text);
        }
    }

private:
    Description describe(Count move) const {
        const Step step = game_.step(move);
        return game_.rules().describe(step.before, step.move);
    }

    const Game& game_;
    Count total_;
    Language language_;
    std::unique_ptr<const Board> board_;
    std::set<Wordings> samples_;  ///< The rows' texts to measure by.
};

}  // namespace

std::vector<std::optional<Count>> scrolledItems(int rows, Count first, Count current, bool hurried) {
    const bool overflows = current >= first + rows;
    const Count top = overflows && !hurried ? current - (rows - 1) : first;
    std::vector<std::optional<Count>> items;
    items.reserve(rows);
    for (int row = 0; row < rows; ++row) {
        items.emplace_back(top + row);
    }
    if (overflows && hurried) {
        items.back() = current;
        if (rows > 1) {
            items[rows - 2].reset();
        }
    }
    return items;
}

std::vector<Extent> wholeListExtents(Count items, Extent row, double emptyHeight) {
    std::vector<Extent> extents;
    for (Count columns = 1; columns <= std::clamp<Count>(items / 4, 1, mostColumns); ++columns) {
        const Count rows = std::max<Count>(items, 2) / columns + (items % columns > 0 ? 1 : 0);
        extents.push_back({Pen::margins + static_cast<double>(columns) * (row.width + columnGap) - columnGap,
                           emptyHeight + static_cast<double>(rows) * row.height});
    }
    return extents;
}

std::vector<Rect> listRows(const Pen& pen, Count items, int columns, double leastPitch) {
    const Rows rows = pen.rows((items - 1) / columns + 1, leastPitch);
    const double step = (pen.body.width + columnGap * pen.em) / columns;
    std::vector<Rect> cells;
    for (int index = 0; index < rows.count * columns && cells.size() < items; ++index) {
        const Rect row = rows[index % rows.count];
        const int column = index / rows.count;
        cells.push_back({row.x + column * step, row.y, step - columnGap * pen.em, row.height});
    }
    return cells;
}

double countColumnEms(const Canvas& canvas, Count largest) {
    return Pen::emsOf(canvas, std::string(std::min<std::size_t>(std::to_string(largest).size(), 6), '0'),
                      Face::bold);
}

std::unique_ptr<const Panel> makeMovesPanel(const Game& game, const Language& language,
                                            const Place& /*place*/) {
    return std::make_unique<MovesPanel>(game, language);
}

}  // namespace reel
