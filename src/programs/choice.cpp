#include "programs/choice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "programs/forms.h"
#include "programs/pointers.h"
#include "support/spelling.h"

namespace reel::programs {
namespace {

constexpr std::size_t mostShown = 4;
/// Past this, a tree of calls is shown only where there is nothing else.
constexpr int mostCallsBeside = 140;

class Chooser {
public:
    Chooser(const Names& names, const Survey& survey, Place place)
        : names_(names), heap_(names.heap), survey_(survey), place_(std::move(place)) {}

    std::vector<Shown> byDefault() {
        std::vector<Shown> all = candidates();
        for (Shown& shown : all) {
            if (!absorbed_.contains(shown.usage)) {
                complete(shown);
            }
        }
        const int most = all.empty() ? 0 : std::ranges::max(all, {}, [](const Shown& each) {
                                               return each.usage->work;
                                           }).usage->work;
        std::erase_if(all, [&](const Shown& shown) {
            const bool isFrontier = std::ranges::count(all, shown.usage, &Shown::frontier) > 0;
            return absorbed_.contains(shown.usage) ||
                   (shown.usage->work * 16 < most && !isFrontier && !isWide(shown));
        });
        // The graph has the pointers of what is kept for its nodes.
        for (Shown& shown : all) {
            if (std::ranges::count(all, shown.usage, &Shown::labels) +
                    std::ranges::count(all, shown.usage, &Shown::lit) >
                0) {
                shown.pointers.clear();
            }
        }
        // One large structure is all that can be read.
        const auto firstSmall = std::ranges::find_if_not(all, isWide);
        const std::size_t wide = firstSmall - all.begin();
        const bool takesAll = wide > 1 && (all[0].form == Form::graph || all[1].form == Form::graph) &&
                              (all[0].form == all[1].form || all[0].usage->size + all[1].usage->size > 12);
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(std::min<std::size_t>(wide, takesAll ? 1 : 2)),
                  firstSmall);
        all.resize(std::min(all.size(), wide > 0 ? mostShown - 1 : mostShown));
        for (Shown& shown : all) {
            shown.form = wide > 0 && shown.form == Form::heap ? Form::row : shown.form;
        }
        // Lines stand in the order in which the program comes to them.
        std::stable_sort(
            std::ranges::find_if_not(all, leads), all.end(),
            [](const Shown& one, const Shown& other) { return one.usage->order < other.usage->order; });
        std::ranges::for_each(all, [&](Shown& shown) { addUsualPieces(shown); });
        addCalls(all);
        addResult(all);
        addHeld(all);
        return all;
    }

    std::vector<Shown> asWished(const std::vector<Wish>& wishes) {
        std::vector<Shown> all;
        all.reserve(wishes.size());
        for (const Wish& wish : wishes) {
            all.push_back(granted(wish));
        }
        addResult(all);
        return all;
    }

private:
    static bool isWide(const Shown& shown) {
        return shown.isGrid() || shown.form == Form::graph || shown.form == Form::tree ||
               shown.form == Form::stacks;
    }

    static bool leads(const Shown& shown) {
        return isWide(shown) || shown.form == Form::list || shown.form == Form::bars ||
               shown.form == Form::heap;
    }

    /// The signs that everyone draws a maze with; and on a chessboard, what most squares hold is nothing.
    void addUsualPieces(Shown& shown) const {
        using Shape = PieceStyle::Shape;
        if (shown.form != Form::grid && shown.form != Form::chess) {
            return;
        }
        shown.pieces.insert({{"#", {.shape = Shape::wall}},
                             {".", {.shape = Shape::empty}},
                             {" ", {.shape = Shape::empty}},
                             {"''", {.shape = Shape::empty}}});
        const Contents contents(names_, *shown.usage);
        const auto hasOnlyBits = [&](const std::vector<int>& row) {
            return std::ranges::all_of(row,
                                       [&](int cell) { return isAmong(heap_.textOf(cell), {"0", "1"}); });
        };
        if (shown.form == Form::grid && std::ranges::all_of(contents.rows, hasOnlyBits)) {
            shown.pieces.insert({"1", {.colour = Colour::fromHex(0xA9B0BD)}});
        }
        if (shown.form == Form::chess && !contents.rows.empty() && !contents.rows.front().empty()) {
            const std::vector<int>& row = contents.rows.front();
            const int blank =
                std::ranges::max(row, {}, [&](int value) { return std::ranges::count(row, value); });
            shown.pieces.insert({heap_.textOf(blank), {.shape = Shape::empty}});
        }
    }

