#include "boards/vessels.h"

#include <fmt/format.h>

#include <cmath>

#include "picture/icons.h"

namespace reel {
namespace {

using Points = std::vector<Point>;

/// Of a move's time, before the water flows and again after.
constexpr double carrying = 0.27;

/// The part of a convex shape that lies at or under the line y = `level`.
Points under(const Points& shape, double level) {
    Points kept;
    for (std::size_t index = 0; index < shape.size(); ++index) {
        const Point one = shape[index];
        const Point next = shape[(index + 1) % shape.size()];
        if (one.y >= level) {
            kept.push_back(one);
        }
        if ((one.y >= level) != (next.y >= level)) {
            kept.push_back(one + (next - one) * ((level - one.y) / (next.y - one.y)));
        }
    }
    return kept;
}

double areaOf(const Points& shape) {
    double twice = 0;
    for (std::size_t index = 0; index < shape.size(); ++index) {
        const Point next = shape[(index + 1) % shape.size()];
        twice += shape[index].x * next.y - next.x * shape[index].y;
    }
    return std::abs(twice) / 2;
}

/// Water stays level however its vessel leans.
Points waterIn(const Points& vessel, double area) {
    auto [high, low] = std::ranges::minmax(vessel, {}, &Point::y);
    for (int round = 0; round < 24; ++round) {
        const double middle = (high.y + low.y) / 2;
        (areaOf(under(vessel, middle)) > area ? high : low).y = middle;
    }
    return under(vessel, low.y);
}

/// The lean at which water of this area just reaches the lip.
double spillingAngle(double width, double height, double area) {
    return area >= width * height / 2 ? std::atan2(2 * (width * height - area), width * width)
                                      : std::atan2(height * height, 2 * area);
}

/// How a vessel is held: where its lip is, and how far it leans over that lip.
struct Hold {
    Point lip;
    double side = 1;  ///< 1 if the lip is its right rim, and -1 if its left.
    double angle = 0;

