#pragma once

#include <string>
#include <vector>

#include "support/pixels.h"

namespace reel {

/// The colours of a page, by their roles.
struct Theme {
    std::string name;
    Colour background;
    Colour text;
    Colour muted;
    Colour accent;
    Colour board;
    Colour panel;
    Colour good;
    Colour bad;
    std::vector<Colour> pieces;
    bool customPieces = false;
    double lineWeight = 1;

    /// Piece k, from 1, has the same colour at every n.
    Colour piece(int k) const { return pieces[(k - 1) % pieces.size()]; }
    /// Rules, borders and empty tracks.
    Colour hairline() const;
    /// Behind the row or line that is current.
    Colour highlight() const;
    /// A square that a piece stands on.
    Colour square() const;
    /// Sets a piece off from the background with at least 3:1 contrast.
    Colour edgeOf(Colour fill) const;
};

std::vector<Theme> builtInThemes();
std::vector<std::string> themeNames();

Colour mix(Colour from, Colour to, double amount);
/// The WCAG ratio, from 1 to 21.
double contrast(Colour one, Colour other);
/// Near-black or white, whichever reads better on `fill`.
Colour inkOn(Colour fill);

}  // namespace reel
