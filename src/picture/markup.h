#pragma once

#include "picture/canvas.h"

namespace reel {

/// How far something reaches from the left end of its baseline.
struct Reach {
    double width = 0;
    double ascent = 0;
    double descent = 0;
};

/// What stands in a line like a word, but draws itself: a formula.
class Inset {
public:
    virtual ~Inset() = default;
    /// Among text of size 1.
    virtual Reach reach(const Canvas& canvas) const = 0;
    virtual void draw(Canvas& canvas, Point origin, TextStyle style, Colour colour) const = 0;
    /// As the author wrote it.
    virtual const std::string& written() const = 0;
};

/// A stretch of a text in one style, or an inset with its plain form.
struct Span {
    std::string text;
    bool strong = false;
    bool code = false;
    std::shared_ptr<const Inset> inset;
};

/// A text as its markup divides it.
struct Markup {
    std::vector<Span> spans;
};

/// A text without markup is one span.
std::vector<Span> spansOf(const Words& words);
/// One text after another. The place is that of the first that has one.
Words joined(std::initializer_list<Words> parts);

/// Spans side by side on one baseline.
class MarkedLine {
public:
    MarkedLine(const Canvas& canvas, std::vector<Span> spans, TextStyle style);

    const Reach& reach() const { return reach_; }
    std::string plain() const;
    /// Throws InputError if no font has one of its characters.
    void requireGlyphs(const Canvas& canvas, const Place& place) const;
    /// `anchor` is at its left, level with the middle of its capitals.
    void draw(Canvas& canvas, Point anchor, Colour colour) const;

private:
    TextStyle styleOf(const Span& span) const;

    std::vector<Span> spans_;
    std::vector<double> widths_;
    TextStyle style_;
    Reach reach_;  ///< Its ascent and descent are those of its insets.
};

/// From the middle of a text's capitals down to its baseline, for size 1.
constexpr double halfCapHeight = 0.364;

}  // namespace reel
