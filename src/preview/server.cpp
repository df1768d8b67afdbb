#include "preview/server.h"

#include <fmt/format.h>
#include <httplib.h>

#include <future>
#include <system_error>

#include "system/sockets.h"

namespace reel {
namespace {

constexpr const char* loopback = "127.0.0.1";

/// Another site can point its own name at this machine, but cannot make a browser send ours. The port is
/// free to differ, as it does through an SSH tunnel.
bool namesThisMachine(const std::string& host) {
    const std::size_t colon = std::min(host.find(':'), host.size());
    const std::string name = host.substr(0, colon);
    return (name == loopback || name == "localhost") &&
           host.find_first_not_of("0123456789", colon + 1) == std::string::npos;
}

WebReply replyTo(const httplib::Request& request, const LoopbackServer::Answer& answer) {
    if (request.get_header_value_count("Host") != 1 || !namesThisMachine(request.get_header_value("Host"))) {
        return WebReply::refusal(403, "the preview answers only to the names 127.0.0.1 and localhost");
    }
    if (request.method != "GET") {
        return WebReply::refusal(405, "the preview takes only GET");
    }
    if (!request.ranges.empty()) {
        return WebReply::refusal(416, "the preview sends only whole files");
    }
    try {
        return answer({request.path, {request.params.begin(), request.params.end()}});
    } catch (const std::exception& error) {
        return WebReply::refusal(500, error.what());
    }
}

void send(WebReply reply, httplib::Response& response) {
    response.status = reply.status;
    response.set_header("Cache-Control", reply.neverChanges ? "max-age=86400, immutable" : "no-store");
    response.set_header("Cross-Origin-Resource-Policy", "same-origin");
    response.set_header("X-Content-Type-Options", "nosniff");
    // A plain body would be compressed, which takes far longer than sending it within one machine.
    const std::size_t size = reply.body.size();
    response.set_content_provider(
        size, reply.type,
        [body = std::move(reply.body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
            return offset < body.size() && sink.write(&body[offset], std::min(length, body.size() - offset));
        });
}

}  // namespace

std::string WebRequest::field(const std::string& name) const {
    const auto found = query.find(name);
    return found == query.end() ? "" : found->second;
}

WebReply WebReply::refusal(int status, const std::string& reason) {
    return {status, "text/plain; charset=utf-8", reason + "\n"};
}

struct LoopbackServer::Listener {
    httplib::Server server;
    int port = 0;
    std::future<bool> listening;
};

LoopbackServer::LoopbackServer(int port, Answer answer) : listener_(std::make_unique<Listener>()) {
    httplib::Server& server = listener_->server;
    // Each connection holds a thread, and a browser opens up to six.
    server.new_task_queue = [] { return new httplib::ThreadPool(16); };
    // The library's own options would let two previews share a port.
    server.set_socket_options(allowRestartOnPort);
    server.set_tcp_nodelay(true);
    // Stopping waits for idle connections.
    server.set_keep_alive_timeout(1);
    server.set_keep_alive_max_count(1000);
    server.set_pre_routing_handler(
        [answer = std::move(answer)](const httplib::Request& request, httplib::Response& response) {
            send(replyTo(request, answer), response);
            return httplib::Server::HandlerResponse::Handled;
        });
    listener_->port = port == 0                             ? server.bind_to_any_port(loopback)
                      : server.bind_to_port(loopback, port) ? port
                                                            : -1;
    if (listener_->port < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    listener_->listening = std::async(std::launch::async, [&server] { return server.listen_after_bind(); });
}

LoopbackServer::~LoopbackServer() {
    // A server that has yet to start would not hear of the stop.
    while (!listener_->server.is_running() &&
           listener_->listening.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
    }
    listener_->server.stop();
    listener_->listening.wait();
}

std::string LoopbackServer::url() const {
    return fmt::format("http://{}:{}/", loopback, listener_->port);
}

}  // namespace reel
