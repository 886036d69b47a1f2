#pragma once

// Sets and their stages, as words, records and JSON.

#include <string>

#include "cli/io/json_line.h"
#include "store/store.h"

namespace puzzlesmith::cli {

/// What is given must outlive it.
class SetView {
 public:
  SetView(const Species& species, const SetParameters& parameters, const SetState& state)
      : species_(species), parameters_(parameters), state_(state) {}

  /// Such as "97 pushes, 41 lines".
  [[nodiscard]] std::string fitness_words(const Stage& stage) const;
  /// The best, the uniformity and the rate, on one line.
  [[nodiscard]] std::string status() const;
  /// The parameters and statistics as "name: value" lines.
  [[nodiscard]] std::string facts() const;
  [[nodiscard]] std::string population_table() const;

  /// A stage with no puzzle gives only a comment.
  [[nodiscard]] std::string record(const Stage& stage, bool raw, const std::string& title,
                                   const Captions& more = {}) const;

  void add_set(JsonLine& json) const;
  void add_stage(JsonLine& json, const Stage& stage, bool raw) const;

 private:
  [[nodiscard]] double rate() const;

  const Species& species_;
  const SetParameters& parameters_;
  const SetState& state_;
};

}  // namespace puzzlesmith::cli
