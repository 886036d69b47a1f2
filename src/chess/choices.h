#pragma once

// The options of chess problems.

#include "chess/formats/formats.h"
#include "chess/search/engine.h"
#include "core/genre.h"
#include "puzzlesmith/chess/compose.h"

namespace puzzlesmith::chess {

inline constexpr auto genre_options = std::to_array<GenreOption>({
    {"--stipulation", "STIP", "For problems that have none, or to be composed (default there: #2)"},
    {"--key", "MOVES", "The intended key, such as Qh5; or several keys or lines, with commas",
     "check minimize repair rate render book"},
    {"--expect", "N[+]", "The solutions intended in each twin (default: 1)",
     "explain minimize repair rate render book"},
    {"--material", "MEN", "White's men and Black's, such as KQRSvKRPP (the default)", "generate"},
    {"--notation", "NAME", "problem (Sf3, the default), game (Nf3), long (Sg1-f3) or uci (g1f3)",
     "check solve explain rate repair generate render book"},
    {"--engine", "NAME", "auto (the default), dfs or dfpn", "check solve count"},
    {"--memory", "MB", "The most that one problem's search may use (default: 1024)",
     "check solve count explain rate minimize repair generate render book"},
});

struct Choices {
  Fallback stipulation{};
  /// What is given here replaces what a problem says.
  Intention intention{};
  std::vector<Piece> material{};
  Options options{};
  Engine engine = Engine::automatic;
  std::size_t memory = std::size_t{1} << 30;

  [[nodiscard]] Budget limited(Budget budget) const;
};

/// Throws std::invalid_argument, naming the option.
[[nodiscard]] Choices choices_of(const GenreChoices& given);

/// Parted by commas.
[[nodiscard]] std::vector<std::string> keys_in(std::string_view text);

}  // namespace puzzlesmith::chess
