#pragma once

#include <memory>

namespace reel {

/// A deleter that calls a C library's function.
template <auto Release>
struct Releaser {
    template <class T>
    void operator()(T* pointer) const {
        Release(pointer);
    }
};

/// Owns a C library's object: `Handle<cairo_t, cairo_destroy>`.
template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

}  // namespace reel
