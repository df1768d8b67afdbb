#include "traces/heap_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

#include "support/spelling.h"
#include "words/unicode.h"

namespace reel {
namespace {

using DatumKind = Heap::Datum::Kind;
using ObjectKind = Heap::Object::Kind;
using WriteKind = Heap::Write::Kind;

constexpr std::size_t mostItems = 10'000;
constexpr std::size_t fewestBetweenCheckpoints = 16;

ObjectKind kindOfType(std::string_view type) {
    static const std::map<std::string_view, ObjectKind> kinds{{"list", ObjectKind::list},
                                                              {"queue", ObjectKind::queue},
                                                              {"set", ObjectKind::set},
                                                              {"map", ObjectKind::map}};
    return kinds.contains(type) ? kinds.at(type) : ObjectKind::record;
}

/// The numbers that programs write where they mean one larger than any other.
bool looksLikeInfinity(double number) {
    const double size = std::abs(number);
    const auto isNearPowerOf = [&](double base) {
        return std::abs(std::pow(base, std::round(std::log(size) / std::log(base))) - size) <= 1;
    };
    constexpr double allBytesAlike = 0x3f3f3f3f;
    constexpr double digitsDown = 987654321;
    return size >= 1e6 &&
           (isNearPowerOf(10) || isNearPowerOf(2) || size == allBytesAlike || size == digitsDown);
}

}  // namespace

std::string rounded(const std::string& number) {
    constexpr std::size_t longestKept = 16;
    if (number.size() <= longestKept || number.find('.') == std::string::npos) {
        return number;
    }
    double parsed = 0;
    std::from_chars(number.data(), number.data() + number.size(), parsed);
    return fmt::format("{:.6g}", parsed);
}

HeapReader::HeapReader(Heap& heap, Cleaner clean, Refusal refuse)
    : heap_(heap), clean_(std::move(clean)), refuse_(std::move(refuse)), present_(1) {}

void HeapReader::refuse(const std::string& cause, const std::string& cure) const {
    refuse_(field_, cause, cure);
    throw std::logic_error("a refusal returned");
}

std::span<const Value> HeapReader::listOf(const Value* value, std::string_view what) const {
    if (value != nullptr && !value->isList()) {
        refuse(fmt::format("`{}` must be a list", what), "put it in [ ]");
    }
    return value != nullptr ? std::span(value->items) : std::span<const Value>{};
}

std::span<const Value> HeapReader::objectsIn(const Value& list, std::string_view field) {
    field_ = field;
    if (!std::ranges::all_of(listOf(&list, field), &Value::isMap)) {
        refuse(fmt::format("each item of `{}` must be an object", field),
               "the manual's page on the trace format has them");
    }
    return list.items;
}

int HeapReader::wholeNumberOf(const Value* value, std::string_view what) const {
    int number = -1;
    const std::string_view text = value != nullptr && !value->quoted ? std::string_view(value->text) : "";
    if (std::from_chars(text.data(), text.data() + text.size(), number).ptr != text.data() + text.size() ||
        number < 0) {
        refuse(fmt::format("`{}` must be a whole number from 0", what),
               fmt::format(R"(write it like "{}": 2)", what));
    }
    return number;
}

int HeapReader::intern(DatumKind kind, const std::string& written) {
    const auto [known, isNew] = known_.try_emplace(static_cast<char>(kind) + written, heap_.data.size());
    if (isNew) {
        heap_.data.push_back({.kind = kind, .text = kind == DatumKind::tuple ? "" : clean_(written)});
        Heap::Datum& datum = heap_.data.back();
        if (kind == DatumKind::number) {
            std::from_chars(written.data(), written.data() + written.size(), datum.number);
            datum.text = rounded(written);
        } else if (kind == DatumKind::flag) {
            datum.number = written == "True" ? 1 : 0;
        } else if (kind == DatumKind::other && isAmong(written, {"∞", "-∞"})) {
            datum = {DatumKind::number, -1, written == "∞" ? HUGE_VAL : -HUGE_VAL, written};
        }
    }
    return known->second;
}

int HeapReader::datumOf(const Value& value) {
    if (value.isList()) {
        std::vector<Slot> items;
        std::string key;
        for (const Value& item : value.items) {
            items.push_back({.value = datumOf(item)});
            key += std::to_string(items.back().value) + ",";
        }
        const int datum = intern(DatumKind::tuple, key);
        if (heap_.data[datum].object < 0) {
            // It never changes, so it needs no write.
            heap_.data[datum].object = addObject(ObjectKind::tuple);
            heap_.objects.back().checkpoints = {{0, std::move(items)}};
        }
        return datum;
    }
    if (const Value* id = value.find("ref")) {
        objectOf(id);
        return declared_[wholeNumberOf(id, "ref") - 1];
    }
    if (value.isMap()) {
        const Value* text = value.find("text");
        if (text == nullptr) {
            refuse("a value in { } has neither `ref` nor `text`",
                   R"(write {"ref": 1} for an object that `new` declares)");
        }
        return intern(DatumKind::other, text->text);
    }
    if (value.quoted) {
        // JSON has no infinity, so the reader has put it in quotes.
        return isAmong(value.text, {"∞", "-∞"}) ? intern(DatumKind::other, value.text) : wordOf(value.text);
    }
    if (isAmong(value.text, {"true", "false"})) {
        return intern(DatumKind::flag, value.text == "true" ? "True" : "False");
    }
    return value.text == "null" ? intern(DatumKind::none, "None") : intern(DatumKind::number, value.text);
}

int HeapReader::optionalDatum(const Value& map, std::string_view key) {
    const Value* value = map.find(key);
    return value != nullptr ? datumOf(*value) : -1;
}

int HeapReader::addObject(ObjectKind kind, int type) {
    heap_.objects.push_back({kind, type});
    present_.emplace_back();
    return static_cast<int>(heap_.objects.size()) - 1;
}

int HeapReader::objectOf(const Value* id) {
    if (id != nullptr && id->quoted) {
        const int text = wordOf(id->text);
        if (heap_.data[text].object < 0) {
            std::vector<Slot> characters;
            for (const std::string& character : visibleCharacters(heap_.data[text].text)) {
                characters.push_back({.value = wordOf(character), .piece = ++pieces_});
            }
            heap_.data[text].object = addObject(ObjectKind::text);
            heap_.objects.back().checkpoints = {{0, characters}};
            present_.back() = std::move(characters);
        }
        return heap_.data[text].object;
    }
    const int number = wholeNumberOf(id, "of");
    if (number < 1 || number > std::ssize(declared_)) {
        refuse(fmt::format("there is no object {} yet", number),
               "declare it in the `new` of this or an earlier event");
    }
    return heap_.data[declared_[number - 1]].object;
}

Heap::Cell HeapReader::cellOf(const Value& map, int frame) {
    if (const Value* name = map.find("name")) {
        return {map.find("global") != nullptr ? Heap::globals : frame, wordOf(name->text)};
    }
    const int object = objectOf(map.find("of"));
    const Value* at = map.find("at");
    if (at == nullptr) {
        return {object};
    }
    return {object, heap_.objects[object].isSequence() ? wholeNumberOf(at, "at") : datumOf(*at)};
}

/// The end, for a cell that is not there.
int HeapReader::positionOf(Heap::Cell cell) const {
    const std::vector<Slot>& slots = present_[cell.object];
    if (heap_.objects[cell.object].isSequence()) {
        return static_cast<int>(cell.at < 0 ? slots.size() : std::min<std::size_t>(cell.at, slots.size()));
    }
    return static_cast<int>(std::ranges::find(slots, cell.at, &Slot::key) - slots.begin());
}

std::vector<Heap::Slot> HeapReader::slotsOf(int object, std::span<const Value> items) {
    const ObjectKind kind = heap_.objects[object].kind;
    std::vector<Slot> slots;
    slots.reserve(items.size());
    for (const Value& item : items) {
        if (kind == ObjectKind::map && item.items.size() != 2) {
            refuse("an entry of a map is its key and its value", R"(write it like ["A", 4])");
        }
        const int value = datumOf(kind == ObjectKind::map ? item.items[1] : item);
        slots.push_back({kind == ObjectKind::set ? value : -1, value});
        if (kind == ObjectKind::map) {
            slots.back().key = datumOf(item.items[0]);
        }
    }
    return slots;
}

void HeapReader::declare(const Value& objects) {
    for (const Value& object : objectsIn(objects, "new")) {
        const Value* type = object.find("type");
        if (wholeNumberOf(object.find("id"), "id") != std::ssize(declared_) + 1 || type == nullptr) {
            refuse(fmt::format("the next object must have the `id` {}, and a `type`", declared_.size() + 1),
                   R"(number them from 1, like {"id": 1, "type": "list", "items": [5, 2]})");
        }
        const ObjectKind kind = kindOfType(type->text);
        const int own = addObject(kind, kind == ObjectKind::record ? wordOf(type->text) : -1);
        declared_.push_back(static_cast<int>(heap_.data.size()));
        heap_.data.push_back({DatumKind::object, own});
    }
    for (const Value& object : objects.items) {
        const int own = objectOf(object.find("id"));
        std::vector<Slot> slots = slotsOf(own, listOf(object.find("items"), "items"));
        if (const Value* fields = object.find("fields")) {
            for (const Entry& field : fields->entries) {
                slots.push_back({wordOf(field.key), datumOf(field.value)});
            }
        }
        const Value* from = object.find("from");
        splice({.kind = WriteKind::birth,
                .cell = {own},
                .from = from != nullptr ? cellOf(*from, Heap::globals) : Heap::Cell{}},
               std::move(slots));
    }
}

int HeapReader::open(const Value* arguments, int callersFrame) {
    const int frame = addObject(ObjectKind::frame);
    for (const Value& argument :
         arguments != nullptr ? objectsIn(*arguments, "args") : std::span<const Value>{}) {
        writeOne(argument, frame, callersFrame);
    }
    return frame;
}

void HeapReader::close(int frame) {
    if (frame != Heap::globals) {
        present_[frame] = std::vector<Slot>();
    }
}

void HeapReader::read(const Value& cells) {
    for (const Value& written : objectsIn(cells, "reads")) {
        const Heap::Cell cell = cellOf(written, Heap::globals);
        const std::vector<Slot>& slots = present_[cell.object];
        const int position = positionOf(cell);
        heap_.reads.push_back(
            {cell, position < std::ssize(slots) ? slots[position].value : -1, optionalDatum(written, "by")});
    }
}

void HeapReader::test(const Value& tests) {
    for (const Value& written : objectsIn(tests, "tests")) {
        const auto operandOf = [&](const Value* side) {
            return side == nullptr
                       ? Heap::Test::Operand{}
                       : Heap::Test::Operand{optionalDatum(*side, "says"), optionalDatum(*side, "is")};
        };
        const Value* holds = written.find("holds");
        const Heap::Test own{operandOf(written.find("left")), operandOf(written.find("right")),
                             optionalDatum(written, "op"), holds != nullptr && holds->text == "true"};
        if (holds == nullptr || own.left.value < 0 || (own.relation >= 0 && own.right.value < 0)) {
            refuse("a test needs the values of its sides, and whether it `holds`",
                   R"(write it like {"left": {"is": 7}, "op": ">", "right": {"is": 4}, "holds": true})");
        }
        heap_.tests.push_back(own);
    }
}

void HeapReader::write(const Value& writes, int frame) {
    // Where a value comes from is said of how things were before the event.
    std::vector<int> sources;
    for (const Value& written : objectsIn(writes, "writes")) {
        sources.push_back(0);
        if (const Value* from = written.find("from")) {
            const Heap::Cell cell = cellOf(*from, frame);
            const int position = positionOf(cell);
            sources.back() =
                position < std::ssize(present_[cell.object]) ? present_[cell.object][position].piece : 0;
        }
    }
    const auto first = static_cast<Heap::Time>(heap_.writes.size());
    displaced_.clear();
    for (const Value& written : writes.items) {
        writeOne(written, frame, frame);
    }
    followPieces(first, sources);
    for (const Heap::Write& write : std::span(heap_.writes).subspan(first)) {
        Heap::Object& object = heap_.objects[write.cell.object];
        const std::vector<Slot>& slots = present_[write.cell.object];
        const std::size_t since =
            object.writes.size() - (object.checkpoints.empty() ? 0 : object.checkpoints.back().first);
        if (since >= std::max(fewestBetweenCheckpoints, slots.size())) {
            object.checkpoints.emplace_back(object.writes.size(), slots);
        }
    }
}

void HeapReader::writeOne(const Value& written, int frame, int sourceFrame) {
    const Value* from = written.find("from");
    Heap::Write write{.cell = cellOf(written, frame),
                      .item = optionalDatum(written, "item"),
                      .from = from != nullptr ? cellOf(*from, sourceFrame) : Heap::Cell{},
                      .target = optionalDatum(written, "as"),
                      .says = optionalDatum(written, "says"),
                      .method = optionalDatum(written, "with"),
                      .by = optionalDatum(written, "by")};
    const int object = write.cell.object;
    const int to = optionalDatum(written, "to");
    // A slice of a text is a row of characters too, even if it is never looked into.
    if (const std::string& says = heap_.textOf(write.says);
        to >= 0 && heap_.data[to].kind == DatumKind::text && says.ends_with(']') &&
        says.find(':') != std::string::npos) {
        objectOf(written.find("to"));
    }
    std::vector<Slot> added = slotsOf(object, listOf(written.find("add"), "add"));
    const bool isSequence = heap_.objects[object].isSequence();
    const int size = static_cast<int>(present_[object].size());
    write.position = positionOf(write.cell);
    const Value* drop = written.find("drop");
    write.dropped = to >= 0 ? 1 : 0;
    if (to >= 0) {
        added = {{isSequence ? -1 : write.cell.at, to}};
    } else if (drop != nullptr || added.empty()) {
        write.dropped = drop != nullptr ? wholeNumberOf(drop, "drop") : 1;
    }
    if (!isSequence) {
        write.dropped = std::min({write.dropped, 1, size - write.position});
    } else if (heap_.objects[object].kind == ObjectKind::text ||
               std::max(write.cell.at, 0) > size - write.dropped || write.position > size - write.dropped) {
        refuse(fmt::format("this changes items that the list of {} does not have", size),
               "`at` counts from 0, and a text never changes");
    }
    write.cell.at = isSequence ? write.position : write.cell.at;
    if (added.empty()) {
        write.kind = WriteKind::drop;
    } else if (to < 0 && write.dropped == 0) {
        write.kind = WriteKind::add;
    }
    splice(write, std::move(added));
}

void HeapReader::splice(Heap::Write write, std::vector<Slot> added) {
    const auto time = static_cast<Heap::Time>(heap_.writes.size());
    const int object = write.cell.object;
    for (Slot& slot : added) {
        slot.piece = ++pieces_;
        slot.write = time;
    }
    std::vector<Slot>& slots = present_[object];
    const auto at = slots.begin() + write.position;
    if (write.item < 0 && (!added.empty() || write.dropped > 0)) {
        write.item = added.empty() ? at->value : added.front().value;
    }
    for (const Slot& slot : std::span(at, write.dropped)) {
        displaced_.push_back({time, slot});
    }
    if (std::cmp_equal(write.dropped, added.size())) {
        std::ranges::copy(added, at);
    } else {
        slots.insert(slots.erase(at, at + write.dropped), added.begin(), added.end());
    }
    if (slots.size() > mostItems) {
        refuse("this object has over 10,000 items, which is the limit", R"(write it as {"text": "…"})");
    }
    write.added = static_cast<int>(added.size());
    write.firstSlot = static_cast<std::uint32_t>(heap_.slots.size());
    write.size = static_cast<int>(slots.size());
    heap_.slots.insert(heap_.slots.end(), added.begin(), added.end());
    heap_.objects[object].writes.push_back(time);
    heap_.writes.push_back(write);
}

void HeapReader::givePiece(Heap::Time write, int index, Displaced& from) {
    const Heap::Write& own = heap_.writes[write];
    Slot& slot = heap_.slots[own.firstSlot + index];
    std::vector<Slot>& slots = present_[own.cell.object];
    // It is where it was put, unless a later write of the event has shifted it.
    auto found = slots.begin() + std::min<std::ptrdiff_t>(own.position + index, std::ssize(slots));
    if (found == slots.end() || found->piece != slot.piece) {
        found = std::ranges::find(slots, slot.piece, &Slot::piece);
    }
    slot.piece = from.slot.piece;
    from.taken = true;
    if (found != slots.end()) {
        found->piece = slot.piece;
    }
}

/// A value that has left its cell moves to where it is written. A library's work is known only by its
/// result, so there equal values are matched. What is left changes where it stands.
void HeapReader::followPieces(Heap::Time first, const std::vector<int>& sources) {
    std::multimap<std::pair<int, int>, Displaced*> loose;
    std::map<int, Displaced*> byPiece;
    for (Displaced& each : displaced_) {
        byPiece[each.slot.piece] = &each;
        if (const Heap::Write& write = heap_.writes[each.write]; write.method >= 0) {
            loose.emplace(std::pair(write.cell.object, each.slot.value), &each);
        }
    }
    for (Heap::Time time = first; time < heap_.writes.size(); ++time) {
        Heap::Write& write = heap_.writes[time];
        const auto source = byPiece.find(sources[time - first]);
        if (source != byPiece.end() && !source->second->taken && write.added == 1) {
            givePiece(time, 0, *source->second);
            write.moves = true;
        }
        for (int index = 0; index < write.added && write.method >= 0 && !write.moves; ++index) {
            const auto equal = loose.find({write.cell.object, heap_.addedBy(write)[index].value});
            if (equal != loose.end() && !equal->second->taken) {
                givePiece(time, index, *equal->second);
                loose.erase(equal);
            }
        }
    }
    for (Displaced& each : displaced_) {
        const Heap::Write& write = heap_.writes[each.write];
        if (!each.taken && write.kind == WriteKind::put && write.added == 1 && write.from.object < 0 &&
            write.method < 0) {
            givePiece(each.write, 0, each);
        }
    }
}

void HeapReader::finish() {
    for (const Heap::Write& write : heap_.writes) {
        for (const Slot& slot : heap_.addedBy(write)) {
            const int held = heap_.objectOf(slot.value);
            if (held >= 0 && heap_.objects[held].owner < 0 &&
                heap_.objects[write.cell.object].kind != ObjectKind::frame) {
                heap_.objects[held].owner = write.cell.object;
            }
        }
    }
    // A power of ten that the program has counted up to is just that.
    std::vector<double> sizes;
    for (const Heap::Datum& datum : heap_.data) {
        if (datum.kind == DatumKind::number) {
            sizes.push_back(std::abs(datum.number));
        }
    }
    std::ranges::sort(sizes);
    for (Heap::Datum& datum : heap_.data) {
        if (datum.kind != DatumKind::number || !std::isfinite(datum.number) ||
            !looksLikeInfinity(datum.number)) {
            continue;
        }
        const double size = std::abs(datum.number);
        if (*std::ranges::lower_bound(sizes, size / 1000) > size * 0.99) {
            datum = {DatumKind::number, -1, std::copysign(HUGE_VAL, datum.number),
                     datum.number > 0 ? "∞" : "-∞"};
        }
    }
}

}  // namespace reel
