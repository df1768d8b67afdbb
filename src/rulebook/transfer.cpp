#include "rulebook/transfer.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/puzzle.h"
#include "support/characters.h"
#include "support/spelling.h"

namespace reel::rulebook {
namespace {

constexpr std::size_t longestItem = 40;
constexpr std::size_t mostDifferentItems = 100'000;
constexpr const char* keepShape =
    "every position keeps the shape of `start`: begin with `local t = copy(s)`, and "
    "change its items; an empty place is \"_\", never `nil`";

/// Of a number: 2.0 is 2, so that `4 / 2` makes no new position.
Item numberAt(lua_State* lua, int index) {
    int isWhole = 0;
    const lua_Integer whole = lua_tointegerx(lua, index, &isWhole);
    const double number = lua_tonumber(lua, index);
    return {Item::Kind::number, isWhole != 0 ? std::to_string(whole) : fmt::format("{}", number), number};
}

std::size_t lengthOf(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

[[noreturn]] void refuseIndex(lua_Number index) {
    throw Mistake(fmt::format("a position has no item {}", index),
                  index < 1
                      ? "Lua counts from 1: write `for i = 1, #s do`, and `s[1]` for the first"
                      : "its items go from 1 to `#s` with no gap; an empty place is \"_\", never `nil`");
}

int rawField(lua_State* lua, int table, const std::string& name) {
    lua_pushlstring(lua, name.data(), name.size());
    return lua_rawget(lua, table);
}

/// Words such as "wolf" and "cabbage" are no rows, nor are single characters.
bool lookLikeRows(const std::vector<std::string_view>& texts) {
    const auto hasSign = [](std::string_view text) {
        return std::ranges::any_of(text,
                                   [](char each) { return each > 0 && !isLetter(each) && !isDigit(each); });
    };
    const auto isAsLong = [&](std::string_view text) { return lengthOf(text) == lengthOf(texts.front()); };
    return std::ranges::all_of(texts, [](std::string_view text) { return lengthOf(text) > 1; }) &&
           (std::ranges::all_of(texts, isAsLong) || std::ranges::any_of(texts, hasSign));
}

Outline::Group groupAt(lua_State* lua, int index) {
    const bool isList = lua_istable(lua, index);
    const std::size_t length = isList ? lua_rawlen(lua, index) : lengthOf(textAt(lua, index));
    return {!isList, static_cast<int>(std::min<std::size_t>(length, Transfer::mostItems + 1))};
}

}  // namespace

std::string kindAt(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TSTRING:
        return "a text";
    case LUA_TTABLE:
        return "a list";
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0 ? "`true`" : "`false`";
    case LUA_TNUMBER:
    case LUA_TFUNCTION:
        return std::string("a ") + luaL_typename(lua, index);
    default:
        return "`nil`";
    }
}

void requirePlain(std::string_view text, std::string_view what, std::size_t longest) {
    std::size_t length = 0;
    for (std::size_t at = 0; at < text.size(); ++length) {
        const Character next = characterAt(text, at);
        at += next.size;
        if (!next.valid) {
            throw Mistake(
                fmt::format("{} has a broken character", what),
                "`sub`, `reverse` and `#` work on bytes, and cut a character such as 가 or ● apart: use "
                "plain letters in a position, and give them their looks in `pieces`");
        }
        if (isControl(next.code) || next.code == '\n' || next.code == '\t') {
            throw Mistake(fmt::format("{} has a line break or a control character", what),
                          "keep a text on one line; a grid is a list of rows, as in `{\"ab\", \"c_\"}`");
        }
        if (length == longest) {
            throw Mistake(fmt::format("{} is over {} characters long, which is the limit", what, longest),
                          "shorten it");
        }
    }
}

Phrase phraseAt(lua_State* lua, int index, std::string_view what, std::size_t longest) {
    const auto plainAt = [&](int at) {
        if (lua_isstring(lua, at) == 0) {
            throw Mistake(fmt::format("{} must be a text, and is {}", what, kindAt(lua, at)),
                          "write it in quotes, or by language as `{en = \"...\", ko = \"...\"}`");
        }
        requirePlain(textAt(lua, at), what, longest);
        return lua_type(lua, at) == LUA_TNUMBER ? numberAt(lua, at).text : std::string(textAt(lua, at));
    };
    if (!lua_istable(lua, index)) {
        return {lua_isnoneornil(lua, index) ? "" : plainAt(index)};
    }
    Phrase phrase;
    index = lua_absindex(lua, index);
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        const std::string_view code = textAt(lua, -2);
        const std::size_t letters = std::min(code.find_first_of("-_"), code.size());
        constexpr std::size_t mostLanguages = 30;
        if (letters < 2 || letters > 3 || code.size() > 20 || phrase.versions.size() == mostLanguages) {
            throw Mistake(fmt::format("{} is a table whose keys are no languages", what),
                          "write it in quotes, or by language as `{en = \"...\", ko = \"...\"}`");
        }
        phrase.versions.emplace_back(folded(code), plainAt(-1));
    }
    std::ranges::sort(phrase.versions);
    phrase.usual = phrase.versions.empty() ? "" : phrase.versions.front().second;
    phrase.usual = phrase.in("en");
    return phrase;
}

