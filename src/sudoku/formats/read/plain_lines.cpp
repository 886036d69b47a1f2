#include "sudoku/formats/read/plain_lines.h"

#include <cstdint>
#include <cstring>

namespace puzzlesmith::sudoku {
namespace {

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Halves = std::uint64_t __attribute__((vector_size(16)));

/// Longer lines are left to the general reader, which has the limits.
constexpr std::size_t longest_line = 1024;

bool read_cells(const char* text, Grid& grid) {
  Bytes largest{};
  for (const std::size_t offset : {0, 16, 32, 48, 64, 65}) {
    Bytes cells;
    std::memcpy(&cells, text + offset, sizeof cells);
    cells = (cells - '0') & ~reinterpret_cast<Bytes>(cells == '.');
    std::memcpy(&grid[offset], &cells, sizeof cells);
    largest = cells > largest ? cells : largest;
  }
  const auto strays = reinterpret_cast<Halves>(largest > 9);
  return (strays[0] | strays[1]) == 0;
}

/// With its ending, or 0 unless the first field ends after 81 characters and the line ends in LF.
std::size_t line_size(std::string_view text) {
  if (text.size() <= cell_count) return 0;
  const char after = text[cell_count];
  if (after == '\n') return cell_count + 1;
  if (after == '\r') return text.substr(cell_count).starts_with("\r\n") ? cell_count + 2 : 0;
  if (after != ',' && after != '\t' && after != ' ' && after != ';') return 0;
  const std::size_t end = text.substr(0, longest_line).find('\n', cell_count);
  if (end == std::string_view::npos) return 0;
  return text.substr(0, end - 1).find('\r', cell_count) == std::string_view::npos ? end + 1 : 0;
}

}  // namespace

void read_plain_lines(LineReader& lines, std::size_t wanted, PuzzleList& list) {
  const std::size_t before = list.size();
  std::string_view text = lines.buffered();
  std::uint64_t line = lines.line();
  for (std::size_t records = before; records < wanted; ++records) {
    const std::size_t size = line_size(text);
    if (size == 0) break;
    if (!read_cells(text.data(), list.clues.emplace_back())) {
      list.clues.pop_back();
      break;
    }
    list.origins.lines.push_back(++line);
    text.remove_prefix(size);
  }
  lines.take(lines.buffered().size() - text.size(), list.size() - before);
}

}  // namespace puzzlesmith::sudoku
