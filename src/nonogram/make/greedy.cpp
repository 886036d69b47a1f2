// Changes in bulk only add ink, and what is in doubt always has a blank cell. So they end, at worst
// with a picture that is full, which line logic solves.

#include "nonogram/make/greedy.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace puzzlesmith::nonogram::making {
namespace {

struct Flip {
  Cell cell;
  Colour colour;
};

std::vector<Cell> neighbours_of(const Picture& picture, Cell cell) {
  std::vector<Cell> cells;
  if (cell.row > 0) cells.push_back({cell.row - 1, cell.column});
  if (cell.column > 0) cells.push_back({cell.row, cell.column - 1});
  if (cell.row + 1 < picture.height()) cells.push_back({cell.row + 1, cell.column});
  if (cell.column + 1 < picture.width()) cells.push_back({cell.row, cell.column + 1});
  return cells;
}

/// The ink that most of a cell's neighbours have, and how many have it.
std::pair<Colour, int> ink_around(const Picture& picture, Cell cell) {
  std::array<int, most_colours + 1> votes{};
  for (const Cell neighbour : neighbours_of(picture, cell)) {
    ++votes[picture[neighbour]];
  }
  const auto* const winner = std::max_element(votes.begin() + 1, votes.end());
  return {winner - votes.begin(), *winner};
}

std::size_t cells_in(const std::vector<Flaw>& flaws) {
  std::size_t cells = 0;
  for (const Flaw& flaw : flaws) {
    cells += flaw.cells.size();
  }
  return cells;
}

class Greedy {
 public:
  Greedy(Easel& easel, std::uint64_t work, Random& random)
      : easel_(easel),
        original_(easel.picture()),
        last_work_(easel.work() + work),
        random_(random) {}

  bool run() {
    while (true) {
      const std::uint64_t start = easel_.work();
      const std::vector<Flaw> stalls = easel_.stalls();
      if (stalls.empty()) return true;
      if (!easel_.may_work_until(unlimited)) return false;
      const std::vector<Flaw> switches = easel_.switches(most_switches);
      const std::uint64_t cost = easel_.work() - start;
      const std::uint64_t left = last_work_ - std::min(last_work_, easel_.work());
      const std::optional<std::vector<Flaw>> flaws =
          switches.empty() ? easel_.flaws(std::min(left / 4, 10 * work_of_trial)) : switches;
      if (flaws && flaws->empty()) return true;
      const std::size_t flips_to_come =
          1 + switches.size() / 2 + cells_in(stalls) / cells_for_each_flip;
      const std::size_t trials = std::min<std::uint64_t>(left / cost / flips_to_come, 400);
      if (trials >= 4 && take_best(candidates_in(flaws.value_or(stalls)), trials)) continue;
      add_ink(switches.empty() ? stalls : switches);
    }
  }

 private:
  static constexpr std::size_t most_switches = 2000;
  static constexpr std::size_t cells_for_each_flip = 60;

  /// In and beside the flaws. No cell is changed twice.
  std::vector<Flip> candidates_in(const std::vector<Flaw>& flaws) {
    const Picture& picture = easel_.picture();
    Picture is_taken(picture.width(), picture.height());
    std::vector<Flip> flips;
    const auto offer = [&](Cell cell) {
      if (picture[cell] != original_[cell] || std::exchange(is_taken[cell], 1) != 0) return;
      const Colour ink = ink_around(picture, cell).first;
      if (picture[cell] != ink) flips.push_back({cell, ink});
      if (picture[cell] != blank) flips.push_back({cell, blank});
    };
    for (const Flaw& flaw : flaws) {
      for (const Cell cell : flaw.cells) {
        offer(cell);
        std::ranges::for_each(neighbours_of(picture, cell), offer);
      }
    }
    random_.shuffle(flips);
    return flips;
  }

  /// Lower is better.
  std::size_t doubt() {
    const std::size_t weight = easel_.must_be_line_solvable() ? 4 : 1000;
    return weight * easel_.switches(most_switches).size() + cells_in(easel_.stalls());
  }

  bool take_best(const std::vector<Flip>& flips, std::size_t trials) {
    std::optional<Flip> best;
    std::size_t least = 0;
    for (const Flip& flip : std::span(flips).first(std::min(trials, flips.size()))) {
      const Colour old = easel_.picture()[flip.cell];
      easel_.paint(flip.cell, flip.colour);
      const std::size_t left = doubt();
      easel_.paint(flip.cell, old);
      if (!best || left < least) {
        best = flip;
        least = left;
      }
      if (least == 0 || !easel_.may_work_until(unlimited)) break;
    }
    if (best) easel_.paint(best->cell, best->colour);
    return best.has_value();
  }

  /// Where it joins most ink, since long runs are what line logic needs.
  void add_ink(const std::vector<Flaw>& flaws) {
    Picture picture = easel_.picture();
    for (const Flaw& flaw : flaws) {
      const auto is_changed = [&](Cell cell) { return picture[cell] != easel_.picture()[cell]; };
      if (std::ranges::any_of(flaw.cells, is_changed)) continue;
      std::vector<std::pair<int, Flip>> flips;
      for (const Cell cell : flaw.cells) {
        if (picture[cell] != blank) continue;
        const auto [ink, votes] = ink_around(picture, cell);
        flips.push_back({votes, {cell, ink}});
      }
      random_.shuffle(flips);
      std::ranges::stable_sort(flips, std::greater{}, &std::pair<int, Flip>::first);
      flips.resize(std::min(flips.size(), 1 + flaw.cells.size() / (4 * cells_for_each_flip)));
      for (const auto& [votes, flip] : flips) {
        picture[flip.cell] = flip.colour;
      }
    }
    easel_.paint(picture);
  }

  Easel& easel_;
  Picture original_;
  std::uint64_t last_work_;
  Random& random_;
};

}  // namespace

bool mend_greedily(Easel& easel, std::uint64_t work, Random& random) {
  return Greedy(easel, work, random).run();
}

}  // namespace puzzlesmith::nonogram::making
