#pragma once

#include "scene/segment_reader.h"

namespace reel {

// Each is one file in this folder, which reads it, times it and draws it.
SegmentKind cardKind();
SegmentKind boardKind();
SegmentKind playKind();
SegmentKind tableKind();
SegmentKind compareKind();
SegmentKind plotKind();

/// In the order in which messages list them.
inline const SegmentKinds& segmentKinds() {
    static const SegmentKinds kinds{cardKind(),  boardKind(),   playKind(),
                                    tableKind(), compareKind(), plotKind()};
    return kinds;
}

}  // namespace reel
