#include "panels/pen.h"

#include <cmath>

namespace reel {

Pen::Pen(Canvas& target, const Slot& slot)
    : canvas(target),
      theme(target.theme()),
      em(slot.em),
      body(slot.frame.inset(em * margins / 2, em * 0.45)) {
    const std::vector<Group>& groups = canvas.picture().groups;
    const Naming identity = canvas.identified("frame of " + (groups.empty() ? "" : groups.back().name));
    const Naming name = canvas.named("frame");
    const double line = canvas.lineWidth(2);
    canvas.add(
        Box{slot.frame.inset(line / 2), canvas.scaled(20), theme.panel, Stroke{theme.hairline(), line}});
    canvas.openWindow(body);
}

void Pen::heading(const std::string& title, const Wordings& note, double bodyEms) {
    if (body.height < (headingHeight + bodyEms) * em) {
        return;
    }
    Rect row = body.cutTop(headingHeight * em);
    row.cutLeft(write({title}, row, Face::semibold, theme.muted) + em * 0.7);
    if (!note.empty() && widthOf(note.back(), Face::semibold) <= row.width) {
        write(note, row, Face::semibold, theme.accent, Align::right);
    }
    canvas.openWindow(body);
}

bool Pen::magnify() {
    const Rect room = std::exchange(body, canvas.openWindow(body));
    em = body != room ? canvas.scaled(panelTextSize) : em;
    return body != room;
}

Rows Pen::rows(Count wanted, double leastPitch, double mostPitch) const {
    const auto room = static_cast<Count>(std::max(1.0, body.height / (leastPitch * em)));
    const int count = static_cast<int>(std::clamp<Count>(wanted, 1, room));
    const double pitch = std::min(body.height / count, mostPitch * em);
    return {Rect::around(body.centre(), body.width, pitch * count), count, pitch};
}

double Pen::write(const Wordings& wordings, Rect cell, Face face, Colour colour, Align align) {
    if (wordings.empty()) {
        return 0;
    }
    const auto fits = [&](const std::string& text) { return widthOf(text, face) <= cell.width + 0.5; };
    const auto found = std::ranges::find_if(wordings, fits);
    std::string text = found != wordings.end() ? *found : wordings.back();
    for (std::string kept = text; !text.empty() && !fits(text); text = kept.empty() ? "" : kept + "…") {
        while ((static_cast<unsigned char>(kept.back()) & 0xC0U) == 0x80) {
            kept.pop_back();
        }
        kept.pop_back();
    }
    return canvas.text(text, {cell.x + cell.width * static_cast<int>(align) / 2, cell.centre().y}, {em, face},
                       colour, align);
}

void Pen::light(Rect row, bool failed) {
    const Naming name = canvas.named("current");
    const Rect band = row.inset(-em * 0.45, 0);
    canvas.add(Box{band, em * 0.25, theme.highlight()});
    canvas.add(Box{{band.x, band.y, em * 0.18, band.height}, em * 0.09, failed ? theme.bad : theme.accent});
}

void Pen::lightFaintly(Rect row) {
    const Naming name = canvas.named("caller");
    const Rect band = row.inset(-em * 0.45, 0);
    canvas.add(Box{band, em * 0.25, mix(theme.panel, theme.highlight(), 0.45)});
    canvas.add(Box{{band.x, band.y, em * 0.18, band.height}, em * 0.09, mix(theme.panel, theme.accent, 0.4)});
}

void Pen::chip(Rect box, const Chip& chip) {
    const double line = canvas.lineWidth(2);
    const double radius = chip.label.empty() ? box.height / 2 : em * 0.35;
    canvas.add(Box{box.inset(line / 2), radius, chip.fill, Stroke{chip.edge, line}});
    canvas.text(chip.label, box.centre(), {em, Face::bold}, inkOn(chip.fill), Align::centre);
}

void Pen::leadingChip(Rect& row, const Chip& chip) {
    const double width = chip.label.empty() ? em : chipWidth * em;
    this->chip(Rect::around(row.cutLeft(width).centre(), width, chip.label.empty() ? em : em * 1.16), chip);
    row.cutLeft(em * 0.5);
}

void Pen::blank(Rect row) {
    const double y = std::round(row.centre().y);
    canvas.line({{row.x + em * 0.1, y}, {row.right() - em * 0.1, y}},
                {theme.hairline(), canvas.lineWidth(3), Stroke::Dash::dotted});
}

void Pen::scrollbar(const Rows& rows, int first, int total) {
    if (rows.count < total) {
        const double share = rows.area.height / total;
        canvas.add(Box{{body.right() + em * 0.48, rows.area.y + first * share, em * 0.13, rows.count * share},
                       em * 0.065,
                       theme.board});
    }
}

void Pen::dots(Point centre, Point direction) {
    for (const double step : {-0.3, 0.0, 0.3}) {
        canvas.circle(centre + direction * (step * em), em * 0.08, theme.muted);
    }
}

std::string shortCount(Count count) {
    const std::string digits = std::to_string(count);
    return digits.size() <= 6 ? digits : "…" + digits.substr(digits.size() - 4);
}

}  // namespace reel
