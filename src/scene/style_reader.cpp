#include "scene/style_reader.h"

#include <fmt/format.h>

#include <array>

#include "support/spelling.h"

namespace reel {
namespace {

Theme namedTheme(const Value& value) {
    return builtInThemes()[readChoice(value, "`theme`", themeNames())];
}

void noteLowContrast(const Theme& theme, const Place& place, Problems& notices) {
    /// The least contrast that a colour must have with the background.
    struct Need {
        const char* name = nullptr;
        Colour colour;
        double ratio = 0;
    };
    for (const Need& need : {Need{"text", theme.text, 4.5}, Need{"muted", theme.muted, 4.5},
                             Need{"accent", theme.accent, 3}, Need{"board", theme.board, 3}}) {
        const double ratio = contrast(need.colour, theme.background);
        if (ratio < need.ratio) {
            notices.add({place,
                         fmt::format("the theme's `{}` has only {:.1f}:1 contrast with its `background`",
                                     need.name, ratio),
                         fmt::format("{}:1 is easy to see; change one of them, or start from another `base`",
                                     need.ratio)});
        }
    }
}

Theme readTheme(const Value& value, Reading& reading) {
    if (!value.isMap()) {
        return namedTheme(value);
    }
    Theme theme = builtInThemes().front();
    MapReader keys(value, "`theme`", reading.problems);
    keys.read("base", [&](const Value& base) { theme = namedTheme(base); });
    for (const auto& slot : {std::pair{"background", &theme.background},
                             {"text", &theme.text},
                             {"muted", &theme.muted},
                             {"accent", &theme.accent},
                             {"board", &theme.board},
                             {"panel", &theme.panel}}) {
        keys.read(slot.first, [&](const Value& colour) {
            *slot.second = readColour(colour, fmt::format("`{}`", slot.first));
        });
    }
    keys.read("pieces", [&](const Value& list) {
        std::vector<Colour> pieces;
        for (const Value& item : readList(list)) {
            pieces.push_back(readColour(item, "a piece's colour"));
        }
        if (pieces.empty()) {
            throw InputError(list.place, "`pieces` lists no colour",
                             "give at least one, or leave the key out");
        }
        constexpr std::size_t mostColours = 1000;
        if (pieces.size() > mostColours) {
            throw InputError(list.place, "`pieces` lists over 1,000 colours, which is the limit",
                             "give one for each piece, or a few that repeat");
        }
        theme.pieces = pieces;
        theme.customPieces = true;
    });
    keys.finish();
    if (value.find("panel") == nullptr && contrast(theme.text, theme.panel) < 4.5) {
        theme.panel = mix(theme.background, theme.text, 0.05);
    }
    noteLowContrast(theme, value.place, reading.notices);
    return theme;
}

bool namesAFile(const std::string& written) {
    const std::string text = simplified(written);
    constexpr std::array endings{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"};
    return written.find_first_of("/\\") != std::string::npos ||
           std::ranges::any_of(endings, [&](const char* ending) { return text.ends_with(ending); });
}

Logo readLogo(const Value& written, Reading& reading) {
    const Value& value = reading.localised(written);
    if (!value.isMap()) {
        return {reading.readFile(value, "`logo`")};
    }
    MapReader keys(value, "`logo`", reading.problems);
    Logo logo;
    keys.allow("file");
    keys.read("corner", [&](const Value& corner) {
        if (folded(corner.text) == "top_right") {
            throw InputError(corner.place, "the top right is taken by the counter",
                             "use bottom-right, bottom-left or top-left");
        }
        logo.corner = static_cast<Logo::Corner>(
            readChoice(corner, "`corner`", {"bottom-right", "bottom-left", "top-left"}));
    });
    keys.finish();
    const Value* file = value.find("file");
    if (file == nullptr) {
        throw InputError(value.place, "`logo` is a map without `file`", "write `logo: {file: crest.svg}`");
    }
    logo.file = reading.readFile(*file, "the logo's `file`");
    return logo;
}

}  // namespace

Transition readTransition(MapReader& keys, Transition usual) {
    keys.read("transition", [&](const Value& value) {
        usual = static_cast<Transition>(readChoice(value, "`transition`", {"morph", "fade", "cut"}));
    });
    return usual;
}

void readFraming(MapReader& keys, Reading& reading, Script& script) {
    keys.read("logo", [&](const Value& value) {
        script.logo = isOff(value) ? std::nullopt : std::optional(readLogo(value, reading));
    });
    keys.read("safe_area", [&](const Value& value) {
        script.isShort = !isOff(value) && readChoice(value, "`safe_area`", {"none", "shorts"}) == 1;
    });
}

Style readStyle(const Value& settings, Reading& reading) {
    Style style{builtInThemes().front()};
    MapReader keys(settings, "a scene", reading.problems);
    keys.read("theme", [&](const Value& value) { style.theme = readTheme(value, reading); });
    keys.read("font", [&](const Value& written) {
        const Value& value = reading.localised(written);
        const std::string text = readText(value, "`font`");
        style.font = namesAFile(text) ? Font{"", reading.readFile(value, "`font`").path} : Font{text};
        style.fontPlace = value.place;
    });
    return style;
}

}  // namespace reel
