// The exhibits whose places are cells: in one line, or in rows.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <ranges>

#include "programs/exhibit.h"
#include "words/unicode.h"

namespace reel::programs {
namespace {

/// A list, a text, a queue, a set, a map, or one variable.
class LineOfCells : public Exhibit {
public:
    LineOfCells(const Hall& hall, const Shown& chosen, int part) : Exhibit(hall, chosen, part) {
        const Scope& scope = names.scope;
        int count = 1;
        if (shown.source == Shown::Source::variable) {
            for (const Heap::Write& write : std::span(heap.writes).first(names.timeAt(scope.last))) {
                if (heap.objects[write.cell.object].kind == Heap::Object::Kind::frame &&
                    write.cell.at == shown.variable.variable && write.added > 0) {
                    expect(lookOf(write.item, names.timeAt(scope.last)));
                }
            }
        }
        for (const int object :
             shown.usage != nullptr ? shown.usage->objects : std::set{objectAt(scope.last)}) {
            count = std::max(count, object >= 0 ? measure(object) : 0);
        }
        // One name may be a map's at one time, and a longer list's at another.
        structure.places.count = std::max(count, static_cast<int>(keys_.size()));
        for (std::vector<Words>& labels = structure.places.labels;
             !labels.empty() && std::ssize(labels) < count;) {
            labels.push_back({std::to_string(labels.size())});
        }
        if (nests()) {
            structure.names.push_back(shown.name + "@9");
        }
    }

    std::vector<Occupant> occupantsAt(int stop) const override {
        const Heap::Time time = names.timeAt(stop);
        std::vector<Occupant> occupants;
        if (shown.source == Shown::Source::variable) {
            if (const Binding own = lookUp(shown.variable, stop); own.exists()) {
                occupants.push_back({0,
                                     lookOf(own.slot.value, time),
                                     own.slot.piece,
                                     {names.trace.frameOf(own.call), shown.variable.variable},
                                     own.slot.write});
            }
            return occupants;
        }
        for (const Layer& layer : layersAt(stop) | std::views::reverse) {
            cover(occupants, layer, time);
        }
        return occupants;
    }

    std::string nameAt(int stop) const override {
        const std::vector<Layer> layers = objectAt(stop) < 0 ? layersAt(stop) : std::vector<Layer>{};
        return layers.empty() ? Exhibit::nameAt(stop) : outerNameOf(layers.front());
    }

    nlohmann::ordered_json addressOf(const Layout::Pointer& pointer, int stop) const override {
        const std::vector<Layer> layers = layersAt(stop);
        return Exhibit::addressOf({pointer.name, pointer.place - (layers.empty() ? 0 : layers.front().start)},
                                  stop);
    }

    void dress(Layout::Part& part, int stop, bool quiet) const override {
        const int object = objectAt(stop);
        const std::vector<Layer> layers = layersAt(stop);
        const int start = layers.empty() ? 0 : layers.front().start;
        const int length = object < 0 ? 0 : static_cast<int>(heap.slotsAt(object, names.timeAt(stop)).size());
        for (const Layout::Piece& piece :
             layers.size() > 1 || object < 0 ? std::span(part.pieces) : std::span<Layout::Piece>{}) {
            if (!layers.empty() && (piece.place < start || piece.place >= start + length)) {
                part.roles[piece.place] = object < 0 ? Role::waiting : Role::out;
            }
        }
        if (object < 0) {
            return;
        }
        addPointers(part, stop, [&](const Pointing& pointing, const Binding& binding) -> std::optional<int> {
            const bool isCursor = pointing.kind == Pointing::Kind::cursor;
            const Heap::Cell from = heap.writes[binding.slot.write].from;
            if (isCursor && from.object != object) {
                return std::nullopt;
            }
            if (const int key = isCursor ? from.at : binding.slot.value; !heap.objects[object].isSequence()) {
                return keys_.contains(key) ? std::optional(keys_.at(key)) : std::nullopt;
            }
            return isCursor ? std::optional(std::min(from.at, length)) : indexOf(binding, -1, length);
        });
        if (layers.size() > 1) {
            part.slice = {start, length};
            part.focus = start;
            std::ranges::for_each(part.pointers, [&](Layout::Pointer& pointer) { pointer.place += start; });
        }
        for (int place = 1; place < length && shown.form == Form::heap; ++place) {
            part.edges.push_back({(place - 1) / 2, place});
        }
        if (const std::optional<LiveSpan>& span = shown.span; span && !quiet) {
            const std::optional<int> low = indexOf(lookUp(span->low, stop), -1, length + 1);
            const std::optional<int> high = indexOf(lookUp(span->high, stop), -1, length + 1);
            for (int place = 0; place < length && low && high; ++place) {
                if (place < *low || place > *high - (span->excludesHigh ? 1 : 0)) {
                    part.roles[start + place] = Role::out;
                }
            }
        }
        addCompanions(part, stop, quiet, [&](const std::string& key) -> std::optional<int> {
            const std::vector<std::string> labels = structure.places.allLabels();
            const auto found = std::ranges::find(labels, key);
            return found != labels.end() ? std::optional<int>(start + found - labels.begin()) : std::nullopt;
        });
    }

