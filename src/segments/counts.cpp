#include "segments/counts.h"

#include "scene/clip_reader.h"

namespace reel {

std::vector<CountedRow> countRows(const std::vector<LocatedInt>& sizes, Value settings, Reading& reading) {
    std::vector<CountedRow> rows;
    for (const LocatedInt& n : sizes) {
        if (n.number > 0) {
            settings.set("n", Value::scalar(std::to_string(n.number), n.place));
        }
        // Without rules there is nothing to count but a trace, whose absence `readClip` tells of.
        const bool lacksMoves = !readPuzzle(settings).hasRules() && settings.find("trace") == nullptr;
        const std::optional<Clip> clip =
            lacksMoves ? readClip(settings, reading) : readUnplayedClip(settings, reading);
        if (!clip) {
            // The larger ones would only fail in the same way.
            return {};
        }
        rows.push_back({n.number, clip->game->columns(), clip->fields(),
                        reading.language.say(clip->game->summary().title)});
    }
    return rows;
}

const Column& columnNamed(const CountedRow& row, const Value& name) {
    return row.columns[readChoice(name, "a column of this puzzle", namesOf(row.columns))];
}

}  // namespace reel
