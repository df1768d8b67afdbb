#include "compose/marks/marking.h"

#include <fmt/format.h>

#include <unordered_set>

#include "picture/inks.h"
#include "support/failure.h"
#include "support/spelling.h"
#include "timeline/shot_clock.h"

namespace reel {
namespace {

constexpr double dimming = 0.72;

/// Marks with their places on one picture at rest.
struct Placed {
    std::vector<ShownMark> marks;
    Placings placings;

    bool has(const ShownMark& shown) const {
        return std::ranges::count(marks, shown.mark, &ShownMark::mark) > 0;
    }
    std::optional<Placing> of(const ShownMark& shown) const {
        return has(shown) ? placings[std::ranges::find(marks, shown.mark, &ShownMark::mark) - marks.begin()]
                          : std::nullopt;
    }
};

/// How a mark looks in one frame.
struct Look {
    Placing placing;
    double drawn = 1;
    double opacity = 1;
    double labelOpacity = 1;
};

/// A mark slides between two placings that are alike, and else fades over to the second half way.
Look onTheWay(const Placing& from, const Placing& to, double way, double near) {
    Look look{way < 0.5 ? from : to};
    const double dip = std::min(1.0, std::abs(way - 0.5) * 8);
    const bool isStraight = from.bearing.push == 0 || to.bearing.push == 0;
    if (from.bearing.flank == to.bearing.flank &&
        (!isStraight || std::abs(from.bearing.push - to.bearing.push) < near / 4)) {
        look.placing.bearing.push = std::lerp(from.bearing.push, to.bearing.push, way);
    } else {
        look.opacity = dip;
    }
    look.labelOpacity = dip;
    std::optional<Placing::Label>& label = look.placing.label;
    if (from.label && to.label && label && from.label->text.width == to.label->text.width) {
        if (const Point shift = to.label->offset - from.label->offset; std::hypot(shift.x, shift.y) < near) {
            label->offset = from.label->offset + shift * way;
            look.labelOpacity = 1;
        }
    }
    return look;
}

}  // namespace

/// Draws the marks of one moment, which lies between the rests before and after a step.
class Marking::Frame {
public:
    Frame(const Marking& marking, Canvas& canvas, const Moment& moment, const DrawPage& drawPage,
          Memory& memory)
        : marking_(marking),
          canvas_(canvas),
          moment_(moment),
          drawPage_(drawPage),
          memory_(memory),
          present_(canvas),
          now_(marking.progressAt(moment)) {
        for (const Shape& shape : canvas.picture().shapes) {
            if (std::holds_alternative<Text>(shape)) {
                texts_.push_back(boundsOf(shape));
            }
        }
    }

    void draw() {
        std::vector<ShownMark> marks = marking_.marksAfter(now_.step, moment_.play.hurried);
        const std::vector<ShownMark> earlier =
            now_.step > 0 ? marking_.marksAfter(now_.step - 1, moment_.play.hurried) : marks;
        if (now_.isChoosing) {
            // The step's own marks would give the answer away.
            std::erase_if(marks, [&](const ShownMark& shown) { return !Placed{earlier}.has(shown); });
        }
        if (marks.empty() && (earlier.empty() || now_.arrived >= 1)) {
            return;
        }
        const bool moves = now_.way < 1;
        const Placed after = moves ? placedAt(marking_.restAfter(now_.step), now_.step, marks)
                                   : Placed{marks, placeOn(canvas_, marks)};
        const Placed before = moves ? placedAt(marking_.restAfter(now_.step - 1), now_.step - 1, earlier)
                                    : Placed{earlier, Placings(earlier.size())};
        // A note's mark comes as its move begins, and so has a place of its own there.
        Moment outset = moment_;
        outset.play.progress = 0;
        const bool isFresh =
            std::ranges::any_of(marks, [&](const ShownMark& shown) { return !before.has(shown); });
        const Placed start =
            moves && isFresh && !marking_.sides_.empty() ? placedAt(outset, now_.step, marks) : Placed{};
        present_.add(canvas_.picture(), {"route", "landing"});

        std::vector<std::pair<ShownMark, Look>> looks;
        for (const ShownMark& shown : earlier) {
            if (const std::optional<Placing> placing = before.of(shown);
                placing && !after.of(shown) && now_.arrived < 1) {
                looks.emplace_back(shown, Look{.placing = *placing, .opacity = 1 - now_.arrived});
            }
        }
        for (const ShownMark& shown : marks) {
            const std::optional<Placing> to = after.of(shown);
            const std::optional<Placing> from = (before.has(shown) ? before : start).of(shown);
            if (to) {
                Look look = from ? onTheWay(*from, *to, ease(now_.way), canvas_.scaled(160)) : Look{*to};
                look.drawn = before.has(shown) ? (from ? 1 : now_.way) : now_.drawn;
                looks.emplace_back(shown, std::move(look));
            }
        }
        dim(earlier, marks);
        for (const auto& [shown, look] : looks) {
            drawMark(shown, look);
        }
    }

private:
    Placings placeOn(Canvas& canvas, const std::vector<ShownMark>& marks) const {
        Obstacles obstacles = marking_.obstaclesOf(canvas, drawPage_);
        return placeMarks(canvas, marks, obstacles);
    }

