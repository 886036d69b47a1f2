#pragma once

// What the verbs ask of a genre, and what they get back. Puzzles and solutions are text here.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/report.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith {

/// How a puzzle or solution is written: as one field for programs, or as a picture for people.
enum class Look { field, picture, colour_picture };

/// A verdict and its evidence. The lists are always fields.
struct Evidence {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::vector<std::string> solutions{};
  /// The places where two solutions differ.
  std::vector<std::string> differences{};
  /// The clues that cannot all hold.
  std::vector<std::string> conflict{};
  /// Empty unless asked for.
  std::string picture{};
  /// For a person, in whole lines, in place of the usual ones about the lists. Often nothing.
  std::string words{};
  std::vector<Figure> figures{};
};

/// What each place holds in some solution. The text is empty for `none` and `unknown`.
struct Possibilities {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::string text{};
};

/// The grids of a puzzle that has several, each taken alone.
struct Parts {
  struct Part {
    std::string name;
    Count count;
    /// What all its solutions have.
    std::string common;
  };
  std::vector<Part> parts{};
  std::optional<bool> interdependent{};
  Cutoff cutoff = Cutoff::none;
};

/// A puzzle that has been made or changed. The verdict `is_sound` if the work was done. After a
/// cutoff, the text may be a sound puzzle that is unfinished.
struct Product {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::string text{};
  std::size_t clues = 0;
  /// Of a new puzzle, as `Records::fingerprint`.
  std::uint64_t fingerprint = 0;
  /// After a cutoff, the nearest that was found to a new puzzle, in words. It misses the order.
  std::string nearest{};
  /// What `clues` counts, as in "1 box" and "4 boxes".
  std::string_view unit = "clue";
  std::string_view units = "clues";
  /// Of a puzzle that needs several lines: the whole record in the genre's usual file format,
  /// which is piped in place of the text.
  std::string document{};
  /// Further fields for JSON, and what they say to a person.
  std::vector<Figure> figures{};
  std::string words{};
};

/// The solutions that a setter intends.
struct Expectation {
  std::uint64_t solutions = 1;
  bool or_more = false;

  /// Far enough to settle both this and the verdict.
  [[nodiscard]] std::uint64_t limit() const {
    const std::uint64_t enough = or_more || solutions == unlimited ? solutions : solutions + 1;
    return enough < 2 ? 2 : enough;
  }

  [[nodiscard]] bool is_met_by(const Count& count) const {
    return count.cutoff == Cutoff::none &&
           (or_more ? count.solutions >= solutions : count.solutions == solutions);
  }
};

struct CheckRequest {
  bool wants_evidence = false;
  /// Only if `--expect` was given.
  std::optional<Expectation> expected{};
  /// The record's number in the run, from 1. Nothing if the run has no other record.
  std::optional<std::uint64_t> number{};
};

struct RepairRequest {
  std::uint64_t seed = 0;
  /// So many times the usual work.
  std::uint64_t effort = 1;
  /// The intended solution, in any form that the genre reads.
  std::optional<std::string> solution{};
};

/// A puzzle that has been made sound. After a cutoff it may still be, though it is not proved
/// smallest.
struct Mended {
  Product product{};
  std::vector<std::string> added{};
  std::vector<std::string> dropped{};
  /// The one that was kept.
  std::string symmetry{};
  /// What has been proved: that no repair drops fewer, and then that none of those adds fewer.
  bool fewest_dropped = false;
  bool smallest = false;
  /// For a person, in whole lines, in place of the usual ones about clues. Often nothing.
  std::string words{};
};

}  // namespace puzzlesmith
