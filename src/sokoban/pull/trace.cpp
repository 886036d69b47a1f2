// A sweep knows every position's depth, so the shortest solutions are the ways down through its
// layers. Going on with a line saves just one, so each position need keep only the last pushes
// that reach it in the fewest lines.

#include "sokoban/pull/trace.h"

#include <bit>

namespace puzzlesmith::sokoban::pull {
namespace {

constexpr std::size_t most_traced_bytes = std::size_t{2} << 20;
constexpr std::uint32_t nothing = ~std::uint32_t{0};

template <std::size_t K, class Visit>
void for_each_cell(const std::array<std::uint64_t, K>& cells, Visit visit) {
  for (int word = 0; word < static_cast<int>(K); ++word) {
    for (std::uint64_t bits = cells[word]; bits != 0; bits &= bits - 1) {
      visit(word, std::countr_zero(bits));
    }
  }
}

template <std::size_t K>
std::vector<int> cells_of(const std::array<std::uint64_t, K>& cells, const Packing& packing) {
  std::vector<int> list;
  for_each_cell(cells, [&](int word, int bit) { list.push_back(packing.cell_at(word, bit)); });
  return list;
}

/// A layer's order differs between instruction sets, so its nodes are chosen by their boxes.
template <int K, class Test>
std::vector<std::uint32_t> first_nodes(const Table& table, int depth, std::size_t most, Test test) {
  const Node<K>* const nodes = table.finder<K>().nodes;
  const auto precedes = [&](std::uint32_t one, std::uint32_t other) {
    return nodes[one].boxes < nodes[other].boxes;
  };
  std::vector<std::uint32_t> chosen;
  for (std::uint32_t node = table.layers[depth]; node < table.layers[depth + 1]; ++node) {
    if (!test(node)) continue;
    chosen.insert(std::upper_bound(chosen.begin(), chosen.end(), node, precedes), node);
    if (chosen.size() > most) chosen.pop_back();
  }
  return chosen;
}

template <int K>
class Tracer {
 public:
  Tracer(const Sweep& sweep, const Table& table)
      : packing_(sweep.packing), table_(table), finder_(table.finder<K>()) {
    std::copy_n(sweep.floor.begin(), K, floor_.begin());
  }

  std::optional<Route> from(std::uint32_t node, int depth) {
    arrivals_.clear();
    next_ = {{.node = node, .region = first_new_region(node)}};
    for (; depth > 0; --depth) {
      stops_.swap(next_);
      next_.clear();
      first_node_ = table_.layers[depth - 1];
      stop_of_node_.assign(table_.layers[depth] - first_node_, nothing);
      for (const Stop& stop : stops_) {
        leave<leftward>(stop);
        leave<upward>(stop);
        leave<rightward>(stop);
        leave<downward>(stop);
        if (arrivals_.size() * sizeof(Arrival) + next_.size() * sizeof(Stop) > most_traced_bytes) {
          return std::nullopt;
        }
      }
    }
    const Stop& end = *std::ranges::min_element(next_, {}, &Stop::lines);
    Route route{.boxes = cells_of(finder_.nodes[node].boxes, packing_), .lines = end.lines};
    for (std::uint32_t at = end.arrival; at != nothing; at = arrivals_[at].before) {
      const Arrival& arrival = arrivals_[at];
      route.pushes.push_back({packing_.cell_at(arrival.from / 64, arrival.from % 64),
                              static_cast<Heading>(arrival.heading)});
    }
    std::ranges::reverse(route.pushes);
    return route;
  }

 private:
  using Cells = Bitboard<std::uint64_t, K>;

  /// A position on some shortest solution.
  struct Stop {
    std::uint32_t node = 0;
    /// Another region of the same node.
    std::uint32_t sibling = nothing;
    std::uint32_t arrival = nothing;
    int lines = 0;
    Cells region{};
  };

  struct Arrival {
    /// The push before this one, and another that is as good a way to the same stop.
    std::uint32_t before;
    std::uint32_t other;
    /// Bit numbers, through all the words.
    std::uint16_t from;
    std::uint16_t to;
    std::uint8_t heading;
  };

  static int number_of(const Cells& cell) {
    int number = 0;
    PUZZLESMITH_EACH_WORD(k) number += cell[k] == 0 ? 0 : 64 * k + std::countr_zero(cell[k]);
    return number;
  }

  [[nodiscard]] Cells region_around(Cells region, std::uint32_t node) const {
    while (spread(region, finder_.nodes[node].seen, packing_.stride) != 0) {
    }
    return region;
  }

