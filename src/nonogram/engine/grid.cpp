#include "nonogram/engine/grid.h"

#include <algorithm>

#include "nonogram/engine/line_solver.h"
#include "nonogram/lines.h"

namespace puzzlesmith::nonogram::engine {

Grid::Grid(const Puzzle& puzzle)
    : width_(puzzle.width()),
      height_(puzzle.height()),
      colours_(static_cast<int>(puzzle.palette.size())),
      column_bits_(std::bit_width(width_ - 1U)),
      colour_bits_(std::bit_width(colours_ - 1U)),
      strikes_when_full_(width_ * height_ * (colours_ - 1)),
      domains_(height_ << column_bits_, 1U << blank) {
  tracks_.reserve(lines());
  masks_.reserve(colours_ * (height_ * limbs_for(width_) + width_ * limbs_for(height_)));
  trail_.reserve(strikes_when_full_);
  for (int number = 0; number < lines(); ++number) {
    const Line line = line_of(number);
    const int length = length_of(puzzle, line);
    tracks_.push_back({.clue = &puzzle.clue(line),
                       .length = length,
                       .limbs = limbs_for(length),
                       .first = spot_at(cell_at(line, 0)),
                       .step = line.is_column ? 1U << column_bits_ : 1U,
                       .masks = static_cast<std::uint32_t>(masks_.size()),
                       .is_waiting = false});
    for (int colour = 0; colour < colours_; ++colour) {
      for (int limb = 0; limb < limbs_for(length); ++limb) {
        const int cells = std::clamp(length - 64 * limb, 0, 64);
        masks_.push_back(cells == 64 ? ~Limb{0} : bit<Limb>(cells) - 1);
      }
    }
    if (!line.is_column) {
      std::fill_n(&domains_[tracks_.back().first], width_, (1U << colours_) - 1);
    }
    wake(number);
  }
}

void Grid::start_cache() {
  if (colours_ == 2 && limbs_for(std::min(width_, height_)) == 1) {
    cache_.resize(lines() << memory_bits);
  }
}

inline void Grid::flip(Option option) {
  const Spot spot = spot_of(option);
  const int colour = colour_of(option);
  const auto flip_in = [&](const Track& track, unsigned place) {
    masks_[track.masks + colour * track.limbs + place / 64] ^= bit<Limb>(place % 64);
  };
  const Cell cell = cell_of(spot);
  domains_[spot] ^= 1U << colour;
  flip_in(tracks_[cell.row], cell.column);
  flip_in(tracks_[height_ + cell.column], cell.row);
}

inline void Grid::wake(int line) {
  queue_[tail_ % queue_size] = line;
  tail_ += tracks_[line].is_waiting ? 0 : 1;
  tracks_[line].is_waiting = true;
}

void Grid::strike(Option option, int cause) {
  flip(option);
  trail_.push_back({option, cause});
  for (const int line : {row_through(spot_of(option)), column_through(spot_of(option))}) {
    if (line != cause) wake(line);
  }
}

void Grid::choose(Option option, int cause) {
  const Spot spot = spot_of(option);
  for_each_colour(domain(spot) & ~(1U << colour_of(option)),
                  [&](int other) { strike(this->option(spot, other), cause); });
}

inline const Limb* Grid::solve(int line) {
  const Track& track = tracks_[line];
  const Limb* const allowed = &masks_[track.masks];
  work_ += 1 + track.clue->size() * track.limbs;
  if (cache_.empty() || track.limbs > 1) {
    return solve_line(*track.clue, track.length, colours_, allowed, kept_.data()) ? kept_.data()
                                                                                  : nullptr;
  }
  const Limb hash = (allowed[0] * 0x9E3779B97F4A7C15 + allowed[1]) * 0xBF58476D1CE4E5B9;
  Memory& memory = cache_[(line << memory_bits) + (hash >> (64 - memory_bits))];
  if (memory.allowed[0] != allowed[0] || memory.allowed[1] != allowed[1]) {
    memory.allowed = {allowed[0], allowed[1]};
    if (!solve_line(*track.clue, track.length, 2, allowed, memory.kept.data())) memory.kept = {};
  }
  return (memory.kept[0] | memory.kept[1]) == 0 ? nullptr : memory.kept.data();
}

bool Grid::settle_line(int line) {
  const Track& track = tracks_[line];
  if (track.clue == nullptr) return true;
  const Limb* kept = solve(line);
  if (kept == nullptr) {
    failed_line_ = line;
    return false;
  }
  const Limb* allowed = &masks_[track.masks];
  for (int colour = 0; colour < colours_; ++colour) {
    for (int limb = 0; limb < track.limbs; ++limb) {
      for (Limb lost = *allowed++ & ~*kept++; lost != 0; lost &= lost - 1) {
        strike(option(track.spot(64 * limb + std::countr_zero(lost)), colour), line);
      }
    }
  }
  return true;
}

bool Grid::settle_next() {
  const int line = queue_[head_++ % queue_size];
  tracks_[line].is_waiting = false;
  return settle_line(line);
}

bool Grid::settle() {
  while (has_waiting_line()) {
    if (!settle_next()) return false;
  }
  return true;
}

bool Grid::settle(Meter& meter) {
  constexpr unsigned lines_between_polls = 8192;
  for (unsigned done = 1; has_waiting_line(); ++done) {
    if (!settle_next() || (done % lines_between_polls == 0 && !meter.poll())) return false;
  }
  return true;
}

void Grid::undo(std::size_t size) {
  for (; trail_.size() > size; trail_.pop_back()) {
    flip(trail_.back().option);
  }
  for (; has_waiting_line(); ++head_) {
    tracks_[queue_[head_ % queue_size]].is_waiting = false;
  }
}

std::vector<Spot> Grid::open_spots() const {
  std::vector<Spot> open;
  for (Spot spot = 0; spot < spots(); ++spot) {
    if (is_open(spot)) open.push_back(spot);
  }
  return open;
}

Picture Grid::picture() const {
  Picture picture(width_, height_);
  for_each_cell(picture, [&](Cell cell) {
    const Spot spot = spot_at(cell);
    picture[cell] = is_open(spot) ? undecided : colour_at(spot);
  });
  return picture;
}

}  // namespace puzzlesmith::nonogram::engine
