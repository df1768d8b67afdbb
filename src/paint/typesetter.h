#pragma once

#include <memory>

#include "picture/text_measurer.h"
#include "support/problems.h"

using cairo_t = struct _cairo;

namespace reel {

/// Measures and draws lines of text with Pango. Each thread needs its own: Pango's font maps cannot be
/// shared.
class Typesetter : public TextMeasurer {
public:
    /// Curves land between pixels exactly as they were measured; glyphs can be selected in a PDF.
    enum class As { curves, glyphs };

    Typesetter();
    ~Typesetter() override;
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    TextMetrics measure(const Font& font, Face face, const std::string& line) override;
    /// Whether it has glyphs with colours of their own, as emoji do. Curves cannot stand for those.
    bool isColoured(const Font& font, Face face, const std::string& line);
    /// The curves of a line of size 1 whose baseline starts at the origin.
    std::vector<Contour> contoursOf(const Font& font, Face face, const std::string& line);
    /// Tells of each default font that it has needed so far and has not found.
    void noteStandIns(Problems& notices) const;
    /// In the context's current colour.
    void draw(cairo_t* context, const Font& font, const Text& text, As as);

private:
    class Shaper;

    Shaper& shaperFor(const Font& font);

    std::vector<std::unique_ptr<Shaper>> shapers_;
};

}  // namespace reel
