#include "notation/named_moves.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <set>

#include "support/characters.h"
#include "support/failure.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel::notation {
namespace {

/// A run of characters between separators. Names and positions are compared as rows of these.
struct Chunk {
    std::string text;
    int group = 0;   ///< How many innermost brackets have closed before it on its line.
    char ender = 0;  ///< The `,` or `;` after it, or a line break.
    std::size_t line = 0;
    std::size_t first = 0;
    std::size_t end = 0;
};
using Chunks = std::vector<Chunk>;

std::size_t arrowAt(std::string_view text, std::size_t at) {
    for (const std::string_view arrow : {"-->", "->", "=>", "→"}) {
        if (text.substr(at).starts_with(arrow)) {
            return arrow.size();
        }
    }
    return 0;
}

/// A word may begin with a capital and end a sentence. A and a, or WWB and wwb, may well be different pieces.
std::string plainChunk(std::string text) {
    if (text.size() > 1 && text.back() == '.' && text.find('.') == text.size() - 1) {
        text.pop_back();
    }
    const bool isWord = text.size() > 2 && std::ranges::all_of(text.substr(1), isLowerCase);
    return isWord ? simplified(text) : text;
}

Chunks chunksOf(std::string_view text) {
    Chunks chunks;
    int group = 0;
    bool isOpen = false;
    bool goesOn = false;
    for (std::size_t at = 0; at < text.size();) {
        const Character next = characterAt(text, at);
        const std::size_t arrow = arrowAt(text, at);
        const std::size_t size = arrow > 0 ? arrow : next.size;
        // An arrow between two things only parts them, but one at the end is a direction.
        const bool parts = arrow > 0
                               ? !chunks.empty() && text.find_first_not_of(" \"']),;", at + size) != npos &&
                                     !isOneOf(text[text.find_first_not_of(' ', at + size)], U"\"'),;")
                               : isBlank(next.code) || isOneOf(next.code, U",;:()[]{}\"'“”‘’`|/=，；：");
        if (!parts && (!goesOn || arrow > 0)) {
            chunks.push_back({.group = group, .first = at});
        }
        if (!parts) {
            chunks.back().text += arrow > 0 ? "→" : text.substr(at, size);
            chunks.back().end = at + size;
        } else if (isOneOf(next.code, U",;") && !chunks.empty()) {
            chunks.back().ender = static_cast<char>(next.code);
        } else if (isOneOf(next.code, U"[(])")) {
            group += isOpen && isOneOf(next.code, U"])") ? 1 : 0;
            isOpen = isOneOf(next.code, U"[(");
        }
        goesOn = !parts && arrow == 0;
        at += size;
    }
    for (Chunk& chunk : chunks) {
        chunk.text = plainChunk(std::move(chunk.text));
    }
    return chunks;
}

/// What all moves of one sort have in common: "flip 3" and "flip 12" are both "flip 0".
std::string skeletonOf(std::string_view text) {
    std::string skeleton;
    for (const char each : text) {
        const char sort = isDigit(each) ? '0' : (isLetter(each) && text.size() <= 2 ? 'A' : each);
        skeleton += sort != '0' || !skeleton.ends_with('0') ? std::string(1, sort) : "";
    }
    return skeleton;
}

/// One way to write a move, or to repeat the position.
struct Spelling {
    std::string text;
    Chunks chunks;
    std::optional<Move> move;
    bool isPosition = false;
    bool isOwnName = false;
};

class NamedPlayer {
public:
    NamedPlayer(const std::shared_ptr<const Rules>& rules, const Value& moves, const Language& language,
                const std::string& example)
        : rules_(*rules), printout_(moves), cure_{"rules.like", {{"example", example}}} {
        ruling_.moves = std::make_shared<Recording>(rules);
        ruling_.list.place = moves.place;
        std::vector<Language> languages = Language::shipped();
        languages.push_back(language);
        for (const Language& each : languages) {
            const Fields words = each.phrasesUnder("reading.words.");
            for (const char* list : {"talk", "step"}) {
                std::ranges::move(split(words.at(list), ' '), std::inserter(talk_, talk_.end()));
            }
        }
        for (std::size_t line = 0; line < printout_.lines.size(); ++line) {
            addLine(line);
        }
        isOneLine_ = !chunks_.empty() && chunks_.front().line == chunks_.back().line;
        hasEnders_ = std::ranges::count(chunks_, '\0', &Chunk::ender) + 1 < std::ssize(chunks_);
    }

