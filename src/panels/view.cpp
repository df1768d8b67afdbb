#include "panels/view.h"

#include <fmt/format.h>

#include "panels/arrangement.h"
#include "panels/moves_panel.h"
#include "panels/program_panels.h"
#include "panels/search/panels.h"
#include "support/spelling.h"

namespace reel {
namespace {

void requireSolver(const Game& game, const PanelKind& kind, const Place& place) {
    if (kind.solver == PanelKind::noSolver) {
        throw InputError(place, fmt::format("here the panel `{}` needs your own program", kind.name),
                         "drop the panel, or name that program's `trace`");
    }
    const bool anyWillDo = kind.solver == PanelKind::anySolver;
    const std::string cure = anyWillDo ? "a `solver`" : fmt::format("`solver: {}`", kind.solver);
    if (game.solver().empty()) {
        const bool traced = game.solution().traced != nullptr;
        throw InputError(
            place,
            fmt::format("the panel `{}` shows a solver at work, and your own {} none", kind.name,
                        traced ? "`trace` has" : "`moves` have"),
            fmt::format("drop the panel, or use {} in place of `{}`", cure, traced ? "trace" : "moves"));
    }
    if (!anyWillDo && game.solver() != kind.solver) {
        throw InputError(
            place, fmt::format("the panel `{}` does not suit the `{}` solver", kind.name, game.solver()),
            fmt::format("use {}, or drop the panel", cure));
    }
}

}  // namespace

std::vector<PanelKind> panelsOf(const Puzzle& puzzle) {
    std::vector<PanelKind> kinds{
        {"moves", "the moves so far, as a scrolling list", makeMovesPanel},
        {"code", "the solver's pseudo-code or a trace's source, with the running line and its variables",
         makeCodePanel, std::string(PanelKind::anySolver), makeCodePanel}};
    const auto recursive = std::ranges::find_if(puzzle.solvers, &SolverKind::recurses);
    kinds.push_back({"calls", "the call stack", makeCallsPanel,
                     recursive != puzzle.solvers.end() ? recursive->name : std::string(PanelKind::noSolver),
                     makeCallsPanel});
    if (const auto solver = std::ranges::find_if(puzzle.solvers, &SolverKind::searches);
        solver != puzzle.solvers.end()) {
        const bool allSearch =
            puzzle.solvers.size() > 1 && std::ranges::all_of(puzzle.solvers, &SolverKind::searches);
        kinds.push_back({"tree", "the search so far, with its dead ends", makeSearchTreePanel,
                         allSearch ? std::string(PanelKind::anySolver) : solver->name});
        kinds.push_back({"graph", "every position of a small puzzle, and the path", makeStateGraphPanel});
        kinds.push_back(
            {"frontier", "the queue or the stack of a search, in order", makeFrontierPanel, "bfs"});
    }
    for (const PanelKind& own : puzzle.panels) {
        // One name may stand for a solver's panel and for a trace's.
        if (const auto known = std::ranges::find(kinds, own.name, &PanelKind::name); known != kinds.end()) {
            PanelKind both = own.make != nullptr ? own : *known;
            both.makeForTrace = own.makeForTrace;
            *known = both;
        } else {
            kinds.push_back(own);
        }
    }
    return kinds;
}

View::View(std::shared_ptr<const Game> game, Language language, Staging staging)
    : game_(std::move(game)),
      language_(std::move(language)),
      board_(game_->rules().board()),
      staging_(std::move(staging)) {
    const std::vector<PanelKind> kinds = panelsOf(game_->puzzle());
    Problems problems;
    for (const Choice& choice : staging_.panels) {
        const PanelKind& kind = *std::ranges::find(kinds, choice.name, &PanelKind::name);
        problems.attempt([&] {
            const bool showsTrace = kind.makeForTrace != nullptr && game_->program().file;
            // Any search has these, whatever else the puzzle means by them.
            const bool showsSearch = game_->solution().searchTree && isAmong(kind.name, {"tree", "frontier"});
            if (!kind.solver.empty() && !showsTrace && !showsSearch) {
                requireSolver(*game_, kind, choice.place);
            }
            PanelKind::Maker* make = showsSearch && kind.name == "tree" ? makeSearchTreePanel : kind.make;
            panels_.push_back((showsTrace ? kind.makeForTrace : make)(*game_, language_, choice.place));
            if (!staging_.showsBoard && panels_.back()->showsTries()) {
                throw InputError(choice.place,
                                 fmt::format("the panel `{}` shows its tries on the board", kind.name),
                                 "leave `board: false` out");
            }
        });
    }
    problems.throwIfAny();
}

void View::drawBoard(Canvas& canvas, const Arrangement& arrangement, const Instant& instant) const {
    const Naming name = canvas.named("board");
    const Step step = game_->stepAt(instant);
    const bool isBare = instant.isOver && step.kind == Step::Kind::move;
    Snapshot snapshot(game_->rules(), isBare ? Step::restingIn(step.after, instant.move) : step,
                      instant.progress, instant.hurried, language_);
    snapshot.hasHeadroom = arrangement.hasHeadroom;
    snapshot.isAlone = !arrangement.linesUp;
    board_->draw(canvas, canvas.openWindow(arrangement.board), snapshot);
    addAliases(canvas, step, snapshot.after, instant);
}

void View::addAliases(Canvas& canvas, const Step& step, const Layout& after, const Instant& instant) const {
    const Places& places = game_->summary().places;
    for (int place = 0; place < std::ssize(places.formerLabels); ++place) {
        if (places.formerLabels[place] != places.label(place)) {
            canvas.alias(places.name(place), places.noun + " " + places.formerLabels[place]);
        }
    }
    if (step.kind != Step::Kind::move || !game_->puzzle().movesFromTo()) {
        return;
    }
    canvas.alias(places.name(step.move.from), "source");
    canvas.alias(places.name(step.move.to), "target");
    if (const std::optional<Beat::Load>& load = instant.beat.load) {
        const std::vector<int> pile = after.parts[0].piles(places.count)[step.move.to];
        for (const int piece : std::span(pile).last(load->pieces)) {
            canvas.alias(board_->lookOf(canvas.theme(), piece).name, "block");
        }
    }
}

std::vector<Needs> View::needsOn(const Canvas& canvas) const {
    std::vector<Needs> needs;
    needs.reserve(panels_.size());
    for (const auto& panel : panels_) {
        needs.push_back(panel->needs(canvas));
    }
    return needs;
}

std::size_t View::mainPanel() const {
    return std::ranges::find(staging_.panels, staging_.main, &Choice::name) - staging_.panels.begin();
}

PanelOptions View::optionsOf(std::size_t panel) const {
    const auto asked = staging_.options.find(staging_.panels[panel].name);
    return asked != staging_.options.end() ? asked->second : PanelOptions{};
}

Arrangement View::arrange(const Canvas& canvas, Rect area, bool isBraced) const {
    const std::vector<Needs> needs = needsOn(canvas);
    const Arranging arranging{canvas.scaled(panelTextSize), needs, isBraced};
    const double aspect = board_->aspect(canvas, area);
    const std::optional<Arrangement> arrangement =
        mainPanel() < needs.size()
            ? arranging.round(mainPanel(), area, staging_.showsBoard ? std::optional(aspect) : std::nullopt)
            : arranging.beside(area, aspect);
    if (!arrangement) {
        throw InputError(staging_.panels.back().place,
                         fmt::format("the panel `{}` does not fit beside the board at {}x{}",
                                     staging_.panels.back().name, canvas.size().width, canvas.size().height),
                         "drop a panel, put less text on the page, or choose a larger or wider `size`");
    }
    return *arrangement;
}

std::optional<Arrangement> View::arrangeLike(const Canvas& canvas, const Arrangement& model,
                                             Point offset) const {
    if (staging_.showsBoard != (model.board.width > 0)) {
        return std::nullopt;
    }
    const std::vector<Needs> needs = needsOn(canvas);
    return Arranging{canvas.scaled(panelTextSize), needs, model.isBraced}.like(model, mainPanel(), offset);
}

void View::drawStage(Canvas& canvas, const Arrangement& arrangement, const Instant& instant) const {
    if (staging_.showsBoard) {
        drawBoard(canvas, arrangement, instant);
    }
    for (std::size_t index = 0; index < panels_.size(); ++index) {
        const Naming name = canvas.named("panel " + staging_.panels[index].name);
        Slot slot = arrangement.slots[index];
        slot.board = arrangement.board;
        slot.hasHeadroom = arrangement.hasHeadroom;
        slot.options = optionsOf(index);
        panels_[index]->draw(canvas, slot, instant);
    }
}

std::vector<Beat> View::leadIn(Count move) const {
    // In other steps than the moves, the tries are among them or not shown.
    const auto panel = std::ranges::find_if(panels_, &Panel::showsTries);
    if (!game_->stepping().isPlain() || panel == panels_.end()) {
        return {};
    }
    std::vector<Beat> tries = game_->triesFor(move);
    if (optionsOf(panel - panels_.begin()).judgesAll) {
        std::ranges::move((*panel)->triesAfter(move), std::back_inserter(tries));
    }
    return tries;
}

}  // namespace reel
