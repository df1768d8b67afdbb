// A recursion as its growing tree of calls, with what each returns going back up.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <ranges>

#include "programs/exhibit.h"
#include "support/characters.h"
#include "words/unicode.h"

namespace reel::programs {
namespace {

constexpr std::size_t longestLabel = 20;

class CallTree : public Exhibit {
public:
    CallTree(const Hall& hall, const Shown& chosen, int part) : Exhibit(hall, chosen, part) {
        constexpr int mostCalls = 20'000;
        const Scope& scope = names.scope;
        const auto first = std::ranges::lower_bound(heap.frames, scope.first, {}, &Heap::Frame::firstStop);
        const std::span<const Heap::Frame> frames(
            first, std::ranges::upper_bound(heap.frames, scope.last, {}, &Heap::Frame::firstStop));
        // A helper that is called along the way would only be clutter.
        std::set<int> recursive;
        for (const Heap::Frame& frame : frames) {
            recursive.insert(frame.outer != frame.caller ? frame.function : -1);
        }
        std::vector<int> roots;
        for (const Heap::Frame& frame : frames) {
            const int call = static_cast<int>(&frame - heap.frames.data());
            if (nodes_.contains(frame.resumed)) {
                nodes_[call] = nodes_.at(frame.resumed);
                lastTurns_[frame.resumed] = call;
            } else if (!isRecorders(names.trace, call) &&
                       (recursive.size() == 1 || recursive.contains(frame.function))) {
                add(call, roots);
            }
        }
        if (std::ssize(calls_) > mostCalls) {
            refuseAsTooLarge(static_cast<int>(calls_.size()), mostCalls, "calls");
        }
        if (roots.size() != 1) {
            addRoot(roots);
        }
        structure.places = {.noun = "node", .count = static_cast<int>(calls_.size())};
        addLabels();
    }

    std::vector<Occupant> occupantsAt(int stop) const override {
        std::vector<Occupant> occupants;
        occupants.reserve(bornBy(stop));
        for (int node = 0; node < bornBy(stop); ++node) {
            occupants.push_back({node, looks_[node]});
        }
        return occupants;
    }

    void dress(Layout::Part& part, int stop, bool quiet) const override {
        const int running = nodeOf(names.trace.stops[stop].call);
        for (int node = 0; node < bornBy(stop); ++node) {
            const int end = calls_[node] >= 0 && !lastTurnOf(node).yields ? lastTurnOf(node).lastStop : -1;
            const bool hasReturned = end >= 0 && end <= stop;
            const bool returnsNow = end == stop && !quiet;
            Role role = hasReturned ? Role::done : Role::waiting;
            if (node == running && !quiet) {
                role = returnsNow ? Role::changed : Role::read;
            }
            part.roles[node] = role;
            if (const std::string result = hasReturned ? resultOf(node) : ""; !result.empty()) {
                part.notes[node] = result;
            }
            if (parents_[node] >= 0) {
                part.edges.push_back(
                    {parents_[node], node, false, "", role == Role::changed ? role : Role::plain});
            }
            if (returnsNow && parents_[node] >= 0 && part.notes.contains(node)) {
                part.sources.emplace_back(node, parents_[node]);
            }
        }
        part.focus = std::max(running, 0);
    }

    bool showsCall(int call) const override { return nodes_.contains(call); }

    void addJson(nlohmann::ordered_json& shownValues, int stop) const override {
        std::vector<nlohmann::ordered_json> trees(bornBy(stop));
        for (int node = bornBy(stop) - 1; node >= 0; --node) {
            trees[node] = {structure.places.label(node)};
            for (const int child : structure.children[node]) {
                if (child < std::ssize(trees)) {
                    trees[node].push_back(std::move(trees[child]));
                }
            }
        }
        shownValues[shown.name] = trees.empty() ? nullptr : std::move(trees.front());
    }

private:
    /// The node of that call, or of its nearest caller that has one; -1 for none.
    int nodeOf(int call) const {
        while (call >= 0 && !nodes_.contains(call)) {
            call = heap.frames[call].outer;
        }
        return call >= 0 ? nodes_.at(call) : -1;
    }

