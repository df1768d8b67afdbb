#include "paint/painter.h"

#include <cmath>
#include <utility>

#include "paint/cairo_handles.h"
#include "paint/shapes.h"
#include "support/pixel_tools.h"

namespace reel {
namespace {

PixelRect pixelsUnder(Rect bounds, Size frame) {
    const auto left = static_cast<int>(std::floor(bounds.x)) - 1;
    const auto top = static_cast<int>(std::floor(bounds.y)) - 1;
    return intersection({left, top, static_cast<int>(std::ceil(bounds.right())) + 1 - left,
                         static_cast<int>(std::ceil(bounds.bottom())) + 1 - top},
                        wholeOf(frame));
}

void fillRect(cairo_t* context, PixelRect rect, double opacity = 1) {
    cairo_rectangle(context, rect.x, rect.y, rect.width, rect.height);
    if (opacity >= 1) {
        cairo_fill(context);
        return;
    }
    cairo_clip(context);
    cairo_paint_with_alpha(context, opacity);
    cairo_reset_clip(context);
}

}  // namespace

std::span<const PixelRect> Painter::paint(const Picture& picture) {
    if (frame_.size != picture.size || font_ != picture.font) {
        frame_ = Bitmap(picture.size);
        font_ = picture.font;
        sprites_.clear();
        recent_.clear();
        order_.clear();
    }
    std::vector<Layer> order;
    order.reserve(picture.shapes.size());
    std::unordered_map<Digest, Sprite, DigestHash> fresh;
    for (const Shape& shape : picture.shapes) {
        const Digest form = formDigestOf(shape);
        order.push_back({form, opacityOf(shape)});
        if (!sprites_.contains(form) && !fresh.contains(form)) {
            fresh.emplace(form, spriteOf(shape));
        }
    }

    damage_.clear();
    if (std::exchange(ground_, picture.groundDigest()) != picture.groundDigest()) {
        damage_.push_back({0, 0, picture.size.width, picture.size.height});
    } else {
        findDamage(order, fresh);
    }
    for (const Layer& layer : order) {
        fresh.insert(sprites_.extract(layer.sprite));
    }
    sprites_ = std::move(fresh);
    order_ = std::move(order);
    compose(picture);
    return damage_;
}

Painter::Sprite Painter::spriteOf(const Shape& shape) {
    const PixelRect place = pixelsUnder(boundsOf(shape), frame_.size);
    const Size size{place.width, place.height};
    // Going by way of so far a point rounds to 1/65536 of a pixel, which drops the noise in a sum's last
    // bits.
    constexpr double far = 0x1p36;
    Shape atOrigin = shape;
    placeShape(atOrigin, {far - place.x, far - place.y});
    placeShape(atOrigin, {-far, -far});

    constexpr std::int64_t mostPixels = 1 << 20;
    if (areaOf(place) > mostPixels / 8) {
        return {place, rasterise(atOrigin, size)};
    }
    const Digest key = Hasher().add(formDigestOf(atOrigin), size).digest();
    if (const auto known = recent_.find(key); known != recent_.end()) {
        return {place, known->second};
    }
    constexpr std::int64_t overhead = 64;
    recentPixels_ += areaOf(place) + overhead;
    if (recentPixels_ > mostPixels) {
        recent_.clear();
        recentPixels_ = areaOf(place);
    }
    return {place, recent_.emplace(key, rasterise(atOrigin, size)).first->second};
}

std::shared_ptr<const Bitmap> Painter::rasterise(const Shape& shape, Size size) {
    auto bitmap = std::make_shared<Bitmap>(size);
    if (!bitmap->pixels.empty()) {
        const Surface surface = surfaceOver(*bitmap);
        const Context context(cairo_create(surface.get()));
        drawShape(context.get(), shape, 1, font_, typesetter_, Typesetter::As::curves);
        requireSuccess(cairo_status(context.get()));
    }
    return bitmap;
}

void Painter::findDamage(const std::vector<Layer>& order,
                         const std::unordered_map<Digest, Sprite, DigestHash>& fresh) {
    // Shapes that both pictures have, in the same order, leave the pixels as they were.
    auto unmatched = order_.begin();
    for (const Layer& layer : order) {
        if (const auto added = fresh.find(layer.sprite); added != fresh.end()) {
            addDamage(added->second.place);
            continue;
        }
        const auto match = std::find(unmatched, order_.end(), layer);
        if (match == order_.end()) {
            addDamage(sprites_.at(layer.sprite).place);
            continue;
        }
        for (; unmatched != match; ++unmatched) {
            addDamage(sprites_.at(unmatched->sprite).place);
        }
        ++unmatched;
    }
    for (; unmatched != order_.end(); ++unmatched) {
        addDamage(sprites_.at(unmatched->sprite).place);
    }
}

void Painter::addDamage(PixelRect rect) {
    if (areaOf(rect) == 0) {
        return;
    }
    for (auto other = damage_.begin(); other != damage_.end();) {
        if (areaOf(enclosing(rect, *other)) <= areaOf(rect) + areaOf(*other)) {
            rect = enclosing(rect, *other);
            damage_.erase(other);
            other = damage_.begin();
        } else {
            ++other;
        }
    }
    damage_.push_back(rect);
}

void Painter::compose(const Picture& picture) {
    const Surface surface = surfaceOver(frame_);
    const Context owner(cairo_create(surface.get()));
    cairo_t* context = owner.get();
    for (const PixelRect& region : damage_) {
        cairo_set_operator(context, CAIRO_OPERATOR_SOURCE);
        setColour(context, picture.background, picture.transparent ? 0 : 1);
        fillRect(context, region);
        cairo_set_operator(context, CAIRO_OPERATOR_OVER);
        for (const Layer& layer : order_) {
            const Sprite& sprite = sprites_.at(layer.sprite);
            if (const PixelRect part = intersection(region, sprite.place); areaOf(part) > 0) {
                cairo_set_source_surface(context, surfaceOver(*sprite.bitmap).get(), sprite.place.x,
                                         sprite.place.y);
                fillRect(context, part, layer.opacity);
            }
        }
        if (picture.opacity < 1) {
            cairo_set_operator(context, picture.transparent ? CAIRO_OPERATOR_DEST_OUT : CAIRO_OPERATOR_OVER);
            setColour(context, picture.background, 1 - picture.opacity);
            fillRect(context, region);
        }
    }
    requireSuccess(cairo_status(context));
}

Bitmap paintOnce(const Picture& picture, Typesetter& typesetter) {
    Painter painter(typesetter);
    painter.paint(picture);
    return painter.frame();
}

}  // namespace reel
