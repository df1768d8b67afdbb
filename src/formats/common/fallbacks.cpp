#include "formats/common/fallbacks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace reel {

double Grade::weight() const {
    // Only edges cost bytes, so they grow little faster than a side does; captions cost the same at any rate.
    return std::pow(rate.perSecond(), 0.8) * std::pow(size.width * 1.0 * size.height, 0.62) *
           (colours < allColours ? 0.85 : 1);
}

std::string Grade::lossesFrom(const Grade& wanted) const {
    std::vector<std::string> parts;
    if (rate != wanted.rate) {
        parts.push_back(
            fmt::format("{:.4g} fps instead of {:.4g}", rate.perSecond(), wanted.rate.perSecond()));
    }
    if (colours != wanted.colours) {
        parts.push_back(fmt::format("at most {} colours", colours));
    }
    if (size != wanted.size) {
        parts.push_back(fmt::format("{}x{} instead of {}x{}", size.width, size.height, wanted.size.width,
                                    wanted.size.height));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<FrameRate> ratesFrom(FrameRate wanted) {
    std::vector<FrameRate> rates{wanted};
    for (const int perSecond : {33, 25, 20, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1}) {
        if (perSecond < wanted.perSecond()) {
            rates.push_back({perSecond, 1});
        }
    }
    return rates;
}

std::vector<Grade> gradesFrom(const Grade& best, bool hasPalette) {
    std::vector<Grade> grades{best};
    const auto lowerRateTo = [&](double least) {
        for (const FrameRate rate : ratesFrom(grades.back().rate)) {
            if (rate != grades.back().rate && rate.perSecond() >= least) {
                grades.push_back({rate, grades.back().colours, grades.back().size});
            }
        }
    };
    const auto lowerSideTo = [&](int least) {
        for (Size size = grades.back().size; std::min(size.width, size.height) > least;) {
            const double side = std::max<double>(least, std::min(size.width, size.height) * 0.88);
            const double scale = side / std::min(best.size.width, best.size.height);
            size = {static_cast<int>(std::lround(best.size.width * scale)),
                    static_cast<int>(std::lround(best.size.height * scale))};
            grades.push_back({grades.back().rate, grades.back().colours, size});
        }
    };
    // Motion still reads at 12 fps, and captions keep their 18 px down to 270 lines.
    lowerRateTo(12);
    if (hasPalette) {
        grades.push_back({grades.back().rate, 31, best.size});
    }
    lowerRateTo(10);
    lowerSideTo(270);
    lowerRateTo(6);
    lowerSideTo(180);
    return grades;
}

}  // namespace reel
