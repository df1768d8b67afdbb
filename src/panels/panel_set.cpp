#include "panels/panel_set.h"

#include <fmt/format.h>

namespace reel {

PanelSet::PanelSet(const Request& request, const Maker& make) : choices_(request.panels) {
    Problems problems;
    for (const Choice& choice : choices_) {
        problems.attempt([&] { panels_.push_back(make(choice)); });
    }
    problems.throwIfAny();
}

bool PanelSet::has(std::string_view name) const {
    return std::ranges::find(choices_, name, &Choice::name) != choices_.end();
}

Arrangement PanelSet::arrange(const Canvas& canvas, Rect stage, double boardAspect) const {
    std::vector<Needs> needs;
    needs.reserve(panels_.size());
    for (const auto& panel : panels_) {
        needs.push_back(panel->needs(canvas));
    }
    if (std::optional<Arrangement> best =
            arrangeStage(stage, canvas.scaled(panelTextSize), boardAspect, needs)) {
        return std::move(*best);
    }
    throw InputError(choices_.back().place,
                     fmt::format("the panel `{}` does not fit beside the board at {}x{}",
                                 choices_.back().name, canvas.size().width, canvas.size().height),
                     "drop a panel, put less text on the page, or choose a larger or wider `size`");
}

void PanelSet::draw(Canvas& canvas, const Arrangement& arrangement, const Instant& instant) const {
    for (std::size_t index = 0; index < panels_.size(); ++index) {
        panels_[index]->draw(canvas, arrangement.slots[index], instant);
    }
}

void requireSolver(const Choice& panel, const Request& request, std::string_view solver) {
    const std::string cure = solver == anySolver ? "a `solver`" : fmt::format("`solver: {}`", solver);
    if (request.moves != nullptr) {
        throw InputError(
            panel.place,
            fmt::format("the panel `{}` shows a solver at work, and your own `moves` have none", panel.name),
            fmt::format("drop the panel, or use {} in place of `moves`", cure));
    }
    if (solver != anySolver && request.solver.name != solver) {
        throw InputError(
            panel.place,
            fmt::format("the panel `{}` does not suit the `{}` solver", panel.name, request.solver.name),
            fmt::format("use {}, or drop the panel", cure));
    }
}

}  // namespace reel
