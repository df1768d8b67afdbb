#include "panels/search/miniature.h"

#include <cmath>

namespace reel::search {
namespace {

/// The side of a square of the least area, at 1080p.
constexpr double leastSide = 84;
/// That of a board whose lines and gaps have their usual sizes.
constexpr double usualSide = 420;

}  // namespace

Miniatures::Miniatures(const Game& game, Language language)
    : game_(game), language_(std::move(language)), board_(game.rules().board()) {}

std::optional<Point> Miniatures::leastSize(const Canvas& canvas, Nodes wanted) const {
    if (wanted == Nodes::names || wanted == Nodes::dots) {
        return std::nullopt;
    }
    const double side = canvas.scaled(leastSide * (wanted == Nodes::boards ? 0.6 : 1));
    const std::scoped_lock lock(mutex_);
    const auto [known, isNew] = shapes_.try_emplace(Hasher().add(canvas.size()).digest());
    const auto [aspect, hasPieces] = known->second = isNew ? shapeFor(canvas) : known->second;
    const Point size = Point{std::sqrt(aspect), 1 / std::sqrt(aspect)} * side;
    return hasPieces || wanted == Nodes::boards ? std::optional(size) : std::nullopt;
}

std::pair<double, bool> Miniatures::shapeFor(const Canvas& canvas) const {
    const double usual = std::clamp(board_->aspect(canvas, canvas.page()), 0.8, 3.2);
    double best = usual;
    double largest = 0;
    for (const double aspect : {usual, std::min(usual, 1.0), std::min(usual, 0.75)}) {
        const Point size = Point{std::sqrt(aspect), 1 / std::sqrt(aspect)} * canvas.scaled(usualSide);
        const Picture picture = pictureOf(canvas, {static_cast<int>(size.x), static_cast<int>(size.y)},
                                          game_.stateAfter(game_.moveCount()));
        const auto piece = std::ranges::find(picture.groups, Group::Role::piece, &Group::role);
        const Rect box = piece != picture.groups.end() ? boundsOf(picture.shapesOf(*piece)) : Rect{};
        // A narrower one lets more levels lie side by side, which is worth somewhat smaller pieces.
        largest = std::max(largest, box.width * box.height);
        best = box.width * box.height >= largest * 0.6 ? aspect : best;
    }
    return {best, largest > 0};
}

Picture Miniatures::pictureOf(const Canvas& canvas, Size size, const State& state) const {
    const Rect area{0, 0, 1.0 * size.width, 1.0 * size.height};
    Canvas own = canvas;
    own.picture() = {canvas.size(), canvas.theme().background, own.picture().font};
    own.confine(area, std::min(1.0, std::sqrt(area.width * area.height) / canvas.scaled(usualSide)));
    Snapshot snapshot(game_.rules(), Step::restingIn(state), 1, false, language_);
    snapshot.hasHeadroom = false;
    snapshot.isMiniature = true;
    board_->draw(own, area, snapshot);
    return std::move(own).finish();
}

void Miniatures::draw(Canvas& canvas, Rect box, const State& state) const {
    constexpr std::size_t mostKept = 2000;
    const Size size{static_cast<int>(box.width), static_cast<int>(box.height)};
    Hasher key;
    key.add(size, canvas.picture().groundDigest(), canvas.scaled(1));
    std::ranges::for_each(state, [&](int number) { key.add(number); });
    std::unique_lock lock(mutex_);
    if (drawn_.size() == mostKept) {
        drawn_.clear();
    }
    std::shared_ptr<const Picture>& known = drawn_[key.digest()];
    if (!known) {
        const Picture whole = pictureOf(canvas, size, state);
        Picture plain;
        for (std::size_t index = 0; index < whole.shapes.size(); ++index) {
            const auto holds = [&](const Group& group) {
                return group.role == Group::Role::piece && index >= group.first && index < group.end;
            };
            if (!std::holds_alternative<Text>(whole.shapes[index]) ||
                std::ranges::any_of(whole.groups, holds)) {
                plain.shapes.push_back(whole.shapes[index]);
            }
        }
        // Without its labels it may have room to spare on one side.
        const Point offset = Point{size.width / 2.0, size.height / 2.0} - boundsOf(plain.shapes).centre();
        Canvas centred = canvas;
        centred.picture() = {};
        centred.paste(plain, {std::round(offset.x), std::round(offset.y)});
        known = std::make_shared<const Picture>(std::move(centred).finish());
    }
    const std::shared_ptr<const Picture> picture = known;
    lock.unlock();
    canvas.paste(*picture, {std::round(box.x), std::round(box.y)});
}

}  // namespace reel::search
