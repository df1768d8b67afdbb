#include "programs/commentary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "programs/result.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel::programs {
namespace {

constexpr std::size_t longestQuoted = 40;

class Commentator {
public:
    Commentator(const Display& display, int stop)
        : display_(display),
          names_(display.names),
          trace_(names_.trace),
          heap_(names_.heap),
          stop_(stop),
          time_(names_.timeAt(stop)) {}

    std::optional<Message> caption() const {
        if ((names_.isSlight(trace_.stops[stop_].call) && !isInTree()) || names_.formatsAt(stop_)) {
            return ofChanges();
        }
        for (const auto part :
             {&Commentator::ofVisit, &Commentator::ofChanges, &Commentator::ofCall, &Commentator::ofTests,
              &Commentator::ofVariables, &Commentator::ofRebinding, &Commentator::ofPrint}) {
            if (std::optional<Message> said = (this->*part)()) {
                return said;
            }
        }
        return std::nullopt;
    }

    std::optional<Message> ofRebinding() const {
        const Trace::Stop& stop = trace_.stops[stop_];
        for (const auto& exhibit : display_.exhibits) {
            if (!isRebound(*exhibit) || stop.kind == Trace::Stop::Kind::leave) {
                continue;
            }
            for (const Heap::Write& write : trace_.writesAt(stop_)) {
                const bool isIt = exhibit->shown.usage->nodeClass >= 0
                                      ? heap_.isReference(write.item)
                                      : heap_.objectOf(write.item) == exhibit->objectAt(stop_);
                if (write.kind != Heap::Write::Kind::birth && isIt && write.added > 0) {
                    const bool fits = names_.spelt(write.item, time_).size() <= longestQuoted;
                    return fits ? assignment(write) : Message{"program.make", {{"name", targetOf(write)}}};
                }
            }
        }
        return std::nullopt;
    }

private:
    std::string valueOf(int datum) const { return shortened(names_.spelt(datum, time_), longestQuoted); }
    bool isVariable(const Heap::Write& write) const {
        return heap_.objects[write.cell.object].kind == Heap::Object::Kind::frame;
    }
    bool isRebound(const Exhibit& exhibit) const {
        return exhibit.shown.usage != nullptr && exhibit.objectAt(stop_) >= 0 &&
               exhibit.objectAt(stop_) != exhibit.objectAt(stop_ - 1);
    }

    bool isInTree() const {
        return std::ranges::any_of(display_.exhibits, [&](const auto& exhibit) {
            return exhibit->showsCall(trace_.stops[stop_].call);
        });
    }

    const Exhibit* holderOf(int object) const {
        // One that shows it as its own comes before one that only draws on it.
        const Exhibit* holder = nullptr;
        for (const auto& exhibit : display_.exhibits) {
            if (exhibit->holds(object, stop_) && (holder == nullptr || exhibit->objectAt(stop_) == object)) {
                holder = exhibit.get();
            }
        }
        return holder;
    }

    std::string targetOf(const Heap::Write& write) const {
        if (write.target >= 0 || isVariable(write)) {
            return heap_.textOf(isVariable(write) ? write.cell.at : write.target);
        }
        const Exhibit* holder = holderOf(write.cell.object);
        std::string name = holder != nullptr ? holder->nameAt(stop_) : "";
        if (write.kind != Heap::Write::Kind::put || write.method >= 0 || write.added != 1) {
            return name;
        }
        if (heap_.objects[write.cell.object].kind == Heap::Object::Kind::record) {
            return name + "." + heap_.textOf(write.cell.at);
        }
        const bool isInner = holder != nullptr && holder->objectAt(stop_) != write.cell.object;
        const std::string key = heap_.objects[write.cell.object].isSequence() ? std::to_string(write.cell.at)
                                                                              : valueOf(write.cell.at);
        return fmt::format("{}{}[{}]", name, isInner ? "[…]" : "", key);
    }

    /// "dp[2][1] + 1 = 2", or the value alone where the expression says no more.
    std::string equation(int says, int value) const {
        const std::string& expression = heap_.textOf(says);
        const bool isWord = heap_.data[value].kind == Heap::Datum::Kind::text &&
                            display_.exhibits.front()->shown.form != Form::graph;
        const std::string result =
            isWord ? "‘" + shortened(heap_.textOf(value), longestQuoted) + "’" : valueOf(value);
        const bool isLiteral = expression == result ||
                               (!expression.empty() &&
                                std::string_view("'\"").find(expression.front()) != std::string_view::npos);
        return expression.empty() || isLiteral || expression.size() > longestQuoted + 8
                   ? result
                   : expression + " = " + result;
    }

