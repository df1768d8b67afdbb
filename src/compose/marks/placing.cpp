#include "compose/marks/placing.h"

#include "support/spelling.h"

namespace reel {
namespace {

/// Distances cost 1 for each size of a label's text.
constexpr double labelSize = 46;
constexpr double smallLabelSize = 34;
constexpr double costOfNoLabel = 100;
constexpr std::array flanks{Flank::right, Flank::left, Flank::above, Flank::below};

bool isUpright(Flank flank) {
    return flank == Flank::right || flank == Flank::left;
}

/// A way to set a label or to stand a figure, and what speaks against it.
template <class Choice>
struct Option {
    Choice choice;
    double cost = 0;
};

std::vector<Option<Paragraph>> settingsOf(const Canvas& canvas, const Words& label) {
    std::vector<Option<Paragraph>> settings;
    for (const auto& [size, cost] : {std::pair{labelSize, 0.0}, {smallLabelSize, 1.2}}) {
        const TextStyle style{canvas.scaled(size), Face::semibold};
        std::size_t lines = 0;
        for (const double ems : {16.0, 9.0, 5.5}) {
            Paragraph text = wrap(canvas, label, style, ems * style.size);
            if (text.lines.size() > lines) {
                const double forLines = lines == 0 ? 0 : 0.45 * static_cast<double>(text.lines.size() - 1);
                lines = text.lines.size();
                settings.push_back({std::move(text), cost + forLines});
            }
        }
    }
    return settings;
}

std::vector<Option<Bearing>> bearingsOf(const Canvas& canvas, Mark::Kind kind,
                                        const std::vector<std::vector<Spot>>& spots) {
    const double em = canvas.scaled(labelSize);
    const Spot first = joined(spots.front());
    const Spot last = joined(spots.back());
    // A list in columns gets a brace for each, which stands as it would beside one column.
    const Spot& longest =
        *std::ranges::max_element(spots.front(), {}, [](const Spot& spot) { return spot.centres.height; });
    const bool inColumns =
        kind == Mark::Kind::brace && spots.size() == 1 && longest.centres.height > longest.centres.width + 1;
    const Spot both = inColumns ? longest : joined(std::array{first, last});
    // Things one above another take a brace or an arrow at their side, and so does one flat thing.
    const bool isSingle = both.centres.width + both.centres.height < 1;
    const bool wantsUpright =
        isSingle ? both.rect.width > both.rect.height * 1.8 : both.centres.height > both.centres.width;
    std::vector<Option<Bearing>> bearings;
    if (kind == Mark::Kind::arrow) {
        const Rect shared = first.rect.shared(last.rect);
        if (-std::min(shared.width, shared.height) > 1.5 * em) {
            bearings.push_back({{wantsUpright ? Flank::right : Flank::above}});
        }
    } else if (kind != Mark::Kind::brace) {
        return {{}};
    }
    for (const Flank flank : flanks) {
        const double forFlank = (isUpright(flank) == wantsUpright ? 0 : 5) +
                                (flank == Flank::left || flank == Flank::below ? 0.15 : 0);
        if (kind == Mark::Kind::arrow) {
            for (const auto& [ems, cost] :
                 {std::pair{1.3, 0.3}, {0.7, 0.7}, {2.4, 0.8}, {4.0, 1.5}, {6.5, 2.2}}) {
                bearings.push_back({{flank, ems * em}, forFlank + cost});
            }
        } else {
            for (const double ems : {0.0, 0.6, 1.2, 1.8, 2.6, 3.6, 5.0, 7.0}) {
                bearings.push_back({{flank, ems * em}, forFlank + ems * 0.55});
            }
        }
    }
    return bearings;
}

Rect boundsOfStrokes(const MarkFigure& figure) {
    Rect bounds = figure.anchor;
    for (const std::vector<Point>& stroke : figure.strokes) {
        for (const Point point : stroke) {
            bounds = bounds.joined(Rect::around(point, 0, 0));
        }
    }
    return bounds;
}

/// Tries places round a figure's anchor.
struct LabelSearch {
    const Canvas& canvas;
    const Obstacles& obstacles;
    Point target;
    const MarkFigure& figure;
    std::optional<Flank> wanted;
    Rect figureBounds = boundsOfStrokes(figure).inset(-canvas.scaled(8));

