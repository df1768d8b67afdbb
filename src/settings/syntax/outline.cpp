#include "settings/syntax/outline.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "support/characters.h"

namespace reel::syntax {
namespace {

std::size_t indexOfTokenFrom(const StrictYaml& strict, const YAML::Mark& mark) {
    const auto offset = static_cast<std::size_t>(std::max(mark.pos, 0));
    return std::ranges::lower_bound(strict.tokens, offset, {}, &Token::strictOffset) - strict.tokens.begin();
}

const Token& tokenFrom(const StrictYaml& strict, const YAML::Mark& mark) {
    return strict.tokens[std::min(indexOfTokenFrom(strict, mark), strict.tokens.size() - 1)];
}

InputError unreadable(const Token& token) {
    return {token.place, "this cannot be read as YAML",
            "check the indentation and the brackets here, and put text in quotes"};
}

/// Takes events, not YAML::Node, so that the limits hold while the strict YAML is still being read.
class Recorder : public YAML::EventHandler {
public:
    Recorder(const StrictYaml& strict, std::vector<ParsedNode>& nodes) : strict_(strict), nodes_(nodes) {}

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (!nodes_.empty()) {
            throw unreadable(tokenFrom(strict_, mark));
        }
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // The mark is that of what follows, so the token before it is the key or the dash.
        add(Value::Kind::empty, strict_.tokens[std::max<std::size_t>(indexOfTokenFrom(strict_, mark), 1) - 1],
            anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Token& token = tokenFrom(strict_, mark);
        const auto anchored = anchors_.find(anchor);
        if (anchored == anchors_.end() || std::ranges::find(open_, anchored->second) != open_.end()) {
            throw InputError(token.place,
                             "this alias stands inside the value that it names, so it never ends",
                             "move it out of that value");
        }
        add(Value::Kind::empty, token, YAML::NullAnchor).meaning = anchored->second;
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        // Escapes may spell a decomposed letter.
        add(Value::Kind::scalar, tokenFrom(strict_, mark), anchor).text = composed(value);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Value::Kind::list, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Value::Kind::map, mark, anchor);
    }
    void OnMapEnd() override { close(); }

private:
    ParsedNode& add(Value::Kind kind, const Token& token, YAML::anchor_t anchor) {
        const std::size_t index = nodes_.size();
        if (index == mostNodes) {
            throw tooLarge(token.place);
        }
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = index;
        }
        return nodes_.emplace_back(ParsedNode{kind, &token, {}, index + 1, index});
    }
    void open(Value::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        open_.push_back(nodes_.size());
        add(kind, tokenFrom(strict_, mark), anchor);
    }
    void close() {
        nodes_[open_.back()].end = nodes_.size();
        open_.pop_back();
    }

    const StrictYaml& strict_;
    std::vector<ParsedNode>& nodes_;
    std::vector<std::size_t> open_;
    std::map<YAML::anchor_t, std::size_t> anchors_;
};

}  // namespace

std::vector<ParsedNode> parseNodes(const StrictYaml& strict) {
    std::vector<ParsedNode> nodes;
    Recorder recorder(strict, nodes);
    std::istringstream stream(strict.text);
    try {
        YAML::Parser parser(stream);
        parser.HandleNextDocument(recorder);
        // yaml-cpp takes whatever it could not fit into the first document for a second.
        parser.HandleNextDocument(recorder);
    } catch (const YAML::Exception& error) {
        throw unreadable(tokenFrom(strict, error.mark));
    }
    if (nodes.empty()) {
        throw unreadable(strict.tokens.front());
    }
    return nodes;
}

}  // namespace reel::syntax
