#include "compose/marks/targets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "support/characters.h"
#include "support/problems.h"
#include "support/spelling.h"

namespace reel {
namespace {

constexpr std::string_view sidePrefix = "side ";

/// Visits each group that drew something or has a room, with the part of the page that it is in: the board, a
/// panel.
template <class Visit>
void forEachGroup(const Picture& picture, const std::string& within, const Visit& visit) {
    const auto side = std::ranges::find(picture.groups, within, &Group::name);
    const Group* part = nullptr;
    for (const Group& group : picture.groups) {
        if ((group.first < group.end || group.area) && !group.name.starts_with(sidePrefix) &&
            (side == picture.groups.end() || side->holds(group))) {
            part = part != nullptr && part->holds(group) ? part : &group;
            visit(group, *part);
        }
    }
}

void joinNeighbours(std::vector<Spot>& spots) {
    const auto standTogether = [](const Spot& one, const Spot& other) {
        const Rect shared = one.rect.shared(other.rect);
        return -std::min(shared.width, shared.height) <= 0.35 * std::min(one.grain, other.grain);
    };
    for (std::size_t index = 0; index < spots.size(); ++index) {
        for (std::size_t other = index + 1; other < spots.size();) {
            if (standTogether(spots[index], spots[other])) {
                spots[index] = joined(std::array{spots[index], spots[other]});
                spots.erase(spots.begin() + static_cast<std::ptrdiff_t>(other));
                other = index + 1;
            } else {
                ++other;
            }
        }
    }
}

/// A row or a peg stands for more room than it draws in, and may yet end just where its words do.
Rect areaToMark(Canvas& canvas, const Group& group, Mark::Kind kind) {
    const Picture& picture = canvas.picture();
    const Rect own = picture.areaOf(group);
    const double across = canvas.scaled(14);
    const bool isRow = own.height <= canvas.scaled(120);
    Rect area = own;
    if (group.area && kind == Mark::Kind::brace && isRow && own.width > 3 * own.height) {
        area.width = std::min(own.width, boundsOf(picture.shapesOf(group)).right() + across / 2 - own.x);
    } else if (group.area && kind == Mark::Kind::ring) {
        for (const Shape& shape : picture.shapesOf(group)) {
            if (std::holds_alternative<Text>(shape) && own.meets(boundsOf(shape))) {
                // Above and below a row stand its neighbours.
                area = area.joined(boundsOf(shape).inset(-across, isRow ? 0 : -across));
            }
        }
    }
    return area;
}

/// "disks 1..5, peg A, peg B".
std::string listed(const std::set<std::string>& names) {
    std::map<std::string, std::set<std::uint64_t>> numbered;
    for (const std::string& name : names) {
        const std::size_t space = name.find(' ');
        const std::string rest = space == std::string::npos ? "" : name.substr(space + 1);
        constexpr std::size_t mostDigits = 19;
        if (!rest.empty() && rest.size() <= mostDigits && std::ranges::all_of(rest, isDigit)) {
            numbered[name.substr(0, space)].insert(std::stoull(rest));
        } else if (isForAuthors(name)) {
            numbered[onOneLine(name)];
        }
    }
    std::vector<std::string> items;
    for (const auto& [noun, numbers] : numbered) {
        if (numbers.size() > 1) {
            items.push_back(fmt::format("{}{} {}..{}", noun, noun.ends_with('s') ? "" : "s", *numbers.begin(),
                                        *numbers.rbegin()));
        } else {
            items.push_back(numbers.empty() ? noun : fmt::format("{} {}", noun, *numbers.begin()));
        }
    }
    return fmt::format("{}", fmt::join(items, ", "));
}

}  // namespace

std::string nameOfSide(std::size_t side) {
    return fmt::format("{}{}", sidePrefix, side + 1);
}

bool isForAuthors(std::string_view name) {
    return !name.starts_with(sidePrefix) &&
           !isAmong(name, {"frame", "road", "route", "landing", "countdown", "mark", "label", "dimmed",
                           "zoomed", "footnote", "strike"});
}

std::vector<const Group*> groupsOf(const Picture& picture, const MarkTarget& target,
                                   const std::string& within) {
    std::vector<const Group*> groups;
    const Group* home = nullptr;
    forEachGroup(picture, within, [&](const Group& group, const Group& part) {
        if ((home == nullptr || home == &part) && target.matches(group.name)) {
            home = &part;
            groups.push_back(&group);
        }
    });
    return groups;
}

const Group* partHolding(const Picture& picture, const Group& group, const std::string& within) {
    const Group* found = nullptr;
    forEachGroup(picture, within,
                 [&](const Group& each, const Group& part) { found = &each == &group ? &part : found; });
    return found;
}

Rect roomFor(Canvas& canvas, const ShownMark& shown) {
    const std::vector<Group>& groups = canvas.picture().groups;
    const auto side = std::ranges::find(groups, shown.within, &Group::name);
    return side == groups.end() ? canvas.page() : side->area.value_or(canvas.page()).shared(canvas.page());
}

Spot joined(std::span<const Spot> spots) {
    Spot all = spots.front();
    for (const Spot& spot : spots.subspan(1)) {
        const Rect both = all.rect.joined(spot.rect);
        const double grain = std::min(all.grain, spot.grain);
        // Round things in one line make a pill.
        all = {both,
               all.centres.joined(spot.centres),
               all.isRound && spot.isRound && std::min(both.width, both.height) < grain * 1.5,
               grain,
               std::min(all.clearance, spot.clearance),
               all.isRows && spot.isRows};
    }
    return all;
}

std::vector<std::vector<Spot>> spotsOf(Canvas& canvas, const ShownMark& shown) {
    const Picture& picture = canvas.picture();
    std::vector<std::vector<Spot>> all;
    for (const MarkTarget& target : shown.mark->targets) {
        std::vector<Spot> spots;
        for (const Group* group : groupsOf(picture, target, shown.within)) {
            const Rect area = areaToMark(canvas, *group, shown.mark->kind);
            const bool isSmall = std::max(area.width, area.height) < canvas.scaled(40);
            const bool isPiece = group->role == Group::Role::piece;
            // Round a thin disk, a wide ring would run through its neighbours' numbers.
            const double usual = isPiece
                                     ? std::min(canvas.scaled(16), std::min(area.width, area.height) * 0.125)
                                     : canvas.scaled(12);
            const double room = group->area ? 0 : (isSmall && !isPiece ? canvas.scaled(16) : usual);
            spots.push_back(
                {area.inset(-room), Rect::around(area.centre(), 0, 0), isSmall || isPiece,
                 std::min(area.width, area.height) + 2 * room, isPiece ? room : 0,
                 group->area && area.height <= canvas.scaled(140) && group->area->width > 3 * area.height});
        }
        joinNeighbours(spots);
        if (!spots.empty()) {
            all.push_back(std::move(spots));
        }
    }
    all.resize(shown.mark->kind == Mark::Kind::arrow && all.size() < 2 ? 0 : all.size());
    return all;
}

std::vector<bool> outOfFocus(const Picture& picture, const std::vector<ShownMark>& marks) {
    std::vector<const Group*> lit;
    for (const ShownMark& shown : marks) {
        for (const MarkTarget& target : shown.mark->kind == Mark::Kind::focus
                                            ? std::span(shown.mark->targets)
                                            : std::span<const MarkTarget>()) {
            std::ranges::copy(groupsOf(picture, target, shown.within), std::back_inserter(lit));
        }
    }
    std::vector<bool> dimmed(picture.shapes.size());
    if (lit.empty()) {
        return dimmed;
    }
    // The words that explain it stay, unless they are what it chooses among.
    forEachGroup(picture, "", [&](const Group& group, const Group& part) {
        const bool explains = isAmong(part.name, {"lines", "caption", "counter", "countdown", "logo"}) &&
                              std::ranges::none_of(lit, [&](const Group* each) { return part.holds(*each); });
        for (std::size_t index = group.first; &group == &part && !explains && index < group.end; ++index) {
            dimmed[index] = true;
        }
        // A series says nothing without its axes.
        for (std::size_t index = group.first; group.name == "axes" && index < group.end; ++index) {
            dimmed[index] = false;
        }
    });
    for (std::size_t index = 0; index < dimmed.size(); ++index) {
        // A peg keeps its disks, and a square its stone.
        dimmed[index] =
            dimmed[index] && std::ranges::none_of(lit, [&](const Group* group) {
                return (index >= group->first && index < group->end) ||
                       (group->area && group->area->inset(-1).contains(boundsOf(picture.shapes[index])));
            });
    }
    return dimmed;
}

void addNames(std::set<std::string>& names, const Picture& picture, const std::string& within) {
    forEachGroup(picture, within,
                 [&](const Group& group, const Group& /*part*/) { names.insert(group.name); });
}

bool isOnPage(const MarkTarget& target, const std::set<std::string>& names) {
    const auto hasNumber = [&](std::uint64_t number) {
        return std::ranges::any_of(names,
                                   [&](const std::string& name) { return target.numberOf(name) == number; });
    };
    return target.span
               ? hasNumber(target.span->first) && hasNumber(target.span->last)
               : std::ranges::any_of(names, [&](const std::string& name) { return target.matches(name); });
}

void requireAmong(const MarkTarget& target, const std::set<std::string>& names, std::string_view when) {
    if (!isOnPage(target, names)) {
        const std::string list = listed(names);
        throw InputError(target.written.place,
                         fmt::format("{} is not on the page{}", shown(target.written.text), when),
                         list.empty() ? "nothing on it can be marked" : "it has: " + list);
    }
}

}  // namespace reel
