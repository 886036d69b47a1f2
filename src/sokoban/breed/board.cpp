#include "sokoban/breed/board.h"

#include <algorithm>
#include <utility>

namespace puzzlesmith::sokoban::breed {
namespace {

/// The goals and the floor that leads to them.
std::vector<int> walk_from_goals(const Board& board, std::string& kept) {
  std::vector<int> places = board.places_of(".");
  places.reserve(board.cell_count());
  for (const int place : places) {
    kept[place] = 1;
  }
  for (std::size_t next = 0; next < places.size(); ++next) {
    for (const Heading heading : headings) {
      const int place = places[next] + board.step(heading);
      if (board[place] != Board::wall && std::exchange(kept[place], 1) == 0) {
        places.push_back(place);
      }
    }
  }
  return places;
}

/// A dead end is only of use for pulling a box to its mouth, from beyond it.
void fill_dead_ends(const Board& board, int place, std::string& kept) {
  while (board[place] == Board::floor && kept[place] != 0) {
    int exits = 0;
    int way = 0;
    for (const Heading heading : headings) {
      const int is_open = kept[place + board.step(heading)] != 0 ? 1 : 0;
      exits += is_open;
      way += is_open * board.step(heading);
    }
    if (exits != 1 || kept[place + 2 * way] != 0) return;
    kept[place] = 0;
    place += way;
  }
}

/// A cell's hash is the product of keys for its row and its column. Goals have keys of their own.
constexpr std::size_t goal_keys = 64;
using Keys = std::array<std::uint64_t, 2 * goal_keys>;

constexpr Keys keys_from(std::uint64_t word) {
  Keys keys{};
  for (std::uint64_t& key : keys) {
    word = (word ^ word >> 31) * 0xBF58476D1CE4E5B9 + 0x9E3779B97F4A7C15;
    key = word ^ word >> 29;
  }
  return keys;
}

constexpr Keys row_keys = keys_from(1);
constexpr Keys column_keys = keys_from(2);

}  // namespace

Board::Board(int rows, int columns) : rows_(rows), columns_(columns) {
  for (int row = -1; row <= rows; ++row) {
    text_.append(1, wall).append(columns, row < 0 || row == rows ? wall : floor);
    text_.append(1, wall).push_back('\n');
  }
}

Board::Board(std::string text)
    : rows_(static_cast<int>(text.size() / (text.find('\n') + 1)) - 2),
      columns_(static_cast<int>(text.find('\n')) - 2),
      text_(std::move(text)) {}

bool Board::is_inside(int place) const {
  return place > 0 && row_of(place) >= 0 && row_of(place) < rows_ && column_of(place) >= 0 &&
         column_of(place) < columns_;
}

std::vector<int> Board::places_of(std::string_view symbols) const {
  std::vector<int> places(cell_count() + 1);
  std::size_t count = 0;
  for (const char symbol : symbols) {
    for (int row = 0; row < rows_; ++row) {
      for (int at = place(row, 0), end = at + columns_; at < end; ++at) {
        places[count] = at;
        count += text_[at] == symbol ? 1 : 0;
      }
    }
  }
  places.resize(count);
  return places;
}

bool Board::goals_are_one_area() const {
  const std::vector<int> places = places_of(".");
  if (places.empty()) return true;
  std::string unmet(text_.size(), 0);
  for (const int place : places) {
    unmet[place] = 1;
  }
  std::vector<int> met{places[0]};
  unmet[places[0]] = 0;
  for (std::size_t next = 0; next < met.size(); ++next) {
    for (const Heading heading : headings) {
      const int place = met[next] + step(heading);
      if (std::exchange(unmet[place], 0) != 0) met.push_back(place);
    }
  }
  return met.size() == places.size();
}

std::uint64_t template_fingerprint(const Board& board) {
  std::string kept(board.text().size(), 0);
  std::vector<int> places = walk_from_goals(board, kept);
  for (const int place : places) {
    fill_dead_ends(board, place, kept);
  }
  std::erase_if(places, [&](int place) { return kept[place] == 0; });
  // With no goal there is no telling which floor will be of use.
  if (places.empty()) places = board.places_of("-");

  std::vector<std::pair<int, int>> cells;
  cells.reserve(places.size());
  int top = board.rows();
  int left = board.columns();
  int bottom = 0;
  int right = 0;
  for (const int place : places) {
    const auto [row, column] = cells.emplace_back(board.row_of(place), board.column_of(place));
    top = std::min(top, row);
    bottom = std::max(bottom, row);
    left = std::min(left, column);
    right = std::max(right, column);
  }
  std::array<std::uint64_t, 8> sums{};
  for (const auto& [row, column] : cells) {
    const std::size_t kind = board[board.place(row, column)] == Board::goal ? goal_keys : 0;
    const std::array rows{kind + row - top, kind + bottom - row};
    const std::array columns{kind + column - left, kind + right - column};
    for (std::size_t mirror = 0; mirror < 4; ++mirror) {
      sums[mirror] += row_keys[rows[mirror / 2]] * column_keys[columns[mirror % 2]];
      sums[mirror + 4] += row_keys[columns[mirror % 2]] * column_keys[rows[mirror / 2]];
    }
  }
  return *std::ranges::min_element(sums);
}

}  // namespace puzzlesmith::sokoban::breed