    Ruling play() && {
        for (std::size_t at = 0; at < chunks_.size(); at = take(at)) {
            throwIfStopped();
        }
        if (ruling_.places.empty() && !rules_.solved(state())) {
            throw Unreadable(ruling_.list.place, {"reading.empty"}, cure_);
        }
        if (!skipped_.empty()) {
            constexpr std::size_t mostListed = 10;
            const auto listed = std::span(skipped_).first(std::min(skipped_.size(), mostListed));
            ruling_.list.isPlain = false;
            ruling_.list.remarks.push_back(
                {"reading.as.skipped",
                 {{"k", skipped_.size()},
                  {"lines", fmt::format("{}{}", fmt::join(listed, ", "),
                                        listed.size() < skipped_.size() ? ", …" : "")}}});
        }
        if (!ruling_.foul && rules_.solved(state())) {
            rules_.checkEstimate(ruling_.moves->standing());
        }
        return std::move(ruling_);
    }

private:
    const State& state() const { return ruling_.moves->state(); }
    std::string_view lineAt(std::size_t line) const {
        return printout_.slice(printout_.lines[line].first, printout_.lines[line].end);
    }

    /// Of the rows that `solve` prints as JSON or as a table, only the name counts.
    void addLine(std::size_t line) {
        const std::string_view whole = lineAt(line);
        std::string text(whole);
        if (lineAt(0) == "step\tstate\tname") {
            text = line == 0 || whole.ends_with("\t-") ? "" : text.substr(text.rfind('\t') + 1);
        } else if (whole.starts_with("{\"") && std::ranges::count(whole, '[') < 2000 &&
                   std::ranges::count(whole, '{') < 10) {
            const auto row = nlohmann::json::parse(whole, nullptr, false);
            const auto move = row.is_object() ? row.value("move", row) : row;
            const auto name = move.is_object() ? move.value("name", nlohmann::json()) : move;
            text = name.is_string() ? name.get<std::string>() : (move.is_null() ? "" : text);
        }
        // Among walls that are written so, a `#` begins no comment.
        const auto hasHash = [](const std::string& position) { return position.find('#') != npos; };
        if (const std::size_t comment = text.find(" # ");
            comment != npos && text.find_first_not_of(" \t#") < comment && !trimmed(text).starts_with('#') &&
            std::ranges::none_of(rules_.spellingsOf(rules_.start()), hasHash)) {
            text.resize(comment);
        }
        const bool isInPlace = whole.starts_with(text);
        Chunks own = chunksOf(text);
        for (Chunk& chunk : own) {
            chunk.line = line;
            chunk.first = printout_.lines[line].first + (isInPlace ? chunk.first : 0);
            chunk.end = isInPlace ? printout_.lines[line].first + chunk.end : printout_.lines[line].end;
            chunk.ender = &chunk == &own.back() ? '\n' : chunk.ender;
        }
        std::ranges::move(own, std::back_inserter(chunks_));
    }

    /// Whether a move may end with this chunk. Only where all stand on one line do commas or spaces part
    /// them.
    bool mayEnd(const Chunk& chunk) const {
        return isOneOf(chunk.ender, U"\n;") || (isOneLine_ && (chunk.ender == ',' || !hasEnders_));
    }
    std::size_t endOfMove(std::size_t at) const {
        while (!mayEnd(chunks_[at])) {
            ++at;
        }
        return at + 1;
    }
    Place placeOf(std::size_t at, std::size_t end) const {
        return printout_.placeOf(chunks_[at].first, chunks_[end - 1].end);
    }
    std::string quoted(std::size_t at, std::size_t end) const {
        return shown(printout_.slice(chunks_[at].first, chunks_[end - 1].end));
    }

