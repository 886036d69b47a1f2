#pragma once

// A corral is floor that boxes keep the player out of. It can show two things.
//
// If its boxes cannot be cleared or put on goals even with every other box gone, the position is
// lost.
//
// If it is unfinished, and every push that could be the first of its boxes goes inward and can be
// made now, it is what Brian Damgaard and Matthias Meger call a PI-corral. Every solution has one
// of those pushes, and stays a solution with as many pushes if that one is moved to the front. So
// no other push need be tried. That may cost moves or lines.

#include <string>
#include <unordered_map>
#include <vector>

#include "sokoban/solve/position.h"

namespace puzzlesmith::sokoban {

class Corrals {
 public:
  /// Its memory of deadlocks takes about so many bytes at most.
  Corrals(const Floor& floor, const Distances& distances, std::size_t bytes);

  /// Removes those of the position's pushes that need not be tried: all, if it is lost. The player
  /// must have just walked from that square.
  void prune(const Position& position, Square player, bool may_reorder, std::vector<Push>& pushes);

 private:
  /// Squares, in the order that they were added.
  class Area {
   public:
    explicit Area(std::size_t size) : is_in_(size) {}

    [[nodiscard]] bool contains(Square square) const { return is_in_[square] != 0; }
    [[nodiscard]] const std::vector<Square>& squares() const { return squares_; }
    void add(Square square);
    void clear();

   private:
    std::vector<std::uint8_t> is_in_;
    std::vector<Square> squares_;
  };

  /// The boxes in order, then the player's region.
  using Key = std::u16string;

  /// Whether the corral at the seed, with whatever it must take in, is a PI-corral. If so,
  /// `inward_` has its pushes.
  [[nodiscard]] bool is_pi_corral(const Position& position, Square seed);
  /// False if the box has a push that does not go into the corral.
  [[nodiscard]] bool take_in_obstacles(const Position& position, Square box);

  /// Adds the seed's corral to `seen_`, and leaves the boxes around it in `fence_`.
  void find_fence(const Position& position, Square seed);
  [[nodiscard]] bool is_fence_lost(Square player);
  /// A small search from the position in `model_`. True only if it ends with no way out.
  [[nodiscard]] bool search_fence(const Key& start);
  [[nodiscard]] Key key_of_model(Square player);
  [[nodiscard]] bool is_model_cleared() const;

  const Floor& floor_;
  const Distances& distances_;
  Area seen_;
  Area area_;
  std::vector<Push> inward_;
  std::vector<Square> fence_;
  /// The fence alone on the floor.
  Position model_;
  std::unordered_map<Key, bool> known_;
  std::size_t most_known_;
};

}  // namespace puzzlesmith::sokoban
