#pragma once

// What the pages of Sokoban share.

#include <mutex>

#include "puzzlesmith/sokoban/text.h"
#include "studio/sets/nursery.h"
#include "studio/sokoban/picture.h"

namespace puzzlesmith::studio {

inline const std::string sokoban_genre = "sokoban";

/// The fewest pushes of a level in the gallery.
inline constexpr std::size_t gallery_pushes = 100;

struct Warehouse {
  explicit Warehouse(Nursery& shared) : nursery(shared), studio(shared.studio) {}

  [[nodiscard]] Portrayal portrayal_of(const SetParameters& parameters) const;

  /// By the query's `view`, or else by the settings.
  [[nodiscard]] bool wants_raw(const Request& request) const;
  /// As the settings would have it shown. It must have a puzzle.
  [[nodiscard]] sokoban::Entry entry_of(const Specimen& specimen, bool raw) const;
  [[nodiscard]] std::string picture_of(const Specimen& specimen, Detail detail) const;

  Nursery& nursery;
  Studio& studio;
  /// Held while a submission to the gallery is solved.
  std::mutex verifying;
};

/// Pushes first, whichever is the set's fitness.
[[nodiscard]] Fitness pushes_and_lines(const SetParameters& parameters, const Stage& stage);

}  // namespace puzzlesmith::studio
