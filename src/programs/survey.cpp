#include "programs/survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/failure.h"

namespace reel::programs {
namespace {

using WriteKind = Heap::Write::Kind;

/// Goes through the scope once, and books each read and write to the name by which the program reached it.
class Surveyor {
public:
    Surveyor(const Names& names, Survey& survey)
        : names_(names), trace_(names.trace), heap_(names.heap), survey_(survey) {}

    void run() {
        std::map<int, int> children;
        for (stop_ = names_.scope.first; stop_ <= names_.scope.last; ++stop_) {
            throwIfStopped();
            if (names_.formatsAt(stop_)) {
                continue;
            }
            const int call = trace_.stops[stop_].call;
            lookAround();
            if (trace_.stops[stop_].kind == Trace::Stop::Kind::call && stop_ > names_.scope.first) {
                const Heap::Frame& frame = heap_.frames[call];
                const bool recurses = frame.outer != frame.caller;
                ++survey_.calls;
                survey_.recurses = survey_.recurses || recurses;
                survey_.forks = survey_.forks || (recurses && ++children[frame.caller] > 1);
            }
            bookReads();
            for (const Heap::Write& write : trace_.writesAt(stop_)) {
                book(write);
            }
            for (const Heap::Test& test : trace_.testsAt(stop_)) {
                for (const int side : {test.left.says, test.right.says}) {
                    if (const Binding binding = names_.bindingOf(side, stop_); binding.exists()) {
                        ++survey_.habits[{binding.function, side}].tested;
                    }
                }
            }
        }
    }

private:
    /// A usage, and how deep in its object the access was.
    struct Access {
        int usage = -1;
        int level = 0;
    };

    /// Whether the names may lead to other objects than at the stop before.
    bool rebinds() const {
        return stop_ == names_.scope.first || trace_.stops[stop_].call != trace_.stops[stop_ - 1].call ||
               std::ranges::any_of(trace_.writesAt(stop_), [&](const Heap::Write& write) {
                   return !heap_.objects[write.cell.object].isContainer() && heap_.objectOf(write.item) >= 0;
               });
    }

    void lookAround() {
        constexpr int mostFunctionsOut = 12;
        if (!rebinds()) {
            return;
        }
        bound_.clear();
        int call = trace_.stops[stop_].call;
        for (int out = 0; out <= mostFunctionsOut; ++out, call = heap_.frames[call].outer) {
            call = out == mostFunctionsOut ? -1 : call;
            for (const auto& [handle, object] : names_.handlesIn(call, names_.timeAt(stop_))) {
                if (names_.bindingOf(handle.variable, stop_).call == call) {
                    bind(handle, object);
                }
            }
            if (call < 0) {
                break;
            }
        }
        for (const auto& [usage, object] : bound_) {
            for (const auto& [other, its] : bound_) {
                if (its != object) {
                    survey_.usages[usage].rivals.insert(other);
                }
            }
        }
    }

    int usageOf(Handle handle, int nodeClass) {
        const auto [known, isNew] =
            numbers_.try_emplace({nodeClass >= 0 ? Handle{} : handle, nodeClass}, survey_.usages.size());
        if (isNew) {
            survey_.usages.push_back({.order = known->second, .nodeClass = nodeClass});
        }
        Handles& handles = survey_.usages[known->second].handles;
        if (handle.variable >= 0 && std::ranges::count(handles, handle) == 0) {
            handles.push_back(handle);
        }
        return known->second;
    }

    void bind(Handle handle, int object) {
        const int nodeClass = names_.nodeClassOf(object);
        const int number = usageOf(handle, nodeClass);
        Usage& usage = survey_.usages[number];
        if (nodeClass < 0) {
            bound_.emplace_back(number, object);
        }
        if (usage.objects.insert(object).second) {
            measure(usage, object, static_cast<int>(heap_.slotsAt(object, names_.timeAt(stop_)).size()));
        }
    }

    void measure(Usage& usage, int object, int size) const {
        if (size >= usage.size && (size > usage.size || usage.fullest < 0 || usage.fullest == object)) {
            usage.size = size;
            usage.fullest = object;
            usage.fullestTime = names_.timeAt(stop_);
        }
    }

