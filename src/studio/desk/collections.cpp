#include "studio/desk/collections.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text/characters.h"
#include "studio/desk/desks.h"
#include "studio/desk/shelf.h"
#include "studio/jobs/order.h"
#include "studio/pages/words.h"

namespace puzzlesmith::studio {
namespace {

constexpr std::uint64_t puzzles_on_page = 24;

std::string path_of_collection(std::uint64_t id, std::uint64_t page = 1) {
  return fmt::format("/collections/{}{}", id, page > 1 ? fmt::format("?page={}", page) : "");
}

View collection_view(const store::Collection& collection) {
  View view;
  view.number("id", collection.id)
      .text("title", collection.title)
      .text("size", fmt::format("{} puzzle{}", collection.size, collection.size == 1 ? "" : "s"))
      .flag("is_empty", collection.size == 0)
      .text("saved", collection.saved.substr(0, collection.saved.find('T')));
  return view;
}

std::vector<View> puzzle_views(Shelf& shelf, const store::Collection& collection,
                               std::uint64_t skip, std::uint64_t most) {
  std::vector<View> views;
  for (const store::SavedPuzzle& puzzle : shelf->puzzles(collection.id, skip, most)) {
    const std::uint64_t number = skip + views.size() + 1;
    views.emplace_back()
        .number("puzzle", puzzle.id)
        .number("number", number)
        .text("name", puzzle.title.empty() ? "Untitled" : puzzle.title)
        .text("desk", has_desk(puzzle.genre) ? puzzle.genre : "")
        .flag("is_first", number == 1)
        .flag("is_last", number == collection.size);
  }
  return views;
}

/// The first puzzle of each kind, if there are several kinds.
std::vector<View> kind_views(const std::vector<store::SavedPuzzle>& puzzles) {
  std::vector<View> views;
  std::set<std::string> seen;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const std::string kind = kind_of_saved(puzzles[index]);
    if (!seen.insert(kind).second) continue;
    const bool has_layouts = kind != puzzles[index].genre;
    views.emplace_back()
        .number("puzzle", puzzles[index].id)
        .text("name", capitalised(puzzles[index].genre) +
                          (has_layouts ? fmt::format(" like no. {}", index + 1) : ""));
  }
  if (views.size() == 1) views.clear();
  return views;
}

Response collections_page(const Studio& studio, Shelf& shelf, const Request& request) {
  std::vector<View> collections;
  for (const store::Collection& collection : shelf->all()) {
    collections.push_back(collection_view(collection));
    collections.back().list("cover", puzzle_views(shelf, collection, 0, 3));
  }
  View view;
  view.flag("has_none", collections.empty());
  view.list("collections", std::move(collections));
  return studio.page(request, {.title = "Collections", .style = "desk/collections.css"},
                     "desk/collections", std::move(view));
}

/// After a fault, the text that was sent is shown again.
Response collection_page(const Studio& studio, Shelf& shelf, const Request& request,
                         const HttpError* fault = nullptr) {
  const store::Collection collection = shelf.collection(request);
  const Paging paging(request, collection.size, puzzles_on_page);
  std::vector<View> kinds = kind_views(shelf->puzzles(collection.id));
  View view = collection_view(collection);
  view.flag("is_mixed", !kinds.empty());
  view.list("kinds", std::move(kinds));
  view.list("puzzles", puzzle_views(shelf, collection, paging.begin, puzzles_on_page))
      .number("page", paging.page)
      .part("pager", paging.view(path_of_collection(collection.id) + "?"))
      .text("fault", fault == nullptr ? "" : fault->what())
      .text("sent", request.form["text"]);
  return studio.page(request,
                     {.title = collection.title,
                      .style = "desk/collections.css",
                      .status = fault == nullptr ? 200 : fault->status()},
                     "desk/collection", std::move(view));
}

Response add_puzzles(const Studio& studio, Shelf& shelf, Workshop& workshop,
                     const Request& request) {
  const store::Collection collection = shelf.collection(request);
  try {
    shelf->add(collection.id, puzzles_to_save(workshop, request, request.form["text"], ""));
  } catch (const HttpError& fault) {
    return collection_page(studio, shelf, request, &fault);
  }
  return redirect(path_of_collection(collection.id, collection.size / puzzles_on_page + 1));
}

Response collection_as_text(Shelf& shelf, const Request& request) {
  const store::Collection collection = shelf.collection(request);
  Response response{.type = "text/plain; charset=utf-8",
                    .download_name = collection.title + ".txt"};
  const std::optional<store::SavedPuzzle> like =
      request.query.has("like") ? shelf->find_puzzle(request.query.number("like")) : std::nullopt;
  for (const store::SavedPuzzle& puzzle : shelf->puzzles(collection.id)) {
    if (!like || kind_of_saved(puzzle) == kind_of_saved(*like)) response.body += puzzle.text;
  }
  return response;
}

Response picture_of_saved(Shelf& shelf, Workshop& workshop, const Request& request) {
  const store::SavedPuzzle puzzle = shelf.puzzle(request);
  const std::string tag = fmt::format(R"("{:x}")", std::hash<std::string>{}(puzzle.text));
  Response response{.status = 304};
  if (request.headers["if-none-match"] != tag) {
    const OrderOptions options{{"genre", puzzle.genre}, {"to", "svg"}};
    response = file_made_by(workshop.run(request, task_for("render", options, puzzle.text)));
  }
  response.headers = {{"ETag", tag}, {"Cache-Control", "no-cache"}};
  return response;
}

Response removal_page(const Studio& studio, Shelf& shelf, const Request& request) {
  const store::SavedPuzzle puzzle = shelf.puzzle(request);
  View view;
  view.number("puzzle", puzzle.id)
      .number("collection", puzzle.collection)
      .text("name", puzzle.title);
  return studio.page(request, {.title = "Remove a puzzle", .style = "desk/collections.css"},
                     "desk/removal", std::move(view));
}

Response change_saved(Shelf& shelf, const Request& request) {
  const store::SavedPuzzle puzzle = shelf.puzzle(request);
  const std::string& action = request.form["action"];
  const std::uint64_t page = request.form.has("page") ? request.form.number("page") : 1;
  if (action == "remove") {
    shelf->remove_puzzle(puzzle.id);
  } else if (action == "earlier" || action == "later") {
    shelf->move(puzzle.id, action == "earlier");
  } else {
    throw HttpError(400, "Expected the action earlier, later or remove.");
  }
  return redirect(
      fmt::format("{}#puzzle-{}", path_of_collection(puzzle.collection, page), puzzle.id));
}

Response create_collection(Shelf& shelf, const Request& request) {
  return redirect(path_of_collection(shelf->create(checked_title(request.form["title"], false))));
}

Response rename_collection(Shelf& shelf, const Request& request) {
  const std::uint64_t id = shelf.collection(request).id;
  shelf->rename(id, checked_title(request.form["title"], false));
  return redirect(path_of_collection(id));
}

Response delete_collection(Shelf& shelf, const Request& request) {
  shelf->remove(shelf.collection(request).id);
  return redirect("/collections");
}

}  // namespace

