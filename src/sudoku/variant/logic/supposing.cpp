#include "variant/logic/supposing.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlesmith::variant {
namespace {

using Effect = Sketch::Effect;

/// The cells and houses that have one option left, or none.
std::vector<Move> forced_moves(const Sketch& sketch) {
  std::vector<Move> moves;
  const sudoku::logic::Geometry& geometry = sketch.demands().geometry();
  for (Cell cell = 0; cell < geometry.cells(); ++cell) {
    const Digits digits = sketch.candidates()[cell];
    if (sketch.grid()[cell] == 0 && (digits & (digits - 1)) == 0)
      moves.push_back({Move::cell, cell});
  }
  for (int house = 0; house < geometry.houses(); ++house) {
    Digits once = 0;
    Digits settled = 0;
    for (const Cell cell : geometry.area(house).cells) {
      const Digits digits = sketch.candidates()[cell];
      settled |= sketch.grid()[cell] != 0 ? digits : once & digits;
      once |= digits;
    }
    for (const int place :
         sudoku::logic::Each{geometry.all_digits() & ~sudoku::logic::Mask{settled}}) {
      moves.push_back({Move::house, house, place + 1});
    }
  }
  return moves;
}

/// Those, and the demands on the cells that have changed.
std::vector<Move> moves_since(const Sketch& sketch, const Candidates& before) {
  std::vector<Move> moves = forced_moves(sketch);
  std::vector<bool> is_stirred(sketch.demands().all().size());
  for (Cell cell = 0; cell < std::ssize(before); ++cell) {
    if (before[cell] == sketch.candidates()[cell]) continue;
    for (const int demand : sketch.demands().watching(cell)) {
      is_stirred[demand] = true;
    }
  }
  for (int demand = 0; demand < std::ssize(is_stirred); ++demand) {
    if (is_stirred[demand]) moves.push_back({Move::demand, demand});
  }
  return moves;
}

struct Trail {
  Contradiction contradiction;
  int rounds;
};

/// Each round makes all the moves that the one before opened.
std::optional<Trail> follow(Sketch sketch, Candidate supposed, int most_rounds) {
  Trail trail{{supposed}, 0};
  Candidates before = sketch.candidates();
  sketch.place(supposed);
  for (bool has_moved = true; std::exchange(has_moved, false) && ++trail.rounds <= most_rounds;) {
    const std::vector<Move> moves = moves_since(sketch, before);
    before = sketch.candidates();
    for (const Move move : moves) {
      const Effect effect = sketch.make(move);
      if (effect == Effect::none) continue;
      trail.contradiction.moves.push_back(move);
      if (effect == Effect::broken) return trail;
      has_moved = true;
    }
  }
  return std::nullopt;
}

/// The moves that do something, up to the first that breaks. Empty if none does.
std::vector<Move> replay(Sketch sketch, const Contradiction& contradiction, std::size_t skipped) {
  std::vector<Move> made;
  sketch.place(contradiction.supposed);
  for (std::size_t index = 0; index < contradiction.moves.size(); ++index) {
    const Effect effect = index == skipped ? Effect::none : sketch.make(contradiction.moves[index]);
    if (effect != Effect::none) made.push_back(contradiction.moves[index]);
    if (effect == Effect::broken) return made;
  }
  return {};
}

void shorten(const Sketch& position, Contradiction& contradiction) {
  for (std::size_t index = contradiction.moves.size() - 1; index-- > 0;) {
    std::vector<Move> fewer = replay(position, contradiction, index);
    if (!fewer.empty()) contradiction.moves = std::move(fewer);
    index = std::min(index, contradiction.moves.size());
  }
}

}  // namespace

std::vector<Candidate> Sketch::open_candidates() const {
  std::vector<Candidate> open;
  for (Cell cell = 0; cell < std::ssize(grid_); ++cell) {
    for (const int place : sudoku::logic::Each{grid_[cell] == 0 ? candidates_[cell] : 0U}) {
      open.push_back({cell, place + 1});
    }
  }
  return open;
}

