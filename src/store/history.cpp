#include "store/history.h"

#include "store/rows.h"

namespace puzzlesmith::store {
namespace {

std::string brief_query(std::string_view condition) {
  return "SELECT id, genre, title, saved, " + columns_of<SetStatistics>() + " FROM sets " +
         std::string(condition);
}

SetBrief read_brief(Statement& row) {
  SetBrief brief{.id = row.number()};
  row.read(brief.genre);
  row.read(brief.title);
  row.read(brief.saved);
  brief.statistics = read_fields<SetStatistics>(row);
  return brief;
}

}  // namespace

std::vector<SetBrief> briefs_of(Database& database) {
  std::vector<SetBrief> briefs;
  Statement rows(database, brief_query("ORDER BY id DESC"));
  while (rows.step()) {
    briefs.push_back(read_brief(rows));
  }
  return briefs;
}

std::optional<SetBrief> brief_of(Database& database, std::uint64_t set) {
  Statement row(database, brief_query("WHERE id = ?"));
  if (!row.with(set).step()) return std::nullopt;
  return read_brief(row);
}

std::optional<Stage> stage_of(Database& database, std::uint64_t set, std::uint64_t stage) {
  Statement row(database,
                "SELECT " + columns_of<Stage>() + " FROM stages WHERE set_id = ? AND id = ?");
  if (!row.with(set, stage).step()) return std::nullopt;
  return read_fields<Stage>(row);
}

std::vector<Kin> kin_of(Database& database, std::uint64_t set) {
  std::vector<Kin> all;
  Statement rows(database,
                 "SELECT id, parent, found_at, fitness FROM stages WHERE set_id = ? ORDER BY id");
  for (rows.with(set); rows.step();) {
    Kin& kin = all.emplace_back();
    rows.read(kin.id);
    rows.read(kin.parent);
    rows.read(kin.found_at);
    rows.read(kin.fitness);
  }
  return all;
}

std::vector<Milestone> milestones_of(Database& database, std::uint64_t set) {
  std::vector<Milestone> all;
  Statement rows(database,
                 "SELECT seconds, best, worst FROM milestones WHERE set_id = ? ORDER BY seconds");
  for (rows.with(set); rows.step();) {
    Milestone& milestone = all.emplace_back();
    rows.read(milestone.seconds);
    rows.read(milestone.best);
    rows.read(milestone.worst);
  }
  return all;
}

}  // namespace puzzlesmith::store
