// Linked lists and trees. A node's place in a list is its own for the whole run, so that it is the links that
// are seen to change; a tree has a place for each path from its root, so that a rotation moves the nodes.
#include <nlohmann/json.hpp>

#include <ranges>

#include "programs/exhibit.h"
#include "support/failure.h"

namespace reel::programs {
namespace {

class LinkedNodes : public Exhibit {
public:
    LinkedNodes(const Hall& hall, const Shown& chosen, int part)
        : Exhibit(hall, chosen, part),
          isTree_(chosen.form == Form::tree),
          nodeClass_(chosen.usage->nodeClass) {
        const Scope& scope = names.scope;
        findTouched();
        structure.children = {{}};
        for (int stop = scope.first; stop <= scope.last; ++stop) {
            throwIfStopped();
            if (stop == scope.first || relinksAt(stop)) {
                Seats seats = isTree_ ? treeAt(stop) : chainsAt(stop);
                if (seatings_.empty() || seatings_.back().second != seats) {
                    seatings_.emplace_back(stop, std::move(seats));
                }
            }
        }
        isTree_ ? keepDetached() : settleOrder();
        structure.places = {.noun = "node",
                            .count = static_cast<int>(isTree_ ? structure.children.size()
                                                              : std::max<std::size_t>(order_.size(), 1))};
        structure.places.labels.resize(structure.places.count);
        std::set<Layout::Edge> edges;
        for (std::size_t index = 0; index < seatings_.size(); ++index) {
            const int last = index + 1 < seatings_.size() ? seatings_[index + 1].first - 1 : scope.last;
            for (const int stop : {seatings_[index].first, last}) {
                for (const Occupant& each : occupantsAt(stop)) {
                    expect(each.look);
                    structure.places.labels[each.place] = {hall.looks.valueOf(each.look).text};
                }
            }
        }
        for (int stop = scope.first; stop <= scope.last && !isTree_; ++stop) {
            for (Layout::Edge edge :
                 stop == scope.first || relinksAt(stop) ? edgesAt(stop, true) : std::vector<Layout::Edge>{}) {
                edges.insert(std::move(edge));
            }
        }
        structure.edges.assign(edges.begin(), edges.end());
        findDescents();
    }

    std::vector<Occupant> occupantsAt(int stop) const override {
        std::vector<Occupant> occupants;
        const Heap::Time time = names.timeAt(stop);
        for (const auto& [node, seat] : seatsAt(stop)) {
            const int value =
                seat.key >= 0 && names.valueOfNode(node, time) < 0 ? seat.key : names.valueOfNode(node, time);
            const std::vector<Heap::Slot> slots = heap.slotsAt(node, time);
            const auto slot = std::ranges::find(slots, value, &Heap::Slot::value);
            // Its piece is the node itself, and no slot's.
            occupants.push_back({seat.place,
                                 value >= 0 ? lookOf(value, time) : lookOfText("·"),
                                 -node,
                                 {node},
                                 slot != slots.end() ? slot->write : 0});
        }
        return occupants;
    }

    void dress(Layout::Part& part, int stop, bool quiet) const override {
        const Seats& seats = seatsAt(stop);
        part.edges = edgesAt(stop, quiet);
        addDescents(part, stop, quiet);
        for (const auto& [node, seat] : seats) {
            if (!quiet && stop > names.scope.first && !seatsAt(stop - 1).contains(node)) {
                part.roles[seat.place] = Role::changed;
            }
        }
        if (quiet && stop == names.scope.last) {
            return;
        }
        addPointers(part, stop, [&](const Pointing& /*pointing*/, const Binding& binding) {
            const auto found = seats.find(heap.objectOf(binding.slot.value));
            return found != seats.end() ? std::optional(found->second.place) : std::nullopt;
        });
        addCompanions(part, stop, quiet, [&](const std::string& key) -> std::optional<int> {
            const auto hasKey = [&](const Layout::Piece& piece) {
                return ownHall.looks.valueOf(piece.look).text == key;
            };
            return std::ranges::count_if(part.pieces, hasKey) == 1
                       ? std::optional(std::ranges::find_if(part.pieces, hasKey)->place)
                       : std::nullopt;
        });
    }

