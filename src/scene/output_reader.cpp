#include "scene/output_reader.h"

#include <fmt/format.h>

#include "scene/reading.h"
#include "support/spelling.h"

namespace reel {
namespace {

const Format* readFormat(const Formats& formats, const Value& value) {
    return &formats[readChoice(value, "a format", namesOf(formats))];
}

int readPlays(const Value& value) {
    if (value.isScalar() && !value.text.empty() && value.text.front() >= 'A' && value.text.front() <= 'z') {
        if (isWord(value, "true") || isWord(value, "yes") || isOff(value)) {
            return isOff(value) ? 1 : 0;
        }
        return static_cast<int>(readChoice(value, "`loop`", {"forever", "once"}));
    }
    return readInt(value, "`loop` (forever, once, or how often it plays)", 1, 65535);
}

std::vector<int> readBlanks(const Value& value) {
    constexpr int lastMove = 1'000'000;
    std::vector<int> moves;
    if (!isWord(value, "all")) {
        std::ranges::transform(readIntSet(value, "`blank`", 1, lastMove), std::back_inserter(moves),
                               &LocatedInt::number);
    }
    return moves;
}

/// An aspect takes its short side from the format's usual size.
Size readSizeOrAspect(const Value& value, Size usual) {
    if (!isAspect(value)) {
        return readSize(value);
    }
    std::string text = simplified(value.text);
    std::erase(text, ' ');
    const int side = std::min(usual.width, usual.height);
    for (const auto& [across, down] : {std::pair{16, 9}, {4, 3}, {1, 1}, {9, 16}}) {
        if (text == fmt::format("{}:{}", across, down)) {
            return {side * across / std::min(across, down), side * down / std::min(across, down)};
        }
    }
    throw InputError(value.place, fmt::format("`size` has no aspect `{}`", value.text),
                     "use 16:9, 4:3, 1:1 or 9:16, or give pixels, as in 2520x1080");
}

void readOption(const std::string& option, const Value& value, Output& output) {
    if (option == "size") {
        output.size = readSizeOrAspect(value, output.size);
    } else if (option == "fps") {
        output.rate = readFrameRate(value);
    } else if (option == "quality") {
        output.quality =
            static_cast<Output::Quality>(readChoice(value, "`quality`", {"draft", "standard", "high"}));
    } else if (option == "embed_subtitles") {
        output.embedSubtitles = readBool(value, "`embed_subtitles`");
    } else if (option == "transparent") {
        output.transparent = readBool(value, "`transparent`");
    } else if (option == "steps") {
        output.everyStep = readBool(value, "`steps`");
    } else if (option == "slides") {
        output.bySegment = readChoice(value, "`slides`", {"steps", "segments"}) == 1;
    } else if (option == "builds") {
        output.builds = readBool(value, "`builds`");
    } else if (option == "notes") {
        output.notes = readBool(value, "`notes`");
    } else if (option == "paper") {
        output.onLetter = readChoice(value, "`paper`", {"a4", "letter"}) == 1;
    } else if (option == "key") {
        output.withKey = readBool(value, "`key`");
    } else if (option == "blank") {
        output.blanks = readBlanks(value);
    } else if (option == "loop") {
        output.plays = readPlays(value);
    } else if (option == "max_size" && !isOff(value)) {
        output.maxBytes = readBytes(value, "`max_size`");
    } else if (option == "max_frames" && !isOff(value)) {
        output.maxFrames = readInt(value, "`max_frames`", 2, 10'000'000);
    }
}

void requireEncodable(const std::string& option, const Value& value, const Output& output) {
    const auto [width, height] = output.size;
    if (option == "size" && output.format->needsEvenSides() && (width % 2 != 0 || height % 2 != 0)) {
        throw InputError(value.place, fmt::format("{} needs even sides", output.format->title),
                         fmt::format("try {}x{}", width + width % 2, height + height % 2));
    }
    if (option == "fps" && output.isAnimation() && output.rate.perSecond() > 50) {
        throw InputError(value.place, "browsers slow down a GIF or WebP of more than 50 fps",
                         "use 50 or less");
    }
}

Output readOutput(const Formats& formats, const Value& written, const Value& scene, Problems& problems) {
    Value map = written;
    if (!written.isMap()) {
        map = Value::map(written.place);
        map.set("format", written);
    }
    const Value* name = map.find("format");
    if (name == nullptr) {
        throw InputError(map.place, "this output has no `format`",
                         "write it as `- format: gif`, with its options below");
    }
    Output output{.format = readFormat(formats, *name), .place = name->place};
    if (output.isAnimation()) {
        output.size = {800, 450};
        output.rate = {25, 1};
    }
    const Format& format = *output.format;
    MapReader keys(map, fmt::format("an output of format {}", format.name), problems);
    keys.allow("format");
    for (const std::string& option : format.options) {
        const auto use = [&](const Value& value) {
            readOption(option, value, output);
            requireEncodable(option, value, output);
        };
        // A video's pixels and rate would make a huge GIF, but its shape suits one.
        const Value* shared = option == "size" || option == "fps" ? scene.find(option) : nullptr;
        const bool inherits =
            shared != nullptr && (!output.isAnimation() || (option == "size" && isAspect(*shared)));
        if (inherits && map.find(option) == nullptr) {
            MapReader(scene, "a scene", problems).read(option, use);
        }
        keys.read(option, use);
    }
    if (format.refusesTransparency() && map.find("transparent") != nullptr) {
        keys.read("transparent", [&](const Value& value) {
            if (readBool(value, "`transparent`")) {
                throw InputError(value.place, format.title + " cannot be transparent",
                                 "use `format: webm`, or webp, gif or frames");
            }
        });
    }
    keys.read("path", [&](const Value& value) {
        output.pathTemplate = Template({readText(value, "`path`"), value.place});
        output.place = value.place;
    });
    keys.finish();
    return output;
}

void requireInsideFolder(const std::filesystem::path& path, const Place& place) {
    const std::string& text = path.native();
    const bool climbs =
        std::ranges::any_of(path, [](const std::filesystem::path& part) { return part == ".."; });
    if (path.is_absolute() || climbs || text.starts_with("~/") ||
        (text.size() > 2 && text.substr(1, 2) == ":/")) {
        throw InputError(
            place, "a scene may write only under the output folder",
            "give a relative path without `..`, and choose the folder with -d or the file with -o");
    }
    if (std::ranges::any_of(text, [](char c) { return c >= 0 && c < ' '; })) {
        throw InputError(place, "a file's name cannot hold a line break or a tab", "write it on one line");
    }
    constexpr std::size_t longestName = 255;
    if (std::ranges::any_of(
            path, [](const std::filesystem::path& part) { return part.native().size() > longestName; })) {
        throw InputError(place, "this makes a file's name of over 255 bytes", "shorten it");
    }
}

}  // namespace

bool isAspect(const Value& size) {
    return size.isScalar() && simplified(size.text).find(':') != std::string::npos;
}

std::vector<Output> readOutputs(const Formats& formats, const Value& scene, const Value* chosen,
                                Problems& problems) {
    std::vector<Output> outputs;
    const auto add = [&](std::vector<Output>& list, const Value& item) {
        problems.attempt([&] { list.push_back(readOutput(formats, item, scene, problems)); });
    };
    MapReader keys(scene, "a scene", problems);
    keys.read("fps", [](const Value& value) { readFrameRate(value); });
    keys.read("outputs", [&](const Value& value) {
        const std::vector<Value> items = readWords(value);
        if (items.empty()) {
            throw InputError(value.place, "`outputs` lists no format",
                             "write `outputs: [mp4]`, or leave the key out");
        }
        for (const Value& item : items) {
            add(outputs, item);
        }
    });
    if (chosen == nullptr) {
        if (scene.find("outputs") == nullptr) {
            add(outputs, Value::scalar(formats.front().name, scene.place));
        }
        return outputs;
    }
    std::vector<Output> picked;
    for (const Value& item : readWords(*chosen)) {
        const Format* format = readFormat(formats, item);
        const std::size_t before = picked.size();
        std::ranges::copy_if(outputs, std::back_inserter(picked),
                             [&](const Output& each) { return each.format == format; });
        if (picked.size() == before) {
            add(picked, item);
        }
    }
    return picked;
}

Size readStillSize(const Value& scene, Problems& problems) {
    Size size = Script{}.stillSize;
    MapReader(scene, "a scene", problems).read("size", [&](const Value& value) {
        size = readSizeOrAspect(value, size);
    });
    return size;
}

void placeOutput(const Formats& formats, Output& output, const Script& script, const std::string& stem) {
    const Format& format = *output.format;
    if (!output.pathTemplate) {
        output.path = (format.forWholeScene ? script.name : stem) + format.ending;
        requireInsideFolder(output.path, script.place);
        return;
    }
    Fields fields{{"name", script.name}, {"puzzle", script.puzzle}, {"format", format.name}};
    if (!format.forWholeScene) {
        fields.insert({{"solver", script.solver.empty() ? "moves" : script.solver},
                       {"language", script.language.code()},
                       {"theme", script.theme}});
        if (script.n) {
            fields["n"] = std::to_string(*script.n);
        }
    }
    output.pathTemplate->requireOnly(namesOfFields(fields), "this `path`");
    std::string text = output.pathTemplate->fill(fields).text;
    std::ranges::replace(text, '\\', '/');
    requireInsideFolder(text, output.place);
    output.path = std::filesystem::path(text).lexically_normal();
    if (format.isFolder && !output.path.has_filename()) {
        output.path = output.path.parent_path();
    }
    if (!output.path.has_filename() || output.path == ".") {
        throw InputError(output.place, "this `path` names a folder, not a file",
                         fmt::format("end it with a name, such as `{{name}}-n{{n}}{}`", format.ending));
    }
    if (!format.fits(output.path) &&
        (format.needsExtension() || formatOfFile(formats, output.path) != nullptr)) {
        throw InputError(output.place,
                         fmt::format("this `path` does not end as a file of format {} does", format.name),
                         fmt::format("end it with `{}`", format.ending));
    }
}

std::string readName(const Value& value) {
    std::string name = readText(value, "`name`");
    if (name.empty() || name == "." || name == ".." || name.find_first_of("/\\") != std::string::npos) {
        throw InputError(value.place,
                         "`name` starts the files' names, so it cannot be empty or hold a folder",
                         "use an output's `path` for a folder under the output folder, or -d for another");
    }
    requireInsideFolder(name, value.place);
    return name;
}

}  // namespace reel
