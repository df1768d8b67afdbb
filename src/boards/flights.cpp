#include "boards/flights.h"

#include <cmath>
#include <numeric>

#include "picture/icons.h"

namespace reel {
namespace {

/// Each is checked against every other piece, in every frame.
constexpr int mostTravellers = 256;
/// Lifting, crossing and settling.
constexpr std::array phaseLengths{0.27, 0.46, 0.27};

/// A piece's box at the start and after each phase. In between, each side moves evenly.
using Course = std::array<Rect, 4>;

struct Flight {
    int piece = 0;
    std::optional<Rect> start;
    std::optional<Rect> end;
    Course course;

    bool travels() const { return start && end; }
    bool isHiddenIn(std::size_t phase) const {
        return course.at(phase).width + course.at(phase + 1).width == 0;
    }
};

/// Exact, since each of the four overlaps is linear in time.
bool meetIn(std::size_t phase, const Course& one, const Course& other) {
    constexpr double graze = 0.01;
    const auto overlapsAt = [&](std::size_t moment) {
        const Rect a = one.at(moment);
        const Rect b = other.at(moment);
        return std::array{a.right() - b.x, b.right() - a.x, a.bottom() - b.y, b.bottom() - a.y};
    };
    const std::array before = overlapsAt(phase);
    const std::array after = overlapsAt(phase + 1);
    double from = 0;
    double until = 1;
    for (std::size_t side = 0; side < before.size(); ++side) {
        const double first = before.at(side) - graze;
        const double last = after.at(side) - graze;
        if (first <= 0 && last <= 0) {
            return false;
        }
        from = first <= 0 ? std::max(from, first / (first - last)) : from;
        until = last <= 0 ? std::min(until, first / (first - last)) : until;
    }
    return from < until;
}

/// The courses of the pieces that change in one step.
class Flights {
public:
    Flights(const Seating& seating, const std::vector<Travel>& travels, std::vector<Rect> resting)
        : seating_(seating), resting_(std::move(resting)) {
        for (const Travel& travel : travels) {
            const auto boxAt = [&](const std::optional<Seat>& seat) {
                return seat ? std::optional(seating.boxOf(travel.piece, *seat)) : std::nullopt;
            };
            all.push_back({travel.piece, boxAt(travel.from), boxAt(travel.to)});
        }
        travellers = static_cast<int>(std::ranges::count_if(all, &Flight::travels));
        if (all.size() > mostTravellers || !tryAllStraight()) {
            std::ranges::for_each(all, [&](Flight& flight) { vanish(flight); });
            findWays();
        }
        for (std::size_t phase = 0; phase < lengths_.size(); ++phase) {
            const bool isUsed = std::ranges::any_of(all, [&](const Flight& flight) {
                return !flight.isHiddenIn(phase) && flight.course.at(phase) != flight.course.at(phase + 1);
            });
            lengths_.at(phase) = isUsed ? phaseLengths.at(phase) : 0;
        }
    }

    Rect boxAt(const Flight& flight, double progress) const {
        double time = progress * std::accumulate(lengths_.begin(), lengths_.end(), 0.0);
        for (std::size_t phase = 0; phase < lengths_.size(); time -= lengths_.at(phase++)) {
            if (time < lengths_.at(phase)) {
                const double share = ease(time / lengths_.at(phase));
                const Rect from = flight.course.at(phase);
                const Rect to = flight.course.at(phase + 1);
                return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
                        std::lerp(from.width, to.width, share), std::lerp(from.height, to.height, share)};
            }
        }
        return flight.course.back();
    }

    std::vector<Flight> all;
    int travellers = 0;

private:
    Rect seedOf(const Flight& flight, const std::optional<Rect>& box) const {
        return Rect::around(seating_.seedOf(box.value_or(flight.start.value_or(flight.end.value_or(Rect{})))),
                            0, 0);
    }

    /// It keeps within its own seats, and so meets nothing.
    void vanish(Flight& flight) const {
        const Rect from = seedOf(flight, flight.start);
        const Rect to = seedOf(flight, flight.end);
        flight.course = {flight.start.value_or(from), from, to, flight.end.value_or(to)};
    }

