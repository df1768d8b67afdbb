#include "puzzles/river/figures.h"

namespace reel::river {
namespace {

constexpr std::uint32_t ink = 0x2B2F3A;
constexpr std::uint32_t white = 0xFFFFFF;
constexpr std::uint32_t pink = 0xEBA7A0;
constexpr auto plain = Artwork::plain;
constexpr auto line = Artwork::line;

Artwork farmerArtwork() {
    constexpr std::uint32_t skin = 0xE3AC7F;
    constexpr std::uint32_t straw = 0xF3CF63;
    constexpr std::uint32_t red = 0xDE5B45;
    return {{"O 39 93 10 4.5 |", 0x6B4A2F},
            {"O 25 79 5 5 |", skin},
            {"M 38 52 Q 21 55 20 75 L 30 77 L 33 70 L 67 70 L 70 77 L 80 75 Q 79 55 62 52 Z", red},
            {"M 36 53 L 41 53 L 42 63 L 58 63 L 59 53 L 64 53 L 64 69 L 68 72 L 67 90 L 52 90 L 50 83 "
             "L 48 90 L 33 90 L 32 72 L 36 69 Z",
             0x3C74B9},
            {"O 41 67 1.8 1.8 |", straw, plain},
            {"O 50 39 19 18", skin},
            {"M 32 25 Q 32 4 50 4 Q 68 4 68 25 Z", straw},
            {"M 33 17 Q 50 12 67 17 L 68 25 L 32 25 Z", red},
            {"M 12 30 Q 50 11 88 30 Q 80 35 68 31 Q 50 27 32 31 Q 20 35 12 30 Z", straw},
            {"O 42.5 39 2.3 2.7 |", ink, plain},
            {"O 37.5 45.5 3.4 2.3 |", 0xDD8468, plain},
            {"M 44 47 Q 50 53 56 47", ink, line}};
}

Artwork wolfArtwork() {
    constexpr std::uint32_t fur = 0x7F8BA0;
    constexpr std::uint32_t pale = 0xDDE2EA;
    return {
        {"M 66 94 Q 97 95 93 60 Q 81 65 78 75 Q 75 82 66 82 Z", fur},
        {"M 34 52 Q 23 76 27 94 L 73 94 Q 77 76 66 52 Z", fur},
        {"M 37 58 L 63 58 L 62 72 L 58 71 L 56 80 L 53 78 L 50 86 L 47 78 L 44 80 L 42 71 L 38 72 Z", pale,
         plain},
        {"O 37 93 9 4.5 |", pale},
        {"M 24 33 Q 20 14 25 3 Q 38 8 45 19 Z |", fur},
        {"M 28 26 Q 26 17 28 11 Q 34 14 38 20 Z |", 0x4B5468, plain},
        {"M 50 15 Q 68 15 76 29 L 86 44 L 78 45 L 81 53 Q 66 57 59 65 Q 50 72 41 65 Q 34 57 19 53 L 22 45 "
         "L 14 44 L 24 29 Q 32 15 50 15 Z",
         fur},
        {"M 50 36 Q 54 48 74 52 Q 64 56 58 64 Q 50 70 42 64 Q 36 56 26 52 Q 46 48 50 36 Z", pale, plain},
        {"M 30 32 L 44 38 Q 34 47 30 32 Z |", 0xFFD84A},
        {"O 37.5 37.6 2 2.6 |", ink, plain},
        {"M 44 50 Q 50 47 56 50 Q 55 56 50 56.5 Q 45 56 44 50 Z", ink, plain},
        {"M 41 58 Q 46 63 50 58 Q 54 63 59 58", ink, line}};
}

Artwork goatArtwork() {
    constexpr std::uint32_t coat = 0xF6E7CB;
    constexpr std::uint32_t brown = 0xB98A55;
    return {{"M 33 80 L 44 80 L 44 97 L 33 97 Z |", coat},
            {"M 33 92 L 44 92 L 44 97 L 33 97 Z |", 0x6B4A2F},
            {"M 36 50 Q 23 60 25 75 Q 27 87 50 87 Q 73 87 75 75 Q 77 60 64 50 Z", coat},
            {"M 37 25 Q 36 11 21 9 Q 26 1 36 4 Q 47 8 47 22 Z |", brown},
            {"M 35 27 Q 20 23 9 36 Q 23 45 36 37 Z |", coat},
            {"M 31 31 Q 23 29 17 35 Q 24 38 31 35 Z |", pink, plain},
            {"M 42 60 Q 41 73 50 81 Q 59 73 58 60 Z", white},
            {"M 50 18 Q 69 18 68 36 Q 67 46 62 56 Q 59 65 50 65 Q 41 65 38 56 Q 33 46 32 36 Q 31 18 50 18 Z",
             coat},
            {"M 43 20 Q 50 18.5 57 20 Q 55 28 50 33 Q 45 28 43 20 Z", brown, plain},
            {"O 41 38 2.5 2.9 |", ink, plain},
            {"M 45 50 Q 50 48 55 50 Q 53 55 50 55 Q 47 55 45 50 Z", 0xC9706B, plain},
            {"M 44.5 58 Q 48 60 50 56 Q 52 60 55.5 58", ink, line}};
}

Artwork cabbageArtwork() {
    constexpr std::uint32_t vein = 0xE4F5C3;
    return {{"M 50 94 Q 16 97 8 72 Q 1 60 9 52 Q 7 38 21 37 Q 25 25 38 30 L 50 40 Z |", 0x2F8A4A},
            {"O 50 54 31 32", 0xC5E68A},
            {"M 64 27 Q 44 32 38 58 M 40 26 Q 47 30 51 35", 0x5C9E45, line},
            {"M 80 41 Q 93 66 76 85 Q 62 98 42 92 Q 38 52 80 41 Z", 0x7CC45A},
            {"M 20 43 Q 7 68 24 86 Q 40 99 62 93 Q 62 54 20 43 Z", 0x58B052},
            {"M 50 90 Q 36 78 26 56 M 41 80 L 27 76 M 36 73 L 40 62", vein, line},
            {"M 64 80 Q 72 68 76 53 M 69 71 L 79 68 M 71 66 L 65 59", vein, line}};
}

Artwork sheepArtwork() {
    constexpr std::uint32_t face = 0x54505A;
    return {{"M 33 78 L 43 78 L 43 94 Q 38 99 33 94 Z |", face},
            {"M 50 30 L 71 36 Q 86 34 85 47 Q 98 53 88 64 Q 93 78 77 79 Q 72 92 59 86 Q 50 94 41 86 "
             "Q 28 92 23 79 Q 7 78 12 64 Q 2 53 15 47 Q 14 34 29 36 Z",
             white},
            {"M 24 66 Q 26 73 33 72 M 43 77 Q 46 81 50 80 |", 0xC9CCD6, line},
            {"M 36 29 Q 22 25 12 37 Q 25 45 37 38 Z |", face},
            {"M 50 20 Q 68 20 67 40 Q 65 64 50 64 Q 35 64 33 40 Q 32 20 50 20 Z", face},
            {"M 34 28 Q 25 19 36 15 Q 38 4 50 9 Q 62 4 64 15 Q 75 19 66 28 Q 62 34 56 29 Q 50 35 44 29 "
             "Q 38 34 34 28 Z",
             white},
            {"O 42.5 41 4.4 4.8 |", white, plain},
            {"O 43 41.6 2.3 2.7 |", ink, plain},
            {"M 45.5 52 Q 50 50.5 54.5 52 Q 53 57 50 57 Q 47 57 45.5 52 Z", pink, plain}};
}

}  // namespace

const Artwork& artworkOf(Figure figure) {
    static const std::array all{farmerArtwork(), wolfArtwork(), goatArtwork(), cabbageArtwork(),
                                sheepArtwork()};
    return all.at(static_cast<std::size_t>(figure));
}

}  // namespace reel::river
