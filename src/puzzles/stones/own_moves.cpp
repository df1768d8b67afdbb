#include "puzzles/stones/own_moves.h"

#include <fmt/format.h>

#include "engine/notation/move_list.h"
#include "puzzles/stones/listed_solver.h"
#include "settings/spelling.h"

namespace reel::stones {
namespace {

std::string arrowOf(const Setup& setup, Move move) {
    return fmt::format("{}->{}", move.from + setup.numberFrom, move.to + setup.numberFrom);
}

/// Makes written moves one by one, for as long as they are allowed.
class Referee {
public:
    explicit Referee(const Setup& setup) : setup_(setup), row_(setup.start()) {}

    const Row& row() const { return row_; }
    const std::vector<Move>& made() const { return made_; }

    /// The move that is meant, legal or not.
    Move resolve(const WrittenMove& written) const {
        const std::string kind = written.said("kind");
        const Side side = written.said("side") == "black" ? Side::black : Side::white;
        Move move = kind == "undo" ? undoing().value_or(Move{row_.gap(), row_.gap()})
                                   : row_.moveOf(side, kind == "jump");
        move = {written.from.value_or(move.from), written.to.value_or(row_.gap()), true};
        move.undo = kind == "undo" || (written.traced && move == undoing());
        return move;
    }

    /// The rule that the move breaks; empty if it breaks none.
    std::string objection(const WrittenMove& written, Language language) const {
        const std::optional<Phrase> rule = brokenRule(written);
        const Move move = resolve(written);
        return !rule ? ""
                     : say(*rule, language,
                           {{"square", setup_.look == Look::frogs ? "pad" : "square"},
                            {"from", std::to_string(move.from + setup_.numberFrom)},
                            {"to", std::to_string(move.to + setup_.numberFrom)}});
    }

    void make(Move move) {
        row_.apply(move);
        made_.push_back(move);
        if (move.undo) {
            standing_.pop_back();
        } else {
            standing_.push_back(move);
        }
    }

private:
    std::optional<Move> undoing() const {
        return standing_.empty() ? std::nullopt
                                 : std::optional(Move{standing_.back().to, standing_.back().from, true});
    }

    std::optional<Phrase> brokenRule(const WrittenMove& written) const {
        const Move move = resolve(written);
        const std::optional<Fault> fault = row_.faultOf(move);
        const bool white = row_.at(move.from) == Side::white;
        const std::string side = written.said("side");
        if (move.undo && move != undoing()) {
            return Phrase{"only the last move can be undone", "마지막 이동만 되돌릴 수 있습니다"};
        }
        if (fault == Fault::noStone && written.from) {
            return Phrase{"{square} {from} is empty", "{from}번 자리는 비어 있습니다"};
        }
        if (fault == Fault::noStone || (!side.empty() && side != (white ? "white" : "black"))) {
            return side == "black" ? Phrase{"black has no piece there", "그 자리에는 검은색이 없습니다"}
                                   : Phrase{"white has no piece there", "그 자리에는 흰색이 없습니다"};
        }
        if (fault == Fault::targetTaken) {
            return Phrase{"{square} {to} is not empty", "{to}번 자리는 비어 있지 않습니다"};
        }
        if (fault == Fault::backwards) {
            return white ? Phrase{"white moves only to the right", "흰색은 오른쪽으로만 갑니다"}
                         : Phrase{"black moves only to the left", "검은색은 왼쪽으로만 갑니다"};
        }
        if (fault == Fault::tooFar) {
            return Phrase{"a jump passes over only one piece", "한 번에 하나만 뛰어넘을 수 있습니다"};
        }
        if (fault == Fault::overOwnColour) {
            return Phrase{"a piece cannot jump its own colour", "같은 색은 뛰어넘을 수 없습니다"};
        }
        if (written.said("kind") == (move.isJump() ? "slide" : "jump")) {
            return Phrase{"a slide goes one square, and a jump two", "밀기는 한 칸, 뛰어넘기는 두 칸입니다"};
        }
        return std::nullopt;
    }

