#include "scene/clip_reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

#include "engine/trace/traced_run.h"
#include "puzzles/custom/custom.h"
#include "scene/trace_reader.h"

namespace reel {
namespace {

constexpr Count anyMove = std::numeric_limits<Count>::max();

std::vector<Choice> readPanels(const Value& value, const Puzzle& puzzle) {
    std::vector<Choice> panels;
    if (isOff(value)) {
        return panels;
    }
    const std::vector<std::string> names = namesOf(panelsOf(puzzle));
    for (const Value& item : readWords(value)) {
        const std::string what = fmt::format("a panel of {}", puzzle.name);
        const std::string& name = names[readChoice(item, what, names)];
        if (std::ranges::find(panels, name, &Choice::name) != panels.end()) {
            throw InputError(item.place, fmt::format("the panel `{}` is listed twice", name), "list it once");
        }
        if (panels.size() == 2) {
            throw InputError(item.place, "only two panels fit beside the board",
                             "drop one, or show it in another segment");
        }
        panels.push_back({name, item.place});
    }
    return panels;
}

Value readMoves(const Value& value, Reading& reading) {
    if (!value.isMap()) {
        return value;
    }
    MapReader keys(value, "`moves`", reading.problems);
    keys.allow("file");
    keys.finish();
    const Value* name = value.find("file");
    if (name == nullptr) {
        throw InputError(value.place, "`moves` is a map without `file`",
                         "write `file: PATH`, or a list of moves");
    }
    return readMovesFile(*name, reading);
}

Timing readTiming(const Value& value, Timing timing, Problems& problems) {
    timing.place = value.place;
    MapReader keys(value, "`timing`", problems);
    keys.read("move", [&](const Value& v) { timing.move = readSeconds(v, "`move`", 0.001, twelveHours); });
    keys.read("pause", [&](const Value& v) { timing.pause = readSeconds(v, "`pause`", 0, twelveHours); });
    keys.read("hold", [&](const Value& v) { timing.hold = readSeconds(v, "`hold`", 0, twelveHours); });
    keys.read("max_duration", [&](const Value& v) {
        timing.maxDuration =
            isOff(v) ? std::nullopt : std::optional(readSeconds(v, "`max_duration`", 0.1, twelveHours));
        timing.place = v.place;
    });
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
    MapReader keys(value, "a note", reading.problems);
    keys.read("text", [&](const Value& v) { note.text = reading.readOptionalWords(v, "a note", fields); });
    keys.read("pause", [&](const Value& v) { note.pause = readSeconds(v, "`pause`", 0, twelveHours); });
    note.speech = reading.readSpeech(keys, fields, voice);
    note.marks = reading.readMarks(keys, fields);
    note.think = readThinking(keys);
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

/// Gives the clip its range, its game and its view. False if something is wrong.
bool readGame(const Value& settings, Reading& reading, Clip& clip) {
    const Puzzle& puzzle = readPuzzle(settings);
    Request request{.solver = {puzzle.defaultSolver()}, .language = reading.language};
    MapReader keys(settings, "a scene", reading.problems);
    bool sound = true;
    const auto read = [&](const char* key, const std::function<void(const Value&)>& use) {
        sound = (keys.read(key, use) || settings.find(key) == nullptr) && sound;
    };
    read("n", [&](const Value& value) {
        request.n = {readInt(value, "`n`", puzzle.smallestN, largestNOf(puzzle, value)), value.place};
    });
    read("solver", [&](const Value& value) { request.solver = {readSolver(value, puzzle), value.place}; });
    std::vector<Choice> panels;
    read("panels", [&](const Value& value) { panels = readPanels(value, puzzle); });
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
    });
    read("on_illegal", [&](const Value& value) {
        request.showsIllegal = readChoice(value, "`on_illegal`", {"error", "show"}) == 1;
    });
    Telling telling = readTelling(keys, clip.timing);
    read("trace", [&](const Value& value) {
        for (const char* other : {"solver", "moves"}) {
            if (settings.find(other) != nullptr && puzzle.hasRules()) {
                throw InputError(value.place, fmt::format("`trace` takes the place of `{}`", other),
                                 "keep one of the two");
            }
        }
        const bool showsCode =
            std::ranges::count(panels, "code", &Choice::name) > 0 || telling.detail == Detail::lines;
        readTrace(value, puzzle, showsCode, request, reading);
    });
    if (settings.find("trace") != nullptr && (!sound || !request.trace)) {
        return false;
    }

