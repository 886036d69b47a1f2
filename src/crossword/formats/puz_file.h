#pragma once

// Across Lite's .puz file, as its bytes are laid out. The format is not published; this follows
// the description that comes with puzpy.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::crossword {

struct PuzFile {
  struct Section {
    /// Of four bytes.
    std::string name;
    std::string data;
  };

  static constexpr std::uint16_t diagramless = 0x0400;
  static constexpr std::uint16_t no_solution = 0x0002;

  /// Checks every checksum. Throws InputError.
  [[nodiscard]] static PuzFile from(std::string_view bytes);
  [[nodiscard]] std::string bytes() const;

  [[nodiscard]] bool is_utf8() const { return version[0] >= '2'; }

  std::string version = "1.3";
  int columns = 0;
  int rows = 0;
  std::uint16_t type = 1;
  /// Any other bit than `no_solution` means that the solution is scrambled.
  std::uint16_t state = 0;
  /// These two have a byte for each square.
  std::string solution{};
  std::string progress{};
  std::string title{};
  std::string author{};
  std::string copyright{};
  /// By number, across before down.
  std::vector<std::string> clues{};
  std::string notes{};
  std::vector<Section> sections{};
};

}  // namespace puzzlesmith::crossword
