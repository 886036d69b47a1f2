#pragma once

// What is still possible in a puzzle. An option is a colour in a cell, and the only change is to
// strike one out. Each cell has a mask of its colours, and each line a word for each colour, so
// the line solver reads rows and columns alike. A trail of the strikes undoes them.

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/meter.h"
#include "nonogram/engine/bits.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::engine {

/// A cell's number. Rows are padded to a power of two, with cells that are blank.
using Spot = std::uint32_t;
/// A spot, with a colour in its low bits.
using Option = std::uint32_t;
/// A bit for each colour.
using Colours = std::uint32_t;

class Grid {
 public:
  /// A cause is the number of a line, or this, or a lower number with the caller's own meaning.
  static constexpr int assumed = -1;

  struct Strike {
    Option option;
    int cause;
  };

  /// A row or a column. Rows are numbered first.
  struct Track {
    /// Null for a line that may hold anything.
    const Clue* clue;
    int length;
    int limbs;
    Spot first;
    Spot step;
    std::uint32_t masks;
    bool is_waiting;

    [[nodiscard]] Spot spot(int place) const { return first + place * step; }
  };

  /// Every line is waiting. The puzzle must be valid, and must outlive the grid.
  explicit Grid(const Puzzle& puzzle);

  /// Drops a line's clue. Nothing may have been struck yet.
  void release(int line) { tracks_[line].clue = nullptr; }
  /// Remembers the line solver's answers, which pays once a search repeats itself.
  void start_cache();

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int colours() const { return colours_; }
  [[nodiscard]] int lines() const { return width_ + height_; }
  [[nodiscard]] Spot spots() const { return domains_.size(); }
  [[nodiscard]] Option options() const { return spots() << colour_bits_; }
  [[nodiscard]] const Track& track(int line) const { return tracks_[line]; }

  [[nodiscard]] Line line_of(int line) const {
    return line < height_ ? Line{false, line} : Line{true, line - height_};
  }
  [[nodiscard]] int row_through(Spot spot) const { return spot >> column_bits_; }
  [[nodiscard]] int column_through(Spot spot) const { return height_ + cell_of(spot).column; }
  [[nodiscard]] Spot spot_at(Cell cell) const { return cell.row << column_bits_ | cell.column; }
  [[nodiscard]] Cell cell_of(Spot spot) const {
    return {row_through(spot), static_cast<int>(spot & ((1U << column_bits_) - 1))};
  }
  [[nodiscard]] Option option(Spot spot, int colour) const { return spot << colour_bits_ | colour; }
  [[nodiscard]] Spot spot_of(Option option) const { return option >> colour_bits_; }
  [[nodiscard]] Colour colour_of(Option option) const {
    return option & ((1U << colour_bits_) - 1);
  }

  [[nodiscard]] Colours domain(Spot spot) const { return domains_[spot]; }
  [[nodiscard]] bool is_open(Spot spot) const { return (domain(spot) & (domain(spot) - 1)) != 0; }
  [[nodiscard]] bool allows(Option option) const {
    return (domain(spot_of(option)) >> colour_of(option) & 1) != 0;
  }
  [[nodiscard]] bool has_chosen(Option option) const {
    return domain(spot_of(option)) == 1U << colour_of(option);
  }
  /// The lowest that the spot allows.
  [[nodiscard]] Colour colour_at(Spot spot) const { return std::countr_zero(domain(spot)); }

  /// The option must be allowed, and its cell open.
  void strike(Option option, int cause);
  /// Strikes the cell's other options. This one must be allowed.
  void choose(Option option, int cause);

  [[nodiscard]] bool has_waiting_line() const { return head_ != tail_; }
  /// Solves the line that has waited longest. False if nothing fits it.
  [[nodiscard]] bool settle_next();
  /// Line logic, to its end. False if nothing fits some line.
  [[nodiscard]] bool settle();
  /// The same, but also false once the meter says to stop.
  [[nodiscard]] bool settle(Meter& meter);
  /// Solves one line, whether or not it is waiting.
  [[nodiscard]] bool settle_line(int line);
  [[nodiscard]] int failed_line() const { return failed_line_; }

  [[nodiscard]] const std::vector<Strike>& trail() const { return trail_; }
  /// Goes back to when the trail had this size. No line is left waiting.
  void undo(std::size_t size);

  /// Whether every cell has one colour left.
  [[nodiscard]] bool is_full() const { return trail_.size() == strikes_when_full_; }
  [[nodiscard]] std::vector<Spot> open_spots() const;
  /// Open cells are `undecided`.
  [[nodiscard]] Picture picture() const;

  /// Grows with the time spent on lines, the same way on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  /// One answer for a black-and-white line of one limb. A line with no arrangement keeps nothing.
  struct Memory {
    std::array<Limb, 2> allowed;
    std::array<Limb, 2> kept;
  };
  static constexpr int memory_bits = 7;
  /// Above the number of lines, and a power of two.
  static constexpr unsigned queue_size = 512;

  void flip(Option option);
  void wake(int line);
  [[nodiscard]] const Limb* solve(int line);

  int width_;
  int height_;
  int colours_;
  int column_bits_;
  int colour_bits_;
  std::size_t strikes_when_full_;
  std::vector<Track> tracks_;
  std::vector<Colours> domains_;
  std::vector<Limb> masks_;
  std::vector<Strike> trail_;
  std::vector<Memory> cache_;
  std::array<Limb, 4 * (most_colours + 1)> kept_{};
  std::array<std::uint16_t, queue_size> queue_{};
  unsigned head_ = 0;
  unsigned tail_ = 0;
  int failed_line_ = 0;
  std::uint64_t work_ = 0;
};

/// Calls the function with each colour of the set.
template <class Visit>
[[gnu::always_inline]] inline void for_each_colour(Colours colours, const Visit& visit) {
  for (; colours != 0; colours &= colours - 1) {
    visit(std::countr_zero(colours));
  }
}

}  // namespace puzzlesmith::nonogram::engine
