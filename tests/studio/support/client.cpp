#include "studio/support/client.h"

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/parts.h"
#include "studio/http/url.h"

namespace puzzlesmith::testing {

Connection::Connection(std::uint16_t port, const std::string& from)
    : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval patience{.tv_sec = 60};
  ::setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  const sockaddr_in own{AF_INET, 0, {::inet_addr(from.c_str())}};
  const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  if (::bind(socket_, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0 ||
      ::connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0) {
    ::close(socket_);
    throw std::runtime_error("cannot connect to the studio");
  }
}

Connection::~Connection() {
  ::close(socket_);
}

void Connection::send(const std::string& bytes) const {
  // The server may answer and close before it has had them all.
  ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

Reply Connection::receive() const {
  std::string bytes;
  const auto read_more = [&] {
    std::array<char, 1 << 15> buffer;
    const ssize_t size = ::read(socket_, buffer.data(), buffer.size());
    if (size < 0 && errno == EAGAIN) throw std::runtime_error("the studio does not answer");
    if (size > 0) bytes.append(buffer.data(), size);
    return size > 0;
  };
  std::size_t end = 0;
  while ((end = bytes.find("\r\n\r\n")) == std::string::npos) {
    if (!read_more()) return {};
  }
  Reply reply{.status = std::stoi(bytes.substr(9, 3))};
  for (const std::string_view line : parts_of({bytes.data(), end}, "\r\n")) {
    const std::size_t colon = line.find(':');
    reply.headers[lower_case(line.substr(0, colon))] = trim(line.substr(colon + 1));
  }
  bytes.erase(0, end + 4);
  const std::size_t size =
      reply.status == 304 ? 0 : std::stoul("0" + reply.headers["content-length"]);
  while (bytes.size() < size && read_more()) {
  }
  reply.body = std::move(bytes);
  return reply;
}

Client Client::with(const std::string& header, const std::string& value) const {
  Client changed = *this;
  changed.headers[header] = value;
  return changed;
}

std::string Client::bytes_of(const std::string& method, const std::string& target,
                             const std::string& body) const {
  Pairs all = headers;
  all.emplace("Host", "localhost:" + std::to_string(port));
  if (method == "POST") {
    all.emplace("Origin", "http://" + all["Host"]);
    all.emplace("Content-Type", "application/x-www-form-urlencoded");
    all.emplace("Content-Length", std::to_string(body.size()));
  }
  std::string bytes = method + " " + target + " HTTP/1.1\r\n";
  for (const auto& [name, value] : all) {
    if (!value.empty()) bytes.append(name).append(": ").append(value).append("\r\n");
  }
  return bytes + "\r\n" + body;
}

Reply Client::request(const std::string& method, const std::string& target,
                      const std::string& body) const {
  const Connection connection(port, from);
  connection.send(bytes_of(method, target, body));
  return connection.receive();
}

Reply Client::post(const std::string& target, const Pairs& form) const {
  std::string body;
  for (const auto& [name, value] : form) {
    body.append(body.empty() ? "" : "&").append(name).append("=") += studio::url_encoded(value);
  }
  return request("POST", target, body);
}

}  // namespace puzzlesmith::testing
