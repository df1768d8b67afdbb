#include "programs/exhibit.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "programs/forms.h"
#include "words/unicode.h"

namespace reel::programs {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t longestValue = 24;
constexpr std::size_t mostPointers = 5;

}  // namespace

Json jsonOfObject(const Heap& heap, int object, Heap::Time time, int depth) {
    const Heap::Object& own = heap.objects[object];
    const bool hasKeys = !own.isSequence() && own.kind != Heap::Object::Kind::set;
    Json json = hasKeys ? Json::object() : Json::array();
    for (const Heap::Slot& slot : heap.slotsAt(object, time)) {
        (hasKeys ? json[heap.spelt(slot.key, time)] : json.emplace_back()) =
            jsonOf(heap, slot.value, time, depth + 1);
    }
    if (own.kind == Heap::Object::Kind::set) {
        std::sort(json.begin(), json.end());
    }
    return json;
}

Json jsonOf(const Heap& heap, int datum, Heap::Time time, int depth) {
    constexpr int deepest = 4;
    using Kind = Heap::Datum::Kind;
    const Heap::Datum& own = heap.data[datum];
    switch (own.kind) {
    case Kind::none:
        return nullptr;
    case Kind::flag:
        return own.number != 0;
    case Kind::number:
        return std::isfinite(own.number) ? Json::parse(own.text) : Json(own.number > 0 ? "inf" : "-inf");
    case Kind::tuple:
    case Kind::object:
        return depth < deepest ? jsonOfObject(heap, own.object, time, depth) : Json("…");
    default:
        return own.text;
    }
}

int LookBook::lookOf(ShownValue value, int part) {
    const std::scoped_lock lock(mutex_);
    const auto [known, isNew] = looks_.try_emplace({value.text, value.style ? part : -1}, values_.size() + 1);
    if (isNew) {
        values_.push_back(std::move(value));
    } else if (value.number) {
        values_[known->second - 1].number = value.number;
    }
    return known->second;
}

ShownValue LookBook::valueOf(int look) const {
    const std::scoped_lock lock(mutex_);
    return values_.at(look - 1);
}

Exhibit::Exhibit(const Hall& hall, Shown chosen, int part)
    : shown(std::move(chosen)), ownHall(hall), names(hall.names), heap(hall.names.heap), part_(part) {
    structure.form = shown.form;
    structure.place = shown.place;
    structure.places = {.noun = "cell", .firstNumber = 0};
    structure.names = {shown.name};
    for (const Handle handle :
         shown.usage != nullptr && shown.usage->nodeClass < 0 ? shown.usage->handles : Handles{}) {
        structure.names.push_back(handle.field < 0 ? names.textOf(handle) : shown.name);
    }
    for (const Pointing& pointing : shown.pointers) {
        const bool isPair = pointing.kind == Pointing::Kind::square;
        structure.pointers.push_back(heap.textOf(pointing.local.variable) +
                                     (isPair ? ", " + heap.textOf(pointing.second.variable) : ""));
    }
    if (shown.usage != nullptr && shown.usage->nodeClass >= 0) {
        structure.names.push_back(heap.textOf(shown.usage->nodeClass));
    }
    for (const Usage* companion : {shown.lit, shown.labels, shown.frontier}) {
        if (companion != nullptr) {
            keyParts_[companion] = keyPartsOf(hall.survey, *companion);
        }
    }
}

int Exhibit::objectAt(int stop) const {
    if (shown.source == Shown::Source::result) {
        return stop == names.scope.last ? heap.objectOf(heap.frames[names.scope.call].returned) : -1;
    }
    return shown.usage != nullptr ? names.objectOf(shown.usage->handles, stop) : -1;
}

std::string Exhibit::nameAt(int stop) const {
    Handle used;
    if (shown.source == Shown::Source::result && objectAt(stop) < 0) {
        return {};
    }
    // A variable that moves on would name the wrong node.
    if (shown.usage != nullptr && shown.usage->nodeClass >= 0 &&
        std::ranges::count(structure.pointers, shown.name) > 0) {
        return heap.textOf(shown.usage->nodeClass);
    }
    if (shown.usage == nullptr || shown.usage->nodeClass >= 0 ||
        !names.find(shown.usage->handles, stop, &used).exists()) {
        return shown.name;
    }
    return used.field < 0 ? names.textOf(used) : shown.name;
}

bool Exhibit::holds(int object, int stop) const {
    constexpr int deepest = 3;
    for (const Usage* usage : {shown.usage, shown.lit, shown.labels, shown.rows.usage, shown.columns.usage}) {
        const int root = usage != nullptr ? names.objectOf(usage->handles, stop) : -1;
        for (int level = 0, own = object; root >= 0 && own >= 0 && level < deepest;
             ++level, own = heap.objects[own].owner) {
            if (own == root) {
                return true;
            }
        }
    }
    return false;
}

