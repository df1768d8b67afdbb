#include "engine/referee.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reel {
namespace {

using notation::FlatPosition;
using notation::flatten;
using notation::MoveList;
using notation::ShownPosition;

/// Makes written moves one by one, for as long as they are allowed.
class Player {
public:
    Player(const std::shared_ptr<const Rules>& rules, Ruling& ruling) : rules_(*rules), ruling_(ruling) {
        ruling.moves = std::make_shared<Recording>(rules);
    }

    const State& state() const { return ruling_.moves->state(); }

    /// False after a foul.
    bool play(WrittenMove& written) {
        written.number = ruling_.moves->count() + 1;
        const std::optional<Move> undoing =
            standing_.empty() ? std::nullopt : std::optional(standing_.back().undoing());
        Meaning meaning;
        try {
            meaning = rules_.interpret(state(), written, undoing);
        } catch (const InputError& error) {
            ruling_.foul = {
                written.number, written.place, {"grade.no_such_move"}, {}, error.problems().front()};
            return false;
        }
        if (meaning.move.undo && meaning.move != undoing) {
            meaning.objection = "play.only_last_undone";
        }
        return make(meaning, written);
    }

    bool make(Meaning meaning, const WrittenMove& written) {
        const auto [move, doubted] = meaning;
        const Objection objection = doubted.empty() ? ruling_.moves->attempt(move) : doubted;
        if (!objection.empty()) {
            Message why{std::string(objection), rules_.describe(state(), move).fields};
            for (const auto& [name, text] : written.says) {
                why.fields.emplace_back("said_" + name, text);
            }
            ruling_.foul = {ruling_.moves->count() + 1, written.place, std::move(why), move};
            return false;
        }
        move.undo ? standing_.pop_back() : standing_.push_back(move);
        if (ruling_.solvedAfter == 0 && rules_.solved(state())) {
            ruling_.solvedAfter = ruling_.moves->count();
        }
        return true;
    }

private:
    const Rules& rules_;
    Ruling& ruling_;
    std::vector<Move> standing_;
};

/// The one piece that has changed its place, whether or not it may.
std::optional<Move> travelBetween(const Rules& rules, const State& state, const FlatPosition& wanted) {
    const Layout layout = rules.layout(state);
    const WrittenState written = rules.written(state);
    for (int from = 0; from < std::ssize(layout); ++from) {
        for (int to = 0; to < std::ssize(layout) && !layout[from].empty(); ++to) {
            WrittenState changed = written;
            auto* row = std::get_if<std::string>(&changed);
            auto* stacks = std::get_if<Layout>(&changed);
            if (row != nullptr && row->size() == layout.size() && layout[to].empty()) {
                std::swap((*row)[from], (*row)[to]);
            } else if (stacks != nullptr && *stacks == layout) {
                (*stacks)[to].push_back(layout[from].back());
                (*stacks)[from].pop_back();
            }
            if (changed != written && flatten(changed) == wanted) {
                return Move{from, to};
            }
        }
    }
    return std::nullopt;
}

void playPositions(const Rules& rules, bool movesFromTo, Player& player, Ruling& ruling) {
    const std::vector<ShownPosition>& positions = ruling.list.positions;
    const bool showsStart = positions.front().position == flatten(rules.written(player.state()));
    for (const ShownPosition& shown : std::span(positions).subspan(showsStart ? 1 : 0)) {
        ruling.places.push_back(shown.place);
        if (ruling.foul) {
            continue;
        }
        const std::vector<Move> candidates = rules.candidates(player.state());
        const auto found = std::ranges::find_if(candidates, [&](Move move) {
            State state = player.state();
            return rules.apply(state, move).empty() && flatten(rules.written(state)) == shown.position;
        });
        const std::optional<Move> move = found != candidates.end() ? *found
                                         : movesFromTo ? travelBetween(rules, player.state(), shown.position)
                                                       : std::nullopt;
        if (move) {
            player.make({*move}, {.place = shown.place});
        } else {
            const bool isSame = flatten(rules.written(player.state())) == shown.position;
            ruling.foul = {
                ruling.moves->count() + 1, shown.place, {isSame ? "grade.same_position" : "grade.no_way"}};
        }
    }
}

/// The first position that the moves do not lead to. A line may show the one before its move or after it.
/// Unless most agree, they are taken to show something else, and `isUnderstood` is false.
const ShownPosition* firstMisprint(const MoveList& list, const std::vector<FlatPosition>& reached,
                                   bool& isUnderstood, std::size_t& afterMove) {
    const ShownPosition* misprint = nullptr;
    int mostAgreeing = 0;
    isUnderstood = false;
    for (const int lead : {0, 1, -1}) {
        int agreeing = 0;
        int compared = 0;
        std::pair<const ShownPosition*, std::size_t> first;
        for (const ShownPosition& shown : list.positions) {
            const std::size_t move = shown.movesBefore + (shown.isBeside ? lead : 0);
            if (move < reached.size()) {
                ++compared;
                agreeing += reached[move] == shown.position ? 1 : 0;
                const bool isWrong = reached[move] != shown.position && (move > 0 || shown.isBeside);
                first = isWrong && first.first == nullptr ? std::pair(&shown, move) : first;
            }
        }
        if (agreeing > mostAgreeing) {
            mostAgreeing = agreeing;
            isUnderstood = 2 * agreeing >= compared;
            std::tie(misprint, afterMove) = first;
        }
    }
    return isUnderstood ? misprint : nullptr;
}

}  // namespace