Outline outlineAt(lua_State* lua, int index, std::optional<bool> spellsRows) {
    Outline outline{.groups = {groupAt(lua, index)}};
    if (!lua_istable(lua, index)) {
        return outline;
    }
    index = lua_absindex(lua, index);
    std::vector<Outline::Group> rows;
    std::vector<std::string_view> texts;
    for (int at = 1; at <= outline.groups.front().length; ++at) {
        const int type = lua_rawgeti(lua, index, at);
        outline.isNested = outline.isNested || type == LUA_TTABLE;
        rows.push_back(groupAt(lua, -1));
        if (type == LUA_TSTRING) {
            texts.push_back(textAt(lua, -1));
        }
        lua_pop(lua, 1);
    }
    const bool areTexts = !rows.empty() && texts.size() == rows.size();
    if (outline.isNested || (areTexts && spellsRows.value_or(lookLikeRows(texts)))) {
        outline.isNested = true;
        outline.groups = std::move(rows);
    }
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            requirePlain(textAt(lua, -2), "a field's name", longestItem);
            outline.fields.push_back({!lua_istable(lua, -1), 1, std::string(textAt(lua, -2))});
        }
    }
    std::ranges::sort(outline.fields, {}, &Outline::Group::name);
    return outline;
}

Transfer::Transfer(Sandbox& sandbox, Items& items, const Outline& outline)
    : sandbox_(sandbox), items_(items), outline_(outline) {
    lua_State* own = sandbox.lua();
    lua_newtable(own);
    values_ = luaL_ref(own, LUA_REGISTRYINDEX);
    codeOf(items[Items::blank]);

    // These run only for a key that a position lacks, so a slip is told at its own line at no cost.
    lua_newtable(own);
    sandbox.push([this](lua_State* lua) {
        if (lua_type(lua, 2) == LUA_TSTRING) {
            refuseKey(lua, 2);
        } else if (lua_isinteger(lua, 2) != 0 && lua_tointeger(lua, 2) == 0) {
            sandbox_.noteZero();
        }
        return 0;
    });
    lua_setfield(own, -2, "__index");
    sandbox.push([this](lua_State* lua) {
        refuseKey(lua, 2);
        if (lua_tonumber(lua, 2) > static_cast<lua_Number>(lua_rawlen(lua, 1) + 1)) {
            refuseIndex(lua_tonumber(lua, 2));
        }
        lua_rawset(lua, 1);
        return 0;
    });
    lua_setfield(own, -2, "__newindex");
    guard_ = luaL_ref(own, LUA_REGISTRYINDEX);

    sandbox.push([this](lua_State* lua) {
        constexpr int mostCopied = 100'000;
        int room = mostCopied;
        lua_settop(lua, 1);
        pushCopy(1, 0, room);
        sandbox_.charge(2 * static_cast<Count>(mostCopied - room));
        return 1;
    });
    sandbox.give("copy");
}

