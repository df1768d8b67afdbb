#include "system/sockets.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace reel {
namespace {

/// Makes a socket that never blocks, and that no started program inherits.
Descriptor ownSocket(int number) {
    Descriptor socket(number);
    const bool ready =
        socket && fcntl(number, F_SETFD, FD_CLOEXEC) == 0 && fcntl(number, F_SETFL, O_NONBLOCK) == 0;
    return ready ? std::move(socket) : Descriptor();
}

bool waitFor(const Descriptor& socket, short event, const std::stop_token& stop) {
    constexpr int millisecondsBetweenLooks = 50;
    constexpr int mostLooks = 200;
    pollfd waiting{.fd = socket.get(), .events = event};
    for (int look = 0; look < mostLooks && !stop.stop_requested(); ++look) {
        if (poll(&waiting, 1, millisecondsBetweenLooks) > 0) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::string Connection::receive(const std::stop_token& stop) {
    std::array<char, 4096> bytes{};
    const ssize_t count =
        waitFor(socket_, POLLIN, stop) ? recv(socket_.get(), bytes.data(), bytes.size(), 0) : 0;
    return count > 0 ? std::string(bytes.data(), count) : "";
}

void Connection::send(std::string_view bytes, const std::stop_token& stop) {
    while (!bytes.empty() && waitFor(socket_, POLLOUT, stop)) {
        const ssize_t count = ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0) {
            return;
        }
        bytes.remove_prefix(count);
    }
}

LoopbackListener::LoopbackListener(int port) : socket_(ownSocket(socket(AF_INET, SOCK_STREAM, 0))) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    // Otherwise a port could not be used again for a minute after its last listener had gone.
    const int reuse = 1;
    if (!socket_ || setsockopt(socket_.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse) != 0 ||
        bind(socket_.get(), general, size) != 0 || listen(socket_.get(), SOMAXCONN) != 0 ||
        getsockname(socket_.get(), general, &size) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    port_ = ntohs(address.sin_port);
}

std::optional<Connection> LoopbackListener::accept(const std::stop_token& stop) {
    Descriptor peer =
        ownSocket(waitFor(socket_, POLLIN, stop) ? ::accept(socket_.get(), nullptr, nullptr) : -1);
    return peer ? std::optional(Connection(std::move(peer))) : std::nullopt;
}

}  // namespace reel
