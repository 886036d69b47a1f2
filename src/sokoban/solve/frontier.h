#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "sokoban/solve/tree.h"

namespace puzzlesmith::sokoban {

/// The positions that wait to be expanded. Its lanes take turns. Within a lane the least rank comes
/// first, and then the newest.
class Frontier {
 public:
  using Rank = std::array<std::uint32_t, 3>;

  [[nodiscard]] bool is_empty() const { return lanes_.empty(); }
  /// A vector may have twice the room that it uses.
  [[nodiscard]] std::size_t bytes() const {
    return 2 * size_ * sizeof(Tree::Index) + ranks_ * bytes_for_each_rank;
  }

  void add(std::uint32_t lane, const Rank& rank, Tree::Index index) {
    std::vector<Tree::Index>& alike = lanes_[lane][rank];
    if (alike.empty()) ++ranks_;
    alike.push_back(index);
    ++size_;
  }

  Tree::Index take() {
    auto lane = lanes_.upper_bound(last_lane_);
    if (lane == lanes_.end()) lane = lanes_.begin();
    last_lane_ = lane->first;
    auto& ranks = lane->second;
    std::vector<Tree::Index>& alike = ranks.begin()->second;
    const Tree::Index index = alike.back();
    alike.pop_back();
    --size_;
    if (alike.empty()) {
      ranks.erase(ranks.begin());
      --ranks_;
    }
    if (ranks.empty()) lanes_.erase(lane);
    return index;
  }

 private:
  static constexpr std::size_t bytes_for_each_rank = 112;

  std::map<std::uint32_t, std::map<Rank, std::vector<Tree::Index>>> lanes_;
  std::uint32_t last_lane_ = 0;
  std::size_t size_ = 0;
  std::size_t ranks_ = 0;
};

}  // namespace puzzlesmith::sokoban
