#pragma once

// What a genre fills in, so that the verbs need know none.

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/records.h"
#include "core/text/line_reader.h"

namespace puzzlesmith {

/// Two genres may give one name different meanings, as long as both read it the same way: as a
/// switch, a value or a file.
struct GenreOption {
  std::string_view name;
  /// What its value is called. Empty for a switch.
  std::string_view value;
  std::string_view help;
  /// Those that take it. Empty for all.
  std::string_view verbs{};
  /// Its value names a file, and the genre is given the file's text.
  bool is_file = false;
  /// If there is no such file, the value is the text itself.
  bool may_be_text = false;
  /// It names a file, and may be given more than once. `files_in` takes its value apart.
  bool repeats = false;
};

/// The values of the genre options that were given, by name.
using GenreChoices = std::map<std::string, std::string, std::less<>>;

/// Makes puzzles to one order.
class Maker {
 public:
  virtual ~Maker() = default;

  /// So many empty puzzles, which hold the new ones' places and give their tags.
  [[nodiscard]] virtual std::unique_ptr<RecordReader> blanks(std::uint64_t count) const = 0;
  /// A puzzle for each seed, which depends on no other seed.
  [[nodiscard]] virtual std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                                  const Budget& budget) const = 0;
};

class Species;

struct Genre {
  std::string_view name;
  /// The first is the default.
  std::span<const Format> formats;
  std::span<const GenreOption> options;
  /// Throws std::invalid_argument, naming the option.
  void (*check_choices)(const GenreChoices& choices);
  /// Whether the start of a text holds one of its puzzles, or a faulty attempt at one. Null for a
  /// genre that must be asked for by name.
  bool (*recognises)(std::string_view text);
  /// The lines must outlive the reader.
  std::unique_ptr<RecordReader> (*open)(LineReader& lines, const GenreChoices& choices);
  /// Throws std::invalid_argument, with the reason, if no puzzle can meet the choices.
  std::unique_ptr<Maker> (*open_maker)(const GenreChoices& choices);
  /// Null for a genre that cannot be evolved. The budget gives the memory, the threads and the
  /// instruction set of its appraisals.
  std::unique_ptr<Species> (*open_species)(const GenreChoices& choices,
                                           const Budget& budget) = nullptr;
  /// Whether a puzzle is judged by how many solutions it has.
  bool counts_solutions = true;
  bool has_remarks = false;
};

/// The one that its extension names, or null.
[[nodiscard]] const Format* format_of_file(const Genre& genre, std::string_view path);

/// Throws std::invalid_argument for an option that the genre lacks, or a value that it refuses.
void require_choices_of(const Genre& genre, const GenreChoices& choices);

}  // namespace puzzlesmith
