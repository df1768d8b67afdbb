#include "render/receipt.h"

#include <fmt/format.h>

#include <sstream>

namespace reel {
namespace {

Digest keyOf(const Target& target) {
    const Output& output = target.output;
    return Hasher()
        .add("receipt", target.production->digest(), output.format->name, output.size, output.rate,
             output.quality, output.embedSubtitles, output.transparent, output.plays,
             output.maxBytes.value_or(0), output.maxFrames.value_or(0), target.path.extension().native())
        .digest();
}

}  // namespace

std::optional<Result> findReceipt(const Target& target, const Cache& cache) {
    const std::optional<std::string> receipt =
        target.output.format->linksToOthers ? std::nullopt : cache.find(keyOf(target));
    const std::optional<Digest> content = receipt ? digestOfFile(target.path) : std::nullopt;
    if (!receipt || !content) {
        return std::nullopt;
    }
    Result result{Result::Status::unchanged};
    std::istringstream fields(*receipt);
    std::string expected;
    fields >> expected >> result.bytes >> result.storedFrames >> std::ws;
    std::getline(fields, result.message);
    return expected == content->hex() ? std::optional(result) : std::nullopt;
}

void storeReceipt(const Target& target, const Result& result, Cache& cache) {
    if (cache.isOn() && !target.output.format->linksToOthers && result.content) {
        cache.store(keyOf(target), fmt::format("{} {} {} {}", result.content->hex(), result.bytes,
                                               result.storedFrames, result.message));
    }
}

}  // namespace reel
