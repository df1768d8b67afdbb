#include <cmath>

#include "compose/code_block.h"
#include "compose/header.h"
#include "compose/line_band.h"
#include "compose/page.h"
#include "scene/clip_reader.h"
#include "segments/kinds.h"

namespace reel {
namespace {

/// A heading with lines, code or an image.
struct Card : Shot {
    std::vector<Line> lines;
    std::optional<Code> code;
    std::optional<NamedFile> image;
    Language language;

    /// The steps that bring the rest of a long listing, before the lines.
    std::size_t scrolls() const { return code ? code->partEnds.size() - 1 : 0; }

    std::vector<Reveal> reveals() const override {
        constexpr double toStudyImage = 2;
        constexpr double toStudyCodeLine = 0.8;
        constexpr double toScroll = 0.8;
        const auto toStudy = [&](std::size_t part) {
            return code ? toStudyCodeLine * static_cast<double>(code->partEnds[part] - code->partStart(part))
                        : 0;
        };
        std::vector<Reveal> all = Shot::reveals();
        for (std::size_t part = 1; code && part <= scrolls(); ++part) {
            all.back().toRead += toStudy(part - 1);
            all.push_back(
                {language.say("card.code_lines", {{"first", code->firstNumber + code->partStart(part)},
                                                  {"last", code->firstNumber + code->partEnds[part] - 1}}),
                 toScroll, nullptr, toScroll});
        }
        all.back().toRead += scrolls() > 0 ? toStudy(scrolls()) : 0;
        addReveals(all, lines);
        all.back().toRead += (image ? toStudyImage : 0) + (scrolls() == 0 ? toStudy(0) : 0);
        return all;
    }

    Handout handout() const override {
        return code ? Handout{lines, code->words, code->syntax} : Handout{lines};
    }
    std::vector<NamedFile> images() const override { return image ? std::vector{*image} : Shot::images(); }
    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override;
};

Shots readCard(SegmentReader& segment, SegmentBody& body) {
    Reading& reading = segment.reading;
    if (const std::optional<Clip> clip = readUnplayedClip(body.settings, reading)) {
        segment.fields = clip->fields();
    }
    const bool wasSound = reading.problems.empty();
    Card card;
    card.heading = reading.readHeading(body.keys, segment.fields, {});
    card.lines = segment.readLines(body.keys);
    card.language = reading.language;
    body.keys.read("code", [&](const Value& value) { card.code = readCode(value, reading); });
    body.keys.read("image", [&](const Value& value) { card.image = reading.readFile(value, "`image`"); });
    const bool empty =
        !card.heading.title && !card.heading.subtitle && card.lines.empty() && !card.code && !card.image;
    if (empty && wasSound && reading.problems.empty()) {
        reading.problems.add({body.settings.place, "this card is empty",
                              "give it a `title`, `lines`, `code` or an `image`, indented under `card:`"});
    }
    return {std::make_shared<Card>(std::move(card))};
}

/// A card with nothing but a heading: large, in the middle.
class TitlePage : public Page {
public:
    TitlePage(const Canvas& canvas, const Heading& heading) {
        const Rect page = canvas.page();
        if (heading.title) {
            title_ = fit(
                canvas, *heading.title,
                {{canvas.scaled(112), Face::bold}, canvas.scaled(44), page.width * 0.92, page.height * 0.5},
                "the title");
        }
        if (heading.subtitle) {
            subtitle_ = fit(canvas, *heading.subtitle,
                            {{canvas.scaled(54)}, canvas.scaled(32), page.width * 0.85, page.height * 0.3},
                            "the subtitle");
        }
    }

