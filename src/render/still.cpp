#include "render/still.h"

#include "codecs/still/still_image.h"
#include "paint/painter.h"
#include "paint/vector.h"
#include "settings/readers.h"

namespace reel {

std::optional<StillKind> stillKindOf(const std::filesystem::path& file) {
    for (const auto& [extension, kind] :
         {std::pair{".png", StillKind::png}, {".svg", StillKind::svg}, {".pdf", StillKind::pdf}}) {
        if (isWord(Value::scalar(file.extension(), {}), extension)) {
            return kind;
        }
    }
    return std::nullopt;
}

StillKind requireStillKind(const std::filesystem::path& file, const Place& place) {
    if (const std::optional<StillKind> kind = stillKindOf(file)) {
        return *kind;
    }
    throw InputError(place, "this file's name must say what kind of picture it is",
                     "end it with .png, .svg or .pdf");
}

std::string encodeStill(const Picture& picture, StillKind kind, const std::string& title,
                        Typesetter& typesetter) {
    if (kind == StillKind::png) {
        return encodePng(paintOnce(picture, typesetter), picture.transparent);
    }
    if (kind == StillKind::svg) {
        return paintSvg(picture, typesetter);
    }
    PdfDocument document(title, typesetter);
    document.addPage(picture);
    return document.finish();
}

}  // namespace reel
