#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/genre.h"
#include "puzzlesmith/crossword.h"

namespace puzzlesmith::crossword {

inline constexpr std::string_view list_users =
    "check solve count rate repair generate render book words";
inline constexpr std::string_view markers = "check solve count rate repair convert render book";

inline constexpr auto options = std::to_array<GenreOption>({
    {.name = "--words",
     .value = "FILE",
     .help = "A list, with WORD;SCORE or a word on each line; may be repeated (default: Debian's)",
     .verbs = list_users,
     .is_file = true,
     .repeats = true},
    {"--min-score", "N", "Leave out the words that score less", list_users},
    {"--style", "NAME", "The grid's rules: american (the default), british or free",
     "check solve count rate repair generate convert render book"},
    {"--strict", "", "Rogues and unlisted words are faults too", "check book"},
    {"--rogue-size", "N", "The most squares in a rogue, from 0 to 8 (default: 2)",
     "check repair render book"},
    {.name = "--dismiss",
     .value = "ROGUES",
     .help = "Such as r1c1=I; 'convert' saves that with the puzzle",
     .verbs = markers,
     .repeats = true},
    {.name = "--schrodinger",
     .value = "READINGS",
     .help = "Such as 39A=CLINTON/BOBDOLE, 39A=BOBDOLE or r8c1=C/B",
     .verbs = markers,
     .repeats = true},
    {"--rogue", "NAME", "The one to remove, such as r1c1=I, or all (default: the first)", "repair"},
    {"--keep", "CELLS", "Leave these alone, as in 17A,r1c1", "repair"},
    {"--size", "RxC", "Rows and columns, each from 3 to 35 (default: 15x15)", "generate"},
    {"--entries", "N", "At most N entries (default: about 78 in an American 15x15)", "generate"},
    {"--empty", "", "Make only the pattern of blocks", "generate"},
    {"--lossy", "", "Write it even if the format would lose something", "convert"},
    {"--no-clues", "", "Draw only the grid", "render"},
});

/// The lists that were asked for, read when they are first needed.
class WordSource {
 public:
  /// The same one for the same choices, so that a run with many inputs reads its lists once.
  [[nodiscard]] static std::shared_ptr<WordSource> shared(const GenreChoices& given);

  /// Throws std::runtime_error, with the file and line.
  [[nodiscard]] const WordList& list();

 private:
  std::string files_;
  int minimum_ = WordList::no_minimum;
  std::mutex reading_;
  std::optional<WordList> list_;
};

struct Choices {
  /// Throws std::invalid_argument, naming the option.
  explicit Choices(const GenreChoices& given);

  /// Gives a puzzle the style and the marks that were asked for. Throws std::invalid_argument.
  void mark(Puzzle& puzzle) const;

  std::shared_ptr<WordSource> words;
  std::optional<Style> style;
  CheckOptions checking;
  std::vector<std::string> dismissals;
  std::vector<std::string> declarations;
  std::string rogue;
  std::string kept;
  Design design;
  bool is_empty;
  bool is_lossy;
  bool shows_clues;
};

}  // namespace puzzlesmith::crossword
