#include "paint/plain_svg.h"

#include <fmt/format.h>
#include <libxml/parser.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "support/characters.h"
#include "support/escaping.h"
#include "support/handle.h"
#include "system/modules.h"

namespace reel {
namespace {

ON_DEMAND(xml, xmlDocDumpMemoryEnc);
ON_DEMAND(xml, xmlDocGetRootElement);
ON_DEMAND(xml, xmlFirstElementChild);
ON_DEMAND(xml, xmlFreeDoc);
ON_DEMAND(xml, xmlFreeNode);
ON_DEMAND(xml, xmlGetLastError);
ON_DEMAND(xml, xmlMemGet);
ON_DEMAND(xml, xmlNextElementSibling);
ON_DEMAND(xml, xmlNodeAddContent);
ON_DEMAND(xml, xmlNodeSetContent);
ON_DEMAND(xml, xmlNodeSetSpacePreserve);
ON_DEMAND(xml, xmlReadMemory);
ON_DEMAND(xml, xmlSetNsProp);
ON_DEMAND(xml, xmlUnlinkNode);

constexpr std::string_view embeddedSvg = "data:image/svg+xml;base64,";
constexpr const char* cureForHtml =
    "export it as PNG, or with plain SVG text: in Mermaid, set `htmlLabels: false`; in draw.io, select all "
    "and "
    "switch off Word Wrap and Formatted Text";
constexpr const char* cureForVariables = "export it as PNG, or write the value itself in that place";

std::string_view viewOf(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

const xmlChar* asXml(const char* text) {
    return reinterpret_cast<const xmlChar*>(text);
}

bool isElement(const xmlNode* node, std::string_view name) {
    return node != nullptr && node->type == XML_ELEMENT_NODE && viewOf(node->name) == name;
}

std::vector<xmlNode*> elementsIn(xmlNode* parent) {
    std::vector<xmlNode*> elements;
    for (xmlNode* each = xmlFirstElementChild(parent); each != nullptr; each = xmlNextElementSibling(each)) {
        elements.push_back(each);
    }
    return elements;
}

/// Of these siblings and all within them. Entities are left out, since a few can stand for gigabytes.
std::string textFrom(const xmlNode* first) {
    std::string text;
    for (const xmlNode* node = first; node != nullptr; node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            text += textFrom(node->children);
        } else if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE) {
            text += viewOf(node->content);
        }
    }
    return text;
}

std::string attributeOf(const xmlNode* element, std::string_view name) {
    for (const xmlAttr* each = element->properties; each != nullptr; each = each->next) {
        if (viewOf(each->name) == name) {
            return textFrom(each->children);
        }
    }
    return {};
}

std::string_view stripped(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

// Labels in HTML.

std::string withoutBlanks(std::string_view text) {
    std::string kept;
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
        if (const char32_t code = characterAt(text, at).code; !isBlank(code) && code != '\n') {
            appendCharacter(kept, code);
        }
    }
    return kept;
}

/// Whether it holds more than its words say: an exponent, a formula, a table or a picture.
bool isMoreThanWords(xmlNode* html) {
    constexpr auto telling = std::to_array<std::string_view>(
        {"sup", "sub", "s", "strike", "del", "ol", "table", "math", "svg", "img"});
    return std::ranges::any_of(elementsIn(html), [&](xmlNode* each) {
        return std::ranges::count(telling, viewOf(each->name)) > 0 || isMoreThanWords(each);
    });
}

/// In a `switch`, the next element is what a reader without HTML draws. draw.io cuts a long label short
/// there.
void requireWholeFallback(xmlNode* foreign) {
    xmlNode* fallback = isElement(foreign->parent, "switch") ? xmlNextElementSibling(foreign) : nullptr;
    const std::string words = textFrom(foreign->children);
    const std::string letters = withoutBlanks(words);
    const bool hasAllWords =
        letters.empty() || (fallback != nullptr && letters == withoutBlanks(textFrom(fallback->children)));
    if (isElement(fallback, "image") || (hasAllWords && !isMoreThanWords(foreign))) {
        return;
    }
    const std::string label =
        letters.empty() ? "a part of it" : fmt::format("its label `{:.40}`", stripped(words));
    throw SvgNeedsBrowser(label + " is HTML in a `foreignObject`, which only a browser can draw",
                          cureForHtml);
}

/// draw.io adds "Text is not SVG - cannot display", as the second choice after an empty group.
bool isWarningOfHtml(xmlNode* element) {
    const xmlNode* first = isElement(element, "switch") ? xmlFirstElementChild(element) : nullptr;
    return first != nullptr && isElement(first, "g") && first->children == nullptr &&
           attributeOf(first, "requiredFeatures").ends_with("#Extensibility");
}

void dropHtml(xmlNode* parent) {
    for (xmlNode* element : elementsIn(parent)) {
        if (isElement(element, "foreignObject")) {
            requireWholeFallback(element);
        } else if (!isWarningOfHtml(element)) {
            dropHtml(element);
            continue;
        }
        xmlUnlinkNode(element);
        xmlFreeNode(element);
    }
}

/// librsvg trims each `tspan`, and Mermaid's plain text has one for each word, with the space before it.
void keepSpacesBetweenWords(xmlNode* parent) {
    for (xmlNode* element : elementsIn(parent)) {
        if (isElement(element, "tspan") && isElement(element->prev, "tspan")) {
            const std::string words = textFrom(element->children);
            if (words.starts_with(' ') && stripped(words) == words.substr(1)) {
                xmlNodeSetSpacePreserve(element, 1);
            }
        }
        keepSpacesBetweenWords(element);
    }
}

// Values that a browser works out.

/// The first of those characters that is in no brackets or quotes; else the text's size.
std::size_t findOutsideBrackets(std::string_view css, std::string_view wanted) {
    int depth = 0;
    for (std::size_t at = 0; at < css.size(); ++at) {
        if (depth == 0 && wanted.find(css[at]) != std::string_view::npos) {
            return at;
        }
        if (css[at] == '"' || css[at] == '\'') {
            at = std::min(css.find(css[at], at + 1), css.size());
        } else if (css[at] == '(' || css[at] == ')') {
            depth += css[at] == '(' ? 1 : -1;
        }
    }
    return css.size();
}

/// `property: value`, and the selector of its rule, which is empty in a `style` attribute.
struct Declaration {
    std::string_view selector;
    std::string_view property;
    std::string_view value;
};

std::string withoutComments(std::string_view css) {
    std::string kept;
    for (std::size_t start = 0; (start = css.find("/*")) != std::string_view::npos;) {
        kept += css.substr(0, start);
        css.remove_prefix(std::min(css.find("*/", start + 2), css.size() - 2) + 2);
    }
    return kept.append(css);
}

/// Views of a text without comments. It leaves out those in an at-rule, such as a dark scheme's `@media`.
std::vector<Declaration> declarationsIn(std::string_view css) {
    std::vector<Declaration> declarations;
    std::string_view selector;
    int depth = 0;
    while (!css.empty()) {
        const std::size_t end = findOutsideBrackets(css, "{};");
        const std::string_view piece = css.substr(0, end);
        const std::string_view mark = css.substr(end, 1);
        if (mark == "{") {
            selector = depth++ == 0 ? stripped(piece) : selector;
        } else if (const std::size_t colon = piece.find(':'); colon != std::string_view::npos && depth <= 1 &&
                                                              !selector.starts_with('@') &&
                                                              !stripped(piece).starts_with('@')) {
            declarations.push_back(
                {selector, stripped(piece.substr(0, colon)), stripped(piece.substr(colon + 1))});
        }
        depth -= mark == "}" && depth > 0 ? 1 : 0;
        css.remove_prefix(end + mark.size());
    }
    return declarations;
}

bool hasFunctionOfBrowsers(std::string_view css) {
    return css.find("var(") != std::string_view::npos || css.find("light-dark(") != std::string_view::npos;
}

/// Writes out the custom properties of a document. It matches no selectors, so it refuses one whose value
/// would depend on that.
class CustomProperties {
public:
    explicit CustomProperties(xmlNode* root) : root_(root), rootById_("#" + attributeOf(root, "id")) {
        gather(root);
    }

