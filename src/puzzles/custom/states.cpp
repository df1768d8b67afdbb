#include "puzzles/custom/states.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <utility>

#include "support/characters.h"
#include "support/failure.h"
#include "support/spelling.h"
#include "traces/json_line.h"
#include "words/unicode.h"

namespace reel::custom {
namespace {

using plain::isEmptyCell;
using plain::isZero;

constexpr std::size_t longestText = 16;
constexpr std::size_t mostOnBanks = 24;

/// What one of the boards takes.
struct Form {
    const char* name;
    const char* state;
};

const Form& formOf(BoardKind board) {
    static constexpr std::array<Form, 5> forms{{{"row", "a list such as [5, 2, 4]"},
                                                {"grid", "a list of rows, such as [[0, 1], [1, 0]]"},
                                                {"stacks", "a list of stacks, such as [[2, 1], []]"},
                                                {"banks", "a list of groups, such as [[1, 2], []]"},
                                                {"vessels", "a list of amounts, such as [0, 5]"}}};
    return forms.at(static_cast<std::size_t>(board));
}

std::vector<Trace::Item> charactersOf(const std::string& text) {
    std::vector<Trace::Item> characters;
    for (std::string& character : visibleCharacters(text)) {
        characters.push_back({std::move(character), true});
    }
    return characters;
}

void requireSuitedKeys(const Setup& setup, const PlainPart& usual) {
    const BoardKind board = usual.board;
    const CellLook look = usual.look;
    const bool hasCells = usual.hasCells();
    const auto require = [&](const char* key, bool suits, const char* what, const char* boards) {
        if (setup.has(key) && !suits) {
            throw InputError(setup.placeOf(key),
                             fmt::format("{} is not for `board: {}`", what, formOf(board).name),
                             fmt::format("leave it out, or set `board` to {}", boards));
        }
    };
    require("look", look != CellLook::bars || board == BoardKind::row, "`look: bars`", "`row`");
    require("look", look != CellLook::chess || board == BoardKind::grid, "`look: chess`", "`grid`");
    require("look", hasCells, "`look`", "`row` or `grid`");
    require("first_number", hasCells, "`first_number`", "`row` or `grid`");
    require("labels", !hasCells, "`labels`", "`stacks`, `banks` or `vessels`");
    require("capacities", board == BoardKind::vessels, "`capacities`", "`vessels`");
    require("motion", board != BoardKind::vessels, "`motion`", "`row`, `grid`, `stacks` or `banks`");
}

/// Whether the structure draws nothing for that value.
bool isBlankIn(const PlainPart& structure, std::string_view text) {
    return (structure.hasCells() && isEmptyCell(text)) || (structure.look == CellLook::chess && isZero(text));
}

/// Null stands for an empty cell.
std::string asJson(const Trace::Item* item) {
    if (item == nullptr) {
        return "null";
    }
    std::string text;
    for (const char byte : item->isText ? asJsonString(item->text) : item->text) {
        // Escaped, they cannot end a cell of a Markdown table.
        text += isOneOf(byte, U"`|<") ? fmt::format("\\u{:04x}", byte) : std::string(1, byte);
    }
    return text;
}

/// A grid's rows may be texts.
bool spellsRows(const PlainPart& structure, const Trace::Position& position) {
    return structure.board == BoardKind::grid && !position.hasGroups;
}

}  // namespace

States::States(const Setup& setup) : drawn{.inPlace = setup.choice("motion") == 1}, trace_(setup.trace) {
    PlainPart usual{.board = setup.choice<BoardKind>("board"), .look = setup.choice<CellLook>("look")};
    requireSuitedKeys(setup, usual);
    if (trace_ && trace_->states.empty()) {
        throw InputError({trace_->file}, "the trace has no `state` for `puzzle: custom` to draw",
                         "record it with `puzzlereel-trace --state NAME`, where NAME is the list to draw");
    }
    latest_.emplace_back().fill(-1);
    drawn.parts.assign(trace_ ? trace_->structures.size() : 1, usual);
    if (trace_) {
        chooseBoards();
        findValues(usual, setup.compared);
        for (std::size_t index = 0; index < trace_->states.size(); ++index) {
            if (index >= trace_->firstMove) {
                latest_.push_back(latest_.back());
            }
            latest_.back().at(trace_->states[index].structure) = static_cast<int>(index);
        }
    }
    // `labels` and `capacities` are for the first structure that can use them.
    bool areKeysFree = trace_ != nullptr;
    for (int index = 0; index < std::ssize(drawn.parts); ++index) {
        PlainPart& structure = drawn.parts[index];
        structure.places = {nounOf(structure.board), 1, {}, setup.number("first_number", 1)};
        measure(index);
        if (!structure.hasCells()) {
            Places& places = structure.places;
            places.labels = setup.labels(areKeysFree ? "labels" : "", places.count, places.noun);
            findCapacities(index, setup, std::exchange(areKeysFree, false) && setup.has("capacities"));
        }
    }
}

void States::refuse(const Trace::Position& position, const Misfit& misfit) const {
    throw InputError(trace_->placeOf(trace_->stops[position.stop].offset, "state"), misfit.cause,
                     misfit.cure);
}

std::optional<States::Misfit> States::misfitOf(const Trace::Position& position) const {
    const PlainPart& structure = drawn.parts[position.structure];
    const Form& form = formOf(structure.board);
    const plain::Limits limits = limitsOf(structure.board);
    const auto wrongShape = [&](const char* boards) {
        return Misfit{fmt::format("with `board: {}`, a state is {}", form.name, form.state),
                      fmt::format("set `board` in `setup` to {}", boards)};
    };
    if (position.hasGroups && limits.groups == 0) {
        return wrongShape("`grid`, `stacks` or `banks`");
    }
    for (std::uint32_t at = position.first; at < position.end; ++at) {
        if (trace_->cells[at] < 0) {
            continue;
        }
        const Trace::Item& item = trace_->items[trace_->cells[at]];
        if (spellsRows(structure, position) && item.isText) {
            continue;
        }
        if (!position.hasGroups && limits.groups > 0) {
            return wrongShape("`row` or `vessels`");
        }
        const double number = item.number.value_or(-1);
        if (structure.board == BoardKind::vessels &&
            (number < 0 || number > plain::mostAmount || number != std::floor(number))) {
            return Misfit{shown(item.text) + " is no amount", "an amount is a whole number from 0 to 999"};
        }
        if (structure.look == CellLook::bars && !item.number && !isEmptyCell(item.text)) {
            return Misfit{shown(item.text) + " is no number, and so has no bar", "use `look: tiles`"};
        }
        if (!item.number && shortened(item.text, longestText) != item.text) {
            return Misfit{shown(item.text) + " is over 16 characters, which is the limit for a piece",
                          "shorten it, and say more in a `caption`"};
        }
    }
    return std::nullopt;
}

/// Of several structures, one that the setup's board cannot hold is a row or a grid, by its own shape.
void States::chooseBoards() {
    std::array<bool, Trace::mostStructures> hasGroups{};
    for (const Trace::Position& position : trace_->states) {
        hasGroups.at(position.structure) |= position.hasGroups;
    }
    for (const Trace::Position& position : trace_->states) {
        PlainPart& structure = drawn.parts[position.structure];
        structure.name = trace_->structures[position.structure];
        if (drawn.parts.size() > 1 && misfitOf(position)) {
            structure.board = hasGroups.at(position.structure) ? BoardKind::grid : BoardKind::row;
            structure.look = CellLook::tiles;
        }
    }
    for (const Trace::Position& position : trace_->states) {
        throwIfStopped();
        if (const std::optional<Misfit> misfit = misfitOf(position)) {
            refuse(position, *misfit);
        }
    }
}

std::pair<std::vector<bool>, std::vector<bool>> States::usesIn(const Trace& trace) const {
    std::vector<bool> isCell(trace.items.size());
    std::vector<bool> isRow(trace.items.size());
    for (const Trace::Position& position : trace.states) {
        const PlainPart& structure =
            drawn.parts[std::min<std::size_t>(position.structure, drawn.parts.size() - 1)];
        std::vector<bool>& uses = spellsRows(structure, position) ? isRow : isCell;
        for (std::uint32_t at = position.first; at < position.end; ++at) {
            if (const int item = trace.cells[at]; item >= 0) {
                uses[item] = true;
            }
        }
    }
    return {isCell, isRow};
}

/// A value has one look, and so one colour, in every structure and on every side of a comparison.
void States::findValues(const PlainPart& usual, std::span<const std::shared_ptr<const Trace>> compared) {
    const auto keyOf = [](const Trace::Item& item) {
        return std::tuple(!item.number, item.number.value_or(0), item.text, item.isText);
    };
    std::map<decltype(keyOf({})), int> looks;
    for (const std::shared_ptr<const Trace>& trace :
         compared.empty() ? decltype(compared)(&trace_, 1) : compared) {
        const auto [cells, rows] = usesIn(*trace);
        for (std::size_t item = 0; item < cells.size(); ++item) {
            if (cells[item]) {
                looks[keyOf(trace->items[item])];
            }
            for (const Trace::Item& character : charactersOf(rows[item] ? trace->items[item].text : "")) {
                looks[keyOf(character)];
            }
        }
    }
    const std::vector<Trace::Item>& items = trace_->items;
    const auto [isCell, isRow] = usesIn(*trace_);
    std::vector<int> all;
    for (auto& [key, look] : looks) {
        const auto& [isWord, number, text, isText] = key;
        look = all.emplace_back(std::ssize(all) + 1);
        drawn.values[look] = {
            .text = text,
            .number = isWord ? std::nullopt : std::optional(number),
            .isPale = isBlankIn(usual, text) || (isZero(text) && usual.look != CellLook::bars)};
    }
    drawn.rank(all);
    lookOf_.resize(items.size());
    rowOf_.resize(std::ranges::count(isRow, true) > 0 ? items.size() : 0);
    for (std::size_t item = 0; item < items.size(); ++item) {
        lookOf_[item] = isCell[item] ? looks.at(keyOf(items[item])) : 0;
        for (const Trace::Item& character : charactersOf(isRow[item] ? items[item].text : "")) {
            rowOf_[item].push_back(looks.at(keyOf(character)));
        }
    }
    for (const PlainPart& structure : drawn.parts) {
        std::vector<bool>& draws = draws_.emplace_back(1);
        for (const auto& [look, value] : drawn.values) {
            draws.push_back(!isBlankIn(structure, value.text));
        }
    }
}

Lists States::groupsOf(const Trace::Position& position) const {
    const PlainPart& structure = drawn.parts[position.structure];
    const bool hasGaps = !structure.isPiled();
    const auto visible = [&](int look) { return draws_[position.structure][look] ? look : 0; };
    Lists groups(1);
    for (std::uint32_t at = position.first; at < position.end; ++at) {
        const int item = trace_->cells[at];
        if (item == Trace::endOfGroup) {
            groups.emplace_back();
        } else if (spellsRows(structure, position)) {
            if (item >= 0) {
                std::ranges::transform(rowOf_[item], std::back_inserter(groups.back()), visible);
            }
            groups.emplace_back();
        } else if (item >= 0 || hasGaps) {
            groups.back().push_back(item >= 0 ? visible(lookOf_[item]) : 0);
        }
    }
    groups.resize(groups.size() - (spellsRows(structure, position) ? 2 : 1));
    return groups;
}

void States::measure(int index) {
    PlainPart& structure = drawn.parts[index];
    const Form& form = formOf(structure.board);
    const plain::Limits limits = limitsOf(structure.board);
    Lists earlier;
    int identity = absent;
    for (const Trace::Position& position : positions()) {
        if (position.structure != index) {
            continue;
        }
        throwIfStopped();
        Lists groups = groupsOf(position);
        const bool travels =
            std::exchange(identity, position.identity) == position.identity && !drawn.inPlace;
        structure.takeIn(groups, travels ? earlier : Lists{});
        if (structure.tallest > limits.inGroup || structure.groups > std::max(1, limits.groups)) {
            const std::string lists = limits.groups == 0 ? "" : fmt::format("{} lists of ", limits.groups);
            refuse(position,
                   {fmt::format("`board: {}` takes {}{} values at most", form.name, lists, limits.inGroup),
                    "run the program on a smaller input"});
        }
        if (structure.board == BoardKind::banks && structure.copies.size() > mostOnBanks) {
            refuse(position, {"`board: banks` takes 24 different values at most",
                              "use `board: stacks`, or a smaller input"});
        }
        earlier = std::move(groups);
    }
}

void States::findCapacities(int index, const Setup& setup, bool isGiven) {
    PlainPart& vessels = drawn.parts[index];
    if (vessels.board != BoardKind::vessels) {
        return;
    }
    const Setup::Numbers given = isGiven ? setup.numbers("capacities") : Setup::Numbers{};
    if (isGiven && std::ssize(given) != vessels.places.count) {
        throw InputError(setup.placeOf("capacities"),
                         fmt::format("the states have {} amounts, but the capacities number {}",
                                     vessels.places.count, given.size()),
                         "give one for each vessel");
    }
    vessels.capacities.assign(vessels.places.count, 1);
    std::ranges::transform(given, vessels.capacities.begin(), &LocatedInt::number);
    for (const Trace::Position& position : positions()) {
        if (position.structure != index) {
            continue;
        }
        for (const Layout::Piece& water : drawn.piecesOf(vessels, groupsOf(position))) {
            int& capacity = vessels.capacities[water.place];
            if (isGiven && water.look > capacity) {
                refuse(position, {fmt::format("{} holds {} here, and its capacity is {}",
                                              vessels.places.name(water.place), water.look, capacity),
                                  "mend the program, or `capacities`"});
            }
            capacity = std::max(capacity, water.look);
        }
    }
}

Layout States::layoutOf(int state) const {
    Layout layout;
    for (std::size_t index = 0; index < drawn.parts.size(); ++index) {
        const PlainPart& structure = drawn.parts[index];
        const int at = latest_[state].at(index);
        layout.parts.push_back(
            {.name = structure.name,
             .pieces = drawn.piecesOf(structure, at < 0 ? Lists{} : groupsOf(trace_->states[at])),
             .identity = at < 0 ? absent : trace_->states[at].identity,
             .inPlace = drawn.inPlace || structure.board == BoardKind::vessels});
    }
    return layout;
}

std::string States::spelt(const Trace::Position& position, std::string_view comma,
                          std::string (*textOf)(const Trace::Item* item)) const {
    std::vector<std::string> groups;
    std::vector<std::string> texts;
    for (std::uint32_t at = position.first; at < position.end; ++at) {
        if (const int item = trace_->cells[at]; item != Trace::endOfGroup) {
            texts.push_back(textOf(item >= 0 ? &trace_->items[item] : nullptr));
            continue;
        }
        const std::string group = fmt::format("{}", fmt::join(texts, comma));
        groups.push_back(position.hasGroups ? "[" + group + "]" : group);
        texts.clear();
    }
    return fmt::format("{}", fmt::join(groups, comma));
}

std::string States::listed(const Trace::Position& position, std::size_t most) const {
    const std::string text =
        spelt(position, ", ", [](const Trace::Item* item) { return item != nullptr ? item->text : "_"; });
    // It is cut after a whole value, where there is one.
    const std::size_t comma = text.rfind(", ", most - 3);
    if (text.size() > most && comma != std::string::npos) {
        return text.substr(0, comma) + ", …";
    }
    return text.empty() ? "[]" : shortened(text, most);
}

std::string States::jsonOf(int state) const {
    return trace_ ? "[" + spelt(trace_->states[latest_[state][0]], ",", asJson) + "]" : "[]";
}

}  // namespace reel::custom