Binding Exhibit::lookUp(Local local, int stop) const {
    const Binding binding = names.bindingOf(local.variable, stop);
    return local.function == Pointing::anyFunction || local.function == binding.function ? binding
                                                                                         : Binding{};
}

std::string Exhibit::textOf(int datum, Heap::Time time) const {
    std::string text = names.spelt(datum, time);
    if (heap.data[datum].kind == Heap::Datum::Kind::tuple) {
        text = text.substr(1, text.size() - 2);
    }
    return shortened(std::move(text), longestValue);
}

int Exhibit::lookOf(int datum, Heap::Time time) const {
    return lookOfText(textOf(datum, time),
                      heap.isNumber(datum) ? std::optional(heap.data[datum].number) : std::nullopt);
}

int Exhibit::lookOfText(const std::string& text, std::optional<double> number) const {
    const auto style = shown.pieces.find(text);
    return ownHall.looks.lookOf(
        {text, number, style != shown.pieces.end() ? std::optional(style->second) : std::nullopt}, part_);
}

void Exhibit::expect(int look) {
    if (expected_.insert(look).second) {
        structure.looks.push_back(look);
    }
}

std::vector<const Heap::Write*> Exhibit::writesOf(int object) const {
    std::vector<const Heap::Write*> writes;
    for (const Heap::Time time : heap.objects[object].writes) {
        if (time >= names.timeAt(names.scope.first) && time < names.timeAt(names.scope.last)) {
            writes.push_back(&heap.writes[time]);
        }
    }
    return writes;
}

std::optional<int> Exhibit::indexOf(const Binding& binding, int least, int most) const {
    const double number = heap.isNumber(binding.slot.value) ? heap.data[binding.slot.value].number : HUGE_VAL;
    return number >= least && number <= most && number == std::floor(number)
               ? std::optional(static_cast<int>(number))
               : std::nullopt;
}

void Exhibit::addPointers(
    Layout::Part& part, int stop,
    const std::function<std::optional<int>(const Pointing&, const Binding&)>& placeOf) const {
    using Aim = Layout::Pointer::Aim;
    const int running = names.trace.stops[stop].call;
    const int call = names.isSlight(running) ? heap.frames[running].caller : running;
    // Those of a caller are left out while the running call has pointers of its own.
    for (const bool isOwn : {true, false}) {
        for (std::size_t index = 0; index < shown.pointers.size() && part.pointers.size() < mostPointers;
             ++index) {
            const Pointing& pointing = shown.pointers[index];
            const Binding binding =
                lookUp(pointing.local, call == running ? stop : heap.frames[running].firstStop - 1);
            const bool isAsked = pointing.local.function == Pointing::anyFunction;
            const bool isLive = binding.exists() && (isAsked || !names.isSpent(binding, stop));
            const std::optional<int> place = isLive && (isAsked || binding.call == call) == isOwn
                                                 ? placeOf(pointing, binding)
                                                 : std::nullopt;
            const Aim along = pointing.kind == Pointing::Kind::column ? Aim::column : Aim::place;
            if (place &&
                std::ranges::count(part.pointers, structure.pointers[index], &Layout::Pointer::name) == 0) {
                part.pointers.push_back({structure.pointers[index], *place,
                                         pointing.kind == Pointing::Kind::row ? Aim::row : along});
            }
        }
        if (!part.pointers.empty()) {
            return;
        }
    }
}

std::vector<Exhibit::Entry> Exhibit::entriesOf(const Usage& usage, int stop) const {
    const int object = names.objectOf(usage.handles, stop);
    const Heap::Time time = names.timeAt(stop);
    std::vector<Entry> entries;
    const bool hasMembers = object >= 0 && heap.objects[object].kind != Heap::Object::Kind::map &&
                            (!heap.objects[object].isSequence() || usage.puts == 0 || usage.heapCalls > 0);
    int index = 0;
    for (const Heap::Slot& slot : object >= 0 ? heap.slotsAt(object, time) : std::vector<Heap::Slot>{}) {
        const Heap::Cell cell{object, slot.key < 0 ? index : slot.key};
        if (hasMembers) {
            const std::vector<int> parts =
                names.isNode(heap.objectOf(slot.value)) ? std::vector<int>{} : heap.itemsOf(slot.value, time);
            std::vector<std::string> keys;
            for (const int part : keyParts_.at(&usage)) {
                keys.insert(keys.end(), part < std::ssize(parts) ? 1 : 0,
                            part < std::ssize(parts) ? textOf(parts[part], time) : "");
            }
            entries.push_back(
                {keys.empty() ? textOf(slot.value, time) : fmt::format("{}", fmt::join(keys, ", ")), cell,
                 slot, true});
        } else if (const int row = heap.isReference(slot.value) ? heap.objectOf(slot.value) : -1;
                   row >= 0 && slot.key < 0) {
            int column = 0;
            for (const Heap::Slot& inner : heap.slotsAt(row, time)) {
                entries.push_back({fmt::format("{}, {}", index, column), {row, column}, inner});
                ++column;
            }
        } else {
            entries.push_back({slot.key < 0 ? std::to_string(index) : textOf(slot.key, time), cell, slot});
        }
        ++index;
    }
    return entries;
}

