#include "scene/clip_reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

#include "puzzles/custom/custom.h"
#include "rulebook/file_rules.h"
#include "scene/show_reader.h"
#include "scene/trace_reader.h"
#include "support/spelling.h"
#include "traces/trace.h"

namespace reel {
namespace {

constexpr Count anyMove = std::numeric_limits<Count>::max();

Choice readPanel(const Value& name, const Puzzle& puzzle) {
    const std::vector<std::string> names = namesOf(panelsOf(puzzle));
    return {names[readChoice(name, fmt::format("a panel of {}", puzzle.name), names)], name.place};
}

void addPanel(const Choice& panel, Staging& staging) {
    if (std::ranges::count(staging.panels, panel.name, &Choice::name) > 0) {
        throw InputError(panel.place, fmt::format("the panel `{}` is listed twice", panel.name),
                         "list it once");
    }
    if (staging.panels.size() == 2) {
        throw InputError(panel.place, "only two panels fit beside the board",
                         "drop one, or show it in another segment");
    }
    staging.panels.push_back(panel);
}

PanelOptions readPanelOptions(const Entry& panel, Problems& problems) {
    const std::map<std::string, std::string> examples{{"tree", "nodes: boards"},
                                                      {"graph", "nodes: boards"},
                                                      {"frontier", "nodes: names"},
                                                      {"candidates", "judge: all"},
                                                      {"runs", "n: any"}};
    const auto own = examples.find(panel.key);
    if (own == examples.end() || !panel.value.isMap()) {
        throw InputError(
            panel.keyPlace,
            "only `tree`, `graph`, `frontier`, `candidates` and `runs` have options, which are a map",
            "write it like `{graph: {nodes: boards}}`, or name the panel alone");
    }
    PanelOptions options;
    MapReader keys(panel.value, panelOptionsForm(), problems);
    const auto set = [&](const std::string& key, auto& option) {
        if (keys.set(key, option) && !own->second.starts_with(key + ':')) {
            throw InputError(panel.value.find(key)->place,
                             fmt::format("`{}` is no option of the panel `{}`", key, panel.key),
                             fmt::format("it has one, as in `{{{}: {{{}}}}}`", panel.key, own->second));
        }
    };
    set("nodes", options.nodes);
    set("judge", options.judgesAll);
    set("n", options.isForAnyN);
    keys.finish();
    return options;
}

void readPanels(const Value& value, const Puzzle& puzzle, Staging& staging, Problems& problems) {
    for (const Value& item :
         isOff(value) ? std::vector<Value>{} : (value.isMap() ? std::vector{value} : readWords(value))) {
        if (!item.isMap()) {
            addPanel(readPanel(item, puzzle), staging);
        }
        for (const Entry& entry : item.entries) {
            const Choice panel = readPanel(Value::scalar(entry.key, entry.keyPlace), puzzle);
            addPanel(panel, staging);
            staging.options[panel.name] = readPanelOptions(entry, problems);
        }
    }
}

/// The main panel is among the panels, whether they list it or not.
void readMain(const Value& settings, const Puzzle& puzzle, Staging& staging) {
    if (const Value* main = settings.find("main");
        main != nullptr && !isOff(*main) && !isWord(*main, "board")) {
        const Choice panel = readPanel(*main, puzzle);
        staging.main = panel.name;
        if (std::ranges::count(staging.panels, panel.name, &Choice::name) == 0) {
            addPanel(panel, staging);
        }
    }
    const Value* board = settings.find("board");
    staging.showsBoard = board == nullptr || readBool(*board, "`board`");
    if (!staging.showsBoard && staging.panels.empty()) {
        throw InputError(board->place, "with no board and no panel there is nothing to show",
                         "name a panel as `main`, as in `main: tree`");
    }
    staging.main = staging.main.empty() && !staging.showsBoard ? staging.panels.front().name : staging.main;
}

Value readMoves(const Value& value, Reading& reading) {
    if (!value.isMap()) {
        return value;
    }
    MapReader keys(value, movesKey(), reading.problems);
    keys.finish();
    return readMovesFile(keys.require("file"), reading);
}

Timing readTiming(const Value& value, Timing timing, Problems& problems) {
    timing.place = value.place;
    MapReader keys(value, timingKey(), problems);
    keys.set("move", timing.move);
    keys.set("pause", timing.pause);
    keys.set("hold", timing.hold);
    if (keys.set("max_duration", timing.maxDuration)) {
        timing.place = value.find("max_duration")->place;
    }
    keys.finish();
    return timing;
}

void readRange(const Value& value, Clip& clip) {
    if (isWord(value, "all")) {
        return;
    }
    const CountSpan span = readSpan(value, "`range`", 1, anyMove);
    if (span.last > clip.total()) {
        throw InputError(value.place,
                         fmt::format("`range` goes to move {}, but {}the last is move {}", span.last,
                                     clip.n() > 0 ? fmt::format("with n = {} ", clip.n()) : "", clip.total()),
                         fmt::format("keep it within 1..{}", clip.total()));
    }
    clip.skipped = span.first - 1;
    clip.shown = span.last - clip.skipped;
}

Note readNote(const Value& value, const Fields& fields, const Voice& voice, Reading& reading) {
    Note note;
    if (!reading.localised(value).isMap()) {
        note.text = reading.readWords(value, "a note", fields);
        return note;
    }
    MapReader keys(value, noteForm(), reading.problems);
    keys.read("text", [&](const Value& v) { note.text = reading.readOptionalWords(v, "a note", fields); });
    keys.set("pause", note.pause);
    note.speech = reading.readSpeech(keys, fields, voice);
    note.marks = reading.readMarks(keys, fields);
    keys.set("think", note.think);
    keys.finish();
    return note;
}

void addNote(const Entry& entry, Clip& clip, const Voice& voice, Reading& reading) {
    const Count move = readCount(Value::scalar(entry.key, entry.keyPlace), "a note's move", 0, anyMove);
    const bool isRefused = move == clip.total() + 1 && clip.showsEnd() && clip.endsRefused();
    if (move == 0 || (move > clip.total() && !isRefused && !reading.amongSeveralN)) {
        throw InputError(entry.keyPlace,
                         fmt::format("there is no move {}: the last is move {}", move, clip.total()),
                         fmt::format("put the note on one of the moves 1..{}", clip.total()));
    }
    if (!isRefused && (move <= clip.skipped || move - clip.skipped > clip.shown)) {
        reading.notices.add({entry.keyPlace, fmt::format("{}move {} is not shown", withN(clip.n()), move),
                             "so its note is left out of that clip"});
        return;
    }
    Note note = readNote(entry.value, clip.fieldsOf(move), voice, reading);
    note.move = move;
    if (const auto [other, isNew] = clip.notes.emplace(clip.stepOf(move), std::move(note)); !isNew) {
        throw InputError(entry.keyPlace,
                         other->second.move == move
                             ? fmt::format("move {} already has a note", move)
                             : fmt::format("move {} is in one block with move {}, which has a note", move,
                                           other->second.move),
                         "join the two");
    }
}

void readNotes(const Value& value, Clip& clip, const Voice& voice, Reading& reading) {
    if (!value.isMap()) {
        throw InputError(value.place, "`notes` is a map from a move's number to its note",
                         "write a line such as `4: The largest disk moves` under it");
    }
    for (const Entry& entry : value.entries) {
        reading.problems.attempt([&] { addNote(entry, clip, voice, reading); });
    }
}

void readCaption(const Value& value, const Puzzle& puzzle, Clip& clip, const Reading& reading) {
    if (reading.hidesText(value, "`caption`") || (value.isScalar() && value.text.empty())) {
        clip.showsCaptions = false;
        return;
    }
    std::vector<std::string> known = puzzle.fields;
    known.insert(known.end(), {"step", "n", "total"});
    if (puzzle.largestN == 0) {
        std::erase(known, "n");
    }
    const MarkedTemplate caption = reading.readTemplate(value, "`caption`");
    caption.fields().requireOnly(known, puzzle.name);
    clip.customCaption = caption;
}

void requireRules(const Puzzle& puzzle, const Value& value, std::string_view what) {
    if (!puzzle.hasRules()) {
        throw InputError(value.place, fmt::format("{} has no rules, and so no {}", puzzle.name, what),
                         "leave it out: its states come from `trace`");
    }
}

Value localisedThroughout(const Value& written, const Reading& reading) {
    Value value = reading.localised(written);
    for (Value& item : value.items) {
        item = localisedThroughout(item, reading);
    }
    for (Entry& entry : value.entries) {
        entry.value = localisedThroughout(entry.value, reading);
    }
    return value;
}

/// A trace with no states of its own is shown by its structures, and so is any for which the scene has
/// wishes.
std::optional<programs::Wishes> wishesFor(const Trace& trace, const Value& settings, Reading& reading) {
    const Puzzle& puzzle = readPuzzle(settings);
    std::optional<programs::Wishes> wishes = readWishes(settings, reading);
    if (&puzzle == &rulesPuzzle() && settings.find("call") == nullptr && settings.find("show") == nullptr) {
        return std::nullopt;
    }
    if (wishes && puzzle.hasRules()) {
        throw InputError(
            wishes->place,
            fmt::format("`call` and `show` choose among a program's own structures, and {} has its board",
                        puzzle.name),
            "leave them out, or leave `puzzle` out");
    }
    if (wishes && !trace.hasHeap()) {
        throw InputError(wishes->place, "the trace has no objects or variables to choose from",
                         "record it again with `puzzlereel-trace`");
    }
    return wishes || puzzle.hasRules() || !trace.states.empty() || (!trace.hasHeap() && !trace.programText)
               ? wishes
               : programs::Wishes{};
}

/// Loads the file that `puzzle` names, which takes the request's `setup`.
void readRulesFile(const Value& name, Request& request, Reading& reading) {
    const std::size_t earlier = reading.files.size();
    const Value* pieces = request.setup != nullptr ? request.setup->find("pieces") : nullptr;
    request.rules =
        openRules({.file = reading.readFile(name, "`puzzle`"),
                   .n = request.n,
                   .setup = request.setup,
                   .solver = request.moves != nullptr || request.trace ? Choice{} : request.solver,
                   .language = reading.language,
                   .readStyle = [&](const Value& look) { return readPieceStyle(look, reading); },
                   .pieces = pieces != nullptr ? looksIn(*pieces) : std::map<std::string, Value>{}},
                  reading.finder, reading.notices);
    Hasher all;
    for (const NamedFile& file : std::span(reading.files).subspan(earlier)) {
        all.add(file.path.native(), file.digest);
    }
    request.rulesDigest =
        all.add(reading.language.code(), request.setup != nullptr ? exactFormOf(*request.setup) : "")
            .digest();
}

/// For a side of a comparison that draws plain values.
void shareColours(const Puzzle& puzzle, Request& request, Reading& reading) {
    if (reading.isSideBySide && request.trace && !request.wishes && !puzzle.hasRules()) {
        request.compared = reading.compared;
        reading.sidesTraces.push_back(request.trace);
    }
}

/// Gives the clip its range, its game and its view. False if something is wrong.
bool readGame(const Value& settings, Reading& reading, Clip& clip) {
    const Puzzle& puzzle = readPuzzle(settings);
    Request request{.solver = {puzzle.defaultSolver()}, .language = reading.language};
    MapReader keys(settings, sceneKeys(), reading.problems);
    bool sound = true;
    const auto read = [&](const char* key, const std::function<void(const Value&)>& use) {
        sound = (keys.read(key, use) || settings.find(key) == nullptr) && sound;
    };
    read("n", [&](const Value& value) {
        request.n = {readInt(value, "`n`", puzzle.smallestN, largestNOf(puzzle, value)), value.place};
    });
    read("solver", [&](const Value& value) { request.solver = {readSolver(value, puzzle), value.place}; });
    Staging staging;
    std::vector<Choice>& panels = staging.panels;
    read("panels", [&](const Value& value) { readPanels(value, puzzle, staging, reading.problems); });
    sound = reading.problems.attempt([&] { readMain(settings, puzzle, staging); }) && sound;
    Value setup;
    read("setup", [&](const Value& value) {
        setup = localisedThroughout(value, reading);
        request.setup = &setup;
    });
    Value moves;
    read("moves", [&](const Value& value) {
        requireRules(puzzle, value, "`moves`");
        if (settings.find("solver") != nullptr) {
            throw InputError(request.solver.place, "`moves` takes the place of a solver",
                             "keep `solver` or `moves`");
        }
        moves = readMoves(value, reading);
        request.moves = &moves;
        request.like = value.find("like");
    });
    read("on_illegal", [&](const Value& value) {
        assign(request.showsIllegal, keys.declaration("on_illegal").read(value));
    });
    Stepping stepping = readStepping(keys, clip.timing);
    read("trace", [&](const Value& value) {
        for (const char* other : {"solver", "moves"}) {
            if (settings.find(other) != nullptr && puzzle.hasRules()) {
                throw InputError(value.place, fmt::format("`trace` takes the place of `{}`", other),
                                 "keep one of the two");
            }
        }
        const bool showsCode =
            std::ranges::count(panels, "code", &Choice::name) > 0 || stepping.detail == Detail::lines;
        readTrace(value, puzzle, showsCode, request, reading);
        request.wishes = wishesFor(*request.trace, settings, reading);
        if (request.wishes && settings.find("panels") == nullptr && panels.empty() &&
            request.trace->programText) {
            panels = {{"code", value.place}};
        }
        if (request.wishes && stepping.isPlain()) {
            // There is a caption and a line of code to read.
            clip.timing.move = 0.6;
            clip.timing.pause = 0.9;
        }
    });
    if (settings.find("trace") != nullptr && (!sound || !request.trace)) {
        return false;
    }

    // Even after a fault, the puzzle is asked, so that the faults in its `setup` are told in the same run.
    return reading.problems.attempt([&] {
        if (&puzzle == &rulesPuzzle()) {
            readRulesFile(*settings.find("puzzle"), request, reading);
        }
        shareColours(puzzle, request, reading);
        clip.game = reading.games.get(puzzle, request, reading.notices);
        clip.shown = clip.total();
        if (!request.trace && !puzzle.hasRules()) {
            // There is nothing to step through or to put in a panel, and `readClip` says why.
            stepping = {};
            staging = {};
        }
        if (request.trace) {
            clip.game = withOwnNames(clip.game, settings);
            clip.tracedMarks = readTracedMarks(*request.trace, reading);
        } else if (request.moves != nullptr && settings.find("moves")->isMap()) {
            noteOwnCaptions(moves, *clip.game, reading.notices);
        }
        keys.read("range", [&](const Value& value) { readRange(value, clip); });
        stepping.skipped = clip.skipped;
        stepping.shown = clip.shown;
        stepping.races = reading.isSideBySide;
        if (!stepping.isPlain() || clip.shown < clip.total()) {
            clip.game = std::make_shared<const Game>(clip.game->stepped(stepping));
        }
        clip.view = std::make_shared<View>(clip.game, clip.language, staging);
    }) && sound;
}

std::optional<Clip> readAnyClip(const Value& settings, Reading& reading) {
    const Puzzle& puzzle = readPuzzle(settings);
    reading.readMarkup(settings);
    Clip clip{.language = reading.language};
    const bool playable = readGame(settings, reading, clip);
    clip.timing.place = (settings.find("n") != nullptr ? *settings.find("n") : settings).place;
    MapReader keys(settings, sceneKeys(), reading.problems);
    keys.read("caption", [&](const Value& value) { readCaption(value, puzzle, clip, reading); });
    keys.read("timing",
              [&](const Value& value) { clip.timing = readTiming(value, clip.timing, reading.problems); });
    keys.set("counter", clip.showsCounter);
    const Voice voice = reading.readVoice(settings);
    if (!playable) {
        reading.readHeading(keys, {{"n", ""}, {"total", ""}}, {});
        return std::nullopt;
    }
    const Summary& summary = clip.game->summary();
    clip.heading = reading.readHeading(
        keys, clip.fields(),
        {Words{clip.language.say(summary.title)}, Words{clip.language.say(summary.subtitle)}});
    clip.marks = reading.readMarks(keys, clip.fields());
    keys.read("notes", [&](const Value& value) { readNotes(value, clip, voice, reading); });
    return clip;
}

}  // namespace

const Key& timingKey() {
    const auto time = [](const char* name, const char* help, double least, double usual) {
        return Key::seconds(name, help, least, twelveHours).suchAs(fmt::format("{}", usual));
    };
    const Timing usual;
    static const Keys keys{
        time("move", "seconds for a move", 0.001, usual.move),
        time("pause", "rest after each move", 0, usual.pause),
        time("hold", "rest before the first move and after the last", 0, usual.hold),
        time("max_duration", "a longer clip is sped up to fit; or none", 0.1, usual.maxDuration.value_or(0))
            .orNone()};
    static const Key timing = Key::of("timing", "how long moves and rests take", Key::map("`timing`", keys));
    return timing;
}

const Key& panelOptionsForm() {
    static const Key options = Key::map(
        "a panel's options",
        {Key::choice("nodes", "how positions are drawn; auto is the richest that can be read",
                     {"auto", "boards", "names", "dots"}),
         Key::choice("judge", "of `candidates`: all goes on past the one that wins", {"first", "all"}),
         Key::choice("n", "of `runs`: any shows them in general, with an ellipsis", {"this", "any"})});
    return options;
}

const Key& movesKey() {
    static const Keys keys{
        fileKey("file", "of moves, relative to the scene file, or - for standard input")
            .required("moves.txt"),
        Key::of("like", "one line's shape, as in 'Move {disk}: {from} > {to}', with {_} for anything else",
                Key{.type = Key::Type::text}.where(anyWord().rules))};
    static const Key moves =
        Key::of("moves", "your own, in place of a solver: a list, text, or {file: PATH}",
                Key::either({Key::list({}, 0), nameOrNumber(), Key::map("`moves`", keys)}));
    return moves;
}

const Key& noteForm() {
    static const Keys keys{
        textKey("text", "a remark on screen"),
        Key::seconds("pause", "the rest after this move, in place of the usual", 0, twelveHours),
        sayKey(),
        audioKey(),
        marksKey(),
        thinkKey()};
    static const Key note = Key::either({keys.front(), Key::map("a note", keys)});
    return note;
}

const Puzzle& readPuzzle(const Value& settings) {
    const std::vector<std::string> names = namesOf(nameablePuzzles());
    const Value* name = settings.find("puzzle");
    if (name == nullptr && settings.find("trace") != nullptr) {
        return nameablePuzzles().back();
    }
    if (name == nullptr) {
        throw InputError(settings.place, "the scene does not say which puzzle it is",
                         fmt::format("add a line `puzzle: {}`", fmt::join(names, "` or `puzzle: ")));
    }
    if (name->isScalar() && namesRulesFile(name->text)) {
        return rulesPuzzle();
    }
    if (isWord(*name, rulesPuzzle().name)) {
        throw InputError(name->place, "`puzzle` takes the name of the rules file itself",
                         "write it like `puzzle: mine.lua`; `puzzlereel init rules > mine.lua` starts one");
    }
    return nameablePuzzles()[readChoice(*name, "`puzzle`", names)];
}

std::string puzzleNameIn(const Value& settings) {
    const Puzzle& puzzle = readPuzzle(settings);
    return &puzzle == &rulesPuzzle() ? settings.find("puzzle")->text : puzzle.name;
}

int largestNOf(const Puzzle& puzzle, const Value& n) {
    if (puzzle.largestN == 0) {
        throw InputError(
            n.place, fmt::format("{} has no `n`", puzzle.name),
            fmt::format("leave it out: `setup.{}` says how large it is", puzzle.parameters.front().name));
    }
    return puzzle.largestN;
}

std::string readSolver(const Value& value, const Puzzle& puzzle) {
    requireRules(puzzle, value, "`solver`");
    const std::string what = fmt::format("the `solver` of {}", puzzle.name);
    return puzzle.solvers[readChoice(value, what, namesOf(puzzle.solvers))].name;
}

Stepping readStepping(MapReader& keys, Timing& timing) {
    Stepping stepping;
    keys.read("depth", [&](const Value& value) {
        assign(stepping.depth, keys.declaration("depth").read(value));
        stepping.place = stepping.depth ? value.place : stepping.place;
    });
    keys.read("step", [&](const Value& value) {
        assign(stepping.detail, keys.declaration("step").read(value));
        stepping.place = stepping.detail != Detail::moves ? value.place : stepping.place;
    });
    if (stepping.depth) {
        timing.move = 1.6;
        timing.pause = 1.2;
    } else if (stepping.detail != Detail::moves) {
        timing.pause = 0.9;
    }
    return stepping;
}

std::optional<Clip> readClip(const Value& settings, Reading& reading) {
    std::optional<Clip> clip = readAnyClip(settings, reading);
    if (const Puzzle& puzzle = readPuzzle(settings);
        !puzzle.hasRules() && settings.find("trace") == nullptr) {
        throw InputError((settings.find("puzzle") != nullptr ? *settings.find("puzzle") : settings).place,
                         fmt::format("{} needs a `trace` to draw", puzzle.name),
                         "record one with `puzzlereel-trace program.py > run.jsonl`, and add the line "
                         "`trace: run.jsonl`");
    }
    return clip;
}

std::optional<Clip> readUnplayedClip(Value settings, Reading& reading) {
    std::erase_if(settings.entries,
                  [](const Entry& entry) { return hasTrait(entry.key, SceneKey::ofMoves); });
    // Without rules, only the trace can be counted; but a card can do without it.
    const Value* trace = settings.find("trace");
    if (readPuzzle(settings).hasRules() ||
        (trace != nullptr && trace->text.find("{n}") != std::string::npos && settings.find("n") == nullptr)) {
        settings.erase("trace");
    }
    return readAnyClip(settings, reading);
}

}  // namespace reel
