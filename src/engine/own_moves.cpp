#include "engine/own_moves.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/notation/move_list.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel {
namespace {

/// Makes written moves one by one, for as long as they are allowed.
class Referee {
public:
    explicit Referee(const std::shared_ptr<const Rules>& rules)
        : moves(std::make_shared<Recording>(rules)), rules_(*rules) {}

    /// If the move is not made, what was meant and the rule that it breaks.
    std::optional<std::pair<Move, Message>> play(const WrittenMove& written) {
        const std::optional<Move> undoing =
            standing_.empty() ? std::nullopt : std::optional(standing_.back().undoing());
        auto [move, objection] = rules_.interpret(moves->state(), written, undoing);
        if (move.undo && move != undoing) {
            objection = "play.only_last_undone";
        } else if (objection.empty()) {
            objection = moves->attempt(move);
        }
        if (!objection.empty()) {
            Message why{std::string(objection), rules_.describe(moves->state(), move).fields};
            for (const auto& [name, text] : written.says) {
                why.fields.emplace_back("said_" + name, text);
            }
            return std::pair(move, std::move(why));
        }
        if (move.undo) {
            standing_.pop_back();
        } else {
            standing_.push_back(move);
        }
        return std::nullopt;
    }

    std::shared_ptr<Recording> moves;

private:
    const Rules& rules_;
    std::vector<Move> standing_;
};

/// The puzzle's `reads` phrases: its sentences, and under each field the spellings of each of its values.
void addPhrases(Vocabulary& vocabulary, const Language& language) {
    if (std::ranges::count(vocabulary.puzzle->keyFields, "from") > 0) {
        vocabulary.sentences.push_back(language.phrasesUnder("play.").at("reads_pair"));
    }
    for (const auto& [key, text] : language.phrasesUnder(vocabulary.puzzle->name + ".reads.")) {
        const std::vector<std::string> lines = split(text, '\n');
        if (const std::size_t dot = key.find('.'); dot != std::string::npos) {
            vocabulary.terms.push_back({key.substr(0, dot), key.substr(dot + 1), lines});
        } else {
            vocabulary.sentences.insert(vocabulary.sentences.end(), lines.begin(), lines.end());
        }
    }
}

/// People write "Black jumps 3 times" once; `solve` writes it for each of the three.
std::vector<WrittenMove> spellOutRuns(const std::vector<WrittenMove>& written) {
    constexpr int mostTimes = 100;
    const auto claimsOf = [](const WrittenMove& move) {
        Fields says = move.says;
        says.erase("times");
        return says;
    };
    std::vector<WrittenMove> moves;
    for (auto first = written.begin(); first != written.end();) {
        const auto end = std::find_if(first, written.end(), [&](const WrittenMove& move) {
            return claimsOf(move) != claimsOf(*first);
        });
        for (auto move = first; move != end; ++move) {
            const std::string times = move->said("times");
            int copies = 1;
            if (!times.empty() && end - first == 1) {
                copies = readInt(Value::scalar(times, move->place), "the number of times", 1, mostTimes);
            } else if (!times.empty() && times != std::to_string(end - first)) {
                throw InputError(
                    move->place,
                    fmt::format("{} times could be with the like moves beside it, or on top of them",
                                shown(times)),
                    "say the whole run once, or each of its moves alone");
            }
            moves.insert(moves.end(), copies,
                         {move->from, move->to, claimsOf(*move), move->traced, move->place});
        }
        first = end;
    }
    return moves;
}

void requireKnownWords(const WrittenMove& written, const Vocabulary& vocabulary) {
    for (const auto& [field, word] : written.says) {
        std::vector<std::string> known;
        for (const Vocabulary::Term& term : vocabulary.terms) {
            if (term.field == field && std::ranges::count(known, term.value) == 0) {
                known.push_back(term.value);
            }
        }
        if (!word.empty() && !known.empty() && std::ranges::count(known, word) == 0) {
            throw InputError(written.place, fmt::format("{} is not a move's `{}`", shown(word), field),
                             suggest(word, known));
        }
    }
}

std::vector<std::string> allowedIn(const Game& game, const State& state) {
    std::vector<std::string> allowed;
    for (const Move move : game.rules().allowedMoves(state)) {
        allowed.push_back(game.shortText(state, move));
    }
    std::ranges::sort(allowed, {}, [](const std::string& text) { return std::pair(text.size(), text); });
    return allowed;
}

InputError illegalMove(const Game& game, const State& state, const WrittenMove& written, Move move,
                       const Message& why) {
    std::vector<std::string> position = game.cellsOf(state);
    for (std::size_t cell = 0; position.size() > 1 && cell < position.size(); ++cell) {
        position[cell] = game.summary().stateHeadings[cell] + " " + position[cell];
    }
    // A judge's number need not be the board's, so say how it was taken.
    const std::string reading =
        game.puzzle().judge == Judge::sourcesOnly && written.from && !written.to
            ? fmt::format(" (read as a judge's list, this is {})", game.shortText(state, move))
            : "";
    const std::vector<std::string> allowed = allowedIn(game, state);
    const std::string mend = allowed.empty()
                                 ? "no move is possible there, so end the list or mend an earlier move"
                                 : fmt::format("allowed there: {}", fmt::join(allowed, ", "));
    return {written.place,
            fmt::format("move {} is not allowed in the position {}: {}{}", written.number,
                        fmt::join(position, ", "), Language().say(why), reading),
            mend + "; `on_illegal: show` plays up to it and shows the refusal"};
}

}  // namespace

Solution playOwnMoves(const Puzzle& puzzle, const std::shared_ptr<const Rules>& rules, const Value& moves,
                      const Language& language, bool showsIllegal, std::vector<Place>* places) {
    const Game unplayed(puzzle, rules, "", {std::make_shared<Recording>(rules)});
    const std::vector<std::string> openings = allowedIn(unplayed, rules->start());
    Vocabulary vocabulary{&puzzle, unplayed.summary().places, openings.empty() ? "" : openings.front()};
    for (const Language& each : Language::shipped()) {
        addPhrases(vocabulary, each);
    }
    if (std::ranges::count(Language::shipped(), language.file(), &Language::file) == 0) {
        addPhrases(vocabulary, language);
    }
    vocabulary.canOpenWith = [&](std::span<const WrittenMove> first) {
        Referee trial(rules);
        return std::ranges::none_of(first,
                                    [&](const WrittenMove& move) { return trial.play(move).has_value(); });
    };

    Referee referee(rules);
    Solution solution{referee.moves};
    for (WrittenMove& written : spellOutRuns(readMoveList(moves, vocabulary))) {
        requireKnownWords(written, vocabulary);
        written.number = referee.moves->count() + 1;
        if (places != nullptr) {
            places->push_back(written.place);
        }
        solution.refused = referee.play(written);
        if (solution.refused && !showsIllegal) {
            throw illegalMove(unplayed, referee.moves->state(), written, solution.refused->first,
                              solution.refused->second);
        }
        if (solution.refused) {
            break;
        }
    }
    solution.least = rules->leastMoves();
    return solution;
}

}  // namespace reel
