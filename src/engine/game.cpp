#include "engine/game.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/trace/traced_run.h"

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

}  // namespace

Instant Instant::during(const Event& event, double progress, bool backwards) {
    Instant instant{.move = event.last(), .progress = progress, .event = &event, .backwards = backwards};
    instant.probing = event.probe ? &event : nullptr;
    if (event.tries > 0) {
        instant = {.move = event.after + 1, .progress = 0, .leadIn = event.tries, .event = &event};
    } else if (event.load) {
        instant.move = (progress < 1) != backwards ? event.after : event.last();
    } else if (event.moves > 1) {
        const double reached = progress * static_cast<double>(event.moves);
        const Count made = std::min(event.moves - 1, static_cast<Count>(reached));
        instant.move = backwards ? event.last() - made : event.after + 1 + made;
        instant.progress = reached - static_cast<double>(made);
    }
    return instant;
}

int tallestLoadOf(const std::vector<Event>& events) {
    int tallest = 1;
    for (const Event& event : events) {
        tallest = std::max(tallest, event.load ? event.load->pieces : 1);
    }
    return tallest;
}

Game::Game(const Puzzle& puzzle, std::shared_ptr<const Rules> rules, std::string solver, Solution solution)
    : puzzle_(puzzle),
      rules_(std::move(rules)),
      summary_(rules_->summary()),
      solver_(std::move(solver)),
      solution_(std::move(solution)),
      solved_(!solution_.refused && rules_->solved(stateAfter(moveCount()))) {}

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

Game Game::told(const Telling& telling) const {
    Game copy = *this;
    copy.events_ = std::make_shared<const std::vector<Event>>(tell(*this, telling));
    copy.detail_ = telling.detail;
    return copy;
}

Step Game::stepAt(const Instant& instant) const {
    const Event* event = instant.event;
    if (const Event* look = event != nullptr ? event : instant.probing; look != nullptr && look->position) {
        Step step{Step::Kind::rest, instant.move, *look->position, *look->position};
        if (look->tried && !instant.hurried) {
            step.move = *look->tried;
            step.objection = rules_->apply(step.after, step.move);
            step.kind = step.objection.empty() ? Step::Kind::move : Step::Kind::attempt;
        }
        return step;
    }
    if (event != nullptr && event->load) {
        return directed({Step::Kind::move, event->last(), stateAfter(event->after), stateAfter(event->last()),
                         event->load->move},
                        instant.backwards);
    }
    if (!instant.showsMove() || (event != nullptr && event->kind == Event::Kind::line)) {
        const State state = stateAfter(instant.movesMade());
        if (instant.ended && solution_.refused) {
            return {Step::Kind::refusal,          instant.move + 1, state, state, solution_.refused->first,
                    solution_.refused->second.key};
        }
        return {Step::Kind::rest, instant.movesMade(), state, state};
    }
    Step made = step(instant.move);
    if (!instant.isChoosing()) {
        return directed(std::move(made), instant.backwards);
    }
    const std::vector<Try> tries = solution_.tries(*this, instant.move);
    const Try& tried = tries.at(std::clamp<std::size_t>(instant.leadIn, 1, tries.size()) - 1);
    return {Step::Kind::attempt, instant.move,    made.before, made.before,
            tried.move,          tried.objection, made.depth};
}

Message Game::verdictOn(const State& position, const Try& tried) const {
    const Field move{"move", shortText(position, tried.move, " → ")};
    if (tried.objection.empty()) {
        return {"play.try_allowed", {move}};
    }
    const Message why{std::string(tried.objection), rules_->describe(position, tried.move).fields};
    return {"play.try_refused", {move, {"why", why}}};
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

Message Game::verdict() const {
    if (solution_.refused) {
        return {"verdict.refused", {{"k", moveCount() + 1}, {"why", solution_.refused->second}}};
    }
    if (solution_.obstacle) {
        return {"verdict.impossible", {{"why", *solution_.obstacle}}};
    }
    if (!puzzle_.hasRules()) {
        return {"custom.finished", {{"k", moveCount()}}};
    }
    if (solved_ && moveCount() == 0) {
        return {"verdict.already"};
    }
    Message result{solved_ ? "verdict.solved" : "verdict.unsolved", {{"k", moveCount()}}};
    if (!solution_.least) {
        return result;
    }
    return {solved_ && solution_.least == moveCount() ? "verdict.least" : "verdict.beside_least",
            {{"result", std::move(result)}, {"least", *solution_.least}}};
}

std::vector<Column> Game::columns() const {
    std::vector<Column> columns;
    if (summary_.n > 0) {
        columns.push_back({{"n", summary_.n}, "table.n", "n"});
    }
    columns.push_back(
        {solution_.obstacle ? Field("moves", Message{"table.no_solution"}) : Field("moves", moveCount()),
         "table.moves"});
    if (const std::optional<Effort>& effort = solution_.effort) {
        columns.push_back({{"tried", effort->tried}, "table.tried"});
        columns.push_back({{"undone", effort->undone}, "table.undone"});
        columns.push_back({{"dead_ends", effort->deadEnds}, "table.dead_ends"});
    }
    rules_->addColumns(*this, columns);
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
        std::ranges::transform(std::get<Layout>(written), std::back_inserter(cells), inBrackets);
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
