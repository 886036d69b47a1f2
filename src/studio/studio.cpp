#include "studio/studio.h"

#include <algorithm>

namespace puzzlesmith::studio {

Studio::Studio(Premises premises)
    : premises_(std::move(premises)), log_(configuration().text("log") == "all") {
  idle_stores_.push_back(std::make_unique<store::Store>(premises_.store_path, true));
}

std::shared_ptr<store::Store> Studio::store() {
  constexpr std::size_t most_idle = 16;
  std::unique_ptr<store::Store> taken;
  {
    const std::scoped_lock lock(mutex_);
    if (!idle_stores_.empty()) {
      taken = std::move(idle_stores_.back());
      idle_stores_.pop_back();
    }
  }
  if (!taken) taken = std::make_unique<store::Store>(premises_.store_path, false);
  return {taken.release(), [this](store::Store* used) {
            std::unique_ptr<store::Store> returned(used);
            const std::scoped_lock lock(mutex_);
            if (idle_stores_.size() < most_idle) idle_stores_.push_back(std::move(returned));
          }};
}

std::string Studio::content(const Request& request, std::string_view stencil, View view) const {
  view.flag("can_control", request.role == Role::control).text("token", request.token);
  return stencils_.fill(stencil, view);
}

std::vector<View> Studio::rooms(const Request& request, Wing wing) const {
  std::vector<View> views;
  for (const Room& room : rooms_) {
    if (room.wing != wing || request.role < room.role) continue;
    views.emplace_back()
        .text("name", room.name)
        .text("path", room.path)
        .text("summary", room.summary)
        .flag("is_current", request.path.starts_with(room.path));
  }
  return views;
}

Response Studio::framed(const Request& request, const Page& page,
                        const std::string& content) const {
  const bool is_evolving = std::ranges::any_of(rooms_, [&](const Room& room) {
    return room.wing == Wing::evolving && request.path.starts_with(room.path);
  });
  View frame;
  frame.text("title", page.title)
      .text("script", page.script)
      .text("style", page.style)
      .text("refresh", page.refresh == 0 ? "" : std::to_string(page.refresh))
      .list("rooms", rooms(request, Wing::main))
      .flag("is_evolving", is_evolving)
      .list("evolving", rooms(request, Wing::evolving))
      .flag("is_logged_in", request.is_logged_in)
      .flag("may_log_in", request.may_log_in);
  std::string html = this->content(request, "frame", std::move(frame));
  // Passing through the template would copy it several times.
  html.insert(html.rfind("</main>"), content);
  return {.status = page.status, .body = std::move(html)};
}

Response Studio::page(const Request& request, const Page& page, std::string_view stencil,
                      View view) const {
  return framed(request, page, content(request, stencil, std::move(view)));
}

}  // namespace puzzlesmith::studio