    /// `marks` are those that are up after `step`.
    Placed placedAt(const Moment& moment, Count step, const std::vector<ShownMark>& marks) const {
        if (marks.empty()) {
            return {};
        }
        const auto place = [&] {
            Canvas canvas = marking_.pageAt(moment, drawPage_, memory_);
            return placeOn(canvas, marks);
        };
        return {marks, memory_.placings.find({moment, step, moment_.play.hurried}, place)};
    }

    void dim(const std::vector<ShownMark>& earlier, const std::vector<ShownMark>& marks) {
        Picture& picture = canvas_.picture();
        const std::vector<bool> was = outOfFocus(picture, earlier);
        const std::vector<bool> is = outOfFocus(picture, marks);
        for (std::size_t index = 0; index < is.size(); ++index) {
            const double amount =
                is[index] ? (was[index] ? 1 : ease(now_.drawn)) : (was[index] ? 1 - now_.arrived : 0);
            if (amount > 0) {
                paleShape(picture.shapes[index], picture.background, amount * dimming);
                picture.groups.push_back(
                    {.name = "dimmed", .first = index, .end = index + 1, .role = Group::Role::alias});
            }
        }
    }

    void drawMark(const ShownMark& shown, const Look& look) {
        const Mark& mark = *shown.mark;
        const std::vector<std::vector<Spot>> spots = spotsOf(canvas_, shown);
        if (spots.empty() || look.drawn <= 0 || look.opacity <= 0 || (shown.isOwn && !look.placing.label)) {
            return;
        }
        const Theme& theme = canvas_.theme();
        const Colour usual = mark.kind == Mark::Kind::cross ? theme.bad : theme.accent;
        const Colour colour = mark.colour ? mark.colour->in(theme) : usual;
        const MarkFigure figure = figureOf(canvas_, mark.kind, spots, look.placing.bearing);
        const Fading fading = canvas_.faded(look.opacity);
        {
            const Naming name = canvas_.named("mark");
            drawFigure(canvas_, mark.kind, figure, colour, ease(look.drawn), texts_);
        }
        if (mark.kind == Mark::Kind::cross) {
            canvas_.alias("mark", "strike");
        }
        if (const std::optional<Placing::Label>& label = look.placing.label) {
            drawLabel(*label, figure.anchor, colour, look.labelOpacity * ease(2 * look.drawn - 1));
        }
    }

    void drawLabel(const Placing::Label& label, Rect anchor, Colour colour, double opacity) {
        const Point centre = anchor.centre() + label.offset;
        const Rect box = boxOf(label.text, centre);
        // While things move, it gives way to whatever passes.
        constexpr double mostCovered = 0.05;
        opacity *= now_.way < 1 ? 1 - present_.coveredShare(box) / mostCovered : 1;
        if (opacity <= 0.01 ||
            (now_.way < 1 && present_.meetsText(box.inset(label.text.style.size * 0.15)))) {
            return;
        }
        const Fading fading = canvas_.faded(opacity > 0.99 ? 1 : opacity);
        if (std::vector<Point> leader = leaderOf(canvas_, anchor, box); !leader.empty()) {
            canvas_.line(std::move(leader), {colour, canvas_.lineWidth(3)});
        }
        const Naming name = canvas_.named("label");
        const Colour ground = present_.groundOf(box);
        const Picture& picture = canvas_.picture();
        const bool isOnGuide = std::ranges::any_of(picture.groups, [&](const Group& group) {
            return isAmong(group.name, {"route", "landing"}) && group.first < group.end &&
                   picture.areaOf(group).meets(box);
        });
        if (isOnGuide || present_.meetsFaintLine(box)) {
            canvas_.add(Box{box, label.text.style.size * 0.2, ground});
        }
        label.text.draw(canvas_, box, legibleOn(ground, colour), Align::centre);
    }