    /// Past a bullet or the step's own number: "- ", "3.", "Move 3:".
    std::size_t afterNumbering(std::size_t at) const {
        const auto isNumber = [&](std::size_t own) {
            const std::string& text = chunks_[own].text;
            const std::optional<int> number =
                numberIn(std::string_view(text).substr(text.starts_with('#') ? 1 : 0));
            const auto made = static_cast<int>(ruling_.places.size());
            const std::string_view after = printout_.slice(chunks_[own].end - 1, chunks_[own].end + 1);
            return number && (number == made || number == made + 1) && after.find_first_of(".:)\t") != npos;
        };
        if (chunks_[at].ender != 0) {
            return at;
        }
        if (isAmong(chunks_[at].text, {"-", "*", "•"}) || isNumber(at)) {
            return at + 1;
        }
        const bool isLead = chunks_[at].text == "move" || talk_.contains(chunks_[at].text);
        return isLead && chunks_[at + 1].ender == 0 && isNumber(at + 1) ? at + 2 : at;
    }

    bool matches(const Spelling& spelling, std::size_t at) const {
        const std::size_t size = spelling.chunks.size();
        if (size == 0 || at + size > chunks_.size() || !mayEnd(chunks_[at + size - 1])) {
            return false;
        }
        // Only a position may run over lines, as a grid's rows do.
        const bool hasGroups = spelling.isPosition && spelling.text.starts_with('[');
        if (chunks_[at].line != chunks_[at + size - 1].line && (!spelling.isPosition || hasGroups)) {
            return false;
        }
        const auto start = std::span(chunks_).subspan(at, size);
        return std::ranges::equal(spelling.chunks, start, [&](const Chunk& wanted, const Chunk& written) {
            return wanted.text == written.text && (!hasGroups || wanted.group == written.group);
        });
    }

    const std::vector<Spelling>& spellingsIn(const State& before) {
        constexpr std::size_t mostKept = 500;
        if (known_.size() > mostKept) {
            known_.clear();
        }
        const auto [entry, isNew] = known_.try_emplace(before);
        std::vector<Spelling>& all = entry->second;
        const auto addPositions = [&](const State& position, std::optional<Move> move) {
            for (const std::string& text : rules_.spellingsOf(position)) {
                all.push_back({text, chunksOf(text), move, true});
            }
        };
        for (const Move move : isNew ? rules_.candidates(before) : std::vector<Move>{}) {
            const std::vector<std::string> names = rules_.spellingsOf(before, move);
            for (const std::string& name : names) {
                all.push_back({name, chunksOf(name), move, false, &name == &names.front()});
            }
            std::string spoken = names.front();
            if (const std::size_t arrow = spoken.find("->"); arrow != npos) {
                spoken.replace(arrow, 2, " to ");
            }
            for (const std::string& name : {spoken, "move " + spoken, "move " + names.front()}) {
                all.push_back({name, chunksOf(name), move});
            }
            if (State after = before; rules_.apply(after, move).empty()) {
                addPositions(after, move);
                for (const std::string& position : rules_.spellingsOf(after)) {
                    const std::string both = names.front() + " " + position;
                    all.push_back({both, chunksOf(both), move});
                }
            }
        }
        if (isNew) {
            addPositions(before, std::nullopt);
        }
        return all;
    }

    /// The spellings that fit best there: the longest, and of those, what is allowed and most exactly
    /// written.
    std::vector<Spelling> bestAt(std::size_t at) {
        std::vector<Spelling> found;
        const auto fits = [&](const Spelling& each) { return matches(each, at); };
        std::ranges::copy_if(spellingsIn(state()), std::back_inserter(found), fits);
        if (found.empty() && !path_.empty()) {
            const Move undoing = rules_.undoingOf(path_.back().first, path_.back().second);
            for (const std::string& name : rules_.spellingsOf(state(), undoing)) {
                if (Spelling own{name, chunksOf(name), undoing}; fits(own)) {
                    found.push_back(std::move(own));
                }
            }
        }
        const auto rankOf = [&](const Spelling& each) {
            const bool isExact = printout_.text.compare(chunks_[at].first, each.text.size(), each.text) == 0;
            return std::tuple(each.chunks.size(), each.move.has_value() != mayRepeat_ || !each.isPosition,
                              !each.move || rules_.allows(state(), *each.move), each.isOwnName, isExact);
        };
        if (!found.empty()) {
            const auto best = rankOf(std::ranges::max(found, {}, rankOf));
            std::erase_if(found, [&](const Spelling& each) { return rankOf(each) != best; });
        }
        return found;
    }

