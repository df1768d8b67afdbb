#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "settings/value.h"
#include "support/problems.h"

namespace reel {

/// Reads a map key by key, and remembers what was asked for, so that any other key is an error.
class MapReader {
public:
    /// `what` names the map in messages: "`timing`", "a scene". Throws InputError if it is no map.
    /// The value must outlive the reader.
    MapReader(const Value& map, std::string what, Problems& problems);

    /// Calls `use` if the key is there. An InputError from it, or a key with no value, joins the
    /// problems. True if the key was there and was read well.
    bool read(std::string_view key, const std::function<void(const Value&)>& use);
    /// Allows a key that is read elsewhere.
    void allow(std::string_view key);
    /// Reports the keys that were neither read nor allowed, each with a suggestion.
    void finish();

private:
    const Value& map_;
    std::string what_;
    Problems& problems_;
    std::vector<std::string> known_;
};

}  // namespace reel
