#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/common/deck_job.h"
#include "formats/common/folder.h"
#include "formats/formats.h"

namespace reel {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

/// So that every name has four digits.
constexpr std::size_t mostSteps = 10'000;
constexpr const char* indexName = "index.json";
constexpr const char* openingName = "0000.png";

std::string clipName(std::size_t number) {
    return fmt::format("{:04}.mp4", number);
}

/// The index of an earlier run is how its clips are told from the user's files. Null if there is none.
Json earlierIndexIn(const fs::path& folder) {
    Json index = Json::parse(readFile(folder / indexName).value_or(""), nullptr, false);
    const bool isOurs = index.contains("generator") && index["generator"] == "puzzlereel" &&
                        index.contains("clips") && index.contains("opening");
    return isOurs ? index : Json();
}

/// Fills a hidden folder, which then becomes the target or is merged into it.
class ClipsJob : public DeckJob {
public:
    ClipsJob(const Target& target, Cache& cache) : DeckJob(target, cache) {
        const Script& script = target.production->script();
        const std::vector<DeckStep> steps = listDeckSteps(target);
        addPicture(steps.front().start, openingName);
        index_ = {{"generator", "puzzlereel"},           {"title", script.title},
                  {"language", script.language.code()},  {"width", target.output.size.width},
                  {"height", target.output.size.height}, {"fps", target.output.rate.perSecond()},
                  {"opening", add(steps.front(), 0)},    {"clips", Json::array()}};
        index_["opening"]["picture"] = openingName;
        for (std::size_t number = 1; number < steps.size(); ++number) {
            index_["clips"].push_back(add(steps[number], number));
        }
    }

    std::optional<Result> finish(Typesetter& /*typesetter*/) override {
        writeFile(folder().path() / indexName,
                  index_.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
        names_.emplace_back(indexName);
        Result result;
        for (const std::string& name : names_) {
            result.bytes += fs::file_size(folder().path() / name);
        }
        const bool changed = publishFolder(folder(), target().path, names_, [&] { return staleClips(); });
        result.status = changed ? Result::Status::rendered : Result::Status::unchanged;
        return result;
    }

private:
    Json add(const DeckStep& step, std::size_t number) {
        Json entry = Json::object();
        if (number > 0 || step.plays()) {
            entry["file"] = names_.emplace_back(clipName(number));
            entry["duration"] = std::round(addVideo(step, names_.back()) * 1e6) / 1e6;
        }
        entry["title"] = step.title;
        entry["text"] = step.text;
        if (!step.said.empty()) {
            entry["say"] = step.said;
        }
        if (step.chapter) {
            entry["chapter"] = *step.chapter;
        }
        return entry;
    }

    std::vector<fs::path> staleClips() const {
        const Json earlier = earlierIndexIn(target().path);
        std::vector<fs::path> stale;
        if (earlier.is_null()) {
            return stale;
        }
        if (earlier["opening"].contains("file") && !index_["opening"].contains("file")) {
            stale.push_back(target().path / clipName(0));
        }
        for (std::size_t number = index_["clips"].size() + 1; number <= earlier["clips"].size(); ++number) {
            stale.push_back(target().path / clipName(number));
        }
        return stale;
    }

    Json index_;
    std::vector<std::string> names_{openingName};
};

void prepareClips(Target& target, Typesetter& typesetter, Problems& notices) {
    for (const std::string& name :
         {std::string(indexName), std::string(openingName), clipName(0), clipName(1)}) {
        if (std::error_code absent;
            fs::exists(target.path / name, absent) && earlierIndexIn(target.path).is_null()) {
            throw InputError(target.output.place,
                             fmt::format("this would overwrite {}, which is not from an earlier run",
                                         (target.path / name).string()),
                             "move that file, or choose another folder");
        }
    }
    prepareDeck(target, typesetter, notices, mostSteps, "steps");
}

std::unique_ptr<Job> makeClipsJob(const Target& target, Cache& cache) {
    return std::make_unique<ClipsJob>(target, cache);
}

}  // namespace

Format clipsFormat() {
    return {.name = "clips",
            .title = "MP4",
            .help = "a folder with an MP4 for each step, for Keynote and web decks",
            .ending = "-clips",
            .options = {"size", "fps", "quality"},
            .isFolder = true,
            .holdsVideos = true,
            .writer = std::make_shared<Writer>(Writer{prepareClips, makeClipsJob})};
}

}  // namespace reel
