#include "studio/site.h"

#include <algorithm>
#include <array>

#include "core/text/characters.h"
#include "puzzlesmith/input_error.h"
#include "studio/desk/desks.h"
#include "studio/http/url.h"
#include "studio/pages/fpga.h"
#include "studio/pages/lobby.h"
#include "studio/sets/rooms.h"
#include "studio/sokoban/rooms.h"
#include "studio/sudoku/pages.h"

namespace puzzlesmith::studio {
namespace {

using UsualHeader = std::pair<const char*, const char*>;
constexpr std::array usual_headers{
    UsualHeader{"Content-Security-Policy",
                "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                "img-src 'self' data: blob:; form-action 'self'; base-uri 'none'; "
                "frame-ancestors 'none'"},
    UsualHeader{"X-Content-Type-Options", "nosniff"},
    // Any stricter, and browsers would leave the Origin out of our own forms.
    UsualHeader{"Referrer-Policy", "same-origin"},
    UsualHeader{"Cross-Origin-Resource-Policy", "same-origin"},
    UsualHeader{"Cache-Control", "no-store"}};

std::string_view heading_for(unsigned status) {
  if (status == 404) return "Nothing here";
  if (status == 410) return "Gone";
  if (status == 401 || status == 403) return "Not allowed";
  return status >= 500 ? "The studio could not do that" : "That did not work";
}

}  // namespace

Site::Site(Premises premises) : studio_(std::move(premises)), gate_(studio_.configuration()) {
  add_lobby(routes_, studio_, gate_);
  add_desks(routes_, studio_);
  add_fpga_page(routes_, studio_);
  add_sokoban(routes_, nursery_);
  add_sudoku_sets(routes_, nursery_);
  add_sets(routes_, nursery_);
}

std::variant<const Route*, Response> Site::admit(Request& request) {
  try {
    gate_.identify(request);
    const Route& route = routes_.find(request);
    if (request.role >= route.role) return &route;
    if (!request.may_log_in) throw HttpError(403, "You may look around here, but change nothing.");
    throw HttpError(gate_.offers_basic_authentication() ? 401 : 403, "Log in to do this.");
  } catch (const HttpError& error) {
    return refuse(request, error);
  }
}

Response Site::answer(const Route& route, Request& request) {
  try {
    if (request.method == "POST") {
      if (lower_case(request.headers["content-type"])
              .starts_with("application/x-www-form-urlencoded")) {
        request.form = fields_of(request.body);
      }
      Gate::require_intent(request);
    }
    return route.handler(request);
  } catch (const HttpError& error) {
    return refuse(request, error);
  } catch (const InputError& error) {
    return refuse(request, {400, error.what()});
  } catch (const std::invalid_argument& error) {
    return refuse(request, {400, error.what()});
  } catch (const std::exception& error) {
    studio_.log().error(error.what());
    // It may name files of this machine.
    return refuse(request, {500, request.role == Role::control ? error.what()
                                                               : "The studio's log tells why."});
  }
}

Response Site::refuse(const Request& request, const HttpError& error) {
  Response response;
  if (request.path.starts_with("/api/") ||
      request.headers["accept"].starts_with("application/json")) {
    response = json_response("{\"error\":" + json_string(error.what()) + "}\n");
  } else if (request.role == Role::none) {
    response = {.type = "text/plain; charset=utf-8", .body = printable(error.what()) + "\n"};
  } else {
    View view;
    view.text("heading", heading_for(error.status()))
        .text("message", error.what())
        .flag("offers_login", request.may_log_in && error.status() <= 403 && error.status() > 400);
    response = studio_.page(request, {.title = std::string(heading_for(error.status()))}, "error",
                            std::move(view));
  }
  response.status = error.status();
  if (error.status() == 401) {
    response.headers.emplace_back("WWW-Authenticate",
                                  R"(Basic realm="puzzlesmith", charset="UTF-8")");
  }
  return response;
}

void Site::note_unread(const Address& client) {
  studio_.log().request(client, "-", "(malformed, too large or unfinished)", 400);
}

void Site::finish(const Request& request, Response& response) {
  for (const UsualHeader& usual : usual_headers) {
    const auto replaces_it = [&](const auto& header) { return header.first == usual.first; };
    if (std::ranges::none_of(response.headers, replaces_it)) response.headers.emplace_back(usual);
  }
  studio_.log().request(request.client, request.method, request.path, response.status);
}

}  // namespace puzzlesmith::studio
