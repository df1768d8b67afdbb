#include "publish/schema.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "publish/assets.h"
#include "puzzles/custom/custom.h"
#include "scene/clip_reader.h"
#include "scene/scene.h"
#include "segments/kinds.h"
#include "words/syntax.h"

// assets/schema.json says what each key takes. Which keys, puzzles, formats, themes and languages there are
// comes from the reader's own lists.
namespace reel {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson reference(const std::string& name) {
    return {{"$ref", "#/definitions/" + name}};
}

template <class Described>
OrderedJson choiceOf(const std::vector<Described>& topics) {
    OrderedJson choice{{"enum", namesOf(topics)}};
    for (const Described& topic : topics) {
        choice["enumDescriptions"].push_back(topic.help);
    }
    return choice;
}

/// One of the choices, a list of them, or several with commas between.
OrderedJson severalOf(const OrderedJson& choice) {
    const std::string word =
        fmt::format("({})", fmt::join(choice["enum"].get<std::vector<std::string>>(), "|"));
    return {{"anyOf",
             {choice,
              {{"type", "array"}, {"items", choice}},
              {{"type", "string"}, {"pattern", fmt::format("^{0}( *, *{0})+$", word)}}}}};
}

OrderedJson when(const std::string& key, const std::string& value, OrderedJson then) {
    return {{"if", {{"type", "object"}, {"required", {key}}, {"properties", {{key, {{"const", value}}}}}}},
            {"then", std::move(then)}};
}

OrderedJson typeOf(const Parameter& parameter) {
    // Any value may be given by language, and the reader also takes numbers and lists as text.
    OrderedJson number{
        {"type", {"integer", "string", "object"}}, {"minimum", parameter.least}, {"maximum", parameter.most}};
    OrderedJson numbers{{"type", {"array", "integer", "string", "object", "null"}}, {"items", number}};
    switch (parameter.type) {
    case Parameter::Type::flag:
        return {{"type", "boolean"}};
    case Parameter::Type::choice:
        return {{"enum", parameter.choices}};
    case Parameter::Type::number:
        return number;
    case Parameter::Type::numbers:
        return numbers;
    case Parameter::Type::numberLists:
        return {{"type", {"array", "object"}}, {"items", numbers}};
    case Parameter::Type::label:
        return reference("text");
    case Parameter::Type::labels:
        break;
    }
    return {{"type", {"array", "string", "object"}}, {"items", reference("text")}, {"uniqueItems", true}};
}

/// What the puzzle narrows in a scene or in a segment.
OrderedJson limitsOf(const Puzzle& puzzle) {
    OrderedJson setup{
        {"type", "object"}, {"additionalProperties", false}, {"properties", OrderedJson::object()}};
    for (const Parameter& parameter : puzzle.parameters) {
        setup["properties"][parameter.name] = typeOf(parameter);
        setup["properties"][parameter.name]["description"] = parameter.help;
    }
    OrderedJson panels = severalOf(choiceOf(panelsOf(puzzle)));
    panels["anyOf"].push_back(reference("none"));
    std::vector<std::string> columns =
        puzzle.hasRules() ? std::vector<std::string>{} : std::vector<std::string>{"n", "moves"};
    const auto n = puzzle.largestN > 0 ? std::optional(LocatedInt{defaultN}) : std::nullopt;
    for (const SolverKind& solver : puzzle.solvers) {
        Problems notices;
        for (const Column& column :
             Games().get(puzzle, {.n = n, .solver = {solver.name}}, notices)->columns()) {
            if (std::ranges::count(columns, column.name) == 0) {
                columns.push_back(column.name);
            }
        }
    }
    const OrderedJson size{{"minimum", puzzle.smallestN}, {"maximum", puzzle.largestN}};
    OrderedJson sizes = size;
    sizes["items"] = size;
    return {{"properties",
             {{"n", puzzle.largestN == 0 ? OrderedJson(false) : sizes},
              {"solver", puzzle.hasRules() ? severalOf(choiceOf(puzzle.solvers)) : OrderedJson(false)},
              {"panels", panels},
              {"setup", setup},
              {"columns", severalOf({{"enum", columns}})}}}};
}

void addPuzzle(OrderedJson& schema, const Puzzle& puzzle) {
    OrderedJson& definitions = schema["definitions"];
    const std::string own = "puzzle-" + puzzle.name;
    definitions[own] = limitsOf(puzzle);
    definitions["ownPuzzle"]["allOf"].push_back(when("puzzle", puzzle.name, reference(own)));

    // A segment that names no puzzle has the scene's.
    const OrderedJson inheriting{{"if", {{"required", {"puzzle"}}}}, {"else", reference(own)}};
    OrderedJson kinds;
    for (const SegmentKind& kind : segmentKinds()) {
        kinds[kind.name] = kind.readList != nullptr ? OrderedJson{{"items", inheriting}} : inheriting;
    }
    // Its formulas and other puzzles have an n of their own.
    kinds.erase("plot");
    OrderedJson rule = when("puzzle", puzzle.name, {});
    rule["then"]["properties"]["segments"]["items"]["properties"] = kinds;
    schema["allOf"].push_back(rule);
}

void addKind(OrderedJson& definitions, const SegmentKind& kind, const OrderedJson& parts) {
    OrderedJson own = OrderedJson::object();
    if (kind.readMap != nullptr) {
        own = {{"type", OrderedJson::array({"object", "null"})},
               {"additionalProperties", false},
               {"allOf", OrderedJson::array({reference("ownPuzzle")})}};
        for (const SegmentKind::Key& key : kind.keys) {
            own["properties"][key.name] = OrderedJson::parse(key.schema);
        }
        for (const std::string& key : clipKeys()) {
            own["properties"][key] = parts.at("keys").at(key);
            own["properties"][key].update(parts.at("inSegments").value(key, OrderedJson::object()));
        }
    }
    own.update(OrderedJson::parse(kind.schema));
    definitions[kind.name] = own;
    // What may stand with nothing under it may also be written as its name alone.
    if (own.at("type").is_array()) {
        definitions["bareKind"]["enum"].push_back(kind.name);
    }
    OrderedJson& segment = definitions["segmentMap"];
    segment["oneOf"].push_back({{"required", OrderedJson::array({kind.name})}});
    segment["properties"][kind.name] = reference(kind.name);
    segment["properties"][kind.name]["description"] = kind.summary;
}

void addOutputs(OrderedJson& definitions, const Formats& formats, const OrderedJson& options) {
    definitions["format"] = choiceOf(formats);
    definitions["formats"] = severalOf(definitions["format"]);
    std::vector<std::string> even;
    for (const Format& format : formats) {
        OrderedJson properties{{"format", true}, {"path", options.at("path")}};
        for (const std::string& option : format.options) {
            properties[option] = options.at(option);
        }
        if (format.needsEvenSides()) {
            properties["size"].update(reference("evenSize"));
            even.push_back(format.name);
        }
        if (format.kind == Format::Kind::animation) {
            properties["fps"].update(reference("animationFps"));
        }
        if (format.refusesTransparency()) {
            properties["transparent"] = {{"description", format.title + " cannot be transparent."},
                                         {"const", false}};
        }
        definitions["outputMap"]["allOf"].push_back(
            when("format", format.name, {{"properties", properties}, {"additionalProperties", false}}));
    }
    definitions["inheritsEvenSize"]["anyOf"] = {
        {{"type", "string"}, {"pattern", fmt::format("{}", fmt::join(even, "|"))}},
        {{"type", "object"}, {"properties", {{"format", {{"enum", even}}}, {"size", false}}}}};
}

/// A scene that has `languages` may use other codes.
void addLanguages(OrderedJson& schema) {
    for (const auto& [map, item] :
         {std::pair{"textByLanguage", "plainText"}, {"linesByLanguage", "lineList"}}) {
        OrderedJson& byLanguage = schema["definitions"][map];
        for (const Language& language : Language::shipped()) {
            byLanguage["properties"][language.code()] = reference(item);
        }
        // Its codes have two letters, since three would let in keys such as `say`.
        const std::string code = schema["definitions"]["languageCode"]["pattern"];
        byLanguage["patternProperties"][code] = reference(item);
    }
    OrderedJson shipped = severalOf({{"enum", codesOf(Language::shipped())}});
    schema["definitions"]["shippedLanguages"] = shipped;
    schema["allOf"].push_back({{"if", {{"required", {"languages"}}}},
                               {"else", {{"properties", {{"language", reference("shippedLanguages")}}}}}});
}

}  // namespace

