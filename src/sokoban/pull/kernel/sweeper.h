#pragma once

// A layer is expanded a chunk at a time, in passes that have almost no branch to mispredict:
// flood the chunk's regions across vector lanes; list the steps in each heading, again across
// lanes; then look each step up. A step changes the colour of one box's cell, so it never meets a
// node of the layer that it comes from, and the nodes that it does meet are flooded or are new.

#include "sokoban/pull/kernel/columns.h"
#include "sokoban/pull/sweep.h"

namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET {

template <int K>
class Sweeper {
 public:
  Sweeper(const Sweep& plan, Table& table)
      : plan_(plan), table_(table), stride_(plan.packing.stride) {
    PUZZLESMITH_EACH_WORD(k) floor_[k] = Lanes{} + plan.floor[k];
  }

  Ending run() {
    start();
    const std::size_t most = std::min(plan_.most, table_.capacity());
    for (std::size_t next = 1, polled = 0; next < table_.count;) {
      const std::size_t end = table_.count;
      table_.layers.push_back(end);
      if (table_.depth() == plan_.deepest) {
        flood_rest(next, end);
        return Ending::too_deep;
      }
      most_ = std::min(most + 1, end + std::min(plan_.widest, most));
      for (; next < end && table_.count <= most_; next = std::min(next + chunk, end)) {
        expand(next, std::min(chunk, end - next));
        if (next - polled < poll_interval) continue;
        polled = next;
        if (plan_.poll && !plan_.poll()) return Ending::stopped;
      }
      look_up_steps();
      if (table_.count > most_) {
        flood_rest(next, end);
        return most_ > most ? Ending::too_many : Ending::too_wide;
      }
    }
    return Ending::exhausted;
  }

 private:
  using One = Bitboard<std::uint64_t, K>;
  using Many = Bitboard<Lanes, K>;

  static constexpr std::size_t chunk = K <= 4 ? 128 : 16;
  static constexpr std::size_t most_steps = 4 * chunk;
  static_assert(most_steps <= Table::slack);
  /// Vectors that are flooded together, since each round waits for the one before.
  static constexpr std::size_t abreast = K == 1 ? 4 : K == 2 ? 2 : 1;
  static constexpr std::size_t poll_interval = 65536;

  void start() {
    table_.start(plan_.expected);
    One boxes;
    One players;
    PUZZLESMITH_EACH_WORD(k) {
      boxes[k] = plan_.boxes[k];
      players[k] = plan_.players[k];
    }
    const Finder<K> finder = table_.finder<K>();
    finder.nodes[1] = {boxes, players};
    finder.slots[finder.home(boxes)] = finder.base + 1;
    table_.earlier[1] = 0;
    table_.count = 2;
  }

  void expand(std::size_t first, std::size_t count) {
    flood(first, count);
    if (plan_.motion == Motion::pull) {
      step_all_ways<Motion::pull>(count);
    } else {
      step_all_ways<Motion::push>(count);
    }
  }

  void flood_rest(std::size_t first, std::size_t end) {
    for (; first < end; first += chunk) {
      flood(first, std::min(chunk, end - first));
    }
  }

  /// Completes the nodes' regions, and leaves the new ones in `regions_`.
  [[gnu::noinline]] void flood(std::size_t first, std::size_t count) {
    Node<K>* const nodes = table_.finder<K>().nodes;
    const std::uint32_t* const earlier = table_.earlier + first;
    for (std::size_t index = 0; index < count; ++index) {
      One seeds = nodes[first + index].seen;
      PUZZLESMITH_EACH_WORD(k) seeds[k] &= ~nodes[earlier[index]].seen[k];
      boxes_.set(index, nodes[first + index].boxes);
      regions_.set(index, seeds);
    }
    for (std::size_t vector = 0; vector < abreast; ++vector) {
      boxes_.set(count + vector * lane_count, Many{});
      regions_.set(count + vector * lane_count, Many{});
    }
    for (std::size_t index = 0; index < count; index += abreast * lane_count) {
      flood_abreast(index);
    }
    for (std::size_t index = 0; index < count; ++index) {
      const One region = regions_.one(index);
      PUZZLESMITH_EACH_WORD(k) nodes[first + index].seen[k] |= region[k];
    }
  }

  PUZZLESMITH_INLINE void flood_abreast(std::size_t index) {
    const int stride = stride_;
    std::array<Many, abreast> free;
    std::array<Many, abreast> regions;
#pragma GCC unroll 4
    for (std::size_t vector = 0; vector < abreast; ++vector) {
      const Many boxes = boxes_.many(index + vector * lane_count);
      PUZZLESMITH_EACH_WORD(k) free[vector][k] = floor_[k] & ~boxes[k];
      regions[vector] = regions_.many(index + vector * lane_count);
    }
    for (Lanes added = ~Lanes{}; occupied(added) != 0;) {
      added = Lanes{};
#pragma GCC unroll 4
      for (std::size_t vector = 0; vector < abreast; ++vector) {
        spread(regions[vector], free[vector], stride);
        added |= spread(regions[vector], free[vector], stride);
      }
    }
#pragma GCC unroll 4
    for (std::size_t vector = 0; vector < abreast; ++vector) {
      regions_.set(index + vector * lane_count, regions[vector]);
    }
  }

  template <Motion How>
  PUZZLESMITH_INLINE void step_all_ways(std::size_t count) {
    step<How, leftward>(count);
    step<How, upward>(count);
    step<How, rightward>(count);
    step<How, downward>(count);
  }

  template <Motion How, Heading Way>
  [[gnu::noinline]] void step(std::size_t count) {
    for (std::size_t waiting = find_targets<How, Way>(count); waiting > 0;) {
      if (step_count_ + waiting > most_steps) look_up_steps();
      waiting = take_first_targets<How, Way>(waiting);
    }
  }

  /// Lists the nodes in which some box can move this way, with the cells that boxes can move to.
  template <Motion How, Heading Way>
  PUZZLESMITH_INLINE std::size_t find_targets(std::size_t count) {
    const int stride = stride_;
    std::size_t waiting = 0;
    for (std::size_t index = 0; index < count; index += lane_count) {
      const Many boxes = boxes_.many(index);
      const Many region = regions_.many(index);
      Many targets;
      if constexpr (How == Motion::pull) {
        const Many room = stepped(region, opposite(Way), stride);
        targets = stepped(boxes, Way, stride);
        PUZZLESMITH_EACH_WORD(k) targets[k] &= region[k] & room[k];
      } else {
        Many touched = stepped(region, Way, stride);
        PUZZLESMITH_EACH_WORD(k) touched[k] &= boxes[k];
        targets = stepped(touched, Way, stride);
        PUZZLESMITH_EACH_WORD(k) targets[k] &= floor_[k] & ~boxes[k];
      }
      waiting += keep_waiting(waiting, boxes, targets);
    }
    return waiting;
  }

  PUZZLESMITH_INLINE std::size_t keep_waiting(std::size_t place, const Many& boxes,
                                              const Many& targets) {
    Lanes any{};
    PUZZLESMITH_EACH_WORD(k) any |= targets[k];
    const unsigned chosen = occupied(any);
    waiting_boxes_.set_chosen(place, boxes, chosen);
    waiting_targets_.set_chosen(place, targets, chosen);
    return count_of(chosen);
  }

  /// Makes a step of each waiting node's first target, and says how many nodes have more.
  template <Motion How, Heading Way>
  PUZZLESMITH_INLINE std::size_t take_first_targets(std::size_t waiting) {
    const int stride = stride_;
    const std::size_t place = step_count_;
    std::size_t left = 0;
    waiting_targets_.set(waiting, Many{});
    for (std::size_t index = 0; index < waiting; index += lane_count) {
      const Many boxes = waiting_boxes_.many(index);
      Many targets = waiting_targets_.many(index);
      Many to;
      Lanes none_yet = ~Lanes{};
      PUZZLESMITH_EACH_WORD(k) {
        to[k] = targets[k] & -targets[k] & none_yet;
        none_yet &= reinterpret_cast<Lanes>(targets[k] == 0);
        targets[k] ^= to[k];
      }
      const Many from = stepped(to, opposite(Way), stride);
      Many moved;
      PUZZLESMITH_EACH_WORD(k) moved[k] = boxes[k] ^ from[k] ^ to[k];
      step_boxes_.set(place + index, moved);
      step_players_.set(place + index, How == Motion::pull ? stepped(to, Way, stride) : from);
      left += keep_waiting(left, boxes, targets);
    }
    step_count_ = place + waiting;
    return left;
  }

  [[gnu::noinline]] void look_up_steps() {
    const std::size_t steps = std::exchange(step_count_, 0);
    if (table_.count > most_) return;
    if (table_.is_crowded_by(steps)) rehash(steps);
    const Finder<K> finder = table_.finder<K>();
    if (table_.is_large()) fetch_ahead(finder, steps);

    std::uint32_t* const earlier = table_.earlier;
    const std::uint32_t new_layer = table_.layers.back();
    std::uint32_t count = table_.count;
    for (std::size_t index = 0; index < steps; ++index) {
      Node<K> node{step_boxes_.one(index), step_players_.one(index)};
      std::size_t slot = finder.home(node.boxes);
      const std::uint32_t found = finder.find(node.boxes, slot);
      std::uint64_t known = 0;
      PUZZLESMITH_EACH_WORD(k) {
        known |= node.seen[k] & finder.nodes[found].seen[k];
        node.seen[k] |= finder.nodes[found].seen[k];
      }
      // A known position writes back what was there. One more in the new layer adds a seed.
      const std::uint32_t is_new =
          static_cast<int>(known == 0) & static_cast<int>(found < new_layer);
      const std::uint32_t number = found ^ ((found ^ count) & -is_new);
      earlier[count] = found;
      finder.nodes[number] = node;
      finder.slots[slot] = finder.base + number;
      count += is_new;
    }
    table_.count = count;
  }

  PUZZLESMITH_INLINE void fetch_ahead(const Finder<K>& finder, std::size_t steps) const {
    for (std::size_t index = 0; index < steps; ++index) {
      __builtin_prefetch(finder.slots + finder.home(step_boxes_.one(index)));
    }
    for (std::size_t index = 0; index < steps; ++index) {
      __builtin_prefetch(finder.nodes + finder.number_at(finder.home(step_boxes_.one(index))));
    }
  }

  [[gnu::noinline]] void rehash(std::size_t more) {
    table_.widen(more);
    const Finder<K> finder = table_.finder<K>();
    for (std::uint32_t number = 1; number < table_.count; ++number) {
      __builtin_prefetch(finder.slots + finder.home(finder.nodes[number + 16].boxes));
      std::size_t slot = finder.home(finder.nodes[number].boxes);
      static_cast<void>(finder.find(finder.nodes[number].boxes, slot));
      finder.slots[slot] = finder.base + number;
    }
  }

  const Sweep& plan_;
  Table& table_;
  int stride_;
  /// The count of nodes, with node 0, past which the layer being made is given up.
  std::size_t most_ = 0;
  std::size_t step_count_ = 0;
  Many floor_;
  Columns<K, chunk> boxes_;
  Columns<K, chunk> regions_;
  Columns<K, chunk> waiting_boxes_;
  Columns<K, chunk> waiting_targets_;
  Columns<K, most_steps> step_boxes_;
  Columns<K, most_steps> step_players_;
};

}  // namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET
