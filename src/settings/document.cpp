#include "settings/document.h"

#include "settings/syntax/draft.h"

namespace reel {

Value parseDocument(const std::shared_ptr<const Source>& source, Problems& problems) {
    Problems found;
    Value document;
    const bool readable = found.attempt([&] {
        const syntax::Draft draft = syntax::proofreadDocument(source, found);
        if (draft.tokens.empty()) {
            throw InputError({source}, "the scene is empty", "begin with a line such as `puzzle: hanoi`");
        }
        document = syntax::buildTree(draft, found);
        if (!document.isMap()) {
            throw syntax::notAScene(document.place);
        }
    });
    if (!readable) {
        found.throwIfAny();
    }
    for (const Problem& problem : found.all()) {
        problems.add(problem);
    }
    return document;
}

}  // namespace reel
