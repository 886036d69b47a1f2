// A level of a set, and the stages that led to it.

#include <fmt/core.h>

#include <algorithm>

#include "core/text/number.h"
#include "studio/sokoban/pages/pages.h"

namespace puzzlesmith::studio {
namespace {

/// Gives what `show` makes of the stage in the route's place {stage}, or says that it has died.
Response page_of_stage(
    Warehouse& warehouse, const Request& request, const std::string& key,
    const std::function<Page(const std::string& name)>& frame,
    const std::function<std::string(store::Store&, const store::StoredSet&, const Stage&)>& show) {
  const store::SetBrief set = warehouse.nursery.set_in(request);
  const auto id = read_number<std::uint64_t>(request.parameters["stage"]).value_or(0);
  if (id == 0 || id > set.statistics.last_stage) {
    throw HttpError(404, "This set has never had such a level.");
  }
  const auto make = [&] {
    const std::shared_ptr<store::Store> store = warehouse.studio.store();
    const store::Transaction moment = store->snapshot();
    const std::optional<Stage> stage = stage_of(store->database(), set.id, id);
    return stage ? show(*store, store->load(set.id), *stage) : "";
  };
  const std::string content = warehouse.nursery.remembered(
      request, set, fmt::format("{} {} {}", key, id, warehouse.wants_raw(request)), make);
  if (!content.empty()) {
    return warehouse.studio.framed(request, frame(fmt::format("{} {}", set.title, id)), content);
  }
  View view;
  view.text("title", set.title).text("path", set_path(set.id));
  return warehouse.studio.page(request, {.title = "This level has made way", .status = 410},
                               "sokoban/gone", std::move(view));
}

void add_place_in_set(View& view, const store::StoredSet& set, const Stage& stage, bool raw) {
  view.text("set_title", set.parameters.title)
      .text("set_path", set_path(set.id))
      .text("level_path", stage_path(set.id, stage.id))
      .text("view", raw ? "raw" : "simplified")
      .flag("is_raw", raw);
}

/// The level within the whole of its template's rectangle, so that stages line up.
LevelRows uncropped(const Warehouse& warehouse, const Specimen& specimen, bool raw) {
  LevelRows rows = rows_in(specimen.puzzle.empty() ? specimen.genome : specimen.puzzle);
  if (raw || specimen.puzzle.empty()) return rows;
  const sokoban::Cell player = sokoban::Level(rows).player();
  const sokoban::Level level = warehouse.entry_of(specimen, false).level;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      rows[row][column] = level.symbol(
          {row - player.row + level.player().row, column - player.column + level.player().column});
    }
  }
  return rows;
}

LevelRows changes_between(const std::string& before, std::string genome) {
  for (std::size_t place = 0; place < std::min(before.size(), genome.size()); ++place) {
    if (before[place] != genome[place]) genome[place] = 'X';
  }
  return rows_in(genome);
}

constexpr std::uint64_t stages_on_a_page = 200;

View ancestry_view(Warehouse& warehouse, const Request& request, store::Store& store,
                   const store::StoredSet& set, const Stage& last) {
  const bool raw = warehouse.wants_raw(request);
  const Paging paging(request, last.lineage, stages_on_a_page);
  std::vector<View> stages;
  std::string before;
  store.for_each_ancestor(set.id, last.id, [&](const Stage& stage) {
    const Specimen& specimen = stage.specimen;
    const std::string parent = std::exchange(before, specimen.genome);
    if (stage.lineage <= paging.begin || stage.lineage > paging.end) return;
    const Fitness counts = pushes_and_lines(set.parameters, stage);
    stages.emplace_back()
        .number("number", stage.lineage)
        .markup("picture", level_picture(uncropped(warehouse, specimen, raw), Detail::thumbnail,
                                         changes_between(parent, specimen.genome)))
        .text("pushes", grouped(counts.first))
        .text("lines", grouped(counts.second))
        .text("found_at", time_in_words(stage.found_at))
        .text("link", specimen.puzzle.empty() ? "" : stage_path(set.id, stage.id));
  });
  View view;
  add_place_in_set(view, set, last, raw);
  view.list("stages", std::move(stages))
      .number("lineage", last.lineage)
      .number("shown_page", paging.page)
      .part("pager", paging.view(raw ? "?view=raw&" : "?view=simplified&"));
  return view;
}

}  // namespace

Response show_member(Warehouse& warehouse, const Request& request) {
  const auto show = [&](store::Store& /*store*/, const store::StoredSet& set, const Stage& stage) {
    if (stage.specimen.puzzle.empty()) throw HttpError(404, "No box can move at this stage.");
    const bool raw = warehouse.wants_raw(request);
    sokoban::Entry entry = warehouse.entry_of(stage.specimen, raw);
    entry.title = fmt::format("{} {}", set.parameters.title, stage.id);
    const std::vector<StagePointer>& members = set.state.members;
    const auto member = std::ranges::find(members, stage.id, &Stage::id);
    Facts facts{{"Lineage", grouped(static_cast<double>(stage.lineage))},
                {"Mutations", grouped(static_cast<double>(stage.mutations))},
                {"Found at", time_in_words(stage.found_at)}};
    if (member != members.end()) {
      facts.emplace_back("Rank",
                         fmt::format("{} of {}", member - members.begin() + 1, members.size()));
    }
    View view;
    add_place_in_set(view, set, stage, raw);
    view.flag("is_former_member", member == members.end()).part("facts", facts_view(facts));
    return puzzle_content(warehouse, request, entry, std::move(view));
  };
  const auto frame = [](const std::string& name) {
    return breeding_page(name, "sokoban/player.js");
  };
  return page_of_stage(warehouse, request, "level " + request.origin(), frame, show);
}

Response show_ancestry(Warehouse& warehouse, const Request& request) {
  const auto show = [&](store::Store& store, const store::StoredSet& set, const Stage& stage) {
    return warehouse.studio.content(request, "sokoban/ancestry",
                                    ancestry_view(warehouse, request, store, set, stage));
  };
  const auto frame = [](const std::string& name) {
    return breeding_page("Ancestry of " + name, "sokoban/ancestry.js");
  };
  const Paging asked(request, std::uint64_t{1} << 32, stages_on_a_page);
  return page_of_stage(warehouse, request, fmt::format("ancestry {}", asked.page), frame, show);
}

}  // namespace puzzlesmith::studio
