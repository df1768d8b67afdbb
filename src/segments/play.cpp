#include <utility>

#include "compose/header.h"
#include "compose/page.h"
#include "compose/side.h"
#include "scene/clip_reader.h"
#include "segments/kinds.h"

namespace reel {
namespace {

/// One clip on the whole page, with its heading beside the counter.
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
        side_.draw(canvas, moment);
    }

    Staged* staged() override { return &side_.staged; }

private:
    Side side_;
    Header header_;
};

/// The moves for one n.
struct Solo : Play {
    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override {
        return std::make_unique<SoloPage>(canvas, *this, *inputs.pacing);
    }
};

Shots readPlay(SegmentReader& segment, SegmentBody& body) {
    Reading& reading = segment.reading;
    Value& settings = body.settings;
    std::vector<LocatedInt> sizes;
    if (const Value* n = settings.find("n")) {
        sizes = readIntSet(*n, "`n`", 1, largestNOf(readPuzzle(settings), *n));
    }
    const bool amongSeveral = std::exchange(reading.amongSeveralN, reading.amongSeveralN || sizes.size() > 1);
    Shots shots;
    for (std::size_t index = 0; index < std::max<std::size_t>(sizes.size(), 1); ++index) {
        if (!sizes.empty()) {
            settings.set("n", Value::scalar(std::to_string(sizes[index].number), sizes[index].place));
        }
        if (const std::optional<Clip> clip = readClip(settings, reading)) {
            segment.fields = clip->fields();
            Solo solo;
            solo.heading = clip->heading;
            solo.sides = {*clip};
            shots.push_back(std::make_shared<Solo>(std::move(solo)));
        }
    }
    reading.amongSeveralN = amongSeveral;
    return shots;
}

}  // namespace

SegmentKind playKind() {
    return {.name = "play", .help = "the moves, for each n in turn", .readMap = readPlay};
}

}  // namespace reel
