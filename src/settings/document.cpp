#include "settings/document.h"

#include "settings/syntax/strict_yaml.h"

namespace reel {

Value parseDocument(const std::shared_ptr<const Source>& source, Problems& problems) {
    Problems found;
    Value document;
    const bool readable = found.attempt([&] {
        const syntax::StrictYaml strict = syntax::proofreadDocument(source, found);
        if (strict.tokens.empty()) {
            throw InputError({source}, "the scene is empty", "begin with a line such as `puzzle: hanoi`");
        }
        document = syntax::buildTree(strict, found);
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
