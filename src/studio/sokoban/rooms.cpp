#include "studio/sokoban/rooms.h"

#include "studio/sokoban/pages/pages.h"

namespace puzzlesmith::studio {

void add_sokoban(Routes& routes, Nursery& nursery) {
  Studio& studio = nursery.studio;
  studio.add_room({"Evolve Sokoban", "/sokoban/new", "Breed levels that take ever more pushes.",
                   Wing::evolving, Role::control});
  studio.add_room({"Templates", "/sokoban/templates",
                   "Draw the walls and goals to start from, and lock what must stay.",
                   Wing::evolving});
  studio.add_room({"Gallery", "/sokoban/gallery",
                   "Sokoban levels that are proved to need 100 pushes or more.", Wing::evolving});

  const auto warehouse = std::make_shared<Warehouse>(nursery);
  const auto bound = [&](SokobanHandler* handler) -> Handler {
    return [warehouse, handler](const Request& request) { return handler(*warehouse, request); };
  };
  Breed& breed = nursery.breeds[sokoban_genre];
  breed.portray = std::bind_front(&Warehouse::portrayal_of, warehouse);
  breed.show_stage = bound(show_member);
  breed.show_ancestry = bound(show_ancestry);

  const auto get = [&](const std::string& rest, Role role, SokobanHandler* handler) {
    routes.get("/sokoban" + rest, role, nursery.in_turn(bound(handler)));
  };
  const auto post = [&](const std::string& rest, Role role, SokobanHandler* handler) {
    routes.post("/sokoban" + rest, role, bound(handler));
  };

  get("/new", Role::control, show_setup);
  post("/new", Role::control, start_new_set);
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
}

}  // namespace puzzlesmith::studio
