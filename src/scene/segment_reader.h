#pragma once

#include "scene/reading.h"

namespace reel {

class SegmentReader;

/// The map that stands under a segment's kind.
struct SegmentBody {
    MapReader keys;
    const Value& own;  ///< As it was written.
    Value settings;    ///< That over the scene's own keys.
};

/// A row of the table in segments/kinds.h.
struct SegmentKind {
    /// A key that it has beside a clip's.
    struct Key {
        std::string name;
        std::string schema;  ///< JSON Schema, which may refer to the scene schema's definitions.
    };

    std::string name;
    std::string summary;
    std::vector<Key> keys;
    /// A clip's keys that do nothing in it, and get a note.
    std::vector<std::string> idleKeys;
    /// JSON Schema: what else holds for its map, or all that holds for its list.
    std::string schema = "{}";
    /// It has one of the two, by what stands under it. They give no shot only if they found a problem.
    Shots (*readMap)(SegmentReader& segment, SegmentBody& body) = nullptr;
    /// A list has no room for keys, so any that it has stand `beside` it.
    Shots (*readList)(SegmentReader& segment, const Value& list, MapReader& beside) = nullptr;
};

using SegmentKinds = std::vector<SegmentKind>;

/// Reads one segment: by itself the keys that all kinds share, and the rest through its kind.
class SegmentReader {
public:
    SegmentReader(const SegmentKinds& kinds, const Value& sceneSettings, Reading& sceneReading)
        : scene(sceneSettings), reading(sceneReading), kinds_(kinds) {}

    Segment read(const Value& written);
    /// A scene without `segments`, as the one `play` that it is.
    Shots readPlainClip();

    /// Takes on a map's overrides, and refuses those that only the whole lecture can have. `what` names it.
    SegmentBody open(const Value& own, std::string what);
    using ReadPosition = std::function<Count(const Value& at)>;
    /// `lines`. Only with `readPosition` may they have `at`.
    std::vector<Line> readLines(MapReader& keys, const ReadPosition& readPosition = {});

    const Value& scene;
    Reading& reading;
    /// What fills the segment's texts. A kind sets them once it has solved its puzzle.
    Fields fields{{"n", ""}, {"total", ""}};

private:
    const SegmentKind* kindNamed(std::string_view name) const;
    bool belongsInKind(const std::string& key) const;
    void readKind(const Value& own, MapReader& beside);
    Line readLine(const Value& value, const Value* before, const ReadPosition& readPosition);
    void readFormula(MapReader& keys, const Value& math, Line& line);

    const SegmentKinds& kinds_;
    const SegmentKind* kind_ = nullptr;
    Segment segment_;
    Voice voice_;
    bool replacesLines_ = false;
};

/// Reads `segments`, each over the scene's own settings.
std::vector<Segment> readSegments(const SegmentKinds& kinds, const Value& list, const Value& scene,
                                  Reading& reading);

}  // namespace reel
