// Opening a store, and reading from it.

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "store/rows.h"
#include "store/schema.h"
#include "store/store.h"

namespace puzzlesmith::store {
namespace {

std::string with_its_folder(const std::string& path, bool may_create) {
  // If this fails, opening the file says why.
  std::error_code ignored;
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  if (may_create) std::filesystem::create_directories(folder, ignored);
  return path;
}

std::string stage_query(std::string_view condition) {
  return "SELECT " + columns_of<Stage>() + " FROM stages WHERE set_id = ? " +
         std::string(condition);
}

}  // namespace

std::string default_path() {
  // The XDG rules say to ignore a relative path.
  const char* const data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && *data == '/') return std::string(data) + "/puzzlesmith/sets.db";
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') {
    throw StoreError("there is no home folder for the store; name one with --store");
  }
  return std::string(home) + "/.local/share/puzzlesmith/sets.db";
}

Store::Store(const std::string& path, bool may_create)
    : path_(path), database_(with_its_folder(path, may_create), may_create) {
  prepare_schema(database_);
}

std::vector<std::uint64_t> Store::sets() {
  std::vector<std::uint64_t> ids;
  for (Statement query(database_, "SELECT id FROM sets ORDER BY id"); query.step();) {
    ids.push_back(query.number());
  }
  return ids;
}

void Store::require(std::uint64_t set) {
  if (!Statement(database_, "SELECT 1 FROM sets WHERE id = ?").with(set).step()) {
    database_.fail("there is no set " + std::to_string(set) + "; 'puzzlesmith sets' lists them");
  }
}

void Store::fail_as_damaged(std::uint64_t set, std::string_view cause) const {
  database_.fail("set " + std::to_string(set) + " is damaged: " + std::string(cause));
}

StoredSet Store::load(std::uint64_t set) {
  const Transaction moment = snapshot();
  require(set);
  Statement row(database_, "SELECT created, saved, " + columns_of<SetParameters>() + ", " +
                               columns_of<SetStatistics>() + ", origin FROM sets WHERE id = ?");
  row.with(set).step();
  StoredSet stored{.id = set};
  row.read(stored.created);
  row.read(stored.saved);
  stored.parameters = read_fields<SetParameters>(row);
  stored.state.statistics = read_fields<SetStatistics>(row);
  if (const std::string fault = fault_of(stored.parameters); !fault.empty()) {
    fail_as_damaged(set, fault);
  }
  Statement choices(database_, "SELECT name, value FROM choices WHERE set_id = ?");
  for (choices.with(set); choices.step();) {
    std::string name;
    choices.read(name);
    choices.read(stored.parameters.choices[name]);
  }
  load_population(stored, row.number());
  return stored;
}

void Store::load_population(StoredSet& set, std::uint64_t origin) {
  Statement stages(database_, stage_query("AND id = ?"));
  const auto stage = [&](std::uint64_t id) -> StagePointer {
    if (id == 0) return nullptr;
    if (!stages.with(set.id, id).step()) {
      fail_as_damaged(set.id, "stage " + std::to_string(id) + " is missing");
    }
    return std::make_shared<const Stage>(read_fields<Stage>(stages));
  };
  SetState& state = set.state;
  state.origin = stage(origin);
  Statement members(database_, "SELECT stage FROM members WHERE set_id = ? AND stage != 0");
  for (members.with(set.id); members.step();) {
    state.members.push_back(stage(members.number()));
  }
  std::ranges::sort(state.members, is_fitter);
  Statement islands(database_, "SELECT " + columns_of<Island>() +
                                   ", current_stage, best_stage FROM islands"
                                   " WHERE set_id = ? ORDER BY number");
  for (islands.with(set.id); islands.step();) {
    Island& island = state.islands.emplace_back(read_fields<Island>(islands));
    island.current = stage(islands.number());
    island.best = stage(islands.number());
  }
}

void Store::for_each_seen(std::uint64_t set, const std::function<void(const SeenBatch&)>& visit) {
  Statement rows(
      database_,
      "SELECT generation, fingerprints FROM seen WHERE set_id = ? ORDER BY generation, id");
  for (rows.with(set); rows.step();) {
    SeenBatch batch{.generation = rows.number()};
    std::string bytes;
    rows.read(bytes);
    batch.fingerprints.resize(bytes.size() / 8);
    for (std::size_t byte = 0; byte < 8 * batch.fingerprints.size(); ++byte) {
      std::uint64_t& fingerprint = batch.fingerprints[byte / 8];
      fingerprint = fingerprint << 8 | static_cast<unsigned char>(bytes[byte]);
    }
    visit(batch);
  }
}

void Store::for_each_stage(std::uint64_t set, const std::function<void(const Stage&)>& visit) {
  Statement rows(database_, stage_query("ORDER BY id"));
  for (rows.with(set); rows.step();) {
    visit(read_fields<Stage>(rows));
  }
}

void Store::for_each_ancestor(std::uint64_t set, std::uint64_t stage,
                              const std::function<void(const Stage&)>& visit) {
  const Transaction moment = snapshot();
  require(set);
  std::vector<std::uint64_t> line;
  Statement parents(database_, "SELECT parent FROM stages WHERE set_id = ? AND id = ?");
  for (std::uint64_t id = stage; id != 0 || line.empty(); id = parents.number()) {
    if (!line.empty() && id >= line.back()) fail_as_damaged(set, "a stage is its own ancestor");
    if (!parents.with(set, id).step()) {
      database_.fail("set " + std::to_string(set) + " has no stage " + std::to_string(id) +
                     "; it may have died out");
    }
    line.push_back(id);
  }
  Statement rows(database_, stage_query("AND id = ?"));
  for (; !line.empty(); line.pop_back()) {
    rows.with(set, line.back()).step();
    visit(read_fields<Stage>(rows));
  }
}

}  // namespace puzzlesmith::store