/// Unless a position may have that key.
void Transfer::refuseKey(lua_State* lua, int index) const {
    if (lua_type(lua, index) == LUA_TNUMBER) {
        const lua_Number number = lua_tonumber(lua, index);
        if (number < 1 || number > mostItems || number != std::floor(number)) {
            refuseIndex(number);
        }
        return;
    }
    if (lua_type(lua, index) != LUA_TSTRING) {
        throw Mistake(fmt::format("an index here is {}", kindAt(lua, index)),
                      "an item is found by its number, from 1 to `#s`");
    }
    const std::string_view name = textAt(lua, index);
    if (std::ranges::count(outline_.fields, name, &Outline::Group::name) > 0) {
        return;
    }
    if (isAmong(name, {"sub", "gsub", "find", "match", "gmatch", "rep", "reverse", "len", "length", "append",
                       "insert", "pop"})) {
        throw Mistake(
            fmt::format("a list has no `{}`", name),
            "write `s[i]` for an item and `#s` for the length, or use `table.insert`, `table.remove` "
            "and `table.concat`");
    }
    throw Mistake(
        fmt::format("a position has no field {}", shown(name)),
        nearestOr(name, namesOf(outline_.fields), "give it a value in `start`, as in `{1, 2, turn = 1}`"));
}

void Transfer::pushCopy(int index, int depth, int& room) {
    lua_State* lua = sandbox_.lua();
    if (!lua_istable(lua, index)) {
        lua_pushvalue(lua, index);
        return;
    }
    constexpr int deepest = 16;
    if (depth == deepest || lua_checkstack(lua, 8) == 0) {
        throw Mistake("`copy` is given a table that holds itself, or is over 16 deep", "copy a position");
    }
    const auto length = static_cast<int>(std::min<lua_Unsigned>(lua_rawlen(lua, index), room));
    lua_createtable(lua, length, 0);
    const int copy = lua_gettop(lua);
    const bool hasGuard = lua_getmetatable(lua, index) != 0;
    if (hasGuard) {
        lua_setmetatable(lua, copy);
    }
    // A position's own lists are known to have nothing but their items.
    if (hasGuard && length > 0 && length < room && outline_.fields.empty()) {
        room -= length;
        for (int at = 1; at <= length; ++at) {
            if (lua_rawgeti(lua, index, at) == LUA_TTABLE) {
                pushCopy(copy + 1, depth + 1, room);
                lua_replace(lua, -2);
            }
            lua_rawseti(lua, copy, at);
        }
        return;
    }
    for (lua_pushnil(lua); lua_next(lua, index) != 0;) {
        if (--room == 0) {
            throw Mistake("`copy` is given over 100,000 items, which is the limit", "copy a position");
        }
        if (lua_istable(lua, -1)) {
            pushCopy(copy + 2, depth + 1, room);
            lua_replace(lua, -2);
        }
        if (lua_isinteger(lua, -2) != 0) {
            lua_rawseti(lua, copy, lua_tointeger(lua, -2));
        } else {
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, copy);
        }
    }
}

int Transfer::codeOf(const Item& item) {
    const int code = items_.codeOf(item);
    if (code < std::ssize(known_)) {
        return code;
    }
    lua_State* lua = sandbox_.lua();
    known_.push_back(&items_[code]);
    spellings_.push_back(spelt_.try_emplace(known_.back()->text, code).first->second);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, values_);
    if (item.kind == Item::Kind::truth) {
        lua_pushboolean(lua, item.text == "true" ? 1 : 0);
    } else if (item.kind == Item::Kind::text || lua_stringtonumber(lua, item.text.c_str()) == 0) {
        lua_pushlstring(lua, item.text.data(), item.text.size());
    }
    lua_rawseti(lua, -2, code);
    lua_pop(lua, 1);
    if (known_.size() > mostDifferentItems) {
        throw Mistake(
            "the positions have held over 100,000 different values, which is the limit",
            "keep a number from growing without end, and leave counts of moves out of the position");
    }
    return code;
}

