#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "media/sound/sound.h"

namespace reel {

class SoundReader;

/// Keeps files open between their parts. Seeking is not exact in every format, so a part is reached by
/// decoding up to it; a reader that goes on from the part before does that once for a whole take. Any thread
/// may ask.
class ReaderPool {
public:
    ReaderPool();
    ~ReaderPool();
    ReaderPool(const ReaderPool&) = delete;
    ReaderPool& operator=(const ReaderPool&) = delete;

    /// One that has not passed the start of the sound.
    std::unique_ptr<SoundReader> take(const Sound& sound);
    void giveBack(const SoundFile& file, std::unique_ptr<SoundReader> reader);

private:
    /// A reader that nobody uses.
    struct Idle {
        Digest file;
        std::unique_ptr<SoundReader> reader;
    };

    std::mutex mutex_;
    std::list<Idle> idle_;
};

}  // namespace reel
