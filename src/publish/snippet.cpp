#include "publish/snippet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "maths/formula.h"
#include "publish/listing.h"
#include "publish/subtitles.h"
#include "support/spelling.h"
#include "words/display.h"

namespace reel {
namespace {

/// A longer table keeps only its two ends.
constexpr Count mostMovesInTable = 255;
constexpr Count movesAtEachEnd = 16;

/// For text at the start of a line, where more characters have a meaning.
std::string paragraph(const Words& words) {
    std::string escaped = markdownOf(words);
    escaped.erase(0, escaped.find_first_not_of(' '));
    const std::size_t mark = escaped.find_first_not_of("0123456789");
    if (mark != std::string::npos &&
        std::string_view(mark == 0 ? "-+=" : ".)").find(escaped[mark]) != std::string_view::npos) {
        escaped.insert(mark, 1, '\\');
    }
    return escaped;
}

std::string rowsOf(Clip clip, Count skipped, Count shown) {
    clip.skipped = skipped;
    clip.shown = shown;
    std::string table;
    writeListing(clip, Listing::markdown, [&](std::string_view piece) { table += piece; });
    return table;
}

std::string moveTable(const Clip& clip) {
    const std::string verdict = clip.showsEnd() ? paragraph({clip.closing()}) + "\n\n" : "";
    if (std::min(clip.shown, clip.steps()) <= mostMovesInTable) {
        return markdownOfSteps(clip) + "\n" + verdict;
    }
    const Count resumed = clip.skipped + clip.shown - movesAtEachEnd + 1;
    std::string tail = rowsOf(clip, resumed, movesAtEachEnd - 1);
    tail.erase(0, tail.find('\n', tail.find('\n') + 1) + 1);
    const std::string gap =
        "*" +
        escapeMarkdown(clip.language.say(
            "pages.left_out", {{"first", clip.skipped + movesAtEachEnd + 1}, {"last", resumed - 1}})) +
        "*";
    std::string cells;
    for (std::size_t left = clip.game->summary().stateHeadings.size(); left > 0; --left) {
        cells += " … |";
    }
    return fmt::format("{}| … | {} |{}\n{}\n{}", rowsOf(clip, clip.skipped, movesAtEachEnd), gap, cells, tail,
                       verdict);
}

std::string altTextOf(const Script& script, const Timeline& timeline) {
    if (script.isLecture) {
        return script.language.say("pages.lecture",
                                   {{"title", script.title}, {"length", clockTime(timeline.duration())}});
    }
    const Clip& clip = script.clip();
    const std::string name = nameOf(clip.heading);
    return fmt::format(
        "{}: {}. {}.", name.empty() ? clip.language.say(clip.game->summary().title) : name,
        clip.language.say(clip.game->summary().task),
        clip.showsEnd() && clip.skipped == 0 ? clip.closing() : moveCountText(clip, clip.language));
}

std::string embedOf(const LinkedFile& file, const std::string& alt) {
    if (file.format->kind != Format::Kind::video) {
        return fmt::format("![{}]({})\n\n", escapeMarkdown(alt), file.url());
    }
    // The tag stands alone on its line, which makes the block HTML and keeps Markdown out of the text.
    return fmt::format(
        "<video src=\"{0}\" controls playsinline width=\"800\" aria-label=\"{1}\">\n"
        "<a href=\"{0}\">{1}</a>\n</video>\n\n",
        file.url(), escapeHtml(onOneLine(alt)));
}

std::string frameOf(const LinkedPlayer& player, const std::string& alt) {
    // Room under the picture for the controls, which take a tenth of a phone's width.
    const auto [width, height] = player.size;
    return fmt::format(
        "<iframe src=\"{}\" title=\"{}\" allowfullscreen "
        "style=\"width:100%;max-width:{}px;aspect-ratio:{}/{};border:0\"></iframe>\n\n",
        player.link.url(), escapeHtml(onOneLine(alt)), std::min(800, 800 * width / height), width,
        height + width / 10);
}

/// Bullets, and a block for each formula.
std::string listOf(const std::vector<Line>& lines) {
    std::string text;
    for (const Line& line : lines) {
        if (!line.formula) {
            text += fmt::format("- {}\n", paragraph(line.text));
            continue;
        }
        const std::string latex = latexInMarkdown(line.formula->written());
        text += text.empty() || text.ends_with("\n\n") ? "" : "\n";
        text += fmt::format("$$ {} $$\n\n",
                            line.formula->hasTab() ? "\\begin{aligned}" + latex + " \\end{aligned}" : latex);
        text += line.why ? paragraph(*line.why) + "\n\n" : "";
    }
    return text.empty() || text.ends_with("\n\n") ? text : text + "\n";
}

std::string fenced(const std::string& code, const std::string& syntax) {
    std::string fence = "```";
    while (code.find(fence) != std::string::npos) {
        fence += '`';
    }
    return fmt::format("{0}{1}\n{2}{3}{0}\n\n", fence, syntax, code, code.ends_with('\n') ? "" : "\n");
}

std::string tableOf(const Handout& table) {
    const auto rowOf = [](const std::vector<Words>& cells) {
        std::string row = "|";
        for (const Words& cell : cells) {
            row += fmt::format(" {} |", markdownOf(cell, true));
        }
        return row + "\n";
    };
    std::string text = rowOf(table.headings) + rowOf(std::vector(table.headings.size(), Words{"---:"}));
    for (const std::vector<Words>& row : table.rows) {
        text += rowOf(row);
    }
    return text + "\n";
}

std::string notesOn(const Shot& shot) {
    const auto headed = [](const Heading& heading) {
        const Words name = joined({heading.title.value_or(Words{}),
                                   {heading.title && heading.subtitle ? " · " : ""},
                                   heading.subtitle.value_or(Words{})});
        return name.text.empty() ? "" : fmt::format("### {}\n\n", markdownOf(name));
    };
    if (const Play* play = shot.play()) {
        std::string text;
        for (const Clip& side : play->sides) {
            text += headed(side.heading) + moveTable(side);
        }
        return text;
    }
    const Handout handout = shot.handout();
    return headed(shot.heading) + (handout.rows.empty() ? "" : tableOf(handout)) + listOf(handout.lines) +
           (handout.code ? fenced(handout.code->text, handout.syntax) : "");
}

}  // namespace

const LinkedFile* bestToEmbed(const Script& script, const std::vector<LinkedFile>& files) {
    std::vector<const LinkedFile*> showable;
    for (const LinkedFile& file : files) {
        if (simplified(file.path.extension().native()) != ".pdf") {
            showable.push_back(&file);
        }
    }
    using enum Format::Kind;
    // An animation plays wherever Markdown does, but a lecture needs its sound and its controls.
    return script.isLecture ? bestOf(showable, {video, animation, figure})
                            : bestOf(showable, {animation, video, figure});
}

std::string writeSnippet(const Script& script, const Timeline& timeline, const std::vector<LinkedFile>& files,
                         const std::optional<LinkedPlayer>& player) {
    const std::string alt = altTextOf(script, timeline);
    const LinkedFile* embedded = bestToEmbed(script, files);
    std::string text = embedded != nullptr ? embedOf(*embedded, alt) : paragraph({alt}) + "\n\n";
    text += player ? frameOf(*player, alt) : "";
    std::vector<std::string> links;
    for (const LinkedFile& file : files) {
        // Some sites drop a video's tag, so a video is linked even where it is embedded.
        const bool isPicture = &file == embedded && file.format->kind != Format::Kind::video;
        if (!isPicture && !file.format->isFolder) {
            links.push_back(
                fmt::format("[{}]({})", escapeMarkdown(file.path.filename().string()), file.url()));
        }
    }
    text += links.empty() ? "" : fmt::format("{}\n\n", fmt::join(links, " · "));
    for (const Timeline::TimedSegment& timed : timeline.segments()) {
        if (const std::optional<Words>& chapter = timed.segment->chapter) {
            text += fmt::format("## {} ({})\n\n", markdownOf(*chapter), clockTime(timed.start));
        }
        for (const auto& shot : timed.segment->shots) {
            text += script.isLecture ? notesOn(*shot) : moveTable(script.clip());
        }
    }
    text.pop_back();
    return text;
}

}  // namespace reel