    /// The name by which the program mostly knows it.
    Shown shownOf(const Usage& usage) const {
        std::string name = names_.textOf(usage.handles.front());
        if (usage.handles.front().field >= 0 && heap_.textOf(usage.handles.front().variable) == "self") {
            name = heap_.textOf(usage.handles.front().field);
        }
        if (usage.nodeClass >= 0) {
            name = heap_.textOf(usage.nodeClass);
            // One that stays on its node names the whole better than one that moves on.
            const auto mobilityOf = [&](Handle each) {
                const auto moves = [&](const auto& habit) {
                    return habit.first.variable == each.variable && habit.second.varies;
                };
                return each.field >= 0 ? 0
                                       : (heap_.textOf(each.variable) == "self"
                                              ? 2
                                              : std::ranges::any_of(survey_.habits, moves));
            };
            const auto outermost = std::ranges::min_element(usage.handles, {}, mobilityOf);
            name = mobilityOf(*outermost) == 2
                       ? name
                       : heap_.textOf(outermost->field >= 0 ? outermost->field : outermost->variable);
        }
        return {.name = name, .form = usualForm(names_, survey_, usage), .usage = &usage, .place = place_};
    }

    /// The large ones first, and then the busiest.
    std::vector<Shown> candidates() const {
        std::vector<Shown> all;
        for (const Usage& usage : survey_.usages) {
            if (usage.work > 0 && (usage.size > 0 || usage.nodeClass >= 0) && !isListOfSteps(usage)) {
                all.push_back(shownOf(usage));
            }
        }
        const auto rankOf = [&](const Shown& shown) {
            // What is walked comes before the record of where the walk has been.
            const bool isRecord =
                shown.isGrid() && Contents(names_, *shown.usage).hasOnlyFlags && shown.usage->puts > 0;
            if (shown.form == Form::graph || (shown.form == Form::grid && shown.usage->puts == 0)) {
                return shown.form == Form::graph || std::ranges::count(all, Form::table, &Shown::form) == 0
                           ? 0
                           : 2;
            }
            if (isWide(shown) || shown.form == Form::list) {
                return isRecord ? 2 : 1;
            }
            return leads(shown) ? 3 : 4;
        };
        std::vector<std::pair<int, Shown>> ranked;
        ranked.reserve(all.size());
        for (const Shown& shown : all) {
            ranked.emplace_back(rankOf(shown), shown);
        }
        std::ranges::stable_sort(ranked, {}, &std::pair<int, Shown>::first);
        std::ranges::transform(ranked, all.begin(), &std::pair<int, Shown>::second);
        return all;
    }

    /// The ways to a square's neighbours: a few small numbers that never change, beside a grid.
    bool isListOfSteps(const Usage& usage) const {
        const Contents contents(names_, usage);
        std::vector<int> cells;
        for (const Heap::Slot& slot : contents.slots) {
            const std::vector<int> parts = heap_.itemsOf(slot.value, usage.fullestTime);
            cells.insert(cells.end(), parts.begin(), parts.end());
            cells.insert(cells.end(), parts.empty() ? 1 : 0, slot.value);
        }
        const auto numberOf = [&](int cell) { return heap_.data[cell].number; };
        return usage.changes() == 0 && contents.hasOnlyNumbers && usage.size <= 8 && !cells.empty() &&
               numberOf(std::ranges::max(cells, {}, numberOf)) <= 2 &&
               numberOf(std::ranges::min(cells, {}, numberOf)) ==
                   -numberOf(std::ranges::max(cells, {}, numberOf)) &&
               std::ranges::any_of(survey_.usages, [&](const Usage& other) {
                   return &other != &usage && !other.indices[1].empty();
               });
    }