    // Even after a fault, the puzzle is asked, so that the faults in its `setup` are told in the same run.
    return reading.problems.attempt([&] {
        clip.game = reading.games.get(puzzle, request, reading.notices);
        clip.shown = clip.total();
        if (!request.trace && !puzzle.hasRules()) {
            // There is nothing to step through or to put in a panel, and `readClip` says why.
            telling = {};
            panels.clear();
        }
        if (request.trace) {
            clip.tracedMarks = readTracedMarks(*request.trace, reading);
        } else if (request.moves != nullptr && settings.find("moves")->isMap()) {
            noteOwnCaptions(moves, *clip.game, reading.notices);
        }
        keys.read("range", [&](const Value& value) { readRange(value, clip); });
        if (telling.depth || telling.detail != Detail::moves) {
            telling.skipped = clip.skipped;
            telling.shown = clip.shown;
            clip.game = std::make_shared<const Game>(clip.game->told(telling));
        }
        clip.view = std::make_shared<View>(clip.game, clip.language, panels);
    }) && sound;
}

std::optional<Clip> readAnyClip(const Value& settings, Reading& reading) {
    const Puzzle& puzzle = readPuzzle(settings);
    reading.readMarkup(settings);
    Clip clip{.language = reading.language};
    const bool playable = readGame(settings, reading, clip);
    clip.timing.place = (settings.find("n") != nullptr ? *settings.find("n") : settings).place;
    MapReader keys(settings, "a scene", reading.problems);
    keys.read("caption", [&](const Value& value) { readCaption(value, puzzle, clip, reading); });
    keys.read("timing",
              [&](const Value& value) { clip.timing = readTiming(value, clip.timing, reading.problems); });
    keys.read("counter", [&](const Value& value) { clip.showsCounter = readBool(value, "`counter`"); });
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

const std::vector<std::string>& clipKeys() {
    static const std::vector<std::string> keys{
        "puzzle", "n",       "solver", "title",  "subtitle", "caption",  "theme",      "font",
        "panels", "range",   "setup",  "timing", "notes",    "moves",    "on_illegal", "voice",
        "markup", "counter", "depth",  "step",   "marks",    "loudness", "trace",      "replace_lines"};
    return keys;
}

const Puzzle& readPuzzle(const Value& settings) {
    const std::vector<std::string> names = namesOf(nameablePuzzles());
    const Value* name = settings.find("puzzle");
    if (name == nullptr) {
        throw InputError(settings.place, "the scene does not say which puzzle it is",
                         fmt::format("add a line `puzzle: {}`", fmt::join(names, "` or `puzzle: ")));
    }
    return nameablePuzzles()[readChoice(*name, "`puzzle`", names)];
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

Telling readTelling(MapReader& keys, Timing& timing) {
    constexpr int deepest = 64;
    Telling telling;
    keys.read("depth", [&](const Value& value) {
        if (!isOff(value)) {
            telling.depth = readInt(value, "`depth`", 0, deepest);
            telling.place = value.place;
        }
    });
    keys.read("step", [&](const Value& value) {
        telling.detail = static_cast<Detail>(readChoice(value, "`step`", {"moves", "calls", "lines"}));
        telling.place = telling.detail != Detail::moves ? value.place : telling.place;
    });
    if (telling.depth) {
        timing.move = 1.6;
        timing.pause = 1.2;
    } else if (telling.detail != Detail::moves) {
        timing.pause = 0.9;
    }
    return telling;
}

std::optional<Clip> readClip(const Value& settings, Reading& reading) {
    std::optional<Clip> clip = readAnyClip(settings, reading);
    if (const Puzzle& puzzle = readPuzzle(settings);
        !puzzle.hasRules() && settings.find("trace") == nullptr) {
        throw InputError(
            settings.find("puzzle")->place, fmt::format("{} needs a `trace` to draw", puzzle.name),
            "record one with `puzzlereel-trace --state NAME program.py > run.jsonl`, and add the line "
            "`trace: run.jsonl`");
    }
    return clip;
}

std::optional<Clip> readUnplayedClip(Value settings, Reading& reading) {
    for (const char* key : {"panels", "range", "notes", "moves", "depth", "step", "marks"}) {
        settings.erase(key);
    }
    // Without rules, only the trace can be counted; but a card can do without it.
    const Value* trace = settings.find("trace");
    if (readPuzzle(settings).hasRules() ||
        (trace != nullptr && trace->text.find("{n}") != std::string::npos && settings.find("n") == nullptr)) {
        settings.erase("trace");
    }
    return readAnyClip(settings, reading);
}

}  // namespace reel
