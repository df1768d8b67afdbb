#include "engine/trace/json_line.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "support/problems.h"

namespace reel {
namespace {

using Json = nlohmann::json;

/// Builds values as the parser meets them, which keeps the order of keys and bounds the depth.
class ValueBuilder : public nlohmann::json_sax<Json> {
public:
    explicit ValueBuilder(const Place& line) : line_(line) {}

    bool null() override { return scalar("null"); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return scalar(text); }
    bool string(string_t& text) override { return scalar(text, true); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Value::Kind::map); }
    bool start_array(std::size_t /*size*/) override { return open(Value::Kind::list); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }
    bool key(string_t& name) override {
        open_.back()->entries.emplace_back().key = name;
        return true;
    }
    bool parse_error(std::size_t read, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*error*/) override {
        throw InputError({line_.source, line_.offset + std::clamp<std::size_t>(read, 1, line_.length) - 1},
                         read > line_.length ? "this line ends in the middle of its JSON"
                                             : "this line is not valid JSON in UTF-8",
                         R"(write one whole object on each line, such as {"out": "A -> B"})");
    }

    Value result;

private:
    Value& next() {
        if (open_.empty()) {
            return result;
        }
        return open_.back()->isMap() ? open_.back()->entries.back().value
                                     : open_.back()->items.emplace_back();
    }

    bool scalar(std::string text, bool quoted = false) {
        Value& value = next();
        value.kind = Value::Kind::scalar;
        value.text = std::move(text);
        value.quoted = quoted;
        return true;
    }

    bool open(Value::Kind kind) {
        constexpr std::size_t deepest = 32;
        constexpr std::size_t usualSize = 4;
        if (open_.size() == deepest) {
            throw InputError(line_, "this line is nested over 32 deep, which is the limit",
                             "write so deep a value as a text");
        }
        Value& value = next();
        value.kind = kind;
        value.items.reserve(value.isList() ? usualSize : 0);
        value.entries.reserve(value.isMap() ? usualSize : 0);
        open_.push_back(&value);
        return true;
    }

    const Place& line_;
    std::vector<Value*> open_;
};

}  // namespace

Value parseJsonLine(const Place& line) {
    ValueBuilder builder(line);
    const char* first = line.source->text.data() + line.offset;
    // The parser would take a NUL for the end, and pass over the rest.
    if (const char* nul = std::find(first, first + line.length, '\0'); nul != first + line.length) {
        throw InputError({line.source, line.offset + (nul - first)}, "there is a NUL byte here",
                         "check that this is the right file: it should be text in UTF-8");
    }
    Json::sax_parse(first, first + line.length, &builder);
    return std::move(builder.result);
}

std::string asJsonString(const std::string& text) {
    return Json(text).dump();
}

}  // namespace reel
