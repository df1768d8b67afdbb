#include "preview/page.h"

#include <fmt/format.h>

#include "publish/assets.h"
#include "publish/markup.h"
#include "publish/player.h"

namespace reel {

/// The files in assets/, by name; the build writes this function.
const std::map<std::string_view, std::string_view>& previewFiles();

std::string labelsKeyOf(const Language& language) {
    Hasher hasher;
    for (const char* prefix : {"player.", "preview."}) {
        for (const auto& [name, text] : language.phrasesUnder(prefix)) {
            hasher.add(text);
        }
    }
    return hasher.add(language.code()).digest().hex();
}

std::string previewPage(const std::string& name, const Script* script) {
    const Language language = script != nullptr ? script->language : Language();
    Fields fields = labelsIn(language, "preview.");
    fields.insert({{"name", escapeHtml(name)},
                   {"labels", labelsKeyOf(language)},
                   {"player", playerMarkup(language, name, "", "")}});
    std::string code = playerCode();
    for (const char* file :
         {"remote_pictures.js", "same_step.js", "pointing.js", "toolbar.js", "preview.js"}) {
        code += previewFiles().at(file);
    }
    fields["code"] = std::move(code);
    return WebPage{
        .language = language,
        .theme = script != nullptr ? script->segments.front().style.theme : builtInThemes().front(),
        .title = name,
        .css = fmt::format("{}{}", asset("player.css"), previewFiles().at("preview.css")),
        .sources = "script-src 'unsafe-inline'; connect-src 'self'; img-src 'self'; media-src blob:",
        .body = Template({std::string(previewFiles().at("preview.html"))}).fill(fields).text}
        .html();
}

}  // namespace reel
