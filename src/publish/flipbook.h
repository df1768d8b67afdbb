#pragma once

#include <functional>
#include <unordered_map>

#include "paint/typesetter.h"

namespace reel {

/// Pictures as data for assets/flipbook.js to draw. Each curve of a letter, line of text, shape and picture
/// is stored once, and text is stored as curves, so the page needs no font.
class Flipbook {
public:
    explicit Flipbook(Typesetter& typesetter) : typesetter_(typesetter) {}

    /// Returns the picture's number.
    int add(const Picture& picture);
    std::string json() const;

private:
    /// A JSON array without repeats.
    class Table {
    public:
        /// Calls `write` only if the key is new.
        int numberOf(const Digest& key, const std::function<std::string()>& write);
        int size() const { return static_cast<int>(numbers_.size()); }
        const std::string& items() const { return items_; }

    private:
        std::unordered_map<Digest, int, DigestHash> numbers_;
        std::string items_;
    };

    std::string write(const Shape& shape, const Font& font);
    std::string writeText(const Text& text, const Font& font);
    /// Empty if curves cannot stand for it.
    std::optional<int> lineOf(const Text& text, const Font& font);

    Typesetter& typesetter_;
    Table contours_;
    Table lines_;
    Table images_;
    Table shapes_;
    Table pictures_;
    std::unordered_map<Digest, std::optional<int>, DigestHash> lineNumbers_;
    std::vector<int> previous_;
};

}  // namespace reel
