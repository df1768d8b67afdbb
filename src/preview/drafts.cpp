#include "preview/drafts.h"

#include "render/notices.h"
#include "support/failure.h"

namespace reel {
namespace {

/// Enough for several tabs.
constexpr std::size_t mostEditions = 8;

/// One of the keys by which a scene's scripts differ.
struct Facet {
    const char* key;
    std::string value;
    std::string label;
};

std::array<Facet, 4> facetsOf(const Script& script) {
    const std::string n = script.n ? std::to_string(*script.n) : "";
    return {{{"n", n, n},
             {"solver", script.solver, script.solver},
             {"language", script.language.code(), script.language.say("language.name")},
             {"theme", script.theme, script.theme}}};
}

}  // namespace

void Drafts::replace(std::vector<Script> scripts, std::shared_ptr<MediaStore> media) {
    media_ = std::move(media);
    drafts_.clear();
    for (Script& script : scripts) {
        drafts_.push_back({std::move(script)});
    }
}

const Drafts::Draft* Drafts::choose(const WebRequest& request, Typesetter& typesetter) {
    const auto best = std::ranges::max_element(drafts_, {}, [&](const Draft& draft) {
        return std::ranges::count_if(facetsOf(draft.script), [&](const Facet& facet) {
            return request.field(facet.key) == facet.value;
        });
    });
    if (best == drafts_.end()) {
        return nullptr;
    }
    if (!best->edition && best->mistakes.empty()) {
        try {
            best->edition = std::make_shared<const Edition>(best->script, media_, typesetter);
            addNotices(*best->edition->production(), best->notices);
            typesetter.noteStandIns(best->notices);
        } catch (const std::exception& error) {
            throwIfStopped();
            best->mistakes = error.what();
        }
    }
    if (best->edition) {
        keep(best->edition);
    }
    return &*best;
}

nlohmann::json Drafts::choicesBeside(const Draft& chosen) const {
    nlohmann::json choices = nlohmann::json::object();
    const std::array own = facetsOf(chosen.script);
    for (std::size_t index = 0; index < own.size(); ++index) {
        std::vector<std::pair<std::string, std::string>> options;
        for (const Draft& draft : drafts_) {
            const Facet facet = facetsOf(draft.script)[index];
            if (std::ranges::count(options, std::pair(facet.value, facet.label)) == 0) {
                options.emplace_back(facet.value, facet.label);
            }
        }
        if (options.size() > 1) {
            choices[own[index].key]["options"] = options;
            choices[own[index].key]["chosen"] = own[index].value;
        }
    }
    return choices;
}

std::shared_ptr<const Edition> Drafts::find(const std::string& id) {
    const auto found = std::ranges::find(kept_, id, &Edition::id);
    if (found == kept_.end()) {
        return nullptr;
    }
    std::rotate(found, std::next(found), kept_.end());
    return kept_.back();
}

void Drafts::keep(const std::shared_ptr<const Edition>& edition) {
    std::erase_if(kept_, [&](const auto& each) { return each->id() == edition->id(); });
    kept_.push_back(edition);
    if (kept_.size() > mostEditions) {
        kept_.pop_front();
    }
}

}  // namespace reel