    void addJson(nlohmann::ordered_json& shownValues, int stop) const override {
        if (const Binding own =
                shown.source == Shown::Source::variable ? lookUp(shown.variable, stop) : Binding{};
            own.exists()) {
            shownValues[shown.name] = jsonOf(heap, own.slot.value, names.timeAt(stop));
        }
        Exhibit::addJson(shownValues, stop);
        for (const Layer& layer : layersAt(stop)) {
            if (layer.object != objectAt(stop)) {
                shownValues[outerNameOf(layer)] = jsonOfObject(heap, layer.object, names.timeAt(stop));
            }
        }
    }

private:
    /// A list of this name in one of the open calls, and the place of its first item.
    struct Layer {
        int object = -1;
        Binding binding;
        int start = 0;
    };

    /// Each call of a recursion has its own.
    bool nests() const {
        return shown.form == Form::row && shown.usage != nullptr && shown.usage->objects.size() > 1 &&
               ownHall.survey.recurses;
    }

    std::string outerNameOf(const Layer& layer) const {
        return fmt::format("{}@{}", heap.textOf(layer.binding.slot.key), names.depthOf(layer.binding.call));
    }

    /// That of the nearest of a call's callers that has another.
    std::optional<Layer> outerOf(int call, int object, int stop) const {
        constexpr int mostCallsOut = 32;
        for (int out = 0; out < mostCallsOut && call >= 0 && heap.frames[call].caller >= 0; ++out) {
            call = heap.frames[call].caller;
            for (const Handle handle :
                 heap.frames[call].firstStop >= names.scope.first ? shown.usage->handles : Handles{}) {
                const Heap::Slot slot =
                    heap.slotAt({names.trace.frameOf(call), handle.variable}, names.timeAt(stop));
                if (const int own = heap.objectOf(slot.value);
                    own != object && shown.usage->objects.contains(own)) {
                    return Layer{own, {slot, call}};
                }
            }
        }
        return std::nullopt;
    }

    /// Where a call's argument was cut from the outer list, if it was.
    std::optional<int> startWithin(const Layer& inner, const Layer& outer) const {
        const Heap::Object& own = heap.objects[inner.object];
        if (inner.binding.slot.write >= names.timeAt(heap.frames[inner.binding.call].firstStop)) {
            return std::nullopt;
        }
        if (own.kind != Heap::Object::Kind::text) {
            const Heap::Cell from = own.writes.empty() ? Heap::Cell{} : heap.writes[own.writes.front()].from;
            return from.object == outer.object ? std::optional(from.at) : std::nullopt;
        }
        // A text has no history, but the argument says which slice it is.
        const std::string& says = heap.textOf(heap.writes[inner.binding.slot.write].says);
        const std::string opening = heap.textOf(outer.binding.slot.key) + "[";
        if (!says.starts_with(opening) || !says.ends_with(']') || std::ranges::count(says, ':') != 1) {
            return std::nullopt;
        }
        int start = 0;
        std::from_chars(says.data() + opening.size(), says.data() + says.size(), start);
        const std::vector<Heap::Slot> whole = heap.slotsAt(outer.object, 0);
        const std::vector<Heap::Slot> cut = heap.slotsAt(inner.object, 0);
        const bool isThere = start >= 0 && start + cut.size() <= whole.size() &&
                             std::ranges::equal(cut, std::span(whole).subspan(start, cut.size()), {},
                                                &Heap::Slot::value, &Heap::Slot::value);
        return isThere ? std::optional(start) : std::nullopt;
    }

