#include "puzzles/custom/states.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/trace/json_line.h"
#include "support/characters.h"
#include "support/failure.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel::custom {
namespace {

constexpr std::size_t longestText = 16;
constexpr std::size_t mostOnBanks = 24;

/// What one of the boards takes.
struct Form {
    const char* name;
    const char* noun;
    const char* state;
    int mostGroups;  ///< 0 where a state is one plain list.
    int mostInGroup;
};

const Form& formOf(BoardKind board) {
    static constexpr std::array<Form, 5> forms{
        {{"row", "cell", "a list such as [5, 2, 4]", 0, 256},
         {"grid", "cell", "a list of rows, such as [[0, 1], [1, 0]]", 64, 64},
         {"stacks", "stack", "a list of stacks, such as [[2, 1], []]", 16, 64},
         {"banks", "bank", "a list of groups, such as [[1, 2], []]", 6, 24},
         {"vessels", "vessel", "a list of amounts, such as [0, 5]", 0, 8}}};
    return forms.at(static_cast<std::size_t>(board));
}

bool isEmptyCell(std::string_view text) {
    return isAmong(trimmed(text), {"", ".", "_"});
}

std::vector<Trace::Item> charactersOf(const std::string& text) {
    std::vector<Trace::Item> characters;
    for (std::string& character : visibleCharacters(text)) {
        characters.push_back({std::move(character), true});
    }
    return characters;
}

/// All that stand on a changed piece of a stack; in a row, all but one of the stretch that changes.
int liftedFrom(const std::vector<int>& before, const std::vector<int>& after, BoardKind board) {
    const auto first = std::ranges::mismatch(before, after).in1;
    if (board != BoardKind::row || before.size() != after.size()) {
        return static_cast<int>(before.end() - first);
    }
    return static_cast<int>(std::mismatch(before.rbegin(), before.rend(), after.rbegin()).first.base() -
                            first) -
           1;
}

void requireSuitedKeys(const Setup& setup, BoardKind board, CellLook look) {
    const bool hasCells = board == BoardKind::row || board == BoardKind::grid;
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
}

}  // namespace

States::States(const Setup& setup)
    : board(setup.choice<BoardKind>("board")), look(setup.choice<CellLook>("look")), trace_(setup.trace) {
    requireSuitedKeys(setup, board, look);
    const Form& form = formOf(board);
    places = {form.noun, 1, {}, setup.number("first_number", 1)};
    capacities = {1};
    if (!trace_) {
        return;
    }
    if (trace_->states.empty()) {
        throw InputError({trace_->file}, "the trace has no `state` for `puzzle: custom` to draw",
                         "record it with `puzzlereel-trace --state NAME`, where NAME is the list to draw");
    }
    findPieces();
    places.count = measure();
    if (board != BoardKind::row && board != BoardKind::grid) {
        places.labels = setup.labels("labels", places.count, form.noun);
    }
    if (board == BoardKind::vessels) {
        findCapacities(setup);
    }
}

void States::refuse(int state, const std::string& cause, const std::string& cure) const {
    throw InputError(trace_->placeOf(trace_->stops[trace_->states[state].stop].offset, "state"), cause, cure);
}

void States::findPieces() {
    const auto keyOf = [](const Trace::Item& item) {
        return std::tuple(!item.number, item.number.value_or(0), item.text, item.isText);
    };
    std::map<decltype(keyOf({})), int> numbers;
    std::vector<bool> isRow(trace_->items.size());
    std::vector<bool> isCell(trace_->items.size());
    for (const Trace::Position& state : trace_->states) {
        for (std::uint32_t at = state.first; at < state.end; ++at) {
            if (const int item = trace_->cells[at]; item >= 0) {
                (board == BoardKind::grid && !state.hasGroups ? isRow : isCell)[item] = true;
            }
        }
    }
    const auto forEachUse = [&](const auto& onCell, const auto& onCharacter) {
        for (std::size_t index = 0; index < trace_->items.size(); ++index) {
            if (isCell[index]) {
                onCell(index, trace_->items[index]);
            }
            for (const Trace::Item& character : charactersOf(isRow[index] ? trace_->items[index].text : "")) {
                onCharacter(index, character);
            }
        }
    };
    const auto enrol = [&](std::size_t /*index*/, const Trace::Item& item) { numbers[keyOf(item)]; };
    forEachUse(enrol, enrol);
    int colours = 0;
    for (auto& [key, number] : numbers) {
        const std::string& text = std::get<2>(key);
        const bool isBlank = (board == BoardKind::row || board == BoardKind::grid) && isEmptyCell(text);
        const bool isQuiet = isAmong(text, {"0", "false"}) && look != CellLook::bars;
        if (!isBlank && (!isQuiet || look != CellLook::chess)) {
            pieces.push_back({text, std::get<1>(key), isQuiet ? 0 : ++colours});
            numberCount += std::get<0>(key) ? 0 : 1;
            number = static_cast<int>(pieces.size());
        }
    }
    pieceOf_.resize(trace_->items.size());
    rowOf_.resize(board == BoardKind::grid ? trace_->items.size() : 0);
    forEachUse([&](std::size_t index, const Trace::Item& item) { pieceOf_[index] = numbers.at(keyOf(item)); },
               [&](std::size_t index, const Trace::Item& item) {
                   rowOf_[index].push_back(numbers.at(keyOf(item)));
               });
}