    const Setup& setup_;
    Row row_;
    std::vector<Move> made_;
    std::vector<Move> standing_;
};

Vocabulary vocabularyOf(const Setup& setup) {
    const std::string subject = "wrong_turn:|undo:| {side} {kind}";
    const std::string koreanSubject = "잘못된_수:| {side} 이|가|을|를";
    return {
        .noun = "square",
        .example = arrowOf(setup, setup.start().moveOf(Side::white, false)),
        .places = setup.start().size(),
        .firstNumber = setup.numberFrom,
        .judge = Vocabulary::Judge::sourcesOnly,
        .sentences = {subject + " from| square|pad| {from} to|->|→ square|pad| {to}", subject + " once|",
                      subject + " {times} times", subject + " . stuck: two whites|blacks|pairs block_the_way",
                      "{kind} {from} to|->|→ {to}",
                      koreanSubject + " {from} 번 칸|발판|잎| 에서 {to} 번 칸|발판|잎| 으로|로 {kind}",
                      koreanSubject + " 한_번| {kind}", koreanSubject + " {times} 번 연달아| {kind}",
                      koreanSubject + " {kind} 나란한 흰색_둘이|검은색_둘이|두_쌍이 길을_막습니다"},
        .terms = {{"side", "white", {"white", "흰 돌", "흰 팀", "흰 개구리"}},
                  {"side", "black", {"black", "검은 돌", "검은 팀", "검은 개구리"}},
                  {"kind", "slide", {"slides", "slide", "밉니다", "건너갑니다", "밀면", "건너가면"}},
                  {"kind", "jump", {"jumps", "jump", "뛰어넘습니다", "뛰어넘으면"}},
                  {"kind", "undo", {"goes back", "undo", "되돌립니다", "되돌아갑니다"}}},
        .canOpenWith =
            [&setup](std::span<const WrittenMove> moves) {
                Referee referee(setup);
                for (const WrittenMove& written : moves) {
                    if (!referee.objection(written, Language::en).empty()) {
                        return false;
                    }
                    referee.make(referee.resolve(written));
                }
                return true;
            },
    };
}

/// People write "Black jumps 3 times" once; `solve` writes it for each of the three.
std::vector<const WrittenMove*> spellOutRuns(const std::vector<WrittenMove>& written) {
    std::vector<const WrittenMove*> moves;
    for (auto first = written.begin(); first != written.end();) {
        const auto end = std::find_if(first, written.end(), [&](const WrittenMove& move) {
            return move.said("side") != first->said("side") || move.said("kind") != first->said("kind");
        });
        for (auto move = first; move != end; ++move) {
            const std::string times = move->said("times");
            int copies = 1;
            if (!times.empty() && end - first == 1) {
                copies = readInt(Value::scalar(times, move->place), "the number of times", 1, mostASide);
            } else if (!times.empty() && times != std::to_string(end - first)) {
                throw InputError(
                    move->place,
                    fmt::format("{} times could be with the like moves beside it, or on top of them",
                                shown(times)),
                    "say the whole run once, or each of its moves alone");
            }
            moves.insert(moves.end(), copies, &*move);
        }
        first = end;
    }
    return moves;
}

void requireKnownWords(const WrittenMove& written) {
    const auto require = [&](const std::string& field, const std::vector<std::string>& known) {
        const std::string word = written.said(field);
        if (!word.empty() && std::ranges::find(known, word) == known.end()) {
            throw InputError(written.place, fmt::format("{} is not a move's `{}`", shown(word), field),
                             suggest(word, known));
        }
    };
    require("side", {"white", "black"});
    require("kind", {"slide", "jump", "undo"});
}

void requireFirstSide(const Setup& setup, const Request& request, const std::vector<Move>& made) {
    const Value* first = request.setup != nullptr ? request.setup->find("first") : nullptr;
    if (first != nullptr && !made.empty() && setup.start().at(made.front().from) != setup.first) {
        throw InputError(first->place, "the list of `moves` begins with the other side",
                         "leave `first` out: the list says who begins");
    }
}

std::vector<std::string> allowedMoves(const Setup& setup, const Row& row) {
    std::vector<std::string> allowed;
    for (const Move move : row.allowedMoves()) {
        allowed.push_back(arrowOf(setup, move));
    }
    return allowed;
}

}  // namespace

std::shared_ptr<const Game> playOwnMoves(const Setup& setup, const Request& request) {
    Referee referee(setup);
    Review<Move> review{.least = setup.leastMoves()};
    const std::vector<WrittenMove> list = readMoveList(*request.moves, vocabularyOf(setup));
    for (const WrittenMove* next : spellOutRuns(list)) {
        const WrittenMove& written = *next;
        requireKnownWords(written);
        review.refusal = referee.objection(written, request.language);
        if (!review.refusal.empty() && !request.showIllegal) {
            // A judge's number need not be the board's, so say how it was taken.
            const std::string reading = written.from && !written.to
                                            ? fmt::format(" (read as a judge's list, this is {})",
                                                          arrowOf(setup, referee.resolve(written)))
                                            : "";
            throw illegalMove(written.place, referee.made().size() + 1, referee.row().text(),
                              referee.objection(written, Language::en) + reading,
                              allowedMoves(setup, referee.row()));
        }
        if (!review.refusal.empty()) {
            review.refused = referee.resolve(written);
            break;
        }
        referee.make(referee.resolve(written));
    }
    requireFirstSide(setup, request, referee.made());
    return std::make_shared<Game>(setup, std::make_shared<ListedSolver>(setup.start(), referee.made()),
                                  nullptr, review);
}

}  // namespace reel::stones
