#include <gtest/gtest.h>

#include <set>

#include "evolve/run.h"
#include "support/toy_species.h"

namespace puzzlesmith::evolve {
namespace {

using testing::ToySpecies;

Reason run_to(Evolution& evolution, const Goal& goal, const Budget& budget = {}) {
  Meter meter(budget);
  return run(evolution, goal, meter);
}

TEST(Evolution, KeepsTheFittestAndTriesNothingTwice) {
  const ToySpecies species(60);
  Evolution evolution(species, {.population = 10});
  EXPECT_EQ(run_to(evolution, {.evaluations = 3000}), Reason::evaluations);
  EXPECT_EQ(evolution.state().statistics.evaluations, 3000);
  EXPECT_EQ(std::set(species.appraised.begin(), species.appraised.end()).size(), 3000);
  std::multiset<double, std::greater<>> ones;
  for (const std::string& genome : species.appraised) {
    ones.insert(static_cast<double>(std::ranges::count(genome, '1')));
  }
  ASSERT_EQ(evolution.state().members.size(), 10);
  auto expected = ones.begin();
  for (const StagePointer& member : evolution.state().members) {
    EXPECT_EQ(member->specimen.fitness.first, *expected++);
  }
  EXPECT_GT(*ones.begin(), 35);
}

TEST(Evolution, IsCompleteOnceEveryGenomeHasBeenTried) {
  const ToySpecies species(6);
  Evolution evolution(species, {});
  EXPECT_EQ(run_to(evolution, {}), Reason::complete);
  EXPECT_EQ(species.appraised.size(), 64);
  EXPECT_EQ(run_to(evolution, {}), Reason::complete);
  EXPECT_EQ(species.appraised.size(), 64);
}

TEST(Evolution, StopsAtATargetWhereACountOfEvaluationsWould) {
  const ToySpecies species(60);
  Evolution aimed(species, {});
  EXPECT_EQ(run_to(aimed, {.target = 30}), Reason::target);
  Evolution counted(species, {});
  run_to(counted, {.evaluations = aimed.state().statistics.evaluations}, {.threads = 1});
  EXPECT_TRUE(counted.state().members.front()->specimen == aimed.state().members.front()->specimen);
  EXPECT_LT(aimed.state().members[1]->specimen.fitness.first, 30);
}

TEST(Evolution, StopsWithItsBudgetOrWhenTheWatcherThrows) {
  const ToySpecies species(200);
  Evolution evolution(species, {});
  EXPECT_EQ(run_to(evolution, {}, {.time = Seconds(0.05)}), Reason::cutoff);
  EXPECT_GE(evolution.state().statistics.seconds, 0.04);
  const Budget endless;
  Meter meter(endless);
  EXPECT_THROW(run(evolution, {}, meter, [] { throw std::runtime_error("full"); }),
               std::runtime_error);
  EXPECT_TRUE(evolution.open_trials().empty());
}

TEST(Seen, ForgetsTheOldestGenerationAndIsRestoredAsItWas) {
  Seen seen(100);
  Seen restored(100);
  for (std::uint64_t fingerprint = 1; fingerprint <= 1050; ++fingerprint) {
    seen.insert(fingerprint);
    if (fingerprint % 350 != 0) continue;
    for (const SeenBatch& batch : seen.take_unsaved()) {
      restored.restore(batch);
    }
  }
  for (std::uint64_t fingerprint = 1; fingerprint <= 1100; ++fingerprint) {
    EXPECT_EQ(seen.contains(fingerprint), fingerprint > 900 && fingerprint <= 1050);
    EXPECT_EQ(restored.contains(fingerprint), seen.contains(fingerprint));
  }
}

}  // namespace
}  // namespace puzzlesmith::evolve
