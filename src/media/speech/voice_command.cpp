#include "media/speech/voice_command.h"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <system_error>

#include "media/media_error.h"
#include "support/handle.h"
#include "support/problems.h"
#include "system/process.h"

namespace reel {
namespace {

constexpr std::string_view example = "write it like 'flite -voice slt -o {output}'";

/// Quotes and backslashes work as in a shell. Nothing is expanded.
std::vector<std::string> wordsOf(const VoiceCommand& command) {
    int count = 0;
    char** split = nullptr;
    if (g_shell_parse_argv(command.line.c_str(), &count, &split, nullptr) == FALSE) {
        throw InputError(command.place, "the voice command is blank, or has a quote that is not closed",
                         std::string(example));
    }
    const Handle<char*, g_strfreev> words(split);
    return {split, split + count};
}

std::string filled(std::string_view word, const Fields& fields) {
    std::string text;
    while (!word.empty()) {
        const auto field =
            std::ranges::find_if(fields, [&](const auto& each) { return word.starts_with(each.first); });
        text += field == fields.end() ? word.substr(0, 1) : field->second;
        word.remove_prefix(field == fields.end() ? 1 : field->first.size());
    }
    return text;
}

/// The last line that it printed, made safe for a terminal.
std::string lastWords(std::string printed) {
    printed.erase(printed.find_last_not_of(" \t\r\n") + 1);
    printed.erase(0, printed.find_last_of("\r\n") + 1);
    std::ranges::replace_if(printed, [](char c) { return g_ascii_iscntrl(c); }, ' ');
    const Handle<char, g_free> valid(g_utf8_make_valid(printed.c_str(), -1));
    return printed.empty() ? "" : fmt::format(", and printed: {}", valid.get());
}

}  // namespace

void VoiceCommand::check() const {
    if (std::ranges::none_of(wordsOf(*this), [](const std::string& word) {
            return word.find("{output}") != std::string::npos;
        })) {
        throw InputError(place, "the voice command has no `{output}`, the sound file that it is to write",
                         std::string(example));
    }
}

void VoiceCommand::speak(std::string_view text, const Language& language,
                         const std::filesystem::path& file) const {
    const Fields fields{{"{output}", std::filesystem::absolute(file)},
                        {"{language}", language.locale().tag()}};
    std::vector<std::string> words = wordsOf(*this);
    for (std::string& word : words) {
        word = filled(word, fields);
    }
    ProgramEnd end;
    try {
        end = runProgramWithin(words, std::string(text) + '\n', mostSeconds);
    } catch (const std::system_error& error) {
        throw MediaError(fmt::format("`{}` could not be run: {}", words.front(), error.code().message()));
    }
    std::string fault;
    std::error_code absent;
    if (end.timedOut) {
        fault = fmt::format("was stopped after {:g} s", mostSeconds);
    } else if (end.signal != 0) {
        fault = fmt::format("was killed by signal {}", end.signal);
    } else if (end.status != 0) {
        fault = fmt::format("ended with status {}", end.status);
    } else if (std::filesystem::file_size(file, absent) == 0 || absent) {
        fault = "wrote nothing to `{output}`";
    } else {
        return;
    }
    throw MediaError(fmt::format("`{}` {}{}", words.front(), fault, lastWords(std::move(end.printed))));
}

}  // namespace reel
