#include <fmt/format.h>

#include "panels/moves_panel.h"
#include "puzzles/stones/panels/panels.h"
#include "puzzles/stones/pieces.h"

namespace reel::stones {
namespace {

constexpr Phrase slide{"slide", "밀기"};
constexpr Phrase jump{"jump", "뛰어넘기"};
constexpr Phrase undo{"undo", "되돌리기"};

/// As much as the captions tell: the squares are left out once the wording has left them behind.
Wordings wordingsOf(const Setup& setup, Move move, Language language) {
    const std::string kind = (move.undo ? undo : (move.isJump() ? jump : slide)).in(language);
    if (setup.wording != Wording::squares) {
        return {kind};
    }
    const int from = move.from + setup.numberFrom;
    const int to = move.to + setup.numberFrom;
    const std::string brief = fmt::format("{}→{}", from, to);
    return {fmt::format("{} → {}  {}", from, to, kind), brief + " " + kind, move.undo ? kind : brief};
}

}  // namespace

std::unique_ptr<const Panel> makeMovesPanel(const Game& game, Language language) {
    const auto describe = [&game, language](Count move, const Theme& theme) {
        const Proposal proposal = game.solver().propose(move);
        return MoveList::Entry{{"", fillOf(theme, proposal.side()), edgeOf(theme, proposal.side())},
                               wordingsOf(game.setup(), proposal.move, language)};
    };
    const int last = game.setup().start().size() - 1;
    return std::make_unique<MoveList>(game.moveCount(), language,
                                      wordingsOf(game.setup(), {last, last - 2}, language).front(), describe);
}

}  // namespace reel::stones
