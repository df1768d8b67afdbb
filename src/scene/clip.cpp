#include "scene/clip.h"

namespace reel {
namespace {

std::string grouped(Count count) {
    return groupDigits(std::to_string(count));
}

}  // namespace

bool Clip::hasVerdict() const {
    const Outcome outcome = instance.solution->outcome();
    return !outcome.solved || !outcome.refusal.empty() || outcome.least.value_or(total()) != total();
}

Fields Clip::fields() const {
    return {{"n", std::to_string(instance.n)}, {"total", std::to_string(total())}};
}

Words Clip::caption(Count move) const {
    if (!customCaption) {
        return {instance.narrator->caption(move)};
    }
    Fields values = instance.narrator->fields(move);
    values.merge(fields());
    values["step"] = std::to_string(move);
    return customCaption->fill(values);
}

std::string Clip::opening() const {
    if (skipped == 0) {
        return instance.narrator->task();
    }
    return say({"The position after move {k}", "{k}번째 이동을 마친 모습입니다"}, language,
               {{"k", grouped(skipped)}});
}

std::string Clip::closing() const {
    const Outcome outcome = instance.solution->outcome();
    Fields values{{"k", grouped(total())}, {"least", grouped(outcome.least.value_or(0))}};
    if (!outcome.refusal.empty()) {
        values["k"] = grouped(total() + 1);
        values["why"] = outcome.refusal;
        return say({"Move {k} is not allowed: {why}", "{k}번째 이동은 할 수 없습니다: {why}"}, language,
                   values);
    }
    std::string text =
        say(outcome.solved ? Phrase{"Solved in {k} {k:move|moves}", "{k}번 만에 풀었습니다"}
                           : Phrase{"Not solved after {k} {k:move|moves}", "{k}번 옮겼지만 풀지 못했습니다"},
            language, values);
    if (outcome.least && outcome.solved && outcome.least == total()) {
        text += Phrase{", the least possible", " (최소 이동 횟수)"}.in(language);
    } else if (outcome.least) {
        text += say({"; the least is {least}", " (최소 이동 횟수는 {least}번)"}, language, values);
    }
    return text;
}

}  // namespace reel
