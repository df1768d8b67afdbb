#include "formats/browser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>

#include "cli/program.h"
#include "media_tools/decode.h"

namespace reel::testing {
namespace {

using Json = nlohmann::json;

std::string fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char digit : text.substr(0, text.find('='))) {
        bits = bits << 6U | digits.find(digit);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

}  // namespace

Browser::Browser(Size window)
    : driver_(name() == "chromium" ? driveChromium(window) : driveByWebDriver(name(), window)) {}

std::string Browser::name() {
    const char* chosen = std::getenv("PUZZLEREEL_BROWSER");
    return chosen != nullptr ? chosen : "chromium";
}

void Browser::open(const std::filesystem::path& page, const std::string& fragment) {
    const std::string url = evaluate(fmt::format(
        "'file://' + {}.split('/').map(encodeURIComponent).join('/')", Json(page.string()).dump()));
    visit(url + fragment);
}

void Browser::visit(const std::string& url) {
    driver_->navigate(url);
    waitUntil(fmt::format("location.href.split('#')[0] === {} && document.readyState === 'complete'",
                          Json(url.substr(0, url.find('#'))).dump()));
}

void Browser::reload() {
    evaluate("window.left = true, setTimeout(() => location.reload())");
    waitUntil("!window.left && document.readyState === 'complete'");
}

void Browser::waitUntil(const std::string& expression) {
    // Through WebDriver each look is slow, and `eventually` alone would go on for an hour.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    const bool held = eventually([&] {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("never true: " + expression);
        }
        try {
            return evaluate(expression) == true;
        } catch (const std::runtime_error& error) {
            // A page that is being left gives no answer, and the next will.
            const std::string_view reason = error.what();
            if (std::ranges::none_of(
                    std::array{"navigated", "unloaded", "find context", "context was destroyed",
                               "rowsing context", "execution context", "active page"},
                    [&](const char* sign) { return reason.find(sign) != std::string::npos; })) {
                throw;
            }
            return false;
        }
    });
    if (!held) {
        throw std::runtime_error("never true: " + expression);
    }
}

std::string Browser::textOf(const std::string& selector) {
    return evaluate(fmt::format("document.querySelector({}).textContent", Json(selector).dump()));
}

Rect Browser::boxOf(const std::string& selector) {
    const Json box = evaluate(
        fmt::format("document.querySelector({}).getBoundingClientRect().toJSON()", Json(selector).dump()));
    return {box["x"], box["y"], box["width"], box["height"]};
}

void Browser::click(const std::string& selector, double across) {
    const Rect box = boxOf(selector);
    click(Point{box.x + box.width * across, box.centre().y});
}

Bitmap Browser::screenshot(const std::string& selector) {
    const Rect box = boxOf(selector);
    const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
    const ScratchFolder folder;
    Bitmap part({whole(box.width), whole(box.height)});
    const PixelRect area{whole(box.x), whole(box.y), part.size.width, part.size.height};
    decodeFrames(folder.write("screenshot.png", fromBase64(driver_->screenshot())),
                 [&](const DecodedFrame& window) {
                     if (area.x < 0 || area.y < 0 || area.x + area.width > window.picture.size.width ||
                         area.y + area.height > window.picture.size.height) {
                         throw std::runtime_error(selector + " sticks out of the window");
                     }
                     for (int y = 0; y < area.height; ++y) {
                         std::copy_n(window.picture.row(area.y + y) + area.x, area.width, part.row(y));
                     }
                 });
    return part;
}

}  // namespace reel::testing
