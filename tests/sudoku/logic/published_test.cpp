// Against published ratings, steps and solving times.

#include <gmock/gmock.h>

#include <cmath>
#include <iostream>
#include <map>
#include <numeric>
#include <set>

#include "core/threads.h"
#include "puzzlesmith/sudoku.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/logic/ladder.h"
#include "support/collections.h"

namespace puzzlesmith::testing {
namespace {

using sudoku::Technique;
namespace logic = sudoku::logic;

using Published = WithCollections;

TEST_F(Published, RatingsEqualThoseOfSudokuExplainer) {
  // The benchmark takes them all. Nested chains take too long for that here.
  std::vector<std::string> rows = split(read_file(folder() / "sudoku/se-rated.txt"));
  const auto rating_in = [](const std::string& row) { return std::stod(row.substr(82)); };
  std::size_t number = 0;
  std::erase_if(rows, [&](const std::string& row) {
    const std::size_t step = rating_in(row) < 8 ? 1 : 4;
    return ++number % (rating_in(row) < 10.5 ? step : 60) != 0;
  });
  std::vector<double> misses(rows.size());
  run_in_parallel(0, rows.size(), [&](std::size_t row) {
    misses[row] = std::abs(rate(sudoku::parse(rows[row].substr(0, 81))).se - rating_in(rows[row]));
  });
  ASSERT_GT(rows.size(), 1500);
  EXPECT_LE(std::ranges::count_if(misses, [](double miss) { return miss > 0.01; }), 2);
  EXPECT_LT(std::ranges::max(misses), 0.31);
}

/// HoDoKu's codes. It splits some of our techniques, and calls chains by other names.
const std::map<std::string, std::set<Technique>> techniques_of_code = [] {
  using enum Technique;
  std::map<std::string, std::set<Technique>> table;
  for (const auto& [codes, techniques] : std::vector<std::pair<std::string, std::set<Technique>>>{
           {"0000 0002", {last_cell, hidden_single}},
           {"0003", {naked_single}},
           {"0100", {pointing}},
           {"0101", {claiming}},
           {"0110 0200", {naked_pair}},
           {"0111 0201", {naked_triple}},
           {"0202", {naked_quad}},
           {"0210", {hidden_pair}},
           {"0211", {hidden_triple}},
           {"0212", {hidden_quad}},
           {"0300", {x_wing}},
           {"0301", {swordfish}},
           {"0302", {jellyfish}},
           {"0310 0320", {finned_x_wing}},
           {"0311 0321 03111 03211", {finned_swordfish}},
           {"0312 0322 03121 03221", {finned_jellyfish}},
           {"0400", {skyscraper}},
           {"0401 0404", {two_string_kite}},
           {"0402 0405", {empty_rectangle}},
           {"0500 0501", {colouring}},
           {"0600 0601 0602 0603 0604", {unique_rectangle}},
           {"0610", {bivalue_universal_grave}},
           {"0403 0502 0503 0701", {x_chain}},
           {"0702 0703 0706 0707 0708", {forcing_chain, x_chain}},
           {"0800", {xy_wing}},
           {"0801", {xyz_wing}},
           {"0803", {w_wing}},
           {"0901", {als_xz}},
           {"0902", {als_xy_wing}}}) {
    for (const std::string& code : split(codes, ' ')) {
      table[code] = techniques;
    }
  }
  return table;
}();

/// From words such as "436", for a 4 in r3c6.
std::set<int> candidates_in(const std::string& words, const logic::Geometry& geometry) {
  std::set<int> candidates;
  for (const std::string& word : split(words, ' ')) {
    if (word.size() < 3) continue;
    candidates.insert(geometry.candidate((word[1] - '1') * 9 + word[2] - '1', word[0] - '1'));
  }
  return candidates;
}

/// Each candidate that the techniques remove or place, on the board of one of HoDoKu's lines.
std::set<int> results_of(const std::vector<std::string>& fields,
                         const std::set<Technique>& techniques, const logic::Geometry& geometry) {
  std::string clues = fields[3];
  std::erase(clues, '+');
  logic::Board board(geometry, sudoku::parse(clues).clues());
  for (const int candidate : candidates_in(fields[4], geometry)) {
    board.remove(candidate);
  }
  std::set<int> results;
  const logic::Hunt::Taker note = [&](const logic::Finding& finding) {
    if (!techniques.contains(finding.technique)) return false;
    results.insert(finding.removed.begin(), finding.removed.end());
    if (finding.placed != logic::none) results.insert(finding.placed);
    return false;
  };
  const Budget budget;
  Meter meter(budget);
  logic::Finding draft;
  logic::Hunt hunt(board, draft, note);
  logic::Ladder(geometry, meter).find_all(hunt, *techniques.begin());
  return results;
}

TEST_F(Published, EachTechniqueFindsHodokusSteps) {
  const logic::Geometry geometry(sudoku::canvas::plain_layout());
  int tried = 0;
  for (const std::string& line : split(read_file(folder() / "sudoku/hodoku-techniques.txt"))) {
    if (!line.starts_with(':')) continue;
    const std::vector<std::string> fields = split(line + " ", ':');
    const auto known = techniques_of_code.find(split(fields[1], '-')[0]);
    if (known == techniques_of_code.end()) continue;
    const std::set<int> found = results_of(fields, known->second, geometry);
    if (fields[1].ends_with("-x")) {
      EXPECT_THAT(found, ::testing::IsEmpty()) << line;
    } else {
      const std::set<int> wanted = candidates_in(fields[5] + " " + fields[6], geometry);
      EXPECT_TRUE(!wanted.empty() && std::ranges::includes(found, wanted)) << line;
    }
    ++tried;
  }
  std::cout << tried << " steps\n";
  EXPECT_GT(tried, 800);
}

std::vector<double> ranks_of(const std::vector<double>& values) {
  std::vector<double> ranks;
  for (const double value : values) {
    const auto below = std::ranges::count_if(values, [&](double other) { return other < value; });
    ranks.push_back(
        static_cast<double>(2 * below + std::ranges::count(values, value) - std::ssize(values)));
  }
  return ranks;
}

double spearman(const std::vector<double>& a, const std::vector<double>& b) {
  const auto dot = [](const std::vector<double>& x, const std::vector<double>& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  const std::vector<double> x = ranks_of(a);
  const std::vector<double> y = ranks_of(b);
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

TEST_F(Published, EffortRanksPlayersTimesBetterThanTheRatingOrTheClues) {
  const std::vector<std::string> rows = split(read_file(folder() / "sudoku/human-difficulty.csv"));
  for (const std::size_t column : {2, 3}) {
    std::vector<double> times;
    std::vector<double> efforts;
    std::vector<double> ratings;
    std::vector<double> blanks;
    // The effort's powers were fitted on the first, third and other odd puzzles.
    for (std::size_t row = 2; row < rows.size(); row += 2) {
      const std::vector<std::string> fields = split(rows[row], ',');
      const sudoku::Rating rating = rate(sudoku::parse(fields[1]));
      times.push_back(std::stod(fields[column]));
      efforts.push_back(rating.effort);
      ratings.push_back(rating.se);
      blanks.push_back(static_cast<double>(std::ranges::count(fields[1], '.')));
    }
    const double effort = spearman(efforts, times);
    std::cout << split(rows[0], ',')[column] << ": effort " << effort << ", SE "
              << spearman(ratings, times) << ", clues " << spearman(blanks, times) << '\n';
    EXPECT_GT(effort, spearman(ratings, times));
    EXPECT_GT(effort, std::abs(spearman(blanks, times)));
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
