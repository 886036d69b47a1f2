// The entry of chess problems in the genre table.

#include "chess/genre.h"

#include "chess/answers/products.h"
#include "chess/answers/reports.h"
#include "chess/compose/generate.h"
#include "chess/formats/reader.h"
#include "chess/records.h"
#include "core/threads.h"

namespace puzzlesmith::chess {
namespace {

class ProblemMaker final : public Maker {
 public:
  explicit ProblemMaker(Choices choices)
      : choices_(std::move(choices)),
        design_{choices_.stipulation.value_or(Stipulation{}), choices_.material} {
    require_possible(design_);
  }

  [[nodiscard]] std::unique_ptr<RecordReader> blanks(std::uint64_t count) const override {
    return make_blanks(count);
  }

  [[nodiscard]] std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                          const Budget& budget) const override {
    std::vector<Product> products(seeds.size());
    run_in_parallel(budget.threads, seeds.size(), [&](std::size_t index) {
      products[index] = make_one(seeds[index], look, choices_.limited(budget));
    });
    return products;
  }

 private:
  [[nodiscard]] Product make_one(std::uint64_t seed, Look look, const Budget& budget) const {
    const auto [problem, cutoff] = generate(design_, seed, budget);
    if (!problem) {
      return {.cutoff = cutoff,
              .nearest = cutoff == Cutoff::none ? "no single key; try other --material" : ""};
    }
    const Report rating = rating_of(solve(*problem, {.threads = 1}, choices_.options));
    Product product = product_of(*problem, look);
    product.figures = rating.figures;
    product.words = rating.words;
    return product;
  }

  Choices choices_;
  Design design_;
};

}  // namespace

constinit const Genre genre{
    .name = "chess",
    .formats = file_formats,
    .options = genre_options,
    .check_choices = [](const GenreChoices& given) { static_cast<void>(choices_of(given)); },
    .recognises = looks_like_chess,
    .open = [](LineReader& lines,
               const GenreChoices& given) { return make_reader(lines, choices_of(given)); },
    .open_maker = [](const GenreChoices& given) -> std::unique_ptr<Maker> {
      return std::make_unique<ProblemMaker>(choices_of(given));
    },
    .counts_solutions = false};

}  // namespace puzzlesmith::chess
