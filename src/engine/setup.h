#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <variant>

#include "settings/readers.h"
#include "words/display.h"

namespace reel {

struct Trace;

constexpr int defaultN = 3;

/// A key of a puzzle's `setup`. Reading it, `list`, `init` and the schema all follow from this.
struct Parameter {
    /// How its value is read.
    enum class Type {
        flag,
        choice,
        number,
        numbers,      ///< A list of them.
        numberLists,  ///< A list of such lists.
        label,        ///< The name of one place.
        labels,       ///< A name for each place.
    };

    std::string name;
    Type type = Type::flag;
    std::string help;
    int least = 0;  ///< Of a number, or of each in a list.
    int most = 0;
    std::vector<std::string> choices;  ///< The first is the default.
    std::string example;               ///< A value, for `init` and for the cure of a mistake.

    static Parameter flag(std::string name, std::string help, bool example);
    static Parameter choice(std::string name, std::string help, std::vector<std::string> choices);
    static Parameter number(std::string name, std::string help, int least, int most, int example);
};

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

    bool has(std::string_view key) const { return values_.contains(key); }
    /// Of that key's value; if it was left out, of the whole `setup`.
    Place placeOf(std::string_view key) const;
    /// What to blame for a puzzle that is too large.
    Place sizePlace() const;

    bool flag(std::string_view key, bool otherwise) const { return number(key, otherwise ? 1 : 0) != 0; }
    /// The index of the choice, which may be taken as an enumeration in the same order.
    template <class Enum = int>
    Enum choice(std::string_view key) const {
        return static_cast<Enum>(number(key, 0));
    }
    int number(std::string_view key, int otherwise) const;
    /// These are empty if the key was left out.
    Numbers numbers(std::string_view key) const;
    std::vector<Numbers> numberLists(std::string_view key) const;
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

private:
    using Content = std::variant<int, Numbers, std::vector<Numbers>, std::vector<Words>, Value>;

    template <class T>
    T get(std::string_view key, const T& otherwise) const;

    Place place_;
    std::map<std::string, std::pair<Content, Place>, std::less<>> values_;
};

}  // namespace reel
