#include "maths/ink.h"

#include <charconv>

#include "settings/readers.h"
#include "support/problems.h"
#include "support/spelling.h"

namespace reel {

Ink::Ink(const Words& name) {
    const std::string word = simplified(name.text);
    std::vector<std::string> names;
    for (const auto& [key, member] : {std::pair{"text", &Theme::text},
                                      {"muted", &Theme::muted},
                                      {"accent", &Theme::accent},
                                      {"good", &Theme::good},
                                      {"bad", &Theme::bad},
                                      {"board", &Theme::board},
                                      {"panel", &Theme::panel},
                                      {"background", &Theme::background}}) {
        if (word == key) {
            key_ = member;
            return;
        }
        names.emplace_back(key);
    }
    if (constexpr std::string_view piece = "piece"; word.starts_with(piece)) {
        const char* end = word.data() + word.size();
        if (std::from_chars(word.data() + piece.size(), end, piece_).ptr == end && piece_ >= 1) {
            return;
        }
    }
    try {
        fixed_ = readColour(Value::scalar(word, name.place), "a colour");
    } catch (const InputError&) {
        const std::string near = suggest(word, names);
        throw InputError(
            name.place, shown(name.text) + " is not a colour",
            near.starts_with("did you mean")
                ? near
                : "write accent, muted, good, bad, piece1 and on, #rrggbb, or a name such as navy");
    }
}

Colour Ink::in(const Theme& theme) const {
    if (key_ == nullptr && piece_ == 0) {
        return fixed_;
    }
    const Colour own = key_ != nullptr ? theme.*key_ : theme.piece(piece_);
    if (key_ == &Theme::background || key_ == &Theme::panel) {
        return own;
    }
    for (int step = 0; step < 20; ++step) {
        if (const Colour colour = mix(own, theme.text, step / 20.0);
            contrast(colour, theme.background) >= 4.5) {
            return colour;
        }
    }
    return theme.text;
}

}  // namespace reel