Referee::Referee(const Puzzle& puzzle, std::shared_ptr<const Rules> rules, const Language& language)
    : rules_(std::move(rules)),
      unplayed_(puzzle, rules_, "", {std::make_shared<Recording>(rules_)}),
      reader_(puzzle, *rules_, language, [&] {
          const std::vector<std::string> openings = allowedIn(rules_->start());
          return openings.empty() ? "" : openings.front();
      }()) {}

Ruling Referee::judge(const Value& moves) const {
    Ruling ruling{.list = reader_.read(moves)};
    MoveList& list = ruling.list;
    Player player(rules_, ruling);
    if (list.moves.empty()) {
        playPositions(*rules_, unplayed_.puzzle().movesFromTo(), player, ruling);
        return ruling;
    }
    std::ranges::transform(list.moves, std::back_inserter(ruling.places), &WrittenMove::place);
    std::vector<FlatPosition> reached{flatten(rules_->written(player.state()))};
    for (auto written = list.moves.begin(); written != list.moves.end() && player.play(*written); ++written) {
        if (!list.positions.empty()) {
            reached.push_back(flatten(rules_->written(player.state())));
        }
    }
    if (ruling.foul && ruling.foul->number == 1) {
        ruling.foul->doubt = doubtOf(list);
    }
    bool isUnderstood = true;
    std::size_t afterMove = 0;
    if (const ShownPosition* misprint =
            list.positions.empty() ? nullptr : firstMisprint(list, reached, isUnderstood, afterMove);
        misprint != nullptr && !ruling.foul) {
        Player again(rules_, ruling);
        for (WrittenMove& written : std::span(list.moves).first(std::max<std::size_t>(afterMove, 1) - 1)) {
            again.play(written);
        }
        ruling.foul = {ruling.moves->count() + 1, misprint->place, {"grade.misprint"}};
    } else if (!isUnderstood && !ruling.foul) {
        list.remarks.push_back({"reading.as.positions_differ"});
        list.isPlain = false;
    }
    return ruling;
}

std::optional<Message> Referee::doubtOf(const MoveList& list) const {
    const std::string& key = reader_.lexicon().notation.numberingKey;
    if (!list.otherFirstNumber || key.empty()) {
        return std::nullopt;
    }
    const Places& places = unplayed_.summary().places;
    WrittenMove first = list.moves.front();
    for (std::optional<int>* place : {&first.from, &first.to}) {
        *place = *place ? std::optional(**place + places.firstNumber - *list.otherFirstNumber) : std::nullopt;
        if (place->value_or(0) < 0 || place->value_or(0) >= places.count) {
            return std::nullopt;
        }
    }
    Ruling trial;
    if (!Player(rules_, trial).play(first)) {
        return std::nullopt;
    }
    return Message{
        "reading.numbering",
        {{"noun", places.noun}, {"k", places.firstNumber}, {"other", *list.otherFirstNumber}, {"key", key}}};
}

std::string Referee::inWords(const State& state) const {
    std::vector<std::string> cells = unplayed_.cellsOf(state);
    for (std::size_t cell = 0; cells.size() > 1 && cell < cells.size(); ++cell) {
        cells[cell] = unplayed_.summary().stateHeadings[cell] + " " + cells[cell];
    }
    return fmt::format("{}", fmt::join(cells, ", "));
}

std::vector<std::string> Referee::allowedIn(const State& state) const {
    std::vector<std::string> allowed;
    for (const Move move : rules_->allowedMoves(state)) {
        allowed.push_back(unplayed_.shortText(state, move));
    }
    std::ranges::sort(allowed, {}, [](const std::string& text) { return std::pair(text.size(), text); });
    return allowed;
}

std::string readAs(const MoveList& list, const Language& language) {
    std::string text;
    for (const Message& remark : list.remarks) {
        text += (text.empty() ? "" : "; ") + language.say(remark);
    }
    return text;
}

}  // namespace reel
