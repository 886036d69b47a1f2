// A set's own page, and its family tree.

#include <fmt/core.h>

#include "studio/sets/pages/chart.h"
#include "studio/sets/pages/pages.h"
#include "studio/sets/pages/standing.h"
#include "studio/sets/pages/tree.h"

namespace puzzlesmith::studio {
namespace {

/// A set at one moment, with its family tree.
struct Census {
  Census(Nursery& nursery, std::uint64_t id) {
    const std::shared_ptr<store::Store> store = nursery.studio.store();
    const store::Transaction moment = store->snapshot();
    set = store->load(id);
    portrayal = nursery.portrayal_of(set.parameters);
    kin = kin_of(store->database(), id);
    milestones = milestones_of(store->database(), id);
    std::vector<std::uint64_t> members;
    members.reserve(set.state.members.size());
    for (const StagePointer& member : set.state.members) {
      members.push_back(member->id);
    }
    colours = nursery.families.colour(id, kin, members);
  }

  [[nodiscard]] unsigned colour_of(const Stage& member) const {
    return colours.contains(member.id) ? colours.at(member.id) : 0;
  }

  store::StoredSet set;
  Portrayal portrayal;
  std::vector<store::Kin> kin;
  std::vector<store::Milestone> milestones;
  FamilyColours colours;
};

Facts parameter_facts(const Census& census, std::uint64_t most_megabytes) {
  const SetParameters& parameters = census.set.parameters;
  std::string memory = fmt::format("{} MB", parameters.megabytes);
  if (parameters.megabytes > most_megabytes) memory += fmt::format(", held to {}", most_megabytes);
  Facts facts = census.portrayal.facts;
  facts.insert(facts.end(), {{"Population", std::to_string(parameters.population)},
                             {"Islands", std::to_string(parameters.islands)},
                             {"Memory", memory},
                             {"Seed", std::to_string(parameters.seed)}});
  if (const auto shard = parameters.choices.find("--shard"); shard != parameters.choices.end()) {
    facts.emplace_back("Shard", shard->second);
  }
  return facts;
}

Facts statistic_facts(const Census& census) {
  const store::StoredSet& set = census.set;
  const SetStatistics& statistics = set.state.statistics;
  const auto tried = static_cast<double>(statistics.evaluations);
  Facts facts{
      {"Created", set.created},
      {"Last saved", set.saved},
      {"Processing time", time_in_words(statistics.seconds)},
      {"Ancestors", grouped(tried)},
      {"Ancestors a second", grouped(statistics.seconds > 0 ? tried / statistics.seconds : 0)}};
  if (set.state.members.empty()) return facts;
  const Species::Scale scale{.depth = census.portrayal.depth};
  facts.insert(
      facts.end(),
      {{"Since the last addition", time_in_words(statistics.seconds - statistics.last_added_at)},
       {"Since the best was found", time_in_words(statistics.seconds - statistics.best_found_at)},
       {"Uniformity", fmt::format("{:.0f}%", uniformity(set.state, scale))}});
  return facts;
}

View member_view(const Census& census, std::size_t place, bool is_thumbnail) {
  const Stage& member = *census.set.state.members[place];
  View view;
  census.portrayal.add_to(view, member, is_thumbnail);
  view.text("link", stage_path(census.set.id, member.id))
      .number("rank", place + 1)
      .number("family", census.colour_of(member))
      .flag("has_family", census.colour_of(member) != 0);
  return view;
}

constexpr std::uint64_t members_on_a_page = 120;

View summary_view(Nursery& nursery, const Request& request, std::uint64_t id) {
  const Census census(nursery, id);
  const store::StoredSet& set = census.set;
  const Configuration& configuration = nursery.studio.configuration();
  View view;
  census.portrayal.add_to(view);
  view.number("id", id)
      .text("title", set.parameters.title)
      .flag("asks_minutes", true)
      .markup("template", census.portrayal.template_picture)
      .text("columns", configuration.text("table_columns"))
      .part("statistics", facts_view(statistic_facts(census)))
      .part("parameters", facts_view(parameter_facts(census, configuration.number("max_memory"))));
  if (set.state.members.empty()) return view;

  const Paging paging(request, set.state.members.size(), members_on_a_page);
  std::vector<View> members;
  for (std::size_t place = paging.begin; place < paging.end; ++place) {
    members.push_back(member_view(census, place, true));
  }
  view.part("best", member_view(census, 0, false))
      .list("members", std::move(members))
      .part("pager", paging.view("?"))
      .markup("chart", fitness_chart(census.milestones, census.kin, set.state.statistics.seconds,
                                     census.portrayal.chart_unit));
  return view;
}

View tree_view(Nursery& nursery, std::uint64_t id) {
  const Census census(nursery, id);
  std::map<std::uint64_t, TreeLeaf> leaves;
  for (const StagePointer& member : census.set.state.members) {
    if (leaves.size() == members_on_a_page) break;
    const Fitness counts = census.portrayal.figures_of(*member);
    const std::size_t rank = leaves.size();
    leaves[member->id] = {
        fmt::format("{} / {}{}", counts.first, counts.second, rank == 0 ? " best" : ""),
        stage_path(id, member->id), census.colour_of(*member), rank};
  }
  View view;
  census.portrayal.add_to(view);
  view.text("title", census.set.parameters.title)
      .text("path", set_path(id))
      .number("count", leaves.size())
      .markup("tree", leaves.empty() ? "" : family_tree(census.kin, leaves));
  return view;
}

}  // namespace

Response show_set(Nursery& nursery, const Request& request) {
  const store::SetBrief set = nursery.set_in(request);
  const Standing standing(nursery, set);
  const auto make = [&] {
    View view = summary_view(nursery, request, set.id);
    standing.add_to(view);
    return nursery.studio.content(request, "sets/summary", std::move(view));
  };
  const Paging asked(request, SetParameters::largest_population, members_on_a_page);
  Page page = breeding_page(set.title);
  page.refresh = standing.refresh;
  return nursery.studio.framed(
      request, page,
      nursery.remembered(request, set, fmt::format("summary {}", asked.page), make,
                         standing.version()));
}

Response show_tree(Nursery& nursery, const Request& request) {
  const store::SetBrief set = nursery.set_in(request);
  const auto make = [&] {
    return nursery.studio.content(request, "sets/tree", tree_view(nursery, set.id));
  };
  return nursery.studio.framed(request, breeding_page("Family tree of " + set.title),
                               nursery.remembered(request, set, "tree", make));
}

}  // namespace puzzlesmith::studio