std::string sceneSchema(const Formats& formats) {
    const OrderedJson parts = OrderedJson::parse(asset("schema.json"));
    OrderedJson schema = parts.at("schema");
    OrderedJson figure{
        {"type", "object"}, {"required", OrderedJson::array({"name"})}, {"additionalProperties", false}};
    for (const std::string& key : sceneKeys()) {
        schema["properties"][key] = parts.at("keys").at(key);
        if (!key.starts_with("figure")) {
            figure["properties"][key] = {{"$ref", "#/properties/" + key}};
        }
    }
    schema["definitions"]["figure"] = figure;
    for (const Puzzle& puzzle : nameablePuzzles()) {
        addPuzzle(schema, puzzle);
    }
    OrderedJson& definitions = schema["definitions"];
    for (const SegmentKind& kind : segmentKinds()) {
        addKind(definitions, kind, parts);
    }
    definitions["puzzle"] = choiceOf(nameablePuzzles());
    definitions["syntax"] = {{"enum", namesOf(syntaxes())}};
    definitions["themeName"] = {{"enum", themeNames()}};
    definitions["themeNames"] = severalOf(definitions["themeName"]);
    definitions["themeNames"].update({{"minItems", 1}, {"uniqueItems", true}});
    addLanguages(schema);
    addOutputs(definitions, formats, parts.at("options"));
    return schema.dump(2) + "\n";
}

}  // namespace reel
