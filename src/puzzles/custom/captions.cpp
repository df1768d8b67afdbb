#include <utility>

#include "puzzles/custom/states.h"
#include "words/unicode.h"

// Says what a move of a trace changed, and in which of its structures.
namespace reel::custom {
namespace {

// In characters, so that a caption fits the smallest page.
constexpr std::size_t longestListing = 18;
constexpr std::size_t longestCall = 24;
constexpr std::size_t longestName = 16;

/// A long call goes without its arguments.
std::string briefly(const std::string& call) {
    return call.size() <= longestCall ? call
                                      : shortened(call.substr(0, call.find('(')), longestCall - 3) + "(…)";
}

/// Where the structure is another list than before, or is handed back, nothing is claimed of its pieces.
std::optional<Message> newListIn(const States& states, const Trace::Position& position, int earlier) {
    const Trace& trace = states.trace();
    const int call = trace.stops[position.stop].call;
    const bool isReturned = position.returned && call >= 0;
    if (!isReturned && position.identity == earlier) {
        return std::nullopt;
    }
    const Field values{"values", states.listed(position, longestListing)};
    if (isReturned) {
        return Message{"returns", {{"call", briefly(trace.calls[call].text.front())}, values}};
    }
    if (states.drawn.parts[position.structure].name.empty()) {
        return Message{"list", {values}};
    }
    return Message{earlier == States::absent ? "starts" : "another", {values}};
}

}  // namespace

Description describeChange(const States& states, int state) {
    const Trace::Position& position = states.changeOf(state);
    const PlainPart& structure = states.drawn.parts[position.structure];
    const Layout before = states.layoutOf(state - 1);
    const std::optional<Message> newList =
        newListIn(states, position, before.parts[position.structure].identity);
    const Message change =
        newList ? *newList
                : changeOf(states.drawn, structure, changesBetween(before, states.layoutOf(state)).travels);
    Description description{"custom.says." + change.key, "custom.briefs." + change.key, change.fields};
    std::vector<Field>& fields = description.fields;
    fields.emplace_back("change", change.key);
    const bool isOneOfSeveral = states.drawn.parts.size() > 1 && !structure.name.empty();
    if (isOneOfSeveral || (newList && !structure.name.empty())) {
        // Other programs read the whole name.
        const Message shown{"trace.said", {{"text", shortened(structure.name, longestName)}}};
        fields.emplace_back("structure", shown).text = structure.name;
    }
    if (isOneOfSeveral && !newList) {
        fields.emplace_back("said",
                            Message{std::exchange(description.caption, "custom.within"), change.fields});
        fields.emplace_back(
            "brief", Message{std::exchange(description.brief, "custom.within_briefly"), change.fields});
    }
    return description;
}

}  // namespace reel::custom
