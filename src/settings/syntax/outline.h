#pragma once

#include <string>
#include <vector>

#include "settings/syntax/strict_yaml.h"

namespace reel::syntax {

/// A node as yaml-cpp read it. Its children follow it; a map's are key, value, key, value.
struct ParsedNode {
    Value::Kind kind = Value::Kind::empty;
    const Token* token = nullptr;
    std::string text;
    std::size_t end = 0;      ///< The index past its last descendant.
    std::size_t meaning = 0;  ///< Its own index or, for an alias, that of the anchored node.
};

/// The nodes of the strict YAML in the order written. They point into it. Throws InputError.
std::vector<ParsedNode> parseNodes(const StrictYaml& strict);

}  // namespace reel::syntax
