#include "media/sound/sound.h"

#include <fmt/format.h>

#include <cmath>

#include "media/media_error.h"
#include "media/sound/resampled_sound.h"

namespace reel {

Digest Sound::digest() const {
    return Hasher().add(file.digest, seconds, from, endsEarly, gain.has_value(), gain.value_or(0)).digest();
}

Sound measureSound(const SoundFile& file) {
    SoundReader reader(file);
    Sound sound{file};
    SampleForm form;
    while (const AVFrame* frame = reader.next()) {
        if (form != SampleForm::of(*frame)) {
            form = SampleForm::of(*frame);
            makeResampler(*frame, 2);
            sound.channels = form.channels > 1 ? 2 : sound.channels;
        }
        if (reader.frameEnd() > mostHoursOfSound * 3600.0) {
            throw MediaError(fmt::format("it lasts over {} hours", mostHoursOfSound));
        }
    }
    // The sum of many fractions lands a hair off a round length, which a caller might then round up.
    sound.seconds = std::round(reader.frameEnd() * 1e6) / 1e6;
    return sound;
}

}  // namespace reel
