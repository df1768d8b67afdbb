#include "picture/markup.h"

namespace reel {

std::vector<Span> spansOf(const Words& words) {
    return words.markup ? words.markup->spans : std::vector<Span>{{words.text}};
}

Words joined(std::initializer_list<Words> parts) {
    Words all;
    Markup markup;
    for (const Words& part : parts) {
        all.text += part.text;
        all.place = all.place.source ? all.place : part.place;
        std::ranges::move(spansOf(part), std::back_inserter(markup.spans));
    }
    if (std::ranges::any_of(parts, [](const Words& part) { return part.markup != nullptr; })) {
        all.markup = std::make_shared<Markup>(std::move(markup));
    }
    return all;
}

MarkedLine::MarkedLine(const Canvas& canvas, std::vector<Span> spans, TextStyle style)
    : spans_(std::move(spans)), style_(style) {
    for (const Span& span : spans_) {
        if (span.inset) {
            const Reach own = span.inset->reach(canvas);
            widths_.push_back(own.width * style.size);
            reach_.ascent = std::max(reach_.ascent, own.ascent * style.size);
            reach_.descent = std::max(reach_.descent, own.descent * style.size);
        } else {
            widths_.push_back(canvas.widthOf(span.text, styleOf(span)));
        }
        reach_.width += widths_.back();
    }
}

TextStyle MarkedLine::styleOf(const Span& span) const {
    if (span.code) {
        return {style_.size, span.strong || style_.face != Face::regular ? Face::monoBold : Face::mono};
    }
    return {style_.size, span.strong ? Face::bold : style_.face};
}

std::string MarkedLine::plain() const {
    std::string text;
    for (const Span& span : spans_) {
        text += span.text;
    }
    return text;
}

void MarkedLine::requireGlyphs(const Canvas& canvas, const Place& place) const {
    for (const Span& span : spans_) {
        if (!span.inset) {
            canvas.requireGlyphs({span.text, place}, styleOf(span).face);
        }
    }
}

void MarkedLine::draw(Canvas& canvas, Point anchor, Colour colour) const {
    for (std::size_t index = 0; index < spans_.size(); ++index) {
        const Span& span = spans_[index];
        // Weight cannot set off a word among heavy ones.
        const bool needsColour = span.strong && style_.face != Face::regular;
        const Colour own = needsColour ? canvas.theme().accent : colour;
        if (span.inset) {
            span.inset->draw(canvas, {anchor.x, anchor.y + halfCapHeight * style_.size}, styleOf(span), own);
        } else {
            canvas.text(span.text, anchor, styleOf(span), own);
        }
        anchor.x += widths_[index];
    }
}

}  // namespace reel
