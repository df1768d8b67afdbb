#pragma once

#include <stop_token>

#include "system/files.h"

// No call here waits on for long once its token says to stop.
namespace reel {

/// One end of a TCP connection. It gives up on a peer that has done nothing for ten seconds.
class Connection {
public:
    explicit Connection(Descriptor socket) : socket_(std::move(socket)) {}

    /// What has come next; empty if nothing more will.
    std::string receive(const std::stop_token& stop);
    /// A peer that has gone is no failure.
    void send(std::string_view bytes, const std::stop_token& stop);

private:
    Descriptor socket_;
};

/// Takes connections at 127.0.0.1, which no other machine can reach.
class LoopbackListener {
public:
    /// Port 0 stands for any that is free. Throws std::system_error.
    explicit LoopbackListener(int port);

    int port() const { return port_; }
    /// Empty if nobody has come for a while.
    std::optional<Connection> accept(const std::stop_token& stop);

private:
    Descriptor socket_;
    int port_ = 0;
};

}  // namespace reel