    void draw(Canvas& canvas, const Moment& /*moment*/) const override {
        const Theme& theme = canvas.theme();
        const double rule = canvas.scaled(90);
        Rect area = Rect::around(canvas.page().centre(), canvas.page().width,
                                 title_.height() + rule + subtitle_.height());
        title_.draw(canvas, area.cutTop(title_.height()), theme.text, Align::centre);
        const Rect bar = Rect::around(area.cutTop(rule).centre(), canvas.scaled(140), canvas.scaled(10));
        canvas.add(Box{bar, bar.height / 2, theme.accent});
        subtitle_.draw(canvas, area, theme.muted, Align::centre);
    }

private:
    Paragraph title_;
    Paragraph subtitle_;
};

/// Takes a share of the area: beside the rest on a wide page, under it on a tall one.
Rect cutShare(const Canvas& canvas, Rect& area, double share) {
    const double gutter = canvas.scaled(48);
    if (share >= 1) {
        return area;
    }
    const bool wide = area.width > area.height * 1.2;
    const Rect part = wide ? area.cutRight(area.width * share - gutter / 2)
                           : area.cutBottom(area.height * share - gutter / 2);
    if (wide) {
        area.cutRight(gutter);
    } else {
        area.cutBottom(gutter);
    }
    return part;
}

/// A heading over lines, with the code and the image beside or under them.
class CardPage : public Page {
public:
    CardPage(const Canvas& canvas, const Card& card, std::shared_ptr<const Photo> photo)
        : header_(canvas, card.heading, canvas.page().width, canvas.page().width), scrolls_(card.scrolls()) {
        // Numbered code must have room for a whole part.
        const double shareBesideLines = card.code && card.code->firstNumber > 0 ? 0.66 : 0.54;
        Rect area = header_.below(canvas);
        Rect exhibits =
            card.code || photo ? cutShare(canvas, area, card.lines.empty() ? 1 : shareBesideLines) : Rect{};
        if (photo) {
            const Rect room = cutShare(canvas, exhibits, card.code ? 0.5 : 1);
            const Size size = photo->size();
            const double scale = std::min(room.width / size.width, room.height / size.height);
            const Rect rect = Rect::around(room.centre(), size.width * scale, size.height * scale);
            image_ = Image{std::move(photo),
                           {std::ceil(rect.x), std::ceil(rect.y), std::max(1.0, std::floor(rect.width) - 1),
                            std::max(1.0, std::floor(rect.height) - 1)}};
        }
        if (card.code) {
            code_.emplace(canvas, *card.code, exhibits);
            if (!image_ && exhibits.x > area.right()) {
                area.width += code_->moveToRight(exhibits);
            }
        }
        const bool alone = !code_ && !image_;
        lines_.emplace(canvas, card.lines, area.width, area.height, canvas.scaled(alone ? 64 : 54));
        const double mostIndent = lines_->formulaWidth() > 0 ? area.width : canvas.scaled(90);
        // A little above the middle, where the eye expects it.
        linesAt_ = {area.x + (alone ? std::min((area.width - lines_->width()) / 2, mostIndent) : 0),
                    area.y + (area.height - lines_->height()) * (alone ? 0.4 : 0.5)};
        if (code_ && !image_ && exhibits.y > area.bottom()) {
            // One over the other, they stand together.
            const double spare = area.height - lines_->height() + exhibits.height - code_->height();
            linesAt_.y = area.y + spare * 0.35;
            code_->moveTopTo(exhibits.bottom() - code_->height() - spare * 0.6);
        }
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        if (image_) {
            canvas.add(*image_);
        }
        if (code_) {
            code_->draw(canvas, moment.revealed);
        }
        if (lines_) {
            lines_->draw(canvas, linesAt_, skipping(moment, scrolls_));
        }
    }

    std::vector<std::size_t> pageStarts() const override {
        const std::vector<std::size_t> starts = code_ ? code_->pageStarts() : std::vector<std::size_t>{0};
        return lines_ ? startsOfBoth(starts, scrolls_, *lines_) : starts;
    }

private:
    Header header_;
    std::size_t scrolls_;
    std::optional<Image> image_;
    std::optional<CodeBlock> code_;
    std::optional<LineList> lines_;
    Point linesAt_;
};

std::unique_ptr<Page> Card::layOut(const Canvas& canvas, const PageInputs& inputs) const {
    if (lines.empty() && !code && !image) {
        return std::make_unique<TitlePage>(canvas, heading);
    }
    return std::make_unique<CardPage>(canvas, *this, image ? inputs.photos(*image) : nullptr);
}

}  // namespace

SegmentKind cardKind() {
    return {
        .name = "card",
        .summary = "A title with lines, code or an image.",
        .keys = {{"lines", R"({"$ref": "#/definitions/lines"})"},
                 {"code", R"({"description": "A listing: a text, or {text or file, syntax, lines}.",
                                  "$ref": "#/definitions/code"})"},
                 {"image", R"({"description": "A PNG, JPEG, WebP or SVG file, relative to the scene file.",
                                   "$ref": "#/definitions/text"})"}},
        .idleKeys = {"panels", "moves", "range", "notes", "caption", "timing"},
        .schema = R"({"type": "object",
                          "anyOf": [{"required": ["title"]}, {"required": ["subtitle"]},
                                    {"required": ["lines"]}, {"required": ["code"]},
                                    {"required": ["image"]}]})",
        .readMap = readCard};
}

}  // namespace reel
