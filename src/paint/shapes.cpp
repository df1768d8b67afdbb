#include "paint/shapes.h"

#include <array>
#include <numbers>

#include "paint/cairo_handles.h"
#include "paint/svg_image.h"

namespace reel {
namespace {

using std::numbers::pi;

/// Turns each kind of shape into Cairo's calls.
struct ShapeDrawer {
    cairo_t* context;
    const Font& font;
    Typesetter& typesetter;
    Typesetter::As textAs;
    double opacity;

    void finishPath(const std::optional<Colour>& fill, const std::optional<Stroke>& stroke) const {
        if (fill) {
            setColour(context, *fill, opacity);
            cairo_fill_preserve(context);
        }
        if (stroke) {
            const double width = stroke->width;
            const std::array pattern = stroke->dash == Stroke::Dash::dotted
                                           ? std::array{0.0, width * 2.7}
                                           : std::array{width * 3, width * 3.4};
            cairo_set_dash(context, pattern.data(), stroke->dash == Stroke::Dash::solid ? 0 : 2, 0);
            cairo_set_line_width(context, width);
            cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND);
            cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
            setColour(context, stroke->colour, opacity);
            cairo_stroke_preserve(context);
        }
        cairo_new_path(context);
    }

    void operator()(const Box& box) const {
        const Rect rect = box.rect;
        const double radius = std::min({box.radius, rect.width / 2, rect.height / 2});
        if (radius <= 0) {
            cairo_rectangle(context, rect.x, rect.y, rect.width, rect.height);
        } else {
            const Rect centres = rect.inset(radius);
            cairo_arc(context, centres.right(), centres.y, radius, -pi / 2, 0);
            cairo_arc(context, centres.right(), centres.bottom(), radius, 0, pi / 2);
            cairo_arc(context, centres.x, centres.bottom(), radius, pi / 2, pi);
            cairo_arc(context, centres.x, centres.y, radius, pi, 1.5 * pi);
            cairo_close_path(context);
        }
        finishPath(box.fill, box.stroke);
    }

    void operator()(const Path& path) const {
        for (const Point point : path.points) {
            cairo_line_to(context, point.x, point.y);
        }
        if (path.fill) {
            cairo_close_path(context);
        }
        finishPath(path.fill, path.stroke);
    }

    void operator()(const Curve& curve) const {
        for (const Contour& contour : curve.contours) {
            if (contour.stretches.empty()) {
                continue;
            }
            cairo_move_to(context, contour.start.x, contour.start.y);
            for (const Contour::Stretch& stretch : contour.stretches) {
                if (stretch.controls) {
                    const auto [first, second] = *stretch.controls;
                    cairo_curve_to(context, first.x, first.y, second.x, second.y, stretch.end.x,
                                   stretch.end.y);
                } else {
                    cairo_line_to(context, stretch.end.x, stretch.end.y);
                }
            }
            if (contour.closed) {
                cairo_close_path(context);
            }
        }
        finishPath(curve.fill, curve.stroke);
    }

    void operator()(const Text& text) const {
        setColour(context, text.colour, opacity);
        typesetter.draw(context, font, text, textAs);
    }

    void operator()(const Image& image) const {
        const Photo::Content& content = image.photo->content();
        if (content.svg) {
            drawSvg(context, content.svg(), image.rect);
            return;
        }
        const std::shared_ptr<const Bitmap> bitmap = content.pixels();
        const Size size = bitmap->size;
        const Surface source = surfaceOver(*bitmap);
        cairo_save(context);
        cairo_translate(context, image.rect.x, image.rect.y);
        cairo_scale(context, image.rect.width / size.width, image.rect.height / size.height);
        cairo_set_source_surface(context, source.get(), 0, 0);
        if (isVector(context)) {
            identify(source.get(), image.photo->digest());
            if (content.jpeg) {
                attach(source.get(), CAIRO_MIME_TYPE_JPEG, content.jpeg());
            }
            cairo_paint(context);
        } else {
            cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
            cairo_rectangle(context, 0, 0, size.width, size.height);
            cairo_fill(context);
        }
        cairo_restore(context);
    }
};

/// Whether a shape is one coat of one colour, which can fade without the cost of a layer.
struct IsOneCoat {
    const Font& font;
    Typesetter& typesetter;

    bool operator()(const Text& text) const {
        return !typesetter.isColoured(font, text.style.face, text.text);
    }
    bool operator()(const Image& /*image*/) const { return false; }
    bool operator()(const auto& painted) const { return !painted.fill || !painted.stroke; }
};

}  // namespace

void drawShape(cairo_t* context, const Shape& shape, double opacity, const Font& font, Typesetter& typesetter,
               Typesetter::As textAs) {
    if (const std::optional<Rect>& clip = clipOf(shape)) {
        cairo_rectangle(context, clip->x, clip->y, clip->width, clip->height);
        cairo_clip(context);
    }
    if (opacity >= 1 || std::visit(IsOneCoat{font, typesetter}, shape)) {
        std::visit(ShapeDrawer{context, font, typesetter, textAs, opacity}, shape);
    } else {
        cairo_push_group(context);
        std::visit(ShapeDrawer{context, font, typesetter, textAs, 1}, shape);
        cairo_pop_group_to_source(context);
        cairo_paint_with_alpha(context, opacity);
    }
    if (clipOf(shape)) {
        cairo_reset_clip(context);
    }
}

}  // namespace reel
