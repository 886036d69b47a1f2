#include "sudoku/formats/read/plain_lines.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <numeric>

namespace puzzlesmith::sudoku {
namespace {

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Halves = std::uint64_t __attribute__((vector_size(16)));

/// Longer lines are left to the general reader, which has the limits.
constexpr std::size_t longest_plain_line = 1024;

bool read_cells(const char* text, Grid& grid) {
  // A byte is at most 9 when neither it nor it plus 6 reaches 16.
  Bytes above_nine{};
#pragma GCC unroll 6
  for (std::size_t start = 0; start < cell_count; start += sizeof(Bytes)) {
    const std::size_t offset = std::min(start, cell_count - sizeof(Bytes));
    Bytes cells;
    std::memcpy(&cells, text + offset, sizeof cells);
    cells = (cells - '0') & ~reinterpret_cast<Bytes>(cells == '.');
    std::memcpy(&grid[offset], &cells, sizeof cells);
    above_nine |= cells | (cells + 6);
  }
  const auto strays = reinterpret_cast<Halves>(above_nine & 0xF0);
  return (strays[0] | strays[1]) == 0;
}

/// With its ending, or 0 unless the first field ends after 81 characters and the line ends in LF.
std::size_t line_size(std::string_view text) {
  if (text.size() <= cell_count) return 0;
  const char after = text[cell_count];
  if (after == '\n') return cell_count + 1;
  if (after == '\r') return text.substr(cell_count).starts_with("\r\n") ? cell_count + 2 : 0;
  if (after != ',' && after != '\t' && after != ' ' && after != ';') return 0;
  const std::size_t end = text.substr(0, longest_plain_line).find('\n', cell_count);
  if (end == std::string_view::npos) return 0;
  // Every tag that would change the puzzle's rules has an l.
  const std::string_view tail = text.substr(cell_count, end - cell_count);
  return tail.find('\r') >= tail.size() - 1 && tail.find('l') == std::string_view::npos ? end + 1
                                                                                        : 0;
}

}  // namespace

void read_plain_lines(LineReader& lines, std::size_t wanted, PuzzleList& list) {
  // Grids gather here, since growing the list by one costs more than reading a line does.
  std::array<Grid, 32> run;
  std::size_t taken = run.size();
  while (taken == run.size() && list.size() < wanted) {
    const std::size_t most = std::min(run.size(), wanted - list.size());
    std::string_view text = lines.buffered();
    for (taken = 0; taken < most; ++taken) {
      const std::size_t size = line_size(text);
      if (size == 0 || !read_cells(text.data(), run[taken])) break;
      text.remove_prefix(size);
    }
    list.clues.insert(list.clues.end(), run.begin(), run.begin() + taken);
    std::vector<std::uint64_t>& numbers = list.origins.lines;
    numbers.resize(list.size());
    std::iota(numbers.end() - static_cast<std::ptrdiff_t>(taken), numbers.end(), lines.line() + 1);
    lines.take(lines.buffered().size() - text.size(), taken);
  }
}

}  // namespace puzzlesmith::sudoku