    /// Gives it its companions, its span and its pointers.
    void complete(Shown& shown) {
        if (shown.form == Form::graph) {
            shown.storage = storageOf(names_, survey_, *shown.usage);
        }
        if (shown.form == Form::graph || shown.form == Form::grid || shown.form == Form::tree) {
            for (const Usage& other : survey_.usages) {
                if (&other != shown.usage && other.changes() > 0 && !absorbed_.contains(&other)) {
                    accompany(shown, other);
                }
            }
            shown.isOneWay = shown.labels != nullptr && shown.labels->derived * 2 > shown.labels->puts &&
                             !survey_.recurses && survey_.calls == 0;
        }
        if (shown.isGrid()) {
            const Contents contents(names_, *shown.usage);
            shown.rows.usage = headingsFor(*shown.usage, 0, contents.slots.size(), nullptr);
            shown.columns.usage = headingsFor(
                *shown.usage, 1, contents.rows.empty() ? 0 : contents.rows.front().size(), shown.rows.usage);
        }
        shown.span = usualSpan(names_, survey_, shown);
        shown.pointers = usualPointers(survey_, shown);
    }

    /// Whether one variable picks a cell of both.
    static bool shareIndex(const Usage& one, const Usage& other) {
        for (const auto& level : one.indices) {
            if (std::ranges::any_of(
                    level, [&](const auto& each) { return other.indices[0].contains(each.first); })) {
                return true;
            }
        }
        return std::ranges::any_of(one.takers,
                                   [&](const auto& each) { return other.indices[0].contains(each.first); });
    }

    /// What is kept for each of its nodes or squares goes onto them.
    void accompany(Shown& shown, const Usage& other) {
        const Contents own(names_, *shown.usage);
        const Contents contents(names_, other);
        const Form form = usualForm(names_, survey_, other);
        const bool isOnGrid = shown.form == Form::grid;
        if (form == Form::queue || form == Form::stack || form == Form::heap) {
            shown.frontier = shown.frontier == nullptr ? &other : shown.frontier;
            return;
        }
        if (shown.form == Form::tree || other.nodeClass >= 0 || form == Form::graph) {
            return;
        }
        const bool hasMembers =
            form == Form::set || (contents.kind == Heap::Object::Kind::list && other.puts == 0);
        const bool isLike =
            isOnGrid
                ? contents.isRectangular && own.isRectangular && !contents.hasTuples &&
                      contents.slots.size() >= own.slots.size() && shareIndex(*shown.usage, other)
                : contents.rows.empty() && (shareIndex(*shown.usage, other) || form == Form::map ||
                                            (shown.storage != Shown::Storage::neighbours && other.puts > 0));
        const bool hasPlaces =
            isOnGrid ? contents.hasTuples : contents.rows.empty() || shown.storage == Shown::Storage::edges;
        const bool isTested = form == Form::set || other.reads > 0 || shown.storage == Shown::Storage::edges;
        const bool hasBits = contents.hasOnlyFlags || (contents.hasOnlyNumbers && other.derived == 0 &&
                                                       other.carried == 0 && holdsOnlyBits(other));
        if (shown.lit == nullptr && (hasMembers ? hasPlaces && isTested : isLike && hasBits)) {
            shown.lit = &other;
            // A list also tells in what order.
            if (form == Form::set || !hasMembers) {
                absorbed_.insert(&other);
            }
        } else if (shown.labels == nullptr && !hasMembers && isLike && contents.hasOnlyNumbers) {
            shown.labels = &other;
            if (isOnGrid) {
                absorbed_.insert(&other);
            }
        }
    }

