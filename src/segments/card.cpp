#include <fmt/format.h>

#include <cmath>

#include "compose/code_block.h"
#include "compose/framing.h"
#include "compose/header.h"
#include "compose/line_band.h"
#include "compose/page.h"
#include "scene/clip_reader.h"
#include "segments/kinds.h"
#include "support/failure.h"

namespace reel {
namespace {

/// A heading with lines, code or an image.
struct Card : Shot {
    std::vector<Line> lines;
    std::optional<Code> code;
    std::optional<NamedFile> image;
    Language language;

    /// The lines of the listing, from 0, that are marked throughout and then by each of the card's lines.
    std::vector<std::optional<CountSpan>> marked;

    bool followsMarks() const {
        return std::ranges::any_of(marked, [](const auto& span) { return span.has_value(); });
    }
    /// The steps that bring the rest of a long listing, before the lines. Marks take their place.
    std::size_t scrolls() const { return code && !followsMarks() ? code->partEnds.size() - 1 : 0; }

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
        for (std::size_t line = 1;
             followsMarks() && code && code->partEnds.size() > 1 && line < marked.size(); ++line) {
            all[line].glideFor(marked[line] ? toScroll : 0);
        }
        all.back().toRead += (image ? toStudyImage : 0) + (scrolls() == 0 ? toStudy(0) : 0);
        return all;
    }

    Handout handout() const override {
        return code ? Handout{lines, code->words, code->syntax} : Handout{lines};
    }
    std::vector<NamedFile> images() const override { return image ? std::vector{*image} : Shot::images(); }
    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override;
};

std::optional<CountSpan> linesMarkedIn(const Code& code, const Marks& marks) {
    const Count start = std::max<std::size_t>(code.firstNumber, 1);
    std::optional<CountSpan> all;
    for (const Mark& mark : marks) {
        for (const MarkTarget& target : mark.targets) {
            if (target.span && target.numberOf("line 1")) {
                const auto indexOf = [&](Count number) {
                    return std::clamp(number, start, start + code.lines.size() - 1) - start;
                };
                const CountSpan own{indexOf(target.span->first), indexOf(target.span->last)};
                all = {std::min(own.first, all.value_or(own).first),
                       std::max(own.last, all.value_or(own).last)};
            }
        }
    }
    return all;
}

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
    if (card.code) {
        card.marked = {linesMarkedIn(*card.code, reading.readMarks(body.keys, segment.fields))};
        for (const Line& line : card.lines) {
            card.marked.push_back(linesMarkedIn(*card.code, line.marks));
        }
    }
    const bool empty =
        !card.heading.title && !card.heading.subtitle && card.lines.empty() && !card.code && !card.image;
    if (empty && wasSound && reading.problems.empty()) {
        reading.problems.add({body.settings.place, "this card is empty",
                              "give it a `title`, `lines`, `code` or an `image`, indented under `card:`"});
    }
    return {std::make_shared<Card>(std::move(card))};
}

void drawImage(Canvas& canvas, const Image& image) {
    const Naming name = canvas.named("image");
    const Naming identity = canvas.identified(fmt::format("image {}", image.photo->digest().low));
    canvas.add(image);
}

/// A card with nothing but a heading, and perhaps an image: large, in the middle.
class TitlePage : public Page {
public:
    TitlePage(const Canvas& canvas, const Heading& heading, const std::shared_ptr<const Photo>& photo)
        : area_(canvas.page()), rule_(canvas.scaled(90)) {
        if (!photo) {
            setHeading(canvas, heading, 1);
            return;
        }
        // The image stands beside the heading if it is no smaller there than under it.
        const double gutter = canvas.scaled(56);
        Rect room = area_;
        const Rect top = room.cutTop(area_.height * 0.36);
        Rect beside = area_;
        beside.cutLeft(area_.width * 0.42 + gutter);
        if (area_.width > area_.height * 1.2 &&
            fitted(photo, beside).rect.width >= fitted(photo, room).rect.width) {
            image_ = fitted(photo, canvas.cleared(beside));
            area_.width = image_->rect.x - gutter - area_.x;
            setHeading(canvas, heading, 0.9);
            return;
        }
        room = area_;
        area_ = top;
        rule_ *= 0.6;
        setHeading(canvas, heading, 0.8);
        area_ = room.cutTop(height());
        room.cutTop(gutter / 2);
        image_ = fitted(photo, canvas.cleared(room));
        area_.y += (image_->rect.y - room.y) * 0.7;
    }

