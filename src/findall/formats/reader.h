#pragma once

// Cuts a text into packings and matrices, which may be mixed.

#include <optional>
#include <string_view>

#include "core/records_of.h"
#include "findall/formats/lines.h"
#include "findall/model.h"

namespace puzzlesmith::findall {

class Reader {
 public:
  /// If `is_distinct` is given, it holds whatever the records say.
  Reader(LineReader& lines, std::optional<bool> is_distinct)
      : lines_(lines), is_distinct_(is_distinct) {}

  /// Fewer than are wanted if they are large. None at the end.
  void operator()(std::size_t wanted, PuzzleList<Problem>& list);

 private:
  struct Record {
    Lines lines{};
    bool is_packing = false;
    bool is_placeholder = false;
  };

  /// With no lines at the end. Throws InputError.
  [[nodiscard]] Record gather();
  [[nodiscard]] Problem build(const Record& record, std::vector<std::string>& notes) const;

  LineReader& lines_;
  std::optional<bool> is_distinct_;
  /// A title that turned out to be the next record's.
  Lines carried_;
};

/// Throws InputError at the first fault, or if there is no puzzle.
[[nodiscard]] PuzzleList<Problem> read_all(std::string_view text, std::optional<bool> is_distinct);
/// Throws InputError unless the text holds just one puzzle.
[[nodiscard]] Problem read_one(std::string_view text,
                               std::optional<bool> is_distinct = std::nullopt);

[[nodiscard]] bool looks_like_findall(std::string_view text);

}  // namespace puzzlesmith::findall
