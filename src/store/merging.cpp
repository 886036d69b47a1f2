#include "store/merging.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "store/collections.h"
#include "store/gallery.h"
#include "store/history.h"
#include "store/templates.h"

namespace puzzlesmith::store {
namespace {

std::uint64_t copy_set(Store& from, const StoredSet& set, Store& into) {
  Checkpoint content{.state = set.state};
  for (const StagePointer& stage : stages_held_by(set.state)) {
    content.living.push_back(stage->id);
  }
  from.for_each_stage(set.id, [&](const Stage& stage) {
    content.born.push_back(std::make_shared<const Stage>(stage));
  });
  from.for_each_seen(set.id, [&](const SeenBatch& batch) { content.seen.push_back(batch); });
  const std::uint64_t id = into.create(set.parameters, content, set.created).set();
  Statement insert(into.database(),
                   "INSERT OR REPLACE INTO milestones (set_id, seconds, best, worst) "
                   "VALUES (?, ?, ?, ?)");
  for (const Milestone& milestone : milestones_of(from.database(), set.id)) {
    insert.with(id, milestone.seconds, milestone.best, milestone.worst).step();
  }
  return id;
}

std::vector<CopiedSet> merge_sets(Store& from, Store& into) {
  std::vector<std::tuple<std::string, SetParameters, SetStatistics>> known;
  const auto identity_of = [](const StoredSet& set) {
    return std::tuple(set.created, set.parameters, set.state.statistics);
  };
  std::ranges::transform(into.sets(), std::back_inserter(known),
                         [&](std::uint64_t id) { return identity_of(into.load(id)); });
  std::vector<CopiedSet> copied;
  for (const std::uint64_t id : from.sets()) {
    const StoredSet set = from.load(id);
    if (std::ranges::count(known, identity_of(set)) > 0) continue;
    copied.push_back({copy_set(from, set, into), id});
  }
  return copied;
}

void merge_collections(Collections from, Collections into) {
  const std::vector<Collection> known = into.all();
  for (const Collection& collection : from.all()) {
    const auto same = std::ranges::find(known, collection.title, &Collection::title);
    const std::uint64_t id = same == known.end() ? into.create(collection.title) : same->id;
    std::set<std::tuple<std::string, std::string, std::string>> held;
    // Several may have the title.
    for (const Collection& other : known) {
      if (other.title != collection.title) continue;
      for (const SavedPuzzle& puzzle : into.puzzles(other.id)) {
        held.emplace(puzzle.genre, puzzle.title, puzzle.text);
      }
    }
    std::vector<SavedPuzzle> puzzles = from.puzzles(collection.id);
    std::erase_if(puzzles, [&](const SavedPuzzle& puzzle) {
      return held.contains({puzzle.genre, puzzle.title, puzzle.text});
    });
    if (!puzzles.empty()) into.add(id, puzzles);
  }
}

void merge_templates(Database& from, Database& into) {
  for (Statement genres(from, "SELECT DISTINCT genre FROM templates"); genres.step();) {
    std::string genre;
    genres.read(genre);
    Templates target(into, genre);
    const std::vector<Template> known = target.all();
    for (const Template& drawn : Templates(from, genre).all()) {
      const auto is_same = [&](const Template& other) {
        return other.name == drawn.name && other.drawing == drawn.drawing;
      };
      if (std::ranges::none_of(known, is_same))
        target.add(drawn.name, drawn.drawing, drawn.spacing);
    }
  }
}

void merge_exhibits(Database& from, Database& into) {
  for (Statement row(from, "SELECT id, fingerprint, genre FROM exhibits"); row.step();) {
    const std::uint64_t id = row.number();
    const std::uint64_t fingerprint = row.number();
    std::string genre;
    row.read(genre);
    if (const std::optional<Exhibit> exhibit = Gallery(from, genre).find(id)) {
      Gallery(into, genre).add(*exhibit, fingerprint);
    }
  }
}

}  // namespace

std::vector<CopiedSet> merge(Store& from, Store& into) {
  const Transaction moment = from.snapshot();
  Transaction transaction(into.database(), Transaction::writing);
  std::vector<CopiedSet> copied = merge_sets(from, into);
  merge_collections(Collections(from.database()), Collections(into.database()));
  merge_templates(from.database(), into.database());
  merge_exhibits(from.database(), into.database());
  transaction.commit();
  return copied;
}

}  // namespace puzzlesmith::store
