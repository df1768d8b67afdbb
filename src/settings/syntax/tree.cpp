#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "settings/syntax/outline.h"
#include "support/spelling.h"

namespace reel::syntax {
namespace {

constexpr std::size_t mostTextBytes = 8'000'000;

std::size_t lineOf(const Place& place) {
    return std::ranges::count(std::string_view(place.source->text).substr(0, place.offset), '\n') + 1;
}

class TreeBuilder {
public:
    TreeBuilder(std::vector<ParsedNode> nodes, Problems& problems)
        : nodes_(std::move(nodes)), problems_(problems), reported_(nodes_.size()) {}

    /// `alias` is the outermost alias being expanded, which is where a limit is reported.
    Value build(std::size_t index, std::size_t depth, const Token* alias) {
        if (alias == nullptr && nodes_[index].meaning != index) {
            alias = nodes_[index].token;
        }
        index = nodes_[index].meaning;
        const ParsedNode& node = nodes_[index];
        charge(node, depth, (alias != nullptr ? alias : node.token)->place);
        Value value{.kind = node.kind, .place = node.token->place};
        if (value.isScalar()) {
            value.text = node.text;
            value.quoted = node.token->quoted;
            value.cutByComma = node.token->cutByComma;
        } else if (value.isList()) {
            for (std::size_t child = index + 1; child < node.end; child = nodes_[child].end) {
                value.items.push_back(build(child, depth + 1, alias));
            }
        } else if (value.isMap()) {
            value.entries = buildEntries(index, depth + 1, alias);
        }
        return value;
    }

private:
    void charge(const ParsedNode& node, std::size_t depth, const Place& place) {
        textBytes_ += node.text.size();
        if (++built_ > mostNodes) {
            throw tooLarge(place);
        }
        if (textBytes_ > mostTextBytes) {
            throw InputError(place, "the scene's aliases expand past 8 MB of text", "use fewer aliases");
        }
        if (depth > mostDepth && (node.kind == Value::Kind::list || node.kind == Value::Kind::map)) {
            throw tooDeep(place);
        }
    }

    /// True once for each node, however often aliases repeat it.
    bool shouldReport(std::size_t index) {
        const bool first = !reported_[index];
        reported_[index] = true;
        return first && !problems_.full();
    }

    std::vector<Entry> buildEntries(std::size_t index, std::size_t depth, const Token* alias) {
        std::vector<Entry> entries;
        std::vector<Entry> merged;
        std::unordered_map<std::string, Place> seen;
        for (std::size_t child = index + 1; child < nodes_[index].end;
             child = nodes_[nodes_[child].end].end) {
            const Value key = build(child, depth, alias);
            Value value = build(nodes_[child].end, depth, alias);
            if (!key.isScalar()) {
                problems_.add(
                    {key.place, "a key must be a word or a number", "if this is text, put it in quotes"});
            } else if (key.text == "<<" && !key.quoted) {
                gatherMerged(std::move(value), merged);
            } else if (const auto [earlier, isNew] = seen.emplace(folded(key.text), key.place); isNew) {
                entries.push_back({earlier->first, key.place, std::move(value)});
            } else if (shouldReport(child)) {
                const std::string where =
                    key.place.source->isFlag ? "" : fmt::format(" on line {}", lineOf(earlier->second));
                problems_.add({key.place, fmt::format("{} is already set{}", shown(earlier->first), where),
                               "keep one of the two"});
            }
        }
        for (Entry& entry : merged) {
            if (seen.emplace(entry.key, entry.keyPlace).second) {
                entries.push_back(std::move(entry));
            }
        }
        return entries;
    }

    void gatherMerged(Value value, std::vector<Entry>& merged) {
        for (Value& map : value.isList() ? std::span(value.items) : std::span(&value, 1)) {
            if (!map.isMap()) {
                problems_.add({map.place, "`<<` merges maps, and this is not one",
                               "write `<<: *name`, where `&name` marks a map"});
            }
            std::ranges::move(map.entries, std::back_inserter(merged));
        }
    }

    std::vector<ParsedNode> nodes_;
    Problems& problems_;
    std::vector<bool> reported_;
    std::size_t built_ = 0;
    std::size_t textBytes_ = 0;
};

}  // namespace

Value buildTree(const StrictYaml& strict, Problems& problems) {
    return TreeBuilder(parseNodes(strict), problems).build(0, 1, nullptr);
}

}  // namespace reel::syntax