void add_collections(Routes& routes, Studio& studio, const std::shared_ptr<Workshop>& workshop) {
  studio.add_room({"Collections", "/collections",
                   "The puzzles that you have saved, in order, and ready to be made into a book."});
  const auto get = [&](const std::string& rest, ShelfHandler handler) {
    routes.get("/collections" + rest, Role::read, with_shelf(studio, std::move(handler)));
  };
  const auto post = [&](const std::string& rest, ShelfHandler handler,
                        std::size_t largest_body = Routes::usual_largest_body) {
    routes.post("/collections" + rest, Role::control, with_shelf(studio, std::move(handler)),
                largest_body);
  };
  get("", [&studio](Shelf& shelf, const Request& request) {
    return collections_page(studio, shelf, request);
  });
  get("/{collection}", [&studio](Shelf& shelf, const Request& request) {
    return collection_page(studio, shelf, request);
  });
  get("/{collection}/download", collection_as_text);
  get("/puzzles/{puzzle}/picture", [workshop](Shelf& shelf, const Request& request) {
    return picture_of_saved(shelf, *workshop, request);
  });
  routes.get("/collections/puzzles/{puzzle}/remove", Role::control,
             with_shelf(studio, [&studio](Shelf& shelf, const Request& request) {
               return removal_page(studio, shelf, request);
             }));
  post("", create_collection);
  post("/{collection}/rename", rename_collection);
  post("/{collection}/delete", delete_collection);
  post(
      "/{collection}/add",
      [&studio, workshop](Shelf& shelf, const Request& request) {
        return add_puzzles(studio, shelf, *workshop, request);
      },
      Workshop::largest_input);
  post("/puzzles/{puzzle}/change", change_saved);
}

}  // namespace puzzlesmith::studio
