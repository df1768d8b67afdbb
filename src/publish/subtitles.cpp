#include "publish/subtitles.h"

#include <fmt/format.h>

#include <cmath>

#include "words/display.h"
#include "words/unicode.h"

namespace reel {
namespace {

constexpr std::string_view wordJoiner = "\u2060";

std::string timestamp(long long milliseconds, char point) {
    return fmt::format("{:02}:{:02}:{:02}{}{:03}", milliseconds / 3'600'000, milliseconds / 60'000 % 60,
                       milliseconds / 1000 % 60, point, milliseconds % 1000);
}

std::string escapeVtt(const std::string& line) {
    std::string escaped;
    for (const char character : line) {
        const std::size_t special = std::string_view("&<>").find(character);
        escaped += special == std::string_view::npos ? std::string(1, character)
                                                     : std::array{"&amp;", "&lt;", "&gt;"}.at(special);
    }
    return escaped;
}

/// SubRip has no escapes, yet players obey tags, `{\an8}`, `\N` and lines that look like times. An
/// invisible joiner breaks those up, and all other text is left exactly as it is.
std::string escapeSrt(const std::string& line) {
    const auto followsAColon = [&](std::size_t at) {
        const std::size_t before = line.find_last_of(":\n", at);
        return before != std::string::npos && line[before] == ':';
    };
    std::string escaped;
    for (std::size_t at = 0; at < line.size(); ++at) {
        escaped += line[at];
        const char next = at + 1 < line.size() ? line[at + 1] : ' ';
        const std::string_view rest = std::string_view(line).substr(at);
        const bool tag =
            line[at] == '<' && next != ' ' && next != '\n' && rest.find('>') != std::string_view::npos;
        const bool code = line[at] == '{' && (next == '\\' || (rest.size() > 2 && rest[2] == ':'));
        const bool control = line[at] == '\\' && (next == 'N' || next == 'n' || next == 'h');
        if (tag || code || control ||
            (rest.starts_with("->") && at > 0 && line[at - 1] == '-' && followsAColon(at))) {
            escaped += wordJoiner;
        }
    }
    return escaped;
}

std::string writeCues(const std::vector<Cue>& cues, char point, std::string (*escape)(const std::string&)) {
    std::string text;
    int number = 0;
    long long previousEnd = 0;
    for (const Cue& cue : cues) {
        const long long start = std::max(previousEnd, std::llround(cue.start * 1000));
        const long long end = std::llround(cue.end * 1000);
        std::string body;
        for (const std::string& line : split(cue.text, '\n')) {
            // A blank line would end the cue.
            if (line.find_first_not_of(" \t") != std::string::npos) {
                body += line + "\n";
            }
        }
        if (end > start && !body.empty()) {
            text += fmt::format("{}\n{} --> {}\n{}\n", ++number, timestamp(start, point),
                                timestamp(end, point), escape(body));
            previousEnd = end;
        }
    }
    return text;
}

}  // namespace

std::string writeSrt(const std::vector<Cue>& cues) {
    return writeCues(cues, ',', escapeSrt);
}

std::string writeVtt(const std::vector<Cue>& cues) {
    return "WEBVTT\n\n" + writeCues(cues, '.', escapeVtt);
}

std::string clockTime(double seconds) {
    const long whole = std::lround(seconds);
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string writeChapterList(const std::vector<Cue>& chapters) {
    std::string text;
    for (const Cue& chapter : chapters) {
        text += fmt::format("{} {}\n", clockTime(chapter.start), onOneLine(chapter.text));
    }
    return text;
}

std::string chapterListFault(const std::vector<Cue>& chapters) {
    if (chapters.size() < 3) {
        return "YouTube ignores a list of fewer than three chapters";
    }
    for (const Cue& chapter : chapters) {
        if (chapter.end - chapter.start < 10) {
            return fmt::format("YouTube ignores a list with a chapter under 10 s, and \"{}\" lasts {:g} s",
                               chapter.text, chapter.end - chapter.start);
        }
    }
    return {};
}

}  // namespace reel