    /// Of moves that all come to the same, the cheapest. Throws Unreadable if they do not.
    Move oneOf(const std::vector<Spelling>& found, std::size_t at, std::size_t end) const {
        std::map<State, std::string> results;
        std::vector<Move> moves;
        for (const Spelling& each : found) {
            State after = state();
            moves.push_back(each.move.value_or(Move{}));
            rules_.apply(after, moves.back());
            results.try_emplace(after, rules_.spellingsOf(state(), moves.back()).front());
        }
        if (results.size() > 1) {
            std::set<std::string> names;
            std::ranges::transform(results, std::inserter(names, names.end()),
                                   [](const auto& each) { return each.second; });
            throw Unreadable(
                placeOf(at, end),
                {"rules.unclear",
                 {{"text", quoted(at, end)}, {"names", fmt::format("{}", fmt::join(names, ", "))}}},
                cure_);
        }
        return std::ranges::min(moves, {},
                                [&](Move move) { return rules_.costOf(state(), move).value_or(1); });
    }

    /// Reads what begins at that chunk, and gives the first chunk after it.
    std::size_t take(std::size_t at) {
        // "2. 3" is the second move, and "2: 1->3" may be one that is called so.
        const std::size_t past = afterNumbering(at);
        std::vector<Spelling> found = ruling_.foul ? std::vector<Spelling>{} : bestAt(past);
        if (found.empty() && past > at && !ruling_.foul) {
            found = bestAt(at);
        } else {
            at = past;
        }
        if (found.empty()) {
            return takeOther(past);
        }
        const std::size_t end = at + found.front().chunks.size();
        const bool mayRepeat = std::exchange(mayRepeat_, !found.front().isPosition);
        if (!found.front().move) {
            if (!mayRepeat) {
                foul(at, end, {"grade.same_position"});
            }
            return end;
        }
        const Move move = oneOf(found, at, end);
        const State before = state();
        if (const Objection objection = ruling_.moves->attempt(move); !objection.empty()) {
            foul(at, end, {std::string(objection), rules_.describe(before, move).fields}, move);
            return end;
        }
        ruling_.places.push_back(placeOf(at, end));
        if (move.undo) {
            path_.pop_back();
        } else {
            path_.emplace_back(before, move);
        }
        if (ruling_.solvedAfter == 0 && rules_.solved(state())) {
            ruling_.solvedAfter = ruling_.moves->count();
        }
        return end;
    }

    void foul(std::size_t at, std::size_t end, Message why, std::optional<Move> move = std::nullopt) {
        ruling_.places.push_back(placeOf(at, end));
        if (!ruling_.foul) {
            ruling_.foul = {ruling_.moves->count() + 1, ruling_.places.back(), std::move(why), move};
        }
    }

    /// The skeletons of the names near the start and here, and the signs that positions are written in.
    void survey() {
        constexpr std::size_t mostSurveyed = 30;
        std::vector<State> positions{state(), rules_.start()};
        for (std::size_t index = 0; index < std::min(positions.size(), mostSurveyed); ++index) {
            for (const Spelling& each : spellingsIn(State(positions[index]))) {
                std::vector<std::string> skeleton;
                for (const Chunk& chunk : each.chunks) {
                    skeleton.push_back(skeletonOf(chunk.text));
                    signs_.insert(chunk.text.begin(),
                                  each.isPosition ? chunk.text.end() : chunk.text.begin());
                }
                if (!each.isPosition) {
                    skeletons_.insert(std::move(skeleton));
                }
                State after = positions[index];
                if (each.isOwnName && rules_.apply(after, each.move.value_or(Move{})).empty() &&
                    std::ranges::count(positions, after) == 0) {
                    positions.push_back(std::move(after));
                }
            }
        }
    }

    /// How many chunks from there on are written like a move's name; 0 if none are.
    std::size_t nameLikeAt(std::size_t at) const {
        std::size_t longest = 0;
        for (const std::vector<std::string>& skeleton : skeletons_) {
            const std::size_t size = skeleton.size();
            if (size > longest && at + size <= chunks_.size() && mayEnd(chunks_[at + size - 1]) &&
                chunks_[at].line == chunks_[at + size - 1].line &&
                std::ranges::equal(skeleton, std::span(chunks_).subspan(at, size), {}, {},
                                   [](const Chunk& chunk) { return skeletonOf(chunk.text); })) {
                longest = size;
            }
        }
        return longest;
    }

