// Generation, as the verbs see it.

#include "sudoku/generate/maker.h"

#include <algorithm>
#include <stdexcept>

#include "sudoku/canonical/fingerprint.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/formats/answers.h"
#include "sudoku/canvas/formats/pattern.h"
#include "sudoku/canvas/formats/writer.h"
#include "sudoku/canvas/records.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/generate/mill.h"
#include "sudoku/generate/sampling.h"
#include "sudoku/logic/names.h"
#include "sudoku/reasoning.h"

namespace puzzlesmith::sudoku {
namespace {

class BlankReader final : public RecordReader {
 public:
  BlankReader(std::uint64_t count, canvas::Entry blank) : count_(count), blank_(std::move(blank)) {}

  [[nodiscard]] std::unique_ptr<Records> next(std::size_t wanted) override {
    constexpr std::size_t most_cells_at_once = 1 << 19;
    const std::size_t most = std::min(wanted, 1 + most_cells_at_once / blank_.puzzle.clues.size());
    canvas::EntryList list;
    while (made_ < count_ && list.entries.size() < most) {
      list.add(++made_, blank_);
    }
    return list.entries.empty() ? nullptr : canvas::make_records(std::move(list), {});
  }

 private:
  std::uint64_t count_;
  std::uint64_t made_ = 0;
  canvas::Entry blank_;
};

Order order_of(const canvas::Choices& choices) {
  canvas::Layout layout = choices.tags.layout.value_or(canvas::plain_layout());
  canvas::Design design = choices.design;
  if (choices.pattern) {
    const canvas::Puzzle pattern = canvas::read_pattern(*choices.pattern, choices.tags.layout);
    layout = pattern.layout;
    for (std::size_t cell = 0; cell < pattern.clues.size(); ++cell) {
      if (pattern.clues[cell] != 0) design.pattern.push_back(layout.cells()[cell]);
    }
    if (design.pattern.empty()) throw std::invalid_argument("the pattern marks no cell");
  }
  return {with_diagonals(layout, choices.tags.diagonals || layout.has_diagonals()), design,
          choices.engine};
}

class SudokuMaker final : public Maker {
 public:
  explicit SudokuMaker(const canvas::Choices& choices) : order_(order_of(choices)) {
    const int digits = order_.layout.digits();
    alphabet_ = canvas::usual_alphabet(digits);
    if (digits > 9) alphabet_ = choices.tags.alphabet.value_or(alphabet_);
    if (!can_write(alphabet_, digits)) {
      throw std::invalid_argument("only numbers can write so many digits");
    }
  }

  [[nodiscard]] std::unique_ptr<RecordReader> blanks(std::uint64_t count) const override {
    const canvas::Puzzle empty{order_.layout, canvas::Digits(order_.layout.cells().size())};
    return std::make_unique<BlankReader>(count, canvas::Entry{empty, alphabet_});
  }

  [[nodiscard]] std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                          const Budget& budget) const override {
    std::vector<Product> products;
    products.reserve(seeds.size());
    for (const canvas::Made& made : make_each(order_, seeds, budget)) {
      const canvas::Entry entry{{order_.layout, made.clues}, alphabet_};
      if (made.verdict != Verdict::unique && misses_order(made.clues)) {
        products.push_back({.cutoff = made.cutoff, .nearest = describe(entry, budget)});
        continue;
      }
      products.push_back(canvas::product_of(entry, made, look));
      if (look != Look::field) add_rating(products.back(), entry.puzzle, budget);
      if (made.verdict == Verdict::unique) products.back().fingerprint = fingerprint(entry.puzzle);
    }
    return products;
  }

 private:
  [[nodiscard]] bool misses_order(const canvas::Digits& clues) const {
    return !clues.empty() && (order_.excess(clues) > 0 || order_.asks_for_difficulty());
  }

  [[nodiscard]] std::string describe(const canvas::Entry& entry, Budget budget) const {
    const canvas::Digits& clues = entry.puzzle.clues;
    std::string words = std::to_string(canvas::count_clues(clues)) + " clues";
    if (order_.asks_for_difficulty()) {
      budget.time = Seconds(1);
      const Hardness hardness = hardness_of(logic::Position(entry.puzzle), budget);
      if (hardness.verdict == Verdict::unique && !hardness.is_lower_bound) {
        words += logic::words(" and ", hardness.scale, " ", hardness.rating);
      }
    }
    return words + ": " + canvas::line_of(entry);
  }

  /// A person gets the rating of a puzzle that was made for one.
  void add_rating(Product& product, const canvas::Puzzle& puzzle, const Budget& budget) const {
    if (!order_.asks_for_difficulty() || product.verdict != Verdict::unique) return;
    const Hardness hardness = hardness_of(logic::Position(puzzle), budget);
    if (hardness.verdict != Verdict::unique || hardness.is_lower_bound) return;
    product.text += logic::words(hardness.scale, " ", hardness.rating, ", ", hardness.grade, "\n");
  }

  Order order_;
  canvas::Alphabet alphabet_;
};

}  // namespace

std::unique_ptr<Maker> make_maker(const canvas::Choices& choices) {
  return std::make_unique<SudokuMaker>(choices);
}

}  // namespace puzzlesmith::sudoku
