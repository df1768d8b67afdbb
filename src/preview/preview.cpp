#include "preview/preview.h"

#include <charconv>
#include <chrono>
#include <condition_variable>

#include "formats/common/video.h"
#include "paint/fonts.h"
#include "preview/drafts.h"
#include "preview/page.h"
#include "preview/pointing.h"
#include "publish/flipbook.h"
#include "support/failure.h"
#include "system/process.h"

namespace reel {
namespace {

using Json = nlohmann::json;

constexpr std::size_t mostPicturesAtOnce = 64;
/// Past this, the images that were sent are forgotten at the next save.
constexpr std::size_t mostBytesOfImages = 200'000'000;

WebReply replyWith(const Json& data) {
    // A file's name, in a message, need not be UTF-8.
    return {200, "application/json", data.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

std::optional<std::size_t> numberIn(const WebRequest& request, const std::string& name) {
    const std::string text = request.field(name);
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

WebReply notFound() {
    return WebReply::refusal(404, "the preview has no such thing");
}

}  // namespace

class Preview::Site {
public:
    Site(std::string name, Cache& cache, OpenMedia openMedia)
        : name_(std::move(name)), cache_(cache), openMedia_(std::move(openMedia)) {}

    std::string update(const Read& read) {
        std::optional<std::vector<Script>> scripts;
        Problems notices;
        std::string mistakes;
        try {
            scripts = read(notices);
        } catch (const std::exception& error) {
            throwIfStopped();
            mistakes = error.what();
        }
        const std::scoped_lock lock(mutex_);
        mistakes_ = mistakes;
        if (scripts) {
            notices_ = notices;
            mistakes = takeIn(std::move(*scripts));
        }
        ++version_;
        updated_.notify_all();
        return mistakes;
    }

    WebReply answer(const WebRequest& request) {
        std::unique_lock lock(mutex_);
        // Short, since a tab that has been closed keeps its thread until then.
        constexpr std::chrono::seconds longestWait(1);
        const auto hasNews = [&] {
            return version_ != firstVersion_ && request.field("seen") != std::to_string(version_);
        };
        if (request.path == "/") {
            updated_.wait_for(lock, longestWait, hasNews);
            return page(request);
        }
        if (request.path == "/state") {
            return replyWith(updated_.wait_for(lock, longestWait, hasNews) ? state(request) : nullptr);
        }
        if (request.path == "/image") {
            const auto found = images_.find(request.field("key"));
            return found == images_.end() ? notFound()
                                          : WebReply{200, found->second.type, found->second.bytes, true};
        }
        const std::shared_ptr<const Edition> edition = drafts_.find(request.field("edition"));
        if (edition && request.path == "/sound" && !edition->production()->sounds().empty()) {
            // It may take seconds, which no picture should wait for.
            lock.unlock();
            const Target target{.production = edition->production(), .path = temporaryFolder() / "narration"};
            return {200, "audio/mp4", encodeNarration(target, cache_)};
        }
        const std::optional<std::size_t> picture = numberIn(request, "picture");
        if (!edition || !picture || *picture >= edition->pictureCount()) {
            return notFound();
        }
        return request.path == "/pictures" ? pictures(*edition, *picture, request)
               : request.path == "/names"  ? names(*edition, *picture, request)
                                           : notFound();
    }

private:
    /// Lays out the script that was looked at last, and returns its mistakes.
    std::string takeIn(std::vector<Script> scripts) {
        if (layoutFailed_) {
            // The cure may have been to install a font, or to mend a speech engine.
            media_ = openMedia_();
            typesetter_.reset();
            reloadFonts();
            typesetter_ = std::make_unique<Typesetter>();
        }
        if (imageBytes_ > mostBytesOfImages) {
            images_.clear();
            imageBytes_ = 0;
        }
        drafts_.replace(std::move(scripts), media_);
        const Drafts::Draft* draft = choose(lastChoice_);
        return draft != nullptr ? draft->mistakes : "";
    }

    const Drafts::Draft* choose(const WebRequest& request) {
        lastChoice_ = request;
        const Drafts::Draft* draft = drafts_.choose(request, *typesetter_);
        layoutFailed_ = draft != nullptr && !draft->edition;
        return draft;
    }

    /// After a mistake a page keeps what it has, and a new page gets the last that was good.
    std::shared_ptr<const Edition> editionFor(const Drafts::Draft* draft, const WebRequest& request) {
        if (draft != nullptr && draft->edition) {
            return draft->edition;
        }
        const std::shared_ptr<const Edition> shown = drafts_.find(request.field("edition"));
        return shown ? shown : drafts_.newest();
    }

    WebReply page(const WebRequest& request) {
        const std::shared_ptr<const Edition> edition = editionFor(choose(request), request);
        return {200, "text/html; charset=utf-8",
                previewPage(name_, edition ? &edition->production()->script() : nullptr)};
    }

    /// The `State` of assets/preview.js.
    Json state(const WebRequest& request) {
        const Drafts::Draft* draft = choose(request);
        Json state{{"version", std::to_string(version_)},
                   {"mistakes", mistakes_.empty() && draft != nullptr ? draft->mistakes : mistakes_},
                   {"notes", Json::array()},
                   {"choices", draft != nullptr ? drafts_.choicesBeside(*draft) : Json::object()}};
        for (const Problems& notices : {notices_, draft != nullptr ? draft->notices : Problems{}}) {
            for (const Problem& notice : notices.all()) {
                state["notes"].push_back(describe(notice, "note"));
            }
        }
        if (const auto edition = editionFor(draft, request);
            edition && edition->id() != request.field("edition")) {
            state["edition"] = edition->description();
        }
        return state;
    }

    WebReply pictures(const Edition& edition, std::size_t first, const WebRequest& request) {
        // An image is sent once, and not with every batch that shows it.
        Flipbook book(*typesetter_, [&](const Digest& key, const std::function<Flipbook::File()>& encode) {
            if (!images_.contains(key.hex())) {
                imageBytes_ += images_.emplace(key.hex(), encode()).first->second.bytes.size();
            }
            return "image?key=" + key.hex();
        });
        const std::size_t count = std::min(numberIn(request, "count").value_or(1), mostPicturesAtOnce);
        Json batch{{"numbers", Json::array()}};
        for (std::size_t number = first; number < std::min(first + count, edition.pictureCount()); ++number) {
            batch["numbers"].push_back(book.add(edition.picture(number, *typesetter_), true));
        }
        batch["book"] = book.json();
        return replyWith(batch);
    }

    WebReply names(const Edition& edition, std::size_t picture, const WebRequest& request) {
        const std::optional<std::size_t> x = numberIn(request, "x");
        const std::optional<std::size_t> y = numberIn(request, "y");
        if (!x || !y) {
            return notFound();
        }
        return replyWith(namesAt(edition.picture(picture, *typesetter_),
                                 {static_cast<double>(*x), static_cast<double>(*y)}));
    }

    const std::string name_;
    Cache& cache_;
    const OpenMedia openMedia_;

    std::mutex mutex_;
    std::condition_variable updated_;
    /// From the clock, so that a page which has outlived one preview sees news in the next.
    const std::int64_t firstVersion_ = std::chrono::system_clock::now().time_since_epoch().count();
    std::int64_t version_ = firstVersion_;
    /// These two are kept from save to save, with all that they have read and shaped.
    std::shared_ptr<MediaStore> media_ = openMedia_();
    std::unique_ptr<Typesetter> typesetter_ = std::make_unique<Typesetter>();
    Drafts drafts_;
    WebRequest lastChoice_;
    bool layoutFailed_ = false;
    /// Those that kept the last save from being read.
    std::string mistakes_;
    Problems notices_;
    std::map<std::string, Flipbook::File> images_;
    std::size_t imageBytes_ = 0;
};

Preview::Preview(std::string name, Cache& cache, OpenMedia openMedia)
    : site_(std::make_unique<Site>(std::move(name), cache, std::move(openMedia))) {}

Preview::~Preview() = default;

std::string Preview::update(const Read& read) {
    return site_->update(read);
}

WebReply Preview::answer(const WebRequest& request) {
    return site_->answer(request);
}

}  // namespace reel
