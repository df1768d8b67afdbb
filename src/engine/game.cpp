#include "engine/game.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reel {
namespace {

std::vector<Field> picked(const std::vector<Field>& fields, const std::vector<std::string>& names) {
    std::vector<Field> kept;
    for (const std::string& name : names) {
        if (const auto field = std::ranges::find(fields, name, &Field::name); field != fields.end()) {
            kept.push_back(*field);
        }
    }
    return kept;
}

std::string inBrackets(const std::vector<int>& numbers) {
    return fmt::format("[{}]", fmt::join(numbers, ","));
}

Step directed(Step step, bool backwards) {
    if (backwards) {
        std::swap(step.before, step.after);
        std::swap(step.move.from, step.move.to);
    }
    return step;
}

std::shared_ptr<const Program> programOf(const std::string& solver, const Solution& solution) {
    if (solution.traced) {
        return solution.traced;
    }
    return solver.empty() ? std::make_shared<const Program>() : solversProgram(solution.pseudocode);
}

}  // namespace

Instant Instant::during(Beat beat, double progress, bool backwards) {
    Count move = beat.last();
    if (beat.tries > 0) {
        move = beat.after + 1;
        progress = 0;
    } else if (beat.load) {
        move = (progress < 1) != backwards ? beat.after : beat.last();
    } else if (beat.moves > 1) {
        const double reached = progress * static_cast<double>(beat.moves);
        const Count made = std::min(beat.moves - 1, static_cast<Count>(reached));
        move = backwards ? beat.last() - made : beat.after + 1 + made;
        progress = reached - static_cast<double>(made);
    }
    return {.move = move, .progress = progress, .beat = std::move(beat), .backwards = backwards};
}

Game::Game(const Puzzle& puzzle, std::shared_ptr<const Rules> rules, std::string solver, Solution solution)
    : puzzle_(puzzle),
      rules_(std::move(rules)),
      summary_(rules_->summary()),
      solver_(std::move(solver)),
      solution_(std::move(solution)),
      program_(programOf(solver_, solution_)),
      solved_(!solution_.refused && !program_->ending.isCutShort() &&
              rules_->solved(stateAfter(moveCount()))),
      stepping_{0, moveCount()},
      run_(program_->run(*this, stepping_)) {}

Step Game::step(Count move) const {
    Step step = solution_.moves->at(move);
    step.kind = Step::Kind::move;
    step.number = move;
    step.after = step.before;
    rules_->make(step.after, step.move);
    return step;
}

State Game::stateAfter(Count move) const {
    return move == 0 ? rules_->start() : step(move).after;
}

Game Game::stepped(const Stepping& stepping) const {
    Game copy = *this;
    copy.stepping_ = stepping;
    copy.run_ = program_->run(*this, stepping);
    return copy;
}

Beat Game::standingAt(const Instant& instant) const {
    if (instant.ended) {
        return program_->end(*this);
    }
    const bool isLocated = instant.showsBeat() && (instant.beat.line > 0 || instant.beat.call);
    Beat beat = isLocated ? instant.beat : program_->follow(*this, instant.showsMove() ? instant.move : 0);
    return beat.landed && instant.progress >= 1 ? *beat.landed : beat;
}

std::vector<Beat> Game::triesFor(Count move) const {
    const std::shared_ptr<const Run> around =
        program_->run(*this, {move - 1, 1, std::nullopt, Detail::calls});
    std::vector<Beat> tries;
    for (Count step = 1; step <= around->size(); ++step) {
        if (Beat beat = around->beat(step); beat.tries > 0) {
            tries.push_back(std::move(beat));
        }
    }
    return tries;
}

Step Game::stepAt(const Instant& instant) const {
    const Beat& beat = instant.beat;
    if (beat.aside) {
        return instant.hurried ? Step::restingIn(beat.aside->before, instant.move) : *beat.aside;
    }
    if (beat.load) {
        return directed(
            {Step::Kind::move, beat.last(), stateAfter(beat.after), stateAfter(beat.last()), beat.load->move},
            instant.backwards);
    }
    if (instant.showsMove() && !instant.isChoosing()) {
        return directed(step(instant.move), instant.backwards);
    }
    const State state = stateAfter(instant.movesMade());
    if (instant.ended && solution_.refused) {
        const auto& [move, why] = *solution_.refused;
        return {Step::Kind::refusal, instant.move + 1, state, state, move, why.key};
    }
    return Step::restingIn(state, instant.movesMade());
}

Count Game::turningPoint() const {
    const Count middle = moveCount() / 2 + moveCount() % 2;
    return solution_.strategy ? solution_.strategy->turningPoint().value_or(middle) : middle;
}

Count Game::landmark(Count after, Count upTo) const {
    return solution_.strategy ? solution_.strategy->landmark(after, upTo) : upTo;
}