    /// A row is part of its grid, whatever name it has of its own.
    Access accessTo(int object) {
        constexpr int deepest = 8;
        if (const int nodeClass = object >= 0 ? names_.nodeClassOf(object) : -1; nodeClass >= 0) {
            return {usageOf({}, nodeClass)};
        }
        Access access;
        for (int level = 0; object >= 0 && level < deepest; ++level, object = heap_.objects[object].owner) {
            const auto found = std::ranges::find(bound_, object, &std::pair<int, int>::second);
            // A list that is only collected into another has a life of its own.
            if (found != bound_.end() && (access.usage < 0 || survey_.usages[found->first].reads > 0)) {
                access = {found->first, level};
            }
        }
        return access;
    }

    void bookIndices(const Access& access, Heap::Cell cell, int by) {
        for (const int variable : access.level < 2 ? heap_.itemsOf(by, 0) : std::vector<int>{}) {
            Binding binding = names_.bindingOf(variable, stop_);
            // The line may have changed it afterwards.
            binding.slot = heap_.slotAt({trace_.frameOf(binding.call), variable}, trace_.timeBefore(stop_));
            Indexing& indexing =
                survey_.usages[access.usage].indices.at(access.level)[{binding.function, variable}];
            ++indexing.uses;
            const int value = binding.slot.value;
            const bool isNear =
                heap_.objects[cell.object].isSequence()
                    ? heap_.isNumber(value) && std::abs(heap_.data[value].number - cell.at) <= 1
                    : value == cell.at;
            indexing.near += isNear ? 1 : 0;
        }
    }

    void bookReads() {
        std::map<int, std::set<int>> indices;
        readHere_.clear();
        for (const Heap::Read& read : trace_.readsAt(stop_)) {
            if (const Access access = accessTo(read.cell.object); access.usage >= 0) {
                Usage& usage = survey_.usages[access.usage];
                const bool isLeaf = !heap_.isReference(read.value);
                ++usage.reads;
                usage.work += isLeaf || usage.nodeClass >= 0 ? 1 : 0;
                if (isLeaf) {
                    readHere_.insert(access.usage);
                }
                bookIndices(access, read.cell, read.by);
                if (access.level == 0) {
                    indices[access.usage].insert(read.cell.at);
                }
            }
        }
        for (const auto& [number, cells] : indices) {
            if (const int low = *cells.begin(), high = *cells.rbegin(); cells.size() == 2 && high > low + 1) {
                ++survey_.usages[number].pairs;
                survey_.usages[number].familyPairs += (high - 1) / 2 == low ? 1 : 0;
            }
        }
    }

    void book(const Heap::Write& write) {
        if (heap_.objects[write.cell.object].kind == Heap::Object::Kind::frame) {
            bookVariable(write);
            return;
        }
        const Access access = accessTo(write.cell.object);
        if (write.kind == WriteKind::birth) {
            bookCopying(write, access);
        }
        if (access.usage < 0 || write.kind == WriteKind::birth) {
            return;
        }
        Usage& usage = survey_.usages[access.usage];
        usage.work += 2;
        bookIndices(access, write.cell, write.by);
        if (access.level == 0 && usage.nodeClass < 0) {
            measure(usage, write.cell.object, write.size);
        }
        if (write.from.object >= 0 && heap_.objects[write.from.object].kind == Heap::Object::Kind::frame) {
            usage.givers.insert({names_.bindingOf(write.from.at, stop_).function, write.from.at});
        }
        if (const Access source = accessTo(write.from.object);
            source.usage >= 0 && source.usage != access.usage) {
            usage.receipts += survey_.usages[source.usage].objects.size() > 1 ? 1 : 0;
        }
        if (heap_.textOf(write.method).starts_with("heap")) {
            ++usage.heapCalls;
        } else if (write.kind == WriteKind::put) {
            ++usage.puts;
            const Heap::Slot old = heap_.slotAt(write.cell, trace_.timeBefore(stop_));
            usage.rewrites += old.value >= 0 && heap_.writes[old.write].kind == WriteKind::put ? 1 : 0;
            usage.carried += write.from.object >= 0 ? 1 : 0;
            usage.derived += readHere_.contains(access.usage) ? 1 : 0;
        } else if (access.level > 0) {
            ++usage.innerResizes;
        } else if (write.kind == WriteKind::add) {
            ++usage.adds;
        } else if (write.size > 0 || heap_.textOf(write.method) == "popleft") {
            ++(write.position == 0 ? usage.frontDrops : usage.backDrops);
        }
    }

