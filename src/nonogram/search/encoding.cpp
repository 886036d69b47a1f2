// An order encoding. A run covers a cell if it starts by that cell, and not by a run's length
// before it. A cell is in a gap if the run before has ended, and the next has not started.

#include "nonogram/search/encoding.h"

#include <algorithm>

#include "nonogram/lines.h"

namespace puzzlesmith::nonogram::engine {
namespace {

/// The first variable is true.
constexpr int always = 1;
constexpr int never = -always;

int open_cells_in(const Grid& grid, const Grid::Track& track) {
  int cells = 0;
  for (int place = 0; place < track.length; ++place) {
    cells += grid.is_open(track.spot(place)) ? 1 : 0;
  }
  return cells;
}

bool has_room(const Grid& grid, const Grid::Track& track, Run run, int start) {
  for (int place = start; place < start + run.length; ++place) {
    if (!grid.allows(grid.option(track.spot(place), run.colour))) return false;
  }
  return true;
}

}  // namespace

int Encoding::Start::by(int place) const {
  if (place < earliest) return never;
  return place >= latest ? always : first_variable + place - earliest;
}

Encoding::Encoding(const Grid& grid) : grid_(grid), literals_(grid.options(), never) {
  oracle_.add({&always, 1});
  for (Spot spot = 0; spot < grid.spots(); ++spot) {
    encode_cell(spot);
  }
  cell_variables_ = variables_;
  for (int line = 0; line < grid.lines(); ++line) {
    const Grid::Track& track = grid.track(line);
    if (track.clue == nullptr || open_cells_in(grid, track) == 0) continue;
    const std::vector<Start> starts = starts_in(track);
    encode_runs(track, starts);
    encode_cover(track, starts);
  }
}

std::size_t Encoding::memory_for(const Grid& grid) {
  constexpr std::size_t bytes_for_variable = 2000;
  std::size_t variables = 0;
  for (int line = 0; line < grid.lines(); ++line) {
    const Grid::Track& track = grid.track(line);
    if (track.clue == nullptr) continue;
    const int places = std::min(open_cells_in(grid, track), track.length - span_of(*track.clue));
    variables += (track.clue->size() + grid.colours()) * places;
  }
  return variables * bytes_for_variable;
}

void Encoding::add(std::span<const int> literals) {
  if (std::ranges::count(literals, always) > 0) return;
  clause_.clear();
  std::ranges::remove_copy(literals, std::back_inserter(clause_), never);
  oracle_.add(clause_);
}

void Encoding::encode_cell(Spot spot) {
  const int choices = std::popcount(grid_.domain(spot));
  std::vector<int> literals;
  for_each_colour(grid_.domain(spot), [&](int colour) {
    int& literal = literals_[grid_.option(spot, colour)];
    if (choices == 1) {
      literal = always;
    } else {
      literal = choices == 2 && !literals.empty() ? -literals[0] : ++variables_;
    }
    literals.push_back(literal);
  });
  if (choices <= 2) return;
  add(literals);
  for (std::size_t one = 0; one < literals.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      add({-literals[one], -literals[other]});
    }
  }
}

std::vector<Encoding::Start> Encoding::starts_in(const Grid::Track& track) {
  const Clue& clue = *track.clue;
  std::vector<Start> starts(clue.size());
  int place = 0;
  for (std::size_t run = 0; run < clue.size(); ++run) {
    place += needs_gap(clue, run) ? 1 : 0;
    while (!has_room(grid_, track, clue[run], place)) {
      ++place;
    }
    starts[run].earliest = place;
    place += clue[run].length;
  }
  place = track.length;
  for (std::size_t run = clue.size(); run-- > 0;) {
    place -= clue[run].length + (needs_gap(clue, run + 1) ? 1 : 0);
    while (!has_room(grid_, track, clue[run], place)) {
      --place;
    }
    starts[run].latest = place;
    starts[run].first_variable = variables_ + 1;
    variables_ += place - starts[run].earliest;
  }
  return starts;
}

void Encoding::encode_runs(const Grid::Track& track, const std::vector<Start>& starts) {
  const Clue& clue = *track.clue;
  for (std::size_t run = 0; run < clue.size(); ++run) {
    const Start& start = starts[run];
    const int lead = run == 0 ? 0 : clue[run - 1].length + (needs_gap(clue, run) ? 1 : 0);
    for (int place = start.earliest; place < start.latest + clue[run].length; ++place) {
      add({-start.by(place), start.by(place + 1)});
      if (run > 0) add({-start.by(place), starts[run - 1].by(place - lead)});
      add({-start.by(place), start.by(place - clue[run].length),
           literals_[grid_.option(track.spot(place), clue[run].colour)]});
    }
  }
}

void Encoding::encode_cover(const Grid::Track& track, const std::vector<Start>& starts) {
  const Clue& clue = *track.clue;
  for (int place = 0; place < track.length; ++place) {
    const auto holds = [&](int colour) {
      return literals_[grid_.option(track.spot(place), colour)];
    };
    // For each colour, whether its last run so far has ended before this cell.
    std::array<int, most_colours + 1> has_ended;
    has_ended.fill(always);
    for (std::size_t run = 0; run < clue.size(); ++run) {
      const Colour colour = clue[run].colour;
      add({-has_ended[blank], starts[run].by(place), holds(blank)});
      if (grid_.colours() > 2) add({-has_ended[colour], starts[run].by(place), -holds(colour)});
      has_ended[colour] = has_ended[blank] = starts[run].by(place - clue[run].length);
    }
    add({-has_ended[blank], holds(blank)});
    for (int colour = 1; grid_.colours() > 2 && colour < grid_.colours(); ++colour) {
      add({-has_ended[colour], -holds(colour)});
    }
  }
}

void Encoding::require(std::span<const Option> clause) {
  std::vector<int> literals;
  for (const Option option : clause) {
    literals.push_back(literals_[option]);
  }
  add(literals);
}

Outcome Encoding::search(std::optional<Option> banned, int conflicts, Meter& meter) {
  const int assumption = banned ? -literals_[*banned] : always;
  oracle_.limit_conflicts(conflicts);
  const Verdict verdict = oracle_.solve(&meter, {&assumption, 1});
  if (verdict == Verdict::unknown) return Outcome::paused;
  return verdict == Verdict::none ? Outcome::exhausted : Outcome::found;
}

Picture Encoding::picture() const {
  const std::vector<bool> values = oracle_.model(cell_variables_);
  Picture picture(grid_.width(), grid_.height());
  for_each_cell(picture, [&](Cell cell) {
    for (int colour = 0; colour < grid_.colours(); ++colour) {
      const int literal = literals_[grid_.option(grid_.spot_at(cell), colour)];
      if (values[std::abs(literal) - 1] == (literal > 0)) picture[cell] = colour;
    }
  });
  return picture;
}

}  // namespace puzzlesmith::nonogram::engine
