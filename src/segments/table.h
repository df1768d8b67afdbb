#pragma once

#include "scene/shot.h"

namespace reel {

/// Counts for several n, or the author's own cells, which appear row by row.
struct Table : Shot {
    /// A cell for each column.
    struct Row {
        /// What `blank` calls it: its n if it is counted, or else its place from 1.
        int number = 0;
        std::vector<Words> cells;
        /// It holds for any n.
        bool isFormula = false;
    };

    bool isCounted = false;
    /// Of the author's own columns, their headings.
    std::vector<std::string> names;
    std::vector<Words> headings;
    std::vector<Row> rows;
    std::vector<Line> lines;
    Place place;

    std::vector<Reveal> reveals() const override;
    Handout handout() const override;
    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override;
};

}  // namespace reel
