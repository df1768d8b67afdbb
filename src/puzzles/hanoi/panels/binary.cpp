#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {
namespace {

// In ems.
constexpr double leastDigitPitch = 1.5;
constexpr double lineHeight = 1.35;
/// The high digits change slowly enough to be shown while the clip hurries.
constexpr int steadyDigits = 3;

/// The move's number in binary, a digit for each disk.
class BinaryPanel : public Panel {
public:
    BinaryPanel(const Game& game, Language language)
        : game_(game), n_(game.rules<Towers>().n), language_(std::move(language)) {}

    Needs needs(const Canvas& /*canvas*/) const override {
        return {.width = Pen::margins + std::max(14.0, 1.6 * std::min(n_, 20)),
                .height = Pen::heightFor(2) + 2.4};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const double em = pen.em;
        pen.heading(language_.say("hanoi.binary.title"), {"k = " + shortCount(instant.move)},
                    1.8 + 2 * lineHeight);
        const int moving = instant.showsMove() ? diskOf(game_.step(instant.move)) : 0;
        if (pen.body.height >= (1.5 + 2 * lineHeight) * em) {
            pen.write(explain(moving), pen.body.cutBottom(lineHeight * em), Face::semibold,
                      moving > 0 ? pen.theme.text : pen.theme.muted, Align::centre);
        }
        const int slots = std::min(n_, static_cast<int>(pen.body.width / (leastDigitPitch * em)));
        const double pitch = std::min(pen.body.width / slots, 2.8 * em);
        const double height = std::min(pen.body.height - lineHeight * em, std::max(pitch * 1.15, 2.2 * em));
        Rect row = Rect::around(pen.body.centre(), pitch * slots, height + lineHeight * em);
        // A long counter shows its low digits, unless the action is further up.
        const int highest = instant.hurried ? n_ : std::clamp(moving + 1, slots, n_);
        for (int disk = highest; disk >= 1 && disk > highest - slots; --disk) {
            Rect cell = row.cutLeft(pitch);
            const Rect label = cell.cutBottom(lineHeight * em);
            if ((disk == highest && disk < n_) || (disk == highest - slots + 1 && disk > 1)) {
                pen.dots(cell.centre(), {1, 0});
                continue;
            }
            const Naming name = canvas.named("digit " + std::to_string(disk));
            const bool blurred = instant.hurried && disk <= n_ - steadyDigits;
            const bool set = (instant.move >> (disk - 1) & 1U) != 0;
            drawDigit(pen, cell.inset(em * 0.12), disk, blurred ? "·" : (set ? "1" : "0"), disk == moving);
            pen.write({std::to_string(disk)}, label, disk == moving ? Face::bold : Face::regular,
                      disk == moving ? pen.theme.accent : pen.theme.muted, Align::centre);
        }
    }

private:
    Wordings explain(int disk) const {
        return language_.wordings(disk == 0 ? "hanoi.binary.at_rest" : "hanoi.binary.moving",
                                  {{"zeros", disk - 1}, {"disk", disk}});
    }

    static void drawDigit(Pen& pen, Rect cell, int disk, const std::string& digit, bool lit) {
        const Theme& theme = pen.theme;
        const Chip chip = Chip::numbered(theme, disk);
        const bool set = digit == "1";
        const double line = pen.canvas.lineWidth(lit ? 6 : 4);
        pen.canvas.add(Box{cell.inset(line / 2), pen.em * 0.3, set ? chip.fill : theme.panel,
                           Stroke{lit ? theme.text : (set ? chip.edge : chip.fill), line}});
        const double size = std::max(pen.em, std::min(cell.width * 0.85, cell.height * 0.65));
        pen.canvas.text(digit, cell.centre(), {size, Face::monoBold}, set ? inkOn(chip.fill) : theme.muted,
                        Align::centre);
    }

    const Game& game_;
    int n_;
    Language language_;
};

}  // namespace

std::unique_ptr<const Panel> makeBinaryPanel(const Game& game, const Language& language,
                                             const Place& /*place*/) {
    return std::make_unique<BinaryPanel>(game, language);
}

}  // namespace reel::hanoi
