#include "findall/packing/encoding.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>

#include "puzzlesmith/input_error.h"

namespace puzzlesmith::findall {
namespace {

/// The kinds that stand in for each under a transform. A piece that may not be flipped becomes its
/// mirror image, if the puzzle has as many of those.
std::optional<std::vector<int>> kinds_under(const Setup& setup, int transform) {
  std::vector<std::vector<Cells>> forms;
  forms.reserve(setup.kinds.size());
  for (const Kind& kind : setup.kinds) {
    forms.push_back(orientations(kind.shape, setup.moves));
  }
  std::vector<int> images;
  for (const Kind& kind : setup.kinds) {
    const auto wanted = orientations(shape_of(kind.shape, transform), setup.moves);
    int other = 0;
    while (other < std::ssize(forms) &&
           (forms[other] != wanted || setup.kinds[other].copies != kind.copies ||
            std::ranges::count(images, other) > 0)) {
      ++other;
    }
    if (other == std::ssize(forms)) return std::nullopt;
    images.push_back(other);
  }
  return images;
}

}  // namespace

Encoding::Encoding(const Setup& setup, Cover& cover)
    : cell_items_(static_cast<std::size_t>(setup.rows) * setup.columns, -1),
      stances_(setup.kinds.size()) {
  std::set<Cell> covered;
  for (const Placement& given : setup.givens) {
    covered.insert(given.cells.begin(), given.cells.end());
  }
  for (const Cell cell : setup.board) {
    if (covered.contains(cell)) continue;
    cell_items_[setup.index_of(cell)] = static_cast<int>(open_cells.size());
    open_cells.push_back(cell);
  }
  const std::vector<int> kind_items = number_pieces(setup, cover);
  for (int kind = 0; kind < std::ssize(setup.kinds); ++kind) {
    if (setup.copies_left(kind) <= 0) continue;
    for (Cells& shape : orientations(setup.kinds[kind].shape, setup.moves)) {
      Stance& stance = stances_[kind].emplace_back(Stance{std::move(shape), {}});
      lay(setup, kind, kind_items[kind], stance, cover);
    }
  }
}

std::vector<int> Encoding::number_pieces(const Setup& setup, Cover& cover) {
  std::vector<int> kind_items(setup.kinds.size(), -1);
  cover.items = static_cast<int>(open_cells.size());
  cover.primary_items = cover.items;
  for (const bool are_single : {true, false}) {
    for (int kind = 0; kind < std::ssize(setup.kinds); ++kind) {
      const int left = setup.copies_left(kind);
      if (left <= 0 || left == Kind::any || (left == 1) != are_single) continue;
      kind_items[kind] = cover.items++;
      item_kinds.push_back(kind);
      if (are_single && setup.uses_all) ++cover.primary_items;
      if (!are_single) cover.supplies.push_back({setup.uses_all ? left : 0, left});
    }
  }
  return kind_items;
}

void Encoding::lay(const Setup& setup, int kind, int kind_item, Stance& stance, Cover& cover) {
  stance.options.assign(cell_items_.size(), -1);
  const Cell last = last_corner(stance.shape);
  std::vector<int> items;
  for (int row = 0; row + last.row < setup.rows; ++row) {
    for (int column = 0; column + last.column < setup.columns; ++column) {
      const int corner = setup.index_of({row, column});
      items.clear();
      const auto is_open = [&](Cell cell) {
        return items.emplace_back(cell_items_[corner + setup.index_of(cell)]) >= 0;
      };
      if (!std::ranges::all_of(stance.shape, is_open)) continue;
      if (kind_item >= 0) items.push_back(kind_item);
      stance.options[corner] = cover.options.size();
      cover.options.add(items);
      option_kinds.push_back(kind);
    }
    if (cover.entries() > most_entries) {
      throw InputError(
          0, "the ways to lay the pieces cover over 20 million cells, which is the limit");
    }
  }
}

Placement Encoding::placement(const Cover& cover, int option) const {
  Placement laid{option_kinds[option]};
  for (const int item : cover.options[option]) {
    if (item < std::ssize(open_cells)) laid.cells.push_back(open_cells[item]);
  }
  return laid;
}

int Encoding::option_of(const Setup& setup, const Placement& placement) const {
  const std::vector<Stance>& stances = stances_[placement.kind];
  const auto stance = std::ranges::find(stances, shape_of(placement.cells), &Stance::shape);
  return stance == stances.end() ? -1
                                 : stance->options[setup.index_of(first_corner(placement.cells))];
}

Symmetries Encoding::symmetries(const Setup& setup, const Cover& cover, Meter& meter) const {
  constexpr int options_between_polls = 1024;
  std::set<Permutation> found;
  const std::set<Placement> givens(setup.givens.begin(), setup.givens.end());
  for (int transform = 1; transform < transforms && !open_cells.empty(); ++transform) {
    if (shape_of(setup.board, transform) != shape_of(setup.board)) continue;
    const auto kinds = kinds_under(setup, transform);
    if (!kinds) continue;
    const Cell corner = first_corner(setup.board);
    const Cell turned = first_corner(
        {transformed(corner, transform), transformed(last_corner(setup.board), transform)});
    const auto image_of = [&](Placement laid) {
      for (Cell& cell : laid.cells) {
        cell = transformed(cell, transform);
        cell = {cell.row - turned.row + corner.row, cell.column - turned.column + corner.column};
      }
      std::ranges::sort(laid.cells);
      return Placement{(*kinds)[laid.kind], std::move(laid.cells)};
    };
    const auto is_kept = [&](const Placement& given) { return givens.contains(image_of(given)); };
    if (!std::ranges::all_of(givens, is_kept)) continue;
    Permutation mapping(cover.options.size());
    for (int option = 0; option < cover.options.size(); ++option) {
      if (option % options_between_polls == options_between_polls - 1 && !meter.poll()) return {};
      mapping[option] = option_of(setup, image_of(placement(cover, option)));
    }
    if (!std::ranges::is_sorted(mapping)) found.insert(std::move(mapping));
  }
  return {found.begin(), found.end()};
}

}  // namespace puzzlesmith::findall