    bool holdsOnlyBits(const Usage& usage) const {
        const std::span<const Heap::Write> writes = std::span(heap_.writes)
                                                        .first(names_.timeAt(names_.scope.last))
                                                        .subspan(names_.timeAt(names_.scope.first));
        return std::ranges::all_of(writes, [&](const Heap::Write& write) {
            const bool isOwn = usage.objects.contains(write.cell.object) ||
                               usage.objects.contains(heap_.objects[write.cell.object].owner);
            return !isOwn || write.kind == Heap::Write::Kind::birth ||
                   isAmong(heap_.textOf(write.item), {"0", "1"});
        });
    }

    /// A text or a list that never changes, has an item for each row or column, and goes by its index.
    const Usage* headingsFor(const Usage& table, int level, std::size_t count, const Usage* taken) {
        const bool isEven = table.objects.size() == 1 && Contents(names_, table).isRectangular;
        for (const Usage& other : survey_.usages) {
            const bool fits =
                isEven && (std::cmp_equal(other.size, count) || std::cmp_equal(other.size + 1, count));
            const bool goesAlong = std::ranges::any_of(table.indices.at(level), [&](const auto& each) {
                return other.indices[0].contains(each.first) && other.indices[0].at(each.first).near > 0 &&
                       each.second.near > 0;
            });
            if (&other != &table && fits && goesAlong && other.changes() == 0 &&
                Contents(names_, other).rows.empty() && (&other != taken || other.indices[0].size() > 1)) {
                absorbed_.insert(&other);
                return &other;
            }
        }
        return nullptr;
    }

    /// A recursion is its tree of calls, unless it walks or sorts a structure that tells the story better.
    void addCalls(std::vector<Shown>& all) const {
        const auto tellsBetter = [](const Shown& shown) {
            return isWide(shown) || shown.form == Form::list || shown.form == Form::heap || shown.span ||
                   shown.form == Form::bars || shown.usage->receipts > 0 ||
                   (shown.usage->objects.size() > 1 && shown.usage->reads > 0 &&
                    shown.usage->changes() + shown.usage->fills > 0);
        };
        const bool onlyLooksUp = std::ranges::all_of(
            all, [&](const Shown& shown) { return shown.usage->changes() == 0 && !tellsBetter(shown); });
        const bool isAlone =
            (all.empty() && (survey_.recurses || survey_.calls > 1)) || (onlyLooksUp && survey_.forks);
        if (isAlone ||
            (survey_.forks && survey_.calls <= mostCallsBeside && std::ranges::none_of(all, tellsBetter))) {
            std::erase_if(all, [](const Shown& shown) { return shown.usage->objects.size() > 1; });
            all.resize(std::min<std::size_t>(all.size(), 2));
            all.insert(
                all.begin(),
                {.name = "calls", .form = Form::tree, .source = Shown::Source::calls, .place = place_});
        }
    }

    /// A list that the call makes only to return it.
    void addResult(std::vector<Shown>& all) const {
        const int returned = names_.scope.call >= 0 ? heap_.frames[names_.scope.call].returned : -1;
        if (!heap_.isReference(returned) ||
            heap_.objects[heap_.objectOf(returned)].kind != Heap::Object::Kind::list) {
            return;
        }
        const std::vector<int> items = heap_.itemsOf(returned, names_.timeAt(names_.scope.last));
        const auto showsIt = [&](const Shown& shown) {
            const int value =
                shown.usage != nullptr ? names_.find(shown.usage->handles, names_.scope.last).slot.value : -1;
            return isWide(shown) || heap_.itemsOf(value, names_.timeAt(names_.scope.last)) == items;
        };
        if (!items.empty() && std::ranges::none_of(all, showsIt) &&
            std::ranges::none_of(items, [&](int item) { return heap_.isReference(item); })) {
            all.push_back({.name = "return", .source = Shown::Source::result, .place = place_});
        }
    }

