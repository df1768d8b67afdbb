#include "media/speech/speech.h"

#include <fmt/format.h>

#include <system_error>

#include "media/media_error.h"
#include "media/sound/sound.h"
#include "media/speech/spoken_text.h"
#include "system/files.h"
#include "system/process.h"

namespace reel {
namespace {

using namespace std::string_view_literals;

/// As espeak-ng writes it to a pipe: 16-bit mono at 22,050 Hz, with sizes that mean "to the end".
constexpr std::string_view wavHeader =
    "RIFF\x24\xF0\xFF\x7FWAVEfmt \x10\0\0\0\x01\0\x01\0\x22\x56\0\0\x44\xAC\0\0\x02\0\x10\0"
    "data\0\xF0\xFF\x7F"sv;
constexpr std::uint64_t samplesPerSecond = 22050;
constexpr std::uint64_t bytesPerSample = 2;

void runEspeak(const std::vector<std::string>& arguments, std::string_view input,
               const std::function<void(std::string_view)>& take) {
    try {
        if (!runProgram(arguments, input, take)) {
            throw MediaError("espeak-ng failed to speak the text");
        }
    } catch (const std::system_error& error) {
        throw MediaError(error.code() == std::errc::no_such_file_or_directory
                             ? "the espeak-ng program is missing; install the espeak-ng package"
                             : "espeak-ng could not be run: " + error.code().message());
    }
}

}  // namespace

std::string speechVersion() {
    std::string version;
    runEspeak({"espeak-ng", "--version"}, "", [&](std::string_view bytes) { version += bytes; });
    return version;
}

void speak(std::string_view text, const Language& language, const std::filesystem::path& file) {
    FileWriter writer(file);
    std::uint64_t size = 0;
    const auto write = [&](std::string_view bytes) {
        size += bytes.size();
        if (size > samplesPerSecond * bytesPerSample * 3600 * mostHoursOfSound) {
            throw MediaError(fmt::format("one `say` would last over {} hours", mostHoursOfSound));
        }
        writer.write(bytes);
    };
    constexpr const char* utf8 = "-b1";
    const std::string voice = language.code() == "en" ? "en-us" : language.locale().tag();
    runEspeak({"espeak-ng", "--stdin", "--stdout", utf8, "-v", voice}, spokenForm(text, language) + '\n',
              write);
    // For a text with nothing to say, it may write no samples, or not even a header.
    if (size == 0) {
        write(wavHeader);
    }
    constexpr std::uint64_t leastSize = wavHeader.size() + samplesPerSecond / 100 * bytesPerSample;
    write(std::string(leastSize - std::min(size, leastSize), '\0'));
    writer.finish();
}

}  // namespace reel
