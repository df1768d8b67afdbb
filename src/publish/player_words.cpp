#include "publish/player_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <utility>

#include "publish/markup.h"

namespace reel {
namespace {

/// By each row's bare text, the row with the heading before each cell.
std::map<std::string, std::string> headedRowsOf(const Handout& table) {
    std::map<std::string, std::string> rows;
    for (const std::vector<Words>& row : table.rows) {
        std::vector<Words> cells;
        for (const Words& cell : row) {
            const std::string heading =
                cells.size() < table.headings.size() ? table.headings[cells.size()].text : "";
            cells.push_back({heading.empty() ? cell.text : heading + ": " + cell.text});
        }
        rows.emplace(textOfRow(row), textOfRow(cells));
    }
    return rows;
}

/// A cell as listings print it, `[3,2]` or `WW_BB`, parted so that it is not read as one word or number.
std::string spokenCell(std::string cell, const std::string& empty) {
    std::vector<std::string> parts;
    if (cell.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string::npos) {
        std::ranges::transform(cell, std::back_inserter(parts),
                               [&](char square) { return square == '_' ? empty : std::string(1, square); });
        return fmt::format("{}", fmt::join(parts, ", "));
    }
    if (cell.rfind('[') == 0) {
        cell = cell.substr(1, cell.size() - 2);
    }
    std::string spoken;
    for (const char character : cell) {
        spoken += character == ',' ? ", " : std::string(1, character);
    }
    return spoken.empty() ? empty : spoken;
}

std::string positionAfter(const Clip& clip, Count move) {
    const Game& game = *clip.game;
    const std::string empty = clip.language.say("pages.empty");
    std::vector<std::string> cells = game.cellsOf(game.stateAfter(move));
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = (cells.size() > 1 ? game.summary().stateHeadings[index] + ": " : "") +
                       spokenCell(cells[index], empty);
    }
    return fmt::format("{}", fmt::join(cells, ". "));
}

PanelText textOf(const Picture& picture, const Group& panel) {
    std::vector<const Text*> texts;
    for (const Shape& shape : picture.shapesOf(panel)) {
        if (const auto* text = std::get_if<Text>(&shape);
            text != nullptr && text->opacity > 0 && !text->text.empty()) {
            texts.push_back(text);
        }
    }
    const auto middleOf = [](const Text* text) { return text->origin.y - text->style.size * 0.35; };
    std::ranges::stable_sort(texts, {}, middleOf);
    std::vector<Rect> lights;
    for (const Group& group : picture.groups) {
        if (group.name == "current" && group.first >= panel.first && group.end <= panel.end) {
            lights.push_back(boundsOf(picture.shapesOf(group)));
        }
    }
    PanelText written;
    for (auto first = texts.begin(); first != texts.end();) {
        const double y = middleOf(*first);
        const auto end = std::find_if(first, texts.end(), [&](const Text* text) {
            return middleOf(text) - y > text->style.size * 0.4;
        });
        std::ranges::stable_sort(first, end, {}, [](const Text* text) { return text->origin.x; });
        if (std::ranges::any_of(lights, [&](Rect light) { return light.y < y && y < light.bottom(); })) {
            written.lit.push_back(written.rows.size());
        }
        std::string& row = written.rows.emplace_back();
        for (; first != end; ++first) {
            row += (row.empty() ? "" : " ") + (*first)->text;
        }
    }
    return written;
}

}  // namespace

std::string transcriptOf(const std::vector<Click>& steps, const Timeline& timeline) {
    std::string html;
    std::optional<std::size_t> shot;
    std::map<std::string, std::string> headedRows;
    for (const Click& step : steps) {
        if (shot != step.rest.shot) {
            shot = step.rest.shot;
            headedRows = headedRowsOf(timeline.shots()[step.rest.shot].shot->handout());
        }
        html += "<li>";
        if (step.chapter) {
            html += fmt::format("<h3>{}</h3>", escapeHtml(*step.chapter));
        }
        html += R"(<button tabindex="-1">)";
        if (step.move) {
            html += fmt::format("<b>{}</b> ", *step.move);
        }
        const auto headed = headedRows.find(step.text);
        const std::string& text = headed == headedRows.end() ? step.text : headed->second;
        html +=
            fmt::format("<span>{}</span>",
                        escapeHtml(text.empty() ? timeline.script().language.say("pages.next_slide") : text));
        if (!step.said.empty() && step.said != step.text) {
            html += fmt::format(" <q>{}</q>", escapeHtml(step.said));
        }
        html += "</button></li>\n";
    }
    return html;
}

std::string chapterOptionsOf(const std::vector<Click>& steps) {
    std::string html;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (const std::optional<std::string>& chapter = steps[index].chapter) {
            html += fmt::format(R"(<option value="{}">{}</option>)", index, escapeHtml(*chapter));
        }
    }
    return html;
}

std::vector<std::string> positionsOf(const std::vector<Click>& steps, const Timeline& timeline) {
    std::vector<std::string> positions;
    positions.reserve(steps.size());
    std::optional<std::size_t> current;
    std::vector<Reveal> reveals;
    for (const Click& step : steps) {
        std::vector<std::string> sides;
        const Shot& shot = *timeline.shots()[step.rest.shot].shot;
        if (std::exchange(current, step.rest.shot) != step.rest.shot) {
            reveals = shot.reveals();
        }
        if (const Play* play = shot.play()) {
            for (const Clip& side : play->sides) {
                sides.push_back(positionAfter(side, step.rest.play.instantOf(side).movesMade()));
            }
        } else if (const Reveal& reveal = reveals.at(std::lround(step.rest.revealed));
                   reveal.clip != nullptr) {
            sides.push_back(positionAfter(*reveal.clip, reveal.move));
        }
        positions.push_back(fmt::format("{}", fmt::join(sides, "; ")));
    }
    return positions;
}

std::vector<PanelText> panelTextsOf(const Picture& picture) {
    std::vector<PanelText> panels;
    for (const Group& group : picture.groups) {
        if (group.name.starts_with("panel ")) {
            panels.push_back(textOf(picture, group));
        }
    }
    return panels;
}

}  // namespace reel
