#include "support/problems.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "support/spelling.h"

namespace reel {
namespace {

constexpr std::size_t mostKept = 200;
constexpr std::size_t mostDescribed = 25;

std::string describeAll(const std::vector<Problem>& problems) {
    std::string description;
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostDescribed))) {
        description += describe(problem);
    }
    if (problems.size() > mostDescribed) {
        description +=
            fmt::format("puzzlereel: and {}{} more\n", problems.size() >= mostKept ? "at least " : "",
                        problems.size() - mostDescribed);
    }
    return description;
}

bool sameSource(const Place& a, const Place& b) {
    if (a.source == b.source) {
        return true;
    }
    // A flag is decoded anew for each scene that it applies to.
    return a.source && b.source && a.source->name == b.source->name && a.source->text == b.source->text;
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> previous(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

InputError::InputError(Place place, std::string cause, std::string cure)
    : problems_{{std::move(place), std::move(cause), std::move(cure)}} {}

InputError::InputError(std::vector<Problem> problems) : problems_(std::move(problems)) {}

const char* InputError::what() const noexcept {
    try {
        if (description_.empty()) {
            description_ = describeAll(problems_);
        }
        return description_.c_str();
    } catch (const std::exception&) {
        return "puzzlereel: error: the input is wrong, and there is no memory left to say how\n";
    }
}

void Problems::add(Problem problem) {
    const auto same = [&](const Problem& other) {
        return other.place.offset == problem.place.offset && other.cause == problem.cause &&
               sameSource(other.place, problem.place);
    };
    if (!full() && std::ranges::none_of(problems_, same)) {
        problems_.push_back(std::move(problem));
    }
}

bool Problems::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        for (const Problem& problem : error.problems()) {
            add(problem);
        }
        return false;
    }
}

bool Problems::full() const {
    return problems_.size() >= mostKept;
}

void Problems::throwIfAny() const {
    if (problems_.empty()) {
        return;
    }
    // Sources keep the order in which they were first heard of.
    std::vector<std::array<std::size_t, 3>> order;
    for (const Problem& problem : problems_) {
        const auto first = std::ranges::find_if(
            problems_, [&](const Problem& other) { return other.place.source == problem.place.source; });
        order.push_back(
            {static_cast<std::size_t>(first - problems_.begin()), problem.place.offset, order.size()});
    }
    std::ranges::sort(order);
    std::vector<Problem> sorted;
    sorted.reserve(order.size());
    for (const auto& [source, offset, index] : order) {
        sorted.push_back(problems_[index]);
    }
    throw InputError(std::move(sorted));
}

Problem standInNote(std::string_view missing, std::string_view used, std::string_view package) {
    return {{},
            fmt::format("the font `{}` is not installed, so `{}` stands in", missing, used),
            fmt::format("for the usual look, install it (on Debian, the package {})", package)};
}

std::string suggest(std::string_view word, std::span<const std::string> known) {
    constexpr std::size_t longestWord = 64;
    const std::string written = folded(word.substr(0, longestWord));
    const std::string* best = nullptr;
    std::size_t bestDistance = longestWord;
    for (const std::string& name : known) {
        const std::string candidate = folded(name);
        const std::size_t distance = editDistance(written, candidate);
        const auto [shorter, longer] = std::minmax({written.size(), candidate.size()});
        const bool sameStart =
            shorter >= 3 && (candidate.starts_with(written) || written.starts_with(candidate));
        if ((sameStart || distance <= std::min<std::size_t>(longer / 3, 3)) && distance < bestDistance) {
            best = &name;
            bestDistance = distance;
        }
    }
    if (best != nullptr) {
        return fmt::format("did you mean `{}`?", *best);
    }
    return known.empty() ? "remove it" : fmt::format("use one of: {}", fmt::join(known, ", "));
}

}  // namespace reel
