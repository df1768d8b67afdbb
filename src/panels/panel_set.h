#pragma once

#include "panels/arrangement.h"

namespace reel {

/// The panels that a scene asked for.
class PanelSet {
public:
    using Maker = std::function<std::unique_ptr<const Panel>(const Choice&)>;

    /// Throws InputError with every refusal of `make`.
    PanelSet(const Request& request, const Maker& make);

    bool has(std::string_view name) const;
    /// Throws InputError if `stage` is too small. `boardAspect` is the width over the height that suits the
    /// board.
    Arrangement arrange(const Canvas& canvas, Rect stage, double boardAspect) const;
    void draw(Canvas& canvas, const Arrangement& arrangement, const Instant& instant) const;

private:
    std::vector<Choice> choices_;
    std::vector<std::unique_ptr<const Panel>> panels_;
};

/// Any solver will do, but not the author's own moves.
constexpr std::string_view anySolver = "*";

/// One of a puzzle's panels.
template <class Game>
struct PanelKind {
    std::string_view name;
    std::string_view help;
    std::unique_ptr<const Panel> (*make)(const Game& game, Language language) = nullptr;
    std::string_view solver;  ///< The one that it needs; empty if any moves will do.
};

/// Throws InputError at the panel unless the moves come from that solver.
void requireSolver(const Choice& panel, const Request& request, std::string_view solver);

template <class Game>
std::unique_ptr<const Panel> makePanel(std::span<const PanelKind<Game>> kinds, const Game& game,
                                       const Request& request, const Choice& choice) {
    const PanelKind<Game>& kind = *std::ranges::find(kinds, choice.name, &PanelKind<Game>::name);
    if (!kind.solver.empty()) {
        requireSolver(choice, request, kind.solver);
    }
    return kind.make(game, request.language);
}

template <class Game>
std::vector<Topic> topicsOf(std::span<const PanelKind<Game>> kinds) {
    std::vector<Topic> topics;
    for (const PanelKind<Game>& kind : kinds) {
        topics.push_back({std::string(kind.name), std::string(kind.help)});
        if (!kind.solver.empty() && kind.solver != anySolver) {
            topics.back().help += "; needs solver: " + std::string(kind.solver);
        }
    }
    return topics;
}

}  // namespace reel