std::pair<std::string, std::string> States::faultOf(const Trace::Item& item) const {
    const double number = item.number.value_or(-1);
    if (board == BoardKind::vessels && (number < 0 || number > mostAmount || number != std::floor(number))) {
        return {"is no amount", "an amount is a whole number from 0 to 999"};
    }
    if (look == CellLook::bars && !item.number && !isEmptyCell(item.text)) {
        return {"is no number, and so has no bar", "use `look: tiles`"};
    }
    if (!item.number && shortened(item.text, longestText) != item.text) {
        return {"is over 16 characters, which is the limit for a piece",
                "shorten it, and say more in a `caption`"};
    }
    return {};
}

void States::requireShape(int state) const {
    const Form& form = formOf(board);
    const Trace::Position& position = trace_->states[state];
    for (std::uint32_t at = position.first; at < position.end; ++at) {
        const int item = trace_->cells[at];
        const bool spellsRow = board == BoardKind::grid && !position.hasGroups && item >= 0;
        if (position.hasGroups
                ? form.mostGroups == 0
                : item >= 0 && form.mostGroups > 0 && !(spellsRow && trace_->items[item].isText)) {
            refuse(state, fmt::format("with `board: {}`, a state is {}", form.name, form.state),
                   position.hasGroups ? "set `board` in `setup` to `grid`, `stacks` or `banks`"
                                      : "set `board` in `setup` to `row` or `vessels`");
        }
        if (item >= 0 && !spellsRow) {
            if (const auto [cause, cure] = faultOf(trace_->items[item]); !cause.empty()) {
                refuse(state, shown(trace_->items[item].text) + " " + cause, cure);
            }
        }
    }
}

Layout States::groupsOf(int state) const {
    const Trace::Position& position = trace_->states[state];
    const bool hasCells = board != BoardKind::stacks && board != BoardKind::banks;
    Layout groups(1);
    for (std::uint32_t at = position.first; at < position.end; ++at) {
        const int item = trace_->cells[at];
        if (item == Trace::endOfGroup) {
            groups.emplace_back();
        } else if (board == BoardKind::grid && !position.hasGroups) {
            groups.back() = item >= 0 ? rowOf_[item] : std::vector<int>{};
            groups.emplace_back();
        } else if (item >= 0 || hasCells) {
            groups.back().push_back(item >= 0 ? pieceOf_[item] : 0);
        }
    }
    groups.resize(groups.size() - (board == BoardKind::grid && !position.hasGroups ? 2 : 1));
    return groups;
}

