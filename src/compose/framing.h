#pragma once

#include "compose/page.h"

namespace reel {

/// As large as the room allows, in its middle and on whole pixels.
Image fitted(std::shared_ptr<const Photo> photo, Rect room);
/// Small, in its corner of `outer`.
Image logoIn(const Canvas& canvas, std::shared_ptr<const Photo> photo, Logo::Corner corner, Rect outer);

/// What all the pages of a script keep free at one size: a phone player's own parts, and the logo's corner.
class Framing {
public:
    Framing(const Canvas& canvas, const Script& script, const Photos& photos);

    void confine(Canvas& canvas) const { canvas.confine(page_, enlargement_); }
    void drawLogo(Canvas& canvas) const;
    /// Null if there is none.
    std::shared_ptr<const Photo> logo() const { return logo_ ? logo_->photo : nullptr; }

private:
    Rect page_;
    double enlargement_ = 1;
    std::optional<Image> logo_;
};

}  // namespace reel
