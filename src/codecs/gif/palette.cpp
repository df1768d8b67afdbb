#include "codecs/gif/palette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "codecs/gif/colour_matcher.h"
#include "support/failure.h"
#include "support/pixel_tools.h"

namespace reel {
namespace {

/// For the worst sample. The margin over 40 dB is for the frames that were not sampled.
constexpr double leastPsnr = 42;
/// The root mean square error, for each channel, of the pixels that are not flat. It keeps text smooth in
/// a picture so empty that any edges would pass for the whole.
constexpr double largestEdgeError = 13;
constexpr double largestPhotoError = 1;
/// A photograph's colours are pooled until no more than this many are left.
constexpr std::size_t mostShades = 8192;

/// A colour of the samples, and how the palette so far serves it.
struct Shade {
    Colour colour;
    double pixels = 0;
    std::size_t nearest = 0;
    int error = 0;
};

/// How many pixels of each shade one sample has.
struct Census {
    std::vector<std::pair<std::size_t, std::uint32_t>> counts;
    std::size_t area = 0;
    double weight = 1;
};

/// Grows a palette by k-means, round flat colours that never move.
class PaletteFitter {
public:
    PaletteFitter(Palette flats, std::vector<Shade> shades)
        : palette_(std::move(flats)), fixed_(palette_.size()), shades_(std::move(shades)) {
        assign();
        for (const Shade& shade : shades_) {
            edgePixels_ += shade.error > 0 ? shade.pixels : 0;
        }
    }

    std::size_t size() const { return palette_.size(); }

    bool serves(const std::vector<Census>& samples, double largestError) const {
        double total = 0;
        for (const Census& sample : samples) {
            double error = 0;
            for (const auto& [shade, pixels] : sample.counts) {
                error += static_cast<double>(shades_[shade].error) * pixels;
            }
            if (error > 3.0 * static_cast<double>(sample.area) * 255 * 255 / std::pow(10, leastPsnr / 10)) {
                return false;
            }
            total += error * sample.weight;
        }
        return total <= 3 * edgePixels_ * largestError * largestError;
    }

    /// Tries the worst-served shade of each of the neediest entries, and adds the one that helps most.
    void addColour() {
        constexpr std::size_t tries = 12;
        std::vector<std::pair<double, std::uint32_t>> worst(size());
        for (const Shade& shade : shades_) {
            worst[shade.nearest] =
                std::max(worst[shade.nearest], {shade.pixels * shade.error, shade.colour.hex()});
        }
        std::ranges::sort(worst, std::greater{});
        worst.resize(std::min(worst.size(), tries));
        for (auto& [gain, hex] : worst) {
            gain = gain > 0 ? gainFrom(Colour::fromHex(hex)) : 0;
        }
        palette_.push_back(Colour::fromHex(std::ranges::max(worst).second));
        for (Shade& shade : shades_) {
            if (const int error = squaredDistance(shade.colour, palette_.back()); error < shade.error) {
                shade.error = error;
                shade.nearest = size() - 1;
            }
        }
    }

    /// Moves each free colour to the mean of the shades that it serves.
    void settle() {
        std::vector<std::array<double, 4>> sums(size());
        for (const Shade& shade : shades_) {
            std::array<double, 4>& sum = sums[shade.nearest];
            sum[0] += shade.pixels * shade.colour.red;
            sum[1] += shade.pixels * shade.colour.green;
            sum[2] += shade.pixels * shade.colour.blue;
            sum[3] += shade.pixels;
        }
        for (std::size_t i = fixed_; i < size(); ++i) {
            const auto mean = [&](int channel) {
                return static_cast<std::uint8_t>(std::lround(sums[i][channel] / sums[i][3]));
            };
            if (sums[i][3] > 0) {
                palette_[i] = {mean(0), mean(1), mean(2)};
            }
        }
        assign();
    }

    Palette distinctColours() const {
        Palette distinct;
        for (const Colour colour : palette_) {
            if (std::ranges::find(distinct, colour) == distinct.end()) {
                distinct.push_back(colour);
            }
        }
        return distinct;
    }

private:
    void assign() {
        for (Shade& shade : shades_) {
            shade.nearest = nearestIn(palette_, shade.colour);
            shade.error = squaredDistance(shade.colour, palette_[shade.nearest]);
        }
    }

    double gainFrom(Colour candidate) const {
        double gain = 0;
        for (const Shade& shade : shades_) {
            gain += shade.pixels * std::max(shade.error - squaredDistance(shade.colour, candidate), 0);
        }
        return gain;
    }