    bool holds(int object, int stop) const override {
        const Seats& seats = seatsAt(stop);
        const bool isBrood = object >= 0 && nodeClass_ >= 0 && names.nodeClassOf(object) == nodeClass_ &&
                             !names.isNode(object);
        const int node = isBrood ? heap.objects[object].owner : object;
        return seats.contains(node) || seatsAt(std::max(stop - 1, names.scope.first)).contains(node);
    }

    /// A line that only takes a node's value, as to print it.
    std::string visitAt(int stop) const override {
        const Trace& trace = names.trace;
        const auto isValue = [&](const Heap::Read& read) {
            return seatsAt(stop).contains(read.cell.object) && !heap.isReference(read.value) &&
                   read.value == names.valueOfNode(read.cell.object, names.timeAt(stop));
        };
        const std::span<const Heap::Read> reads = trace.readsAt(stop);
        const bool prints = names.codeAt(stop).starts_with("print(") && trace.testsAt(stop).empty();
        return prints && std::ranges::count_if(reads, isValue) == 1
                   ? textOf(std::ranges::find_if(reads, isValue)->value, names.timeAt(stop))
                   : "";
    }

    /// It changes whenever a node comes, goes or moves.
    int objectAt(int stop) const override {
        return static_cast<int>(std::ranges::upper_bound(seatings_, stop, {}, &Seating::first) -
                                seatings_.begin());
    }

    void addJson(nlohmann::ordered_json& shownValues, int stop) const override {
        const Seats& seats = seatsAt(stop);
        const Heap::Time time = names.timeAt(stop);
        std::set<int> met;
        nlohmann::ordered_json& json = shownValues[shown.name] =
            isTree_ ? nlohmann::ordered_json() : nlohmann::ordered_json::array();
        if (isTree_) {
            const auto root =
                std::ranges::find_if(seats, [](const auto& each) { return each.second.place == 0; });
            json = root != seats.end() ? subtreeOf(root->first, time, met) : json;
            return;
        }
        std::vector<int> longest;
        std::set<int> linkedTo;
        for (const auto& each : seats) {
            std::ranges::transform(names.linksOf(each.first, time), std::inserter(linkedTo, linkedTo.end()),
                                   &Link::to);
        }
        // The heads come first, and what is left is in rings.
        for (const bool isHead : {true, false}) {
            for (const auto& each : seats) {
                if (linkedTo.contains(each.first) != isHead && !met.contains(each.first)) {
                    const std::vector<int> chain = reachedFrom(each.first, time);
                    met.insert(chain.begin(), chain.end());
                    longest = chain.size() > longest.size() ? chain : longest;
                }
            }
        }
        std::ranges::transform(longest, std::back_inserter(json),
                               [&](int node) { return valueAsJson(node, time); });
    }

    nlohmann::ordered_json addressOf(const Layout::Pointer& pointer, int stop) const override {
        const Seats& seats = seatsAt(stop);
        return valueAsJson(
            std::ranges::find(seats, pointer.place, [](const auto& each) { return each.second.place; })
                ->first,
            names.timeAt(stop));
    }

private:
    struct NodeSeat {
        int place = 0;
        int key = -1;  ///< Under which a map of children has the node.

        bool operator==(const NodeSeat&) const = default;
    };
    using Seats = std::map<int, NodeSeat>;
    /// From a stop on.
    using Seating = std::pair<int, Seats>;

    /// A call of a recursion, which is given a node.
    struct Descent {
        int call = 0;
        int node = 0;
        std::size_t first = 0;  ///< The outermost one that it is a part of.
    };

    static constexpr int mostNodes = 1000;