    void writeOut(xmlNode* element) {
        for (xmlAttr* each = element->properties; each != nullptr; each = each->next) {
            const std::string name(viewOf(each->name));
            const std::string old = textFrom(each->children);
            std::string now = old;
            if (old.starts_with(embeddedSvg)) {
                now = std::string(embeddedSvg) + base64(plainSvg(fromBase64(old.substr(embeddedSvg.size()))));
            } else if (name != "href" && hasFunctionOfBrowsers(old)) {
                now = name == "style" ? rewritten(old, element) : valueOf({"", name, old}, element);
            }
            if (now != old) {
                xmlSetNsProp(element, each->ns, each->name, asXml(now.c_str()));
            }
        }
        if (const std::string css = isElement(element, "style") ? textFrom(element->children) : "";
            hasFunctionOfBrowsers(css)) {
            xmlNodeSetContent(element, nullptr);
            xmlNodeAddContent(element, asXml(rewritten(css, nullptr).c_str()));
        }
        for (xmlNode* child : elementsIn(element)) {
            writeOut(child);
        }
    }

private:
    /// The values that one name is given.
    struct Variable {
        std::optional<std::string> onRoot;
        std::map<const xmlNode*, std::string> onElements;
        bool isSetByRule = false;  ///< By one for other elements than the root.
        std::set<std::string> all;
    };

