// The panel `tree` of a trace: the tree of calls that a board can show, in a panel's frame.
#include "boards/structures/sharing.h"
#include "panels/pen.h"
#include "panels/program_panels.h"
#include "programs/showing.h"
#include "programs/trace_panels.h"

namespace reel::programs {
namespace {

/// The height of a node, in ems.
constexpr double smallestNode = 1.35;

/// The room for so many levels of a tree with nodes of that height, all in ems.
Extent extentOf(const Canvas& canvas, const structures::Plan& plan, int levels, double node = smallestNode) {
    const double em = canvas.scaled(panelTextSize);
    const Point size = structures::Metrics(canvas, plan, node * em).sizeWith(plan.across, levels - 1);
    return {size.x / em, size.y / em + node};
}

/// A few levels of a tree, from one node down, as a tree of their own.
class Branch {
public:
    Branch(const Structure& whole, int root, int levels)
        : structure{.form = whole.form,
                    .places = {.noun = whole.places.noun},
                    .names = whole.names,
                    .looks = whole.looks,
                    .widestNote = whole.widestNote,
                    .isInPanel = true,
                    .place = whole.place} {
        add(whole, root, levels);
    }

    /// What a layout of the whole has on it.
    Layout layoutOf(const Layout::Part& whole) const {
        Layout::Part part{.focus = places_.contains(whole.focus) ? places_.at(whole.focus) : 0};
        for (const auto& [node, place] : places_) {
            if (node < std::ssize(whole.pieces)) {
                part.pieces.push_back(
                    {.look = whole.pieces[node].look, .place = place, .identity = node + 1});
                part.roles[place] = whole.roles.at(node);
            }
            if (whole.notes.contains(node)) {
                part.notes[place] = whole.notes.at(node);
            }
        }
        for (const Layout::Edge& edge : whole.edges) {
            if (places_.contains(edge.from) && places_.contains(edge.to)) {
                part.edges.push_back({places_.at(edge.from), places_.at(edge.to), false, "", edge.role});
            }
        }
        for (const auto& [from, to] : whole.sources) {
            if (places_.contains(from) && places_.contains(to)) {
                part.sources.emplace_back(places_.at(from), places_.at(to));
            }
        }
        return {{std::move(part)}};
    }

    Structure structure;

private:
    int add(const Structure& whole, int node, int levels) {
        const int place = structure.places.count++;
        places_[node] = place;
        structure.places.labels.push_back(whole.places.labels[node]);
        structure.children.emplace_back();
        for (std::size_t index = 0; levels > 1 && index < whole.children[node].size(); ++index) {
            const int child = add(whole, whole.children[node][index], levels - 1);
            structure.children[place].push_back(child);
        }
        return place;
    }

    std::map<int, int> places_;  ///< Of the whole tree's nodes.
};

class CallTreePanel : public Panel {
public:
    CallTreePanel(const Game& game, Language language, const Scope& scope, const Place& place)
        : game_(game),
          language_(std::move(language)),
          names_(game.program().recorded, scope),
          survey_(names_),
          tree_(makeCallTree(
              {names_, survey_, looks_},
              {.name = "tree", .form = Form::tree, .source = Shown::Source::calls, .place = place}, 0)),
          plan_(tree_->structure, [this](int look) { return looks_.valueOf(look); }) {}

