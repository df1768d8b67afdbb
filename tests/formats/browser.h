#pragma once

#include <nlohmann/json.hpp>
#include <sys/types.h>

#include "support/pixels.h"
#include "support/scratch_folder.h"

namespace reel::testing {

/// Headless Chromium with one tab, driven through its debugging pipe. It is $CHROMIUM, or else
/// `chromium` on the PATH. Whatever goes wrong, an uncaught error in the page too, is a std::runtime_error.
class Browser {
public:
    explicit Browser(Size window);
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    void open(const std::filesystem::path& page);
    /// Waits for the value if it is a promise.
    nlohmann::json evaluate(const std::string& expression);
    void waitUntil(const std::string& expression);
    /// By its name in a KeyboardEvent: "ArrowRight", " ", "p".
    void press(const std::string& key, bool shifted = false);
    /// With the mouse, at a share of the element's width.
    void click(const std::string& selector, double across = 0.5);
    /// What the window shows where the element is.
    Bitmap screenshot(const std::string& selector);
    /// Sends a command of the DevTools protocol to the tab.
    nlohmann::json call(const std::string& method,
                        const nlohmann::json& parameters = nlohmann::json::object());

private:
    nlohmann::json receive();
    nlohmann::json boxOf(const std::string& selector);
    void close();

    ScratchFolder folder_;
    pid_t process_ = 0;
    int socket_ = -1;
    int calls_ = 0;
    std::string session_;
    std::string received_;
};

}  // namespace reel::testing
