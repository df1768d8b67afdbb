#include "compose/travel.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace reel {
namespace {

/// A piece counts as one shape, so that it does not travel by growing where it stands.
std::vector<Point> centresOfPiecesAndSigns(const Picture& picture) {
    std::vector<Point> centres;
    std::vector<bool> counts(picture.shapes.size());
    for (const Group& group : picture.groups) {
        const bool isPiece =
            group.role == Group::Role::piece && group.first < group.end && counts[group.first];
        if (isPiece) {
            centres.push_back(boundsOf(picture.shapesOf(group)).centre());
        }
        if (isPiece || group.name == "board" || group.name == "lines" || group.name == "zoomed") {
            for (std::size_t index = group.first; index < group.end; ++index) {
                counts[index] = !isPiece;
            }
        }
    }
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (counts[index]) {
            centres.push_back(boundsOf(picture.shapes[index]).centre());
        }
    }
    return centres;
}

}  // namespace

bool anythingTravels(const Film& film, double from, double to, TextMeasurer& measurer) {
    const Timeline& timeline = film.timeline();
    const Moment last = timeline.at(to);
    const auto centresAt = [&](const Moment& moment) {
        return centresOfPiecesAndSigns(film.picture(moment, measurer));
    };
    // At `from` itself the next step has begun, with its caption and its marks but with nothing moved yet.
    std::vector<Point> atRest = centresAt(timeline.at(from));
    std::ranges::copy(centresAt(last), std::back_inserter(atRest));
    // A piece that is about to move snaps to the pixel grid.
    const double near = std::max(2.0, film.size().width / 300.0);
    const auto isBetweenPlaces = [&](Point centre) {
        return std::ranges::none_of(
            atRest, [&](Point rest) { return std::hypot(centre.x - rest.x, centre.y - rest.y) < near; });
    };
    return std::ranges::any_of(std::array{0.3, 0.5, 0.7}, [&](double share) {
        const Moment moment = timeline.at(std::lerp(from, to, share));
        return moment != last && std::ranges::any_of(centresAt(moment), isBetweenPlaces);
    });
}

}  // namespace reel
