#include "studio/access/gate.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/parts.h"
#include "studio/access/secrets.h"

namespace puzzlesmith::studio {
namespace {

/// From "host", "host:port" or "[address]:port".
std::string host_in(std::string_view authority) {
  if (authority.starts_with('[')) return std::string(authority.substr(1, authority.find(']') - 1));
  return lower_case(trim(authority.substr(0, authority.find(':')), "."));
}

/// Browsers share cookies among the ports of a host, so each studio has a name of its own.
std::string login_cookie_name(const Request& request) {
  return "puzzlesmith-" + digest_of(request.headers["host"]).substr(0, 8);
}

std::string login_cookie(const Request& request, std::string_view value, std::uint64_t seconds) {
  return fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}",
                     login_cookie_name(request), value, seconds, request.is_tls ? "; Secure" : "");
}

}  // namespace

Gate::Gate(const Configuration& configuration)
    : configuration_(configuration),
      deny_(configuration.text("deny")),
      admin_(configuration.text("admin")),
      allow_(configuration.text("allow")),
      logins_(configuration.text("user"), configuration.text("password_hash"),
              std::chrono::minutes(configuration.number("login_minutes"))),
      hosts_{"localhost"},
      read_token_(random_token()),
      control_token_(random_token()) {
  for (const std::string& host : configuration.list("hosts")) {
    hosts_.insert(lower_case(host));
  }
  const std::vector<std::string_view> base = parts_of(configuration.text("base_address"), "/");
  if (base.size() > 1) hosts_.insert(host_in(base[1]));
}

bool Gate::is_our_host(std::string_view header) const {
  const auto belongs = [](char letter) {
    return is_letter(letter) || is_digit(letter) ||
           std::string_view(".-:[]").find(letter) != std::string::npos;
  };
  const std::string host = host_in(header);
  // An address cannot be pointed elsewhere, as a name can.
  return std::ranges::all_of(header, belongs) && (hosts_.contains(host) || Address::parse(host));
}

bool Gate::offers_basic_authentication() const {
  return logins_.has_password() && configuration_.flag("basic_authentication");
}

bool Gate::has_basic_login(const Request& request) {
  constexpr std::string_view scheme = "basic ";
  const std::string& header = request.headers["authorization"];
  if (!offers_basic_authentication() || !lower_case(header).starts_with(scheme)) return false;
  // It comes with every request, and a check is slow on purpose.
  const std::string secret = control_token_ + request.client.text() + header;
  if (logins_.is_open(secret)) return true;
  const std::string pair = from_base64(header.substr(scheme.size())).value_or("");
  const std::size_t colon = pair.find(':');
  if (!logins_.check(request.client, pair.substr(0, colon), pair.substr(colon + 1))) {
    throw HttpError(401, "The user name or the password is wrong.");
  }
  logins_.open(secret);
  return true;
}

void Gate::identify(Request& request) {
  const bool is_denied = deny_.contains(request.client);
  const bool is_admin = !is_denied && admin_.contains(request.client);
  if (is_denied || (!is_admin && !allow_.contains(request.client))) {
    throw HttpError(403, "This studio is not open to " + request.client.text() + ".");
  }
  if (!is_our_host(request.headers["host"])) {
    throw HttpError(421, "This studio does not go by the name " + quote(request.headers["host"]) +
                             ". Its setting 'hosts' lists the names that it answers to.");
  }
  if (!is_admin && logins_.has_password()) {
    request.is_logged_in = logins_.is_open(request.cookie(login_cookie_name(request)));
  }
  const bool has_control = is_admin || request.is_logged_in || has_basic_login(request);
  request.role = has_control ? Role::control : Role::read;
  request.may_log_in = !has_control && logins_.has_password();
  request.token = has_control ? control_token_ : read_token_;
}

void Gate::require_intent(const Request& request) {
  if (request.headers.has("origin")) {
    if (lower_case(request.headers["origin"]) == lower_case(request.origin())) return;
    throw HttpError(403, "This request came from a page of another site.");
  }
  if (is_same_secret(request.form["token"], request.token)) return;
  throw HttpError(403, "A POST needs the header 'Origin: " + request.origin() +
                           "', or the token of a form. If this was a form, load it again.");
}

std::string Gate::log_in(const Request& request) {
  if (!logins_.check(request.client, request.form["user"], request.form["password"])) {
    throw HttpError(400, "The user name or the password is wrong.");
  }
  const std::string secret = random_token();
  logins_.open(secret);
  return login_cookie(request, secret, 60 * configuration_.number("login_minutes"));
}

std::string Gate::log_out(const Request& request) {
  logins_.close(request.cookie(login_cookie_name(request)));
  return login_cookie(request, "", 0);
}

std::vector<std::string> Gate::warnings() const {
  const bool is_local = std::ranges::all_of(configuration_.list("listen"), [](const auto& place) {
    return lower_case(place) == "localhost" ||
           Address::parse(place).value_or(Address{}).is_loopback();
  });
  std::vector<std::string> warnings;
  if (admin_.has_everyone()) {
    warnings.emplace_back("'admin' gives everyone control, with no password");
  } else if (allow_.has_everyone() && !logins_.has_password()) {
    warnings.emplace_back("'allow' lets everyone read, and no password is set");
  }
  if (is_local && !(admin_.has_only_this_machine() && allow_.has_only_this_machine())) {
    warnings.emplace_back("other machines cannot connect until 'listen' has an address for them");
  }
  if (!is_local && logins_.has_password() && configuration_.text("tls_certificate").empty()) {
    warnings.emplace_back("without 'tls_certificate', the password crosses the network as it is");
  }
  return warnings;
}

}  // namespace puzzlesmith::studio