    Message assignment(const Heap::Write& write) const {
        const bool isWhole = heap_.isReference(write.item) && !names_.isNode(heap_.objectOf(write.item));
        return {"program.set",
                {{"name", targetOf(write)},
                 {"value",
                  equation(isWhole && heap_.textOf(write.says).size() > longestQuoted / 2 ? -1 : write.says,
                           write.item)}}};
    }

    std::optional<Message> ofChanges() const {
        std::vector<const Heap::Write*> writes;
        for (const Heap::Write& write : trace_.writesAt(stop_)) {
            // A recursion often puts a link back as it was.
            const bool isIdle = heap_.objects[write.cell.object].kind == Heap::Object::Kind::record &&
                                heap_.slotAt(write.cell, trace_.timeBefore(stop_)).value == write.item;
            if (write.kind != Heap::Write::Kind::birth && !isVariable(write) && !isIdle &&
                holderOf(write.cell.object) != nullptr) {
                writes.push_back(&write);
            }
        }
        if (writes.empty()) {
            return std::nullopt;
        }
        const Heap::Write& first = *writes.front();
        const Heap::Write& last = *writes.back();
        const auto isPut = [](const Heap::Write* write) {
            return write->kind == Heap::Write::Kind::put && write->method < 0 && write->added == 1;
        };
        if (writes.size() == 2 && first.moves && last.moves && first.from == last.cell &&
            last.from == first.cell) {
            return Message{"program.swap",
                           {{"one", targetOf(first) + " = " + valueOf(last.item)},
                            {"other", targetOf(last) + " = " + valueOf(first.item)}}};
        }
        if (writes.size() <= 2 && std::ranges::all_of(writes, isPut)) {
            return writes.size() == 1
                       ? assignment(first)
                       : Message{"program.both", {{"one", assignment(first)}, {"other", assignment(last)}}};
        }
        if (writes.size() == 2 && first.moves != last.moves && (first.moves ? last : first).added == 0) {
            const Heap::Write& arrival = first.moves ? first : last;
            return Message{"program.carry",
                           {{"value", valueOf(arrival.item)},
                            {"from", targetOf(first.moves ? last : first)},
                            {"name", targetOf(arrival)}}};
        }
        return ofResizing(first, writes);
    }

    Message ofResizing(const Heap::Write& first, const std::vector<const Heap::Write*>& writes) const {
        const std::string& method = heap_.textOf(first.method);
        const Field name{"name", targetOf(first)};
        int growth = 0;
        for (const Heap::Write* write : writes) {
            growth += write->cell.object == first.cell.object ? write->added - write->dropped : 0;
        }
        if (isAmong(method, {"sort", "reverse", "heapify"})) {
            return {"program." + method, {name}};
        }
        const bool isStack =
            holderOf(first.cell.object)->shown.form == Form::stack || method.starts_with("heap");
        const auto added = [&] {
            std::vector<std::string> values;
            std::ranges::transform(heap_.addedBy(first), std::back_inserter(values),
                                   [&](const Heap::Slot& slot) { return valueOf(slot.value); });
            return shortened(fmt::format("{}", fmt::join(values, ", ")), longestQuoted);
        };
        if (writes.size() == 1 && first.added > 0 && first.dropped > 0 && first.target >= 0) {
            return {"program.set", {name, {"value", "[" + added() + "]"}}};
        }
        if (growth == 1 && (writes.size() == 1 || method.starts_with("heap"))) {
            return {isStack ? "program.push" : "program.add", {{"value", valueOf(first.item)}, name}};
        }
        if (growth == -1 && (writes.size() == 1 || method.starts_with("heap"))) {
            return {isStack ? "program.pop" : "program.take", {{"value", valueOf(first.item)}, name}};
        }
        if (writes.size() == 1 && first.kind == Heap::Write::Kind::add) {
            return {"program.add", {{"value", added()}, name}};
        }
        return {"program.change", {name}};
    }

    std::optional<Message> ofVisit() const {
        for (const auto& exhibit : display_.exhibits) {
            if (const std::string node = exhibit->visitAt(stop_); !node.empty()) {
                return Message{"program.visit", {{"node", node}}};
            }
        }
        return std::nullopt;
    }

    /// Whether a variable is drawn: as a value that is held, or as a pointer for which `counts` holds.
    bool isDrawn(int variable, const std::function<bool(const Exhibit&, const Pointing&)>& counts) const {
        return std::ranges::any_of(display_.exhibits, [&](const auto& exhibit) {
            const auto isIt = [&](Local local) {
                return local.variable == variable && exhibit->lookUp(local, stop_).exists();
            };
            return isIt(exhibit->shown.variable) ||
                   std::ranges::any_of(exhibit->shown.pointers, [&](const Pointing& pointing) {
                       return (isIt(pointing.local) || isIt(pointing.second)) && counts(*exhibit, pointing);
                   });
        });
    }

