#include "compose/slides.h"
#include "formats/formats.h"
#include "paint/vector.h"
#include "render/job.h"
#include "support/failure.h"

namespace reel {
namespace {

void prepare(Target& target, Typesetter& typesetter, Problems& /*notices*/) {
    constexpr double secondsForAPage = 0.003;
    const Production& production = *target.production;
    target.cost +=
        secondsForAPage * static_cast<double>(countSlides(production.timeline(), target.output.place));
    target.film = production.film(target.output.size, false, typesetter);
}

Document slidesOf(const Target& target, Cache& /*cache*/, Typesetter& typesetter) {
    PdfDocument document(target.production->script().title, typesetter);
    std::vector<int> parents{0};
    for (const Slide& slide : listSlides(*target.film)) {
        throwIfStopped();
        document.addPage(target.film->picture(slide.moment, typesetter));
        for (const Slide::Bookmark& bookmark : slide.bookmarks) {
            parents.resize(bookmark.depth + 1);
            parents.push_back(document.addBookmark(bookmark.title, parents.back()));
        }
    }
    return {document.finish()};
}

}  // namespace

Format pdfFormat() {
    return {.name = "pdf",
            .help = "slides: a vector page for each card and each state",
            .kind = Format::Kind::slides,
            .ending = ".pdf",
            .extensions = {".pdf"},
            .options = {"size"},
            .writer = documentWriter(slidesOf, prepare)};
}

}  // namespace reel