    void gather(xmlNode* element) {
        const bool isSheet = isElement(element, "style");
        const std::string css =
            withoutComments(isSheet ? textFrom(element->children) : attributeOf(element, "style"));
        for (const auto& [selector, name, value] : declarationsIn(css)) {
            if (!name.starts_with("--")) {
                continue;
            }
            Variable& variable = variables_[std::string(name)];
            variable.all.emplace(value);
            if (!isSheet) {
                variable.onElements[element] = value;
            } else if (selector == ":root" || selector == "svg" || selector == rootById_) {
                variable.onRoot = value;
            } else {
                variable.isSetByRule = true;
            }
        }
        for (xmlNode* child : elementsIn(element)) {
            gather(child);
        }
    }

    /// A style sheet is for no one element.
    std::string rewritten(std::string_view commented, const xmlNode* element) {
        const std::string css = withoutComments(commented);
        std::string text;
        for (const Declaration& each : declarationsIn(css)) {
            if (!each.property.starts_with("--")) {
                const std::string plain = fmt::format("{}:{};", each.property, valueOf(each, element));
                text += element != nullptr ? plain : fmt::format("{}{{{}}}", each.selector, plain);
                spend(each.selector.size());
            }
        }
        return text;
    }

    std::string valueOf(const Declaration& declaration, const xmlNode* element) {
        unset_.clear();
        const std::string value = resolved(declaration.value, element, 0);
        const std::string_view property = declaration.property;
        const bool isColour = property == "fill" || property == "stroke" || property.ends_with("color");
        if (isColour && !unset_.empty()) {
            throw SvgNeedsBrowser(
                fmt::format("its colour `var({:.40})` is left for a web page to set", unset_),
                cureForVariables);
        }
        if (isColour && value != declaration.value &&
            (value.find("(from ") != std::string::npos || value.find("color-mix(") != std::string::npos)) {
            throw SvgNeedsBrowser(
                fmt::format("its colour `{:.40}` is worked out from others, which only a browser does",
                            declaration.value),
                cureForVariables);
        }
        // A browser too passes over a declaration that has no value.
        return unset_.empty() ? value : std::string(declaration.value);
    }

