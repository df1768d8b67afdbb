#include "compose/header.h"

namespace reel {
namespace {

constexpr double titleSize = 60;
constexpr double smallestTitle = 32;
constexpr double subtitleSize = 38;
constexpr double smallestSubtitle = 28;
constexpr double gapBelow = 30;
// Of the page's height.
constexpr double mostShareForTitle = 0.15;
constexpr double mostShareForSubtitle = 0.11;

/// One slightly smaller line looks better than two.
Paragraph fitHeading(const Canvas& canvas, const Words& words, TextStyle style, double smallest, double width,
                     double height, std::string_view what) {
    const TextRoom oneLine{style, style.size * 0.8, width, style.size * Paragraph::lineSpacing};
    if (std::optional<Paragraph> paragraph = tryToFit(canvas, words, oneLine)) {
        return *paragraph;
    }
    style.size *= 0.85;
    return fit(canvas, words, {style, smallest, width, height}, what);
}

}  // namespace

double Header::titleRow(const Canvas& canvas) {
    return canvas.scaled(titleSize) * Paragraph::lineSpacing;
}

Header::Header(const Canvas& canvas, const Heading& heading, double titleWidth, double subtitleWidth) {
    const double pageHeight = canvas.page().height;
    if (heading.title) {
        title_ = fitHeading(canvas, *heading.title, {canvas.scaled(titleSize), Face::bold},
                            canvas.scaled(smallestTitle), titleWidth,
                            std::max(pageHeight * mostShareForTitle, titleRow(canvas)), "the title");
        titleHeight_ = std::max(title_->height(), titleRow(canvas));
    }
    if (heading.subtitle) {
        subtitle_ = fitHeading(canvas, *heading.subtitle, {canvas.scaled(subtitleSize)},
                               canvas.scaled(smallestSubtitle),
                               std::min(subtitleWidth, title_ ? subtitleWidth : titleWidth),
                               pageHeight * mostShareForSubtitle, "the subtitle");
    }
}

double Header::height() const {
    return titleHeight_ + (subtitle_ ? subtitle_->height() : 0);
}

Rect Header::below(const Canvas& canvas) const {
    Rect rest = canvas.page();
    rest.cutTop(height() == 0 ? 0 : height() + canvas.scaled(gapBelow));
    return rest;
}

void Header::draw(Canvas& canvas) const {
    Rect page = canvas.page();
    const Rect top = page.cutTop(titleHeight_);
    if (title_) {
        const Naming identity = canvas.identified("title");
        title_->draw(canvas, top, canvas.theme().text, Align::left);
    }
    if (subtitle_) {
        const Naming identity = canvas.identified("subtitle");
        subtitle_->draw(canvas, page.cutTop(subtitle_->height()), canvas.theme().muted, Align::left);
    }
}

}  // namespace reel