    Palette palette_;
    std::size_t fixed_;
    std::vector<Shade> shades_;
    double edgePixels_ = 0;
};

using Histogram = std::unordered_map<std::uint32_t, double>;

/// Gives each colour a shade. Colours that differ only in their lowest bits share that of the commonest.
std::vector<Shade> poolShades(const Histogram& histogram,
                              std::unordered_map<std::uint32_t, std::size_t>& shadeOf) {
    std::vector<std::pair<double, std::uint32_t>> commonestFirst;
    for (const auto& [hex, pixels] : histogram) {
        commonestFirst.emplace_back(pixels, hex);
    }
    std::ranges::sort(commonestFirst, std::greater{});
    for (unsigned droppedBits = 0;; ++droppedBits) {
        const std::uint32_t mask = (0xFFU << droppedBits & 0xFFU) * 0x010101U;
        std::unordered_map<std::uint32_t, std::size_t> pools;
        std::vector<Shade> shades;
        for (auto next = commonestFirst.begin(); shades.size() <= mostShades; ++next) {
            if (next == commonestFirst.end()) {
                return shades;
            }
            const auto [pool, isNew] = pools.try_emplace(next->second & mask, shades.size());
            if (isNew) {
                shades.push_back({Colour::fromHex(next->second)});
            }
            shades[pool->second].pixels += next->first;
            shadeOf[next->second] = pool->second;
        }
    }
}

}  // namespace

void PaletteBuilder::addFlat(Colour colour) {
    if (std::ranges::find(flats_, colour) == flats_.end()) {
        flats_.push_back(colour);
    }
}

void PaletteBuilder::addSample(const Bitmap& frame, double weight) {
    std::unordered_map<std::uint32_t, std::uint32_t> counts;
    for (auto run = frame.pixels.begin(); run != frame.pixels.end();) {
        const std::uint32_t pixel = *run;
        const auto end =
            std::find_if(run, frame.pixels.end(), [&](std::uint32_t next) { return next != pixel; });
        if (isMostlyOpaque(pixel)) {
            counts[unpremultiplied(pixel) & ~opaqueAlpha] += end - run;
        }
        run = end;
    }
    samples_.push_back({{counts.begin(), counts.end()}, frame.pixels.size(), weight});
}

Palette PaletteBuilder::build(int mostColours) const {
    const std::size_t limit = std::clamp(mostColours, 1, 255);
    Histogram histogram;
    for (const Sample& sample : samples_) {
        for (const auto& [hex, pixels] : sample.counts) {
            histogram[hex] += pixels * sample.weight;
        }
    }
    Palette fixed = flats_;
    if (fixed.size() > limit) {
        // They compete for places like any other colour, by how much of the samples they cover.
        for (const Colour colour : fixed) {
            ++histogram[colour.hex()];
        }
        fixed.clear();
    }
    std::unordered_map<std::uint32_t, std::size_t> shadeOf;
    std::vector<Shade> shades = poolShades(histogram, shadeOf);
    if (fixed.empty()) {
        fixed.push_back(shades.empty() ? Colour{} : shades.front().colour);
    }
    std::vector<Census> censuses;
    for (const Sample& sample : samples_) {
        std::vector<std::uint32_t> pixelsOfShade(shades.size());
        for (const auto& [hex, pixels] : sample.counts) {
            pixelsOfShade[shadeOf.at(hex)] += pixels;
        }
        Census& census = censuses.emplace_back(Census{.area = sample.area, .weight = sample.weight});
        for (std::size_t shade = 0; shade < shades.size(); ++shade) {
            if (pixelsOfShade[shade] > 0) {
                census.counts.emplace_back(shade, pixelsOfShade[shade]);
            }
        }
    }

    const double largestError = subject_ == Subject::photo ? largestPhotoError : largestEdgeError;
    PaletteFitter fitter(std::move(fixed), std::move(shades));
    for (std::size_t settledAt = 0; fitter.size() < limit && !fitter.serves(censuses, largestError);) {
        throwIfStopped();
        fitter.addColour();
        // Settling costs more as the palette grows, and each new colour matters less.
        if (fitter.size() > settledAt + settledAt / 16 || fitter.size() == limit) {
            fitter.settle();
            settledAt = fitter.size();
        }
    }
    return fitter.distinctColours();
}

}  // namespace reel
