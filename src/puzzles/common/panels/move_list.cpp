#include "puzzles/common/panels/move_list.h"

namespace reel {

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

double countColumnEms(const Canvas& canvas, Count largest) {
    return Sheet::emsOf(canvas, std::string(std::min<std::size_t>(std::to_string(largest).size(), 6), '0'),
                        Face::bold);
}

MoveList::MoveList(Count total, Language language, std::string widest, Describe describe)
    : total_(total), language_(language), widest_(std::move(widest)), describe_(std::move(describe)) {}

Wish MoveList::wish(const Canvas& canvas) const {
    const double row =
        countColumnEms(canvas, total_) + 1.2 + Sheet::chipWidth + Sheet::emsOf(canvas, widest_, Face::bold);
    return {.width = Sheet::margins + row,
            .height = Sheet::heightFor(static_cast<double>(std::clamp<Count>(total_, 2, 10))),
            .scrolls = true};
}

void MoveList::draw(Canvas& canvas, const Berth& berth, const Instant& instant) const {
    Sheet sheet(canvas, berth);
    sheet.heading(Phrase{"Moves", "이동 순서"}.in(language_), {},
                  total_ < 4 ? 1.3 * static_cast<double>(total_) : 5.2);
    if (total_ == 0) {
        sheet.write({Phrase{"none", "없음"}.in(language_)}, sheet.body, Face::regular, sheet.theme.muted);
        return;
    }
    const Rows rows = sheet.rows(total_);
    const double numberWidth = countColumnEms(canvas, total_) * sheet.em;
    int index = 0;
    for (const std::optional<Count> move : scrolledItems(rows.count, 1, instant.move, instant.hurried)) {
        Rect row = rows[index++];
        if (!move) {
            sheet.dots({row.x + numberWidth + sheet.em * 1.3, row.centre().y}, {0, 1});
            continue;
        }
        const bool current = instant.showsMove() && *move == instant.move;
        if (current) {
            sheet.light(row);
        }
        const Face face = current ? Face::bold : Face::regular;
        sheet.write({shortCount(*move)}, row.cutLeft(numberWidth), face,
                    current ? sheet.theme.accent : sheet.theme.muted, Align::right);
        row.cutLeft(sheet.em * 0.6);
        if (*move > instant.move || (*move == instant.move && (isChoosing(instant) || instant.hurried))) {
            sheet.blank(row);
            continue;
        }
        const Entry entry = describe_(*move, sheet.theme);
        sheet.leadingChip(row, entry.piece);
        sheet.write(entry.text, row, face, sheet.theme.text);
    }
}

}  // namespace reel
