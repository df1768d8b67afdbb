#pragma once

#include <functional>
#include <map>
#include <string>
#include <thread>

#include "system/sockets.h"

namespace reel {

/// What a browser asks for.
struct WebRequest {
    std::string path;
    std::map<std::string, std::string> query;

    /// Empty if the query lacks it.
    std::string field(const std::string& name) const;
};

/// What it gets.
struct WebReply {
    int status = 200;
    std::string type;
    std::string body;
    /// Its address names its content, so a browser may keep it.
    bool neverChanges = false;

    static WebReply refusal(int status, const std::string& reason);
};

/// Answers GET requests from this machine, on threads of its own, for as long as it lives.
class LoopbackServer {
public:
    /// Any thread may call it. What it throws is answered with status 500.
    using Answer = std::function<WebReply(const WebRequest&)>;

    /// Port 0 stands for any that is free. Throws std::system_error if it cannot listen.
    LoopbackServer(int port, Answer answer);
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;

    std::string url() const;

private:
    LoopbackListener listener_;
    std::jthread thread_;
};

}  // namespace reel
