#include "boards/board.h"

#include <cmath>

#include "picture/icons.h"
#include "picture/inks.h"
#include "picture/paragraph.h"

namespace reel {

Chip Chip::numbered(const Theme& theme, int piece) {
    return {std::to_string(piece), theme.piece(piece), theme.edgeOf(theme.piece(piece))};
}

std::vector<Travel> travelsBetween(const Layout& before, const Layout& after) {
    const auto forEachChanged = [](const Layout& own, const Layout& other, const auto& visit) {
        for (int place = 0; place < std::ssize(own); ++place) {
            for (int level = 0; level < std::ssize(own[place]); ++level) {
                if (level >= std::ssize(other[place]) || other[place][level] != own[place][level]) {
                    visit(own[place][level], Seat{place, level});
                }
            }
        }
    };
    std::vector<Travel> travels;
    forEachChanged(before, after, [&](int piece, Seat seat) { travels.push_back({piece, seat}); });
    forEachChanged(after, before, [&](int piece, Seat seat) {
        const auto left = std::ranges::find_if(
            travels, [&](const Travel& travel) { return travel.piece == piece && !travel.to; });
        (left != travels.end() ? *left : travels.emplace_back(Travel{piece})).to = seat;
    });
    return travels;
}

Snapshot::Snapshot(const Rules& rules, Step shown, double reached, bool fast, Language spoken)
    : step(std::move(shown)),
      progress(reached),
      hurried(fast),
      language(std::move(spoken)),
      before(rules.layout(step.before)),
      after(rules.layout(step.after)),
      travels(inFlight() ? travelsBetween(before, after) : std::vector<Travel>{}) {}

std::optional<Move> Snapshot::move() const {
    return step.kind == Step::Kind::move ? std::optional(step.move) : std::nullopt;
}

bool Snapshot::usesPlace(int place) const {
    return step.kind == Step::Kind::move && before[place] != after[place];
}

void Snapshot::forEachResting(const std::function<void(int, Seat)>& visit) const {
    const Layout& layout = inFlight() ? before : after;
    for (int place = 0; place < std::ssize(layout); ++place) {
        for (int level = 0; level < std::ssize(layout[place]); ++level) {
            const Seat seat{place, level};
            if (std::ranges::none_of(travels, [&](const Travel& travel) { return travel.from == seat; })) {
                visit(layout[place][level], seat);
            }
        }
    }
}

TextStyle Board::fitLabels(const Canvas& canvas, double size, double width) const {
    TextStyle style{size, Face::bold};
    for (const Words& label : places.labels) {
        canvas.requireGlyphs(label, style.face);
        style = canvas.shrunkToFit(label.text, style, width);
        if (style.size < size * 0.5) {
            throwDoesNotFit(canvas, label, "the " + places.noun + "'s label");
        }
    }
    return style;
}

void Board::drawLabel(Canvas& canvas, int place, Point centre, double size, bool used) const {
    canvas.text(places.label(place), centre, {size, used ? Face::bold : Face::regular},
                used ? canvas.theme().accent : canvas.theme().muted, Align::centre);
}

void drawTile(Canvas& canvas, Rect box, double radius, const Chip& chip, bool moving) {
    const double line =
        std::min(std::round(canvas.lineWidth(moving ? 5 : 2)), box.height * (moving ? 0.16 : 0.1));
    canvas.add(
        Box{box.inset(line / 2), radius, chip.fill, Stroke{moving ? canvas.theme().text : chip.edge, line}});
    const double size =
        std::min(std::max(box.height * 0.56, std::min(box.height * 0.9, 13.0)), canvas.scaled(64));
    if (isLegible(canvas, size)) {
        canvas.text(chip.label, box.centre(),
                    canvas.shrunkToFit(chip.label, {size, Face::bold}, box.width * 0.8), inkOn(chip.fill),
                    Align::centre);
    }
}

void drawNoEntry(Canvas& canvas, Point centre, double radius) {
    const Naming name = canvas.named("refusal");
    canvas.circle(centre, radius, canvas.theme().bad);
    drawCross(canvas, centre, radius * 1.2, inkOn(canvas.theme().bad));
}

void drawVerdict(Canvas& canvas, Point centre, double size, bool allowed) {
    const Naming name = canvas.named(allowed ? "tick" : "cross");
    if (allowed) {
        drawTick(canvas, centre, size, canvas.theme().good);
    } else {
        drawCross(canvas, centre, size, canvas.theme().bad);
    }
}

Colour waterColour(const Theme& theme) {
    if (theme.name == "print") {
        return theme.piece(2);
    }
    return Colour::fromHex(isDark(theme.background) ? 0x1F66A8 : 0x7CC4F0);
}

bool isLegible(const Canvas& canvas, double size) {
    return size >= std::max(7.0, canvas.scaled(11));
}

}  // namespace reel