    /// Only for less than `most`.
    std::optional<Option<Placing::Label>> run(const std::vector<Option<Paragraph>>& settings,
                                              double most) const {
        std::optional<Option<Placing::Label>> best;
        for (const Option<Paragraph>& setting : settings) {
            for (const Flank flank : flanks) {
                const double forFlank =
                    wanted ? (flank == *wanted ? 0 : 1.4) : 0.08 * static_cast<int>(flank);
                if (const auto place = tryFlank(setting.choice, flank, most - setting.cost - forFlank)) {
                    most = place->cost + setting.cost + forFlank;
                    best = {{setting.choice, place->choice}, most};
                }
            }
        }
        return best;
    }

    std::optional<Option<Point>> tryFlank(const Paragraph& text, Flank flank, double most) const {
        const double em = canvas.scaled(labelSize);
        const Rect anchor = figure.anchor;
        const Rect size = boxOf(text, {});
        const Point out = outwardsOf(flank);
        const Point reach{(anchor.width + size.width) / 2, (anchor.height + size.height) / 2};
        std::optional<Option<Point>> best;
        for (const double distance : {0.0, 0.4, 0.8, 1.3, 2.0, 2.8, 3.8, 5.0, 7.0, 10.0}) {
            for (const double slide : {0.0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1.0, 1.0, -1.4, 1.4}) {
                // Slid past the end of a brace, a label would seem to belong to the next thing.
                double cost = distance + std::abs(slide) * (wanted && std::abs(slide) > 0.75 ? 2.8 : 1.4);
                const double gap = (distance + 0.2) * em;
                const Point offset{out.x * (reach.x + gap) + std::abs(out.y) * slide * reach.x,
                                   out.y * (reach.y + gap) + std::abs(out.x) * slide * reach.y};
                const Rect box = size.moved(anchor.centre() + offset);
                if (cost >= most || !obstacles.isFree(box, target) || meetsFigure(box)) {
                    continue;
                }
                const std::vector<Point> leader = leaderOf(canvas, anchor, box);
                cost += leader.empty() ? 0 : obstacles.costOf(leader, most - cost + 1e-9);
                if (cost < most) {
                    most = cost;
                    best = {offset, cost};
                }
            }
        }
        return best;
    }