std::vector<Field> Game::fields(Count move) const {
    const Step made = solution_.moves->at(move);
    return picked(rules_->describe(made.before, made.move).fields, puzzle_.fields);
}

Message Game::goal(Count first, Count last) const {
    if (solution_.effort && first <= solution_.effort->lastUndoing) {
        return {"play.backtracking"};
    }
    if (solution_.strategy) {
        return solution_.strategy->goal(first, last);
    }
    if (solution_.traced) {
        return {"trace.running"};
    }
    return {solver_.empty() ? "play.following" : puzzle_.name + ".working"};
}

Message Game::verdict(bool counted) const {
    if (solution_.refused) {
        return {"verdict.refused", {{"k", moveCount() + 1}, {"why", solution_.refused->second}}};
    }
    if (solution_.obstacle) {
        return {"verdict.impossible", {{"why", *solution_.obstacle}}};
    }
    if (program_->ending.isCutShort()) {
        return program_->ending.inWords();
    }
    if (!rules_->hasGoal()) {
        return {counted ? "custom.finished" : "custom.uncounted", {{"k", moveCount()}}};
    }
    if (solved_ && moveCount() == 0) {
        return {"verdict.already"};
    }
    if (!counted && moveCount() > 0) {
        if (!solved_) {
            return {"verdict.uncounted_unsolved"};
        }
        const char* detour = solution_.cost ? "verdict.uncounted_dear" : "verdict.uncounted_detour";
        return {fallsShort() ? detour : "verdict.uncounted"};
    }
    Message result{solved_ ? "verdict.solved" : "verdict.unsolved", {{"k", moveCount()}}};
    if (solution_.cost && solved_) {
        result = {"verdict.costing", {{"result", std::move(result)}, costField("cost", *solution_.cost)}};
    }
    if (solution_.leastCost && solved_) {
        return {fallsShort() ? "verdict.beside_cheapest" : "verdict.cheapest",
                {{"result", std::move(result)}, costField("least", *solution_.leastCost)}};
    }
    if (!solution_.least) {
        return result;
    }
    return {solved_ && solution_.least == moveCount() ? "verdict.least" : "verdict.beside_least",
            {{"result", std::move(result)}, {"least", *solution_.least}}};
}

bool Game::fallsShort() const {
    if (solution_.cost && solution_.leastCost) {
        return !solved_ || exceeds(*solution_.cost, *solution_.leastCost);
    }
    return !solved_ || solution_.least.value_or(moveCount()) != moveCount();
}

std::vector<Column> Game::columns() const {
    std::vector<Column> columns;
    if (summary_.n > 0) {
        columns.push_back({{"n", summary_.n}, "table.n", "n"});
    }
    columns.push_back(
        {solution_.obstacle ? Field("moves", Message{"table.no_solution"}) : Field("moves", moveCount()),
         "table.moves"});
    if (solution_.cost) {
        columns.push_back({solution_.obstacle ? Field("cost", Message{"table.no_solution"})
                                              : costField("cost", *solution_.cost),
                           "table.cost"});
    }
    if (const std::optional<Effort>& effort = solution_.effort) {
        columns.push_back({{"tried", effort->tried}, "table.tried"});
        columns.push_back({{"undone", effort->undone}, "table.undone"});
        columns.push_back({{"dead_ends", effort->deadEnds}, "table.dead_ends"});
    }
    rules_->addColumns(*this, columns);
    columns.push_back({{"solver", solver_.empty() ? "-" : solver_}, "table.solver"});
    if (const std::optional<SearchCounts>& counts = solution_.counts) {
        columns.push_back({{"opened", counts->opened}, "table.opened"});
        columns.push_back({{"found", counts->found}, "table.found"});
    }
    return columns;
}

std::vector<std::string> Game::cellsOf(const State& state) const {
    const WrittenState written = rules_->written(state);
    const bool whole = summary_.stateHeadings.size() == 1;
    std::vector<std::string> cells;
    if (const auto* text = std::get_if<std::string>(&written)) {
        return {*text};
    }
    if (const auto* numbers = std::get_if<std::vector<int>>(&written)) {
        std::ranges::transform(*numbers, std::back_inserter(cells),
                               [](int each) { return std::to_string(each); });
    } else {
        std::ranges::transform(std::get<Lists>(written), std::back_inserter(cells), inBrackets);
    }
    return whole ? std::vector{fmt::format("[{}]", fmt::join(cells, ","))} : cells;
}

std::string Game::shortText(const State& before, Move move, std::string_view arrow) const {
    std::vector<std::string> words;
    for (Field& field : picked(rules_->describe(before, move).fields, puzzle_.keyFields)) {
        words.push_back(std::move(field.text));
    }
    return fmt::format("{}", fmt::join(words, puzzle_.movesFromTo() ? arrow : " "));
}

}  // namespace reel
