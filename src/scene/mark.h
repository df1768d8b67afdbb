#pragma once

#include "maths/ink.h"
#include "settings/readers.h"

namespace reel {

/// What a mark points at: a name on the page, or a span of numbered ones.
struct MarkTarget {
    Words written;
    std::string name;  ///< Simplified. Of a span, just its noun.
    std::optional<CountSpan> span;

    /// Throws InputError for a span that cannot be read.
    explicit MarkTarget(Words words);

    bool matches(const std::string& group) const;
    /// The number of a group that has this noun.
    std::optional<std::uint64_t> numberOf(const std::string& group) const;
};

/// Something that the author points out.
struct Mark {
    enum class Kind { ring, brace, cross, focus, arrow, zoom };

    Kind kind = Kind::ring;
    std::vector<MarkTarget> targets;
    std::optional<Words> label;
    std::optional<Ink> colour;
    bool keeps = false;  ///< It stays to the end of its segment.

    bool zooms() const { return kind == Kind::zoom; }
};

using Marks = std::vector<Mark>;
/// For marks that many steps show.
using SharedMarks = std::vector<std::shared_ptr<const Mark>>;

/// The most that a page shows at once.
constexpr std::size_t mostMarks = 32;

}  // namespace reel
