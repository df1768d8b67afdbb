#pragma once

#include "panels/arrangement.h"

namespace reel {

/// `moves`, `code` and `calls`, which every puzzle has; `tree`, `graph` and `frontier`, if it searches; and
/// then the puzzle's own.
std::vector<PanelKind> panelsOf(const Puzzle& puzzle);

/// What a scene asks of the stage.
struct Staging {
    std::vector<Choice> panels;
    std::map<std::string, PanelOptions> options;  ///< By panel.
    std::string main;                             ///< The panel that takes the board's room; empty for none.
    bool showsBoard = true;
};

/// A game as pictures in one language: its board, and the panels that a scene asked for.
class View {
public:
    /// Throws InputError for each panel that does not suit the solver or the setup.
    View(std::shared_ptr<const Game> game, Language language, Staging staging = {});

    const Staging& staging() const { return staging_; }

    /// Places the board and the panels. Throws InputError if `area` is too small for them. A list that
    /// `isBraced` keeps to one column where it can.
    Arrangement arrange(const Canvas& canvas, Rect area, bool isBraced = false) const;
    /// In the places that another view's board and panels have, moved; nothing if those would not suit.
    std::optional<Arrangement> arrangeLike(const Canvas& canvas, const Arrangement& model,
                                           Point offset) const;
    void drawStage(Canvas& canvas, const Arrangement& arrangement, const Instant& instant) const;
    /// The board alone.
    void drawBoard(Canvas& canvas, const Arrangement& arrangement, const Instant& instant) const;

    /// The tries that a panel shows, one by one, before the piece moves.
    std::vector<Beat> leadIn(Count move) const;
    int leadInSteps(Count move) const { return static_cast<int>(leadIn(move).size()); }

private:
    /// Names the places that the move uses, and the pieces that go as one.
    void addAliases(Canvas& canvas, const Step& step, const Layout& after, const Instant& instant) const;
    std::vector<Needs> needsOn(const Canvas& canvas) const;
    /// The index of the main panel; past the last if the board is.
    std::size_t mainPanel() const;
    PanelOptions optionsOf(std::size_t panel) const;

    std::shared_ptr<const Game> game_;
    Language language_;
    std::unique_ptr<const Board> board_;
    Staging staging_;
    std::vector<std::unique_ptr<const Panel>> panels_;
};

}  // namespace reel
