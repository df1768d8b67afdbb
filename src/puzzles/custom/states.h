#pragma once

#include <array>

#include "boards/values/plain_board.h"
#include "engine/setup.h"
#include "traces/trace.h"

// A trace's states as layouts: a part for each structure, and a look for each value.
namespace reel::custom {

using plain::BoardKind;
using plain::CellLook;
using plain::PlainPart;

/// State k is all the structures after k moves.
class States {
public:
    /// Throws InputError at the first state that the board cannot show. Without a trace, the board is empty.
    explicit States(const Setup& setup);

    int count() const { return static_cast<int>(latest_.size()); }
    Layout layoutOf(int state) const;
    /// The first structure, as the trace has it.
    std::string jsonOf(int state) const;
    /// What the move to that state wrote.
    const Trace::Position& changeOf(int state) const { return trace_->states[state + trace_->firstMove - 1]; }
    /// "5, 2", in at most that many characters.
    std::string listed(const Trace::Position& position, std::size_t most) const;
    const Trace& trace() const { return *trace_; }

    plain::PlainBoard drawn;

    /// The identity of a part whose structure the program does not have yet.
    static constexpr int absent = -1;

private:
    /// Why a structure's board cannot show a position.
    struct Misfit {
        std::string cause;
        std::string cure;
    };

    std::span<const Trace::Position> positions() const {
        return trace_ ? std::span(trace_->states) : std::span<const Trace::Position>();
    }
    [[noreturn]] void refuse(const Trace::Position& position, const Misfit& misfit) const;
    std::optional<Misfit> misfitOf(const Trace::Position& position) const;
    void chooseBoards();
    /// By item: whether a trace has it as a cell, and as a text that spells a row.
    std::pair<std::vector<bool>, std::vector<bool>> usesIn(const Trace& trace) const;
    void findValues(const PlainPart& usual, std::span<const std::shared_ptr<const Trace>> compared);
    /// The looks in each group, with 0 for an empty cell.
    Lists groupsOf(const Trace::Position& position) const;
    /// Without the outermost brackets.
    std::string spelt(const Trace::Position& position, std::string_view comma,
                      std::string (*textOf)(const Trace::Item* item)) const;
    void measure(int index);
    void findCapacities(int index, const Setup& setup, bool isGiven);

    std::shared_ptr<const Trace> trace_;
    /// For each state, the position that each structure has then, or -1.
    std::vector<std::array<int, Trace::mostStructures>> latest_;
    /// For each of the trace's items, its look; and for a text that is a grid's row, those of its characters.
    std::vector<int> lookOf_;
    std::vector<std::vector<int>> rowOf_;
    /// For each structure and look, whether it is more than an empty cell there.
    std::vector<std::vector<bool>> draws_;
};

/// What the move to a state does, in words.
Description describeChange(const States& states, int state);

}  // namespace reel::custom
