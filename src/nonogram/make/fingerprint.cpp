#include "nonogram/make/fingerprint.h"

#include <algorithm>
#include <array>

#include "puzzlesmith/count.h"

namespace puzzlesmith::nonogram {
namespace {

class ClueHash {
 public:
  void add(const std::vector<Clue>& clues, bool lines_are_reversed, bool runs_are_reversed) {
    mix(clues.size());
    for (std::size_t line = 0; line < clues.size(); ++line) {
      const Clue& clue = clues[lines_are_reversed ? clues.size() - 1 - line : line];
      mix(clue.size());
      for (std::size_t index = 0; index < clue.size(); ++index) {
        const Run& run = clue[runs_are_reversed ? clue.size() - 1 - index : index];
        if (labels_[run.colour] == 0) labels_[run.colour] = ++last_label_;
        mix(run.length * 32 + labels_[run.colour]);
      }
    }
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  void mix(std::uint64_t word) {
    value_ = (value_ + word + 1) * 0x9E3779B97F4A7C15;
    value_ ^= value_ >> 29;
  }

  std::uint64_t value_ = 0;
  /// Colours are numbered as they are met.
  std::array<int, most_colours + 1> labels_{};
  int last_label_ = 0;
};

}  // namespace

std::uint64_t fingerprint(const Puzzle& puzzle) {
  std::uint64_t least = unlimited;
  for (int view = 0; view < 8; ++view) {
    const bool is_transposed = view >= 4;
    const bool flips_down = (view & 1) != 0;
    const bool flips_across = (view & 2) != 0;
    ClueHash hash;
    hash.add(is_transposed ? puzzle.columns : puzzle.rows, flips_down, flips_across);
    hash.add(is_transposed ? puzzle.rows : puzzle.columns, flips_across, flips_down);
    least = std::min(least, hash.value());
  }
  return least;
}

}  // namespace puzzlesmith::nonogram
