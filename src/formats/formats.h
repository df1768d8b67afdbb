#pragma once

#include "scene/output.h"

namespace reel {

// Each is one file or folder here, which says what it takes, checks it and writes it.
Format mp4Format();
Format gifFormat();
Format webmFormat();
Format webpFormat();
Format framesFormat();
Format srtFormat();
Format vttFormat();
Format chaptersFormat();
Format pdfFormat();
Format pptxFormat();
Format clipsFormat();
Format sheetFormat();
Format stillFormat();
Format worksheetFormat();
Format htmlFormat();
Format mdFormat();
Format galleryFormat();

inline const Formats& allFormats() {
    static const Formats formats{
        mp4Format(),  gifFormat(),      webmFormat(),    webpFormat(),      framesFormat(), srtFormat(),
        vttFormat(),  chaptersFormat(), pdfFormat(),     pptxFormat(),      clipsFormat(),  sheetFormat(),
        htmlFormat(), mdFormat(),       galleryFormat(), worksheetFormat(), stillFormat()};
    return formats;
}

}  // namespace reel
