#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "core/random.h"
#include "findall/engine/census.h"
#include "findall/plain.h"
#include "findall/setter/evidence.h"

namespace puzzlesmith::testing {
namespace {

using namespace findall;

struct Sizes {
  int primary;
  int secondary;
  int supplies;
  int options;
  /// About so many primary items in each option.
  int width;
};

Cover random_cover(const Sizes& sizes, Random& random) {
  Cover cover{sizes.primary, sizes.primary + sizes.secondary + sizes.supplies};
  for (int supply = 0; supply < sizes.supplies; ++supply) {
    const int most = 1 + static_cast<int>(random.below(3));
    cover.supplies.push_back({static_cast<int>(random.below(most)), most});
  }
  for (int option = 0; option < sizes.options; ++option) {
    std::map<int, int> colours;
    for (int entry = static_cast<int>(random.below(2)); entry < sizes.width; ++entry) {
      colours[static_cast<int>(random.below(sizes.primary))] = 0;
    }
    for (int item = sizes.primary; item < cover.first_supply(); ++item) {
      if (random.below(3) == 0) colours[item] = static_cast<int>(random.below(3));
    }
    const int supply = cover.first_supply() + static_cast<int>(random.below(sizes.supplies + 1));
    if (supply < cover.items) colours[supply] = 0;
    std::vector<std::pair<int, int>> entries(colours.begin(), colours.end());
    random.shuffle(entries);
    std::vector<int> items;
    for (const auto& [item, colour] : entries) {
      items.push_back(item);
      cover.colours.push_back(colour);
    }
    cover.options.add(items);
  }
  return cover;
}

std::set<Selection> listed(const Census& census, const Budget& budget = {}) {
  Meter meter(budget);
  std::set<Selection> found;
  const Visit keep = [&](std::span<const int> solution) {
    EXPECT_TRUE(found.insert(census.identity_of(solution)).second);
    return true;
  };
  const Count count = census.list(keep, meter);
  EXPECT_EQ(count, Count{found.size()});
  return found;
}

Count counted_by(const Census& census, std::uint64_t limit = unlimited, const Budget& budget = {}) {
  Meter meter(budget);
  return census.count(limit, meter);
}

const Symmetries no_symmetries;

/// Each shard has threads and an instruction set of its own.
std::uint64_t sum_of_shares(const Census& census, std::uint64_t shares) {
  std::uint64_t sum = 0;
  for (std::uint64_t index = 0; index < shares; ++index) {
    const Budget budget{.threads = index % 2 == 0 ? 1U : 2U,
                        .isa = index % 3 == 0 ? best_isa() : Isa::scalar};
    Meter meter(budget);
    const Count share = census.count_share({index, shares}, unlimited, meter);
    EXPECT_TRUE(share.is_exact());
    sum += share.solutions;
  }
  return sum;
}

TEST(FindAllEngine, FindsWhatThePlainSearchFindsAtEveryWidth) {
  Random random(1);
  std::size_t total = 0;
  const std::vector<std::pair<Sizes, int>> plans{{{6, 2, 1, 24, 2}, 300},
                                                 {{9, 3, 2, 100, 3}, 30},
                                                 {{12, 8, 1, 230, 4}, 6},
                                                 {{16, 10, 1, 480, 6}, 2},
                                                 {{18, 12, 2, 1100, 8}, 2}};
  for (const auto& [sizes, trials] : plans) {
    for (int trial = 0; trial < trials; ++trial) {
      const Cover cover = random_cover(sizes, random);
      const std::set<Selection> expected = PlainCover(cover).solutions;
      total += expected.size();
      for (Isa isa : {Isa::scalar, best_isa()}) {
        ASSERT_EQ(listed({cover, no_symmetries}, {.isa = isa}), expected) << sizes.options;
      }
      ASSERT_EQ(counted_by({cover, no_symmetries}), Count{expected.size()});
      ASSERT_EQ(sum_of_shares({cover, no_symmetries}, 1 + trial % 5), expected.size());
    }
  }
  EXPECT_GT(total, 3000);
}

TEST(FindAllEngine, ThreadsAndLimitsChangeNoCount) {
  Random random(2);
  const Cover cover = random_cover({22, 3, 1, 1100, 5}, random);
  const Census census{cover, no_symmetries};
  const Count alone = counted_by(census, unlimited, {.threads = 1});
  ASSERT_GT(alone.solutions, 20'000);
  EXPECT_EQ(counted_by(census), alone);
  EXPECT_EQ(counted_by(census, alone.solutions + 1), alone);
  EXPECT_EQ(sum_of_shares(census, 5), alone.solutions);
  for (const std::uint64_t limit : {1UL, alone.solutions / 2, alone.solutions}) {
    EXPECT_EQ(counted_by(census, limit), (Count{limit, true}));
  }
}

TEST(FindAllEngine, AShareThatIsCutShortIsNotExact) {
  Random random(2);
  const Cover cover = random_cover({22, 3, 1, 1100, 5}, random);
  const Budget budget{.threads = 1};
  for (const std::uint64_t polls : {0, 5, 100}) {
    Meter meter(budget);
    meter.allow_polls(polls);
    EXPECT_EQ((Census{cover, no_symmetries}.count_share({1, 2}, unlimited, meter).cutoff),
              Cutoff::time);
  }
}

bool can_share(const Cover& cover, int one, int other) {
  for (std::size_t a = 0; a < cover.options[one].size(); ++a) {
    for (std::size_t b = 0; b < cover.options[other].size(); ++b) {
      const bool agree =
          cover.colour(one, a) != 0 && cover.colour(one, a) == cover.colour(other, b);
      if (cover.options[one][a] == cover.options[other][b] && !agree) return false;
    }
  }
  return true;
}

/// Each item as its options, with primary ones marked. Secondary ones with no clash are left out.
std::multiset<std::set<int>> columns_under(const Cover& cover, const Permutation& mapping) {
  std::vector<std::set<int>> columns(cover.items);
  for (int option = 0; option < cover.options.size(); ++option) {
    for (const int item : cover.options[option]) {
      columns[item].insert(mapping[option]);
    }
  }
  for (int item = 0; item < cover.primary_items; ++item) {
    columns[item].insert(-1);
  }
  std::erase_if(columns,
                [](const auto& column) { return column.size() < 2 && !column.contains(-1); });
  return {columns.begin(), columns.end()};
}

TEST(FindAllSymmetry, FindsJustThePermutationsThatKeepTheMatrix) {
  Random random(3);
  std::size_t total = 0;
  for (int trial = 0; trial < 120; ++trial) {
    Cover cover = random_cover({4, 1, 0, 6, 2}, random);
    cover.colours = {};
    Permutation mapping(cover.options.size());
    std::iota(mapping.begin(), mapping.end(), 0);
    const auto columns = columns_under(cover, mapping);
    Symmetries expected;
    while (std::ranges::next_permutation(mapping).found) {
      if (columns_under(cover, mapping) == columns) expected.push_back(mapping);
    }
    const Budget budget;
    Meter meter(budget);
    ASSERT_EQ(find_symmetries(cover, meter), expected) << trial;
    total += expected.size();
  }
  EXPECT_GT(total, 100);
}

TEST(FindAllSymmetry, CountsClassesAsThePlainSearchDoesWithColours) {
  Random random(4);
  std::size_t merged = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Cover cover = random_cover({4, 1, 0, 9, 2}, random);
    const Budget budget;
    Meter meter(budget);
    const Symmetries symmetries = find_symmetries(cover, meter);
    for (const Permutation& mapping : symmetries) {
      const int one = static_cast<int>(random.below(9));
      const int other = (one + 1 + static_cast<int>(random.below(8))) % 9;
      ASSERT_EQ(can_share(cover, one, other), can_share(cover, mapping[one], mapping[other]));
    }
    const Census distinct{cover, symmetries, true};
    const std::set<Selection> all = PlainCover(cover).solutions;
    std::set<Selection> classes;
    for (const Selection& solution : all) {
      classes.insert(distinct.identity_of(solution));
      ASSERT_TRUE(all.contains(distinct.identity_of(solution)));
    }
    ASSERT_EQ(listed(distinct), classes);
    ASSERT_EQ(counted_by(distinct), Count{classes.size()});
    ASSERT_EQ(counted_by({cover, symmetries}), Count{all.size()});
    ASSERT_EQ(sum_of_shares(distinct, 3), classes.size());
    ASSERT_EQ(sum_of_shares({cover, symmetries}, 2), all.size());
    merged += all.size() - classes.size();
  }
  EXPECT_GT(merged, 100);
}

/// Whether some options cover these items, with no item twice.
bool can_cover(const Cover& cover, const std::vector<int>& items) {
  Cover loose = cover;
  for (int item = 0; item < cover.primary_items; ++item) {
    if (std::ranges::count(items, item) > 0) continue;
    loose.options.add(std::vector{item});
    loose.colours.push_back(0);
  }
  return !PlainCover(loose).solutions.empty();
}

TEST(FindAllConflict, HasNoItemToSpare) {
  Random random(5);
  for (int tested = 0; tested < 60;) {
    const Cover cover = random_cover({8, 2, 0, 14, 4}, random);
    if (!PlainCover(cover).solutions.empty()) continue;
    ++tested;
    const Budget budget;
    Meter meter(budget);
    const Conflict conflict = find_conflict(cover, meter);
    ASSERT_TRUE(conflict.is_irreducible);
    ASSERT_FALSE(can_cover(cover, conflict.items));
    for (const int item : conflict.items) {
      std::vector<int> fewer = conflict.items;
      std::erase(fewer, item);
      ASSERT_TRUE(can_cover(cover, fewer));
    }
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
