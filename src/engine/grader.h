#pragma once

#include "engine/referee.h"

namespace reel {

/// What one answer comes to. Its texts are in the grader's language.
struct Assessment {
    /// From the best to the worst.
    enum class Verdict { optimal, solved, unfinished, illegal, unreadable };

    Verdict verdict = Verdict::unreadable;
    std::optional<Count> moves;  ///< All that were read, those after an illegal one too.
    std::optional<Count> least;
    std::optional<Count> firstBadMove;
    std::size_t line = 0;  ///< The one that the reason speaks of; 0 for none.
    std::string reason;
    std::string readAs;

    std::string_view verdictName() const;
};

/// Grades answers to one setup. Any thread may use it.
class Grader {
public:
    Grader(const Puzzle& puzzle, const std::shared_ptr<const Rules>& rules, Language language);

    /// Of the bytes that a student's program printed.
    Assessment grade(std::string_view bytes) const;
    Assessment unreadable(const Message& why, std::size_t line = 0) const;

private:
    Assessment gradeOf(const Ruling& ruling) const;
    Message shortfallOf(const Ruling& ruling) const;
    std::string sentence(const Message& message) const;

    Referee referee_;
    Language language_;
    std::optional<Count> least_;
};

}  // namespace reel
