#pragma once

#include "media/sound/soundtrack.h"
#include "render/media_store.h"

namespace reel {

/// What is heard for each speech of a script: which sound, which part of it, and how loudly.
class Narration {
public:
    /// Both must outlive it.
    Narration(const Script& script, MediaStore& media);

    /// Throws InputError.
    double secondsOf(const Speech& speech) const { return soundOf(speech).seconds; }
    /// Puts the sounds on the clock, and levels them.
    void place(const Timeline& timeline);

    const std::vector<PlacedSound>& sounds() const { return sounds_; }
    /// Of the track: it is mono if every sound is.
    int channels() const { return channels_; }
    /// Tells of sounds that are too quiet or that clip.
    void addNotices(Problems& notices) const;

private:
    /// Where a part is written. A note that several clips inherit is the same part in each.
    using Written = std::pair<const Source*, std::size_t>;

    static Written placeOf(const AudioPart& part);
    void findStarts();
    Sound soundOf(const Speech& speech) const;
    std::optional<Problem> faultOf(const Speech& speech) const;

    const Script& script_;
    MediaStore& media_;
    /// Of each part that is heard. Empty for one that follows a part which runs to the file's end.
    std::map<Written, std::optional<double>> starts_;
    /// Why the script could not be timed to find them.
    Problems untimed_;
    /// One for each of the sounds.
    std::vector<const Speech*> speeches_;
    std::vector<PlacedSound> sounds_;
    int channels_ = 1;
};

}  // namespace reel
