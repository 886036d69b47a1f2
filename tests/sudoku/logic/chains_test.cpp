// Chains, and the quick ways round them, against plain twins.

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "puzzlesmith/sudoku.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/logic/rate.h"
#include "sudoku/logic/shortcuts.h"
#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using sudoku::Candidate;
using sudoku::Inference;
using sudoku::Step;
namespace canvas = sudoku::canvas;
namespace logic = sudoku::logic;

/// A cell times 9, plus a digit from 0.
using Marks = std::set<int>;

int number_of(const Candidate& candidate) {
  return static_cast<int>(candidate.cell.index()) * 9 + candidate.digit - 1;
}

/// Its cell, and its digit in its row, column and box.
std::array<int, 4> constraints_of(int mark) {
  const int row = mark / 81;
  const int column = mark / 9 % 9;
  return {mark / 9, 81 + row * 9 + mark % 9, 162 + column * 9 + mark % 9,
          243 + (row / 3 * 3 + column / 3) * 9 + mark % 9};
}

bool are_rivals(int a, int b) {
  const std::array<int, 4> own = constraints_of(a);
  const std::array<int, 4> other = constraints_of(b);
  return a != b &&
         (own[0] == other[0] || own[1] == other[1] || own[2] == other[2] || own[3] == other[3]);
}

/// Whether some constraint has no other mark left.
bool is_last(int mark, const Marks& marks) {
  for (std::size_t way = 0; way < 4; ++way) {
    const auto is_other = [&](int other) {
      return other != mark && constraints_of(other)[way] == constraints_of(mark)[way];
    };
    if (std::ranges::none_of(marks, is_other)) return true;
  }
  return false;
}

Marks marks_of(const logic::Board& board) {
  Marks marks;
  for (int mark = 0; mark < 729; ++mark) {
    if (board.holds(mark / 9, mark % 9)) marks.insert(mark);
  }
  return marks;
}

/// Each link must follow from its own premises alone.
void expect_valid_chains(const Step& step, const Marks& marks) {
  for (const std::vector<Inference>& chain : step.chains) {
    EXPECT_TRUE(chain.at(0).premises.empty());
    for (const Inference& link : std::span(chain).subspan(1)) {
      const int mark = number_of(link.candidate);
      Marks left = marks;
      for (const std::size_t premise : link.premises) {
        if (!chain.at(premise).is_true) left.erase(number_of(chain[premise].candidate));
      }
      if (!link.inner.empty()) {
        expect_valid_chains(link.inner[0], left);
      } else if (link.is_true) {
        EXPECT_TRUE(is_last(mark, left)) << step.text << '\n' << link.text;
      } else {
        const Inference& cause = chain.at(link.premises.at(0));
        EXPECT_TRUE(cause.is_true && are_rivals(number_of(cause.candidate), mark)) << step.text;
      }
    }
  }
}

/// The fewest strong links by which a mark denies itself, or 0.
int plain_refutation(int start, const Marks& marks) {
  std::map<int, std::vector<int>> options;
  for (const int mark : marks) {
    std::ranges::for_each(constraints_of(mark), [&](int each) { options[each].push_back(mark); });
  }
  Marks reached{start};
  Marks newest{start};
  for (int links = 1; !newest.empty(); ++links) {
    Marks next;
    for (const auto& entry : options) {
      const std::vector<int>& pair = entry.second;
      for (std::size_t side = 0; pair.size() == 2 && side < 2; ++side) {
        if (std::ranges::none_of(newest, [&](int on) { return are_rivals(on, pair[side]); }))
          continue;
        if (are_rivals(pair[1 - side], start)) return links;
        if (reached.insert(pair[1 - side]).second) next.insert(pair[1 - side]);
      }
    }
    newest = next;
  }
  return 0;
}

std::vector<canvas::Puzzle> puzzles_for(const canvas::Design& design, std::size_t count) {
  std::vector<canvas::Puzzle> puzzles;
  for (canvas::Made& made : generate_many(canvas::plain_layout(), count, design)) {
    puzzles.push_back({canvas::plain_layout(), std::move(made.clues)});
  }
  return puzzles;
}

TEST(Chains, EveryLinkFollowsFromItsPremises) {
  std::vector<canvas::Puzzle> puzzles = puzzles_for({.least_rating = 7.6}, 6);
  puzzles.push_back(canvas::parse(read_file(PUZZLESMITH_SOURCE_DIR "/examples/sudoku/nested.txt")));
  std::set<sudoku::Technique> used;
  for (const canvas::Puzzle& puzzle : puzzles) {
    const logic::Position position(puzzle);
    Marks marks = marks_of(position.board());
    for (const Step& step : sudoku::explain(puzzle).steps) {
      used.insert(step.technique);
      expect_valid_chains(step, marks);
      for (const Candidate& victim : step.removed) {
        EXPECT_EQ(marks.erase(number_of(victim)), 1) << step.text;
      }
      if (!step.placed) continue;
      const int placed = number_of(*step.placed);
      std::erase_if(marks, [&](int mark) { return mark == placed || are_rivals(mark, placed); });
    }
  }
  EXPECT_TRUE(used.contains(sudoku::Technique::nested_forcing_chains));
}

TEST(Chains, TheSurveyDoomsWhatAPlainSearchRefutes) {
  int doomed = 0;
  for (const canvas::Puzzle& puzzle : puzzles_for({.least_rating = 6.5}, 25)) {
    const logic::Position position(puzzle);
    logic::Board board = position.board();
    logic::Survey survey;
    survey.prepare(board);
    logic::place_singles(board);
    std::vector<int> short_ones;
    survey.list_doomed(board, 3, short_ones);
    survey.run(board);
    const Marks marks = marks_of(board);
    for (const int mark : marks) {
      const int candidate = board.geometry().candidate(mark / 9, mark % 9);
      const int links = plain_refutation(mark, marks);
      EXPECT_EQ(survey.is_doomed(candidate), links > 0) << to_string(puzzle);
      EXPECT_EQ(std::ranges::count(short_ones, candidate) > 0, links > 0 && links <= 3);
      doomed += links > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(doomed, 100);
}

TEST(Shortcuts, AgreeWithTheFullRating) {
  const Budget budget;
  Meter meter(budget);
  logic::Shortcuts shortcuts;
  int chained = 0;
  for (const canvas::Puzzle& puzzle : puzzles_for({.seed = 9}, 800)) {
    const logic::Position position(puzzle);
    const int rating = logic::tenths_of(sudoku::rate(puzzle).se);
    logic::Board board = position.board();
    shortcuts.settle(board);
    ASSERT_EQ(board.unsolved() == 0, rating <= 44) << to_string(puzzle);
    if (board.unsolved() == 0) continue;
    logic::Ladder ladder(board.geometry(), meter);
    EXPECT_EQ(shortcuts.rating_within(board, ladder, logic::no_ceiling), rating);
    if (!shortcuts.solves_with_chains(board)) continue;
    EXPECT_LE(rating, 75) << to_string(puzzle);
    ++chained;
  }
  EXPECT_GT(chained, 150);
}

}  // namespace
}  // namespace puzzlesmith::testing
