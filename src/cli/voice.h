#pragma once

#include "cli/arguments.h"
#include "media/speech/voice_command.h"

namespace reel {

/// As the flag or else the environment names it. Throws InputError.
VoiceCommand voiceCommandOf(const Arguments& arguments);

}  // namespace reel
