#pragma once

#include <stdexcept>

namespace reel {

/// A sound or an image cannot be used. The message is the cause, for the user, without the file's name.
class MediaError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace reel
