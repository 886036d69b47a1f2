// Pieces on a board, as a model.

#include "findall/packing/packing.h"

#include <algorithm>
#include <set>

#include "core/random.h"
#include "core/text/characters.h"
#include "findall/formats/drawings.h"
#include "findall/formats/packing_writer.h"
#include "findall/matrix.h"
#include "findall/packing/encoding.h"
#include "findall/packing/obstacles.h"
#include "findall/packing/picture.h"

namespace puzzlesmith::findall {
namespace {

std::string cells_named(const Cells& cells, std::string_view between) {
  std::vector<std::string> names(cells.size());
  std::ranges::transform(cells, names.begin(), name_of);
  return joined(names, between);
}

std::uint64_t hash_of(const Cells& cells, std::uint64_t hash) {
  for (const Cell cell : cells) {
    hash = Random(hash, cell.row * longest_side + cell.column).below(unlimited);
  }
  return hash;
}

std::uint64_t hash_of_shape(const Cells& cells, std::uint64_t seed) {
  return hash_of(orientations(cells, Moves::turn_and_flip).front(), seed);
}

class Packing final : public Model {
 public:
  Packing(Setup setup, Heading said)
      : Model(std::move(said)), setup_(std::move(setup)), encoding_(setup_, cover) {
    obstacle = obstacle_to(setup_);
  }

  [[nodiscard]] std::string item_name(int item) const override {
    if (item < places()) return name_of(encoding_.open_cells[item]);
    return {setup_.kinds[encoding_.item_kinds[item - places()]].name};
  }

  [[nodiscard]] std::string item_words(int item) const override {
    return (item < places() ? "cell " : "piece ") + item_name(item);
  }

  [[nodiscard]] std::string option_name(int option) const override {
    return placement_name(encoding_.placement(cover, option));
  }

  [[nodiscard]] std::string option_words(int option) const override {
    const Placement laid = encoding_.placement(cover, option);
    return setup_.kinds[laid.kind].name + (" on " + cells_named(laid.cells, " "));
  }

  [[nodiscard]] std::string text_of(std::span<const int> options, Look look) const override {
    return rows_text(labelled(setup_, placements(options)), look);
  }

  [[nodiscard]] int places() const override {
    return static_cast<int>(encoding_.open_cells.size());
  }

  [[nodiscard]] std::string candidates(std::span<const int> options, Look look) const override {
    std::vector<std::set<char>> names(static_cast<std::size_t>(setup_.rows) * setup_.columns);
    std::vector<Placement> all = placements(options);
    all.insert(all.end(), setup_.givens.begin(), setup_.givens.end());
    std::size_t widest = 1;
    for (const Placement& laid : all) {
      for (const Cell cell : laid.cells) {
        names[setup_.index_of(cell)].insert(setup_.kinds[laid.kind].name);
        widest = std::max(widest, names[setup_.index_of(cell)].size());
      }
    }
    std::string text;
    for (std::size_t index = 0; index < names.size(); ++index) {
      std::string here(names[index].begin(), names[index].end());
      if (here.empty()) here = no_cell;
      const bool ends_row = (index + 1) % setup_.columns == 0;
      if (look != Look::field && !ends_row) here.resize(widest, ' ');
      text += here + (!ends_row ? " " : look == Look::field ? "/" : "\n");
    }
    if (look == Look::field) text.pop_back();
    return text;
  }

  [[nodiscard]] std::vector<Offered> read_solutions(std::string_view text) const override {
    std::vector<Offered> list;
    for (const Sketch& sketch : sketches_in(text, setup_)) {
      Offered& offered = list.emplace_back(Offered{.line = sketch.line});
      try {
        offered.options = options_in(sketch.rows);
      } catch (const std::invalid_argument& fault) {
        offered.fault = fault.what();
      }
    }
    return list;
  }

  [[nodiscard]] std::string document() const override { return packing_text(setup_, heading); }
  [[nodiscard]] std::string field() const override { return packing_field(setup_, heading); }

