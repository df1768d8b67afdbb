#include "preview/server.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <future>
#include <list>
#include <sstream>

namespace reel {
namespace {

/// Room for the cookies of other programs on localhost.
constexpr std::size_t longestRequest = 65'536;
constexpr std::size_t mostConnections = 64;

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view digits = text.substr(at + 1, 2);
        unsigned char byte = 0;
        if (text[at] == '%' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() ==
                2) {
            plain += static_cast<char>(byte);
            at += 2;
        } else {
            plain += text[at] == '+' ? ' ' : text[at];
        }
    }
    return plain;
}

WebRequest requestFor(const std::string& target) {
    WebRequest request;
    std::istringstream rest(target);
    std::getline(rest, request.path, '?');
    for (std::string field; std::getline(rest, field, '&');) {
        if (const std::size_t equals = field.find('='); equals != std::string::npos) {
            request.query[unescaped(field.substr(0, equals))] = unescaped(field.substr(equals + 1));
        }
    }
    return request;
}

/// Another site can point its own name at this machine, but cannot make a browser send ours. The port is
/// free to differ, as it does through an SSH tunnel.
bool namesThisMachine(const std::string& host) {
    const std::size_t colon = std::min(host.find(':'), host.size());
    const std::string name = host.substr(0, colon);
    return (name == "127.0.0.1" || name == "localhost") &&
           host.find_first_not_of("0123456789", colon + 1) == std::string::npos;
}

/// Of the header lines that remain, in lower case.
std::vector<std::string> hostsIn(std::istream& lines) {
    constexpr std::string_view name = "host:";
    std::vector<std::string> hosts;
    for (std::string line; std::getline(lines, line);) {
        std::erase_if(line, [](char each) { return each == ' ' || each == '\t' || each == '\r'; });
        std::ranges::transform(line, line.begin(), [](char each) {
            return each >= 'A' && each <= 'Z' ? each - 'A' + 'a' : each;
        });
        if (line.starts_with(name)) {
            hosts.push_back(line.substr(name.size()));
        }
    }
    return hosts;
}

WebReply replyTo(const std::string& head, const LoopbackServer::Answer& answer) {
    std::istringstream lines(head);
    std::string method;
    std::string target;
    lines >> method >> target;
    if (const std::vector<std::string> hosts = hostsIn(lines);
        hosts.size() != 1 || !namesThisMachine(hosts.front())) {
        return WebReply::refusal(403, "the preview answers only to the names 127.0.0.1 and localhost");
    }
    if (method != "GET") {
        return WebReply::refusal(405, "the preview takes only GET");
    }
    try {
        return answer(requestFor(target));
    } catch (const std::exception& error) {
        return WebReply::refusal(500, error.what());
    }
}

/// One request to a connection: a new one costs nothing within one machine.
void serve(Connection connection, const LoopbackServer::Answer& answer, const std::stop_token& stop) {
    std::string head;
    std::size_t end = std::string::npos;
    while (end == std::string::npos && head.size() <= longestRequest) {
        const std::string more = connection.receive(stop);
        if (more.empty()) {
            return;
        }
        head += more;
        end = head.find("\r\n\r\n");
    }
    const WebReply reply = end == std::string::npos ? WebReply::refusal(431, "the request is too long")
                                                    : replyTo(head.substr(0, end), answer);
    connection.send(
        fmt::format("HTTP/1.1 {} \r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: {}\r\n"
                    "Allow: GET\r\nConnection: close\r\nCross-Origin-Resource-Policy: same-origin\r\n"
                    "X-Content-Type-Options: nosniff\r\n\r\n{}",
                    reply.status, reply.type, reply.body.size(),
                    reply.neverChanges ? "max-age=86400, immutable" : "no-store", reply.body),
        stop);
}

void serveAll(LoopbackListener& listener, const LoopbackServer::Answer& answer, const std::stop_token& stop) {
    std::list<std::future<void>> serving;
    while (!stop.stop_requested()) {
        std::erase_if(serving, [](const std::future<void>& each) {
            return each.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        if (serving.size() == mostConnections) {
            serving.front().wait_for(std::chrono::milliseconds(10));
        } else if (std::optional<Connection> connection = listener.accept(stop)) {
            serving.push_back(
                std::async(std::launch::async, serve, std::move(*connection), std::cref(answer), stop));
        }
    }
}

}  // namespace

std::string WebRequest::field(const std::string& name) const {
    const auto found = query.find(name);
    return found == query.end() ? "" : found->second;
}

WebReply WebReply::refusal(int status, const std::string& reason) {
    return {status, "text/plain; charset=utf-8", reason + "\n"};
}

LoopbackServer::LoopbackServer(int port, Answer answer)
    : listener_(port), thread_([this, answer = std::move(answer)](const std::stop_token& stop) {
          serveAll(listener_, answer, stop);
      }) {}

std::string LoopbackServer::url() const {
    return fmt::format("http://127.0.0.1:{}/", listener_.port());
}

}  // namespace reel
