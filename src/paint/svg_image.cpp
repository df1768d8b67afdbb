#include "paint/svg_image.h"

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include <cmath>

#include "paint/cairo_handles.h"
#include "paint/plain_svg.h"
#include "support/escaping.h"
#include "system/modules.h"

namespace reel {
namespace {

ON_DEMAND(rsvg, rsvg_handle_get_geometry_for_layer);
ON_DEMAND(rsvg, rsvg_handle_get_intrinsic_dimensions);
ON_DEMAND(rsvg, rsvg_handle_get_intrinsic_size_in_pixels);
ON_DEMAND(rsvg, rsvg_handle_new_from_data);
ON_DEMAND(rsvg, rsvg_handle_render_document);
ON_DEMAND(rsvg, rsvg_handle_set_dpi);

constexpr std::size_t mostBytes = 10'000'000;
constexpr std::string_view blanks = " \t\r\n";

/// Takes over the error that a call has set.
[[noreturn]] void refuse(GError* raised) {
    const Handle<GError, g_error_free> error(raised);
    const std::string_view message = error ? error->message : "it is damaged";
    throw OutputError(fmt::format("the SVG cannot be drawn: {}", message.substr(0, message.find('\n'))));
}

/// A parsed SVG, which only one thread may use.
class SvgImage {
public:
    explicit SvgImage(std::string_view written) {
        const std::string svg = plainSvg(written);
        GError* error = nullptr;
        handle_.reset(
            rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), &error));
        if (!handle_) {
            refuse(error);
        }
        rsvg_handle_set_dpi(handle_.get(), 96);
        measure();
        if (!std::isnormal(page_.width) || !std::isnormal(page_.height) || page_.width < 0 ||
            page_.height < 0) {
            throw OutputError("the SVG has no size; give it a `viewBox`");
        }
    }

    double aspect() const { return page_.width / page_.height; }

    void draw(cairo_t* context, Rect rect) const {
        cairo_save(context);
        cairo_rectangle(context, rect.x, rect.y, rect.width, rect.height);
        cairo_clip(context);
        cairo_translate(context, rect.x, rect.y);
        cairo_scale(context, rect.width / page_.width, rect.height / page_.height);
        GError* error = nullptr;
        if (rsvg_handle_render_document(handle_.get(), context, &page_, &error) == FALSE) {
            refuse(error);
        }
        cairo_restore(context);
    }

private:
    /// By its width and height, or else its view box, or else how far its ink reaches.
    void measure() {
        if (rsvg_handle_get_intrinsic_size_in_pixels(handle_.get(), &page_.width, &page_.height) != FALSE) {
            return;
        }
        gboolean hasBox = FALSE;
        RsvgRectangle box{};
        rsvg_handle_get_intrinsic_dimensions(handle_.get(), nullptr, nullptr, nullptr, nullptr, &hasBox,
                                             &box);
        if (hasBox != FALSE) {
            page_ = {0, 0, box.width, box.height};
            return;
        }
        const RsvgRectangle asInBrowsers{0, 0, 300, 150};
        rsvg_handle_get_geometry_for_layer(handle_.get(), nullptr, &asInBrowsers, &box, nullptr, nullptr);
        page_ = {0, 0, box.x + box.width, box.y + box.height};
    }

    Handle<RsvgHandle, g_object_unref> handle_;
    RsvgRectangle page_{};
};

}  // namespace

bool looksLikeSvg(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const std::size_t first =
        bytes.find_first_not_of(blanks, bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return first != std::string_view::npos && bytes[first] == '<';
}

Size checkSvg(std::string_view svg, int side) {
    if (svg.size() > mostBytes) {
        throw OutputError(fmt::format("the SVG is over {} MB", mostBytes / 1'000'000));
    }
    const SvgImage image(svg);
    const Bitmap trial({64, 64});
    image.draw(Context(cairo_create(surfaceOver(trial).get())).get(), {0, 0, 64, 64});
    const auto length = [&](double share) {
        return std::max(1, static_cast<int>(std::lround(side * std::min(share, 1.0))));
    };
    return {length(image.aspect()), length(1 / image.aspect())};
}

std::optional<std::string> firstLinkIn(std::string_view svg) {
    // librsvg does not tell what it left out, and a rough reading is enough for a note.
    for (std::size_t at = svg.find('<'); at != std::string_view::npos;) {
        const std::size_t next = svg.find('<', at + 1);
        const std::string_view tag = svg.substr(at, std::min(next, svg.find('>', at)) - at);
        at = next;
        const std::size_t quote = tag.find_first_of("\"'", tag.find("href"));
        if (quote == std::string_view::npos || tag.substr(0, tag.find_first_of(blanks)) == "<a") {
            continue;
        }
        const std::string_view link = tag.substr(quote + 1, tag.find(tag[quote], quote + 1) - quote - 1);
        if (!link.empty() && !link.starts_with('#') && !link.starts_with("data:")) {
            return std::string(link);
        }
    }
    return std::nullopt;
}

std::vector<std::string> filesEmbeddedIn(std::string_view svg) {
    constexpr std::string_view mark = ";base64,";
    std::vector<std::string> files;
    for (std::size_t at = svg.find(mark); at != std::string_view::npos; at = svg.find(mark, at)) {
        std::string text;
        bool inEntity = false;  // Editors write the line breaks as `&#10;`.
        for (at += mark.size(); at < svg.size() && svg[at] != '"' && svg[at] != '\'' && svg[at] != ')';
             ++at) {
            inEntity = svg[at] == '&' || (inEntity && svg[at - 1] != ';');
            if (!inEntity) {
                text += svg[at];
            }
        }
        files.push_back(fromBase64(text));
    }
    return files;
}

void drawSvg(cairo_t* context, std::string_view svg, Rect rect) {
    SvgImage(svg).draw(context, rect);
}

}  // namespace reel
