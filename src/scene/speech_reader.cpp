#include <fmt/format.h>

#include "scene/reading.h"
#include "settings/numerals.h"
#include "settings/refusals.h"
#include "support/spelling.h"

namespace reel {
namespace {

double readLoudness(const Value& value) {
    constexpr std::string_view expected = "a level within -40..-10 LUFS, or `none`";
    const std::string cure = "-16 suits a lecture on the web, and -23 a broadcast";
    const std::string written = simplifiedScalar(value, "`loudness`", expected, cure);
    const std::string_view text =
        std::string_view(written).substr(0, written.size() - (written.ends_with("lufs") ? 4 : 0));
    const std::optional<Numeral> level = parseNumeral(trimmed(text), Comma::decimal);
    if (!level || level->number < -40 || level->number > -10) {
        refuseValue(value, "`loudness`", expected, cure);
    }
    return level->number;
}

void readPart(const Value& map, Reading& reading, Speech& speech) {
    AudioPart part{.fromPlace = map.place, .toPlace = map.place};
    MapReader keys(map, "`audio`", reading.problems);
    keys.read("file", [&](const Value& value) { speech.audio = reading.readFile(value, "`audio`"); });
    keys.read("from", [&](const Value& value) {
        part.fromPlace = reading.localised(value).place;
        part.from = readSeconds(reading.localised(value), "`from`", 0, twelveHours);
    });
    keys.read("to", [&](const Value& value) {
        part.toPlace = reading.localised(value).place;
        part.to = readSeconds(reading.localised(value), "`to`", 0.001, twelveHours);
    });
    keys.finish();
    if (map.find("file") == nullptr) {
        throw InputError(map.place, "`audio` is a map without `file`",
                         "write it as `audio: {file: take.wav, from: 0:05, to: 0:12}`");
    }
    speech.part = std::move(part);
}

}  // namespace

Voice Reading::readVoice(const Value& settings) const {
    Voice voice;
    MapReader keys(settings, "a scene", problems);
    keys.read("voice", [&](const Value& value) {
        voice.place = value.place;
        if (!isNone(value)) {
            voice.engine =
                static_cast<Voice::Engine>(readChoice(value, "`voice`", {"none", "espeak", "command"}));
        }
    });
    keys.read("loudness", [&](const Value& value) {
        voice.loudness = isOff(value) ? std::nullopt : std::optional(readLoudness(value));
    });
    return voice;
}

Speech Reading::readSpeech(MapReader& keys, const Fields& fields, const Voice& voice) {
    Speech speech{.voice = voice};
    keys.read("say", [&](const Value& value) { speech.say = readOptionalWords(value, "`say`", fields); });
    keys.read("audio", [&](const Value& value) {
        const Value& chosen = localised(value);
        if (chosen.isMap()) {
            readPart(chosen, *this, speech);
        } else if (!isNone(chosen)) {
            speech.audio = readFile(value, "`audio`");
        }
    });
    return speech;
}

}  // namespace reel
