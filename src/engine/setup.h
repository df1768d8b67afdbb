#pragma once

#include <algorithm>

#include "settings/map_reader.h"
#include "words/display.h"

namespace reel {

struct Trace;

constexpr int defaultN = 3;

/// A key of a puzzle's `setup`.
using Parameter = Key;

/// The map of them.
Key setupOf(const std::string& puzzle, Keys parameters);

/// One of a puzzle's solvers or panels, as the scene chose it.
struct Choice {
    std::string name;
    Place place;  ///< No place if it is the default.
};

/// What a scene asks of a puzzle, read by the declared types and within the declared ranges. What is left to
/// the puzzle is whether the keys agree with each other.
class Setup {
public:
    using Numbers = std::vector<LocatedInt>;

    /// `written` is the value of `setup`, or null. Throws InputError with everything that is wrong.
    Setup(const std::string& puzzle, const std::vector<Parameter>& parameters, const Value* written);

    bool has(std::string_view key) const { return options_.has(key); }
    /// Of that key's value; if it was left out, of the whole `setup`.
    Place placeOf(std::string_view key) const { return options_.placeOf(key, place_); }
    /// What to blame for a puzzle that is too large.
    Place sizePlace() const;

    bool flag(std::string_view key, bool otherwise) const { return options_.get(key, otherwise); }
    /// The index of the choice, which may be taken as an enumeration in the same order.
    template <class Enum = int>
    Enum choice(std::string_view key) const {
        return options_.get<Enum>(key);
    }
    int number(std::string_view key, int otherwise) const { return options_.get(key, otherwise); }
    /// These are empty if the key was left out.
    Numbers numbers(std::string_view key) const { return options_.get<Numbers>(key); }
    std::vector<Numbers> numberLists(std::string_view key) const {
        return options_.get<std::vector<Numbers>>(key);
    }
    /// A label for each of `count` places: A, B, C and on by default. Throws InputError for too few or many.
    std::vector<Words> labels(std::string_view key, int count, std::string_view noun) const;
    /// The place that the key names. Throws InputError if it is none of the labels.
    int place(std::string_view key, const std::vector<std::string>& labels, int otherwise) const;

    int size() const { return n ? n->number : defaultN; }
    /// The size that `key` implies. Throws InputError if `n` disagrees with it. `things` is such as "disks".
    int sizeImpliedBy(std::string_view key, int count, std::string_view things) const;

    std::optional<LocatedInt> n;
    Choice solver;  ///< Its name is empty for the author's own moves.
    std::shared_ptr<const Trace> trace;
    /// Those of all the sides of a comparison, in which a value keeps one colour.
    std::vector<std::shared_ptr<const Trace>> compared;

private:
    Place place_;
    KeyValues options_;
};

}  // namespace reel
