#include "publish/player.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <cmath>
#include <utility>

#include "publish/assets.h"
#include "publish/flipbook.h"
#include "publish/markup.h"
#include "publish/steps.h"
#include "support/failure.h"

namespace reel {
namespace {

/// The moves that the clock hurries past share this many pictures, which bounds the page's size.
constexpr double picturesForHurriedMoves = 16'000;

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
                  Z_DEFAULT_COMPRESSION) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

double rounded(double seconds) {
    return std::round(seconds * 1e4) / 1e4;
}

/// The `Show` of assets/transport.js.
std::string showOf(const Film& film, const Playback& playback, const std::vector<Click>& steps,
                   Typesetter& typesetter) {
    Flipbook book(typesetter);
    const auto pictureOf = [&](const Moment& moment) {
        throwIfStopped();
        return book.add(film.picture(moment, typesetter));
    };
    std::vector<std::int64_t> changes;
    std::int64_t lastFrame = 0;
    int lastPicture = 0;
    for (const auto& [frame, moment] : playback.changes) {
        const int picture = pictureOf(moment);
        changes.insert(changes.end(), {frame - std::exchange(lastFrame, frame),
                                       picture - std::exchange(lastPicture, picture)});
    }
    const auto hurried = std::ranges::count_if(steps, [](const Click& step) { return step.ownSeconds > 0; });
    nlohmann::json rows = nlohmann::json::array();
    for (const Click& step : steps) {
        nlohmann::json row{{"from", rounded(step.from)}, {"arrive", rounded(step.arrive)}};
        if (step.ownSeconds > 0) {
            const double count = std::ceil(std::min(step.ownSeconds * playback.rate.perSecond(),
                                                    picturesForHurriedMoves / static_cast<double>(hurried)));
            Moment moment{step.rest.shot, {PlayMoment::Phase::playing, step.rest.play.step}};
            std::vector<int> gaps;
            for (int index = 0, last = 0; index < count; ++index) {
                moment.play.progress = index / count;
                const int picture = pictureOf(moment);
                gaps.push_back(picture - std::exchange(last, picture));
            }
            row["own"] = {{"seconds", step.ownSeconds}, {"pictures", gaps}};
        }
        row["rest"] = pictureOf(step.rest);
        rows.push_back(std::move(row));
    }
    nlohmann::json show{{"width", film.size().width},
                        {"height", film.size().height},
                        {"fps", playback.rate.perSecond()},
                        {"duration", rounded(film.timeline().duration())},
                        {"changes", changes}};
    show["steps"] = std::move(rows);
    show["book"] = nlohmann::json::parse(book.json());
    return show.dump();
}

std::string transcriptOf(const std::vector<Click>& steps, const Language& language) {
    std::string html;
    for (const Click& step : steps) {
        html += "<li>";
        if (step.chapter) {
            html += fmt::format("<h3>{}</h3>", escapeHtml(*step.chapter));
        }
        html += R"(<button tabindex="-1">)";
        if (step.move) {
            html += fmt::format("<b>{}</b> ", *step.move);
        }
        html += fmt::format("<span>{}</span>",
                            escapeHtml(step.text.empty() ? language.say("pages.next_slide") : step.text));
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

Fields labelsIn(const Language& language) {
    Fields labels = language.phrasesUnder("player.");
    for (auto& [name, text] : labels) {
        text = escapeHtml(language.say("player." + name));
    }
    return labels;
}

}  // namespace

std::string writePlayer(const Script& script, const Film& film, const Playback& playback,
                        Typesetter& typesetter) {
    const std::vector<Click> steps = listSteps(script, film.timeline());
    const std::string name = script.isLecture ? "" : nameOf(script.clip().heading);
    const std::string title = name.empty() ? script.title : name;
    Fields fields = labelsIn(script.language);
    fields.insert(
        {{"title", escapeHtml(title)},
         {"chapters", chapterOptionsOf(steps)},
         {"lines", transcriptOf(steps, script.language)},
         {"show", base64(deflated(showOf(film, playback, steps, typesetter)))},
         {"narration", base64(playback.narration)},
         {"code", fmt::format("{}{}{}", asset("flipbook.js"), asset("transport.js"), asset("player.js"))}});
    return htmlPage(script, title, "player.css",
                    Template({std::string(asset("player.html"))}).fill(fields).text);
}

}  // namespace reel