void Exhibit::addCompanions(Layout::Part& part, int stop, bool quiet,
                            const std::function<std::optional<int>(const std::string&)>& placeOf) const {
    const Heap::Time before = names.trace.timeBefore(stop);
    const auto isFresh = [&](const Entry& entry) {
        return !quiet && entry.slot.write >= before &&
               heap.writes[entry.slot.write].kind != Heap::Write::Kind::birth;
    };
    for (const Usage* usage : {shown.lit, shown.frontier, shown.labels}) {
        for (const Entry& entry : usage != nullptr ? entriesOf(*usage, stop) : std::vector<Entry>{}) {
            const std::optional<int> place = placeOf(entry.key);
            if (!place) {
                continue;
            }
            // A list lights the cells that no longer hold what it was filled with.
            const Heap::Datum& value = heap.data[entry.slot.value];
            const Heap::Object& holder = heap.objects[entry.cell.object];
            const int filling =
                holder.isSequence() && !holder.writes.empty() ? heap.writes[holder.writes.front()].item : -1;
            const bool isTrue = entry.isMember ||
                                (filling >= 0 ? entry.slot.value != filling
                                              : value.number != 0 || value.kind > Heap::Datum::Kind::number);
            if (usage == shown.labels && shown.isGrid() &&
                heap.writes[entry.slot.write].kind == Heap::Write::Kind::birth) {
                continue;
            }
            if (usage == shown.labels) {
                const int old = isFresh(entry) ? heap.slotAt(entry.cell, before).value : -1;
                part.notes[*place] =
                    (old >= 0 && old != entry.slot.value ? textOf(old, before) + " → " : "") +
                    textOf(entry.slot.value, names.timeAt(stop));
            } else if (isTrue) {
                part.roles[*place] = usage == shown.lit ? Role::done : Role::waiting;
            }
            if (isFresh(entry) && usage != shown.frontier) {
                part.roles[*place] = Role::changed;
            }
        }
    }
}

void Exhibit::expectLabels() {
    std::string widest;
    const auto widen = [&](int datum) {
        const std::string text = heap.isReference(datum) ? "" : textOf(datum, 0);
        widest = text.size() > widest.size() ? text : widest;
    };
    for (const int stop : {names.scope.first, names.scope.last}) {
        for (const Entry& entry :
             shown.labels != nullptr ? entriesOf(*shown.labels, stop) : std::vector<Entry>{}) {
            widen(entry.slot.value);
        }
    }
    for (const int object : shown.labels != nullptr ? shown.labels->objects : std::set<int>{}) {
        for (const Heap::Write* write : writesOf(object)) {
            widen(std::max(write->item, 0));
        }
    }
    structure.widestNote = shown.labels != nullptr ? widest + " → " + widest : "";
}

void Exhibit::addJson(Json& shownValues, int stop) const {
    const Heap::Time time = names.timeAt(stop);
    const int object = objectAt(stop);
    if (object >= 0 && !shownValues.contains(shown.name)) {
        shownValues[shown.name] = jsonOfObject(heap, object, time, 0);
    }
    for (const Usage* usage : {shown.lit, shown.labels, shown.rows.usage, shown.columns.usage}) {
        Handle used;
        if (usage == nullptr) {
            continue;
        }
        if (const Binding found = names.find(usage->handles, stop, &used); found.exists()) {
            shownValues[used.field >= 0 ? heap.textOf(used.field) : names.textOf(usage->handles.front())] =
                jsonOfObject(heap, heap.objectOf(found.slot.value), time, 0);
        }
    }
}

Json Exhibit::addressOf(const Layout::Pointer& pointer, int /*stop*/) const {
    if (pointer.place < 0 || pointer.place >= std::ssize(structure.places.labels)) {
        return pointer.place;
    }
    const std::string& label = structure.places.labels.at(pointer.place).text;
    const Json number = Json::parse(label, nullptr, false);
    return number.is_number() ? number : Json(label);
}

void Exhibit::refuseAsTooLarge(int count, int most, std::string_view things) const {
    throw InputError(shown.place,
                     fmt::format("`{}` has {} {}, and {} is the limit", shown.name, count, things, most),
                     "give the program less to do, choose a smaller `call`, or `show` something else");
}

std::unique_ptr<Exhibit> makeExhibit(const Exhibit::Hall& hall, const Shown& shown, int part) {
    if (shown.source == Shown::Source::calls) {
        return makeCallTree(hall, shown, part);
    }
    if (shown.form == Form::graph) {
        return makeGraph(hall, shown, part);
    }
    if (shown.form == Form::tree || shown.form == Form::list) {
        return makeNodes(hall, shown, part);
    }
    return shown.isGrid() || shown.form == Form::stacks ? makeGrid(hall, shown, part)
                                                        : makeLine(hall, shown, part);
}

}  // namespace reel::programs
