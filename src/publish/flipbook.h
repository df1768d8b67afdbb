#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <unordered_map>

#include "paint/typesetter.h"

namespace reel {

/// Pictures as data for assets/flipbook.js to draw. Each curve of a letter, line of text, shape and picture
/// is stored once, and text is stored as curves, so the page needs no font.
class Flipbook {
public:
    /// An image's file.
    struct File {
        std::string type;
        std::string bytes;
    };
    /// Gives the URL of the image that a key stands for, and calls `encode` if it needs the file.
    using LinkImage = std::function<std::string(const Digest& key, const std::function<File()>& encode)>;

    /// Its images are inside it.
    explicit Flipbook(Typesetter& typesetter);
    Flipbook(Typesetter& typesetter, LinkImage link) : typesetter_(typesetter), link_(std::move(link)) {}

    /// Returns the picture's number. One that is `described` keeps its panels' texts, for screen readers.
    int add(const Picture& picture, bool described = false);
    /// Hands over all that was added.
    nlohmann::json json();

private:
    /// A JSON array without repeats.
    class Table {
    public:
        /// Calls `write` only if the key is new.
        int numberOf(const Digest& key, const std::function<nlohmann::json()>& write);
        bool has(const Digest& key) const { return numbers_.contains(key); }
        int size() const { return static_cast<int>(items_.size()); }
        nlohmann::json take() { return std::move(items_); }

    private:
        std::unordered_map<Digest, int, DigestHash> numbers_;
        nlohmann::json items_ = nlohmann::json::array();
    };

    nlohmann::json write(const Shape& shape, const Font& font);
    nlohmann::json writeText(const Text& text, const Font& font);
    nlohmann::json writeImage(const Digest& key, const std::function<File()>& encode, Rect rect);
    /// On a grid with `steps` to their unit.
    nlohmann::json writeContours(const std::vector<Contour>& contours, int steps);

    Typesetter& typesetter_;
    LinkImage link_;
    Table contours_;
    Table lines_;
    Table images_;
    Table shapes_;
    Table pictures_;
    nlohmann::json panels_ = nlohmann::json::object();
    std::vector<int> previous_;
};

}  // namespace reel
