#include "publish/listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "words/display.h"

namespace reel {
namespace {

std::string captionOf(const Clip& clip, Count step) {
    return step == 0 ? "" : clip.caption(step).text;
}

std::string jsonLine(const Clip& clip, Count step) {
    using Json = nlohmann::ordered_json;
    const auto toJson = [](const auto& value) { return Json(value); };
    const Record record = clip.instance.solution->record(step);
    Json move;
    for (const Record::Field& field : record.move) {
        move[field.first] = std::visit(toJson, field.second);
    }
    return Json{{"step", step},
                {"move", move},
                {"state", std::visit(toJson, record.state)},
                {"caption", captionOf(clip, step)}}
               .dump() +
           "\n";
}

std::string fieldOf(const Record& record, std::string_view name) {
    const auto field = std::ranges::find(record.move, name, &Record::Field::first);
    if (field == record.move.end()) {
        return "-";
    }
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, field->second);
}

std::string traceRow(const Clip& clip, Count step) {
    const Record record = clip.instance.solution->record(step);
    return fmt::format("{}\t{}\t{}\t{}\n", step, fmt::join(record.cells, "\t"), fieldOf(record, "from"),
                       fieldOf(record, "to"));
}

std::string markdownRow(const Clip& clip, Count step) {
    const std::string move =
        step == 0 ? Phrase{"Start", "시작"}.in(clip.language) : escapeMarkdown(captionOf(clip, step));
    return fmt::format("| {} | {} | `{}` |\n", step, move,
                       fmt::join(clip.instance.solution->record(step).cells, "` | `"));
}

std::string markdownHead(const Clip& clip) {
    std::string names = "| # | " + Phrase{"Move", "이동"}.in(clip.language) + " |";
    std::string rule = "| ---: | --- |";
    for (const std::string& heading : clip.instance.solution->stateHeadings()) {
        names += " " + escapeMarkdown(heading) + " |";
        rule += " --- |";
    }
    return names + "\n" + rule + "\n";
}

}  // namespace

std::vector<std::string> listingNames() {
    return {"text", "jsonl", "judge", "trace", "markdown", "count"};
}

void writeListing(const Clip& clip, Listing listing, const std::function<void(std::string_view)>& write) {
    const auto writeStates = [&](std::string (*row)(const Clip&, Count)) {
        write(row(clip, clip.skipped));
        for (Count done = 0; done < clip.shown; ++done) {
            write(row(clip, clip.skipped + done + 1));
        }
    };
    switch (listing) {
    case Listing::text:
        for (Count done = 0; done < clip.shown; ++done) {
            const Count step = clip.skipped + done + 1;
            write(fmt::format("{}. {}\n", step, onOneLine(captionOf(clip, step))));
        }
        break;
    case Listing::jsonl:
        writeStates(jsonLine);
        break;
    case Listing::judge:
        clip.instance.solution->writeForJudge(write);
        break;
    case Listing::trace:
        write(fmt::format("step\t{}\tfrom\tto\n", fmt::join(clip.instance.solution->stateHeadings(), "\t")));
        writeStates(traceRow);
        break;
    case Listing::markdown:
        write(markdownHead(clip));
        writeStates(markdownRow);
        break;
    case Listing::count:
        write(fmt::format("{}\n", clip.total()));
        break;
    }
}

std::string escapeMarkdown(std::string_view text) {
    std::string escaped;
    for (const char character : onOneLine(std::string(text))) {
        if (const std::size_t html = std::string_view("&<>").find(character);
            html != std::string_view::npos) {
            escaped += std::array{"&amp;", "&lt;", "&gt;"}.at(html);
            continue;
        }
        if (std::string_view("\\`*_[]|~#$").find(character) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += character;
    }
    return escaped;
}

}  // namespace reel