    /// The values that are taken out to be compared or put back; with nothing else to show, the variables.
    void addHeld(std::vector<Shown>& all) const {
        const bool isBare = all.empty();
        std::vector<Local> held;
        for (const auto& [local, habit] : survey_.habits) {
            const auto holds = [&, own = local](const Shown& shown) {
                const bool isFlat =
                    shown.form == Form::row || shown.form == Form::bars || shown.form == Form::heap;
                return isFlat && !survey_.indexesAnything(own) && shown.usage != nullptr &&
                       shown.usage->takers.contains(own) && !shown.usage->cursors.contains(own) &&
                       (shown.usage->givers.contains(own) || survey_.habits.at(own).tested > 1);
            };
            const bool isOwn = local.function == names_.scope.function || names_.scope.function < 0;
            if (!habit.holdsObjects && habit.writes > 0 &&
                (isBare ? isOwn : std::ranges::any_of(all, holds))) {
                held.push_back(local);
            }
        }
        std::ranges::stable_sort(held, std::greater{},
                                 [&](Local local) { return survey_.habits.at(local).writes; });
        held.resize(std::min(held.size(), isBare ? mostShown : 1));
        std::ranges::sort(held);
        for (const Local local : held) {
            all.push_back(heldIn(local));
        }
    }

    Shown heldIn(Local local) const {
        return {.name = heap_.textOf(local.variable),
                .form = Form::held,
                .source = Shown::Source::variable,
                .variable = local,
                .place = place_};
    }

    [[noreturn]] void refuseUnknown(const Words& name, std::string_view what,
                                    std::vector<std::string> known) const {
        std::ranges::sort(known);
        known.erase(std::ranges::unique(known).begin(), known.end());
        throw InputError(name.place,
                         fmt::format("the call that is shown has no {} {}", what, shown(name.text)),
                         known.empty() ? "choose another `call`" : suggest(name.text, known));
    }

    const Usage& usageNamed(const Words& name) const {
        if (const Usage* usage = survey_.find(names_, name.text)) {
            return *usage;
        }
        std::vector<std::string> known;
        for (const Usage& usage : survey_.usages) {
            std::ranges::transform(usage.handles, std::back_inserter(known),
                                   [&](Handle handle) { return names_.textOf(handle); });
        }
        refuseUnknown(name, "structure", known);
    }

    std::optional<Local> findVariable(const std::string& name) const {
        for (const Heap::Write& write : heap_.writes) {
            if (heap_.objects[write.cell.object].kind == Heap::Object::Kind::frame &&
                heap_.textOf(write.cell.at) == name) {
                return Local{Pointing::anyFunction, write.cell.at};
            }
        }
        return std::nullopt;
    }

    Local variableNamed(const Words& name) const {
        if (const std::optional<Local> local = findVariable(name.text)) {
            return *local;
        }
        std::vector<std::string> known;
        std::ranges::transform(survey_.habits, std::back_inserter(known),
                               [&](const auto& each) { return heap_.textOf(each.first.variable); });
        refuseUnknown(name, "variable", known);
    }

    Pointing pointingOf(const Shown& own, const std::vector<Words>& variables) const {
        Pointing pointing{Pointing::Kind::index, variableNamed(variables.front())};
        const auto isOwn = [&](Local local) { return local.variable == pointing.local.variable; };
        const auto indexes = [&](int level) {
            return std::ranges::any_of(own.usage->indices.at(level),
                                       [&](const auto& each) { return isOwn(each.first); });
        };
        if (variables.size() > 1) {
            pointing = {Pointing::Kind::square, pointing.local, variableNamed(variables.back())};
        } else if (own.isGrid()) {
            pointing.kind = indexes(1) && !indexes(0) ? Pointing::Kind::column : Pointing::Kind::row;
        } else if (own.form != Form::graph && own.usage->nodeClass < 0 && !indexes(0) &&
                   std::ranges::any_of(own.usage->cursors, isOwn)) {
            pointing.kind = Pointing::Kind::cursor;
        }
        if (variables.size() > 1 && !own.isGrid()) {
            throw InputError(variables.front().place,
                             "a pair of variables points at a square, and this is no grid",
                             "name each by itself");
        }
        return pointing;
    }

