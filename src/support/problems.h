#pragma once

#include <exception>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/place.h"

namespace reel {

/// Something to tell the author: where, what, and how to mend it.
struct Problem {
    Place place;
    std::string cause;
    std::string cure;
};

/// "file:line:column: error: cause", the line, a caret under the place, and the cure; ends in a newline.
std::string describe(const Problem& problem, std::string_view severity = "error");

/// The scene or the arguments are wrong. `what()` describes every problem.
class InputError : public std::exception {
public:
    InputError(Place place, std::string cause, std::string cure);
    explicit InputError(std::vector<Problem> problems);

    const std::vector<Problem>& problems() const { return problems_; }
    const char* what() const noexcept override;

private:
    std::vector<Problem> problems_;
    mutable std::string description_;  ///< Made on demand: most errors are gathered and never shown.
};

/// Gathers problems, each once, so that the user hears of them all in one run.
class Problems {
public:
    void add(Problem problem);
    /// Runs `work` and keeps the problems of an InputError that it throws. True if it threw none.
    bool attempt(const std::function<void()>& work);
    bool empty() const { return problems_.empty(); }
    /// So many that further ones are dropped.
    bool full() const;
    const std::vector<Problem>& all() const { return problems_; }
    /// Throws an InputError with the problems in the order of their places.
    void throwIfAny() const;

private:
    std::vector<Problem> problems_;
};

/// The note that one font is drawn in the place of a default one, which a Debian package holds.
Problem standInNote(std::string_view missing, std::string_view used, std::string_view package);

/// "did you mean `x`?" where one of `known` is close to `word`, else "use one of: a, b, c".
std::string suggest(std::string_view word, std::span<const std::string> known);

}  // namespace reel