/// Returns the number of places.
int States::measure() {
    const Form& form = formOf(board);
    int mostGroups = 1;
    Layout earlier;
    for (int state = 0; state < count(); ++state) {
        throwIfStopped();
        requireShape(state);
        Layout groups = groupsOf(state);
        mostGroups = std::max(mostGroups, static_cast<int>(groups.size()));
        int lifted = 0;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            const std::vector<int>& group = groups[index];
            tallest = std::max(tallest, static_cast<int>(group.size()));
            if (tallest > form.mostInGroup || mostGroups > std::max(1, form.mostGroups)) {
                refuse(state,
                       form.mostGroups == 0
                           ? fmt::format("`board: {}` takes {} values at most", form.name, form.mostInGroup)
                           : fmt::format("`board: {}` takes {} lists of {} values at most", form.name,
                                         form.mostGroups, form.mostInGroup),
                       "run the program on a smaller input");
            }
            lifted += index < earlier.size() ? liftedFrom(earlier[index], group, board) : 0;
            for (const int each : board == BoardKind::banks ? std::span(group) : std::span<const int>()) {
                int& copies = pieces[each - 1].copies;
                copies = std::max(copies, static_cast<int>(std::ranges::count(group, each)));
                columns = std::max(columns, copies);
            }
        }
        mostLifted = std::max(mostLifted, lifted);
        earlier = std::move(groups);
    }
    if (board == BoardKind::banks && pieces.size() > mostOnBanks) {
        refuse(0, fmt::format("`board: banks` takes 24 different values at most, not {}", pieces.size()),
               "use `board: stacks`, or a smaller input");
    }
    columns = board == BoardKind::grid ? tallest : columns;
    return board == BoardKind::grid ? mostGroups * columns : (form.mostGroups > 0 ? mostGroups : tallest);
}

void States::findCapacities(const Setup& setup) {
    const Setup::Numbers given = setup.numbers("capacities");
    if (setup.has("capacities") && std::ssize(given) != places.count) {
        throw InputError(setup.placeOf("capacities"),
                         fmt::format("the states have {} amounts, but the capacities number {}", places.count,
                                     given.size()),
                         "give one for each vessel");
    }
    capacities.assign(places.count, 1);
    std::ranges::transform(given, capacities.begin(), &LocatedInt::number);
    for (int state = 0; state < count(); ++state) {
        const Layout amounts = layoutOf(state);
        for (int vessel = 0; vessel < places.count; ++vessel) {
            const int amount = amounts[vessel].front();
            if (!given.empty() && amount > capacities[vessel]) {
                refuse(state,
                       fmt::format("{} holds {} here, and its capacity is {}", places.name(vessel), amount,
                                   capacities[vessel]),
                       "mend the program, or `capacities`");
            }
            capacities[vessel] = std::max(capacities[vessel], amount);
        }
    }
}

Layout States::layoutOf(int state) const {
    Layout groups = trace_ ? groupsOf(state) : Layout{};
    if (board == BoardKind::stacks || board == BoardKind::banks) {
        groups.resize(places.count);
        for (std::vector<int>& group : groups) {
            std::sort(group.begin(), board == BoardKind::banks ? group.end() : group.begin());
        }
        return groups;
    }
    Layout layout(places.count, std::vector<int>(board == BoardKind::vessels ? 1 : 0));
    for (std::size_t row = 0; row < groups.size(); ++row) {
        for (std::size_t column = 0; column < groups[row].size(); ++column) {
            if (const int each = groups[row][column]; each > 0) {
                layout[row * columns + column] = {
                    board == BoardKind::vessels ? static_cast<int>(piece(each).number) : each};
            }
        }
    }
    return layout;
}

Layout States::inSpots(const Layout& groups) const {
    Layout spots(groups.size() * pieces.size() * columns);
    for (std::size_t bank = 0; bank < groups.size(); ++bank) {
        const std::vector<int>& group = groups[bank];
        for (auto each = group.begin(); each != group.end(); ++each) {
            // They gather away from the water, so that none stands in the way of one that crosses.
            const auto before = std::count(group.begin(), each, *each);
            const auto column =
                bank > 0 && bank + 1 == groups.size() ? piece(*each).copies - 1 - before : before;
            spots[(bank * pieces.size() + *each - 1) * columns + column] = {*each};
        }
    }
    return spots;
}

std::string States::jsonOf(int state) const {
    if (!trace_) {
        return "[]";
    }
    const Trace::Position& position = trace_->states[state];
    std::string text = "[";
    for (std::uint32_t at = position.first; at < position.end; ++at) {
        const int item = trace_->cells[at];
        if (item == Trace::endOfGroup) {
            text += at + 1 < position.end ? "],[" : "]";
            continue;
        }
        text += text.ends_with('[') ? "" : ",";
        const Trace::Item value = item >= 0 ? trace_->items[item] : Trace::Item{"null"};
        for (const char byte : value.isText ? asJsonString(value.text) : value.text) {
            // Escaped, they cannot end a cell of a Markdown table.
            text += isOneOf(byte, U"`|<") ? fmt::format("\\u{:04x}", byte) : std::string(1, byte);
        }
    }
    return position.hasGroups ? "[" + text + "]" : text;
}

}  // namespace reel::custom
