#include "engine/grader.h"

#include "settings/printed.h"
#include "support/characters.h"

namespace reel {
namespace {

using notation::lineNumberOf;

/// Text in an old encoding has no control characters either, as any other file soon has.
bool isBinary(std::string_view bytes) {
    return std::ranges::any_of(
        bytes, [](char byte) { return byte >= 0 && byte < ' ' && !isOneOf(byte, U"\t\r\n\x1B"); });
}

}  // namespace

std::string_view Assessment::verdictName() const {
    return std::array{"optimal", "solved", "unfinished", "illegal", "unreadable"}.at(
        static_cast<std::size_t>(verdict));
}

Grader::Grader(const Puzzle& puzzle, const std::shared_ptr<const Rules>& rules, Language language)
    : referee_(puzzle, rules, language), language_(std::move(language)), least_(rules->leastMoves()) {}

std::string Grader::sentence(const Message& message) const {
    return language_.say("grade.sentence", {{"text", message}});
}

Assessment Grader::unreadable(const Message& why, std::size_t line) const {
    return {.least = least_, .line = line, .reason = sentence(why)};
}

Assessment Grader::grade(std::string_view bytes) const {
    if (bytes.size() > mostTextBytes) {
        return unreadable({"grade.too_large"});
    }
    Value moves;
    try {
        moves = decodePrinted("", bytes);
    } catch (const InputError& error) {
        return unreadable({isBinary(bytes) ? "grade.binary" : "grade.encoding"},
                          lineNumberOf(error.problems().front().place));
    }
    try {
        return gradeOf(referee_.judge(moves));
    } catch (const notation::Unreadable& fault) {
        return unreadable({"grade.with_cure", {{"cause", fault.cause}, {"cure", fault.cure}}},
                          fault.cause.key == "reading.empty" ? 0 : lineNumberOf(fault.place));
    }
}

Message Grader::shortfallOf(const Ruling& ruling) const {
    const State& last = ruling.moves->state();
    if (ruling.solvedAfter > 0) {
        return {"grade.goes_on", {{"k", ruling.solvedAfter}}};
    }
    if (const std::optional<Message> own = referee_.unplayed().rules().shortfall(last)) {
        return {"grade.misses", {{"why", *own}}};
    }
    return {"grade.stops", {{"k", ruling.moves->count()}, {"position", referee_.inWords(last)}}};
}

Assessment Grader::gradeOf(const Ruling& ruling) const {
    using Verdict = Assessment::Verdict;
    const Count moves = ruling.places.size();
    Assessment grade{.moves = moves, .least = least_, .readAs = readAs(ruling.list, language_)};
    if (const std::optional<Foul>& foul = ruling.foul) {
        if (foul->doubt) {
            return unreadable(*foul->doubt, lineNumberOf(foul->place));
        }
        grade.verdict = Verdict::illegal;
        grade.firstBadMove = foul->number;
        grade.line = lineNumberOf(foul->place);
        grade.reason = sentence({"grade.illegal",
                                 {{"k", foul->number},
                                  {"position", referee_.inWords(ruling.moves->state())},
                                  {"why", foul->why}}});
    } else if (!referee_.unplayed().rules().solved(ruling.moves->state())) {
        grade.verdict = Verdict::unfinished;
        grade.line =
            moves == 0 ? 0
                       : lineNumberOf(ruling.places[ruling.solvedAfter > 0 ? ruling.solvedAfter : moves - 1]);
        grade.reason = sentence(shortfallOf(ruling));
    } else {
        const Message solved{"verdict.solved", {{"k", moves}}};
        grade.verdict = least_ == moves ? Verdict::optimal : Verdict::solved;
        grade.reason = sentence(least_ ? Message{least_ == moves ? "verdict.least" : "verdict.beside_least",
                                                 {{"result", solved}, {"least", *least_}}}
                                       : solved);
    }
    return grade;
}

}  // namespace reel