int Transfer::numberCode(int small) {
    int& code = ofNumber_.at(small);
    code = code != 0 ? code : codeOf({Item::Kind::number, std::to_string(small), small});
    return code;
}

int Transfer::codeOfText(std::string_view text, std::string_view what) {
    const bool isQuick = text.size() == 1 && static_cast<unsigned char>(text[0]) < ofCharacter_.size();
    int& code = isQuick ? ofCharacter_[text[0]] : ofText_[std::string(text.substr(0, 4 * longestItem + 1))];
    if (code == 0) {
        if (text.empty()) {
            throw Mistake(fmt::format("{} has an empty text as an item", what), "an empty place is \"_\"");
        }
        requirePlain(text, fmt::format("an item of {}", what), longestItem);
        code = codeOf({.text = std::string(text)});
    }
    return code;
}

int Transfer::codeOnTop(int type, std::string_view what) {
    lua_State* lua = sandbox_.lua();
    constexpr int index = -1;
    if (type == LUA_TSTRING) {
        std::size_t size = 0;
        const char* text = lua_tolstring(lua, index, &size);
        return codeOfText({text, size}, what);
    }
    if (type == LUA_TBOOLEAN) {
        return codeOf({Item::Kind::truth, lua_toboolean(lua, index) != 0 ? "true" : "false"});
    }
    int isWhole = 0;
    if (const lua_Integer whole = lua_tointegerx(lua, index, &isWhole);
        isWhole != 0 && whole >= 0 && whole < std::ssize(ofNumber_)) {
        return numberCode(static_cast<int>(whole));
    }
    if (type != LUA_TNUMBER || !std::isfinite(lua_tonumber(lua, index))) {
        throw Mistake(fmt::format("{} has {} where an item belongs", what,
                                  type == LUA_TNUMBER ? "a number that is not finite" : kindAt(lua, index)),
                      type == LUA_TNIL
                          ? "an empty place is \"_\", never `nil`; and lists count from 1 to `#s`"
                          : "an item is a text, a number, `true` or `false`");
    }
    return codeOf(numberAt(lua, index));
}

/// A table that came from a position has had its keys watched all along. The file can give none a metatable,
/// and `setup` and the libraries, which have others, have no items.
bool Transfer::isGuarded(int index) const {
    const bool has = lua_getmetatable(sandbox_.lua(), index) != 0;
    if (has) {
        lua_pop(sandbox_.lua(), 1);
    }
    return has;
}

void Transfer::requireKnownKeys(int index, std::string_view what, bool hasFields) {
    lua_State* lua = sandbox_.lua();
    // A row has the guard of the whole, which lets a field's name pass.
    if (isGuarded(index) && (hasFields || outline_.fields.empty())) {
        return;
    }
    const auto length = static_cast<lua_Number>(lua_rawlen(lua, index));
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        refuseKey(lua, -2);
        if (lua_type(lua, -2) == LUA_TNUMBER && lua_tonumber(lua, -2) > length) {
            refuseIndex(length + 1);
        }
        if (lua_type(lua, -2) == LUA_TSTRING && !hasFields) {
            throw Mistake(fmt::format("{} has a named field within a list", what),
                          "put it beside the rows, as in `{{1, 2}, {3, 4}, turn = 1}`");
        }
    }
}

