#pragma once

#include <cstdint>

#include "crossword/fill/search.h"

namespace puzzlesmith::crossword {

/// A problem with its network and search, and the letters of the fill that was last kept.
class Filler {
 public:
  /// The problem and the meter must outlive it.
  Filler(const Problem& problem, Meter& meter, std::uint64_t seed);

  /// Every fill, each kept before it is visited. It gives up if so many failures bring none.
  [[nodiscard]] Search::End for_each(std::uint64_t failures, const Search::Visit& visit);
  /// One that scores well. It ends `satisfied` if it kept one.
  [[nodiscard]] Search::End find_good(std::uint64_t failures);

  /// Writes the kept fill into the empty squares of the puzzle that the problem came from.
  void write(Puzzle& puzzle) const;
  [[nodiscard]] const Network& network() const { return network_; }
  [[nodiscard]] std::uint64_t guesses() const { return search_.guesses(); }

 private:
  void keep();
  [[nodiscard]] Search::End find_above(const std::vector<std::size_t>& tiers,
                                       std::uint64_t failures);
  [[nodiscard]] bool lower_floors(std::vector<std::size_t>& tiers, std::size_t count) const;
  void polish();
  void improve_around(int slot, int reach, std::uint64_t failures);
  [[nodiscard]] std::int64_t kept_total() const;

  const Problem& problem_;
  Meter& meter_;
  Network network_;
  Search search_;
  bool is_alive_;
  /// For each slot.
  std::vector<WordId> kept_;
};

}  // namespace puzzlesmith::crossword
