#pragma once

#include <memory>
#include <string>

#include "paint/typesetter.h"

namespace reel {

std::string paintSvg(const Picture& picture, Typesetter& typesetter);
/// Drawn afresh at `scale` times its size, so that a thumbnail is as sharp as the picture.
Bitmap paintScaled(const Picture& picture, double scale, Typesetter& typesetter);

/// Vector pages with selectable text. The same pictures always give the same bytes.
class PdfDocument {
public:
    PdfDocument(const std::string& title, Typesetter& typesetter);
    ~PdfDocument();
    PdfDocument(const PdfDocument&) = delete;
    PdfDocument& operator=(const PdfDocument&) = delete;

    void addPage(const Picture& picture);
    /// A bookmark for the page added last. Returns a number to give as the `parent` of those under it.
    int addBookmark(const std::string& title, int parent = 0);
    std::string finish();

private:
    struct State;

    std::unique_ptr<State> state_;
    Typesetter& typesetter_;
};

}  // namespace reel
