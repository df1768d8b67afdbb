#include "paint/shapes.h"

#include <array>
#include <numbers>

#include "paint/cairo_handles.h"

namespace reel {
namespace {

using std::numbers::pi;

struct ShapeDrawer {
    cairo_t* context;
    const Font& font;
    Typesetter& typesetter;
    Typesetter::As textAs;

    void finishPath(const std::optional<Colour>& fill, const std::optional<Stroke>& stroke) const {
        if (fill) {
            setColour(context, *fill);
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
            setColour(context, stroke->colour);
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

    void operator()(const Text& text) const {
        setColour(context, text.colour);
        typesetter.draw(context, font, text, textAs);
    }

    void operator()(const Image& image) const {
        const Size size = image.photo->bitmap.size;
        const Surface source = surfaceOver(image.photo->bitmap);
        cairo_save(context);
        cairo_translate(context, image.rect.x, image.rect.y);
        cairo_scale(context, image.rect.width / size.width, image.rect.height / size.height);
        cairo_set_source_surface(context, source.get(), 0, 0);
        cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
        cairo_rectangle(context, 0, 0, size.width, size.height);
        cairo_fill(context);
        cairo_restore(context);
    }
};

}  // namespace

void drawShape(cairo_t* context, const Shape& shape, const Font& font, Typesetter& typesetter,
               Typesetter::As textAs) {
    std::visit(ShapeDrawer{context, font, typesetter, textAs}, shape);
}

}  // namespace reel