    bool isClear(const Flight& flight) const {
        for (std::size_t phase = 0; phase < lengths_.size(); ++phase) {
            const auto meetsResting = [&](Rect box) {
                return meetIn(phase, flight.course, {box, box, box, box});
            };
            const auto meets = [&](const Flight& other) {
                return &other != &flight && !other.isHiddenIn(phase) &&
                       meetIn(phase, flight.course, other.course);
            };
            if (!flight.isHiddenIn(phase) &&
                (std::ranges::any_of(all, meets) || std::ranges::any_of(resting_, meetsResting))) {
                return false;
            }
        }
        return true;
    }

    /// Whether the board lets each go straight, and all can do so at once.
    bool tryAllStraight() {
        for (Flight& flight : all) {
            vanish(flight);
            const auto [start, from, to, end] = flight.course;
            flight.course = {start, start, end, end};
            const auto isStraight = [&](const Way& way) {
                return way.lifted == flight.start && way.crossed == flight.end;
            };
            if (flight.travels() && std::ranges::none_of(seating_.waysBetween(start, end, 1), isStraight)) {
                return false;
            }
        }
        return std::ranges::all_of(all, [&](const Flight& flight) { return isClear(flight); });
    }

    /// The shortest journeys choose first, and of those the pieces that reach highest.
    void findWays() {
        std::ranges::stable_sort(all, {}, [](const Flight& flight) {
            const double across = flight.course.back().centre().x - flight.course.front().centre().x;
            return std::pair(std::round(std::abs(across) / 3), flight.course.front().y);
        });
        for (Flight& flight : all) {
            if (!flight.travels() || travellers > mostTravellers) {
                continue;
            }
            const Course vanishing = flight.course;
            for (const Way& way : seating_.waysBetween(vanishing.front(), vanishing.back(), travellers)) {
                flight.course = {vanishing.front(), way.lifted, way.crossed, vanishing.back()};
                if (isClear(flight)) {
                    break;
                }
                flight.course = vanishing;
            }
        }
    }

    const Seating& seating_;
    std::vector<Rect> resting_;
    std::array<double, 3> lengths_{};
};

void drawRoute(Canvas& canvas, const Flight& flight) {
    const auto [start, lifted, crossed, end] = flight.course;
    const double side = std::min({end.width, end.height, canvas.scaled(150)});
    const Stroke dots{canvas.theme().accent, std::min(canvas.lineWidth(5), side * 0.08),
                      Stroke::Dash::dotted};
    const bool overTheTop =
        lifted.width > 0 && lifted.y < start.y && crossed.y < end.y && lifted.y == crossed.y;
    std::vector<Point> points{start.centre(), end.centre()};
    if (overTheTop) {
        points = {start.centre(), lifted.centre(), crossed.centre(), end.centre()};
    } else if (lifted.width == 0) {
        // Between the two pieces' labels.
        const Point way = end.centre() - start.centre();
        const double share = std::min(0.4, side * 0.4 / std::hypot(way.x, way.y));
        points = {start.centre() + way * share, end.centre() - way * share};
    }
    const Naming name = canvas.named("route");
    drawArrow(canvas, points, side * 0.16, dots);
}

void drawLanding(Canvas& canvas, Rect box) {
    const Naming name = canvas.named("landing");
    const double side = std::min(box.width, box.height);
    const double line = std::min(canvas.lineWidth(3), side * 0.08);
    canvas.add(Box{box.inset(line / 2), side * 0.14, std::nullopt,
                   Stroke{canvas.theme().accent, line, Stroke::Dash::dashed}});
}

}  // namespace

void drawFlights(Canvas& canvas, const Seating& seating, const Snapshot& snapshot) {
    std::vector<Rect> resting;
    snapshot.forEachResting([&](int piece, Seat seat) {
        seating.drawPiece(canvas, piece, resting.emplace_back(seating.boxOf(piece, seat)), false);
    });
    const Flights flights(seating, snapshot.travels, std::move(resting));
    for (const Flight& flight : flights.all) {
        if (flight.travels() && flights.all.size() == 1) {
            drawLanding(canvas, flight.course.back());
        }
        if (flight.travels() && flights.travellers <= (flight.isHiddenIn(1) ? 2 : 1)) {
            drawRoute(canvas, flight);
        }
    }
    for (const Flight& flight : flights.all) {
        if (const Rect box = flights.boxAt(flight, snapshot.progress); std::min(box.width, box.height) >= 1) {
            seating.drawPiece(canvas, flight.piece, box, true);
        }
    }
}

}  // namespace reel
