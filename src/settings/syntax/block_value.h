#pragma once

#include "settings/syntax/margins.h"
#include "settings/syntax/scanner.h"

namespace reel::syntax {

/// What a key takes. YAML reads `n:m`, or a `- ` on a wrapped line, as text; that is a slip only where no
/// text can stand.
enum class Takes { other, text, texts };

/// The key or the dash that a value belongs to.
struct Owner {
    int column = -1;
    bool isKey = false;
    Takes takes = Takes::other;
};

/// Reads the value that starts here, with the further lines that belong to it. False if the line has
/// only a comment left, so that the value is on the next lines or missing.
bool readBlockValue(Scanner& scanner, const Margins& margins, Owner owner);

}  // namespace reel::syntax
