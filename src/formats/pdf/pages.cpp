#include "formats/pdf/pages.h"

#include "publish/steps.h"

namespace reel {
namespace {

/// The first page of its shot that has got as far as the moment.
std::size_t pageShowing(const std::vector<PdfPage>& pages, const Moment& moment) {
    const auto progress = [](const Moment& of) {
        return std::tuple(of.shot, of.play.step, of.play.phase, of.revealed);
    };
    const auto found = std::ranges::lower_bound(pages, progress(moment), {},
                                                [&](const PdfPage& page) { return progress(page.moment); });
    return found - pages.begin() - (found == pages.end() || found->moment.shot != moment.shot ? 1 : 0);
}

/// A page's bookmarks go to the first step that leads up to it.
std::vector<PdfPage> builtUp(const std::vector<PdfPage>& whole, const std::vector<Click>& steps) {
    std::vector<PdfPage> pages;
    std::size_t marked = 0;
    for (const Click& step : steps) {
        PdfPage& page = pages.emplace_back(PdfPage{{step.rest}});
        for (const std::size_t last = pageShowing(whole, step.rest); marked <= last; ++marked) {
            std::ranges::copy(whole[marked].bookmarks, std::back_inserter(page.bookmarks));
        }
    }
    return pages;
}

}  // namespace

std::vector<PdfPage> listPages(const Target& target) {
    const Output& output = target.output;
    std::vector<PdfPage> pages;
    for (Slide& slide : listSlides(*target.film)) {
        pages.push_back({std::move(slide)});
    }
    if (!output.builds && !output.notes) {
        return pages;
    }
    const Timeline& timeline = target.production->timeline();
    const std::vector<Click> steps = listSteps(timeline.script(), timeline);
    if (output.builds) {
        pages = builtUp(pages, steps);
    }
    for (const Utterance& utterance : timeline.utterances()) {
        if (const std::optional<Words>& say = utterance.speech->say; say && output.notes) {
            const auto step = std::ranges::upper_bound(steps, utterance.start + 1e-6, {}, &Click::from) - 1;
            pages[output.builds ? step - steps.begin() : pageShowing(pages, step->rest)].said.push_back(*say);
        }
    }
    return pages;
}

}  // namespace reel
