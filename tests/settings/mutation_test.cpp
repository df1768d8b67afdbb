#include <array>
#include <random>

#include "reading.h"
#include "settings/readers.h"

namespace reel::testing {
namespace {

constexpr std::string_view sound = R"(puzzle: hanoi # a comment
n: 1..3
title: "하노이 \u0041"
timing: &pace {move: 700ms, hold: '1:30'}
segments:
  - card:
      lines: [One, "two", [3, 4]]
      code: |
        if n:
          move
    say: a long
      sentence
  - <<: *pace
    size: 640x360
)";

constexpr auto splinters = std::to_array<std::string_view>(
    {"\n",     " ",     "\t",     ": ",     ":",    "- ",  ",",  "[",     "]", "{",   "}",
     "\"",     "'",     "\\",     " #",     "#fff", "&a ", "*a", "*pace", "|", ">2",  "? ",
     "!!str ", "---\n", "\u00A0", "\u200B", "：",   "“",   "”",  "..",    "0", "\xFF"});

std::string mutated(std::string text, std::mt19937& random) {
    for (auto edits = 1 + random() % 4; edits > 0; --edits) {
        text.replace(random() % (text.size() + 1), random() % 3, splinters[random() % splinters.size()]);
    }
    return text;
}

void readEveryWay(const Value& value) {
    ASSERT_LE(value.place.offset + value.place.length, value.place.source->text.size());
    refusal([&] { readText(value, "it"); });
    refusal([&] { readSeconds(value, "it", 0, 100); });
    refusal([&] { readIntSet(value, "it", 1, 64); });
    refusal([&] { readSpan(value, "it", 1, 64); });
    refusal([&] { readSize(value); });
    for (const Value& item : value.items) {
        readEveryWay(item);
    }
    for (const Entry& entry : value.entries) {
        readEveryWay(entry.value);
    }
}

TEST(Mutation, ADamagedSceneIsReadOrRefusedAtAPlace) {
    std::mt19937 random(1);
    for (int round = 0; round < 1000; ++round) {
        const std::string text = mutated(std::string(sound), random);
        const std::string message = refusal([&] { readEveryWay(parsed(text)); });
        ASSERT_TRUE(message == "accepted" || message.starts_with("a.yaml:")) << text << message;
    }
}

TEST(Mutation, ADamagedOverrideIsAppliedOrRefusedAtTheFlag) {
    std::mt19937 random(2);
    const Value scene = parsed(sound);
    for (int round = 0; round < 1000; ++round) {
        Value document = scene;
        const std::string text = mutated("segments.1.card={lines: [a, 'b c'], n: 3}", random);
        const std::string message = refusal([&] { applyOverride(document, text); });
        ASSERT_TRUE(message == "accepted" || message.starts_with("--set: error:")) << text << message;
    }
}

}  // namespace
}  // namespace reel::testing