    /// A pointer that is news in itself: a node, a square, or an end of the span. A counter goes with what it
    /// leads to.
    static bool leads(const Exhibit& exhibit, const Pointing& pointing) {
        const std::optional<LiveSpan>& span = exhibit.shown.span;
        const bool bounds = span && (pointing.local.variable == span->low.variable ||
                                     pointing.local.variable == span->high.variable);
        return bounds || exhibit.shown.usage->nodeClass >= 0 || exhibit.shown.form == Form::graph;
    }

    /// A pointer whose value is one that is on the board.
    static bool standsForValue(const Exhibit& exhibit, const Pointing& pointing) {
        return pointing.kind == Pointing::Kind::cursor || exhibit.shown.form == Form::graph;
    }

    std::optional<Message> ofCall() const {
        const Trace::Stop& stop = trace_.stops[stop_];
        if (stop.kind != Trace::Stop::Kind::call && stop.kind != Trace::Stop::Kind::leave) {
            return std::nullopt;
        }
        const Field call{"call", textOfCall(names_, stop.call)};
        const Heap::Frame& frame = heap_.frames[stop.call];
        if (stop.kind == Trace::Stop::Kind::leave) {
            return ofReturn(call);
        }
        const bool rebinds = std::ranges::any_of(display_.exhibits, [&](const auto& exhibit) {
            return isRebound(*exhibit) && exhibit->shown.usage->nodeClass < 0;
        });
        const bool isNews = isInTree() || ((rebinds || movesPointers(stop_)) && !onlyLooks(frame));
        return isNews && frame.resumed < 0 ? std::optional(Message{"trace.call", {call}}) : std::nullopt;
    }

    std::optional<Message> ofReturn(const Field& call) const {
        const Trace::Stop& stop = trace_.stops[stop_];
        const Heap::Frame& frame = heap_.frames[stop.call];
        if (stop.raised >= 0) {
            return isInTree() ? std::optional(
                                    Message{"trace.raised", {call, {"error", trace_.captions[stop.raised]}}})
                              : std::nullopt;
        }
        if (frame.yields) {
            const Trace::Stop& before = trace_.stops[stop_ - 1];
            const bool passesOn = before.kind == Trace::Stop::Kind::leave &&
                                  heap_.frames[before.call].yields &&
                                  heap_.frames[before.call].returned == frame.returned;
            return passesOn ? std::nullopt
                            : std::optional(Message{"program.yield", {{"value", valueOf(frame.returned)}}});
        }
        const bool hasValue =
            frame.returned >= 0 && heap_.data[frame.returned].kind != Heap::Datum::Kind::none;
        const Exhibit& main = *display_.exhibits.front();
        const bool wentDown = main.shown.form == Form::tree
                                  ? movesPointers(frame.firstStop)
                                  : Commentator(display_, frame.firstStop).isRebound(main);
        const bool climbs =
            hasValue && !heap_.isReference(frame.returned) && frame.outer != frame.caller && wentDown;
        if (!isInTree() && !climbs) {
            return std::nullopt;
        }
        return hasValue ? Message{"program.returns", {call, {"value", valueOf(frame.returned)}}}
                        : Message{"trace.leave", {call}};
    }

    /// A brief helper that changes nothing, such as the height of a node that may be missing.
    bool onlyLooks(const Heap::Frame& frame) const {
        constexpr int mostStops = 9;
        if (frame.outer != frame.caller || frame.function == names_.scope.function || frame.lastStop < 0 ||
            frame.lastStop - frame.firstStop > mostStops) {
            return false;
        }
        return std::ranges::all_of(
            std::span(heap_.writes).first(names_.timeAt(frame.lastStop)).subspan(time_),
            [&](const Heap::Write& write) { return isVariable(write); });
    }

    /// What a recursion prints is what it has found, unless that takes several lines.
    std::optional<Message> ofPrint() const {
        constexpr int fewestStopsBetween = 5;
        const auto print = std::ranges::lower_bound(trace_.prints, stop_, {}, &Trace::Print::stop);
        if (trace_.stops[stop_].kind != Trace::Stop::Kind::out || !isInTree()) {
            return std::nullopt;
        }
        const auto isNear = [&](const Trace::Print& other) {
            return trace_.stops[other.stop].call == trace_.stops[stop_].call &&
                   std::abs(other.stop - stop_) < fewestStopsBetween;
        };
        const std::string line = lineOf(trace_, *print);
        if (line.empty() || (print != trace_.prints.begin() && isNear(print[-1])) ||
            (print + 1 != trace_.prints.end() && isNear(print[1]))) {
            return std::nullopt;
        }
        return Message{"program.print", {{"text", line}}};
    }

