#pragma once

// What the pages of Sokoban, and those of every set, share.

#include <memory>

#include "puzzlesmith/sokoban/text.h"
#include "store/history.h"
#include "studio/pages/memo.h"
#include "studio/pages/words.h"
#include "studio/sets/families.h"
#include "studio/sets/portrayal.h"
#include "studio/sets/runner.h"
#include "studio/sokoban/picture.h"
#include "studio/studio.h"

namespace puzzlesmith::studio {

inline const std::string sokoban_genre = "sokoban";
/// The fewest pushes of a level in the gallery.
inline constexpr std::size_t gallery_pushes = 100;

struct Warehouse {
  explicit Warehouse(Studio& shared) : studio(shared), runner(shared) {}

  /// Those of the genre that the path starts with, the newest first.
  [[nodiscard]] std::vector<store::SetBrief> sets_for(const Request& request);
  [[nodiscard]] Portrayal portrayal_of(const SetParameters& parameters) const;
  /// The set in the route's place {set}. Throws HttpError 404.
  [[nodiscard]] store::SetBrief set_in(const Request& request);
  /// What `make` gives, unless it is known for this state of the set and this role.
  [[nodiscard]] std::string remembered(const Request& request, const store::SetBrief& set,
                                       const std::string& key,
                                       const std::function<std::string()>& make,
                                       const std::string& state = "");

  /// By the query's `view`, or else by the settings.
  [[nodiscard]] bool wants_raw(const Request& request) const;
  /// As the settings would have it shown. It must have a puzzle.
  [[nodiscard]] sokoban::Entry entry_of(const Specimen& specimen, bool raw) const;
  [[nodiscard]] std::string picture_of(const Specimen& specimen, Detail detail) const;

  Studio& studio;
  Runner runner;
  Memo memo;
  Families families;
  /// Held while a submission to the gallery is solved.
  std::mutex verifying;
};

/// Pushes first, whichever is the set's fitness.
[[nodiscard]] Fitness pushes_and_lines(const SetParameters& parameters, const Stage& stage);
[[nodiscard]] bool ranks_by_lines(const SetParameters& parameters);

/// "sokoban" or "sudoku", by the start of the path.
[[nodiscard]] std::string genre_in(const Request& request);
[[nodiscard]] std::string set_path(const Request& request, std::uint64_t set);
[[nodiscard]] std::string set_path(std::uint64_t set);
[[nodiscard]] std::string level_path(std::uint64_t set, std::uint64_t stage);
[[nodiscard]] Page sokoban_page(std::string title, std::string script = "");

}  // namespace puzzlesmith::studio