    void add(int call, std::vector<int>& roots) {
        const int node = static_cast<int>(calls_.size());
        const int parent = nodeOf(heap.frames[call].caller);
        (parent >= 0 ? structure.children[parent] : roots).push_back(node);
        structure.children.emplace_back();
        parents_.push_back(parent);
        calls_.push_back(call);
        nodes_[call] = node;
    }

    /// Over several trees stands what called them.
    void addRoot(const std::vector<int>& roots) {
        structure.children.insert(structure.children.begin(), roots);
        std::ranges::for_each(structure.children, [](std::vector<int>& children) {
            std::ranges::for_each(children, [](int& child) { ++child; });
        });
        std::ranges::for_each(parents_, [](int& parent) { ++parent; });
        std::ranges::for_each(nodes_, [](auto& each) { ++each.second; });
        parents_.insert(parents_.begin(), -1);
        calls_.insert(calls_.begin(), -1);
    }

    int bornBy(int stop) const {
        const auto birthOf = [&](int call) { return call < 0 ? -1 : heap.frames[call].firstStop; };
        return static_cast<int>(std::ranges::upper_bound(calls_, stop, {}, birthOf) - calls_.begin());
    }

    const Heap::Frame& lastTurnOf(int node) const {
        const auto last = lastTurns_.find(calls_[node]);
        return heap.frames[last != lastTurns_.end() ? last->second : calls_[node]];
    }

    std::string resultOf(int node) const {
        constexpr std::size_t longestResult = 12;
        const Heap::Frame& frame = lastTurnOf(node);
        const bool hasValue =
            frame.returned >= 0 && heap.data[frame.returned].kind != Heap::Datum::Kind::none;
        return hasValue ? shortened(names.spelt(frame.returned, names.timeAt(frame.lastStop)), longestResult)
                        : "";
    }

    std::vector<std::string> argumentsOf(int call) const {
        const Heap::Frame& frame = heap.frames[call];
        std::vector<std::string> arguments;
        if (frame.object == Heap::globals) {
            const std::string& text = names.trace.calls[call].text.front();
            const std::size_t open = text.find('(');
            if (open != std::string::npos) {
                arguments.push_back(
                    text.substr(open + 1, text.size() - open - (text.ends_with(')') ? 2 : 1)));
            }
            return arguments;
        }
        for (const Heap::Slot& slot : heap.slotsAt(frame.object, names.timeAt(frame.firstStop))) {
            if (std::ssize(arguments) < frame.arguments) {
                // A memo or a list of results only grows, and says nothing about the call.
                const int object = heap.objectOf(slot.value);
                const bool isStore = std::ranges::any_of(ownHall.survey.usages, [&](const Usage& usage) {
                    return usage.objects.contains(object) && usage.objects.size() == 1 &&
                           usage.changes() > 0 && usage.backDrops + usage.carried == 0;
                });
                arguments.push_back(isStore ? "" : names.spelt(slot.value, names.timeAt(frame.firstStop)));
            }
        }
        return arguments;
    }

    /// Where a label would be cut, a list that every call is given makes way for the other arguments.
    void dropSharedLists(std::vector<std::vector<std::string>>& all) const {
        std::map<std::size_t, std::set<int>> objects;
        for (std::size_t node = 0; node < calls_.size(); ++node) {
            if (all[node].size() > 1) {
                const Heap::Frame& frame = heap.frames[calls_[node]];
                const std::vector<Heap::Slot> given =
                    heap.slotsAt(frame.object, names.timeAt(frame.firstStop));
                for (std::size_t index = 0; index < all[node].size(); ++index) {
                    objects[index].insert(heap.objectOf(given[index].value));
                }
            }
        }
        const auto isShared = [](const auto& each) {
            return each.second.size() == 1 && *each.second.begin() >= 0;
        };
        if (std::ranges::all_of(objects, isShared)) {
            return;
        }
        for (std::vector<std::string>& arguments : all) {
            for (std::size_t index = 0; arguments.size() > 1 && index < arguments.size(); ++index) {
                if (isShared(*objects.find(index))) {
                    arguments[index].clear();
                }
            }
        }
    }

