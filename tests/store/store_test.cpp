#include "store/store.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "evolve/run.h"
#include "store/collections.h"
#include "store/gallery.h"
#include "store/merging.h"
#include "store/templates.h"
#include "store/transcript.h"
#include "support/shell.h"
#include "support/toy_species.h"

namespace puzzlesmith::store {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Stores : public testing::Shell {
 protected:
  std::string path(const std::string& name = "sets.db") {
    return testing::split(run("pwd").out)[0] + "/" + name;
  }

  /// With a checkpoint after each few steps, while trials are open.
  void evolve_into(Store& store, const Claim& claim, evolve::Evolution& evolution, int steps) {
    for (int step = 1; step <= steps; ++step) {
      evolution.open_more(unlimited);
      evolve::OpenTrial& oldest = evolution.open_trials().front();
      oldest.outcome = species_.appraise(oldest.trial({}));
      evolution.close_oldest();
      if (step % 97 == 0) store.save(claim, evolution.take_checkpoint());
    }
    evolution.abandon_trials();
    store.save(claim, evolution.take_checkpoint());
  }

  static std::string text_of(Store& store, std::uint64_t set) {
    std::string text;
    write_transcript(store, set, [&](std::string_view piece) { text += piece; });
    return text;
  }

  static Transcript read_back(const std::string& text) {
    LineReader lines(source_of(text));
    return read_transcript(lines);
  }

  const testing::ToySpecies species_{40};
  const SetParameters parameters_{.genre = "toy",
                                  .title = "箱'); -- [end]",
                                  .seed = unlimited,
                                  .population = 7,
                                  .choices = {{"--drawn", "a\n b\n"}, {"--size", "40"}}};
};

TEST_F(Stores, ResumeASetExactlyWhereItWas) {
  Store store(path(), true);
  const Claim claim = store.create(parameters_);
  evolve::Evolution first(species_, parameters_, {}, evolve::Seen(300), true);
  evolve_into(store, claim, first, 1000);

  const StoredSet stored = Store(path(), false).load(claim.set());
  EXPECT_TRUE(stored.parameters == parameters_);
  evolve::Seen seen(300);
  std::size_t remembered = 0;
  store.for_each_seen(claim.set(), [&](const SeenBatch& batch) {
    seen.restore(batch);
    remembered += batch.fingerprints.size();
  });
  EXPECT_EQ(remembered, 400);
  evolve::Evolution second(species_, stored.parameters, stored.state, seen);
  const auto next_tried = [&](evolve::Evolution& evolution) {
    species_.appraised.clear();
    const Budget budget{.threads = 1};
    Meter meter(budget);
    evolve::run(evolution, {.evaluations = 800}, meter);
    return species_.appraised;
  };
  EXPECT_EQ(next_tried(second), next_tried(first));
}

TEST_F(Stores, KeepEveryAncestorOfTheLivingAndNoOtherStage) {
  Store store(path(), true);
  const Claim claim = store.create(parameters_);
  evolve::Evolution evolution(species_, parameters_, {}, evolve::Seen(), true);
  evolve_into(store, claim, evolution, 3000);
  std::set<std::uint64_t> ancestors;
  for (const StagePointer& living : stages_held_by(evolution.state())) {
    Stage last{.lineage = 0};
    store.for_each_ancestor(claim.set(), living->id, [&](const Stage& stage) {
      EXPECT_EQ(stage.parent, last.id);
      EXPECT_EQ(stage.lineage, last.lineage + 1);
      ancestors.insert(stage.id);
      last = stage;
    });
    EXPECT_TRUE(last == *living);
  }
  std::set<std::uint64_t> kept;
  store.for_each_stage(claim.set(), [&](const Stage& stage) { kept.insert(stage.id); });
  EXPECT_EQ(kept, ancestors);
  EXPECT_LT(kept.size(), evolution.state().statistics.last_stage);
}

TEST_F(Stores, MergingAddsWhatIsLackingOnce) {
  Store from(path("from.db"), true);
  Store into(path(), true);
  const std::vector<SavedPuzzle> puzzles{{"sudoku", "Old", "1"}, {"chess", "New", "2"}};
  Collections theirs(from.database());
  Collections ours(into.database());
  theirs.add(theirs.create("Winter"), puzzles);
  std::ignore = theirs.create("Empty");
  const std::uint64_t winter = ours.create("Winter");
  ours.add(winter, std::span(puzzles).first(1));
  Templates(from.database(), "sokoban").add("Hall", "###", 2);
  Gallery(from.database(), "sokoban")
      .add({.submitted = "2009-06-30T12:00:00Z", .title = "Deep", .puzzle = "#"},
           ~std::uint64_t{7});

  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_TRUE(merge(from, into).empty());
    EXPECT_EQ(ours.all().size(), 2U);
    ASSERT_EQ(ours.puzzles(winter).size(), 2U);
    EXPECT_EQ(ours.puzzles(winter)[1].title, "New");
    const std::vector<Template> drawn = Templates(into.database(), "sokoban").all();
    ASSERT_EQ(drawn.size(), 1U);
    EXPECT_EQ(drawn[0].drawing, "###");
    Gallery gallery(into.database(), "sokoban");
    ASSERT_EQ(gallery.size(), 1U);
    EXPECT_EQ(gallery.some(0, 1)[0].submitted, "2009-06-30T12:00:00Z");
    EXPECT_NE(gallery.id_with(~std::uint64_t{7}), 0U);
  }
}

