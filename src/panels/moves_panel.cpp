#include "panels/moves_panel.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace reel {
namespace {

constexpr Count mostMoveColumns = 5;
// In ems.
constexpr double columnGap = 1.1;
constexpr double movePitch = 1.25;

/// A line of the list: a move, or a block of them.
struct ListEntry {
    Count moves = 1;
    int piece = 0;
    Wordings wordings;
};

/// The `moves` panel.
class MovesPanel : public Panel {
public:
    MovesPanel(const Game& game, Language language)
        : game_(game), language_(std::move(language)), board_(game.rules().board()) {
        constexpr Count mostMeasured = 64;
        const Run& run = game.run();
        for (Count step = 1, last = run.blocks().empty() ? 0 : run.size(); step <= last; ++step) {
            if (Beat beat = run.beat(step); beat.moves > 0) {
                mostMoves_ = std::max(mostMoves_, beat.load ? beat.moves : 0);
                packed_.push_back(std::move(beat));
            }
        }
        total_ = packed_.empty() ? game.moveCount() : packed_.size();
        if (const std::optional<Message>& widest = game.summary().widestBrief; widest && packed_.empty()) {
            samples_.insert(language_.wordings(widest->key, widest->fields));
            return;
        }
        for (Count number = 1; number <= std::min(total_, mostMeasured); ++number) {
            samples_.insert(entryAt(number).wordings);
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
        const double tally =
            mostMoves_ > 0 ? Pen::emsOf(canvas, tallyOf(mostMoves_).front(), Face::semibold) + 1 : 0;
        const double row = lead + fullest + tally;
        if (hasTallRows()) {
            const Extent tall{lead + std::max(fullest, tally), 2 * movePitch + 0.2};
            const Extent whole = wholeListExtents(total_, tall, Pen::heightFor(0)).front();
            return {
                .width = whole.width, .height = whole.height, .leastWidth = Pen::margins + lead + shortest};
        }
        return {.width = Pen::margins + row,
                .height = Pen::heightFor(static_cast<double>(std::clamp<Count>(total_, 2, 10))),
                .scrolls = true,
                .wholeList = wholeListExtents(total_, {row, movePitch}, Pen::heightFor(0)),
                .headingHeight = Pen::headingHeight,
                .leastWidth = Pen::margins + lead + shortest};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const Count rowsOfWhole = (total_ + slot.columns - 1) / slot.columns;
        const double whole = movePitch * static_cast<double>(rowsOfWhole);
        pen.heading(language_.say("panels.moves"), {}, whole * pen.em <= pen.body.height ? whole : 5.2);
        if (total_ == 0) {
            pen.write({language_.say("panels.no_moves")}, pen.body, Face::regular, pen.theme.muted);
            return;
        }
        const std::vector<Rect> rows =
            listRows(pen, total_, slot.columns, movePitch, hasTallRows() ? 3 : 2.1);
        const double numberWidth = countColumnEms(canvas, total_) * pen.em;
        const bool carries = instant.beat.load.has_value();
        const Count newest = numberOf(carries ? instant.beat.last() : instant.move);
        int index = 0;
        for (const std::optional<Count> number :
             scrolledItems(rows.size(), 1, total_, newest, instant.hurried, soughtRows(canvas))) {
            Rect row = rows[index++];
            if (!number) {
                pen.dots({row.x + numberWidth + pen.em * 1.3, row.centre().y}, {0, 1});
                continue;
            }
            const bool current = (instant.showsMove() || carries) && *number == newest;
            if (current) {
                pen.light(row);
            }
            const std::string name = (packed_.empty() ? "move " : "step ") + std::to_string(*number);
            {
                const Naming naming = canvas.named(name, row);
                pen.write({shortCount(*number)}, row.cutLeft(numberWidth),
                          current ? Face::bold : Face::regular, current ? pen.theme.accent : pen.theme.muted,
                          Align::right);
                row.cutLeft(pen.em * 0.6);
                if (*number > newest || (*number == newest && (instant.isChoosing() || instant.hurried))) {
                    pen.blank(row);
                } else {
                    drawEntry(pen, row, entryAt(*number), current);
                }
            }
            if (!packed_.empty()) {
                nameMoves(canvas, name, packed_[*number - 1]);
            }
        }
    }

private:
    /// A few blocks have their moves under their words, which can then be larger.
    bool hasTallRows() const { return mostMoves_ > 0 && total_ <= 3; }

    /// Of the entry that holds the move; 0 before the first.
    Count numberOf(Count move) const {
        return packed_.empty() ? move
                               : std::ranges::lower_bound(packed_, move, {}, &Beat::after) - packed_.begin();
    }

    std::vector<Sought> soughtRows(const Canvas& canvas) const {
        std::vector<Sought> rows = canvas.sought("move");
        for (Sought& each : rows) {
            each.first = numberOf(each.first);
            each.last = numberOf(each.last);
        }
        std::ranges::copy(canvas.sought("step"), std::back_inserter(rows));
        return rows;
    }

    ListEntry entryAt(Count number) const {
        const Beat* beat = packed_.empty() ? nullptr : &packed_[number - 1];
        if (beat != nullptr && beat->kind == Beat::Kind::block) {
            return {beat->moves, beat->piece, language_.wordings(beat->brief.key, beat->brief.fields)};
        }
        const Step step = game_.step(beat != nullptr ? beat->last() : number);
        const Description description = game_.rules().describe(step.before, step.move);
        return {1, description.piece, language_.wordings(description.brief, description.fields)};
    }

    Wordings tallyOf(Count moves) const {
        constexpr Count mostSpelt = 999'999'999;
        if (moves > mostSpelt) {
            const int exponent = static_cast<int>(std::to_string(moves).size()) - 1;
            return {fmt::format("≈{:.1f}×10{}", static_cast<double>(moves) / std::pow(10, exponent),
                                superscript(exponent)),
                    ""};
        }
        return {language_.say("pages.moves", {{"k", moves}}), language_.number(moves), ""};
    }

    void drawEntry(Pen& pen, Rect row, const ListEntry& entry, bool current) const {
        if (entry.piece != 0) {
            pen.leadingChip(row, board_->chipOf(pen.theme, entry.piece));
        }
        const bool isTall = row.height >= 2 * movePitch * pen.em;
        row = isTall ? Rect::around(row.centre(), row.width, 2 * 1.2 * pen.em) : row;
        const double used = pen.write(entry.wordings, isTall ? row.cutTop(row.height / 2) : row,
                                      current ? Face::bold : Face::regular, pen.theme.text);
        row.cutLeft(isTall ? 0 : used + pen.em * 0.5);
        if (mostMoves_ > 0 && row.width > 0) {
            pen.write(tallyOf(entry.moves), row, current ? Face::semibold : Face::regular,
                      current ? pen.theme.accent : pen.theme.muted, isTall ? Align::left : Align::right);
        }
    }

    /// A block's row answers to each of its moves or, if they are many, to the first and the last.
    static void nameMoves(Canvas& canvas, const std::string& row, const Beat& beat) {
        constexpr Count mostNamed = 64;
        const Count stride = beat.moves > mostNamed ? beat.moves - 1 : 1;
        for (Count index = 0; index <= (beat.moves - 1) / stride; ++index) {
            canvas.alias(row, "move " + std::to_string(beat.after + 1 + index * stride));
        }
    }

    const Game& game_;
    Language language_;
    std::unique_ptr<const Board> board_;
    std::vector<Beat> packed_;  ///< The entries, if any of them is a block.
    Count total_ = 0;
    Count mostMoves_ = 0;         ///< That a block of pieces stands for.
    std::set<Wordings> samples_;  ///< The rows' texts to measure by.
};

}  // namespace

std::vector<std::optional<Count>> scrolledItems(Count rows, Count first, Count last, Count current,
                                                bool hurried, const std::vector<Sought>& sought) {
    const bool overflows = current >= first + rows;
    Count top = overflows && !hurried ? current - (rows - 1) : first;
    for (const Sought& each : sought) {
        top = !hurried && each.first >= first && each.last <= last ? each.topFor(top, rows) : top;
    }
    std::vector<std::optional<Count>> items;
    items.reserve(rows);
    for (Count row = 0; row < rows; ++row) {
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
    for (Count columns = 1; columns <= std::clamp<Count>(items / 4, 1, mostMoveColumns); ++columns) {
        const Count rows = std::max<Count>(items, 2) / columns + (items % columns > 0 ? 1 : 0);
        extents.push_back({Pen::margins + static_cast<double>(columns) * (row.width + columnGap) - columnGap,
                           emptyHeight + static_cast<double>(rows) * row.height});
    }
    return extents;
}

std::vector<Rect> listRows(const Pen& pen, Count items, int columns, double leastPitch, double mostPitch) {
    const Rows rows = pen.rows((items - 1) / columns + 1, leastPitch, mostPitch);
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