    bool meetsFigure(Rect box) const {
        if (figure.head && box.meets(*figure.head)) {
            return true;
        }
        return box.meets(figureBounds) &&
               std::ranges::any_of(figure.strokes, [&](const std::vector<Point>& stroke) {
                   return std::ranges::any_of(pointsAlong(stroke, box.height / 4), [&](Point point) {
                       return box.meets(Rect::around(point, canvas.scaled(8), canvas.scaled(8)));
                   });
               });
    }
};

Placing place(const Canvas& canvas, const Mark& mark, const std::vector<std::vector<Spot>>& spots,
              const Obstacles& obstacles) {
    const std::vector<Option<Paragraph>> settings =
        mark.label ? settingsOf(canvas, *mark.label) : std::vector<Option<Paragraph>>{};
    const bool stands = mark.kind == Mark::Kind::brace || mark.kind == Mark::Kind::arrow;
    Placing best{.cost = HUGE_VAL};
    for (const auto& [bearing, forBearing] : bearingsOf(canvas, mark.kind, spots)) {
        if (forBearing >= best.cost) {
            continue;
        }
        const MarkFigure figure = figureOf(canvas, mark.kind, spots, bearing);
        Placing placing{.bearing = bearing, .cost = forBearing};
        for (const std::vector<Point>& stroke : figure.strokes) {
            placing.cost += stands ? obstacles.costOf(stroke) : 0;
        }
        placing.cost += figure.head && obstacles.meetsText(*figure.head) ? 4 : 0;
        if (mark.label && placing.cost < best.cost) {
            const LabelSearch search{canvas, obstacles, spots.front().front().rect.centre(), figure,
                                     stands ? std::optional(bearing.flank) : std::nullopt};
            const auto label = search.run(settings, std::min(costOfNoLabel, best.cost - placing.cost));
            placing.cost += label ? label->cost : costOfNoLabel;
            placing.label = label ? std::optional(label->choice) : std::nullopt;
        }
        if (placing.cost < best.cost) {
            best = std::move(placing);
        }
    }
    return best;
}

}  // namespace

RectGrid::RectGrid(Size page, double side)
    : side_(side),
      columns_(static_cast<int>(page.width / side) + 1),
      rows_(static_cast<int>(page.height / side) + 1),
      squares_(static_cast<std::size_t>(columns_) * rows_) {}

RectGrid::Squares RectGrid::squaresOf(Rect rect) const {
    const auto index = [&](double at, int count) {
        return at > 0 ? static_cast<int>(std::min(at / side_, count - 1.0)) : 0;
    };
    return {index(rect.x, columns_), index(rect.y, rows_), index(rect.right(), columns_),
            index(rect.bottom(), rows_)};
}

void RectGrid::add(Rect rect) {
    all_.push_back(rect);
    const Squares touched = squaresOf(rect);
    for (int row = touched.top; row <= touched.bottom; ++row) {
        for (int column = touched.left; column <= touched.right; ++column) {
            squares_[row * columns_ + column].push_back(rect);
        }
    }
}

bool RectGrid::meets(Rect rect) const {
    const Squares touched = squaresOf(rect);
    for (int row = touched.top; row <= touched.bottom; ++row) {
        for (int column = touched.left; column <= touched.right; ++column) {
            if (std::ranges::any_of(squares_[row * columns_ + column],
                                    [&](Rect other) { return other.meets(rect); })) {
                return true;
            }
        }
    }
    return false;
}

Obstacles::Obstacles(Canvas& canvas)
    : page_(canvas.page()),
      background_(canvas.theme().background),
      pitch_(canvas.scaled(12)),
      texts_(canvas.size(), 5 * pitch_),
      shapes_(canvas.size(), 5 * pitch_) {}

void Obstacles::add(const Picture& picture, std::initializer_list<std::string_view> leftOut) {
    std::vector<bool> skipped(picture.shapes.size());
    for (const Group& group : picture.groups) {
        for (std::size_t index = group.first; isAmong(group.name, leftOut) && index < group.end; ++index) {
            skipped[index] = true;
        }
        // The next caption may be longer, and a label among the lines would be read as part of them.
        if (isAmong(group.name, {"caption", "lines"}) && group.first < group.end) {
            const Rect area = picture.areaOf(group);
            shapes_.add(area);
            if (group.name == "lines" && area.x > page_.centre().x) {
                // Just over or under a column of lines, it would be read as one more.
                keepLabelsOff(area.inset(0, -8 * pitch_));
            }
        }
    }
    const auto isFaint = [&](Colour colour) { return contrast(colour, background_) < 1.5; };
    for (std::size_t index = 0; index < picture.shapes.size(); ++index) {
        const Shape& shape = picture.shapes[index];
        if (skipped[index]) {
            continue;
        }
        const Rect bounds = boundsOf(shape);
        const auto* box = std::get_if<Box>(&shape);
        const auto* path = std::get_if<Path>(&shape);
        if (box != nullptr && box->fill && isFaint(*box->fill)) {
            if (std::min(bounds.width, bounds.height) < pitch_ / 2) {
                faintLines_.push_back(bounds);
            } else {
                grounds_.push_back({bounds, *box->fill});
            }
        } else if (path != nullptr && !path->fill && path->stroke) {
            addLine(path->points, path->stroke->width,
                    isFaint(path->stroke->colour) && path->stroke->width < pitch_);
        } else if (std::holds_alternative<Text>(shape) || std::holds_alternative<Curve>(shape)) {
            texts_.add(bounds);
        } else {
            shapes_.add(bounds);
        }
    }
}

void Obstacles::add(const MarkFigure& figure) {
    for (const std::vector<Point>& stroke : figure.strokes) {
        addLine(stroke, std::max(pitch_ / 2, figure.width), false);
    }
}

void Obstacles::addLine(const std::vector<Point>& line, double width, bool isFaint) {
    const std::vector<Point> points = pointsAlong(line, 2 * pitch_);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Rect rect =
            Rect::around(points[index - 1], width, width).joined(Rect::around(points[index], width, width));
        if (isFaint) {
            faintLines_.push_back(rect);
        } else {
            shapes_.add(rect);
        }
    }
}

bool Obstacles::isFree(Rect box, Point target) const {
    const auto isInTheWay = [&](const Ground& ground) {
        return ground.rect.meets(box) &&
               !(ground.rect.contains(box) && ground.rect.contains(Rect::around(target, 0, 0)));
    };
    return page_.contains(box) && !shapes_.meets(box) && !texts_.meets(box) &&
           std::ranges::none_of(grounds_, isInTheWay) &&
           std::ranges::none_of(reserved_, [&](Rect rect) { return rect.meets(box); });
}

