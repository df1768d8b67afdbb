#include "formats/browser.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "cli/program.h"
#include "media_tools/decode.h"

namespace reel::testing {
namespace {

using Json = nlohmann::json;

std::vector<std::string> commandLine(const std::filesystem::path& folder) {
    const char* chosen = std::getenv("CHROMIUM");
    std::vector<std::string> words{"env",
                                   "TMPDIR=" + folder.string(),
                                   chosen != nullptr ? chosen : "chromium",
                                   "--headless",
                                   "--remote-debugging-pipe",
                                   "--disable-gpu",
                                   "--disable-quic",
                                   "--no-first-run",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--disable-sync",
                                   "--disable-dev-shm-usage",
                                   "--mute-audio",
                                   "--hide-scrollbars",
                                   "--force-color-profile=srgb",
                                   "--user-data-dir=" + (folder / "profile").string()};
    if (geteuid() == 0) {
        // Chromium does not start as root with its sandbox on.
        words.emplace_back("--no-sandbox");
    }
    return words;
}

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

Browser::Browser(Size window) {
    std::vector<std::string> words = commandLine(folder_.path());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const std::filesystem::path log = folder_.write("log", "");
    std::array<int, 2> ends{};
    process_ = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
    if (process_ < 0) {
        throw std::runtime_error("cannot start a process");
    }
    if (process_ == 0) {
        setpgid(0, 0);
        const int output = ::open(log.c_str(), O_WRONLY);
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        // It reads commands from descriptor 3 and answers on 4.
        const int end = fcntl(ends[1], F_DUPFD_CLOEXEC, 5);
        dup2(end, 3);
        dup2(end, 4);
        execvp(arguments.front(), arguments.data());
        _exit(127);
    }
    ::close(ends[1]);
    socket_ = ends[0];
    try {
        const Json tab = call("Target.createTarget", {{"url", "about:blank"}});
        session_ =
            call("Target.attachToTarget", {{"targetId", tab["targetId"]}, {"flatten", true}})["sessionId"];
        call("Runtime.enable");
        call("Emulation.setDeviceMetricsOverride", {{"width", window.width},
                                                    {"height", window.height},
                                                    {"deviceScaleFactor", 1},
                                                    {"mobile", false}});
    } catch (const std::exception&) {
        close();
        throw;
    }
}

Browser::~Browser() {
    close();
}

void Browser::close() {
    ::close(socket_);
    kill(-process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

Json Browser::receive() {
    while (received_.find('\0') == std::string::npos) {
        std::array<char, 65536> bytes{};
        pollfd waiting{socket_, POLLIN};
        const ssize_t count = poll(&waiting, 1, 120'000) > 0 ? read(socket_, bytes.data(), bytes.size()) : 0;
        if (count <= 0) {
            throw std::runtime_error("Chromium does not answer; is it installed?\n" +
                                     contentsOf(folder_ / "log"));
        }
        received_.append(bytes.data(), count);
    }
    const std::size_t end = received_.find('\0');
    Json message = Json::parse(received_.substr(0, end));
    received_.erase(0, end + 1);
    return message;
}

Json Browser::call(const std::string& method, const Json& parameters) {
    Json command{{"id", ++calls_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) {
        command["sessionId"] = session_;
    }
    const std::string text = command.dump();
    send(socket_, text.c_str(), text.size() + 1, MSG_NOSIGNAL);
    for (;;) {
        Json message = receive();
        if (message.contains("error") || message.value("method", "") == "Runtime.exceptionThrown") {
            throw std::runtime_error(fmt::format("{}: {}", method, message.dump()));
        }
        if (message.value("id", 0) == calls_) {
            return message["result"];
        }
    }
}

void Browser::open(const std::filesystem::path& page) {
    const std::string url = evaluate(fmt::format(
        "'file://' + {}.split('/').map(encodeURIComponent).join('/')", Json(page.string()).dump()));
    call("Page.navigate", {{"url", url}});
    waitUntil(fmt::format("location.href === {} && document.readyState === 'complete'", Json(url).dump()));
}

Json Browser::evaluate(const std::string& expression) {
    Json answer = call("Runtime.evaluate",
                       {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (answer.contains("exceptionDetails")) {
        throw std::runtime_error(fmt::format("{}: {}", expression, answer.dump()));
    }
    return answer["result"]["value"];
}

void Browser::waitUntil(const std::string& expression) {
    if (!eventually([&] { return evaluate(expression) == true; })) {
        throw std::runtime_error("never true: " + expression);
    }
}

void Browser::press(const std::string& key, bool shifted) {
    static const std::map<std::string, int> codes{{"PageUp", 33},     {"PageDown", 34},  {"End", 35},
                                                  {"Home", 36},       {"ArrowLeft", 37}, {"ArrowUp", 38},
                                                  {"ArrowRight", 39}, {"ArrowDown", 40}};
    Json event{{"type", "keyDown"}, {"key", key}, {"modifiers", shifted ? 8 : 0}};
    if (codes.contains(key)) {
        event["windowsVirtualKeyCode"] = codes.at(key);
    } else {
        event["text"] = key;
    }
    call("Input.dispatchKeyEvent", event);
    event["type"] = "keyUp";
    call("Input.dispatchKeyEvent", event);
}

Json Browser::boxOf(const std::string& selector) {
    return evaluate(
        fmt::format("document.querySelector({}).getBoundingClientRect().toJSON()", Json(selector).dump()));
}

void Browser::click(const std::string& selector, double across) {
    const Json box = boxOf(selector);
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", box["x"].get<double>() + box["width"].get<double>() * across},
                                          {"y", box["y"].get<double>() + box["height"].get<double>() / 2},
                                          {"button", "left"},
                                          {"clickCount", 1}});
    }
}

Bitmap Browser::screenshot(const std::string& selector) {
    const Json box = boxOf(selector);
    const auto side = [&](const char* name) {
        return static_cast<int>(std::lround(box[name].get<double>()));
    };
    const std::string png = call("Page.captureScreenshot", {{"optimizeForSpeed", true}})["data"];
    Bitmap part({side("width"), side("height")});
    const PixelRect area{side("x"), side("y"), part.size.width, part.size.height};
    decodeFrames(folder_.write("screenshot.png", fromBase64(png)), [&](const DecodedFrame& window) {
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
