// A set's own page, and its family tree.

#include <fmt/core.h>

#include "studio/sets/chart.h"
#include "studio/sets/tree.h"
#include "studio/sokoban/pages/pages.h"
#include "studio/sokoban/pages/standing.h"

namespace puzzlesmith::studio {
namespace {

/// A set at one moment, with its family tree.
struct Census {
  Census(Warehouse& warehouse, std::uint64_t id) {
    const std::shared_ptr<store::Store> store = warehouse.studio.store();
    const store::Transaction moment = store->snapshot();
    set = store->load(id);
    kin = kin_of(store->database(), id);
    milestones = milestones_of(store->database(), id);
    std::vector<std::uint64_t> members;
    members.reserve(set.state.members.size());
    for (const StagePointer& member : set.state.members) {
      members.push_back(member->id);
    }
    colours = warehouse.families.colour(id, kin, members);
  }

  [[nodiscard]] unsigned colour_of(const Stage& member) const {
    return colours.contains(member.id) ? colours.at(member.id) : 0;
  }

  store::StoredSet set;
  std::vector<store::Kin> kin;
  std::vector<store::Milestone> milestones;
  FamilyColours colours;
};

Facts parameter_facts(SetParameters parameters, std::uint64_t most_megabytes) {
  auto& choices = parameters.choices;
  Facts facts;
  if (!choices.contains("--template")) {
    facts = {{"Size", choices["--size"]},
             {"Random walls", choices["--walls"] == "random" ? "yes" : "no"}};
  }
  const std::string& open_limit = choices["--open-limit"];
  std::string memory = fmt::format("{} MB", parameters.megabytes);
  if (parameters.megabytes > most_megabytes) memory += fmt::format(", held to {}", most_megabytes);
  facts.insert(
      facts.end(),
      {{"Fitness", ranks_by_lines(parameters) ? "lines, then pushes" : "pushes, then lines"},
       {"Goals", choices["--goals"]},
       {"Maximum boxes", choices["--max-boxes"]},
       {"Open limit", open_limit == "none" ? open_limit : open_limit + " thousand"},
       {"Population", std::to_string(parameters.population)},
       {"Islands", std::to_string(parameters.islands)},
       {"Memory", memory},
       {"Fast mutations", parameters.fast_mutations ? "yes" : "no"},
       {"Seed", std::to_string(parameters.seed)}});
  return facts;
}

Facts statistic_facts(const store::StoredSet& set) {
  const SetStatistics& statistics = set.state.statistics;
  const auto tried = static_cast<double>(statistics.evaluations);
  Facts facts{
      {"Created", set.created},
      {"Last saved", set.saved},
      {"Processing time", time_in_words(statistics.seconds)},
      {"Ancestors", grouped(tried)},
      {"Ancestors a second", grouped(statistics.seconds > 0 ? tried / statistics.seconds : 0)}};
  if (set.state.members.empty()) return facts;
  const Species::Scale scale{.depth = ranks_by_lines(set.parameters) ? &Fitness::second
                                                                     : &Fitness::first};
  facts.insert(
      facts.end(),
      {{"Since the last addition", time_in_words(statistics.seconds - statistics.last_added_at)},
       {"Since the best was found", time_in_words(statistics.seconds - statistics.best_found_at)},
       {"Uniformity", fmt::format("{:.0f}%", uniformity(set.state, scale))}});
  return facts;
}

View member_view(Warehouse& warehouse, const Census& census, std::size_t place, Detail detail) {
  const Stage& member = *census.set.state.members[place];
  const Fitness counts = pushes_and_lines(census.set.parameters, member);
  View view;
  view.text("link", level_path(census.set.id, member.id))
      .number("rank", place + 1)
      .number("family", census.colour_of(member))
      .flag("has_family", census.colour_of(member) != 0)
      .markup("picture", warehouse.picture_of(member.specimen, detail))
      .text("pushes", grouped(counts.first))
      .text("lines", grouped(counts.second));
  return view;
}

constexpr std::uint64_t members_on_a_page = 120;

View summary_view(Warehouse& warehouse, const Request& request, std::uint64_t id) {
  const Census census(warehouse, id);
  const store::StoredSet& set = census.set;
  const Configuration& configuration = warehouse.studio.configuration();
  View view;
  view.number("id", id)
      .text("title", set.parameters.title)
      .flag("asks_minutes", true)
      .text("columns", configuration.text("table_columns"))
      .part("statistics", facts_view(statistic_facts(set)))
      .part("parameters",
            facts_view(parameter_facts(set.parameters, configuration.number("max_memory"))));
  if (set.parameters.choices.contains("--template")) {
    view.markup("template",
                level_picture(rows_in(set.parameters.choices.at("--template")), Detail::full));
  }
  if (set.state.members.empty()) return view;

  const Paging paging(request, set.state.members.size(), members_on_a_page);
  std::vector<View> members;
  for (std::size_t place = paging.begin; place < paging.end; ++place) {
    members.push_back(member_view(warehouse, census, place, Detail::thumbnail));
  }
  const std::string_view unit = ranks_by_lines(set.parameters) ? "lines" : "pushes";
  view.part("best", member_view(warehouse, census, 0, Detail::full))
      .list("members", std::move(members))
      .part("pager", paging.view("?"))
      .text("unit", unit)
      .markup("chart",
              fitness_chart(census.milestones, census.kin, set.state.statistics.seconds, unit));
  return view;
}

View tree_view(Warehouse& warehouse, std::uint64_t id) {
  const Census census(warehouse, id);
  std::map<std::uint64_t, TreeLeaf> leaves;
  for (const StagePointer& member : census.set.state.members) {
    if (leaves.size() == members_on_a_page) break;
    const Fitness counts = pushes_and_lines(census.set.parameters, *member);
    const std::size_t rank = leaves.size();
    leaves[member->id] = {
        fmt::format("{} / {}{}", counts.first, counts.second, rank == 0 ? " best" : ""),
        level_path(id, member->id), census.colour_of(*member), rank};
  }
  View view;
  view.text("title", census.set.parameters.title)
      .text("path", set_path(id))
      .number("count", leaves.size())
      .markup("tree", leaves.empty() ? "" : family_tree(census.kin, leaves));
  return view;
}

}  // namespace

Response show_set(Warehouse& warehouse, const Request& request) {
  const store::SetBrief set = warehouse.set_in(request);
  const Standing standing(warehouse, set);
  const auto make = [&] {
    View view = summary_view(warehouse, request, set.id);
    standing.add_to(view);
    return warehouse.studio.content(request, "sokoban/summary", std::move(view));
  };
  const Paging asked(request, SetParameters::largest_population, members_on_a_page);
  Page page = sokoban_page(set.title);
  page.refresh = standing.refresh;
  return warehouse.studio.framed(
      request, page,
      warehouse.remembered(request, set, fmt::format("summary {}", asked.page), make,
                           standing.version()));
}

Response show_tree(Warehouse& warehouse, const Request& request) {
  const store::SetBrief set = warehouse.set_in(request);
  const auto make = [&] {
    return warehouse.studio.content(request, "sokoban/tree", tree_view(warehouse, set.id));
  };
  return warehouse.studio.framed(request, sokoban_page("Family tree of " + set.title),
                                 warehouse.remembered(request, set, "tree", make));
}

}  // namespace puzzlesmith::studio