void Transfer::readItems(int index, std::string_view what, bool hasFields, State& state) {
    lua_State* lua = sandbox_.lua();
    const auto requireFew = [&](std::size_t more) {
        if (more > mostItems || state.size() + more > mostItems + outline_.groups.size()) {
            throw Mistake(fmt::format("{} has over 1,000 items, which is the limit", what),
                          "use a smaller board");
        }
    };
    if (!lua_istable(lua, index)) {
        const std::string_view text = textAt(lua, index);
        requireFew(text.size() < longestItem ? 0 : lengthOf(text));
        for (std::size_t at = 0; at < text.size();) {
            const bool isPlain = (text[at] & 0x80) == 0;
            const int known = isPlain ? ofCharacter_[static_cast<unsigned char>(text[at])] : 0;
            const std::size_t size = isPlain ? 1 : characterAt(text, at).size;
            state.push_back(known != 0 ? known : codeOfText(text.substr(at, size), what));
            at += size;
        }
        requireFew(0);
        return;
    }
    const auto length = static_cast<lua_Integer>(lua_rawlen(lua, index));
    requireFew(length);
    requireKnownKeys(index, what, hasFields);
    for (lua_Integer at = 1; at <= length; ++at) {
        state.push_back(codeOnTop(lua_rawgeti(lua, index, at), what));
        constexpr int atOnce = 8;
        if (at % atOnce == 0 || at == length) {
            lua_pop(lua, static_cast<int>((at - 1) % atOnce) + 1);
        }
    }
}

void Transfer::readRow(int index, std::string_view what, std::vector<int>& codes) {
    lua_State* lua = sandbox_.lua();
    if (const int type = lua_type(lua, index); type != LUA_TTABLE && type != LUA_TSTRING) {
        throw Mistake(fmt::format("{} must be a text or a list, and is {}", what, kindAt(lua, index)),
                      "write it like \"W_\" or `{1, \"_\"}`");
    }
    codes.clear();
    readItems(lua_absindex(lua, index), what, false, codes);
}

void Transfer::readGroup(int index, std::size_t group, std::string_view what, State& state) {
    lua_State* lua = sandbox_.lua();
    const Outline::Group& shape = outline_.groups[group];
    const auto name = [&] {
        return outline_.isNested
                   ? fmt::format("{} {} of {}", outline_.isPiled ? "list" : "row", group + 1, what)
                   : std::string(what);
    };
    if (lua_type(lua, index) != (shape.isText ? LUA_TSTRING : LUA_TTABLE)) {
        throw Mistake(fmt::format("{} is {}, where `start` has {}", name(), kindAt(lua, index),
                                  shape.isText ? "a text" : "a list"),
                      "a position is a text, a list, or a list of those, and each has the shape of `start`");
    }
    const std::size_t first = state.size();
    readItems(index, what, !outline_.isNested, state);
    if (const auto length = static_cast<int>(state.size() - first);
        length != shape.length && !outline_.isPiled) {
        throw Mistake(fmt::format("{} has {} {}, where `start` has {}", name(), length,
                                  length == 1 ? "item" : "items", shape.length),
                      outline_.isNested
                          ? "only with `board = \"stacks\"` or \"banks\" may a list change its length; "
                            "an empty place is \"_\", never `nil`"
                          : "every position is as long as `start`; an empty place is \"_\", never `nil`");
    }
    state.push_back(0);
}

State Transfer::read(int index, std::string_view what, bool isGoal) {
    lua_State* lua = sandbox_.lua();
    index = lua_absindex(lua, index);
    State state;
    constexpr int room = 16;
    lua_checkstack(lua, room);
    state.reserve(outline_.groups.size() * (outline_.groups.front().length + 1) + 2 * outline_.fields.size());
    if (!outline_.isNested) {
        readGroup(index, 0, what, state);
    } else if (!lua_istable(lua, index) || lua_rawlen(lua, index) != outline_.groups.size()) {
        throw Mistake(
            fmt::format("{} is {}, where `start` is a list of {}", what,
                        lua_istable(lua, index) ? fmt::format("a list of {}", lua_rawlen(lua, index))
                                                : kindAt(lua, index),
                        outline_.groups.size()),
            keepShape);
    } else {
        requireKnownKeys(index, what, true);
        for (std::size_t group = 0; group < outline_.groups.size(); ++group) {
            lua_rawgeti(lua, index, static_cast<lua_Integer>(group) + 1);
            readGroup(lua_gettop(lua), group, what, state);
            lua_pop(lua, 1);
        }
    }
    for (const Outline::Group& field : outline_.fields) {
        const int type = rawField(lua, index, field.name);
        if (type == LUA_TNIL && isGoal) {
            state.push_back(anything);
        } else if (type == LUA_TNIL || field.isText == (type == LUA_TTABLE)) {
            throw Mistake(fmt::format("the field `{}` of {} is {}, unlike that of `start`", field.name, what,
                                      kindAt(lua, -1)),
                          keepShape);
        } else if (field.isText) {
            state.push_back(codeOnTop(type, what));
        } else {
            readItems(lua_gettop(lua), what, false, state);
        }
        state.push_back(0);
        lua_pop(lua, 1);
    }
    settle(state);
    sandbox_.charge(2 * state.size());
    return state;
}

