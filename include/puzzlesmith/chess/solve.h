#pragma once

// Every solution of a problem. These functions throw InputError as `parts_of` does, and for an
// intended key that is no legal move. Answers do not depend on the threads or the memory.

#include <string>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/chess/problem.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith::chess {

/// Sf3 as problemists write it, Nf3 as players do, Sg1-f3, or g1f3.
enum class Notation { problem, game, long_form, uci };

struct Options {
  Notation notation = Notation::problem;
  bool finds_duals = true;
  /// Of each part's lines of help play or of a series. The rest are only counted.
  std::size_t most_listed = 1000;
  /// A part's search may stop once it has so many solutions.
  std::uint64_t limit = unlimited;
};

/// A key or, where there is no defence, a whole line of play.
struct Solution {
  std::vector<Move> moves{};
  std::string text{};
  /// In the moves that the stipulation counts.
  int length = 0;
  bool is_short = false;
  /// It is short, or the intended keys are known and it is not among them.
  bool is_cook = false;
};

/// A choice of equally quick ways on, after the key.
struct Dual {
  std::string after{};
  std::vector<std::string> moves{};
};

inline constexpr std::size_t most_duals = 50;

struct PartResult {
  Part part{};
  /// `sound`, `cooked`, `none` or `unknown`.
  Verdict verdict = Verdict::unknown;
  Count count{};
  /// Shortest first.
  std::vector<Solution> solutions{};
  /// Only of a sound part, and at most `most_duals`.
  std::vector<Dual> duals{};
};

struct Result {
  /// The worst of its parts': `none`, then `cooked`, then `unknown`.
  Verdict verdict = Verdict::unknown;
  /// With any verdict but `unknown`, the verdict is sure and the lists may be incomplete.
  Cutoff cutoff = Cutoff::none;
  std::vector<PartResult> parts{};
};

[[nodiscard]] Result check(const Problem& problem, const Budget& budget = {},
                           const Options& options = {});

/// A move in the tree of a solution.
struct Node {
  enum class Role { key, attempt, threat, defence, refutation, continuation };

  Move move{};
  Side side = Side::white;
  Role role = Role::continuation;
  /// Such as "2." or "1...", and "Qh5+".
  std::string number{};
  std::string text{};
  bool is_zugzwang = false;
  /// Threats first, and a try's refutation last.
  std::vector<Node> next{};
};

struct Tree {
  std::vector<Node> set_play{};
  std::vector<Node> tries{};
  std::vector<Node> keys{};
  /// Some variations stop early, since the whole would be too large to read.
  bool is_abridged = false;
};

struct Analysis {
  Result result{};
  /// One for each part. There are none after a cutoff.
  std::vector<Tree> trees{};
};

[[nodiscard]] Analysis solve(const Problem& problem, const Budget& budget = {},
                             const Options& options = {});

}  // namespace puzzlesmith::chess
