#include "codecs/chunk.h"

#include "codecs/bytes.h"
#include "support/digest.h"

namespace reel {
namespace {

constexpr int checksumWidth = 8;

/// Seven bits a byte, since most packets are held frames of a few bytes.
void appendNumber(std::string& bytes, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) {
        bytes += static_cast<char>(value | 0x80U);
    }
    bytes += static_cast<char>(value);
}

void appendText(std::string& bytes, std::string_view text) {
    appendNumber(bytes, text.size());
    bytes += text;
}

/// After the first read past the end it gives zeros and empty texts.
class FieldReader {
public:
    explicit FieldReader(std::string_view bytes) : rest_(bytes) {}

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = readBigEndian(take(1));
            value |= (byte & 0x7FU) << shift;
            if (byte < 0x80) {
                break;
            }
        }
        return value;
    }
    std::string text() { return std::string(take(number())); }
    bool atEnd() const { return rest_.empty(); }
    bool overran() const { return overran_; }

private:
    std::string_view take(std::uint64_t size) {
        overran_ = overran_ || size > rest_.size();
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
    bool overran_ = false;
};

}  // namespace

std::string Chunk::serialize() const {
    std::string bytes;
    appendText(bytes, header);
    appendNumber(bytes, channels);
    appendNumber(bytes, priming);
    for (const Packet& packet : packets) {
        appendText(bytes, packet.data);
        appendText(bytes, packet.sideData);
        appendNumber(bytes, packet.duration);
        appendNumber(bytes, packet.key ? 1 : 0);
    }
    appendBigEndian(bytes, Digest::of(bytes).low, checksumWidth);
    return bytes;
}

std::optional<Chunk> Chunk::parse(std::string_view bytes) {
    if (bytes.size() < checksumWidth) {
        return std::nullopt;
    }
    const std::string_view body = bytes.substr(0, bytes.size() - checksumWidth);
    if (Digest::of(body).low != readBigEndian(bytes.substr(body.size()))) {
        return std::nullopt;
    }
    FieldReader reader(body);
    Chunk chunk;
    chunk.header = reader.text();
    chunk.channels = static_cast<int>(reader.number());
    chunk.priming = static_cast<int>(reader.number());
    while (!reader.atEnd()) {
        Packet& packet = chunk.packets.emplace_back();
        packet.data = reader.text();
        packet.sideData = reader.text();
        packet.duration = static_cast<std::int64_t>(reader.number());
        packet.key = reader.number() != 0;
    }
    if (reader.overran()) {
        return std::nullopt;
    }
    return chunk;
}

}  // namespace reel