    /// Those of the recursive function that is called most.
    void findDescents() {
        std::map<int, std::vector<Descent>> byFunction;
        std::set<int> recursive;
        for (int stop = names.scope.first; stop <= names.scope.last; ++stop) {
            const Trace::Stop& own = names.trace.stops[stop];
            if (own.kind != Trace::Stop::Kind::call) {
                continue;
            }
            const Heap::Frame& frame = heap.frames[own.call];
            std::vector<Descent>& descents = byFunction[frame.function];
            const bool isInner = frame.outer != frame.caller;
            recursive.insert(isInner ? frame.function : -1);
            const std::size_t first = !descents.empty() && (isInner || frame.resumed >= 0)
                                          ? descents.back().first
                                          : descents.size();
            for (const Heap::Slot& slot : heap.slotsAt(frame.object, own.time)) {
                if (heap.isReference(slot.value) && isOwn(heap.objectOf(slot.value))) {
                    descents.push_back({own.call, heap.objectOf(slot.value), first});
                }
            }
        }
        for (auto& [function, descents] : byFunction) {
            // The likes of `__len__` walk the tree behind the program's back.
            const bool isOwnWalk = function == names.scope.function || !heap.textOf(function).ends_with("__");
            if (recursive.contains(function) && isOwnWalk && descents.size() > descents_.size()) {
                descents_ = std::move(descents);
            }
        }
        for (const Descent& descent : descents_) {
            structure.widestNote =
                std::max(structure.widestNote, noteOf(descent),
                         [](const auto& one, const auto& other) { return one.size() < other.size(); });
        }
    }

    /// What the call returns, if that is short and no node.
    std::string noteOf(const Descent& descent) const {
        constexpr std::size_t longestNote = 6;
        const Heap::Frame& frame = heap.frames[descent.call];
        const bool isPlain = frame.returned >= 0 && !frame.yields && !heap.isReference(frame.returned) &&
                             heap.data[frame.returned].kind != Heap::Datum::Kind::none;
        const std::string text = isPlain ? heap.spelt(frame.returned, 0) : "";
        return isTree_ && ownHall.survey.forks && text.size() <= longestNote ? text : "";
    }

    /// The nodes of the open calls wait and, in a walk of the whole, those of the others are done.
    void addDescents(Layout::Part& part, int stop, bool quiet) const {
        const auto end = std::ranges::upper_bound(
            descents_, stop, {}, [&](const Descent& each) { return heap.frames[each.call].firstStop; });
        const Seats& seats = seatsAt(stop);
        for (auto each = end == descents_.begin()
                             ? end
                             : descents_.begin() + static_cast<std::ptrdiff_t>(std::prev(end)->first);
             each < end; ++each) {
            const Heap::Frame& frame = heap.frames[each->call];
            const auto seat = seats.find(each->node);
            if (seat == seats.end()) {
                continue;
            }
            const int place = seat->second.place;
            const bool hasEnded = frame.lastStop >= 0 && frame.lastStop <= stop;
            if (hasEnded && !frame.yields && ownHall.survey.forks) {
                part.roles[place] = Role::done;
                if (const std::string note = noteOf(*each); !note.empty()) {
                    part.notes[place] = note;
                }
            } else if (!quiet && (!hasEnded || frame.yields)) {
                part.roles[place] = each->call == names.trace.stops[stop].call ? Role::read : Role::waiting;
            }
        }
    }

    const Seats& seatsAt(int stop) const { return seatings_[std::max(objectAt(stop), 1) - 1].second; }
    bool isOwn(int object) const { return object >= 0 && heap.objects[object].type == nodeClass_; }

    /// Other trees of the class may lie about, from earlier examples.
    void findTouched() {
        for (int stop = names.scope.first; stop <= names.scope.last; ++stop) {
            for (const Heap::Read& read : names.trace.readsAt(stop)) {
                touched_.insert(read.cell.object);
            }
            for (const Heap::Write& write : names.trace.writesAt(stop)) {
                touched_.insert({write.cell.object, heap.objectOf(write.item)});
            }
        }
    }

    bool relinksAt(int stop) const {
        return names.trace.stops[stop].call != names.trace.stops[stop - 1].call ||
               std::ranges::any_of(names.trace.writesAt(stop), [&](const Heap::Write& write) {
                   return heap.isReference(write.item) || write.item < 0 ||
                          heap.data[write.item].kind == Heap::Datum::Kind::none;
               });
    }

