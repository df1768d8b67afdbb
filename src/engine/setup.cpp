#include "engine/setup.h"

#include <fmt/format.h>

#include "settings/map_reader.h"

namespace reel {
namespace {

Setup::Numbers readNumbers(const Value& value, const Parameter& parameter) {
    Setup::Numbers numbers;
    if (value.kind != Value::Kind::empty) {
        const std::string what = fmt::format("a number in `{}`", parameter.name);
        for (const Value& item : value.isList() ? value.items : readWords(value)) {
            numbers.push_back({readInt(item, what, parameter.least, parameter.most), item.place});
        }
    }
    return numbers;
}

std::vector<Setup::Numbers> readNumberLists(const Value& value, const Parameter& parameter) {
    if (!value.isList()) {
        throw InputError(value.place, fmt::format("`{}` needs a list of lists of numbers", parameter.name),
                         "write it as in " + parameter.example);
    }
    std::vector<Setup::Numbers> lists;
    lists.reserve(value.items.size());
    for (const Value& item : value.items) {
        lists.push_back(readNumbers(item, parameter));
    }
    return lists;
}

std::vector<Words> readLabels(const Value& value) {
    std::vector<Words> labels;
    for (const Value& item : readWords(value)) {
        const std::string text = readText(item, "a label");
        if (text.empty() || text.find_first_of("\n\t") != std::string::npos) {
            throw InputError(item.place, "a label must be one line of text", "give it a letter or a word");
        }
        if (std::ranges::find(labels, text, &Words::text) != labels.end()) {
            throw InputError(item.place, fmt::format("the label `{}` is given twice", text),
                             "give each place its own label");
        }
        labels.push_back({text, item.place});
    }
    return labels;
}

}  // namespace

Parameter Parameter::flag(std::string name, std::string help, bool example) {
    return {std::move(name), Type::flag, std::move(help), 0, 0, {}, example ? "true" : "false"};
}

Parameter Parameter::choice(std::string name, std::string help, std::vector<std::string> choices) {
    std::string example = choices.front();
    return {std::move(name), Type::choice, std::move(help), 0, 0, std::move(choices), std::move(example)};
}

Parameter Parameter::number(std::string name, std::string help, int least, int most, int example) {
    return {std::move(name), Type::number, std::move(help), least, most, {}, std::to_string(example)};
}

Setup::Setup(const std::string& puzzle, const std::vector<Parameter>& parameters, const Value* written) {
    if (written == nullptr) {
        return;
    }
    place_ = written->place;
    const auto contentOf = [](const Value& value, const Parameter& parameter) -> Content {
        const std::string what = "`" + parameter.name + "`";
        switch (parameter.type) {
        case Parameter::Type::flag:
            return readBool(value, what) ? 1 : 0;
        case Parameter::Type::choice:
            return static_cast<int>(readChoice(value, what, parameter.choices));
        case Parameter::Type::number:
            return readInt(value, what, parameter.least, parameter.most);
        case Parameter::Type::numbers:
            return readNumbers(value, parameter);
        case Parameter::Type::numberLists:
            return readNumberLists(value, parameter);
        case Parameter::Type::labels:
            return readLabels(value);
        case Parameter::Type::label:
            break;
        }
        return value;
    };
    Problems problems;
    MapReader keys(*written, fmt::format("the `setup` of {}", puzzle), problems);
    for (const Parameter& parameter : parameters) {
        keys.read(parameter.name, [&](const Value& value) {
            values_[parameter.name] = {contentOf(value, parameter), value.place};
        });
    }
    keys.finish();
    problems.throwIfAny();
}

template <class T>
T Setup::get(std::string_view key, const T& otherwise) const {
    const auto found = values_.find(key);
    return found == values_.end() ? otherwise : std::get<T>(found->second.first);
}

Place Setup::placeOf(std::string_view key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? place_ : found->second.second;
}

Place Setup::sizePlace() const {
    if (n) {
        return n->place;
    }
    return place_.source ? place_ : solver.place;
}

int Setup::number(std::string_view key, int otherwise) const {
    return get(key, otherwise);
}

Setup::Numbers Setup::numbers(std::string_view key) const {
    return get(key, Numbers{});
}

std::vector<Setup::Numbers> Setup::numberLists(std::string_view key) const {
    return get(key, std::vector<Numbers>{});
}

std::vector<Words> Setup::labels(std::string_view key, int count, std::string_view noun) const {
    std::vector<Words> labels = get(key, std::vector<Words>{});
    if (has(key) && std::ssize(labels) != count) {
        throw InputError(
            placeOf(key),
            fmt::format("there are {} {}s, but the labels number {}", count, noun, labels.size()),
            fmt::format("give one label for each {0}, or change the number of {0}s", noun));
    }
    while (std::ssize(labels) < count) {
        labels.push_back({std::string(1, static_cast<char>('A' + labels.size()))});
    }
    return labels;
}

int Setup::place(std::string_view key, const std::vector<std::string>& labels, int otherwise) const {
    if (!has(key)) {
        return otherwise;
    }
    const Value value = get(key, Value{});
    const auto exact = std::ranges::find(labels, value.text);
    return static_cast<int>(exact != labels.end() ? exact - labels.begin()
                                                  : readChoice(value, fmt::format("`{}`", key), labels));
}

int Setup::sizeImpliedBy(std::string_view key, int count, std::string_view things) const {
    if (n && n->number != count) {
        throw InputError(n->place,
                         fmt::format("`n` is {}, but `{}` has {} {}", n->number, key, count, things),
                         "leave `n` out: the position implies it");
    }
    return count;
}

}  // namespace reel
