#include "findall/packing/labels.h"

#include <algorithm>
#include <stdexcept>

#include "core/text/characters.h"

namespace puzzlesmith::findall {
namespace {

char symbol_at(const Rows& rows, Cell cell) {
  const bool is_inside = cell.row >= 0 && cell.row < std::ssize(rows) && cell.column >= 0 &&
                         cell.column < std::ssize(rows[cell.row]);
  return is_inside ? rows[cell.row][cell.column] : no_cell;
}

char other_case(char name) {
  return is_letter(name) ? static_cast<char>(name ^ ('a' - 'A')) : name;
}

char free_symbol(const Rows& rows, const Placement& placement, const Setup& setup) {
  const char name = setup.kinds[placement.kind].name;
  std::string taken;
  for (const Cell cell : placement.cells) {
    for (int turn = 0; turn < 4; ++turn) {
      taken += symbol_at(rows, beside(cell, turn));
    }
  }
  for (const Kind& kind : setup.kinds) {
    if (kind.name != name) taken += kind.name;
  }
  const std::string symbols =
      std::string{name, other_case(name)} +
      "abcdefghijklmnopqrstuvwxyz23456789ABCDEFGHIJKLMNOPQRSTUVWXYZ$%&+=?@~^!<>()[]{}";
  return symbols[std::min(symbols.find_first_not_of(taken), symbols.size() - 1)];
}

}  // namespace

std::vector<Patch> patches_in(const Rows& rows) {
  std::vector<Patch> patches;
  Rows left = rows;
  const auto take = [&](Cell cell, Patch& patch) {
    if (symbol_at(left, cell) != patch.symbol) return;
    left[cell.row][cell.column] = no_cell;
    patch.cells.push_back(cell);
  };
  for (int row = 0; row < std::ssize(left); ++row) {
    for (std::size_t column = 0;
         (column = left[row].find_first_not_of(no_cell, column)) != std::string::npos;) {
      Patch& patch = patches.emplace_back(Patch{left[row][column]});
      take({row, static_cast<int>(column)}, patch);
      for (std::size_t side = 0; side < 4 * patch.cells.size(); ++side) {
        take(beside(patch.cells[side / 4], static_cast<int>(side % 4)), patch);
      }
      std::ranges::sort(patch.cells);
    }
  }
  return patches;
}

Placement placement_of(const Patch& patch, const Setup& setup) {
  const Cells shape = shape_of(patch.cells);
  const std::string what = "the " + quote({&patch.symbol, 1}) + " at " + name_of(patch.cells[0]);
  std::vector<int> fitting;
  for (int kind = 0; kind < std::ssize(setup.kinds); ++kind) {
    const Cells& piece = setup.kinds[kind].shape;
    if (piece.size() == shape.size() &&
        std::ranges::count(orientations(piece, setup.moves), shape) > 0) {
      fitting.push_back(kind);
    }
  }
  for (const char name : {patch.symbol, other_case(patch.symbol)}) {
    for (const int kind : fitting) {
      if (setup.kinds[kind].name == name) return {kind, patch.cells};
    }
  }
  if (fitting.size() == 1) return {fitting[0], patch.cells};
  throw std::invalid_argument(
      what + (fitting.empty()
                  ? " is not the shape of any piece; copies that touch need different letters"
                  : " could be any of several pieces; use its name"));
}

Rows labelled(const Setup& setup, std::vector<Placement> placements) {
  Rows rows(setup.rows, std::string(setup.columns, no_cell));
  for (const Cell cell : setup.board) {
    rows[cell.row][cell.column] = open_cell;
  }
  // Symbols must not depend on the order in which a search chose the pieces.
  std::ranges::sort(placements);
  placements.insert(placements.begin(), setup.givens.begin(), setup.givens.end());
  for (const Placement& placement : placements) {
    const char symbol = free_symbol(rows, placement, setup);
    for (const Cell cell : placement.cells) {
      rows[cell.row][cell.column] = symbol;
    }
  }
  return rows;
}

Rows rows_of(const Cells& shape, char symbol) {
  const Cell last = last_corner(shape);
  Rows rows(last.row + 1, std::string(last.column + 1, no_cell));
  for (const Cell cell : shape) {
    rows[cell.row][cell.column] = symbol;
  }
  return rows;
}

std::string name_of(Cell cell) {
  return "r" + std::to_string(cell.row + 1) + "c" + std::to_string(cell.column + 1);
}

}  // namespace puzzlesmith::findall