TEST_F(Stores, MergingAgainLeavesCollectionsOfOneTitleApart) {
  Store from(path("from.db"), true);
  Store into(path(), true);
  Collections theirs(from.database());
  for (const char* const text : {"1", "2"}) {
    theirs.add(theirs.create("My puzzles"), std::vector<SavedPuzzle>{{"sudoku", "", text}});
  }
  std::ignore = merge(from, into);
  std::ignore = merge(from, into);
  const auto has_one = ::testing::Field(&Collection::size, 1U);
  EXPECT_THAT(Collections(into.database()).all(), ::testing::ElementsAre(has_one, has_one));
}

TEST_F(Stores, ExportAndImportAllOfASet) {
  Store store(path(), true);
  const Claim claim = store.create(parameters_, {}, "2009-06-30T12:00:00Z");
  evolve::Evolution evolution(species_, parameters_, {}, evolve::Seen(), true);
  evolve_into(store, claim, evolution, 300);
  const std::string text = text_of(store, claim.set());
  const Transcript transcript = read_back(text);
  const Claim copy = store.create(transcript.parameters, transcript.content, transcript.created);
  EXPECT_EQ(text_of(store, copy.set()), text);
  EXPECT_TRUE(store.load(copy.set()).state.statistics == evolution.state().statistics);
  EXPECT_TRUE(transcript.parameters == parameters_);

  for (std::size_t size = 0; size < text.size() - 2; size += 211) {
    EXPECT_THROW(static_cast<void>(read_back(text.substr(0, size))), InputError) << size;
  }
  for (const auto& [right, wrong, cause] : std::vector<std::array<std::string, 3>>{
           {"format 1", "format 2", "line 1: this set is from a newer"},
           {"population: 7", "population: 0", "population must be"},
           {"population: 7", "population: 2", "more members"},
           {"last_stage: ", "last_stage: 9223372036854775808\nwas: ", "at most 2^62"},
           {"\n[end]", "\n[seen]\ngeneration: 9\nfingerprints:\n[seen]\ngeneration: 8", "not fall"},
           {"\n[end]", "\n[choice]\nname: a\nvalue:\n[choice]\nname: a", "'a' is given twice"},
           {"seconds: 0", "seconds: nan", "expected a number"},
           {"\nparent: 1\n", "\nparent: 99999\n", "stage 99999 is missing"},
           {"\ncost:", "\ncolour: red\ncost:", "no field 'colour'"}}) {
    const std::string broken = std::string(text).replace(text.find(right), right.size(), wrong);
    EXPECT_THAT([&] { static_cast<void>(read_back(broken)); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

TEST_F(Stores, LetOneClaimantAtATimeHaveASet) {
  Store store(path(), true);
  ASSERT_EQ(run("ln -s sets.db link.db").status, 0);
  Store other(path("link.db"), false);
  std::optional<Claim> first = store.create(parameters_);
  EXPECT_EQ(other.create(parameters_).set(), 2);
  EXPECT_TRUE(other.is_running(1));
  EXPECT_FALSE(other.is_running(2));
  EXPECT_THAT([&] { static_cast<void>(other.claim(1)); },
              ThrowsMessage<StoreError>(HasSubstr("in use")));
  first.reset();
  other.remove(other.claim(2));
  EXPECT_EQ(store.sets(), std::vector<std::uint64_t>{1});
  EXPECT_EQ(store.create(parameters_).set(), 3);
}

TEST_F(Stores, LeaveNothingOfADeletedSet) {
  Store store(path(), true);
  const Claim claim = store.create(parameters_);
  evolve::Evolution evolution(species_, parameters_, {}, evolve::Seen(), true);
  evolve_into(store, claim, evolution, 100);
  store.remove(claim);
  const Database database(path(), false);
  for (const std::string table : {"sets", "choices", "stages", "members", "islands", "seen"}) {
    EXPECT_FALSE(Statement(database, "SELECT * FROM " + table).step()) << table;
  }
}

TEST_F(Stores, RefuseOtherFilesAndLeaveThemUntouched) {
  write("text", "a shopping list\n");
  write("byte", "\n");
  Database(path("foreign"), true).execute("CREATE TABLE sets (x)");
  // These two are left with their changes still in the log, as after a crash.
  Database(path("logged"), true).execute("PRAGMA journal_mode = WAL; CREATE TABLE t (x)");
  static_cast<void>(Store(path("newer"), true));
  std::filesystem::copy(path("newer"), path("newest"));
  Database(path("newer"), false).execute("PRAGMA user_version = 98");
  Database(path("newest"), false).execute("PRAGMA journal_mode = DELETE; PRAGMA user_version = 99");
  ASSERT_NE(read("newer-wal"), "");

  const std::string sums = "cksum byte text foreign logged logged-wal newer newer-wal newest; ls";
  const std::string before = run(sums).out;
  for (const std::string name : {"byte", "text", "foreign", "logged", "newer", "newest"}) {
    const std::string cause =
        name.starts_with("new") ? "newer puzzlesmith" : "not a puzzlesmith store";
    EXPECT_THAT([&] { Store(path(name), true); }, ThrowsMessage<StoreError>(HasSubstr(cause)))
        << name;
  }
  EXPECT_EQ(run(sums).out, before);
}

}  // namespace
}  // namespace puzzlesmith::store
