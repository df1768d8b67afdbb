#include "formats/formats.h"
#include "publish/snippet.h"
#include "render/job.h"

namespace reel {
namespace {

Document snippetOf(const Target& target, Cache& /*cache*/, Typesetter& /*typesetter*/) {
    std::vector<LinkedFile> files;
    std::optional<LinkedPlayer> player;
    for (const Target& sibling : *target.siblings) {
        if (sibling.production == target.production && !sibling.output.format->linksToOthers) {
            files.push_back({sibling.output.format, target.pathTo(sibling)});
            if (!player && sibling.output.format->kind == Format::Kind::player) {
                player = {files.back(), sibling.output.size};
            }
        }
    }
    return {writeSnippet(target.production->script(), target.production->timeline(), files, player),
            player || bestToEmbed(target.production->script(), files) != nullptr
                ? ""
                : "it embeds no picture, because this run makes none; ask for one with it, as in -f gif,md"};
}

}  // namespace

Format mdFormat() {
    return {.name = "md",
            .help = "a blog snippet: embed, alt text and move table",
            .ending = ".md",
            .extensions = {".md"},
            .linksToOthers = true,
            .writer = documentWriter(snippetOf)};
}

}  // namespace reel
