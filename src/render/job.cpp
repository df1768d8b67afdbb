#include "render/job.h"

#include <fmt/format.h>

#include <sstream>

#include "render/cuts.h"
#include "render/guard.h"

namespace reel {
namespace {

/// A job without parts.
class DocumentJob : public Job {
public:
    DocumentJob(WriteDocument write, const Target& target, Cache& cache)
        : write_(std::move(write)), target_(target), cache_(cache) {}

    std::optional<Result> finish(Typesetter& typesetter) override {
        Document document = write_(target_, cache_, typesetter);
        Result result = saveFile(target_, document.bytes);
        result.message = std::move(document.note);
        return result;
    }

private:
    WriteDocument write_;
    const Target& target_;
    Cache& cache_;
};

Digest receiptKeyOf(const Target& target) {
    const Output& output = target.output;
    return Hasher()
        .add("receipt", target.production->digest(), output.format->name, output.size, output.rate,
             output.options.canonical(), target.path.extension().native())
        .digest();
}

std::optional<std::string> receiptOf(const Target& target, const Cache& cache) {
    return target.output.format->linksToOthers ? std::nullopt : cache.find(receiptKeyOf(target));
}

}  // namespace

std::optional<Result> findReceipt(const Target& target, const Cache& cache) {
    const std::optional<std::string> receipt = receiptOf(target, cache);
    const std::optional<Digest> content = receipt ? digestOfFile(target.path) : std::nullopt;
    if (!receipt || !content) {
        return std::nullopt;
    }
    Result result{Result::Status::unchanged};
    std::istringstream fields(*receipt);
    double plainCost = 0;
    std::string expected;
    fields >> plainCost >> expected >> result.bytes >> result.storedFrames >> std::ws;
    std::getline(fields, result.message);
    return expected == content->hex() ? std::optional(result) : std::nullopt;
}

void storeReceipt(const Target& target, const Result& result, Cache& cache) {
    if (cache.isOn() && !target.output.format->linksToOthers && result.content) {
        const double plainCost = target.preparation == Target::Preparation::withNotes ? 0 : target.cost;
        cache.store(receiptKeyOf(target), fmt::format("{} {} {} {} {}", plainCost, result.content->hex(),
                                                      result.bytes, result.storedFrames, result.message));
    }
}

void prepareUnlessKnown(Target& target, const Cache& cache, Typesetter& typesetter, Problems& notices) {
    const Format& format = *target.output.format;
    if (!format.writer->prepare) {
        return;
    }
    double plainCost = 0;
    std::istringstream(receiptOf(target, cache).value_or("")) >> plainCost;
    if (plainCost > 0 && !format.isFolder) {
        target.cost = plainCost;
        target.preparation = Target::Preparation::putOff;
        return;
    }
    Problems notes;
    format.writer->prepare(target, typesetter, notes);
    for (const Problem& note : notes.all()) {
        notices.add(note);
    }
    typesetter.noteStandIns(notes);
    target.preparation = notes.empty() ? Target::Preparation::plain : Target::Preparation::withNotes;
}

void prepareFrames(Target& target, Typesetter& typesetter, double effort) {
    const Output& output = target.output;
    target.film = target.production->film(output.size, output.transparent, typesetter);
    const auto changes =
        static_cast<double>(Frames(target.production->timeline(), output.rate).changeCount());
    target.cost += changes * output.size.width * output.size.height / 1e6 * effort;
}

std::shared_ptr<const Writer> documentWriter(WriteDocument write, Writer::Prepare prepare) {
    return std::make_shared<Writer>(
        Writer{std::move(prepare), [write = std::move(write)](const Target& target, Cache& cache) {
                   return std::make_unique<DocumentJob>(write, target, cache);
               }});
}

}  // namespace reel
