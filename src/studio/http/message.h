#pragma once

// Requests and responses as plain values.

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "studio/http/address.h"

#include "core/text/json.h"

namespace puzzlesmith::studio {

/// Each may do all that those before it may.
enum class Role { none, read, control };

/// Ends a request with this status. The message is shown to the client, as a page or as JSON.
class HttpError : public std::runtime_error {
 public:
  HttpError(unsigned status, const std::string& message)
      : std::runtime_error(message), status_(status) {}

  [[nodiscard]] unsigned status() const { return status_; }

 private:
  unsigned status_;
};

/// Names and values, decoded. Of a name that repeats, the last value is kept.
struct Fields {
  std::map<std::string, std::string, std::less<>> values{};

  [[nodiscard]] bool has(std::string_view name) const { return values.contains(name); }
  /// Empty if it is missing.
  [[nodiscard]] const std::string& operator[](std::string_view name) const;
  /// Throws HttpError 400 unless it is a whole number.
  [[nodiscard]] std::uint64_t number(std::string_view name) const;
};

struct Request {
  /// HEAD arrives as GET.
  std::string method{};
  /// Still percent-encoded, and without the query.
  std::string path{};
  /// The path and the query, as they were sent.
  std::string target{};
  /// What stood in the places of the route's pattern.
  Fields parameters{};
  Fields query{};
  /// Their names are in lower case.
  Fields headers{};
  std::string body{};
  /// From a body of type application/x-www-form-urlencoded.
  Fields form{};
  Address client{};
  bool is_tls = false;
  Role role = Role::none;
  /// Whether the role came from a login that can be ended, or could be raised by one.
  bool is_logged_in = false;
  bool may_log_in = false;
  /// What this client's forms carry as `token`.
  std::string token{};
  /// For a handler that waits: whether the client has hung up.
  std::function<bool()> is_abandoned = [] { return false; };

  /// Such as "http://localhost:2015".
  [[nodiscard]] std::string origin() const;
  [[nodiscard]] std::string cookie(std::string_view name) const;
};

struct Response {
  unsigned status = 200;
  std::string type = "text/html; charset=utf-8";
  std::string body{};
  /// If there is one, the browser saves the body under it. Any text will do.
  std::string download_name{};
  /// They replace the usual ones of the same name.
  std::vector<std::pair<std::string, std::string>> headers{};
  /// If there is one, this file is sent in place of the body.
  std::string file{};
};

/// "See other", for after a POST.
[[nodiscard]] Response redirect(std::string location);
[[nodiscard]] Response json_response(std::string json, unsigned status = 200);
/// By the ending of a file's name.
[[nodiscard]] std::string_view media_type_of(std::string_view name);

}  // namespace puzzlesmith::studio
