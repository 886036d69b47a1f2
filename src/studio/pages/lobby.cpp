#include "studio/pages/lobby.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "core/text/parts.h"
#include "studio/pages/assets.h"

namespace puzzlesmith::studio {
namespace {

Response first_page(const Studio& studio, const Request& request) {
  View view;
  view.list("rooms", studio.rooms(request, Wing::main))
      .list("evolving", studio.rooms(request, Wing::evolving));
  return studio.page(request, {.title = "Studio"}, "home", std::move(view));
}

Response asset_file(const Request& request) {
  const Asset* const asset = asset_named(request.parameters["path"]);
  if (asset == nullptr || asset->name.ends_with(".html")) {
    throw HttpError(404, "There is no such file.");
  }
  const std::string tag = '"' + std::string(asset->version) + '"';
  return {.status = request.headers["if-none-match"] == tag ? 304U : 200U,
          .type = std::string(media_type_of(asset->name)),
          .body = std::string(asset->content()),
          .headers = {{"ETag", tag}, {"Cache-Control", "no-cache"}}};
}

/// Nothing that is hidden, or that a link leads to outside the folder.
Response public_file(const std::string& folder, const std::string& name) {
  namespace fs = std::filesystem;
  const auto is_hidden = [](std::string_view part) { return part.starts_with('.'); };
  std::error_code missing;
  const fs::path root = fs::canonical(folder, missing);
  fs::path file = root.string() + "/" + name;
  if (fs::is_directory(file, missing)) file /= "index.html";
  file = fs::canonical(file, missing);
  if (folder.empty() || root.empty() || name.find('\0') != std::string::npos ||
      std::ranges::any_of(parts_of(name, "/"), is_hidden) ||
      !file.string().starts_with((root / "").string()) || !fs::is_regular_file(file, missing) ||
      ::access(file.c_str(), R_OK) != 0) {
    throw HttpError(404, "There is no such file.");
  }
  // In a sandbox a page has an origin of its own, so its scripts cannot act as the studio's.
  return {.type = std::string(media_type_of(file.string())),
          .headers = {{"Content-Security-Policy", "sandbox allow-scripts allow-downloads"},
                      {"Cross-Origin-Resource-Policy", "cross-origin"}},
          .file = file.string()};
}

Response login_form(const Studio& studio, const Request& request, const HttpError* fault) {
  View view;
  view.flag("may_log_in", request.may_log_in)
      .text("user", request.form["user"])
      .text("fault", fault == nullptr ? "" : fault->what());
  return studio.page(request,
                     {.title = "Log in", .status = fault == nullptr ? 200 : fault->status()},
                     "login", std::move(view));
}

Response home_with_cookie(std::string cookie) {
  Response response = redirect("/");
  response.headers.emplace_back("Set-Cookie", std::move(cookie));
  return response;
}

}  // namespace

void add_lobby(Routes& routes, Studio& studio, Gate& gate) {
  routes.get("/", Role::read, [&](const Request& request) { return first_page(studio, request); });
  routes.get("/assets/{path*}", Role::read, asset_file);
  routes.get("/public/{path*}", Role::read, [&](const Request& request) {
    return public_file(studio.configuration().text("public_folder"), request.parameters["path"]);
  });
  routes.get("/login", Role::read,
             [&](const Request& request) { return login_form(studio, request, nullptr); });
  routes.post("/login", Role::read, [&](const Request& request) {
    try {
      return home_with_cookie(gate.log_in(request));
    } catch (const HttpError& error) {
      return login_form(studio, request, &error);
    }
  });
  routes.post("/logout", Role::read,
              [&](const Request& request) { return home_with_cookie(gate.log_out(request)); });
  routes.get("/stop", Role::control, [&](const Request& request) {
    return studio.page(request, {.title = "Stop the studio"}, "stop", {});
  });
  routes.post("/stop", Role::control, [&](const Request& request) {
    studio.stop().request_stop();
    return studio.page(request, {.title = "Stopped"}, "stopped", {});
  });
}

}  // namespace puzzlesmith::studio
