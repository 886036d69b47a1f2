#pragma once

// What the two halves of the search share: the items still to cover, and what has been chosen.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/meter.h"
#include "findall/engine/tables.h"

namespace puzzlesmith::findall {

/// Takes a solution's options, and gives how many solutions it stands for.
using Weigh = std::function<std::uint64_t(std::span<const int>)>;

struct Goal {
  std::uint64_t limit = unlimited;
  /// Null to count each as one.
  const Weigh* weigh = nullptr;
  std::uint64_t most_nodes = unlimited;
};

struct Outcome {
  /// A heavy last solution may take it past the limit.
  std::uint64_t solutions = 0;
  std::uint64_t nodes = 0;
  /// It stopped at the limit, at the most nodes or when the meter said so.
  bool is_unfinished = false;
};

struct Walk {
  static constexpr std::uint64_t nodes_between_polls = 2048;
  /// Weighing a solution, or showing it, can take as long as many thousands of nodes.
  static constexpr std::uint64_t weighings_between_polls = 32;
  /// The most options that the bit sets take.
  static constexpr int block_options = 512;

  explicit Walk(const Tables& searched, Meter& polled);

  /// Takes an item out of the first `count` of `open`. Raising the count puts it back.
  void close(int item, int count) { move(item, count - 1); }

  void move(int item, int to) {
    const int from = place[item];
    const int other = open[to];
    open[from] = other;
    place[other] = from;
    open[to] = item;
    place[item] = to;
  }

  /// All primary items are covered.
  void record();
  /// Counts a node, and says whether to go on.
  [[nodiscard]] bool may_go_on() { return ++outcome.nodes % nodes_between_polls != 0 || poll(); }
  [[nodiscard]] bool poll();

  const Tables& tables;
  Meter& meter;
  Goal goal{};
  Outcome outcome{};
  /// The solutions that the meter has been told of.
  std::uint64_t reported = 0;
  std::uint64_t weighings = 0;
  /// The primary items, with those still to cover first, and where each is among them.
  std::vector<int> open;
  std::vector<int> place;
  /// Of each supply.
  std::vector<int> used;
  std::vector<int> chosen;
  int depth = 0;
  /// Room for the bit sets of every slot, at each width.
  std::vector<std::uint64_t> columns;
};

/// Searches what is left when only these options, no more than `block_options`, can be chosen.
using Finish = void(Walk& walk, std::span<const int> live, int open_items);

[[nodiscard]] Finish* finish_for(Isa isa);

}  // namespace puzzlesmith::findall