    bool movesPointers(int stop) const {
        return std::ranges::any_of(trace_.writesAt(stop), [&](const Heap::Write& write) {
            return isVariable(write) && write.added > 0 &&
                   heap_.data[write.item].kind != Heap::Datum::Kind::none && isDrawn(write.cell.at, leads);
        });
    }

    bool readsShown() const {
        return std::ranges::any_of(trace_.readsAt(stop_), [&](const Heap::Read& read) {
            return !heap_.isReference(read.value) && holderOf(read.cell.object) != nullptr;
        });
    }

    std::optional<Message> ofTests() const {
        const Trace::Stop& before = trace_.stops[stop_ - 1];
        const bool followsGetter = before.kind == Trace::Stop::Kind::leave && names_.isSlight(before.call) &&
                                   Commentator(display_, stop_ - 2).readsShown();
        const bool reads = !trace_.testsAt(stop_).empty() && (followsGetter || readsShown());
        const Heap::Test* best = nullptr;
        for (const Heap::Test& test : trace_.testsAt(stop_)) {
            const auto looksIn = [&](const Heap::Test::Operand& side) {
                // A comprehension's own variable is known only by the value that it has just taken.
                const bool isCell =
                    reads && (heap_.textOf(side.says).find_first_of("[.") != std::string::npos ||
                              std::ranges::count(trace_.readsAt(stop_), side.value, &Heap::Read::value) > 0);
                return side.says >= 0 &&
                       (isCell || (test.relation >= 0 && isDrawn(side.says, standsForValue)));
            };
            const bool seeks = heap_.textOf(test.relation).ends_with("in") &&
                               heap_.objectOf(test.right.value) >= 0 &&
                               holderOf(heap_.objectOf(test.right.value)) != nullptr;
            best = seeks || looksIn(test.left) || looksIn(test.right) ? &test : best;
        }
        if (best == nullptr) {
            return std::nullopt;
        }
        if (best->relation < 0) {
            return Message{"program.is",
                           {{"left", heap_.textOf(best->left.says)}, {"right", valueOf(best->left.value)}}};
        }
        // Each relation, and the phrases for when it holds and when it does not.
        static const std::map<std::string, std::pair<const char*, const char*>> phrases{
            {"<", {"less", "not_less"}},   {">", {"greater", "not_greater"}}, {"<=", {"at_most", "greater"}},
            {">=", {"at_least", "less"}},  {"==", {"equal", "unequal"}},      {"!=", {"unequal", "equal"}},
            {"in", {"within", "outside"}}, {"not in", {"outside", "within"}}, {"is", {"is", "is_not"}},
            {"is not", {"is_not", "is"}}};
        const auto found = phrases.find(heap_.textOf(best->relation));
        if (found == phrases.end()) {
            return std::nullopt;
        }
        const bool isNamed = found->first.ends_with("in") && best->right.says >= 0;
        const bool isIdentity = found->first.starts_with("is") && best->left.says >= 0;
        return Message{std::string("program.") + (best->holds ? found->second.first : found->second.second),
                       {{"left", isIdentity ? heap_.textOf(best->left.says) : operand(best->left)},
                        {"right", isNamed ? heap_.textOf(best->right.says) : operand(best->right)}}};
    }

    /// As it was when it was compared.
    std::string operand(const Heap::Test::Operand& side) const { return equation(side.says, side.value); }

    std::optional<Message> ofVariables() const {
        if (names_.loopsAt(stop_)) {
            return std::nullopt;
        }
        std::vector<Message> said;
        for (const Heap::Write& write : trace_.writesAt(stop_)) {
            if (!isVariable(write) || write.added == 0 ||
                trace_.stops[stop_].kind == Trace::Stop::Kind::call) {
                continue;
            }
            // An index that is only counted up or worked out is seen where it is used.
            const bool isChosen =
                write.from.object >= 0 || (write.says >= 0 && !names_.mentions(write.says, write.cell.at));
            const auto isNews = [&](const Exhibit& exhibit, const Pointing& pointing) {
                const bool hasAsked = std::ranges::any_of(exhibit.shown.pointers, [](const Pointing& each) {
                    return each.local.function == Pointing::anyFunction;
                });
                return leads(exhibit, pointing) ||
                       (isChosen && (exhibit.shown.span || hasAsked ||
                                     (write.from.object >= 0 && !exhibit.shown.isGrid())));
            };
            const auto usesCursor = [&](const auto& exhibit) {
                return std::ranges::any_of(exhibit->shown.pointers, [&](const Pointing& each) {
                    return each.kind == Pointing::Kind::cursor &&
                           names_.mentions(write.says, each.local.variable);
                });
            };
            const bool isPlain = !heap_.isReference(write.item);
            if (isDrawn(write.cell.at, isNews) ||
                (isPlain && (readsShown() || std::ranges::any_of(display_.exhibits, usesCursor)))) {
                said.push_back(assignment(write));
            }
        }
        if (said.size() < 2) {
            return said.empty() ? std::nullopt : std::optional(said.front());
        }
        return Message{"program.both", {{"one", said[0]}, {"other", said[1]}}};
    }

