#include "studio/desk/desks.h"

#include <algorithm>
#include <array>

#include "studio/api/api.h"
#include "studio/desk/books.h"
#include "studio/desk/collections.h"
#include "studio/desk/saving.h"
#include "studio/desk/sudoku.h"
#include "studio/desk/variant.h"

namespace puzzlesmith::studio {
namespace {

struct Desk {
  std::string_view genre;
  std::string_view name;
  std::string_view summary;
  /// For what its page needs besides the verbs.
  void (*add_routes)(Routes& routes) = nullptr;
};

constexpr std::array desks{
    Desk{"sudoku", "Sudoku",
         "Set a Sudoku of any size or layout, with a verdict at every keystroke. Rate it, repair "
         "it, play it and print it.",
         add_sudoku_routes},
    Desk{"variant", "Variant",
         "Draw cages, lines and dots on a Sudoku, and see the verdict and the digits that are "
         "still possible as you go.",
         add_variant_routes},
    Desk{
        "nonogram", "Nonogram",
        "Draw a picture or open a photo, and see at once where its clues allow another. Repair it, "
        "play it and print it."},
    Desk{"logic", "Logic grid",
         "Write clues in plain English, and see what they leave open or where they conflict."},
    Desk{"findall", "Find-all",
         "Draw a board and its pieces, count the ways to pack them, and check a list of answers."},
    Desk{"chess", "Chess",
         "Set up a position, see its keys and cooks, and click through the play."},
    Desk{"crossword", "Crossword",
         "Place blocks, fill the grid, see where a second answer fits, and write the clues."}};

}  // namespace

void add_desks(Routes& routes, Studio& studio) {
  for (const Desk& desk : desks) {
    const std::string folder = "desk/" + std::string(desk.genre);
    const Page page{.title = std::string(desk.name) + " desk",
                    .script = folder + "/main.js",
                    .style = folder + "/desk.css"};
    studio.add_room({std::string(desk.name), "/" + folder, std::string(desk.summary)});
    routes.get("/" + folder, Role::read, [&studio, folder, page](const Request& request) {
      return studio.page(request, page, folder + "/desk", {});
    });
    if (desk.add_routes != nullptr) desk.add_routes(routes);
  }
  const auto workshop = std::make_shared<Workshop>(studio);
  add_api(routes, workshop);
  add_saving(routes, studio, workshop);
  add_collections(routes, studio, workshop);
  add_books(routes, studio, workshop);
}

bool has_desk(std::string_view genre) {
  return std::ranges::count(desks, genre, &Desk::genre) > 0;
}

}  // namespace puzzlesmith::studio
