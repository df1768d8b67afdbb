#include "programs/result.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "words/unicode.h"

namespace reel::programs {
namespace {

constexpr std::size_t longestResult = 60;

/// "1 → 2 → 3"
std::string chainFrom(const Names& names, int node) {
    const Heap::Time end = names.timeAt(names.scope.last);
    std::string chain;
    for (std::set<int> met; node >= 0 && chain.size() < 2 * longestResult;
         node = names.linksOf(node, end).at(0).to) {
        chain += (met.empty() ? "" : " → ") +
                 (met.contains(node) ? "…" : names.heap.textOf(names.valueOfNode(node, end)));
        if (!met.insert(node).second || names.linksOf(node, end).empty()) {
            break;
        }
    }
    return shortened(chain, longestResult);
}

std::optional<Message> whatReturns(const Display& display) {
    const Names& names = display.names;
    const Heap& heap = names.heap;
    const Scope& scope = names.scope;
    const Field call{"call", heap.textOf(scope.function)};
    if (const int raised = names.trace.stops[scope.last].raised; raised >= 0 && scope.call >= 0) {
        return Message{"trace.raised", {call, {"error", names.trace.captions[raised]}}};
    }
    std::vector<std::string> yielded;
    for (int stop = scope.first;
         stop <= scope.last && scope.function >= 0 && yielded.size() < longestResult;) {
        const Heap::Frame* frame = names.trace.stops[stop].kind == Trace::Stop::Kind::call
                                       ? &heap.frames[names.trace.stops[stop].call]
                                       : nullptr;
        if (frame != nullptr && frame->function == scope.function && frame->yields) {
            yielded.push_back(names.spelt(frame->returned, names.timeAt(frame->lastStop)));
        }
        stop = frame == nullptr ? stop + 1 : (frame->lastStop < 0 ? scope.last : frame->lastStop) + 1;
    }
    if (!yielded.empty()) {
        return Message{
            "program.yields",
            {call, {"value", shortened(fmt::format("{}", fmt::join(yielded, ", ")), longestResult)}}};
    }
    const int returned = scope.call >= 0 ? heap.frames[scope.call].returned : -1;
    if (returned < 0 || (heap.data[returned].kind == Heap::Datum::Kind::none &&
                         !names.codeAt(scope.last).starts_with("return None"))) {
        return std::nullopt;
    }
    const int node = names.isNode(heap.objectOf(returned)) ? heap.objectOf(returned) : -1;
    if (node >= 0 && !names.branches(heap.objects[node].type)) {
        return Message{"program.returns", {call, {"value", chainFrom(names, node)}}};
    }
    const std::string value = shortened(names.spelt(returned, names.timeAt(scope.last)), longestResult);
    return Message{node >= 0 ? "program.returns_node" : "program.returns",
                   {call,
                    {"value", heap.data[returned].kind == Heap::Datum::Kind::text
                                  ? "‘" + shortened(heap.textOf(returned), longestResult) + "’"
                                  : value}}};
}

std::span<const Trace::Print> printsOf(const Names& names) {
    const std::vector<Trace::Print>& prints = names.trace.prints;
    return {std::ranges::lower_bound(prints, names.scope.first, {}, &Trace::Print::stop),
            std::ranges::upper_bound(prints, names.scope.last, {}, &Trace::Print::stop)};
}

std::optional<Message> whatPrints(const Display& display) {
    const std::span<const Trace::Print> prints = printsOf(display.names);
    return prints.size() == 1
               ? std::optional(
                     Message{"program.prints", {{"text", lineOf(display.names.trace, prints.front())}}})
               : std::nullopt;
}

/// What has become of the first structure that was changed; or else how much was printed.
std::optional<Message> whatRemains(const Display& display) {
    const Names& names = display.names;
    const int last = names.scope.last;
    const auto prints = static_cast<int>(printsOf(names).size());
    for (const auto& exhibit : display.exhibits) {
        const Usage* usage = exhibit->shown.usage;
        const std::vector<Occupant> occupants = exhibit->occupantsAt(last);
        if (usage == nullptr || usage->changes() == 0) {
            continue;
        }
        const Field name{"name", exhibit->nameAt(last)};
        if (exhibit->shown.form == Form::tree) {
            return Message{"program.nodes", {{"k", static_cast<int>(occupants.size())}}};
        }
        if (usage->nodeClass >= 0 && !occupants.empty()) {
            std::string longest;
            for (const Occupant& each : occupants) {
                const std::string chain = chainFrom(names, each.cell.object);
                longest = chain.size() > longest.size() ? chain : longest;
            }
            return Message{"program.chain", {{"value", longest}}};
        }
        const int value = names.find(usage->handles, last).slot.value;
        if (value >= 0 && !occupants.empty() &&
            names.spelt(value, names.timeAt(last)).size() <= longestResult) {
            return Message{"program.leaves", {name, {"value", names.spelt(value, names.timeAt(last))}}};
        }
    }
    return prints > 0 ? std::optional(Message{"program.lines", {{"k", prints}}}) : std::nullopt;
}

}  // namespace

std::string lineOf(const Trace& trace, const Trace::Print& print) {
    const std::string_view rest = std::string_view(trace.printed).substr(print.offset);
    return shortened(std::string(trimmed(asOnScreen(rest.substr(0, rest.find('\n'))))), longestResult);
}

Message resultOf(const Display& display) {
    for (const auto part : {whatReturns, whatPrints, whatRemains}) {
        if (const std::optional<Message> said = part(display)) {
            return *said;
        }
    }
    return {"custom.uncounted"};
}

}  // namespace reel::programs
