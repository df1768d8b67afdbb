#pragma once

#include <deque>

#include "preview/edition.h"
#include "preview/server.h"

namespace reel {

/// The scripts of the last save that could be read, and the editions that pages may still be showing.
/// One thread at a time may use it.
class Drafts {
public:
    /// A script, which is laid out once a page chooses it.
    struct Draft {
        Script script;
        /// Null if it has mistakes, or has not been chosen.
        std::shared_ptr<const Edition> edition;
        std::string mistakes;
        Problems notices;
    };

    void replace(std::vector<Script> scripts, std::shared_ptr<MediaStore> media);
    /// The one that agrees best with the request's `n`, `solver`, `language` and `theme`; null if there is
    /// none.
    const Draft* choose(const WebRequest& request, Typesetter& typesetter);
    /// For each of those four that varies: its values with their labels, and which of them `chosen` has.
    nlohmann::json choicesBeside(const Draft& chosen) const;

    /// Null once it has been dropped for newer ones.
    std::shared_ptr<const Edition> find(const std::string& id);
    /// The one that was used last; null if there is none.
    std::shared_ptr<const Edition> newest() const { return kept_.empty() ? nullptr : kept_.back(); }

private:
    void keep(const std::shared_ptr<const Edition>& edition);

    std::shared_ptr<MediaStore> media_;
    std::vector<Draft> drafts_;
    std::deque<std::shared_ptr<const Edition>> kept_;
};

}  // namespace reel