  [[nodiscard]] Cells first_new_region(std::uint32_t node) const {
    Cells seed{};
    for (int k = 0; k < K; ++k) {
      const std::uint64_t fresh =
          finder_.nodes[node].seen[k] & ~finder_.nodes[table_.earlier[node]].seen[k];
      seed[k] = fresh & -fresh;
      if (fresh != 0) break;
    }
    return region_around(seed, node);
  }

  template <Heading Way>
  void leave(const Stop& stop) {
    const Cells& boxes = finder_.nodes[stop.node].boxes;
    Cells free;
    PUZZLESMITH_EACH_WORD(k) free[k] = floor_[k] & ~boxes[k];
    free = stepped(free, opposite(Way), packing_.stride);
    Cells movable = stepped(stop.region, Way, packing_.stride);
    PUZZLESMITH_EACH_WORD(k) movable[k] &= boxes[k] & free[k];
    for_each_cell(movable, [&](int word, int bit) {
      Cells from{};
      from[word] = std::uint64_t{1} << bit;
      push(stop, from, stepped(from, Way, packing_.stride), Way);
    });
  }

  void push(const Stop& stop, const Cells& from, const Cells& to, Heading heading) {
    Cells boxes = finder_.nodes[stop.node].boxes;
    PUZZLESMITH_EACH_WORD(k) boxes[k] ^= from[k] ^ to[k];
    std::size_t slot = finder_.home(boxes);
    std::uint32_t node = finder_.find(boxes, slot);
    while (node >= first_node_ + stop_of_node_.size()) {
      node = table_.earlier[node];
    }
    const int player = number_of(from);
    if (node < first_node_ || !holds(finder_.nodes[node].seen, player)) return;

    Arrival arrival{stop.arrival, nothing, static_cast<std::uint16_t>(player),
                    static_cast<std::uint16_t>(number_of(to)), static_cast<std::uint8_t>(heading)};
    int lines = stop.lines + 1;
    for (std::uint32_t last = stop.arrival; last != nothing; last = arrivals_[last].other) {
      if (arrivals_[last].to != player || arrivals_[last].heading != heading) continue;
      arrival.before = last;
      --lines;
    }
    Stop& reached = stop_at(node, from, player);
    if (lines > reached.lines) return;
    if (lines == reached.lines) arrival.other = reached.arrival;
    reached.lines = lines;
    reached.arrival = arrivals_.size();
    arrivals_.push_back(arrival);
  }

  static bool holds(const Cells& cells, int number) {
    return (cells[number / 64] >> (number % 64) & 1) != 0;
  }

  Stop& stop_at(std::uint32_t node, const Cells& cell, int player) {
    std::uint32_t& first = stop_of_node_[node - first_node_];
    for (std::uint32_t stop = first; stop != nothing; stop = next_[stop].sibling) {
      if (holds(next_[stop].region, player)) return next_[stop];
    }
    next_.push_back({.node = node,
                     .sibling = first,
                     .lines = std::numeric_limits<int>::max(),
                     .region = region_around(cell, node)});
    first = next_.size() - 1;
    return next_.back();
  }

  const Packing& packing_;
  const Table& table_;
  Finder<K> finder_;
  Cells floor_{};
  std::vector<Stop> stops_;
  std::vector<Stop> next_;
  std::vector<Arrival> arrivals_;
  /// Of the layer that `next_` is in.
  std::uint32_t first_node_ = 0;
  std::vector<std::uint32_t> stop_of_node_;
};

template <int K>
Route farthest_route_of(const Sweep& sweep, const Table& table, int candidates) {
  Tracer<K> tracer(sweep, table);
  std::optional<Route> best;
  for (int depth = table.depth(); !best; depth = depth * 3 / 4) {
    for (const std::uint32_t node :
         first_nodes<K>(table, depth, candidates, [](std::uint32_t /*any*/) { return true; })) {
      std::optional<Route> route = tracer.from(node, depth);
      if (route && (!best || route->lines > best->lines)) best = std::move(route);
    }
  }
  return *std::move(best);
}

}  // namespace

Route farthest_route(const Sweep& sweep, const Table& table, int candidates) {
  return with_word_count(sweep.packing.words, [&](auto words) {
    return farthest_route_of<words()>(sweep, table, candidates);
  });
}

std::vector<std::vector<int>> arrangements_at(const Sweep& sweep, const Table& table, int depth,
                                              std::size_t most) {
  return with_word_count(sweep.packing.words, [&](auto words) {
    const auto is_first = [&](std::uint32_t node) { return table.earlier[node] == 0; };
    std::vector<std::vector<int>> found;
    for (const std::uint32_t node : first_nodes<words()>(table, depth, most, is_first)) {
      found.push_back(cells_of(table.finder<words()>().nodes[node].boxes, sweep.packing));
    }
    return found;
  });
}

}  // namespace puzzlesmith::sokoban::pull