    /// Innermost first: its own list, and those that it is a slice of. Until it has one, that of a waiting
    /// call.
    std::vector<Layer> layersAt(int stop) const {
        constexpr std::size_t mostLayers = 24;
        const int object = objectAt(stop);
        if (!nests() || object < 0) {
            const std::optional<Layer> one = object >= 0 ? Layer{object}
                                             : nests()   ? outerOf(names.trace.stops[stop].call, -1, stop)
                                                         : std::nullopt;
            return one ? std::vector{*one} : std::vector<Layer>{};
        }
        std::vector<Layer> layers{{object, names.find(shown.usage->handles, stop)}};
        const int room =
            structure.places.count - static_cast<int>(heap.slotsAt(object, names.timeAt(stop)).size());
        while (layers.size() < mostLayers) {
            const std::optional<Layer> outer =
                outerOf(layers.back().binding.call, layers.back().object, stop);
            const std::optional<int> start = outer ? startWithin(layers.back(), *outer) : std::nullopt;
            if (!outer || !start || layers.front().start + *start > room) {
                break;
            }
            std::ranges::for_each(layers, [&](Layer& layer) { layer.start += *start; });
            layers.push_back(*outer);
        }
        return layers;
    }

    /// Puts a list over those further out. An item that is as it was cut stays the same piece.
    void cover(std::vector<Occupant>& occupants, const Layer& layer, Heap::Time time) const {
        const bool isCut = !occupants.empty();
        const Heap::Time called = isCut ? names.timeAt(heap.frames[layer.binding.call].firstStop) : 0;
        const std::vector<Heap::Slot> slots = heap.slotsAt(layer.object, time);
        const int end =
            layer.start +
            static_cast<int>(std::max(slots.size(), isCut ? heap.slotsAt(layer.object, called).size() : 0));
        const std::vector<Occupant> below = occupants;
        std::erase_if(occupants,
                      [&](const Occupant& each) { return each.place >= layer.start && each.place < end; });
        for (int index = 0; index < std::ssize(slots); ++index) {
            const Heap::Slot& slot = slots[index];
            Occupant own{keys_.contains(slot.key) ? keys_.at(slot.key) : layer.start + index,
                         lookOf(slot.value, time),
                         slot.piece,
                         {layer.object, slot.key < 0 ? index : slot.key},
                         slot.write};
            const auto under = std::ranges::find(below, own.place, &Occupant::place);
            if (under != below.end() && under->look == own.look && slot.write < called &&
                std::ssize(slots) == end - layer.start) {
                own.piece = under->piece;
                own.write = under->write;
            }
            occupants.insert(occupants.end(), own.place < structure.places.count ? 1 : 0, own);
        }
    }

    /// Keeps room for all that the object holds, and gives its greatest length.
    int measure(int object) {
        const auto note = [&](const Heap::Slot& slot, Heap::Time time) {
            expect(lookOf(slot.value, time));
            if (heap.objects[object].kind == Heap::Object::Kind::map &&
                keys_.try_emplace(slot.key, keys_.size()).second) {
                structure.places.labels.push_back({textOf(slot.key, time)});
            }
        };
        const Heap::Time end = names.timeAt(names.scope.last);
        const std::vector<Heap::Slot> first = heap.slotsAt(object, names.timeAt(names.scope.first));
        std::ranges::for_each(first, [&](const Heap::Slot& slot) { note(slot, end); });
        int most = static_cast<int>(first.size());
        for (const Heap::Write* write : writesOf(object)) {
            most = std::max(most, write->size);
            std::ranges::for_each(heap.addedBy(*write), [&](const Heap::Slot& slot) { note(slot, end); });
        }
        expectLabels();
        return most;
    }

    std::map<int, int> keys_;  ///< The place of each key of a map.
};

/// A list of rows, or a map of them.
class GridOfCells : public Exhibit {
public:
    GridOfCells(const Hall& hall, const Shown& chosen, int part) : Exhibit(hall, chosen, part) {
        const Heap::Time end = names.timeAt(names.scope.last);
        std::set<int> rows;
        for (const int object : shown.usage->objects) {
            const auto note = [&](const Heap::Slot& row) {
                rows.insert(heap.data[row.value].object);
                if (row.key >= 0 && rowOfKey_.try_emplace(row.key, rowOfKey_.size()).second) {
                    structure.rowHeadings.push_back(textOf(row.key, end));
                }
                if (heap.data[row.value].kind == Heap::Datum::Kind::text) {
                    measureRow(cellsOf(row.value, end));
                }
            };
            const std::vector<Heap::Slot> first = heap.slotsAt(object, names.timeAt(names.scope.first));
            std::ranges::for_each(first, note);
            rows_ = std::max(rows_, static_cast<int>(first.size()));
            for (const Heap::Write* write : writesOf(object)) {
                rows_ = std::max(rows_, write->size);
                std::ranges::for_each(heap.addedBy(*write), note);
            }
        }
        rows.erase(-1);
        for (const int row : rows) {
            measureRow(cellsOfObject(row, names.timeAt(names.scope.first)));
            for (const Heap::Write* write : writesOf(row)) {
                structure.columns = std::max(structure.columns, write->size);
                std::ranges::for_each(heap.addedBy(*write),
                                      [&](const Heap::Slot& slot) { expect(lookOf(slot.value, end)); });
                if (write->kind == Heap::Write::Kind::put) {
                    firstFilling_.try_emplace(write->cell, write - heap.writes.data());
                }
            }
        }
        rows_ = std::max(rows_, static_cast<int>(rowOfKey_.size()));
        structure.places.count = rows_ * structure.columns;
        addHeadings(structure.rowHeadings, shown.rows, rows_);
        addHeadings(structure.columnHeadings, shown.columns, structure.columns);
        expectLabels();
    }

    std::vector<Occupant> occupantsAt(int stop) const override {
        const int object = objectAt(stop);
        const Heap::Time time = names.timeAt(stop);
        std::vector<Occupant> occupants;
        int index = 0;
        for (const Heap::Slot& row : object >= 0 ? heap.slotsAt(object, time) : std::vector<Heap::Slot>{}) {
            const int own = rowOfKey_.contains(row.key) ? rowOfKey_.at(row.key) : index;
            for (Occupant& cell : cellsOf(row.value, time)) {
                if (cell.place < structure.columns && own < rows_) {
                    cell.place += own * structure.columns;
                    occupants.push_back(cell);
                }
            }
            ++index;
        }
        return occupants;
    }

    void dress(Layout::Part& part, int stop, bool quiet) const override {
        const int columns = structure.columns;
        if (objectAt(stop) < 0) {
            return;
        }
        // What a table has yet to fill in is only a placeholder.
        for (const Occupant& each : shown.form == Form::table ? occupantsAt(stop) : std::vector<Occupant>{}) {
            const auto filling = firstFilling_.find(each.cell);
            if (filling != firstFilling_.end() && filling->second >= names.timeAt(stop) &&
                isPlaceholder(each.look)) {
                part.roles[each.place] = Role::out;
            }
        }
        addPointers(part, stop, [&](const Pointing& pointing, const Binding& binding) -> std::optional<int> {
            if (pointing.kind == Pointing::Kind::column) {
                return indexOf(binding, 0, columns - 1);
            }
            const int key = binding.slot.value;
            const std::optional<int> row =
                rowOfKey_.contains(key) ? rowOfKey_.at(key) : indexOf(binding, 0, rows_ - 1);
            const std::optional<int> column = pointing.kind == Pointing::Kind::square
                                                  ? indexOf(lookUp(pointing.second, stop), 0, columns - 1)
                                                  : 0;
            return row && column ? std::optional(*row * columns + *column) : std::nullopt;
        });
        addCompanions(part, stop, quiet, [&](const std::string& key) -> std::optional<int> {
            const nlohmann::json pair = nlohmann::json::parse("[" + key + "]", nullptr, false);
            const bool isSquare = pair.is_array() && pair.size() >= 2 && pair[0].is_number_unsigned() &&
                                  pair[1].is_number_unsigned();
            return isSquare && pair[0] < rows_ && pair[1] < columns
                       ? std::optional(pair[0].get<int>() * columns + pair[1].get<int>())
                       : std::nullopt;
        });
        for (const Heap::Read& read : quiet ? std::span<const Heap::Read>{} : names.trace.readsAt(stop)) {
            addRead(part.readRows, 0, read, stop);
            addRead(part.readColumns, 1, read, stop);
        }
    }

    nlohmann::ordered_json addressOf(const Layout::Pointer& pointer, int /*stop*/) const override {
        const int row = pointer.place / structure.columns;
        const int column = pointer.place % structure.columns;
        if (pointer.aim == Layout::Pointer::Aim::place) {
            return {row, column};
        }
        return pointer.aim == Layout::Pointer::Aim::row ? row : column;
    }

private:
    std::vector<Occupant> cellsOfObject(int row, Heap::Time time) const {
        std::vector<Occupant> cells;
        for (const Heap::Slot& slot : heap.slotsAt(row, time)) {
            const int column = static_cast<int>(cells.size());
            cells.push_back({column,
                             lookOf(slot.value, time),
                             slot.piece,
                             {row, slot.key < 0 ? column : slot.key},
                             slot.write});
        }
        return cells;
    }

    std::vector<Occupant> cellsOf(int row, Heap::Time time) const {
        const Heap::Datum& datum = heap.data[row];
        if (datum.object >= 0) {
            return cellsOfObject(datum.object, time);
        }
        std::vector<Occupant> cells;
        for (const std::string& character :
             visibleCharacters(datum.kind == Heap::Datum::Kind::text ? datum.text : "")) {
            cells.push_back({static_cast<int>(cells.size()), lookOfText(character)});
        }
        return cells;
    }

    void measureRow(const std::vector<Occupant>& cells) {
        structure.columns = std::max(structure.columns, static_cast<int>(cells.size()));
        std::ranges::for_each(cells, [&](const Occupant& cell) { expect(cell.look); });
    }

    bool isPlaceholder(int look) const {
        const ShownValue value = ownHall.looks.valueOf(look);
        return !value.number || *value.number == 0 || *value.number == -1 || !std::isfinite(*value.number);
    }

    /// Where there is one too few, the first row or column is the one for none of them.
    void addHeadings(std::vector<std::string>& headings, const Shown::Headings& wanted, int count) const {
        std::vector<std::string> texts = wanted.texts;
        if (const Usage* usage = wanted.usage; usage != nullptr && usage->fullest >= 0) {
            for (const Heap::Slot& slot : heap.slotsAt(usage->fullest, usage->fullestTime)) {
                texts.push_back(textOf(slot.value, usage->fullestTime));
            }
        }
        if (!texts.empty() && (std::ssize(texts) > count || std::ssize(texts) + 1 < count)) {
            throw InputError(
                shown.place,
                fmt::format("`{}` needs {} headings there, not {}", shown.name, count, texts.size()),
                "give one for each, or for all but the first");
        }
        if (!texts.empty()) {
            texts.insert(texts.begin(), std::ssize(texts) + 1 == count ? 1 : 0, "");
            texts.resize(count);
            headings = std::move(texts);
        }
    }

    void addRead(std::vector<int>& lit, int level, const Heap::Read& read, int stop) const {
        const Usage* usage = (level == 0 ? shown.rows : shown.columns).usage;
        const int count = level == 0 ? rows_ : structure.columns;
        if (usage == nullptr || names.objectOf(usage->handles, stop) != read.cell.object) {
            return;
        }
        // One text may head both, and is then read by the variable of one of them.
        const std::vector<int> by = heap.itemsOf(read.by, 0);
        const auto& own = shown.usage->indices.at(level);
        const bool isOwn =
            shown.rows.usage != shown.columns.usage || std::ranges::any_of(own, [&](const auto& each) {
                return std::ranges::count(by, each.first.variable) > 0;
            });
        if (isOwn) {
            lit.push_back(read.cell.at + (usage->size + 1 == count ? 1 : 0));
        }
    }

    int rows_ = 1;
    std::map<int, int> rowOfKey_;
    std::map<Heap::Cell, Heap::Time> firstFilling_;
};

}  // namespace

std::unique_ptr<Exhibit> makeLine(const Exhibit::Hall& hall, const Shown& shown, int part) {
    return std::make_unique<LineOfCells>(hall, shown, part);
}

std::unique_ptr<Exhibit> makeGrid(const Exhibit::Hall& hall, const Shown& shown, int part) {
    return std::make_unique<GridOfCells>(hall, shown, part);
}

}  // namespace reel::programs