    /// `inwards` from the lip across the mouth, and `down` the wall.
    Point operator()(double inwards, double down) const {
        return lip + Point{-side * (inwards * std::cos(angle) + down * std::sin(angle)),
                           down * std::cos(angle) - inwards * std::sin(angle)};
    }
};

/// 1, 2, 5, 10, 20 and on: the least that is `wanted` or more.
int roundStep(double wanted) {
    int step = 1;
    for (int round = 0; step < wanted; ++round) {
        step = round % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    return step;
}

/// A vessel is carried in a move's first leg, pours in the second, and is put back in the third.
class VesselsGround : public Ground {
public:
    using Plan = VesselsPlan;

    VesselsGround(const Site& site, const Plan& plan) : Ground(site, plan.vessels), plan_(plan) {
        const int count = places.count;
        pitch_ = std::min(area.width / count, area.height * 1.2);
        // Where the table is long, the readings stand on it, and leave all the height to the vessels.
        readsBeside_ = count == 2 && pitch_ > area.height * 0.75 && !snapshot.isMiniature;
        labelSize_ = std::min({canvas.scaled(readsBeside_ ? 96 : 44),
                               area.height * (readsBeside_ ? 0.135 : 0.09), pitch_ * 0.17});
        line_ = std::min(canvas.lineWidth(6), std::max(1.0, pitch_ * 0.022));
        const double room = area.height - (readsBeside_ ? 0 : labelSize_ * 1.6) - 4 * line_;
        // A vessel on its side must fit above the tallest, and beside the one that it pours into.
        const bool pours = snapshot.hasHeadroom;
        width_ =
            2 * std::round(std::min(pitch_ * (readsBeside_ ? 0.34 : 0.58), room * (pours ? 0.34 : 0.55)) / 2);
        freeboard_ = width_ * 0.12;
        const double above = pours ? width_ + freeboard_ : 0;
        tallest_ = std::min(room - above, pitch_ * (pours ? 1.16 : 2));
        unit_ = (tallest_ - freeboard_) / std::ranges::max(plan.capacities);
        const double top = area.y + (room - tallest_ - above) / 2 + line_;
        floor_ = std::round(top + above + tallest_);
        left_ = area.centre().x - pitch_ * count / 2;
        spacing_ = readsBeside_ ? width_ * 1.9 : pitch_;
        readingSize_ = fitLabels(labelSize_, readsBeside_ ? roomBeside() * 0.84 : pitch_ * 0.42);
        findFlow();
    }

    Rect roomOf(int vessel) const override {
        return {middleOf(vessel) - width_ / 2, floor_ - heightOf(vessel), width_, heightOf(vessel)};
    }
    Rect boxOf(int /*look*/, Seat seat) const override { return roomOf(seat.place); }
    Point footOf(int vessel) const override {
        return {middleOf(vessel), floor_ + 3 * line_ + (readsBeside_ ? 0 : labelSize_ * 1.6)};
    }
    Point leftEnd() const override { return {left_, floor_ - tallest_ / 2}; }
    std::optional<Way> wayOf(const Travel& /*travel*/) const override { return Way{.ends = carrying}; }
    std::string nameOf(int /*amount*/) const override { return ""; }

    void draw() const override {
        const Naming name = canvas.named("base");
        canvas.add(
            Box{{left_, floor_ + line_ / 2, pitch_ * places.count, 2.5 * line_}, 1.25 * line_, theme.board});
    }

    void drawPiece(const PiecePose& pose) const override {
        const int vessel = pose.travel.end().place;
        const Naming name = canvas.named(places.name(vessel));
        drawReading(vessel);
        if (vessel != source_) {
            drawVessel(vessel, standing(vessel, 1));
        }
    }

    void drawOver() const override {
        if (source_ >= 0) {
            drawSource();
        } else if (target_ >= 0) {
            drawTap();
        }
        if (!snapshot.step.objection.empty() && !plan_.movesNameVessels) {
            drawRefusalBeside(*this);
        } else if (!snapshot.step.objection.empty()) {
            const int vessel = snapshot.step.move.to;
            drawNoEntry(canvas, {middleOf(vessel), floor_ - heightOf(vessel) - width_ * 0.35}, width_ * 0.2);
        }
    }

private:
    /// Where a change is no one pouring, the levels just rise and fall.
    void findFlow() {
        int changed = 0;
        int gained = 0;
        for (int vessel = 0; vessel < places.count && snapshot.inFlight(); ++vessel) {
            const int change = amountOf(snapshot.after, vessel) - amountOf(snapshot.before, vessel);
            changed += change != 0 ? 1 : 0;
            gained += change;
            source_ = change < 0 ? vessel : source_;
            target_ = change > 0 ? vessel : target_;
        }
        const bool isReplaced = snapshot.before.parts[part].identity != snapshot.after.parts[part].identity;
        if (changed > 2 || (changed == 2 && gained != 0) || isReplaced) {
            source_ = target_ = -1;
        }
    }

    /// How much of the water has moved.
    double flow() const { return legs[1]; }
    /// 0 on the table, 1 where it pours.
    double carried() const { return ease(std::min(legs[0], 1 - legs[2])); }
    int amountOf(const Layout& layout, int vessel) const { return layout.parts[part].pieces[vessel].look; }
    double middleOf(int vessel) const {
        return std::round(area.centre().x + spacing_ * (vessel - (places.count - 1) / 2.0));
    }
    double roomBeside() const { return middleOf(0) - width_ / 2 - left_; }
    double heightOf(int vessel) const { return plan_.capacities[vessel] * unit_ + freeboard_; }
    double amountIn(int vessel) const {
        return std::lerp(amountOf(snapshot.before, vessel), amountOf(snapshot.after, vessel), flow());
    }
    Hold standing(int vessel, double side) const {
        return {{middleOf(vessel) + side * width_ / 2, floor_ - heightOf(vessel)}, side};
    }

    /// "A  2 / 3"
    void drawReading(int vessel) const {
        const double size = readingSize_;
        const std::string label = places.label(vessel);
        const std::string capacity = fmt::format(" / {}", plan_.capacities[vessel]);
        const double labelWidth = canvas.widthOf(label, {size, Face::bold}) + size * 0.6;
        const std::string full = std::to_string(plan_.capacities[vessel]) + capacity;
        const double room = readsBeside_ ? roomBeside() * 0.8 : pitch_ * 0.92 - labelWidth;
        const TextStyle style = canvas.shrunkToFit(full, {size, Face::bold}, room);
        Rect row = Rect::around({middleOf(vessel), floor_ + 3 * line_ + labelSize_ * 0.95},
                                labelWidth + canvas.widthOf(full, style), size);
        Point labelAt = row.cutLeft(labelWidth).centre() - Point{size * 0.3, 0};
        if (readsBeside_) {
            // On the side that faces away from the middle, where nothing is poured.
            const double outwards = vessel == 0 ? -1 : 1;
            const double x = middleOf(vessel) + outwards * (width_ + roomBeside()) / 2;
            row = Rect::around({x, floor_ - size * 0.8}, row.width, size);
            labelAt = {x, floor_ - size * 2.05};
        }
        drawLabel(vessel, labelAt, size, uses(vessel));
        const bool reached = !snapshot.inFlight() && !plan_.wanted.empty() &&
                             plan_.wanted[vessel] == amountOf(snapshot.after, vessel);
        canvas.text(StyledLine{{std::to_string(std::lround(amountIn(vessel)))},
                               {capacity, Face::regular, theme.muted}},
                    {row.right(), row.centre().y}, style, reached ? theme.good : theme.text, Align::right);
    }

    void drawVessel(int vessel, const Hold& hold) const {
        const double height = heightOf(vessel);
        const Points walls{hold(0, 0), hold(0, height), hold(width_, height), hold(width_, 0)};
        canvas.add(Path{walls, theme.panel});
        if (amountIn(vessel) > 0) {
            const Naming name = canvas.named("water");
            canvas.add(Path{waterIn(walls, amountIn(vessel) * unit_ * width_), waterColour(theme)});
        }
        if (vessel == target_) {
            drawStream(source_ >= 0 ? pouring().lip : tapMouth(), surfaceOf(vessel));
        }
        drawScale(vessel, hold);
        canvas.line(walls, {snapshot.inFlight() && uses(vessel) ? theme.text : theme.board, line_});
    }

    /// On the left wall, whichever way the vessel leans.
    void drawScale(int vessel, const Hold& hold) const {
        const auto at = [&](double across, int amount) {
            return hold(hold.side > 0 ? width_ - across : across, heightOf(vessel) - amount * unit_);
        };
        const double size = std::min({canvas.scaled(46), labelSize_ * 0.85, width_ * 0.22});
        const int tickStep = roundStep(std::max(4.0, size * 0.3) / unit_);
        int numberStep = roundStep(size * 1.25 / unit_);
        numberStep *= numberStep % tickStep == 0 ? 1 : 2;
        const int wanted = plan_.wanted.empty() ? 0 : plan_.wanted[vessel];
        const int capacity = plan_.capacities[vessel];
        if (wanted > 0 && wanted <= capacity) {
            const Naming name = canvas.named("goal");
            const double start =
                width_ * 0.24 + canvas.widthOf(std::to_string(capacity), {size, Face::semibold});
            canvas.line({at(start, wanted), at(width_, wanted)},
                        {theme.good, line_ * 0.75, Stroke::Dash::dashed});
        }
        // The figures stay upright, and would crowd each other on a vessel that leans far.
        const double upright = 1 - hold.angle / 0.35;
        for (int amount = tickStep; amount <= capacity; amount += tickStep) {
            const bool numbered = amount % numberStep == 0;
            canvas.line({at(0, amount), at(width_ * (numbered ? 0.14 : 0.08), amount)},
                        {theme.text, std::max(1.0, line_ * 0.45)});
            if (numbered && upright > 0 && isLegible(canvas, size)) {
                const std::string number = std::to_string(amount);
                const TextStyle style{size, Face::semibold};
                const Fading fading = canvas.faded(upright);
                canvas.text(number, at(width_ * 0.19 + canvas.widthOf(number, style) / 2, amount), style,
                            theme.text, Align::centre);
            }
        }
    }

    void drawStream(Point from, double down) const {
        const double width = width_ * 0.1 * std::min({1.0, flow() * 8, (1 - flow()) * 8});
        if (width > 0) {
            const Naming name = canvas.named("stream");
            canvas.add(Box{{from.x - width / 2, from.y, width, down - from.y}, 0, waterColour(theme)});
        }
    }

    double surfaceOf(int vessel) const { return floor_ - std::max(amountIn(vessel) * unit_ - 1, line_ / 2); }

    /// Where the source's lip is while it pours, and how far it leans.
    Hold pouring() const {
        const double side = (target_ >= 0 ? target_ > source_ : (source_ > 0) != readsBeside_) ? 1 : -1;
        const double angle = spillingAngle(width_, heightOf(source_), amountIn(source_) * unit_ * width_);
        const double inset = width_ * 0.22;
        // Its wall passes over the target's rim, as far as the room above allows.
        const double overRim = std::min(inset / std::tan(angle), width_ * (1 - std::sin(angle)));
        double clear = heightOf(source_) * std::cos(angle);
        for (int vessel = 0; vessel < places.count; ++vessel) {
            clear =
                std::max(clear, vessel == source_ ? 0 : heightOf(vessel) + (vessel == target_ ? overRim : 0));
        }
        const double x = target_ >= 0 ? middleOf(target_) - side * (width_ / 2 - inset)
                                      : middleOf(source_) + side * spacing_ * (readsBeside_ ? 0.5 : 0.42);
        return {{x, floor_ - clear - freeboard_}, side, angle};
    }

    Point tapMouth() const {
        return {middleOf(target_) + width_ * 0.15, floor_ - heightOf(target_) - width_ * 0.3};
    }

    void drawSource() const {
        const auto [lip, side, angle] = pouring();
        if (target_ < 0) {
            drawStream(lip, floor_);
        }
        // It rises before it crosses, to clear the vessels on its way.
        const Point home = standing(source_, side).lip;
        const double risen = 1 - (1 - carried()) * (1 - carried());
        Hold hold{{std::lerp(home.x, lip.x, carried() * carried()), std::lerp(home.y, lip.y, risen)},
                  side,
                  angle * carried()};
        // Its foot swings out behind it, and must stay over the table.
        const double foot = hold(width_, heightOf(source_)).x;
        hold.lip.x += std::clamp(foot, left_ + line_, left_ + pitch_ * places.count - line_) - foot;
        const Naming name = canvas.named(places.name(source_));
        drawVessel(source_, hold);
    }

    void drawTap() const {
        const Naming name = canvas.named("tap");
        const Fading fading = canvas.faded(carried());
        const auto drawPipe = [&](const Contour& pipe, double thickness) {
            canvas.add(Curve{
                {pipe.placed(tapMouth(), width_)}, std::nullopt, Stroke{theme.muted, width_ * thickness}});
        };
        drawPipe(Contour{{0, -0.06}}
                     .lineTo({0, -0.18})
                     .curveTo({0, -0.3}, {-0.06, -0.36}, {-0.18, -0.36})
                     .lineTo({-0.58, -0.36}),
                 0.15);
        drawPipe(Contour{{-0.3, -0.44}}.lineTo({-0.3, -0.56}), 0.06);
        drawPipe(Contour{{-0.42, -0.56}}.lineTo({-0.18, -0.56}), 0.06);
    }

    const Plan& plan_;
    bool readsBeside_ = false;
    double pitch_ = 0;  ///< Each one's share of the table.
    double spacing_ = 0;
    double labelSize_ = 0;
    double readingSize_ = 0;
    double line_ = 0;
    double width_ = 0;
    double freeboard_ = 0;  ///< From the top of a scale to the rim.
    double tallest_ = 0;
    double unit_ = 0;  ///< The height of one unit of water.
    double floor_ = 0;
    double left_ = 0;
    int source_ = -1;
    int target_ = -1;
};

}  // namespace

PartKind vesselsKind(const VesselsPlan& plan) {
    return partKind<VesselsGround>(plan);
}

}  // namespace reel
