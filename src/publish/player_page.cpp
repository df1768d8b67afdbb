#include "publish/player_page.h"

#include <fmt/format.h>

#include "picture/inks.h"
#include "publish/assets.h"
#include "publish/markup.h"

namespace reel {

std::string cssOf(const Theme& theme) {
    std::string colours = fmt::format("color-scheme:{};", isDark(theme.background) ? "dark" : "light");
    for (const auto& [name, colour] : {std::pair{"background", theme.background},
                                       {"text", theme.text},
                                       {"muted", theme.muted},
                                       {"accent", theme.accent},
                                       {"on-accent", inkOn(theme.accent)},
                                       {"panel", theme.panel},
                                       {"hairline", theme.hairline()},
                                       {"highlight", theme.highlight()},
                                       {"bad", theme.bad}}) {
        colours += fmt::format("--{}:{};", name, cssColour(colour));
    }
    return colours;
}

std::string WebPage::html() const {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; {}">
<meta name="generator" content="puzzlereel">
<title>{}</title>
<style>
:root{{{}}}
{}{}</style>
</head>
<body>
{}</body>
</html>
)",
                       language.locale().tag(), sources, escapeHtml(title), cssOf(theme), asset("page.css"),
                       css, body);
}

}  // namespace reel
