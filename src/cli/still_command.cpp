#include <fmt/format.h>

#include <cmath>

#include "cli/commands.h"
#include "cli/scenes.h"
#include "cli/voice.h"
#include "render/job.h"
#include "render/still.h"
#include "support/failure.h"

namespace reel {
namespace {

Moment momentAfterMove(const Script& script, const Value& written) {
    if (script.isLecture) {
        throw InputError(written.place, "a lecture has no one list of moves",
                         "pick the picture with --time; `check` lists when each segment starts");
    }
    const Clip& clip = script.clip();
    const Count step = readCount(written, "the move", clip.skipped, clip.skipped + clip.shown) - clip.skipped;
    return {.play = PlayMoment::restingAfter(step, clip.shown)};
}

}  // namespace

void runStill(const Arguments& arguments) {
    if (arguments.move.has_value() == arguments.time.has_value()) {
        throw InputError({}, "`still` needs either --move or --time",
                         "write, for example, `--move 3` or `--time 2.5`");
    }
    const std::string file = arguments.outputFile.value_or("");
    const std::optional<StillKind> kind = stillKindOf(file);
    if (!kind) {
        throw InputError(arguments.outputFile ? flagPlace("-o", file) : Place{},
                         "`still` needs -o with a file that ends in .png, .svg or .pdf",
                         "write, for example, `-o board.png`");
    }
    const std::unique_ptr<Cache> cache = openCache(arguments);
    MediaStore media(*cache, voiceCommandOf(arguments));
    const Production production(loadOneScript(arguments, "still"), media);
    const Timeline& timeline = production.timeline();
    const Moment moment =
        arguments.move ? momentAfterMove(production.script(), flagValue("--move", *arguments.move))
                       : timeline.at(readSeconds(flagValue("--time", arguments.time.value_or("")), "the time",
                                                 0, std::round(timeline.duration() * 1e6) / 1e6));
    Typesetter typesetter;
    const Picture picture =
        production.film(production.script().stillSize, false, typesetter)->picture(moment, typesetter);
    try {
        sweepTemporaries(folderOf(file));
        saveFile(file, encodeStill(picture, *kind, production.script().title, typesetter));
    } catch (const OutputError& error) {
        throw OutputError(fmt::format("cannot write {}: {}", file, error.what()));
    }
}

}  // namespace reel
