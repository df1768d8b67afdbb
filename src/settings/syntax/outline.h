#pragma once

#include <string>
#include <vector>

#include "settings/syntax/draft.h"

namespace reel::syntax {

/// A node as yaml-cpp read it. Its children follow it in the outline; a map's are key, value, key, value.
struct OutlineNode {
    Value::Kind kind = Value::Kind::empty;
    const Token* token = nullptr;
    std::string text;
    std::size_t end = 0;      ///< The index past its last descendant.
    std::size_t meaning = 0;  ///< Its own index or, for an alias, that of the anchored node.
};

/// The nodes of a draft in the order written. They point into the draft. Throws InputError.
std::vector<OutlineNode> outline(const Draft& draft);

}  // namespace reel::syntax