    std::string resolved(std::string_view css, const xmlNode* element, int depth) {
        constexpr int deepest = 32;
        spend(depth > deepest ? mostWork : css.size() + 1);
        std::string text;
        for (std::size_t open = 0; (open = css.find('(')) != std::string_view::npos;) {
            const std::string_view before = css.substr(0, open);
            const bool isVariable = before.ends_with("var");
            css.remove_prefix(open + 1);
            if (!isVariable && !before.ends_with("light-dark")) {
                text.append(before) += '(';
                continue;
            }
            const std::string_view inside = css.substr(0, findOutsideBrackets(css, ")"));
            css.remove_prefix(std::min(inside.size() + 1, css.size()));
            const std::size_t comma = findOutsideBrackets(inside, ",");
            std::string first(stripped(inside.substr(0, comma)));
            text += before.substr(0, before.rfind(isVariable ? "var" : "light-dark"));
            if (!isVariable) {
                text += resolved(first, element, depth + 1);
            } else if (const std::optional<Setting> set = find(first, element, comma < inside.size())) {
                text += resolved(set->value, set->element, depth + 1);
            } else if (comma < inside.size()) {
                text += resolved(stripped(inside.substr(comma + 1)), element, depth + 1);
            } else {
                unset_ = std::move(first);
            }
        }
        return text.append(css);
    }

    /// A value, and the element from which the variables within it are seen.
    struct Setting {
        std::string_view value;
        const xmlNode* element = nullptr;
    };

    std::optional<Setting> find(const std::string& name, const xmlNode* element, bool hasFallback) const {
        const auto found = variables_.find(name);
        if (found == variables_.end()) {
            return std::nullopt;
        }
        const Variable& variable = found->second;
        const bool isSetOnRoot = variable.onRoot || variable.onElements.contains(root_);
        const bool isSetBelowRoot = variable.onElements.size() > variable.onElements.count(root_);
        if (variable.isSetByRule || (element == nullptr && isSetBelowRoot)) {
            if (variable.all.size() > 1 || (hasFallback && !isSetOnRoot)) {
                throw SvgNeedsBrowser(fmt::format("its style sheet gives `var({:.40})` several values, which "
                                                  "only a browser can tell apart",
                                                  name),
                                      cureForVariables);
            }
            return Setting{*variable.all.begin(), element};
        }
        for (const xmlNode* node = element != nullptr ? element : root_; node != nullptr;
             node = node->parent) {
            if (const auto own = variable.onElements.find(node); own != variable.onElements.end()) {
                return Setting{own->second, node};
            }
        }
        return variable.onRoot ? std::optional(Setting{*variable.onRoot, root_}) : std::nullopt;
    }

    void spend(std::size_t work) {
        work_ += work;
        if (work_ >= mostWork) {
            throw SvgNeedsBrowser("its `var()`s lead in a circle, or to too much text", cureForVariables);
        }
    }

    static constexpr std::size_t mostWork = 20'000'000;

    const xmlNode* root_;
    std::string rootById_;
    std::map<std::string, Variable> variables_;
    /// A variable that the latest declaration lacked.
    std::string unset_;
    std::size_t work_ = 0;
};

}  // namespace

std::string plainSvg(std::string_view svg) {
    const auto has = [&](std::string_view part) { return svg.find(part) != std::string_view::npos; };
    if (!hasFunctionOfBrowsers(svg) && !has("foreignObject") && !has("</tspan><tspan") && !has(embeddedSvg)) {
        return std::string(svg);
    }
    // With these options no entity is expanded, and no other file is opened.
    const Handle<xmlDoc, xmlFreeDoc> document(
        xmlReadMemory(svg.data(), static_cast<int>(svg.size()), nullptr, nullptr,
                      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING));
    xmlNode* root = xmlDocGetRootElement(document.get());
    if (root == nullptr) {
        const xmlError* error = xmlGetLastError();
        throw OutputError("the SVG cannot be drawn: " +
                          (error != nullptr && error->message != nullptr
                               ? fmt::format("line {}: {}", error->line, stripped(error->message))
                               : "it is damaged"));
    }
    dropHtml(root);
    keepSpacesBetweenWords(root);
    CustomProperties(root).writeOut(root);
    xmlChar* written = nullptr;
    int size = 0;
    xmlDocDumpMemoryEnc(document.get(), &written, &size, "UTF-8");
    xmlFreeFunc release = nullptr;
    xmlMemGet(&release, nullptr, nullptr, nullptr);
    const std::unique_ptr<xmlChar, xmlFreeFunc> bytes(written, release);
    return std::string(viewOf(bytes.get()));
}

}  // namespace reel
