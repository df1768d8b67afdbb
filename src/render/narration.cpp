#include "render/narration.h"

#include <fmt/format.h>

#include <set>

namespace reel {
namespace {

Sound cut(Sound sound, const AudioPart& part, double from) {
    // Editors round a file's length, and decoders differ by a packet.
    constexpr double slack = 0.05;
    const std::string length = fmt::format("the recording lasts {:.2f} s", sound.seconds);
    if (from >= sound.seconds) {
        throw InputError(part.fromPlace, fmt::format("this part starts at {:g} s, but {}", from, length),
                         "give it an earlier `from`");
    }
    const double to = part.to.value_or(sound.seconds);
    if (to > sound.seconds + slack) {
        throw InputError(part.toPlace, fmt::format("this part ends at {:g} s, but {}", to, length),
                         "leave out `to`, and it runs to the end");
    }
    if (to <= from) {
        throw InputError(part.toPlace,
                         fmt::format("this part ends at {:g} s, but starts at {:g} s{}", to, from,
                                     part.from ? "" : ", where the part before it ends"),
                         "`from` and `to` both count from the start of the file");
    }
    sound.from = from;
    sound.endsEarly = to < sound.seconds;
    sound.seconds = std::round((std::min(to, sound.seconds) - from) * 1e6) / 1e6;
    return sound;
}

std::optional<Problem> faultOfLevel(const SoundLevel& level, const Place& place) {
    constexpr double veryQuiet = -35;
    // A recording that was only normalised touches full scale once or twice.
    constexpr std::int64_t mostClips = 8;
    if (!level.loudness) {
        return Problem{place, "this recording is silent, or too quiet to measure",
                       "check the microphone, and that this is the right file"};
    }
    if (level.clips > mostClips) {
        return Problem{place,
                       fmt::format("this recording clips: it strikes full scale {} times", level.clips),
                       "if it sounds harsh, record it again with less gain"};
    }
    if (*level.loudness < veryQuiet) {
        return Problem{place, fmt::format("this recording is very quiet, at {:.0f} LUFS", *level.loudness),
                       "set `loudness: -16` to level it"};
    }
    return std::nullopt;
}

}  // namespace

Narration::Narration(const Script& script, MediaStore& media) : script_(script), media_(media) {
    if (!script.files.empty()) {
        findStarts();
    }
}

Narration::Written Narration::placeOf(const AudioPart& part) {
    return {part.fromPlace.source.get(), part.fromPlace.offset};
}

/// Parts follow each other in the order in which they are heard, which no sound's length changes.
void Narration::findStarts() {
    std::vector<Utterance> heard;
    untimed_.attempt([&] { heard = Timeline(script_, [](const Speech&) { return 0.0; }).utterances(); });
    std::map<Digest, std::optional<double>> ends;
    for (const Utterance& utterance : heard) {
        const Speech& speech = *utterance.speech;
        if (speech.audio && speech.part) {
            std::optional<double>& end = ends.try_emplace(speech.audio->digest, 0).first->second;
            starts_.try_emplace(placeOf(*speech.part), speech.part->from ? speech.part->from : end);
            end = speech.part->to;
        }
    }
}

Sound Narration::soundOf(const Speech& speech) const {
    Sound whole = media_.soundOf(speech, script_.language);
    if (!speech.part) {
        return whole;
    }
    untimed_.throwIfAny();
    const auto found = starts_.find(placeOf(*speech.part));
    // Of sides with the same note only one is heard, and that one sets the time.
    if (found == starts_.end()) {
        return {};
    }
    const std::optional<double> from = found->second;
    if (!from) {
        throw InputError(speech.part->fromPlace,
                         "this part has no `from`, and the part before it runs to the end of the file",
                         "give that one a `to`, or this one a `from`");
    }
    return cut(std::move(whole), *speech.part, *from);
}

void Narration::place(const Timeline& timeline) {
    for (const Utterance& utterance : timeline.utterances()) {
        if (utterance.speech->isSounded()) {
            const auto next = std::ranges::upper_bound(timeline.segments(), utterance.start, {},
                                                       &Timeline::TimedSegment::start);
            sounds_.push_back({soundOf(*utterance.speech), utterance.start,
                               static_cast<std::int64_t>(std::prev(next)->start)});
            speeches_.push_back(utterance.speech);
            channels_ = std::max(channels_, sounds_.back().sound.channels);
        }
    }
    for (std::size_t index = 0; index < sounds_.size(); ++index) {
        const Speech& speech = *speeches_[index];
        if (const std::optional<double> target = speech.voice.loudness) {
            sounds_[index].sound.gain = media_.levellingOf(speech, script_.language, channels_, *target).gain;
        }
    }
}

std::optional<Problem> Narration::faultOf(const Speech& speech) const {
    const Place place = speech.audio ? speech.audio->place : speech.say.value_or(Words{}).place;
    const std::optional<double> target = speech.voice.loudness;
    const std::optional<double> reached =
        target ? media_.levellingOf(speech, script_.language, channels_, *target).reached : std::nullopt;
    if (!target || !reached) {
        return speech.audio ? faultOfLevel(media_.levelOf(speech, script_.language), place) : std::nullopt;
    }
    if (*reached >= *target - 1) {
        return std::nullopt;
    }
    return Problem{
        place,
        fmt::format("{} reaches only {:.0f} LUFS without clipping",
                    speech.audio ? "this recording" : "here the voice", *reached),
        speech.audio ? "lower `loudness`, or cut the loudest knocks out of the file" : "lower `loudness`"};
}

void Narration::addNotices(Problems& notices) const {
    // Once for each file, and once for the voice.
    std::set<std::pair<Digest, std::optional<double>>> told;
    for (const Speech* speech : speeches_) {
        const std::pair about{speech->audio.value_or(NamedFile{}).digest, speech->voice.loudness};
        if (std::optional<Problem> fault = told.contains(about) ? std::nullopt : faultOf(*speech)) {
            notices.add(std::move(*fault));
            told.insert(about);
        }
    }
}

}  // namespace reel
