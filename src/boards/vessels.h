#pragma once

#include "boards/board.h"

namespace reel {

/// Vessels of one width, each with a scale. In a layout, each holds one number: its amount. Water that only
/// arrives comes from a tap, and water that only leaves is poured away. A refused move points at `to`.
class VesselsBoard : public Board {
public:
    /// `wanted` has a level to mark on each vessel, or none.
    VesselsBoard(Places vessels, std::vector<int> capacities, std::vector<std::optional<int>> wanted = {})
        : Board(std::move(vessels), "water"), capacities_(std::move(capacities)), wanted_(std::move(wanted)) {
        wanted_.resize(capacities_.size());
    }

    double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const override {
        return 0.3 + 0.45 * places.count;
    }
    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override;

private:
    class Painter;

    std::vector<int> capacities_;
    std::vector<std::optional<int>> wanted_;
};

}  // namespace reel