    void draw(Canvas& canvas, const Moment& /*moment*/) const override {
        const Theme& theme = canvas.theme();
        Rect area = Rect::around(area_.centre(), area_.width, height());
        {
            const Naming identity = canvas.identified("title");
            title_.draw(canvas, area.cutTop(title_.height()), theme.text, Align::centre);
        }
        const Rect bar = Rect::around(area.cutTop(rule_).centre(), canvas.scaled(140), canvas.scaled(10));
        canvas.add(Box{bar, bar.height / 2, theme.accent});
        subtitle_.draw(canvas, area, theme.muted, Align::centre);
        if (image_) {
            drawImage(canvas, *image_);
        }
    }

private:
    double height() const { return title_.height() + rule_ + subtitle_.height(); }

    /// With an image, a long text may get as small as in a page's header.
    void setHeading(const Canvas& canvas, const Heading& heading, double scale) {
        const bool alone = scale == 1;
        if (heading.title) {
            title_ = fit(canvas, *heading.title,
                         {{canvas.scaled(112) * scale, Face::bold},
                          canvas.scaled(alone ? 44 : 32),
                          area_.width * (alone ? 0.92 : 1),
                          area_.height * 0.5},
                         "the title");
        }
        if (heading.subtitle) {
            subtitle_ = fit(canvas, *heading.subtitle,
                            {{canvas.scaled(54) * scale},
                             canvas.scaled(alone ? 32 : 28),
                             area_.width * (alone ? 0.85 : 1),
                             area_.height * (alone ? 0.3 : 0.32)},
                            "the subtitle");
        }
    }