    Needs needs(const Canvas& canvas) const override {
        // In ems.
        constexpr Extent besideBoard{28, 16};
        constexpr double leastWidth = 11;
        requireGlyphs(canvas, game_.program().charactersOfCode, Face::bold);
        for (const double node : {2.4, 2.0, 1.7}) {
            if (const Extent own = extentOf(canvas, plan_, plan_.down, node);
                own.width <= besideBoard.width && own.height <= besideBoard.height) {
                return {std::max(leastWidth, Pen::margins + own.width), Pen::heightFor(0) + own.height};
            }
        }
        // A level of a large tree is worth more than the heading.
        const Extent least = leastExtent(canvas);
        return {std::max(leastWidth, Pen::margins + least.width), 1 + least.height};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const int stop = stopAt(game_, instant);
        const std::vector<Occupant> occupants =
            stop >= 0 ? tree_->occupantsAt(stop) : std::vector<Occupant>{};
        const double wanted = leastExtent(canvas).height * canvas.scaled(panelTextSize) / pen.em;
        pen.heading(language_.say("program.tree"), {}, occupants.empty() ? 0 : wanted);
        if (occupants.empty()) {
            return;
        }
        Layout::Part whole;
        for (const Occupant& each : occupants) {
            whole.pieces.push_back({each.look, each.place});
        }
        tree_->dress(whole, stop, !instant.showsBeat());
        // A view that followed the calls would flicker while the clip hurries.
        whole.focus = instant.hurried ? 0 : whole.focus;
        pen.magnify();
        const Branch branch = branchAround(canvas, whole.focus, pen.body);
        boardOfStructures({branch.structure}, plan_.valueOf)
            .draw(canvas, pen.body, {branch.layoutOf(whole), language_});
        if (branch.structure.places.count < plan_.structure.places.count) {
            const Naming name = canvas.named("more");
            pen.dots({pen.body.x + pen.em * 0.4, pen.body.y + pen.em * 0.5}, {0, 1});
        }
    }

private:
    /// For the whole tree or, if no page has that much room, for its top.
    Extent leastExtent(const Canvas& canvas) const {
        constexpr double mostWidth = 54;
        constexpr int mostLevels = 7;
        constexpr int levelsOfBranch = 4;
        const Extent whole = extentOf(canvas, plan_, std::min(plan_.down, mostLevels));
        if (whole.width <= mostWidth) {
            return whole;
        }
        const structures::Plan top(Branch(plan_.structure, 0, levelsOfBranch).structure, plan_.valueOf);
        const Extent own = extentOf(canvas, top, top.down);
        return {std::min(own.width, mostWidth), own.height};
    }

    /// As many levels as fit. They turn by whole pages, so that the node and its caller are among them.
    Branch branchAround(const Canvas& canvas, int node, Rect room) const {
        const double em = canvas.scaled(panelTextSize);
        const int depth = static_cast<int>(plan_.nodes[node].y);
        int levels = 2;
        while (levels < plan_.down && extentOf(canvas, plan_, levels + 1).height * em <= room.height) {
            ++levels;
        }
        for (;; --levels) {
            int root = node;
            for (int steps = depth > 0 ? (depth - 1) % (levels - 1) + 1 : 0; steps > 0; --steps) {
                root = plan_.parents[root];
            }
            Branch branch(plan_.structure, root, levels);
            if (levels == 2 ||
                extentOf(canvas, structures::Plan(branch.structure, plan_.valueOf), levels).width * em <=
                    room.width) {
                return branch;
            }
        }
    }

    const Game& game_;
    Language language_;
    Names names_;
    Survey survey_;
    LookBook looks_;
    std::unique_ptr<const Exhibit> tree_;
    structures::Plan plan_;
};

}  // namespace

std::unique_ptr<const Panel> makeCallTreePanel(const Game& game, const Language& language,
                                               const Place& place) {
    const Display* display = displayOf(game);
    const Scope scope = display != nullptr ? display->names.scope : Scope{0, game.program().end(game).stop};
    const auto isShown = [&](const Heap::Frame& frame) {
        return frame.firstStop >= scope.first && frame.firstStop <= scope.last;
    };
    if (std::ranges::none_of(game.program().recorded->heap.frames, isShown)) {
        throw InputError(place, "the trace has no calls for the panel `tree` to show", "drop the panel");
    }
    return std::make_unique<CallTreePanel>(game, language, scope, place);
}

}  // namespace reel::programs