    /// A slice or a comprehension works on one list, and makes another.
    void bookCopying(const Heap::Write& birth, const Access& access) {
        // A slice that is passed on takes the name of the list that it is of.
        const bool isOfItself =
            access.usage >= 0 && survey_.usages[access.usage].objects.contains(birth.from.object);
        const Access source = isOfItself ? access : accessTo(birth.from.object);
        if (source.usage >= 0) {
            survey_.usages[source.usage].work += birth.added;
        }
        if (access.usage >= 0 && access.level == 0 && stop_ > names_.scope.first &&
            (source.usage >= 0 || !readHere_.empty())) {
            survey_.usages[access.usage].work += birth.added;
            ++survey_.usages[access.usage].fills;
        }
    }

    void bookVariable(const Heap::Write& write) {
        const bool isGlobal = write.cell.object == Heap::globals;
        const int call = trace_.stops[stop_].call;
        const Local local{isGlobal ? -1 : names_.functionOf(call), write.cell.at};
        if (write.added == 0) {
            return;
        }
        Habit& habit = survey_.habits[local];
        ++habit.writes;
        habit.first = habit.first < 0 ? write.item : habit.first;
        habit.varies = habit.varies || habit.first != write.item;
        const Heap::Datum& value = heap_.data[write.item];
        habit.isWhole = habit.isWhole && value.kind == Heap::Datum::Kind::number &&
                        value.number == std::floor(value.number);
        habit.least = std::min(habit.least, value.number);
        habit.most = std::max(habit.most, value.number);
        if (const int old = heap_.slotAt(write.cell, trace_.timeBefore(stop_)).value; heap_.isNumber(old)) {
            habit.rises = habit.rises || value.number > heap_.data[old].number;
            habit.falls = habit.falls || value.number < heap_.data[old].number;
        }
        bookRebuilding(write);
        habit.holdsObjects = habit.holdsObjects || value.kind == Heap::Datum::Kind::object;
        if (value.kind == Heap::Datum::Kind::object && names_.isNode(value.object) &&
            (isGlobal || !isConstructor(trace_, call))) {
            habit.nodeClasses.insert(heap_.objects[value.object].type);
        }
        const bool isArgument = trace_.stops[stop_].kind == Trace::Stop::Kind::call;
        const int within = isArgument ? heap_.frames[call].caller : call;
        // The first few tell all that is needed, and the search for names is dear.
        for (const Heap::Slot& other : habit.writes < 64 && write.says >= 0
                                           ? heap_.slotsAt(trace_.frameOf(within), names_.timeAt(stop_))
                                           : std::vector<Heap::Slot>{}) {
            if (names_.mentions(write.says, other.key)) {
                const Local source{names_.functionOf(within), other.key};
                habit.madeOf.insert(source);
                survey_.habits[source].isPassed = survey_.habits[source].isPassed || isArgument;
            }
        }
        if (!isArgument) {
            bookTaking(write, local);
        }
    }

    /// A name that is given a new list in place of its last is worked on, as if that had been changed.
    void bookRebuilding(const Heap::Write& write) {
        const Heap::Time before = trace_.timeBefore(stop_);
        const int made = heap_.isReference(write.item) ? heap_.objectOf(write.item) : -1;
        const Access access =
            made >= 0 && heap_.objects[made].writes.front() >= before ? accessTo(made) : Access{};
        if (access.usage >= 0 && access.level == 0 &&
            heap_.isReference(heap_.slotAt(write.cell, before).value)) {
            survey_.usages[access.usage].work += heap_.writes[heap_.objects[made].writes.front()].added;
        }
    }

