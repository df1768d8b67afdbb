#include "scene/shots.h"

namespace reel {

const Heading& headingOf(const Shot& shot) {
    if (const auto* board = std::get_if<BoardShot>(&shot)) {
        return board->clip.heading;
    }
    if (const auto* card = std::get_if<Card>(&shot)) {
        return card->heading;
    }
    const auto* table = std::get_if<Table>(&shot);
    return table != nullptr ? table->heading : std::get<Play>(shot).heading;
}

const Clip& leadOf(const Play& play) {
    return *std::ranges::max_element(play.sides, {}, &Clip::shown);
}

}  // namespace reel
