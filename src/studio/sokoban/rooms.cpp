#include "studio/sokoban/rooms.h"

#include <algorithm>

#include "studio/pages/turnstile.h"
#include "studio/sokoban/pages/pages.h"
#include "studio/sudoku/pages.h"

namespace puzzlesmith::studio {
namespace {

/// No GET here waits for anything but the store.
constexpr unsigned pages_at_once = 4;

void restart_last_set(Warehouse& warehouse) {
  std::vector<store::SetBrief> sets;
  for (const char* const genre : {"sokoban", "sudoku", "samurai"}) {
    std::ranges::move(briefs_of(warehouse.studio.store()->database(), genre),
                      std::back_inserter(sets));
  }
  const auto last = std::ranges::max_element(sets, {}, &store::SetBrief::saved);
  if (last == sets.end() || last->statistics.is_complete) return;
  const std::chrono::seconds delay(warehouse.studio.configuration().number("auto_restart_delay"));
  warehouse.runner.start(last->id, 0, delay);
}

}  // namespace

void add_sokoban(Routes& routes, Studio& studio) {
  studio.add_room(
      {"Evolve", "/sokoban/new",
       "Breed Sokoban levels that take ever more pushes, or Sudoku that are ever harder.",
       Role::control});
  studio.add_room({"Sets", "/sokoban/sets",
                   "Watch each population improve, play its puzzles and walk their ancestry."});
  studio.add_room({"Templates", "/sokoban/templates",
                   "Draw the walls and goals to start from, and lock what must stay."});
  studio.add_room(
      {"Gallery", "/sokoban/gallery", "Levels that are proved to need 100 pushes or more."});

  const auto warehouse = std::make_shared<Warehouse>(studio);
  const auto turnstile = std::make_shared<Turnstile>(pages_at_once);
  std::string prefix;
  const auto get = [&](const std::string& pattern, Role role, SokobanHandler* handler) {
    routes.get(prefix + pattern, role, [=](const Request& request) {
      const std::scoped_lock turn(*turnstile);
      return handler(*warehouse, request);
    });
  };
  const auto post = [&](const std::string& pattern, Role role, SokobanHandler* handler) {
    routes.post(prefix + pattern, role,
                [=](const Request& request) { return handler(*warehouse, request); });
  };
  const auto add_set_routes = [&] {
    get("/sets", Role::read, list_sets);
    get("/sets/{set}", Role::read, show_set);
    get("/sets/{set}/tree", Role::read, show_tree);
    post("/sets/{set}/continue", Role::control, continue_set);
    post("/sets/{set}/stop", Role::control, stop_set);
    get("/sets/{set}/delete", Role::control, delete_set);
    post("/sets/{set}/delete", Role::control, delete_set);
  };

  prefix = "/sudoku";
  add_set_routes();
  get("/new", Role::control, show_sudoku_setup);
  post("/new", Role::control, start_sudoku_set);
  get("/sets/{set}/puzzles/{stage}", Role::read, show_sudoku_stage);
  get("/sets/{set}/puzzles/{stage}/ancestry", Role::read, show_sudoku_stage);

  prefix = "/sokoban";
  add_set_routes();
  get("/new", Role::control, show_setup);
  post("/new", Role::control, start_new_set);
  get("/sets/{set}/levels/{stage}", Role::read, show_member);
  get("/sets/{set}/levels/{stage}/ancestry", Role::read, show_ancestry);

  get("/play", Role::read, play_link);
  get("/level.xsb", Role::read, download_xsb);
  get("/level.html", Role::read, download_player);

  get("/templates", Role::read, list_templates);
  post("/templates", Role::control, add_template);
  get("/templates/{template}", Role::control, show_template);
  post("/templates/{template}/edit", Role::control, edit_template);
  post("/templates/{template}/rename", Role::control, rename_template);
  post("/templates/{template}/duplicate", Role::control, duplicate_template);
  get("/templates/{template}/delete", Role::control, delete_template);
  post("/templates/{template}/delete", Role::control, delete_template);

  const Role submitter =
      studio.configuration().text("gallery_submitters") == "read" ? Role::read : Role::control;
  get("/gallery", Role::read, show_gallery);
  get("/gallery/submit", submitter, show_submission);
  post("/gallery/submit", submitter, submit_level);
  get("/gallery/{exhibit}", Role::read, show_exhibit);
  get("/gallery/{exhibit}/delete", Role::control, delete_exhibit);
  post("/gallery/{exhibit}/delete", Role::control, delete_exhibit);

  if (studio.configuration().flag("auto_restart")) restart_last_set(*warehouse);
}

}  // namespace puzzlesmith::studio
