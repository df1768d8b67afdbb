#include "compose/framing.h"

#include <cmath>

namespace reel {

Image fitted(std::shared_ptr<const Photo> photo, Rect room) {
    const Size size = photo->size();
    const double scale = std::min(room.width / size.width, room.height / size.height);
    const Rect rect = Rect::around(room.centre(), size.width * scale, size.height * scale);
    return {std::move(photo),
            {std::ceil(rect.x), std::ceil(rect.y), std::max(1.0, std::floor(rect.width) - 1),
             std::max(1.0, std::floor(rect.height) - 1)}};
}

Image logoIn(const Canvas& canvas, std::shared_ptr<const Photo> photo, Logo::Corner corner, Rect outer) {
    Image logo = fitted(std::move(photo), {0, 0, canvas.scaled(260), canvas.scaled(76)});
    Rect& rect = logo.rect;
    rect.x =
        corner == Logo::Corner::bottomRight ? std::floor(outer.right()) - rect.width : std::ceil(outer.x);
    rect.y = corner == Logo::Corner::topLeft ? std::ceil(outer.y) : std::floor(outer.bottom()) - rect.height;
    return logo;
}

Framing::Framing(const Canvas& canvas, const Script& script, const Photos& photos) : page_(canvas.page()) {
    const auto [width, height] = canvas.size();
    // The logo stands partly in the margin, and so costs the page little.
    Rect outer = Rect{0, 0, 1.0 * width, 1.0 * height}.inset(page_.y * 0.45);
    if (script.isShort && height > width) {
        // The players put their search bar at the top, their buttons down the right, and the title at the
        // foot.
        outer = page_ = {std::round(width * 0.06), std::round(height * 0.11), std::round(width * 0.81),
                         std::round(height * 0.68)};
        // A phone is small, and held far from the eye for its size.
        enlargement_ = 1.15;
    }
    if (!script.logo) {
        return;
    }
    logo_ = logoIn(canvas, photos(script.logo->file), script.logo->corner, outer);
    const Rect taken = logo_->rect.inset(-canvas.scaled(14)).shared(page_);
    if (taken.width <= 0 || taken.height <= 0) {
        return;
    }
    if (2 * taken.width * page_.height < taken.height * page_.width) {
        page_ = page_.inset(std::ceil(taken.width), 0);
    } else if (script.logo->corner == Logo::Corner::topLeft) {
        page_.cutTop(std::ceil(taken.height));
    } else {
        page_.cutBottom(std::ceil(taken.height));
    }
}

void Framing::drawLogo(Canvas& canvas) const {
    if (logo_) {
        const Naming name = canvas.named("logo");
        canvas.add(*logo_);
    }
}

}  // namespace reel
