// A level to play and to take away, from wherever it came.

#include <fmt/core.h>

#include "puzzlesmith/sokoban/replay.h"
#include "studio/pages/assets.h"
#include "studio/sokoban/links.h"
#include "studio/sokoban/pages/pages.h"

namespace puzzlesmith::studio {
namespace {

std::string wrapped_moves(std::string_view moves, std::size_t width) {
  std::string text;
  for (std::size_t start = 0; start < moves.size(); start += width) {
    text.append(start == 0 ? "" : "\n").append(moves.substr(start, width));
  }
  return text;
}

/// For {{> sokoban/game}}.
void add_game(View& view, const sokoban::Entry& entry, bool shows_solution) {
  const std::string text = to_string(entry.level);
  view.text("title", entry.title)
      .text("text", text)
      .markup("picture", level_picture(rows_in(text), Detail::full))
      .text("solution", entry.solution.value_or(""))
      .flag("shows_solution", shows_solution);
}

std::string text_of_asset(std::string_view name) {
  return std::string(asset_named(name)->content());
}

}  // namespace

std::string puzzle_content(Warehouse& warehouse, const Request& request,
                           const sokoban::Entry& entry, View view) {
  const Configuration& configuration = warehouse.studio.configuration();
  const bool shows_solution = configuration.flag("show_solution");
  const std::string& base = configuration.text("base_address");
  const std::string query = level_query(entry, shows_solution);
  add_game(view, entry, shows_solution);
  view.text("query", query)
      .text("permanent_link", (base.empty() ? request.origin() : base) + "/sokoban/play?" + query)
      .number("boxes", entry.level.boxes().size());
  if (entry.solution) {
    const sokoban::Replay played = replay(entry.level, *entry.solution);
    view.number("pushes", played.pushes)
        .number("lines", played.lines)
        .number("moves", played.moves)
        .text("wrapped", wrapped_moves(played.lurd, configuration.number("solution_line_length")));
    const std::string& gallery = configuration.text("gallery");
    if (played.pushes >= gallery_pushes && (!gallery.empty() || request.role == Role::control ||
                                            configuration.text("gallery_submitters") == "read")) {
      // Simplified, so that both views of a level are one submission.
      const sokoban::Entry plain{simplify(entry.level, played.lurd), entry.title, {}, played.lurd};
      view.text("submission", gallery + "/sokoban/gallery/submit?" + level_query(plain, true));
    }
  }
  return warehouse.studio.content(request, "sokoban/puzzle", std::move(view));
}

Response play_link(Warehouse& warehouse, const Request& request) {
  const sokoban::Entry entry = entry_in_query(request.query);
  View view;
  view.flag("is_from_link", true);
  return warehouse.studio.framed(request, breeding_page(entry.title, "sokoban/player.js"),
                                 puzzle_content(warehouse, request, entry, std::move(view)));
}

Response download_xsb(Warehouse& /*warehouse*/, const Request& request) {
  const sokoban::Entry entry = entry_in_query(request.query);
  return {.type = "application/x-sokoban",
          .body = fmt::format("; {}\n{}", entry.title, to_string(entry.level)),
          .download_name = entry.title + ".xsb"};
}

Response download_player(Warehouse& warehouse, const Request& request) {
  const sokoban::Entry entry = entry_in_query(request.query);
  View view;
  add_game(view, entry, true);
  view.markup("style", text_of_asset("studio.css") + text_of_asset("sokoban/levels.css"))
      .markup("script", text_of_asset("sokoban/player.js"));
  return {.body = warehouse.studio.stencils().fill("sokoban/standalone", view),
          .download_name = entry.title + ".html"};
}

}  // namespace puzzlesmith::studio