    Rect area_;
    double rule_;
    Paragraph title_;
    Paragraph subtitle_;
    std::optional<Image> image_;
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

constexpr double besideSize = 60;

/// Takes the room of a card's code and image. Code gets all that the lines do not need, beside them or under
/// them: wherever it is larger.
Rect cutExhibits(const Canvas& canvas, const Card& card, Rect& area) {
    if (card.lines.empty()) {
        return area;
    }
    const Rect whole = area;
    // Numbered code must have room for a whole part.
    Rect best = cutShare(canvas, area, card.code && card.code->firstNumber > 0 ? 0.66 : 0.54);
    const auto sizeIn = [&](Rect room) {
        double size = 0;
        Problems().attempt(
            [&] { size = card.code && !card.image ? CodeBlock(canvas, *card.code, room).textSize() : 0; });
        return size;
    };
    Problems().attempt([&] {
        const double needed =
            LineList(canvas, card.lines, whole.width, whole.height, canvas.scaled(besideSize)).height();
        Rect under = whole;
        const Rect above = under.cutTop(needed + 1);
        under.cutTop(canvas.scaled(40));
        const bool isUpright = best.x < area.right();
        if (needed < whole.height * 0.42 && sizeIn(under) > sizeIn(best) * (isUpright ? 0.999 : 1.15)) {
            area = above;
            best = under;
        }
    });
    return best;
}

/// Lines that have the page to themselves grow into it, and formulas alone grow most.
double sizeAlone(const Canvas& canvas, const std::vector<Line>& lines, Rect area) {
    const double usual = canvas.scaled(64);
    const bool hasText = std::ranges::any_of(lines, [](const Line& line) { return !line.formula; });
    const LineList list(canvas, lines, area.width, area.height, usual);
    const double growth = std::min(area.width * 0.88 / list.width(), area.height * 0.72 / list.height());
    return lines.empty() ? usual : std::clamp(usual * growth, usual, canvas.scaled(hasText ? 96 : 240));
}

/// A heading over lines, with the code and the image beside or under them.
class CardPage : public Page {
public:
    CardPage(const Canvas& canvas, const Card& card, std::shared_ptr<const Photo> photo)
        : header_(canvas, card.heading, canvas.page().width, canvas.page().width), scrolls_(card.scrolls()) {
        Rect area = header_.below(canvas);
        Rect exhibits = card.code || photo ? cutExhibits(canvas, card, area) : Rect{};
        (card.code || photo ? exhibits : area) = canvas.cleared(card.code || photo ? exhibits : area);
        if (photo) {
            image_ = fitted(std::move(photo), cutShare(canvas, exhibits, card.code ? 0.5 : 1));
        }
        if (card.code) {
            code_.emplace(canvas, *card.code, exhibits);
            for (std::size_t line = 0; card.followsMarks() && line < card.marked.size(); ++line) {
                const double top = tops_.empty() ? 0 : tops_.back();
                const std::optional<CountSpan>& span = card.marked[line];
                tops_.push_back(span ? code_->topShowing(span->first, span->last, top) : top);
            }
            if (!image_ && exhibits.x > area.right()) {
                area.width += code_->moveToRight(exhibits);
            }
        }
        const bool alone = !code_ && !image_;
        lines_.emplace(canvas, card.lines, area.width, area.height,
                       alone ? sizeAlone(canvas, card.lines, area) : canvas.scaled(besideSize));
        // A little above the middle, where the eye expects it.
        linesAt_ = {area.x + (alone ? (area.width - lines_->width()) / 2 : 0),
                    area.y + (area.height - lines_->height()) * (alone ? 0.4 : 0.5)};
        if (code_ && !image_ && exhibits.y > area.bottom()) {
            // One over the other, they stand together.
            const double spare = area.height - lines_->height() + exhibits.height - code_->height();
            linesAt_ = {std::min(code_->left(), area.right() - lines_->width()), area.y + spare * 0.35};
            code_->moveTopTo(exhibits.bottom() - code_->height() - spare * 0.6);
        }
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        if (image_) {
            drawImage(canvas, *image_);
        }
        if (code_ && tops_.empty()) {
            code_->draw(canvas, code_->topFor(moment.revealed), std::lround(moment.revealed));
        } else if (code_) {
            const auto line = static_cast<std::size_t>(std::ceil(moment.revealed));
            code_->draw(canvas, std::lerp(tops_[line - (line > 0 ? 1 : 0)], tops_[line], ease(moment.glide)),
                        {});
        }
        if (lines_) {
            lines_->draw(canvas, linesAt_, skipping(moment, scrolls_));
        }
    }

    std::vector<std::size_t> pageStarts() const override {
        const std::vector<std::size_t> starts =
            code_ && tops_.empty() ? code_->pageStarts() : std::vector<std::size_t>{0};
        return lines_ ? startsOfBoth(starts, scrolls_, *lines_) : starts;
    }

private:
    Header header_;
    std::size_t scrolls_;
    std::vector<double> tops_;  ///< Of a listing that follows the marks, its top row at each line.
    std::optional<Image> image_;
    std::optional<CodeBlock> code_;
    std::optional<LineList> lines_;
    Point linesAt_;
};

std::unique_ptr<Page> Card::layOut(const Canvas& canvas, const PageInputs& inputs) const {
    const std::shared_ptr<const Photo> photo = image ? inputs.photos(*image) : nullptr;
    if (lines.empty() && !code && (heading.title || heading.subtitle)) {
        return std::make_unique<TitlePage>(canvas, heading, photo);
    }
    return std::make_unique<CardPage>(canvas, *this, photo);
}

}  // namespace

SegmentKind cardKind() {
    return {
        .name = "card",
        .help = "a title with lines, code or an image",
        .keys = {linesKey(), codeKey(),
                 fileKey("image", "a PNG, JPEG, WebP or SVG file, relative to the scene file")},
        .ignores = SceneKey::forBoard | SceneKey::forPlay,
        .rules = R"({"anyOf": [{"required": ["title"]}, {"required": ["subtitle"]}, {"required": ["lines"]},
                                   {"required": ["code"]}, {"required": ["image"]}]})",
        .standsAlone = false,
        .readMap = readCard};
}

}  // namespace reel
