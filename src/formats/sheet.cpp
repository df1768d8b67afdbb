#include "compose/sheet.h"

#include "formats/formats.h"
#include "render/job.h"
#include "render/still.h"

namespace reel {
namespace {

void prepare(Target& target, Typesetter& typesetter, Problems& /*notices*/) {
    if (!stillKindOf(target.path)) {
        throw InputError(target.output.place, "a sheet's file name must say what kind of picture it is",
                         "end it with .png, .svg or .pdf");
    }
    constexpr double secondsForAShape = 0.0001;
    const Picture sheet = drawSheet(target.production->script(), target.output, typesetter);
    target.cost += secondsForAShape * static_cast<double>(sheet.shapes.size());
}

Document sheetOf(const Target& target, Cache& /*cache*/, Typesetter& typesetter) {
    const Script& script = target.production->script();
    return {encodeStill(drawSheet(script, target.output, typesetter),
                        stillKindOf(target.path).value_or(StillKind::png), script.title, typesetter)};
}

}  // namespace

Format sheetFormat() {
    return {.name = "sheet",
            .help = "all states as one numbered figure: PNG, SVG or PDF",
            .kind = Format::Kind::figure,
            .ending = ".sheet.png",
            .extensions = {".png", ".svg", ".pdf"},
            .options = {"size"},
            .writer = documentWriter(sheetOf, prepare)};
}

}  // namespace reel
