#include "codecs/chunk.h"

#include <gtest/gtest.h>

namespace reel {
namespace {

Chunk sample() {
    return {.header = std::string("a\0b", 3),
            .packets = {{std::string(300, 'x'), "alpha", 1LL << 40, true}, {}},
            .channels = 2,
            .priming = 1024};
}

TEST(Chunk, SurvivesSerializing) {
    EXPECT_EQ(Chunk::parse(sample().serialize()), sample());
    EXPECT_EQ(Chunk::parse(Chunk{}.serialize()), Chunk{});
}

TEST(Chunk, IsRefusedIfCutOrChangedAnywhere) {
    const std::string bytes = sample().serialize();
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::string changed = bytes;
        changed[i] ^= 1;
        EXPECT_FALSE(Chunk::parse(changed));
        EXPECT_FALSE(Chunk::parse(bytes.substr(0, i)));
    }
    EXPECT_FALSE(Chunk::parse(bytes + '\0'));
}

}  // namespace
}  // namespace reel