  [[nodiscard]] std::string dlx() const override {
    if (!cover.supplies.empty()) {
      throw InputError(0, "Knuth's format cannot say that a piece has identical copies");
    }
    for (int kind = 0; kind < std::ssize(setup_.kinds); ++kind) {
      if (setup_.copies_left(kind) < 0) throw InputError(0, obstacle);
    }
    if (cover.primary_items == 0) throw InputError(0, "no cell is open");
    Matrix matrix{.cover = cover};
    for (int item = 0; item < cover.items; ++item) {
      matrix.item_names.push_back(item_name(item));
    }
    return make_matrix(std::move(matrix), heading)->document();
  }

  [[nodiscard]] std::uint64_t fingerprint() const override {
    std::uint64_t sum = hash_of_shape(setup_.board, static_cast<int>(setup_.moves));
    if (!encoding_.open_cells.empty()) sum += hash_of_shape(encoding_.open_cells, 3);
    for (int kind = 0; kind < std::ssize(setup_.kinds); ++kind) {
      sum += hash_of_shape(setup_.kinds[kind].shape, 4ULL + setup_.copies_left(kind));
    }
    return sum + (setup_.uses_all ? 0 : 1);
  }

  [[nodiscard]] Problem with_chosen(std::span<const int> options) const override {
    Setup changed = setup_;
    std::ranges::move(placements(options), std::back_inserter(changed.givens));
    return make_packing(std::move(changed), heading);
  }

  [[nodiscard]] std::vector<std::string> clues() const override {
    std::vector<std::string> names(setup_.givens.size());
    std::ranges::transform(setup_.givens, names.begin(),
                           [&](const Placement& given) { return placement_name(given); });
    return names;
  }

  [[nodiscard]] Problem without(const std::vector<bool>& is_dropped) const override {
    Setup changed = setup_;
    changed.givens.clear();
    for (std::size_t given = 0; given < setup_.givens.size(); ++given) {
      if (!is_dropped[given]) changed.givens.push_back(setup_.givens[given]);
    }
    return make_packing(std::move(changed), heading);
  }

  [[nodiscard]] bool is_packing() const override { return true; }

  [[nodiscard]] Drawing drawing(const Showing& showing) const override {
    PackingPicture picture{.setup = setup_, .caption = showing.caption};
    for (const Selection& selection : showing.selections) {
      picture.boards.push_back(placements(selection));
    }
    for (const int item : showing.marked_items) {
      if (item < places()) picture.marked.push_back(encoding_.open_cells[item]);
    }
    return drawing_of(std::move(picture));
  }

 private:
  [[nodiscard]] Symmetries symmetries(bool needed, Meter& meter) const override {
    constexpr int cheap = 200'000;
    return needed || cover.entries() < cheap ? encoding_.symmetries(setup_, cover, meter)
                                             : Symmetries{};
  }

  [[nodiscard]] std::string placement_name(const Placement& laid) const {
    return setup_.kinds[laid.kind].name + ("@" + cells_named(laid.cells, ","));
  }

  [[nodiscard]] std::vector<Placement> placements(std::span<const int> options) const {
    std::vector<Placement> all(options.size());
    std::ranges::transform(options, all.begin(),
                           [&](int option) { return encoding_.placement(cover, option); });
    return all;
  }

  /// Throws std::invalid_argument.
  [[nodiscard]] Selection options_in(const Rows& rows) const {
    Selection options;
    std::size_t givens = 0;
    for (const Patch& patch : patches_in(rows)) {
      if (!std::ranges::includes(setup_.board, patch.cells)) {
        throw std::invalid_argument("the piece at " + name_of(patch.cells[0]) +
                                    " leaves the board");
      }
      const Placement laid = placement_of(patch, setup_);
      if (std::ranges::count(setup_.givens, laid) > 0) {
        ++givens;
      } else if (options.emplace_back(encoding_.option_of(setup_, laid)) < 0) {
        throw std::invalid_argument(placement_name(laid) +
                                    " goes against the pieces that are given");
      }
    }
    if (givens < setup_.givens.size()) throw std::invalid_argument("it lacks a given piece");
    return options;
  }

  Setup setup_;
  Encoding encoding_;
};

}  // namespace

Problem make_packing(Setup setup, Heading heading) {
  return std::make_shared<Packing>(std::move(setup), std::move(heading));
}

}  // namespace puzzlesmith::findall
