#include "settings/syntax/strict_yaml.h"

namespace reel::syntax {

InputError notAScene(Place place) {
    return {std::move(place), "a scene is a map of keys, starting with `puzzle:`",
            "begin with a line such as `puzzle: hanoi`"};
}

InputError tooDeep(Place place) {
    return {std::move(place), "the scene is nested over 32 deep",
            "use fewer lists and maps inside each other"};
}

InputError tooLarge(Place place) {
    return {std::move(place), "the scene expands past 100,000 nodes",
            "use fewer values and aliases; a long move list can go in a file of its own"};
}

}  // namespace reel::syntax
