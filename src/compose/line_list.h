#pragma once

#include <set>

#include "maths/setting.h"
#include "picture/paragraph.h"
#include "scene/script.h"
#include "timeline/moment.h"

namespace reel {

/// The lines of a card or a board, revealed in turn. A list too long for its room scrolls.
class LineList {
public:
    LineList(const Canvas& canvas, const std::vector<Line>& lines, double width, double height, double size);

    /// Of all the lines, or of the room if they scroll.
    double height() const { return height_; }
    double width() const;
    /// What its displayed formulas need, which cannot wrap; 0 if it has none.
    double formulaWidth() const;
    /// As Page::pageStarts.
    std::vector<std::size_t> pageStarts() const;
    void draw(Canvas& canvas, Point topLeft, const Moment& moment) const;

private:
    /// A line, laid out.
    struct Item {
        Paragraph text;  ///< For a formula, its reason.
        std::optional<Setting> formula;
        double shift = 0;  ///< What lines the formula up with its neighbours, for size 1.
        Point textAt;      ///< From the top left of its row.
        double think = 0;
        std::string identity;
    };

    /// The place of a line, and of those that replace it in turn.
    struct Row {
        std::size_t first = 0;
        std::size_t end = 0;
        double height = 0;
        double baseline = 0;  ///< Of its formulas, from its top.
    };

    double gap() const { return size_ * 0.55; }
    double formulaRight(const Item& item) const;
    /// Without its countdown.
    double rightOf(const Item& item) const;
    double dialRoom(const Item& item) const;
    /// `room` is the width at the smallest size, in multiples of that size.
    void alignFormulas(double room);
    /// At the present size. It stops once the rows are higher than `enough`.
    void layOutRows(const Canvas& canvas, const std::vector<Line>& lines, double width, double enough);
    void layOutTexts(const Canvas& canvas, const std::vector<Line>& lines, Row& row, double width);
    void layOutFormulas(const Canvas& canvas, const std::vector<Line>& lines, Row& row, double whyAt,
                        double whole);
    /// The newest, then those that a mark seeks, and then the rest from the newest back, as far as they fit.
    std::set<const Row*> rowsInView(const Moment& moment, const std::vector<Sought>& sought) const;
    void drawText(Canvas& canvas, const Row& row, Point topLeft, double revealed) const;
    void drawFormula(Canvas& canvas, const Row& row, Point topLeft, double revealed) const;

    std::vector<Item> items_;
    std::vector<Row> rows_;
    double size_ = 0;
    double indent_ = 0;
    double height_ = 0;
};

}  // namespace reel