double Obstacles::coveredShare(Rect box) const {
    const auto areaOf = [](Rect rect) { return std::max(0.0, rect.width) * std::max(0.0, rect.height); };
    double covered = areaOf(box) - areaOf(box.shared(page_));
    for (const RectGrid* things : {&texts_, &shapes_}) {
        for (const Rect thing : things->all()) {
            covered += areaOf(box.shared(thing));
        }
    }
    for (const Ground& ground : grounds_) {
        const double inside = areaOf(box.shared(ground.rect));
        covered += std::min(inside, areaOf(box) - inside);
    }
    return covered / areaOf(box);
}

double Obstacles::costAt(Point point) const {
    const Rect dot = Rect::around(point, pitch_ * 0.6, pitch_ * 0.6);
    if (!page_.contains(dot)) {
        return 20;
    }
    if (texts_.meets(dot.inset(-pitch_ * 0.5))) {
        return 2.5;
    }
    if (shapes_.meets(dot)) {
        return 0.35;
    }
    const auto isInTheWay = [&](const Ground& ground) {
        const Rect rect = ground.rect;
        // A white stone or an empty square is pale, and yet no room for a line.
        const bool isSmall =
            rect.width < 1.5 * rect.height && rect.height < 1.5 * rect.width && rect.width < 28 * pitch_;
        return rect.contains(dot) ? isSmall : rect.meets(dot);
    };
    return std::ranges::any_of(grounds_, isInTheWay) ? 0.2 : 0;
}

double Obstacles::costOf(const std::vector<Point>& line, double most) const {
    double cost = 0;
    for (const Point point : pointsAlong(line, pitch_)) {
        cost += costAt(point);
        if (cost >= most) {
            break;
        }
    }
    return cost;
}

Colour Obstacles::groundOf(Rect box) const {
    const auto top = std::find_if(grounds_.rbegin(), grounds_.rend(),
                                  [&](const Ground& ground) { return ground.rect.contains(box); });
    return top == grounds_.rend() ? background_ : top->fill;
}

bool Obstacles::meetsFaintLine(Rect box) const {
    return std::ranges::any_of(faintLines_, [&](Rect line) { return line.meets(box); });
}

Rect boxOf(const Paragraph& label, Point centre) {
    return Rect::around(centre, label.width + label.style.size * 0.3, label.height());
}

std::vector<Point> leaderOf(const Canvas& canvas, Rect anchor, Rect box) {
    const auto nearestIn = [](Rect rect, Point point) {
        return Point{std::clamp(point.x, rect.x, rect.right()), std::clamp(point.y, rect.y, rect.bottom())};
    };
    const Point start = nearestIn(anchor, box.centre());
    const Point end = nearestIn(box, start);
    if (std::hypot(end.x - start.x, end.y - start.y) < canvas.scaled(labelSize) * 0.9) {
        return {};
    }
    return {start, end};
}

Placings placeMarks(Canvas& canvas, const std::vector<ShownMark>& marks, Obstacles& obstacles) {
    std::vector<std::vector<std::vector<Spot>>> spots;
    // Rings and crosses have no choice, so all else keeps clear of them.
    for (const ShownMark& shown : marks) {
        spots.push_back(spotsOf(canvas, shown));
        if (const Mark::Kind kind = shown.mark->kind;
            !spots.back().empty() && (kind == Mark::Kind::ring || kind == Mark::Kind::cross)) {
            obstacles.add(figureOf(canvas, kind, spots.back(), {}));
        }
    }
    Placings placings(marks.size());
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const Mark& mark = *marks[index].mark;
        if (spots[index].empty()) {
            continue;
        }
        obstacles.confine(roomFor(canvas, marks[index]));
        const Placing& placing = placings[index].emplace(place(canvas, mark, spots[index], obstacles));
        const MarkFigure figure = figureOf(canvas, mark.kind, spots[index], placing.bearing);
        obstacles.add(figure);
        if (mark.kind == Mark::Kind::brace) {
            // Another mark's label close by would be read as this one's.
            obstacles.keepLabelsOff(figure.anchor.inset(-canvas.scaled(labelSize) * 0.4));
        }
        if (placing.label) {
            const Rect box = boxOf(placing.label->text, figure.anchor.centre() + placing.label->offset);
            obstacles.addLabel(box);
            if (const std::vector<Point> leader = leaderOf(canvas, figure.anchor, box); !leader.empty()) {
                obstacles.add(MarkFigure{{leader}});
            }
        }
    }
    return placings;
}

}  // namespace reel
