#include "render/chunks.h"

#include "paint/painter.h"
#include "support/failure.h"

namespace reel {

Chunk findOrEncode(Cache& cache, const Digest& key, const std::function<Chunk()>& encode) {
    if (const std::optional<std::string> bytes = cache.find(key)) {
        if (std::optional<Chunk> chunk = Chunk::parse(*bytes)) {
            return std::move(*chunk);
        }
    }
    Chunk chunk = encode();
    if (cache.isOn()) {
        cache.store(key, chunk.serialize());
    }
    return chunk;
}

Chunk ChunkMaker::make(Cut cut, Cache& cache, Typesetter& typesetter) const {
    const std::vector<Hold> holds = holdsOf(film, frames, cut, typesetter);
    std::optional<Picture> before;
    Hasher key;
    key.add(settings);
    if (continues && cut.first > 0) {
        before = film.picture(frames.moment(cut.first - 1), typesetter);
        key.add(before->digest());
    }
    for (const Hold& hold : holds) {
        key.add(hold.digest, hold.ticks);
    }
    return findOrEncode(cache, key.digest(), [&] {
        Painter painter(typesetter);
        if (before) {
            painter.paint(*before);
        }
        const std::unique_ptr<ChunkEncoder> encoder = makeEncoder(before ? &painter.frame() : nullptr);
        for (const Hold& hold : holds) {
            throwIfStopped();
            const std::span<const PixelRect> damage = painter.paint(hold.picture);
            encoder->add(painter.frame(), damage, hold.ticks);
        }
        return encoder->finish();
    });
}

}  // namespace reel
