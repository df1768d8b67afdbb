#pragma once

#include <algorithm>

namespace reel {

/// A place or an offset, in pixels, with y going down.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

/// A rectangle, from its top left corner.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Rect around(Point middle, double across, double down) {
        return {middle.x - across / 2, middle.y - down / 2, across, down};
    }
    double right() const { return x + width; }
    double bottom() const { return y + height; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    Rect inset(double across, double down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Rect inset(double amount) const { return inset(amount, amount); }
    Rect moved(Point offset) const { return {x + offset.x, y + offset.y, width, height}; }
    /// About the origin.
    Rect scaled(double factor) const { return {x * factor, y * factor, width * factor, height * factor}; }
    bool contains(Rect other) const {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }
    /// The least rectangle round both.
    Rect joined(Rect other) const {
        const Point corner{std::min(x, other.x), std::min(y, other.y)};
        return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
                std::max(bottom(), other.bottom()) - corner.y};
    }
    /// What both cover. Where they are apart, a side is negative: minus the gap.
    Rect shared(Rect other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::min(right(), other.right()) - corner.x,
                std::min(bottom(), other.bottom()) - corner.y};
    }
    bool meets(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    /// Each of these takes a strip off one side, and returns the strip.
    Rect cutTop(double amount) {
        y += amount;
        height -= amount;
        return {x, y - amount, width, amount};
    }
    Rect cutBottom(double amount) {
        height -= amount;
        return {x, bottom(), width, amount};
    }
    Rect cutLeft(double amount) {
        x += amount;
        width -= amount;
        return {x - amount, y, amount, height};
    }
    Rect cutRight(double amount) {
        width -= amount;
        return {right(), y, amount, height};
    }
    bool operator==(const Rect&) const = default;
};

inline Point between(Point from, Point to, double share) {
    return from + (to - from) * share;
}

/// Starts and ends at rest.
inline double ease(double progress) {
    const double t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

}  // namespace reel
