#pragma once

// The syntax of an exported set: "[section]", "name: value", and "| " before each line of a long
// value. Every fault is an InputError.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/text/line_reader.h"

namespace puzzlesmith::store {

struct Section {
  struct Field {
    std::uint64_t line;
    std::string value;
  };

  /// Each takes a field, which must be there.
  void take(std::string_view field, std::string& value);
  void take(std::string_view field, std::uint64_t& value);
  void take(std::string_view field, double& value);
  void take(std::string_view field, bool& value);
  /// Numbers with white space between them.
  [[nodiscard]] std::vector<std::uint64_t> take_numbers(std::string_view field, int base);
  void require_all_taken() const;

  std::string name;
  std::uint64_t line = 0;
  std::map<std::string, Field, std::less<>> fields{};

 private:
  Field take(std::string_view field);
};

class SectionReader {
 public:
  static constexpr std::uint64_t most_bytes = std::uint64_t{1} << 30;

  /// Reads as far as the first section. The lines must outlive it.
  explicit SectionReader(LineReader& lines);

  /// Nothing at the end of the text.
  [[nodiscard]] std::optional<Section> next();

 private:
  /// The next that is not blank, without the white space around it.
  std::optional<std::string_view> next_line();

  LineReader& lines_;
  std::uint64_t bytes_ = 0;
  std::optional<std::string_view> line_;
};

}  // namespace puzzlesmith::store
