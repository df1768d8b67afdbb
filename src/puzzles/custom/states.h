#pragma once

#include "engine/rules.h"
#include "engine/setup.h"
#include "engine/trace/trace.h"

namespace reel::custom {

enum class BoardKind { row, grid, stacks, banks, vessels };
enum class CellLook { tiles, bars, chess };

/// More digits would not fit on a vessel's scale.
constexpr int mostAmount = 999;

/// A value that occurs in the states.
struct TracedPiece {
    std::string text;
    double number = 0;
    int colour = 0;  ///< From 1; 0 for what usually means nothing, such as a zero.
    /// The most of it that one bank ever has.
    int copies = 0;
};

/// A trace's states, as layouts of one board that suits them all.
class States {
public:
    /// Throws InputError at the first state that the board cannot show. Without a trace, the board is empty.
    explicit States(const Setup& setup);

    int count() const { return trace_ ? static_cast<int>(trace_->states.size()) : 1; }
    Layout layoutOf(int state) const;
    /// A layout of banks with a place for each spot: bank by bank, piece by piece, and from the left.
    Layout inSpots(const Layout& groups) const;
    /// As the trace has it.
    std::string jsonOf(int state) const;
    const TracedPiece& piece(int number) const { return pieces[number - 1]; }

    BoardKind board;
    CellLook look;
    Places places;
    std::vector<TracedPiece> pieces;  ///< Numbers first, in order.
    int numberCount = 0;              ///< Of the pieces. They come before the texts.
    int columns = 1;                  ///< Of a grid. On banks, the most pieces of one value.
    int tallest = 1;                  ///< Of the stacks.
    int mostLifted = 1;               ///< In one move, from stacks or out of a row, at a rough count.
    std::vector<int> capacities;

private:
    /// The pieces of each group, with 0 for an empty cell.
    Layout groupsOf(int state) const;
    [[noreturn]] void refuse(int state, const std::string& cause, const std::string& cure) const;
    void findPieces();
    /// What is wrong with an item on this board; empty if nothing is.
    std::pair<std::string, std::string> faultOf(const Trace::Item& item) const;
    void requireShape(int state) const;
    int measure();
    void findCapacities(const Setup& setup);

    std::shared_ptr<const Trace> trace_;
    /// For each of the trace's items, its piece; and for a text that is a grid's row, those of its
    /// characters.
    std::vector<int> pieceOf_;
    std::vector<std::vector<int>> rowOf_;
};

/// The states must outlive it.
std::unique_ptr<const Board> makeBoard(const States& states);

}  // namespace reel::custom
