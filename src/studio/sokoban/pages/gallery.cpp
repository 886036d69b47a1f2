// The gallery. A submission to another studio's is a link to its form, so that the browser carries
// the level there, under that studio's own rules of access.

#include "store/gallery.h"

#include <fmt/core.h>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "puzzlesmith/sokoban/replay.h"
#include "puzzlesmith/sokoban/solve.h"
#include "studio/sokoban/links.h"
#include "studio/sokoban/pages/pages.h"

namespace puzzlesmith::studio {
namespace {

constexpr std::uint64_t most_exhibits = 10'000;
constexpr Seconds verifying_time{30};
constexpr std::uint64_t verifying_megabytes = 512;

/// The gallery, on a connection of its own.
struct Hall {
  explicit Hall(Warehouse& warehouse)
      : store(warehouse.studio.store()), gallery(store->database(), sokoban_genre) {}

  [[nodiscard]] store::Exhibit asked_for(const Request& request) {
    std::optional<store::Exhibit> exhibit =
        gallery.find(read_number<std::uint64_t>(request.parameters["exhibit"]).value_or(0));
    if (!exhibit) throw HttpError(404, "This level is not in the gallery.");
    return *std::move(exhibit);
  }

  std::shared_ptr<store::Store> store;
  store::Gallery gallery;
};

std::string exhibit_path(std::uint64_t id) {
  return fmt::format("/sokoban/gallery/{}", id);
}

std::string caption_in(const Fields& form, const std::string& name) {
  constexpr std::size_t longest = 60;
  const std::string_view text = trim(form[name]);
  std::size_t characters = 0;
  for (std::string_view rest = text; !rest.empty(); take_character(rest)) {
    ++characters;
  }
  if (characters > longest || printable(text) != text) {
    throw HttpError(400, fmt::format("The {} is one line of up to {} characters.", name, longest));
  }
  return std::string(text);
}

/// A solution with the fewest pushes. One that came with the level proves only that there is one.
sokoban::Replay verified_solution(Warehouse& warehouse, const sokoban::Entry& entry) {
  const std::unique_lock turn(warehouse.verifying, std::try_to_lock);
  if (!turn) throw HttpError(503, "Another level is being verified. Try again in half a minute.");
  const std::uint64_t megabytes =
      std::min(verifying_megabytes, warehouse.studio.configuration().number("max_memory"));
  const sokoban::Solution found = solve(entry.level, {.time = verifying_time,
                                                      .memory = megabytes << 20,
                                                      .stop = warehouse.studio.stop().get_token()});
  if (found.verdict == Verdict::none) throw HttpError(422, "This level has no solution.");
  if (found.verdict == Verdict::unknown) {
    throw HttpError(422, fmt::format("Its fewest pushes are unknown: the search was cut short at "
                                     "{} s or {} MB. Only levels that are proved are taken.",
                                     verifying_time.count(), megabytes));
  }
  sokoban::Replay best = replay(entry.level, found.lurd);
  if (best.pushes < gallery_pushes) {
    throw HttpError(422, fmt::format("The gallery takes levels of {} pushes or more, and this one "
                                     "can be solved in {}.",
                                     gallery_pushes, best.pushes));
  }
  sokoban::Replay given = replay(entry.level, entry.solution.value_or(""));
  return given.solved && given.pushes == best.pushes && given.lines <= best.lines ? given : best;
}

Response submission_page(Warehouse& warehouse, const Request& request, const Fields& form,
                         const HttpError* fault) {
  View view;
  for (const std::string name : {"title", "author", "level"}) {
    view.text(name, form[name]);
  }
  view.text("fault", fault == nullptr ? "" : fault->what());
  Page page = breeding_page("Submit a level");
  if (fault != nullptr) page.status = fault->status();
  return warehouse.studio.page(request, page, "sokoban/submit", std::move(view));
}

Response take_submission(Warehouse& warehouse, const Fields& form) {
  const std::vector<sokoban::Entry> entries = sokoban::parse_all(form["level"]);
  if (entries.size() != 1) throw HttpError(400, "Give exactly one level.");
  store::Exhibit exhibit{.title = caption_in(form, "title"),
                         .author = caption_in(form, "author"),
                         .puzzle = to_string(entries[0].level)};
  if (exhibit.title.empty()) throw HttpError(400, "Give the level a title.");
  const std::uint64_t print = fingerprint(entries[0].level);
  Hall hall(warehouse);
  if (const std::uint64_t twin = hall.gallery.id_with(print); twin != 0) {
    return redirect(exhibit_path(twin) + "?duplicate");
  }
  if (hall.gallery.size() >= most_exhibits) throw HttpError(409, "The gallery is full.");
  const sokoban::Replay played = verified_solution(warehouse, entries[0]);
  exhibit.fitness = {static_cast<double>(played.pushes), static_cast<double>(played.lines)};
  exhibit.solution = played.lurd;
  hall.gallery.add(exhibit, print);
  return redirect(exhibit_path(hall.gallery.id_with(print)));
}

}  // namespace

Response show_gallery(Warehouse& warehouse, const Request& request) {
  Hall hall(warehouse);
  const Paging paging(request, hall.gallery.size(), 24);
  std::vector<View> cards;
  for (const store::Exhibit& exhibit : hall.gallery.some(paging.begin, paging.end - paging.begin)) {
    cards.emplace_back()
        .text("link", exhibit_path(exhibit.id))
        .text("title", exhibit.title)
        .text("author", exhibit.author)
        .text("pushes", grouped(exhibit.fitness.first))
        .text("lines", grouped(exhibit.fitness.second))
        .markup("picture", level_picture(rows_in(exhibit.puzzle), Detail::full));
  }
  const Configuration& configuration = warehouse.studio.configuration();
  View view;
  view.flag("has_exhibits", paging.end > 0)
      .list("exhibits", std::move(cards))
      .part("pager", paging.view("?"))
      .text("elsewhere", configuration.text("gallery"))
      .flag("can_submit",
            request.role == Role::control || configuration.text("gallery_submitters") == "read");
  return warehouse.studio.page(request, breeding_page("Gallery"), "sokoban/gallery",
                               std::move(view));
}

Response show_submission(Warehouse& warehouse, const Request& request) {
  Fields form;
  if (request.query.has("level")) {
    sokoban::Entry entry = entry_in_query(request.query);
    form.values["title"] = std::exchange(entry.title, "");
    form.values["level"] = to_string(entry);
  }
  return submission_page(warehouse, request, form, nullptr);
}

Response submit_level(Warehouse& warehouse, const Request& request) {
  try {
    return take_submission(warehouse, request.form);
  } catch (const HttpError& error) {
    return submission_page(warehouse, request, request.form, &error);
  } catch (const InputError& error) {
    const HttpError fault(400, capitalised(error.what()) + ".");
    return submission_page(warehouse, request, request.form, &fault);
  }
}

Response show_exhibit(Warehouse& warehouse, const Request& request) {
  const store::Exhibit exhibit = Hall(warehouse).asked_for(request);
  Facts facts{{"Submitted", exhibit.submitted}};
  if (!exhibit.author.empty()) facts.emplace_back("Author", exhibit.author);
  View view;
  view.text("exhibit_path", exhibit_path(exhibit.id))
      .flag("is_duplicate", request.query.has("duplicate"))
      .part("facts", facts_view(facts));
  const sokoban::Entry entry{sokoban::parse(exhibit.puzzle), exhibit.title, {}, exhibit.solution};
  return warehouse.studio.framed(request, breeding_page(entry.title, "sokoban/player.js"),
                                 puzzle_content(warehouse, request, entry, std::move(view)));
}

Response delete_exhibit(Warehouse& warehouse, const Request& request) {
  Hall hall(warehouse);
  const store::Exhibit exhibit = hall.asked_for(request);
  if (request.method == "GET") {
    return confirmation(warehouse.studio, request, "Delete “" + exhibit.title + "”?",
                        "It leaves the gallery, and can be submitted again.",
                        exhibit_path(exhibit.id));
  }
  hall.gallery.remove(exhibit.id);
  return redirect("/sokoban/gallery");
}

}  // namespace puzzlesmith::studio