    const Marking& marking_;
    Canvas& canvas_;
    const Moment& moment_;
    const DrawPage& drawPage_;
    Memory& memory_;
    Obstacles present_;
    Progress now_;
    std::vector<Rect> texts_;
};

template <class Known>
Known Marking::Memory::Latest<Known>::find(const Rest& rest, const std::function<Known()>& workOut) {
    // A motion asks for three, and each thread may be at another motion.
    constexpr std::size_t mostKept = 48;
    std::unique_lock lock(mutex_);
    for (const auto& [when, known] : known_) {
        if (when == rest) {
            return known;
        }
    }
    lock.unlock();
    Known known = workOut();
    lock.lock();
    known_.emplace_front(rest, known);
    if (known_.size() > mostKept) {
        known_.pop_back();
    }
    return known;
}

Marking::Marking(const Shot& shot, const Marks& throughout) {
    if (const Play* play = shot.play()) {
        steps_ = play->lead().steps();
        for (std::size_t index = 0; index < play->sides.size(); ++index) {
            addSide(play->sides[index], play->sides.size() > 1 ? nameOfSide(index) : "");
        }
        return;
    }
    const std::vector<Reveal> reveals = shot.reveals();
    steps_ = reveals.size() - 1;
    add(throughout, "", std::nullopt);
    for (std::size_t step = 0; step < reveals.size(); ++step) {
        if (reveals[step].marks != nullptr) {
            add(*reveals[step].marks, "", step);
        }
    }
}

Marking::Marking(const Clip& clip) : steps_(clip.steps()) {
    addSide(clip, "");
}

void Marking::addSide(const Clip& side, const std::string& within) {
    sides_.emplace_back(&side, within);
    add(side.marks, within, std::nullopt);
    for (const auto& [step, note] : side.notes) {
        add(note.marks, within, step);
    }
    if (side.tracedMarks) {
        addTraced(side, within);
    }
    hasBlocks_ = hasBlocks_ || std::ranges::any_of(side.game->run().blocks(), [&](Count step) {
                     return side.beatAt(step).load.has_value();
                 });
}

void Marking::addTraced(const Clip& side, const std::string& within) {
    std::unordered_set<const Mark*> seen;
    for (Count step = 0; step <= side.steps(); ++step) {
        for (const std::shared_ptr<const Mark>& mark : side.tracedMarksAt(step)) {
            if (!seen.insert(mark.get()).second) {
                continue;
            }
            hasZooms_ = hasZooms_ || mark->zooms();
            if (mark->keeps) {
                add({*mark}, within, step);
            } else {
                traced_.push_back({{mark, within}, step, step});
            }
        }
    }
}

void Marking::add(const Marks& marks, const std::string& within, std::optional<Count> step) {
    for (const Mark& mark : marks) {
        const Count first = step.value_or(0);
        hasZooms_ = hasZooms_ || mark.zooms();
        spells_.push_back({{std::make_shared<const Mark>(mark), within},
                           first,
                           step && !mark.keeps ? first : ~Count{0},
                           !step});
        if (std::ranges::count_if(spells_, [&](const Spell& spell) {
                return spell.first <= first && spell.last >= first;
            }) > static_cast<std::ptrdiff_t>(mostMarks)) {
            throw InputError(mark.targets.front().written.place,
                             fmt::format("this makes over {} marks at once, which is the limit", mostMarks),
                             "`keep` fewer, or go on in another segment");
        }
    }
}

bool Marking::hasLabels() const {
    const auto hasLabel = [](const Spell& spell) { return spell.shown.mark->label.has_value(); };
    return hasBlocks_ || std::ranges::any_of(spells_, hasLabel) || std::ranges::any_of(traced_, hasLabel);
}

bool Marking::losesMarkAfter(Count step) const {
    return std::ranges::count(spells_, step, &Spell::last) > 0;
}

std::vector<ShownMark> Marking::marksAfter(Count step, bool hurried) const {
    std::vector<ShownMark> marks;
    for (const Spell& spell : spells_) {
        if (spell.first <= step && step <= spell.last) {
            marks.emplace_back(spell.shown).isNew = spell.first == step && !spell.isThroughout;
        }
    }
    for (const auto& [side, within] : sides_) {
        for (const std::shared_ptr<const Mark>& mark : side->tracedMarksAt(step)) {
            if (!hurried && !mark->keeps) {
                marks.push_back({.mark = mark, .within = within, .isNew = true});
            }
        }
    }
    // A block tells its size and its moves, unless the author has something else to say of it.
    for (const auto& [side, within] : sides_) {
        const std::optional<Beat::Load> load =
            step >= 1 && step <= side->steps() ? side->beatAt(step).load : std::nullopt;
        const auto namesBlock = [&, own = within](const ShownMark& shown) {
            return shown.within == own && shown.mark->kind == Mark::Kind::brace &&
                   shown.mark->targets.front().matches("block");
        };
        if (load && std::ranges::none_of(marks, namesBlock)) {
            const Mark brace{
                Mark::Kind::brace, {MarkTarget({"block"})}, Words{side->language.say(load->label)}};
            marks.push_back({std::make_shared<const Mark>(brace), within, true});
        }
    }
    return marks;
}

Moment Marking::restAfter(Count step) const {
    if (sides_.empty()) {
        return {.revealed = static_cast<double>(step)};
    }
    if (step > steps_) {
        return {.play = {PlayMoment::Phase::closing, steps_}};
    }
    return {.play = {step == 0 ? PlayMoment::Phase::opening : PlayMoment::Phase::playing, step}};
}

Marking::Progress Marking::progressAt(const Moment& moment) const {
    if (sides_.empty()) {
        const double step = std::ceil(moment.revealed);
        const double arrived = moment.revealed + 1 - step;
        return {static_cast<Count>(step), false, arrived, moment.glide < 1 ? moment.glide : arrived,
                moment.marked};
    }
    const PlayMoment& play = moment.play;
    const Clip& first = *sides_.front().first;
    const bool onRefusal = play.phase == PlayMoment::Phase::closing && first.noteAt(play.step + 1) != nullptr;
    const bool isChoosing = play.leadIn != PlayMoment::pastTries;
    const double way = isChoosing ? 1 : play.progress;
    return {play.step + (onRefusal ? 1 : 0), isChoosing, 1, way,
            way >= 1 ? 1 : std::min(1.0, way * std::max(1.0, first.timing.move / toDrawMark))};
}

std::vector<Sought> Marking::soughtAt(const Moment& moment, Count step) const {
    // While the moves go on, an older mark must not keep a list from following them.
    const bool allCount = sides_.empty() || moment.play.phase == PlayMoment::Phase::closing;
    std::vector<Sought> sought;
    for (const ShownMark& shown : marksAfter(step, moment.play.hurried)) {
        for (const MarkTarget& target : shown.mark->targets) {
            if (target.span && (allCount || shown.isNew)) {
                sought.push_back({shown.within, target.name, target.span->first, target.span->last});
            }
        }
    }
    return sought;
}

Canvas Marking::pageAt(const Moment& moment, const DrawPage& drawPage, Memory& memory) const {
    if (!hasAuthorsMarks()) {
        return drawPage(moment, {});
    }
    const Progress now = progressAt(moment);
    const auto camerasAfter = [&](Count step) {
        const Moment rest = restAfter(step);
        return memory.cameras.find({rest, step, moment.play.hurried}, [&] {
            return camerasFor(marksAfter(step, moment.play.hurried), [&](std::vector<Lens> lenses) {
                return drawPage(rest, {soughtAt(rest, step), std::move(lenses)});
            });
        });
    };
    Cameras cameras = hasZooms_ ? camerasAfter(now.step) : Cameras{};
    if (const double way = now.isChoosing ? 0 : (sides_.empty() ? moment.glide : now.way);
        hasZooms_ && way < 1) {
        cameras = between(camerasAfter(std::max<Count>(now.step, 1) - 1), cameras, ease(way));
    }
    Gaze gaze{soughtAt(moment, now.step)};
    std::ranges::transform(cameras, std::back_inserter(gaze.lenses), &Camera::lens);
    Canvas canvas = drawPage(moment, std::move(gaze));
    for (const Camera& camera : cameras) {
        lookThrough(camera, canvas);
    }
    return canvas;
}

std::set<Count> Marking::stepsToCheck() const {
    constexpr Count samples = 24;
    std::set<Count> steps{0, steps_};
    for (Count sample = 1; sample <= samples; ++sample) {
        steps.insert({std::min(sample, steps_), steps_ / samples * sample});
    }
    for (const Spell& spell : spells_) {
        steps.insert(spell.first);
        // A row of a list that scrolls is there when it is the newest.
        for (const MarkTarget& target : spell.shown.mark->targets) {
            for (const Count number :
                 target.span ? std::vector{target.span->first, target.span->last} : std::vector<Count>{}) {
                steps.insert(
                    std::min(steps_, sides_.empty() ? number : sides_.front().first->stepOf(number)));
            }
        }
    }
    const auto labelLength = [](const Spell& spell) {
        return spell.shown.mark->label.value_or(Words{}).text.size();
    };
    if (!traced_.empty()) {
        steps.insert(std::ranges::max_element(traced_, {}, labelLength)->first);
    }
    return steps;
}

Obstacles Marking::obstaclesOf(Canvas& canvas, const DrawPage& drawPage) const {
    Obstacles obstacles(canvas);
    obstacles.add(canvas.picture(), {"countdown"});
    if (sides_.empty() && canvas.picture().find("zoomed").empty()) {
        // Or a label would have to step aside for each line that is still to come.
        Canvas last = drawPage(restAfter(steps_), {});
        obstacles.add(last.picture(), {"board", "code"});
    }
    return obstacles;
}

void Marking::addNamesAround(std::set<std::string>& names, const ShownMark& shown, const MarkTarget& target,
                             const Moment& moment, const DrawPage& drawPage) {
    std::vector<Gaze> gazes{{}};
    if (target.span) {
        for (const Count end : {target.span->first, target.span->last}) {
            gazes.push_back({{{shown.within, target.name, end, end}}});
        }
    }
    if (shown.mark->zooms()) {
        gazes.push_back({.lenses = {{shown.within, "", mostDetail}}});
    }
    for (const Gaze& gaze : gazes) {
        addNames(names, drawPage(moment, gaze).picture(), shown.within);
    }
}

void Marking::requireTargets(const DrawPage& drawPage) const {
    std::map<std::string, std::set<std::string>> ever;
    Memory memory;
    Problems problems;
    const auto require = [&](const Spell& spell, std::set<std::string> names, Count step,
                             std::string_view when) {
        for (const MarkTarget& target : spell.shown.mark->targets) {
            if (!isOnPage(target, names)) {
                addNamesAround(names, spell.shown, target, restAfter(step), drawPage);
            }
            problems.attempt([&] { requireAmong(target, names, when); });
        }
    };
    for (const Count step : spells_.empty() ? std::set<Count>{} : stepsToCheck()) {
        throwIfStopped();
        Canvas canvas = pageAt(restAfter(step), drawPage, memory);
        for (const Spell& spell : spells_) {
            if (spell.isThroughout) {
                addNames(ever[spell.shown.within], canvas.picture(), spell.shown.within);
            } else if (spell.first == step) {
                std::set<std::string> names;
                addNames(names, canvas.picture(), spell.shown.within);
                require(spell, std::move(names), step, " at this point");
            }
        }
    }
    for (const Spell& spell : spells_) {
        if (spell.isThroughout) {
            require(spell, ever[spell.shown.within], steps_, "");
        }
    }
    problems.throwIfAny();
    requireTracedTargets(drawPage);
}

void Marking::requireTracedTargets(const DrawPage& drawPage) const {
    // A page is drawn only for a target that none has had so far.
    std::map<std::string, std::set<std::string>> names;
    std::set<std::pair<std::string, std::string>> checked;
    for (const Spell& spell : traced_) {
        const std::string& within = spell.shown.within;
        for (const MarkTarget& target : spell.shown.mark->targets) {
            throwIfStopped();
            if (checked.emplace(within, target.written.text).second && !isOnPage(target, names[within])) {
                addNamesAround(names[within], spell.shown, target, restAfter(spell.first), drawPage);
                requireAmong(target, names[within], " at this point");
            }
        }
    }
}

Marking::Crowding Marking::crowding(const DrawPage& drawPage) const {
    Crowding found;
    Memory memory;
    for (const Count step : hasAuthorsMarks() ? stepsToCheck() : std::set<Count>{}) {
        throwIfStopped();
        const std::vector<ShownMark> marks = marksAfter(step);
        Canvas canvas = pageAt(restAfter(step), drawPage, memory);
        Obstacles obstacles = obstaclesOf(canvas, drawPage);
        const Placings placings = placeMarks(canvas, marks, obstacles);
        for (std::size_t index = 0; index < marks.size(); ++index) {
            const std::optional<Words>& label = marks[index].mark->label;
            for (const MarkTarget& target : marks[index].mark->targets) {
                found.inView += groupsOf(canvas.picture(), target, marks[index].within).size();
            }
            if (const std::optional<Placing>& placing = placings[index]; placing && !marks[index].isOwn) {
                found.cost = std::max(found.cost, placing->cost - Placing::fairCost);
                found.unplaced = label && !placing->label ? &*label : found.unplaced;
            }
        }
    }
    return found;
}

Canvas Marking::draw(const Moment& moment, const DrawPage& drawPage, Memory& memory) const {
    Canvas canvas = pageAt(moment, drawPage, memory);
    if (!isEmpty()) {
        Frame(*this, canvas, moment, drawPage, memory).draw();
    }
    return canvas;
}

}  // namespace reel
