#include "programs/names.h"

#include <algorithm>

#include "support/characters.h"
#include "words/unicode.h"

namespace reel::programs {

using ObjectKind = Heap::Object::Kind;

constexpr int mostFunctionsOut = 12;

namespace {

bool hasWord(std::string_view text, std::string_view name) {
    const auto joins = [&](std::size_t at) {
        return at < text.size() && (isLetter(text[at]) || isDigit(text[at]) || text[at] == '_');
    };
    for (std::size_t at = text.find(name); at != std::string::npos && !name.empty();
         at = text.find(name, at + 1)) {
        if ((at == 0 || (!joins(at - 1) && text[at - 1] != '.')) && !joins(at + name.size())) {
            return true;
        }
    }
    return false;
}

}  // namespace

Names::Names(std::shared_ptr<const Trace> recorded, Scope shown)
    : owner(std::move(recorded)), trace(*owner), heap(trace.heap), scope(shown) {
    for (const Heap::Frame& frame : heap.frames) {
        for (const Heap::Time write : frame.object != Heap::globals
                                          ? std::span(heap.objects[frame.object].writes)
                                          : std::span<const Heap::Time>{}) {
            locals_.emplace(frame.function, heap.writes[write].cell.at);
        }
    }
    lines_ = split(trace.programText.value_or(""), '\n');
    for (int call = trace.stops[scope.first].call; call >= 0; call = heap.frames[call].caller) {
        recordersDepth_ += isRecorders(trace, call) ? 1 : 0;
    }
    findLinks();
    dropBackLinks();
}

void Names::findLinks() {
    // A field that mostly holds other things is no link.
    std::map<std::pair<int, int>, int> votes;
    for (const Heap::Write& write : heap.writes) {
        const Heap::Object& holder = heap.objects[write.cell.object];
        const bool isHeld = holder.isContainer() && holder.owner >= 0;
        const int type = isHeld ? heap.objects[holder.owner].type : holder.type;
        for (const Heap::Slot& slot : heap.addedBy(write)) {
            const bool isLink = type >= 0 && heap.isReference(slot.value) &&
                                heap.objects[heap.objectOf(slot.value)].type == type;
            if (type >= 0 && !isHeld && heap.data[slot.value].kind != Heap::Datum::Kind::none) {
                votes[{type, slot.key}] += isLink ? 1 : -1;
            }
            if (!isLink) {
                continue;
            }
            std::vector<int>& fields = links_[type];
            if (isHeld) {
                broods_.insert(type);
            } else if (std::ranges::count(fields, slot.key) == 0) {
                fields.push_back(slot.key);
            }
        }
    }
    // In the order of the class's own fields, and with one that happens to stay empty beside a `left` or
    // `right`.
    const auto end = static_cast<Heap::Time>(heap.writes.size());
    for (auto& [type, fields] : links_) {
        std::erase_if(fields, [&, own = type](int field) { return votes[{own, field}] < 0; });
        const auto example = std::ranges::find(heap.objects, type, &Heap::Object::type);
        std::vector<int> ordered;
        for (const Heap::Slot& slot : heap.slotsAt(static_cast<int>(example - heap.objects.begin()), end)) {
            if (std::erase(fields, slot.key) > 0 ||
                (isAmong(heap.textOf(slot.key), {"left", "right"}) && votes[{type, slot.key}] >= 0)) {
                ordered.push_back(slot.key);
            }
        }
        fields.insert(fields.begin(), ordered.begin(), ordered.end());
    }
}

/// A tree's `parent` and a list's `previous` lead back along another link. Of two that mirror each other, the
/// one that the first node uses is kept.
void Names::dropBackLinks() {
    const auto end = static_cast<Heap::Time>(heap.writes.size());
    std::map<std::pair<int, int>, int> back;
    for (int object = 0; object < std::ssize(heap.objects); ++object) {
        for (const Link& link : isNode(object) ? linksOf(object, end) : std::vector<Link>{}) {
            const auto returns = [&](const Link& other) { return other.to == object; };
            const bool isMirrored = link.to >= 0 && std::ranges::any_of(linksOf(link.to, end), returns);
            if (link.to >= 0) {
                back[{heap.objects[object].type, link.field}] += isMirrored && link.to < object ? 1 : -1;
            }
        }
    }
    for (auto& [type, fields] : links_) {
        const auto backness = [&, own = type](int field) { return back[{own, field}]; };
        const auto most = std::ranges::max_element(fields, {}, backness);
        if (most != fields.end() && backness(*most) > 0 && (fields.size() > 1 || broods_.contains(type))) {
            fields.erase(most);
        }
    }
}

Binding Names::bindingOf(int variable, int stop) const {
    return stop < 0 ? Binding{} : bindingFrom(trace.stops[stop].call, variable, stop);
}

Binding Names::bindingFrom(int call, int variable, int stop) const {
    for (int out = 0; call >= 0 && out < mostFunctionsOut && !locals_.contains({functionOf(call), variable});
         ++out) {
        call = heap.frames[call].outer;
    }
    call = locals_.contains({functionOf(call), variable}) ? call : -1;
    return {heap.slotAt({trace.frameOf(call), variable}, timeAt(stop)), call, functionOf(call)};
}

int Names::unwrapped(int datum, Heap::Time time) const {
    const int object = heap.objectOf(datum);
    if (object < 0 || heap.objects[object].kind != ObjectKind::record || isNode(object)) {
        return datum;
    }
    std::vector<int> held = heap.itemsOf(datum, time);
    std::erase_if(held, [&](int item) { return !heap.isReference(item); });
    return held.size() == 1 ? held.front() : datum;
}

Binding Names::find(const Handles& handles, int stop, Handle* used) const {
    Binding best;
    for (const Handle& handle : handles) {
        Binding own = bindingOf(handle.variable, stop);
        // The `self` of another object's method does not hide a caller's field.
        for (int out = 0; handle.field >= 0 && stop >= 0; ++out) {
            const int record = heap.isReference(own.slot.value) ? heap.objectOf(own.slot.value) : -1;
            const bool hasFields = record >= 0 && heap.objects[record].kind == ObjectKind::record;
            own.slot =
                hasFields ? heap.slotAt({record, handle.field}, timeAt(stop)) : Heap::Slot{.value = -1};
            own.slot.value = unwrapped(own.slot.value, timeAt(stop));
            if (own.slot.value >= 0 || own.call < 0 || out == mostFunctionsOut) {
                break;
            }
            own = bindingFrom(heap.frames[own.call].outer, handle.variable, stop);
        }

        if (heap.objectOf(own.slot.value) >= 0 && (!best.exists() || own.call > best.call)) {
            best = own;
            if (used != nullptr) {
                *used = handle;
            }
        }
    }
    return best;
}

std::vector<std::pair<Handle, int>> Names::handlesIn(int call, Heap::Time time) const {
    std::vector<std::pair<Handle, int>> found;
    for (const Heap::Slot& variable : heap.slotsAt(trace.frameOf(call), time)) {
        const int object = heap.objectOf(variable.value);
        if (object < 0) {
            continue;
        }
        if (heap.objects[object].kind != ObjectKind::record || isNode(object)) {
            found.emplace_back(Handle{variable.key}, object);
            continue;
        }
        for (const Heap::Slot& field : heap.slotsAt(object, time)) {
            const int held = heap.objectOf(unwrapped(field.value, time));
            if (held >= 0 && (heap.objects[held].isContainer() || isNode(held))) {
                found.emplace_back(Handle{variable.key, field.key}, held);
            }
        }
    }
    return found;
}

std::string Names::textOf(Handle handle) const {
    return heap.textOf(handle.variable) + (handle.field >= 0 ? "." + heap.textOf(handle.field) : "");
}

int Names::nodeClassOf(int object) const {
    const Heap::Object& own = heap.objects[object];
    if (isNode(object)) {
        return own.type;
    }
    const bool isBrood = own.isContainer() && own.kind != ObjectKind::text && own.owner >= 0 &&
                         broods_.contains(heap.objects[own.owner].type);
    return isBrood ? heap.objects[own.owner].type : -1;
}

std::vector<Link> Names::linksOf(int object, Heap::Time time) const {
    const Heap::Object& own = heap.objects[object];
    const std::vector<Heap::Slot> slots = heap.slotsAt(object, time);
    std::vector<Link> links;
    if (own.isContainer()) {
        for (const Heap::Slot& slot : slots) {
            const bool isGap = own.isSequence() && heap.data[slot.value].kind == Heap::Datum::Kind::none &&
                               slots.size() == 3;
            if (heap.isReference(slot.value) || isGap) {
                links.push_back({slot.key, heap.objectOf(slot.value)});
            }
        }
        return links;
    }
    for (const int field : isNode(object) ? linkFieldsOf(own.type) : std::vector<int>{}) {
        const auto slot = std::ranges::find(slots, field, &Heap::Slot::key);
        const int to = slot != slots.end() ? heap.objectOf(slot->value) : -1;
        links.push_back({field, isNode(to) ? to : -1});
    }
    for (const Heap::Slot& slot : broods_.contains(own.type) ? slots : std::vector<Heap::Slot>{}) {
        if (const int held = heap.objectOf(slot.value); held >= 0 && heap.objects[held].isContainer()) {
            std::ranges::copy_if(linksOf(held, time), std::back_inserter(links),
                                 [&](const Link& link) { return isNode(link.to); });
        }
    }
    return links;
}

int Names::valueOfNode(int object, Heap::Time time) const {
    using Kind = Heap::Datum::Kind;
    for (const Heap::Slot& slot : heap.objects[object].kind == ObjectKind::map ? std::vector<Heap::Slot>{}
                                                                               : heap.slotsAt(object, time)) {
        if (const Kind kind = heap.data[slot.value].kind;
            kind != Kind::object && kind != Kind::none && kind != Kind::flag) {
            return slot.value;
        }
    }
    return -1;
}

std::string Names::spelt(int datum, Heap::Time time) const {
    const int value = heap.isReference(datum) && isNode(heap.objectOf(datum))
                          ? valueOfNode(heap.objectOf(datum), time)
                          : -1;
    return heap.spelt(value >= 0 ? value : datum, time);
}

bool Names::mentions(int expression, int variable) const {
    return hasWord(heap.textOf(expression), heap.textOf(variable));
}

bool Names::isSlight(int call) const {
    constexpr int mostStops = 3;
    if (call < 0 || functionOf(call) == scope.function) {
        return false;
    }
    const Heap::Frame& frame = heap.frames[call];
    const std::string& name = heap.textOf(frame.function);
    const bool isSpecial = name.ends_with("__") || isConstructor(trace, call);
    return isSpecial || (frame.lastStop >= 0 && frame.lastStop - frame.firstStop <= mostStops &&
                         frame.outer == frame.caller &&
                         trace.stops[frame.lastStop].tests == trace.stops[frame.firstStop].tests);
}

bool Names::formatsAt(int stop) const {
    int call = trace.stops[stop].call;
    for (int out = 0; out < mostFunctionsOut && call >= 0 && heap.frames[call].firstStop > scope.first;
         ++out) {
        const std::string& name = heap.textOf(functionOf(call));
        if (name.ends_with("__str__") || name.ends_with("__repr__")) {
            return functionOf(call) != scope.function;
        }
        call = heap.frames[call].outer;
    }
    return false;
}

std::string_view Names::lineAt(int number) const {
    return number > 0 && number <= std::ssize(lines_) ? std::string_view(lines_[number - 1]) : "";
}

bool Names::isSpent(const Binding& binding, int stop) const {
    const auto setter = std::ranges::upper_bound(trace.stops, binding.slot.write, {}, &Trace::Stop::time);
    if (binding.call != trace.stops[stop].call || !loopsAt(static_cast<int>(setter - trace.stops.begin()))) {
        return false;
    }
    const auto indentOf = [&](int line) { return lineAt(line).find_first_not_of(" \t\r"); };
    int after = setter->line + 1;
    while (after <= std::ssize(lines_) &&
           (indentOf(after) > indentOf(setter->line) || trimmed(lineAt(after)).find_first_of("#)]") == 0)) {
        ++after;
    }
    if (const int line = trace.stops[stop].line; line >= setter->line && line < after) {
        return false;
    }
    for (; after <= std::ssize(lines_) && !trimmed(lineAt(after)).starts_with("def "); ++after) {
        if (const std::string_view code = trimmed(lineAt(after));
            hasWord(code, heap.textOf(binding.slot.key))) {
            return code.starts_with("for ") &&
                   hasWord(code.substr(0, code.find(" in ")), heap.textOf(binding.slot.key));
        }
    }
    return true;
}

}  // namespace reel::programs
