#include "plain_evolver.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace puzzlesmith::bench {
namespace {

bool is_worse(const PlainDepth& one, const PlainDepth& other) {
  return std::pair(one.pushes, one.lines) < std::pair(other.pushes, other.lines);
}

}  // namespace

PlainEvolver::PlainEvolver(const PlainSet& set, std::uint64_t seed)
    : set_(set), random_(seed), generator_(set.limits) {}

PlainEvolver::Member PlainEvolver::step() {
  const bool is_full = members_.size() == set_.population;
  Member tried;
  for (bool is_new = false; !is_new;) {
    tried.shape = is_full ? child() : founder();
    const auto boxes = std::ranges::count(tried.shape.cells, '.');
    is_new = boxes > 0 && (set_.most_boxes == 0 || boxes <= set_.most_boxes) &&
             ancestors_.insert(std::hash<std::string>{}(tried.shape.cells)).second;
  }
  tried.depth = generator_.search(tried.shape);
  if (is_worse(best_, tried.depth)) best_ = tried.depth;
  if (!is_full) {
    members_.push_back(tried);
  } else if (Member& worst = *std::ranges::min_element(members_, is_worse, &Member::depth);
             !is_worse(tried.depth, worst.depth)) {
    worst = tried;
  }
  return tried;
}

PlainTemplate PlainEvolver::founder() {
  PlainTemplate shape{set_.rows, set_.columns, std::string(set_.rows * set_.columns, '-')};
  for (char& cell : shape.cells) {
    if (below(4) == 0) cell = '#';
  }
  for (std::size_t goals = 1 + below(3); goals > 0; --goals) {
    shape.cells[below(shape.cells.size())] = '.';
  }
  return shape;
}

PlainTemplate PlainEvolver::child() {
  const Member& one = members_[below(members_.size())];
  const Member& other = members_[below(members_.size())];
  PlainTemplate shape = (is_worse(one.depth, other.depth) ? other : one).shape;
  do {
    mutate(shape);
  } while (below(4) == 0);
  return shape;
}

void PlainEvolver::mutate(PlainTemplate& shape) {
  std::string& cells = shape.cells;
  char& cell = cells[below(cells.size())];
  if (cell == '.' && below(2) == 0) {
    std::swap(cell, cells[below(cells.size())]);
  } else if (below(4) == 0) {
    cell = cell == '.' ? '#' : '.';
  } else {
    cell = cell == '-' ? '#' : '-';
  }
}

}  // namespace puzzlesmith::bench
