// What stands between a reading and a student's mark: something on the moves' lines that it leaves
// unexplained, or a sign that a right answer has been misread. A doubt never changes a reading.
#include <bit>
#include <ranges>
#include <utility>

#include "notation/reading.h"
#include "notation/referee.h"
#include "support/spelling.h"

namespace reel::notation {
namespace {

Doubt doubtOn(const MoveReading& reading, std::span<const Lexeme> words, const char* why,
              const char* cure = "") {
    return {reading.placeOf(words), {why, {{"text", shown(reading.textOf(words))}}}, cure};
}

/// What is not understood must belong to the frame: stand by all the moves of a kind, or count the moves.
std::optional<Doubt> looseEndDoubt(const MoveReading& reading, MoveList& list) {
    /// A word that is not known, or a number without a role.
    struct LooseEnd {
        const Lexeme* lexeme = nullptr;
        std::string kind;
        std::string text;  ///< After its place among the move's loose ends.
        std::optional<int> number;
        bool mayBeFixed = true;
        int move = 0;
    };
    const int largest = std::max(reading.lexer.lexicon.summary.n, reading.lexer.lexicon.summary.places.count);
    std::vector<LooseEnd> loose;
    std::map<std::pair<std::string, std::string>, int> uses;
    for (int move = 0; const MoveRecord* record : reading.moves) {
        std::string kind;
        for (const Lexeme& value : record->all()) {
            kind += value.kind == Lexeme::Kind::term ? value.sense->values.at(value.roles) : "";
        }
        ++uses[{kind, ""}];
        for (int index = 0; const Lexeme& own : reading.stretchOf(*record)) {
            const auto value = std::ranges::find(record->all(), own.first, &Lexeme::first);
            const bool isIdle = own.isOpenNumber() && value != record->all().end() && !value->cued &&
                                (value->roles & (stepRole | idleRole)) != 0;
            if (own.isUnknown() || own.isSymbol() || isIdle) {
                const std::string_view text = reading.textOf({&own, 1});
                // A small number may be a claim, unless it is that of "1 disk" or Markdown's `1.`
                const bool mayBeFixed = numberIn(text).value_or(largest + 1) > largest || own.isQuantity ||
                                        reading.lexer.printout.slice(own.end, own.end + 1) == ".";
                loose.push_back({&own, kind, std::to_string(index++) + " " + std::string(text),
                                 numberIn(text), mayBeFixed, move});
                ++uses[{kind, loose.back().text}];
            }
        }
        ++move;
    }
    const auto moves = std::ssize(reading.moves);
    const auto isExplained = [&](const LooseEnd& own, int firstStep) {
        const bool isFixed = uses.at({own.kind, own.text}) == uses.at({own.kind, ""}) &&
                             (own.mayBeFixed || own.number == moves);
        return isFixed || own.number == own.move + firstStep;
    };
    const auto firstOdd = [&](int firstStep) {
        return std::ranges::find_if_not(loose,
                                        [&](const LooseEnd& own) { return isExplained(own, firstStep); });
    };
    const auto odd = std::max(firstOdd(0), firstOdd(1));
    if (odd == loose.end()) {
        return std::nullopt;
    }
    // If nothing else is odd, the numbers before the moves may yet prove to be the pieces'.
    const auto leads = [&](const LooseEnd& own) {
        return own.lexeme->first == reading.moves[own.move]->values[0].first;
    };
    if (std::ranges::count_if(loose, leads) == moves &&
        std::ranges::all_of(loose, [&](const LooseEnd& own) { return leads(own) || isExplained(own, 1); })) {
        std::ranges::transform(reading.moves, std::back_inserter(list.leadingNumbers),
                               [](const MoveRecord* own) { return own->values[0].value; });
    }
    return doubtOn(reading, {odd->lexeme, 1}, "reading.doubt.loose");
}

/// A value among the moves or positions that is part of none may only count them.
std::optional<Doubt> leftoverDoubt(const MoveReading& reading) {
    std::map<std::uint64_t, int> last;
    for (const MoveRecord& record : reading.records) {
        if (reading.lines.holds(record.line) && (!record.isWhole || reading.lines.onlyPositions)) {
            const Lexeme& value = record.values[0];
            const auto [before, isFirst] =
                last.try_emplace(frameOf(reading.lexemesOn(record.line)), value.value);
            const bool counts = isFirst || std::exchange(before->second, value.value) + 1 == value.value;
            if (record.size > 1 || !value.isNumber() ||
                (!counts && (!value.cued || value.roles != stepRole))) {
                return doubtOn(reading, record.all(), "reading.doubt.loose");
            }
        }
    }
    return std::nullopt;
}

/// Where a line has several moves, one kind of mark must part them all, and no move hold it unless all are of
/// one size. Otherwise it may be a row of a grid, a position, or one move with more to it.
std::optional<Doubt> cutDoubt(const MoveReading& reading) {
    const auto shared =
        std::ranges::adjacent_find(reading.moves, {}, [](const MoveRecord* own) { return own->line; });
    if (shared == reading.moves.end()) {
        return std::nullopt;
    }
    constexpr std::size_t shortestWrapped = 10;
    const bool isWrapped = reading.cut == Cutting::sources && reading.moves.size() >= shortestWrapped &&
                           reading.moves[shortestWrapped - 1]->line == reading.moves[0]->line;
    std::set<std::string> between;
    std::set<std::string> within;
    std::set<std::size_t> sizes;
    const Lexeme* last = nullptr;
    for (const MoveRecord* move : reading.moves) {
        sizes.insert(move->size);
        for (const Lexeme& value : move->all()) {
            if (const Lexeme* before = std::exchange(last, &value); before != nullptr) {
                std::string marks(
                    reading.lexer.printout.slice(std::min(before->end, value.first), value.first));
                std::erase_if(marks, [&](char mark) {
                    return !isOneOf(mark, U",;.()[]{}") && (mark != '\n' || isWrapped);
                });
                (&value == move->values.data() ? between : within).insert(marks);
            }
        }
    }
    if (between.size() == 1 && (sizes.size() == 1 || !within.contains(*between.begin()))) {
        return std::nullopt;
    }
    return doubtOn(reading, reading.lexemesOn((*shared)->line), "reading.doubt.runs", "reading.cure.shape");
}

/// Where a move begins with a bare number, that may rather be its step, or the count of the moves.
std::optional<Doubt> countDoubt(const MoveReading& reading) {
    const Lexicon& lexicon = reading.lexer.lexicon;
    const auto moves = std::ssize(reading.moves);
    const auto numberOf = [&](std::ptrdiff_t move) {
        const Lexeme& own = reading.moves[move]->values[0];
        return own.isOpenNumber() ? own.value : -1;
    };
    const Roles role = reading.moves.back()->values[0].roles;
    const bool countsUp = moves >= ((role & placeRoles) != 0 ? 4 : 2) &&
                          (role & (stepRole | lexicon.ordinals)) == 0 &&
                          std::ranges::all_of(std::views::iota(0, std::min<int>(moves, 4)),
                                              [&](int move) { return numberOf(move) == move + 1; });
    for (const std::ptrdiff_t end : {std::ptrdiff_t{0}, moves - 1}) {
        const Lexemes& line = reading.lexemesOn(reading.moves[end]->line);
        if (countsUp || (line.size() == 1 && moves > 2 &&
                         (numberOf(end) == moves - 1 || (end == 0 && numberOf(end) == lexicon.summary.n)))) {
            return doubtOn(reading, line, "reading.doubt.count", "reading.cure.shape");
        }
    }
    return std::nullopt;
}

/// A line that was skipped though its words make it a move, or the first or last move worded as no other is.
/// A heading or a total may well sound so.
void doubtEnds(const MoveReading& reading, MoveList& list) {
    const Lexicon& lexicon = reading.lexer.lexicon;
    const auto doubt = [&](std::size_t line) {
        return doubtOn(reading, reading.lexemesOn(line), "reading.doubt.skipped", "reading.cure.one_form");
    };
    for (const std::size_t line : reading.lines.skipped) {
        Roles named = 0;
        bool isWorded = false;
        bool hasN = false;
        for (const Lexeme& own : reading.lexemesOn(line)) {
            if (own.mayBePlace()) {
                named |= (named & fromRole) == 0 ? fromRole : toRole;
            } else if (own.isValue() && (!own.isOpenNumber() || own.isLed)) {
                named |= own.isLed ? own.hints : own.roles;
            }
            isWorded =
                isWorded || own.kind == Lexeme::Kind::term || own.isLed || own.isDirection() || own.is(U"<>");
            hasN = hasN || (own.isNumber() && own.value == lexicon.summary.n);
        }
        const bool talks = std::ranges::any_of(reading.lexemesOn(line), &Lexeme::talks);
        if (isWorded && lexicon.makeMove(named) && !(talks && hasN && lexicon.puzzle.movesFromTo())) {
            (talks ? list.doubtIfWrong : list.doubt) = doubt(line);
        }
    }
    if (reading.lines.oddEnd) {
        list.doubtIfWrong = doubt(*reading.lines.oddEnd);
    }
}

/// Notes which fields of the first move have nothing but their order to tell what they are.
void noteOpenFields(const MoveReading& reading, MoveList& list) {
    const Lexicon& lexicon = reading.lexer.lexicon;
    const MoveRecord& first = *reading.moves.front();
    const bool isForeign = std::ranges::any_of(
        reading.stretchOf(first), [](const Lexeme& own) { return own.isUnknown() && own.value != 0; });
    Roles open = 0;
    for (const Lexeme& own : first.all()) {
        const bool isTold =
            own.cued || own.kind == Lexeme::Kind::term || (own.hints == own.roles && !isForeign);
        open |= isTold ? 0 : own.roles & ~(stepRole | idleRole);
    }
    // Bare places go from the first to the second.
    const bool hasPlaces = (open & placeRoles) == placeRoles;
    if (const Roles ends = hasPlaces ? placeRoles : open;
        std::popcount(ends) == 2 && (isForeign || !hasPlaces)) {
        const std::string& one = lexicon.fieldOf(ends);
        const std::string& other = lexicon.fieldOf(std::bit_floor(ends));
        list.openEnds = {{one, other}, {other, one}};
        list.isForeign = isForeign;
    }
    list.isBare = open != 0 && open != placeRoles &&
                  std::ranges::count(first.all(), Lexeme::Kind::name, &Lexeme::kind) == 0;
}

/// Of the moves that can be made, how many claim something false. `claims` is given the fields that are
/// claims.
std::pair<int, int> falseClaims(const MoveReader& reader, std::span<const WrittenMove> moves,
                                Fields& claims) {
    State state = reader.rules.start();
    std::pair<int, int> count;
    for (WrittenMove move : moves) {
        if (!tryMove(reader.rules, state, move)) {
            for (const std::string& field : reader.lexicon.puzzle.fields) {
                if ((reader.lexicon.roleOf(field) & reader.lexicon.keys) == 0 && move.says.erase(field) > 0) {
                    claims[field] = "_";
                }
            }
            if (!tryMove(reader.rules, state, move)) {
                break;
            }
            ++count.first;
        }
        ++count.second;
    }
    return count;
}

/// Numbers before the moves that do not count them are accounted for only if they are the pieces' own.
std::optional<Doubt> textDoubt(const MoveList& list, const MoveReader& reader) {
    std::optional<Doubt> doubt = list.doubt;
    const std::string* piece = reader.lexicon.pieceField();
    if (!doubt || piece == nullptr || list.moves.empty() || list.leadingNumbers.size() != list.moves.size() ||
        list.moves.front().says.contains(*piece)) {
        return doubt;
    }
    std::vector<WrittenMove> moves = list.moves;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        moves[index].says[*piece] = std::to_string(list.leadingNumbers[index]);
    }
    const auto [wrong, made] = falseClaims(reader, moves, doubt->renames);
    doubt->renames = {{"step", 3 * wrong < made ? *piece : "_"}};
    return wrong == 0 ? std::nullopt : doubt;
}

/// Another way to take the moves that their words allow, or under which they would solve the puzzle.
std::optional<Doubt> otherMeaning(const MoveList& list, const MoveReader& reader) {
    const auto solves = [&](const auto& change) {
        State state = reader.rules.start();
        for (WrittenMove move : list.moves) {
            change(move);
            if (!tryMove(reader.rules, state, move)) {
                return false;
            }
        }
        return reader.rules.solved(state);
    };
    const auto turn = [](WrittenMove& move) {
        if (move.from && move.to) {
            std::swap(move.from, move.to);
        } else if (move.says.size() == 2) {
            std::swap(move.says.begin()->second, move.says.rbegin()->second);
        }
    };
    if (const Fields& ends = list.openEnds; !ends.empty() && (list.isForeign || solves(turn))) {
        const std::vector<Field> fields{{"one", ends.begin()->first}, {"other", ends.begin()->second}};
        return Doubt{list.place, {"reading.doubt.order", fields}, "", solves(turn) ? ends : Fields{}};
    }
    const Places& places = reader.lexicon.summary.places;
    const auto mirror = [&](WrittenMove& move) {
        renumber(move, [&](int place) { return places.count - 1 - place; });
    };
    if (!reader.lexicon.puzzle.movesFromTo() && solves(mirror)) {
        return Doubt{list.place, {"reading.doubt.mirrored", {{"noun", places.noun}}}, "reading.cure.order"};
    }
    const auto countFromZero = [](WrittenMove& move) {
        for (std::string& text : move.says | std::views::values) {
            text = numberIn(text) ? std::to_string(numberIn(text).value_or(0) + 1) : text;
        }
    };
    if (solves(countFromZero)) {
        return Doubt{list.place, {"reading.doubt.from_zero"}, "reading.cure.from_one"};
    }
    return std::nullopt;
}

std::optional<Doubt> foulDoubt(const MoveList& list, const Foul& foul, const MoveReader& reader) {
    if (foul.problem) {
        return Doubt{foul.place, foul.why, "reading.cure.shape"};
    }
    if (foul.why.key == "grade.same_position") {
        return Doubt{foul.place, {"reading.doubt.repeated"}, "reading.cure.remove"};
    }
    // Amounts have no pieces to show which is which, so only the first moves confirm their order.
    const auto hasOtherPieces = [&](const ShownPosition& own) {
        return !std::ranges::is_permutation(own.position,
                                            flatten(reader.rules.written(reader.rules.start())));
    };
    if (list.moves.empty() && foul.number <= 2 && std::ranges::any_of(list.positions, hasOtherPieces)) {
        return Doubt{foul.place, {"reading.doubt.layout"}, "reading.cure.order"};
    }
    Fields claims;
    if (const auto [wrong, made] = falseClaims(reader, list.moves, claims);
        !list.hasGivenShape && wrong > 2 && 2 * wrong > made) {
        return Doubt{foul.place, {"reading.doubt.claims", {{"field", claims.begin()->first}}}, "", claims};
    }
    return foul.number == 1 && list.isBare ? std::optional(Doubt{foul.place, {"reading.doubt.bare"}})
                                           : std::nullopt;
}

}  // namespace