    /// Likewise words make way for their initials, if those tell them apart.
    static void keepInitials(std::vector<std::vector<std::string>>& all) {
        const auto isWord = [](const std::string& text) {
            return !text.empty() && std::ranges::all_of(text, isLetter);
        };
        std::map<char, std::string> words;
        for (const std::string& text : all | std::views::join) {
            if (isWord(text) && words.try_emplace(text.front(), text).first->second != text) {
                return;
            }
        }
        for (std::string& text : all | std::views::join) {
            text.resize(isWord(text) ? 1 : text.size());
        }
    }

    /// Of each node.
    std::vector<std::vector<std::string>> allArguments() const {
        std::vector<std::vector<std::string>> all;
        all.reserve(calls_.size());
        for (const int call : calls_) {
            all.push_back(call >= 0 ? argumentsOf(call) : std::vector<std::string>{});
        }
        // What all calls have alike is left out in any case.
        const auto isCut = [&](const std::vector<std::string>& arguments) {
            std::size_t length = 0;
            for (std::size_t index = 0; index < arguments.size(); ++index) {
                const auto isAlike = [&](const std::vector<std::string>& other) {
                    return index >= other.size() || other[index] == arguments[index];
                };
                const bool isLeftOut =
                    arguments.size() > 1 && std::ranges::all_of(all | std::views::take(64), isAlike);
                length += isLeftOut ? 0 : arguments[index].size() + 2;
            }
            return length > longestLabel + 2;
        };
        if (std::ranges::any_of(all, isCut)) {
            dropSharedLists(all);
        }
        if (std::ranges::any_of(all, isCut)) {
            keepInitials(all);
        }
        return all;
    }

    /// Arguments that never differ are left out, and so is the function's name where the rest is long.
    void addLabels() {
        constexpr std::size_t longestWithName = 10;
        const std::vector<std::vector<std::string>> all = allArguments();
        std::map<std::pair<int, std::size_t>, std::set<std::string>> values;
        std::set<int> functions;
        for (std::size_t node = 0; node < calls_.size(); ++node) {
            const int call = calls_[node];
            for (std::size_t index = 0; index < all[node].size(); ++index) {
                values[{heap.frames[call].function, index}].insert(all[node][index]);
                functions.insert(heap.frames[call].function);
            }
        }
        std::vector<std::pair<std::string, std::string>> labels;
        bool isShort = true;
        for (std::size_t node = 0; node < calls_.size(); ++node) {
            const int function = names.functionOf(calls_[node] >= 0 ? calls_[node] : names.scope.call);
            std::vector<std::string> telling;
            for (std::size_t index = 0; index < all[node].size(); ++index) {
                telling.insert(telling.end(),
                               values[{function, index}].size() > 1 || all[node].size() == 1 ? 1 : 0,
                               all[node][index]);
            }
            labels.emplace_back(heap.textOf(function), fmt::format("{}", fmt::join(telling, ", ")));
            isShort =
                isShort && (calls_[node] < 0 ||
                            labels.back().first.size() + labels.back().second.size() + 2 <= longestWithName);
        }
        for (const auto& [function, arguments] : labels) {
            const int node = static_cast<int>(looks_.size());
            std::string label = isShort || functions.size() > 1 || arguments.empty()
                                    ? fmt::format("{}({})", function, arguments)
                                    : arguments;
            // A trace may word a call in any way.
            if (calls_[node] >= 0 && names.trace.calls[calls_[node]].text.front() == function) {
                label = function;
            }
            label = shortened(calls_[node] < 0 ? "·" : label, longestLabel);
            structure.places.labels.push_back({label});
            looks_.push_back(lookOfText(label));
            expect(looks_.back());
            const std::string result = calls_[node] >= 0 ? resultOf(node) : "";
            structure.widestNote =
                result.size() > structure.widestNote.size() ? result : structure.widestNote;
        }
    }

    std::vector<int> calls_;  ///< Of each node, in the order in which they begin.
    std::vector<int> parents_;
    std::vector<int> looks_;
    std::map<int, int> nodes_;
    std::map<int, int> lastTurns_;  ///< Of generators, by their first.
};

}  // namespace

std::unique_ptr<Exhibit> makeCallTree(const Exhibit::Hall& hall, const Shown& shown, int part) {
    return std::make_unique<CallTree>(hall, shown, part);
}

}  // namespace reel::programs
