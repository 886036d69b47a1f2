// The entry in the genre table for logic grids.

#include "logic/genre.h"

#include "core/text/json.h"
#include "core/threads.h"
#include "logic/formats/reader.h"
#include "logic/formats/writer.h"
#include "logic/statements.h"
#include "logic/verbs/answers.h"
#include "logic/verbs/choices.h"
#include "logic/verbs/records.h"

namespace puzzlesmith::logic {
namespace {

class LogicMaker final : public Maker {
 public:
  explicit LogicMaker(Order order) : order_(std::move(order)) {}

  [[nodiscard]] std::unique_ptr<RecordReader> blanks(std::uint64_t count) const override {
    return blanks_of<Puzzle>(count,
                             [](PuzzleList<Puzzle> list) { return make_records(std::move(list)); });
  }

  [[nodiscard]] std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                          const Budget& budget) const override {
    std::vector<Product> products(seeds.size());
    run_in_parallel(budget.threads, seeds.size(), [&](std::size_t index) {
      products[index] = make_one(seeds[index], look, budget);
    });
    return products;
  }

 private:
  [[nodiscard]] Product make_one(std::uint64_t seed, Look look, const Budget& budget) const {
    Meter meter(budget);
    const Generated made = generate(order_, seed, meter);
    const std::string grade(grade_names[static_cast<std::size_t>(made.grade)]);
    if (!made.puzzle) {
      return {.cutoff = meter.cutoff(),
              .nearest =
                  "the grade " + grade +
                  (made.grade < order_.easiest ? "; a larger --size allows harder puzzles" : "")};
    }
    Product product = product_of(*made.puzzle, look);
    product.fingerprint = fingerprint_of(*made.puzzle);
    product.figures = {json_figure("grade", json_string(grade))};
    product.words = grade;
    return product;
  }

  Order order_;
};

void check_choices(const GenreChoices& given) {
  if (given.size() > given.count("--keep")) static_cast<void>(order_of(given));
  static_cast<void>(kept_of(given));
}

std::unique_ptr<RecordReader> open(LineReader& lines, const GenreChoices& given) {
  return reader_of<Puzzle>(Reader(lines), [kept = kept_of(given)](PuzzleList<Puzzle> list) {
    return make_records(std::move(list), kept);
  });
}

std::unique_ptr<Maker> open_maker(const GenreChoices& given) {
  return std::make_unique<LogicMaker>(order_of(given));
}

}  // namespace

constinit const Genre genre{.name = "logic",
                            .formats = formats,
                            .options = options,
                            .check_choices = check_choices,
                            .recognises = looks_like_logic,
                            .open = open,
                            .open_maker = open_maker,
                            .has_remarks = true};

}  // namespace puzzlesmith::logic