    const Display& display_;
    const Names& names_;
    const Trace& trace_;
    const Heap& heap_;
    int stop_;
    Heap::Time time_;
};

}  // namespace

std::string textOfCall(const Names& names, int call, bool isTitle) {
    constexpr std::size_t longestCall = 44;
    constexpr std::size_t longestHandedOn = 12;
    const Heap::Frame& frame = names.heap.frames[call];
    const Heap::Time time = names.timeAt(frame.firstStop);
    std::vector<Heap::Slot> slots = names.heap.slotsAt(frame.object, time);
    slots.resize(std::min<std::size_t>(slots.size(), frame.arguments));
    std::vector<std::string> arguments;
    for (const Heap::Slot& slot : slots) {
        const bool isQuoted = isTitle && names.heap.data[slot.value].kind == Heap::Datum::Kind::text;
        const bool isNamed = isTitle && names.isNode(names.heap.objectOf(slot.value));
        arguments.push_back(isQuoted ? '"' + names.heap.textOf(slot.value) + '"'
                                     : names.spelt(isNamed ? slot.key : slot.value, time));
        // What is only handed on says nothing about this call.
        const Heap::Cell from = names.heap.writes[slot.write].from;
        if (!isTitle && arguments.back().size() > longestHandedOn &&
            from.object == names.trace.frameOf(frame.caller) && names.heap.objectOf(slot.value) >= 0 &&
            !names.isNode(names.heap.objectOf(slot.value))) {
            arguments.back() = names.heap.textOf(from.at);
        }
    }
    // A node's method is told from its neighbour's by that node.
    std::string function = names.heap.textOf(frame.function);
    const std::vector<Heap::Slot> all = names.heap.slotsAt(frame.object, time);
    if (const std::size_t dot = function.find('.');
        !isTitle && dot != std::string::npos && all.size() > slots.size() &&
        names.isNode(names.heap.objectOf(all[slots.size()].value))) {
        function.insert(dot, "(" + names.spelt(all[slots.size()].value, time) + ")");
    }
    const auto text = [&] { return fmt::format("{}({})", function, fmt::join(arguments, ", ")); };
    // The longest go by their names, one after another, until it fits.
    for (std::size_t left = arguments.size(); left > 0 && text().size() > longestCall; --left) {
        const auto gainOf = [&](const std::string& each) {
            return std::ssize(each) - std::ssize(names.heap.textOf(slots[&each - arguments.data()].key));
        };
        if (const auto longest = std::ranges::max_element(arguments, {}, gainOf); gainOf(*longest) > 0) {
            *longest = names.heap.textOf(slots[longest - arguments.begin()].key);
        }
    }
    return text().size() > longestCall + 8 ? names.heap.textOf(frame.function) + (isTitle ? "" : "(…)")
                                           : text();
}

std::optional<Message> captionAt(const Display& display, int stop) {
    return Commentator(display, stop).caption();
}

bool onlyPreparesAt(const Display& display, int stop) {
    const auto isReplaced = [&](const auto& exhibit) {
        const int old = exhibit->objectAt(stop - 1);
        return exhibit->shown.form != Form::tree && exhibit->shown.usage != nullptr &&
               exhibit->shown.usage->nodeClass < 0 && old >= 0 && exhibit->objectAt(stop) != old &&
               display.names.heap.objects[old].kind == Heap::Object::Kind::list &&
               !std::ranges::equal(exhibit->occupantsAt(stop), exhibit->occupantsAt(stop - 1), {},
                                   &Occupant::look, &Occupant::look);
    };
    return display.names.trace.testsAt(stop).empty() &&
           display.names.trace.stops[stop].kind != Trace::Stop::Kind::call &&
           std::ranges::none_of(display.exhibits, isReplaced) && Commentator(display, stop).ofRebinding();
}

}  // namespace reel::programs