void findDoubts(const MoveReading& reading, MoveList& list) {
    list.doubt = leftoverDoubt(reading);
    if (reading.moves.empty()) {
        return;
    }
    doubtEnds(reading, list);
    if (list.doubt || list.hasGivenShape) {
        return;
    }
    noteOpenFields(reading, list);
    const MoveRecord& first = *reading.moves.front();
    list.doubt = first.isOutOfOrder ? doubtOn(reading, first.all(), "reading.doubt.columns")
                                    : looseEndDoubt(reading, list);
    for (const auto find : {cutDoubt, countDoubt}) {
        list.doubtIfWrong = list.doubtIfWrong ? list.doubtIfWrong : find(reading);
    }
}

}  // namespace reel::notation

namespace reel {

std::optional<notation::Doubt> Referee::doubtAbout(const Ruling& ruling) const {
    if (unplayed_.puzzle().namesMoves) {
        if (ruling.foul && ruling.foul->why.key == "grade.same_position") {
            return notation::Doubt{ruling.foul->place, {"reading.doubt.repeated"}, "reading.cure.remove"};
        }
        return std::nullopt;
    }
    const notation::MoveList& list = ruling.list;
    std::optional<notation::Doubt> doubt = notation::textDoubt(list, reader_);
    if (!doubt && ruling.oddPosition) {
        doubt = {*ruling.oddPosition, {"reading.doubt.positions"}};
    }
    if (doubt || (!ruling.foul && rules_->solved(ruling.moves->state()))) {
        return doubt;
    }
    if (ruling.foul && ruling.foul->doubt) {
        return notation::Doubt{ruling.foul->place, *ruling.foul->doubt, "reading.cure.set"};
    }
    doubt = list.doubtIfWrong ? list.doubtIfWrong : notation::otherMeaning(list, reader_);
    return doubt || !ruling.foul ? doubt : notation::foulDoubt(list, *ruling.foul, reader_);
}

}  // namespace reel
