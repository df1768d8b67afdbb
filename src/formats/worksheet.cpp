#include "compose/worksheet.h"

#include <fmt/format.h>

#include "formats/formats.h"
#include "paint/vector.h"
#include "render/job.h"
#include "support/failure.h"

namespace reel {
namespace {

std::vector<Picture> pagesFor(const Target& target, Typesetter& typesetter) {
    return drawWorksheet(target.production->script(), target.output,
                         target.film ? target.film->framing().logo() : nullptr, typesetter);
}

void prepareWorksheet(Target& target, Typesetter& typesetter, Problems& notices) {
    constexpr double secondsForAPage = 0.02;
    const Script& script = target.production->script();
    if (script.logo) {
        target.film = target.production->film(Script{}.stillSize, false, typesetter);
    }
    target.cost += secondsForAPage * static_cast<double>(pagesFor(target, typesetter).size());
    for (const Clip* clip : exercisesOf(script)) {
        const auto missing = std::ranges::find_if(target.output.blanks, [&](Count move) {
            return move <= clip->skipped || move - clip->skipped > clip->shown;
        });
        if (missing != target.output.blanks.end()) {
            notices.add({target.output.place,
                         fmt::format("{}`blank` has move {}, which is not shown", withN(clip->n()), *missing),
                         fmt::format("that worksheet has the moves {}..{}", clip->skipped + 1,
                                     clip->skipped + clip->shown)});
        }
    }
}

Document worksheetOf(const Target& target, Cache& /*cache*/, Typesetter& typesetter) {
    PdfDocument document(target.production->script().title, typesetter);
    for (const Picture& page : pagesFor(target, typesetter)) {
        throwIfStopped();
        document.addPage(page);
    }
    return {document.finish()};
}

}  // namespace

Format worksheetFormat() {
    return {.name = "worksheet",
            .help = "a PDF for paper: the task, and empty boards to fill in",
            .ending = ".worksheet.pdf",
            .extensions = {".pdf"},
            .options = {"paper", "blank", "key"},
            .writer = documentWriter(worksheetOf, prepareWorksheet)};
}

}  // namespace reel
