#include "paint/vector.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "paint/cairo_handles.h"
#include "paint/shapes.h"
#include "support/sanitizers.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace reel {
namespace {

/// Makes a 1080p page the size of a usual slide.
constexpr double pointsPerPixel = 0.5;

cairo_status_t append(void* bytes, const unsigned char* data, unsigned int length) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

void drawPicture(cairo_surface_t* surface, const Picture& picture, double scale, Typesetter& typesetter,
                 Typesetter::As textAs) {
    const Context owner(cairo_create(surface));
    cairo_t* context = owner.get();
    cairo_scale(context, scale, scale);
    if (!picture.transparent) {
        setColour(context, picture.background);
        cairo_paint(context);
    }
    if (picture.opacity < 1) {
        cairo_push_group(context);
    }
    for (const Shape& shape : picture.shapes) {
        drawShape(context, shape, opacityOf(shape), picture.font, typesetter, textAs);
    }
    if (picture.opacity < 1) {
        cairo_pop_group_to_source(context);
        cairo_paint_with_alpha(context, picture.opacity);
    }
    cairo_show_page(context);
    requireSuccess(cairo_status(context));
}

/// Cairo numbers groups and images by all the surfaces that the process has made, which differs from run to
/// run. This numbers them in the order in which they appear.
std::string withSurfacesRenumbered(const std::string& svg) {
    std::map<std::string, std::size_t> numbers;
    std::string renumbered;
    std::size_t copied = 0;
    for (std::size_t at = svg.find_first_of("\"#"); at != std::string::npos;
         at = svg.find_first_of("\"#", at)) {
        ++at;
        for (const std::string_view kind : {"surface", "image", "source-"}) {
            if (svg.compare(at, kind.size(), kind) == 0) {
                const std::size_t start = at + kind.size();
                const std::size_t end = svg.find_first_not_of("0123456789", start);
                const auto entry = numbers.try_emplace(svg.substr(at, end - at), numbers.size()).first;
                renumbered += fmt::format("{}{}", svg.substr(copied, start - copied), entry->second);
                copied = end;
            }
        }
    }
    return renumbered + svg.substr(copied);
}

/// Cairo fades a group with a mask, which by default ends near the group's fill and so cuts off a wide
/// stroke.
std::string withMasksOverThePage(std::string svg) {
    constexpr std::string_view tag = "<mask ";
    for (std::size_t at = svg.find(tag); at != std::string::npos; at = svg.find(tag, at + 1)) {
        svg.insert(at + tag.size(), R"(maskUnits="userSpaceOnUse" )");
    }
    return svg;
}

}  // namespace

std::string paintSvg(const Picture& picture, Typesetter& typesetter) {
    std::string bytes;
    const Surface surface(
        cairo_svg_surface_create_for_stream(append, &bytes, picture.size.width, picture.size.height));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    drawPicture(surface.get(), picture, 1, typesetter, Typesetter::As::curves);
    cairo_surface_finish(surface.get());
    requireSuccess(cairo_surface_status(surface.get()));
    return withMasksOverThePage(withSurfacesRenumbered(bytes));
}

Bitmap paintScaled(const Picture& picture, double scale, Typesetter& typesetter) {
    const auto side = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
    Bitmap bitmap({side(picture.size.width), side(picture.size.height)});
    drawPicture(surfaceOver(bitmap).get(), picture, scale, typesetter, Typesetter::As::curves);
    return bitmap;
}

/// Keeps Cairo's types out of the header.
struct PdfDocument::State {
    std::string bytes;
    Surface surface;
    int pages = 0;
};

PdfDocument::PdfDocument(const std::string& title, Typesetter& typesetter)
    : state_(std::make_unique<State>()), typesetter_(typesetter) {
    state_->surface.reset(cairo_pdf_surface_create_for_stream(append, &state_->bytes, 1, 1));
    cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_CREATOR, "puzzlereel");
    // Left alone, Cairo writes the time, and no two runs would agree.
    cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                   "1970-01-01T00:00:00Z");
}

PdfDocument::~PdfDocument() = default;

void PdfDocument::addPage(const Picture& picture) {
    cairo_pdf_surface_set_size(state_->surface.get(), picture.size.width * pointsPerPixel,
                               picture.size.height * pointsPerPixel);
    drawPicture(state_->surface.get(), picture, pointsPerPixel, typesetter_, Typesetter::As::glyphs);
    ++state_->pages;
}

int PdfDocument::addBookmark(const std::string& title, int parent) {
    const std::string link = fmt::format("page={} pos=[0 0]", state_->pages);
    return cairo_pdf_surface_add_outline(state_->surface.get(), parent, title.c_str(), link.c_str(), {});
}

std::string PdfDocument::finish() {
#ifdef __SANITIZE_ADDRESS__
    // Cairo 1.16 loses a few hundred bytes for each CJK font that it embeds.
    const __lsan::ScopedDisabler cairosOwnLeak;
#endif
    cairo_surface_finish(state_->surface.get());
    requireSuccess(cairo_surface_status(state_->surface.get()));
    return std::move(state_->bytes);
}

}  // namespace reel
