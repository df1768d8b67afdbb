#pragma once

#include <string>
#include <string_view>

namespace reel {

/// The form of a Korean particle that follows `word` as it is read aloud: 로 after "1", 으로 after "3".
/// Either form may be given, with any ending (으로는); a particle with one form comes back as it is.
std::string fitParticle(std::string_view word, std::string_view particle);

}  // namespace reel
