// Code that few runs need is not linked, so that the others do not wait for it to load.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "support/digest.h"

namespace reel {

/// The address of a function with C linkage in one of the program's own modules, which then stays loaded.
/// Throws OutputError.
void* functionInModule(const std::string& module, const char* function);
/// The same for a library that CMake's `load_on_demand` names, such as `avcodec`.
void* symbolInLibrary(std::string_view library, const char* symbol);

/// Libraries' files, each with its `editionOfLibrary`.
using Libraries = std::map<std::string, Digest>;

/// All that those two have brought in so far, as they were then.
Libraries librariesLoadedOnDemand();
/// Changes when the file does, or when the system might load another in its place. It loads nothing.
Digest editionOfLibrary(const std::string& file);
/// Of the libraries that the program started with.
Digest linkedLibrariesDigest();

/// A text as a template's argument.
template <std::size_t Size>
struct SymbolName {
    constexpr SymbolName(const char (&text)[Size]) { std::copy_n(text, Size, letters.begin()); }
    std::array<char, Size> letters{};
};

template <SymbolName Library, SymbolName Name, class Returned, class... Parameters>
Returned callInLibrary(Parameters... arguments) {
    static const auto function = reinterpret_cast<Returned (*)(Parameters...)>(
        symbolInLibrary(Library.letters.data(), Name.letters.data()));
    return function(arguments...);
}

/// Gives a function of that type, which finds the library's own at its first call.
template <SymbolName Library, SymbolName Name, class Returned, class... Parameters>
constexpr auto onDemand(Returned (* /*type*/)(Parameters...)) {
    return &callInLibrary<Library, Name, Returned, Parameters...>;
}

}  // namespace reel

/// Within its namespace, makes `function` load its library when it is first called, which may throw
/// OutputError. A call to a function that lacks this line does not link.
#define ON_DEMAND(library, function) ON_DEMAND_NAMED(#library, function)
// One step later, a name that is itself a macro has become the real one.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ON_DEMAND_NAMED(library, function) \
    constexpr auto function = ::reel::onDemand<library, #function>(decltype(&::function){})
// NOLINTEND(bugprone-macro-parentheses)
