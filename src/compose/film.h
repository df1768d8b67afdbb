#pragma once

#include "compose/framing.h"
#include "compose/marks/marking.h"

namespace reel {

/// A script laid out at one size: it turns any moment into a picture. Once made, threads may share it,
/// each with its own measurer.
class Film {
public:
    /// The timeline must outlive it. Throws InputError with every text that does not fit or cannot be drawn.
    Film(const Timeline& timeline, Size size, bool transparent, const Photos& photos, TextMeasurer& measurer);

    const Timeline& timeline() const { return timeline_; }
    Size size() const { return size_; }
    const Framing& framing() const { return framing_; }
    Picture picture(const Moment& moment, TextMeasurer& measurer) const;
    /// Whether some of its lines or rows have left the page by its end.
    bool scrolls(std::size_t shot) const;
    /// The moments that together show all of a shot that is no play: one, unless it scrolls, or a later line
    /// takes away a mark or a position.
    std::vector<Moment> inPrint(std::size_t shot) const;

private:
    /// A shot at this size.
    struct Laid {
        std::unique_ptr<Page> page;
        std::unique_ptr<const Marking> marking;
        double clearance = 0;
        double crowding = 0;
        std::unique_ptr<Marking::Memory> memory = std::make_unique<Marking::Memory>();
    };

    Canvas blankFor(std::size_t shot, TextMeasurer& measurer) const;
    Canvas canvasFor(std::size_t shot, double clearance, TextMeasurer& measurer) const;
    /// With as much room round the board as its marks need.
    Laid layOut(std::size_t shot, const Photos& photos, TextMeasurer& measurer) const;
    /// Boards and panels find out whether their text fits by drawing it.
    void tryDrawing(std::size_t shot, TextMeasurer& measurer) const;
    /// Gives one place to the board of that shot and of those after it that show the same. Returns the next.
    std::size_t holdSteadyFrom(std::size_t first, TextMeasurer& measurer);
    /// Moves a shot's board and panels, and tells whether its texts and marks still have room.
    bool accepts(std::size_t shot, const Staged& staged, TextMeasurer& measurer);
    Marking::DrawPage pageDrawer(std::size_t shot, const Page& page, double clearance,
                                 TextMeasurer& measurer) const;
    Picture pageAt(const Moment& moment, TextMeasurer& measurer) const;

    const Timeline& timeline_;
    Size size_;
    bool transparent_;
    Framing framing_;
    std::vector<Laid> shots_;
};

}  // namespace reel