    void bookTaking(const Heap::Write& write, Local local) {
        const bool isFromCell =
            write.from.object >= 0 && heap_.objects[write.from.object].kind != Heap::Object::Kind::frame;
        const Access access = isFromCell ? accessTo(write.from.object) : Access{};
        if (access.usage < 0) {
            return;
        }
        Usage& usage = survey_.usages[access.usage];
        const Heap::Time before = trace_.timeBefore(stop_);
        const std::vector<int> parts = heap_.itemsOf(heap_.slotAt(write.from, before).value, before);
        usage.work += parts.empty() ? 0 : 1;
        std::map<int, int>& taken = usage.takers[local];
        for (int part = 0; part < std::ssize(parts) && parts.size() <= 4; ++part) {
            taken[part] += parts[part] == write.item ? 1 : 0;
        }
        // Within a map of maps, a loop's value is a weight, and only its key is a place.
        const bool isWeight = access.level > 0 &&
                              heap_.objects[write.from.object].kind == Heap::Object::Kind::map &&
                              write.item != write.from.at;
        if (names_.loopsAt(stop_) && !isWeight) {
            usage.cursors.insert(local);
        }
    }

    const Names& names_;
    const Trace& trace_;
    const Heap& heap_;
    Survey& survey_;
    int stop_ = 0;
    std::map<std::pair<Handle, int>, int> numbers_;
    std::vector<std::pair<int, int>>
        bound_;  ///< The usages that are in sight with their objects, innermost first.
    std::set<int> readHere_;
};

void absorb(Usage& into, const Usage& other) {
    into.handles.insert(into.handles.end(), other.handles.begin(), other.handles.end());
    into.order = std::min(into.order, other.order);
    into.objects.insert(other.objects.begin(), other.objects.end());
    if (other.size > into.size) {
        into.size = other.size;
        into.fullest = other.fullest;
        into.fullestTime = other.fullestTime;
    }
    for (const auto count :
         {&Usage::work, &Usage::reads, &Usage::puts, &Usage::carried, &Usage::derived, &Usage::rewrites,
          &Usage::fills, &Usage::receipts, &Usage::adds, &Usage::backDrops, &Usage::frontDrops,
          &Usage::heapCalls, &Usage::innerResizes, &Usage::pairs, &Usage::familyPairs}) {
        into.*count += other.*count;
    }
    for (std::size_t level = 0; level < into.indices.size(); ++level) {
        into.indices.at(level).insert(other.indices.at(level).begin(), other.indices.at(level).end());
    }
    into.takers.insert(other.takers.begin(), other.takers.end());
    into.cursors.insert(other.cursors.begin(), other.cursors.end());
    into.givers.insert(other.givers.begin(), other.givers.end());
    into.rivals.insert(other.rivals.begin(), other.rivals.end());
}

/// Two names are one structure's if they share an object, and are never in sight as two.
std::vector<Usage> withAliasesJoined(const std::vector<Usage>& usages) {
    std::vector<int> order(usages.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int number) { return usages[number].work; });
    std::vector<Usage> joined;
    for (const int number : order) {
        const Usage& own = usages[number];
        const auto same = std::ranges::find_if(joined, [&](const Usage& other) {
            return own.nodeClass < 0 && !other.rivals.contains(number) &&
                   std::ranges::any_of(
                       own.objects, [&](int object) { return other.objects.contains(object); });
        });
        if (same != joined.end()) {
            absorb(*same, own);
        } else if (!own.handles.empty()) {
            joined.push_back(own);
        }
    }
    std::ranges::stable_sort(joined, std::greater{}, &Usage::work);
    return joined;
}

}  // namespace

Survey::Survey(const Names& names) {
    Surveyor(names, *this).run();
    usages = withAliasesJoined(usages);
}

const Usage* Survey::find(const Names& names, std::string_view name) const {
    for (const bool byFieldAlone : {false, true}) {
        for (const Usage& usage : usages) {
            const auto isNamed = [&](Handle handle) {
                return (byFieldAlone ? names.heap.textOf(handle.field) : names.textOf(handle)) == name;
            };
            if (std::ranges::any_of(usage.handles, isNamed)) {
                return &usage;
            }
        }
    }
    return nullptr;
}

bool Survey::indexesAnything(Local local) const {
    return std::ranges::any_of(usages, [&](const Usage& usage) { return usage.indices[0].contains(local); });
}

}  // namespace reel::programs
