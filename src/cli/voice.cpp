#include "cli/voice.h"

#include "cli/scenes.h"
#include "settings/readers.h"
#include "system/process.h"

namespace reel {

VoiceCommand voiceCommandOf(const Arguments& arguments) {
    constexpr const char* variable = "PUZZLEREEL_VOICE_COMMAND";
    VoiceCommand command{arguments.voiceCommand.value_or(environment(variable))};
    if (command.line.empty()) {
        return command;
    }
    command.place = flagPlace(arguments.voiceCommand ? "--voice-command" : variable, command.line);
    constexpr const char* timeout = "PUZZLEREEL_VOICE_TIMEOUT";
    if (const std::string seconds = environment(timeout); !seconds.empty()) {
        command.mostSeconds = readSeconds(flagValue(timeout, seconds), "the voice's time", 0.1, twelveHours);
    }
    return command;
}

}  // namespace reel