Lists Transfer::readGround(int index) {
    lua_State* lua = sandbox_.lua();
    Lists rows;
    if (!outline_.isNested) {
        readRow(index, "`ground`", rows.emplace_back());
    } else if (lua_istable(lua, index) && lua_rawlen(lua, index) == outline_.groups.size()) {
        while (rows.size() < outline_.groups.size()) {
            lua_rawgeti(lua, index, std::ssize(rows) + 1);
            readRow(-1, "a row of `ground`", rows.emplace_back());
            lua_pop(lua, 1);
        }
    }
    if (!std::ranges::equal(rows, outline_.groups,
                            [&](const std::vector<int>& row, const Outline::Group& group) {
                                return outline_.isPiled || std::ssize(row) == group.length;
                            })) {
        throw Mistake("`ground` has not the shape of `start`",
                      "give it as many rows, each as long, with \"_\" where there is nothing");
    }
    return rows;
}

void Transfer::settle(State& state) const {
    auto first = state.begin();
    for (std::size_t group = 0; outline_.isSorted && group < outline_.groups.size(); ++group) {
        const auto end = std::find(first, state.end(), 0);
        std::ranges::sort(first, end, {}, [&](int code) {
            return std::tie(known_[code]->kind, known_[code]->number, known_[code]->text);
        });
        first = std::next(end);
    }
}

void Transfer::pushGroup(std::span<const int> codes, bool isText, int fields) {
    lua_State* lua = sandbox_.lua();
    if (isText) {
        std::string text;
        for (const int code : codes) {
            text += known_[code]->text;
        }
        lua_pushlstring(lua, text.data(), text.size());
        return;
    }
    lua_createtable(lua, static_cast<int>(codes.size()), fields);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, values_);
    for (lua_Integer at = 0; at < std::ssize(codes); ++at) {
        lua_rawgeti(lua, -1, codes[at]);
        lua_rawseti(lua, -3, at + 1);
    }
    lua_pop(lua, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, guard_);
    lua_setmetatable(lua, -2);
}

void Transfer::push(const State& state) {
    lua_State* lua = sandbox_.lua();
    auto first = state.begin();
    const auto take = [&] {
        const std::span<const int> codes(first, std::find(first, state.end(), 0));
        first += std::ssize(codes) + 1;
        return codes;
    };
    const auto fields = static_cast<int>(outline_.fields.size());
    if (outline_.isNested) {
        lua_createtable(lua, static_cast<int>(outline_.groups.size()), fields);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, guard_);
        lua_setmetatable(lua, -2);
        for (lua_Integer group = 0; group < std::ssize(outline_.groups); ++group) {
            pushGroup(take(), outline_.groups[group].isText, 0);
            lua_rawseti(lua, -2, group + 1);
        }
    } else {
        pushGroup(take(), outline_.groups.front().isText, fields);
    }
    for (const Outline::Group& field : outline_.fields) {
        lua_pushlstring(lua, field.name.data(), field.name.size());
        if (field.isText) {
            lua_rawgeti(lua, LUA_REGISTRYINDEX, values_);
            lua_rawgeti(lua, -1, take().front());
            lua_remove(lua, -2);
        } else {
            pushGroup(take(), false, 0);
        }
        lua_rawset(lua, -3);
    }
}

}  // namespace reel::rulebook
