#include "media/sound/reader_pool.h"

#include "media/sound/sound_reader.h"

namespace reel {

ReaderPool::ReaderPool() = default;
ReaderPool::~ReaderPool() = default;

std::unique_ptr<SoundReader> ReaderPool::take(const Sound& sound) {
    {
        const std::scoped_lock lock(mutex_);
        auto nearest = idle_.end();
        for (auto each = idle_.begin(); each != idle_.end(); ++each) {
            const double reached = each->reader->frameStart();
            if (each->file == sound.file.digest && reached <= sound.from &&
                (nearest == idle_.end() || reached > nearest->reader->frameStart())) {
                nearest = each;
            }
        }
        if (nearest != idle_.end()) {
            std::unique_ptr<SoundReader> reader = std::move(nearest->reader);
            idle_.erase(nearest);
            return reader;
        }
    }
    return std::make_unique<SoundReader>(sound.file);
}

void ReaderPool::giveBack(const SoundFile& file, std::unique_ptr<SoundReader> reader) {
    constexpr std::size_t mostIdle = 8;
    const std::scoped_lock lock(mutex_);
    idle_.push_back({file.digest, std::move(reader)});
    if (idle_.size() > mostIdle) {
        idle_.pop_front();
    }
}

}  // namespace reel
