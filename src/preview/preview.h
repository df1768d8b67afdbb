#pragma once

#include "preview/server.h"
#include "render/media_store.h"

namespace reel {

/// A page that follows a scene, and all that the page asks for. Any thread may use it.
class Preview {
public:
    /// Gives the scene's scripts as they are now, or throws.
    using Read = std::function<std::vector<Script>(Problems& notices)>;
    using OpenMedia = std::function<std::shared_ptr<MediaStore>()>;

    /// `name` is the scene's, as the page shows it.
    Preview(std::string name, Cache& cache, OpenMedia openMedia);
    ~Preview();
    Preview(const Preview&) = delete;
    Preview& operator=(const Preview&) = delete;

    /// Brings every open page up to date. Returns the mistakes that they show instead, if there are any.
    std::string update(const Read& read);
    WebReply answer(const WebRequest& request);

private:
    class Site;

    std::unique_ptr<Site> site_;
};

}  // namespace reel
