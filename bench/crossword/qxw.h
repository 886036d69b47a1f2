#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "../process.h"
#include "puzzlesmith/crossword.h"

namespace puzzlesmith::bench {

/// Mark Owen's Qxw, in its batch mode.
class Qxw {
 public:
  struct Result {
    /// Nothing if it found none in time.
    std::optional<crossword::Puzzle> filled;
    /// CPU time, less that of starting and of loading the list.
    double seconds = 0;
  };

  Qxw(const std::string& program, const crossword::WordList& words, std::uint64_t cap);

  /// With seed 0 it makes no random choices.
  [[nodiscard]] Result fill(const crossword::Puzzle& pattern, std::uint64_t seed) const;
  [[nodiscard]] double start_seconds() const { return start_seconds_; }

 private:
  [[nodiscard]] Finished run(const std::string& deck, std::uint64_t seed) const;

  std::string program_;
  std::uint64_t cap_;
  Workplace place_;
  double start_seconds_ = 0;
};

}  // namespace puzzlesmith::bench