    Shown granted(const Wish& wish) {
        if (survey_.find(names_, wish.name.text) == nullptr) {
            if (const std::optional<Local> local = findVariable(wish.name.text);
                local && (!wish.form || wish.form == Form::row)) {
                Shown held = heldIn(*local);
                held.pieces = wish.pieces;
                return held;
            }
            if (wish.name.text == "calls") {
                return {.name = "calls",
                        .form = Form::tree,
                        .source = Shown::Source::calls,
                        .place = wish.name.place};
            }
        }
        Shown own = shownOf(usageNamed(wish.name));
        own.name = wish.name.text;
        own.place = wish.name.place;
        own.pieces = wish.pieces;
        if (const std::string objection = wish.form ? objectionTo(*wish.form, names_, *own.usage) : "";
            !objection.empty()) {
            throw InputError(wish.name.place,
                             fmt::format("`{}` cannot be drawn as `{}`: {}", own.name,
                                         nameOfForm(wish.form.value_or(own.form)), objection),
                             fmt::format("write `as: {}`, or leave `as` out", nameOfForm(own.form)));
        }
        own.form = wish.form.value_or(own.form);
        complete(own);
        addUsualPieces(own);
        for (const auto& [wished, companion] :
             {std::pair{&wish.lit, &own.lit}, {&wish.labels, &own.labels}}) {
            if (const std::optional<Words>& name = *wished) {
                *companion = name->text.empty() ? nullptr : &usageNamed(*name);
            }
        }
        for (const auto& [wished, headings] :
             {std::pair{&wish.rows, &own.rows}, {&wish.columns, &own.columns}}) {
            if ((wished->variable || wished->texts) && !own.isGrid()) {
                throw InputError(
                    wish.name.place,
                    fmt::format("`rows` and `columns` head a grid or a table, and `{}` is neither", own.name),
                    "leave them out");
            }
            if (wished->variable || wished->texts) {
                *headings = {wished->variable ? &usageNamed(*wished->variable) : nullptr,
                             wished->texts.value_or(std::vector<std::string>{})};
            }
        }
        if (const std::optional<std::vector<Words>>& span = wish.span) {
            own.span.reset();
            if (!span->empty()) {
                const Local high = variableNamed(span->back());
                own.span = {variableNamed(span->front()), high, isHalfOpen(survey_, own, high.variable)};
            }
        }
        const std::vector<Pointing> usual = usualPointers(survey_, own);
        own.pointers = wish.pointers ? std::vector<Pointing>{} : usual;
        for (const std::vector<Words>& variables :
             wish.pointers.value_or(std::vector<std::vector<Words>>{})) {
            // One that would be there unasked behaves as it then would.
            const Pointing asked = pointingOf(own, variables);
            const std::size_t before = own.pointers.size();
            std::ranges::copy_if(usual, std::back_inserter(own.pointers), [&](const Pointing& each) {
                return each.local.variable == asked.local.variable &&
                       each.second.variable == asked.second.variable;
            });
            own.pointers.insert(own.pointers.end(), own.pointers.size() == before ? 1 : 0, asked);
        }
        return own;
    }

    const Names& names_;
    const Heap& heap_;
    const Survey& survey_;
    Place place_;
    std::set<const Usage*> absorbed_;  ///< Those that are seen on another, and need no room of their own.
};

}  // namespace

const std::vector<std::pair<std::string, Form>>& formsByName() {
    static const std::vector<std::pair<std::string, Form>> forms{
        {"row", Form::row},     {"bars", Form::bars},  {"stack", Form::stack}, {"stacks", Form::stacks},
        {"queue", Form::queue}, {"grid", Form::grid},  {"chess", Form::chess}, {"table", Form::table},
        {"set", Form::set},     {"map", Form::map},    {"list", Form::list},   {"tree", Form::tree},
        {"heap", Form::heap},   {"graph", Form::graph}};
    return forms;
}

const std::string& nameOfForm(Form form) {
    return std::ranges::find(formsByName(), form, &std::pair<std::string, Form>::second)->first;
}

std::vector<Shown> choose(const Names& names, const Survey& survey, const std::vector<Wish>& wishes,
                          const Place& place) {
    Chooser chooser(names, survey, place);
    return wishes.empty() ? chooser.byDefault() : chooser.asWished(wishes);
}

}  // namespace reel::programs