    std::vector<int> reachedFrom(int root, Heap::Time time) const {
        std::vector<int> nodes{root};
        std::set<int> met{root};
        for (std::size_t next = 0; next < nodes.size(); ++next) {
            for (const Link& link : names.linksOf(nodes[next], time)) {
                if (link.to >= 0 && met.insert(link.to).second) {
                    nodes.push_back(link.to);
                }
            }
            if (std::ssize(nodes) > mostNodes) {
                refuseAsTooLarge(mostNodes + 1, mostNodes, "nodes or more");
            }
        }
        return nodes;
    }

    /// What the open calls' variables lead to, as far as the scope has to do with it; the outermost first.
    std::vector<std::vector<int>> aliveAt(int stop) const {
        const Heap::Time time = names.timeAt(stop);
        if (nodeClass_ < 0) {
            const int outermost = shown.usage->fullest;
            return outermost >= 0 && !heap.slotsAt(outermost, time).empty()
                       ? Lists{reachedFrom(outermost, time)}
                       : std::vector<std::vector<int>>{};
        }
        std::vector<int> calls{names.trace.stops[stop].call};
        while (calls.back() >= 0) {
            calls.push_back(heap.frames[calls.back()].caller);
        }
        std::vector<int> roots;
        for (const int call : std::views::reverse(calls)) {
            // A node is not there until it is made.
            for (const auto& [handle, object] : call >= 0 && isConstructor(names.trace, call)
                                                    ? std::vector<std::pair<Handle, int>>{}
                                                    : names.handlesIn(call, time)) {
                roots.push_back(object);
            }
        }
        // What a call has just returned is in no variable yet.
        if (const Trace::Stop& own = names.trace.stops[stop]; own.kind == Trace::Stop::Kind::leave) {
            roots.push_back(heap.objectOf(heap.frames[own.call].returned));
        }
        std::vector<std::vector<int>> groups;
        std::set<int> met;
        for (const int root : roots) {
            if (isOwn(root) && !met.contains(root)) {
                std::vector<int> nodes = reachedFrom(root, time);
                met.insert(nodes.begin(), nodes.end());
                if (std::ranges::any_of(nodes, [&](int node) { return touched_.contains(node); })) {
                    groups.push_back(std::move(nodes));
                }
            }
        }
        return groups;
    }

    /// The largest tree alone.
    Seats treeAt(int stop) {
        const std::vector<std::vector<int>> groups = aliveAt(stop);
        if (groups.empty()) {
            return {};
        }
        std::vector<int> waiting{std::ranges::max(groups, {}, &std::vector<int>::size).front()};
        Seats seats{{waiting.front(), {}}};
        for (std::size_t next = 0; next < waiting.size(); ++next) {
            const int place = seats.at(waiting[next]).place;
            const std::vector<Link> links = names.linksOf(waiting[next], names.timeAt(stop));
            for (std::size_t index = 0; index < links.size(); ++index) {
                if (links[index].to < 0 || seats.contains(links[index].to)) {
                    continue;
                }
                structure.children[place].resize(std::max(links.size(), structure.children[place].size()),
                                                 -1);
                if (structure.children[place][index] < 0) {
                    structure.children[place][index] = static_cast<int>(structure.children.size());
                    structure.children.emplace_back();
                }
                const bool isField = nodeClass_ >= 0 && std::ranges::count(names.linkFieldsOf(nodeClass_),
                                                                           links[index].field) > 0;
                seats[links[index].to] = {structure.children[place][index],
                                          isField ? -1 : links[index].field};
                waiting.push_back(links[index].to);
            }
        }
        return seats;
    }