    /// Whether a remark holds what is written like a move. A lone word counts only at its end, and bare
    /// numbers never.
    bool holdsName(std::size_t at, std::size_t end) const {
        const std::span<const Chunk> remark = std::span(chunks_).subspan(at, end - at);
        const auto hasSign = [](const Chunk& chunk) { return !std::ranges::all_of(chunk.text, isDigit); };
        return std::ranges::any_of(skeletons_, [&](const std::vector<std::string>& skeleton) {
            const auto found = std::ranges::find_end(
                remark, skeleton, {}, [](const Chunk& chunk) { return skeletonOf(chunk.text); });
            return std::ranges::any_of(found, hasSign) &&
                   (skeleton.size() > 1 || found.end() == remark.end());
        });
    }

    /// Likewise for a position.
    std::size_t positionLikeAt(std::size_t at) {
        const auto isSign = [&](char each) { return signs_.contains(each) || isDigit(each); };
        for (const Spelling& each : spellingsIn(state())) {
            const std::size_t size = each.chunks.size();
            if (!each.move && size > 0 && at + size <= chunks_.size() && mayEnd(chunks_[at + size - 1]) &&
                std::ranges::equal(each.chunks, std::span(chunks_).subspan(at, size),
                                   [&](const Chunk& like, const Chunk& own) {
                                       return (size > 1 || own.text.size() == like.text.size()) &&
                                              std::ranges::all_of(own.text, isSign);
                                   })) {
                return size;
            }
        }
        return 0;
    }

    /// What is no move here is a foul if it is written like one, and else must be a remark.
    std::size_t takeOther(std::size_t at) {
        if (signs_.empty()) {
            survey();
        }
        const std::size_t end = endOfMove(at);
        const std::size_t made = ruling_.places.size();
        const bool isCount =
            end == at + 1 &&
            ((end == chunks_.size() && made > 0 && chunks_[at].text == std::to_string(made)) ||
             (at == 0 && numberIn(chunks_[at].text) && nameLikeAt(at) == 0));
        const std::size_t name = isCount ? 0 : nameLikeAt(at);
        const std::size_t position = isCount ? 0 : positionLikeAt(at);
        if (position > 0 && position >= name) {
            // After a name, it says where that leads.
            if (!ruling_.foul || !mayRepeat_) {
                foul(at, at + position, {"grade.no_way"});
            }
            mayRepeat_ = false;
            return at + position;
        }
        if (name > 0) {
            foul(at, at + name, {"rules.no_name", {{"text", quoted(at, at + name)}}});
            mayRepeat_ = true;
            return at + name;
        }
        const auto isTalk = [&](const Chunk& chunk) {
            return talk_.contains(simplified(chunk.text)) || chunk.text == "#";
        };
        if (!isCount && !ruling_.foul &&
            std::ranges::none_of(std::span(chunks_).subspan(at, end - at), isTalk)) {
            throw Unreadable(placeOf(at, end), {"reading.no_move", {{"text", quoted(at, end)}}}, cure_);
        }
        if (!isCount && !ruling_.foul && !chunks_[at].text.starts_with('#') && holdsName(at, end)) {
            throw Unreadable(placeOf(at, end), {"reading.doubt.skipped", {{"text", quoted(at, end)}}}, cure_);
        }
        constexpr std::size_t mostLocated = 20;
        skipped_.push_back(skipped_.size() < mostLocated ? lineNumberOf(placeOf(at, end)) : 0);
        return end;
    }

    const Rules& rules_;
    const Printout printout_;
    const Message cure_;
    std::set<std::string> talk_;
    Chunks chunks_;
    bool isOneLine_ = false;
    bool hasEnders_ = false;
    Ruling ruling_;
    std::vector<std::pair<State, Move>> path_;  ///< The moves that stand, each with the position before it.
    bool mayRepeat_ = true;                     ///< The start, or a position after a name, is no move.
    std::map<State, std::vector<Spelling>> known_;
    std::set<std::vector<std::string>> skeletons_;
    std::set<char> signs_;
    std::vector<std::size_t> skipped_;
};

}  // namespace

Ruling playNamedMoves(const std::shared_ptr<const Rules>& rules, const Value& moves, const Language& language,
                      const std::string& example) {
    return NamedPlayer(rules, moves, language, example).play();
}

}  // namespace reel::notation