std::vector<Candidate> Sketch::lost_since(const Candidates& before) const {
  std::vector<Candidate> lost;
  for (Cell cell = 0; cell < std::ssize(grid_); ++cell) {
    for (const int place :
         sudoku::logic::Each{static_cast<Digits>(before[cell] & ~candidates_[cell])}) {
      lost.push_back({cell, place + 1});
    }
  }
  return lost;
}

void Sketch::place(Candidate candidate) {
  grid_[candidate.cell] = candidate.digit;
  candidates_[candidate.cell] = only(candidate.digit);
  for (const Cell peer : demands_->peers(candidate.cell)) {
    candidates_[peer] &= ~only(candidate.digit);
  }
}

Sketch::Effect Sketch::make(Move move) {
  if (move.kind == Move::demand) {
    // An empty cell is the fault, and no rule should be blamed for it.
    if (std::ranges::count(candidates_, 0) > 0) return Effect::none;
    const Candidates before = candidates_;
    if (!demands_->narrow(move.index, candidates_)) return Effect::broken;
    return before == candidates_ ? Effect::none : Effect::progress;
  }
  int options = 0;
  Candidate last{move.index, move.digit};
  if (move.kind == Move::cell) {
    options = std::popcount(candidates_[last.cell]);
    last.digit = std::bit_width(candidates_[last.cell]);
  } else {
    for (const Cell cell : demands_->geometry().area(move.index).cells) {
      if ((candidates_[cell] & only(move.digit)) == 0) continue;
      ++options;
      last.cell = cell;
    }
  }
  if (options == 0) return Effect::broken;
  if (options > 1 || grid_[last.cell] != 0) return Effect::none;
  place(last);
  return Effect::progress;
}

std::vector<Clash> find_clashes(const Sketch& position) {
  std::vector<Clash> clashes;
  Sketch scratch = position;
  for (const Candidate candidate : position.open_candidates()) {
    Sketch supposed = position;
    supposed.place(candidate);
    for (const Move move : moves_since(supposed, position.candidates())) {
      scratch = supposed;
      if (scratch.make(move) != Effect::broken) continue;
      auto clash = std::ranges::find(clashes, move, &Clash::broken);
      if (clash == clashes.end()) clash = clashes.insert(clash, Clash{move});
      clash->candidates.push_back(candidate);
    }
  }
  std::ranges::stable_sort(clashes, std::greater{},
                           [](const Clash& clash) { return clash.candidates.size(); });
  return clashes;
}

int Contradiction::rating() const {
  constexpr auto scale = std::to_array<std::pair<std::size_t, int>>(
      {{2, ratings::shortest_contradiction}, {4, 65}, {7, 75}, {12, 80}, {20, 85}});
  for (const auto& [longest, rating] : scale) {
    if (moves.size() <= longest) return rating;
  }
  return ratings::longest_contradiction;
}

std::optional<Contradiction> find_contradiction(const Sketch& position, Meter& meter) {
  // Shortening is the dear part, and a trail of few rounds is likeliest to end up short.
  constexpr std::size_t most_shortened = 8;
  const std::vector<Candidate> open = position.open_candidates();
  std::vector<Trail> trails;
  for (int most_rounds : {2, static_cast<int>(open.size())}) {
    for (const Candidate candidate : open) {
      if (!meter.poll()) return std::nullopt;
      if (std::optional<Trail> trail = follow(position, candidate, most_rounds)) {
        most_rounds = std::min(most_rounds, trail->rounds + 1);
        trails.push_back(std::move(*trail));
      }
    }
    if (!trails.empty()) break;
  }
  std::ranges::stable_sort(trails, {}, [](const Trail& trail) {
    return std::pair(trail.rounds, trail.contradiction.moves.size());
  });
  std::optional<Contradiction> best;
  for (Trail& trail : std::span(trails).first(std::min(trails.size(), most_shortened))) {
    shorten(position, trail.contradiction);
    if (!best || trail.contradiction.moves.size() < best->moves.size()) best = trail.contradiction;
  }
  return best;
}

}  // namespace puzzlesmith::variant