    /// In the middle of a rotation a subtree hangs on nothing. It stays where it was, if nothing has taken
    /// that.
    void keepDetached() {
        std::map<int, std::size_t> lastSeen;
        for (std::size_t index = 0; index < seatings_.size(); ++index) {
            std::ranges::for_each(seatings_[index].second,
                                  [&](const auto& each) { lastSeen[each.first] = index; });
        }
        for (std::size_t index = 1; index < seatings_.size(); ++index) {
            Seats& seats = seatings_[index].second;
            for (const auto& [node, seat] : seatings_[index - 1].second) {
                const auto takesIt = [&, place = seat.place](const auto& each) {
                    return each.second.place == place;
                };
                if (lastSeen[node] > index && !seats.contains(node) && std::ranges::none_of(seats, takesIt)) {
                    seats[node] = seat;
                }
            }
        }
    }

    /// A node gets its place when it is first linked: after the one before it, or else before the one after.
    Seats chainsAt(int stop) {
        Seats seats;
        for (const std::vector<int>& chain : aliveAt(stop)) {
            auto at = std::ranges::find_first_of(chain, order_);
            std::ptrdiff_t next =
                at != chain.end() ? std::ranges::find(order_, *at) - order_.begin() : std::ssize(order_);
            for (const int node : chain) {
                seats[node] = {};
                if (const auto known = std::ranges::find(order_, node); known != order_.end()) {
                    next = known - order_.begin() + 1;
                } else if (chain.size() > 1) {
                    order_.insert(order_.begin() + next++, node);
                }
            }
        }
        return seats;
    }

    void settleOrder() {
        for (auto& [stop, seats] : seatings_) {
            for (auto& [node, seat] : seats) {
                seat.place = static_cast<int>(std::ranges::find(order_, node) - order_.begin());
                order_.resize(std::max<std::size_t>(order_.size(), seat.place + 1), node);
            }
        }
    }

    std::vector<Layout::Edge> edgesAt(int stop, bool quiet) const {
        const Seats& seats = seatsAt(stop);
        const Heap::Time time = names.timeAt(stop);
        std::vector<Layout::Edge> edges;
        for (const auto& [node, seat] : seats) {
            // A list shows its links back too.
            std::vector<Link> links = names.linksOf(node, time);
            for (const Heap::Slot& slot : isTree_ ? std::vector<Heap::Slot>{} : heap.slotsAt(node, time)) {
                if (isOwn(heap.objectOf(slot.value)) &&
                    std::ranges::count(links, slot.key, &Link::field) == 0) {
                    links.push_back({slot.key, heap.objectOf(slot.value)});
                }
            }
            for (const Link& link : links) {
                const auto sets = [&, from = node](const Heap::Write& write) {
                    return write.cell.object == from && write.kind != Heap::Write::Kind::birth &&
                           heap.objectOf(write.item) == link.to;
                };
                if (const auto to = seats.find(link.to); to != seats.end()) {
                    edges.push_back({seat.place, to->second.place, !isTree_, "",
                                     !quiet && std::ranges::any_of(names.trace.writesAt(stop), sets)
                                         ? Role::changed
                                         : Role::plain});
                }
            }
        }
        return edges;
    }

    nlohmann::ordered_json valueAsJson(int node, Heap::Time time) const {
        const int value = names.valueOfNode(node, time);
        return value >= 0 ? jsonOf(heap, value, time) : nullptr;
    }

    nlohmann::ordered_json subtreeOf(int node, Heap::Time time, std::set<int>& met) const {
        if (node < 0 || !met.insert(node).second) {
            return nullptr;
        }
        nlohmann::ordered_json tree = nlohmann::ordered_json::array({valueAsJson(node, time)});
        for (const Link& link : names.linksOf(node, time)) {
            tree.push_back(subtreeOf(link.to, time, met));
        }
        return tree;
    }

    bool isTree_;
    int nodeClass_;
    std::set<int> touched_;
    std::vector<int> order_;  ///< Of a list's nodes.
    std::vector<Seating> seatings_;
    std::vector<Descent> descents_;
};

}  // namespace

std::unique_ptr<Exhibit> makeNodes(const Exhibit::Hall& hall, const Shown& shown, int part) {
    return std::make_unique<LinkedNodes>(hall, shown, part);
}

}  // namespace reel::programs
