#pragma once

// Brute force, and random puzzles to try it on.

#include <algorithm>
#include <numeric>

#include "core/random.h"
#include "logic/engine/rules.h"
#include "logic/statements.h"
#include "puzzlesmith/logic.h"
#include "support/shell.h"

namespace puzzlesmith::logic {

inline std::string example(const std::string& name) {
  return testing::read_file(PUZZLESMITH_SOURCE_DIR "/examples/logic/" + name);
}

/// Every way to fill the grid that the chosen clues allow.
inline std::vector<Solution> brute_force(const Puzzle& puzzle, const Selection& clues) {
  Solution solution;
  const auto line = [&](std::size_t category) {
    return std::span(solution.groups[category]).first(puzzle.size());
  };
  for (std::size_t category = 0; category < puzzle.categories.size(); ++category) {
    std::iota(line(category).begin(), line(category).end(), 0);
  }
  std::vector<Solution> found;
  for (std::size_t turned = 0; turned < puzzle.categories.size();) {
    const auto is_true = [&](int clue) {
      return holds(puzzle.clues[clue].meaning, solution, puzzle);
    };
    if (std::ranges::all_of(clues, is_true)) found.push_back(solution);
    for (turned = 1;
         turned < puzzle.categories.size() && !std::ranges::next_permutation(line(turned)).found;) {
      ++turned;
    }
  }
  std::ranges::sort(found);
  return found;
}

inline std::vector<Solution> brute_force(const Puzzle& puzzle) {
  return brute_force(puzzle, Rulebook(puzzle).all_clues());
}

/// Of any shape, with no care for whether a person would write it.
inline Statement random_statement(const Puzzle& puzzle, Random& random, int depth = 2) {
  const auto below = [&](std::size_t bound) { return static_cast<int>(random.below(bound)); };
  const auto item = [&] { return Item{below(puzzle.categories.size()), below(puzzle.size())}; };
  Statement statement{.kind = static_cast<Kind>(below(depth > 0 ? 5 : 2)),
                      .is_denied = below(2) == 0,
                      .first = item(),
                      .second = item(),
                      .order = below(2),
                      .least = below(3) * whole + below(2),
                      .counts_places = below(2) == 0,
                      .is_either_way = below(3) == 0};
  statement.most = below(2) == 0 ? unbounded : statement.least + below(2) * whole;
  if (statement.kind == Kind::any && below(3) == 0) {
    const int category = below(puzzle.categories.size());
    return among(statement.first, category, below(1U << puzzle.size()));
  }
  for (int left = statement.kind > Kind::offset ? 2 + below(2) : 0; left > 0; --left) {
    statement.parts.push_back(random_statement(puzzle, random, below(depth)));
  }
  return statement;
}

/// Its first two categories are ordered, one of them in uneven steps. Most of its clues are true of
/// one solution, so that all three verdicts are common.
inline Puzzle random_puzzle(std::uint64_t seed) {
  constexpr std::array<const char*, 3> headings{
      "House: 1..3\nAge: 20, 21, 23\nPet: cat, dog, fox\nName: Ann, Bob, Cy\n",
      "House: 1..4\nAge: 20, 21, 23, 26\nPet: cat, dog, fox, hen\n",
      "House: 1..5\nAge: 20, 21, 23, 26, 27\n"};
  Random random(seed);
  Puzzle puzzle = parse(headings[seed % headings.size()]);
  const std::vector<Solution> all = brute_force(puzzle);
  const Solution& hidden = all[random.below(all.size())];
  for (std::uint64_t left = random.below(24); left > 0; --left) {
    Statement meaning = random_statement(puzzle, random);
    if (!holds(meaning, hidden, puzzle) && random.below(6) > 0) meaning = denied(meaning);
    puzzle.clues.push_back({static_cast<int>(puzzle.clues.size()) + 1, "", meaning});
  }
  return puzzle;
}

}  // namespace puzzlesmith::logic
