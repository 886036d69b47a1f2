#include "cli/verbs/products.h"
#include "core/random.h"

namespace puzzlesmith::cli {
namespace {

class Generate final : public Verb {
 public:
  [[nodiscard]] Help help() const override {
    return {"generate", "Make new puzzles, with no needless clue",
            "It reads no input. The same seed gives the same puzzles.\n"
            "Example: puzzlesmith generate --genre samurai -n 10 --seed 7"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"-n,--number", "N", "How many (default: 1)",
             [this](std::string_view text) { count_ = whole_number(text, 1); }}};
  }

  void prepare(const Settings& settings) override { seed_ = settings.seed; }

  [[nodiscard]] std::optional<std::uint64_t> blanks() const override { return count_; }
  [[nodiscard]] Pace pace() const override { return Pace::slow; }

  void answer(Page& page) const override {
    const std::vector<Product> products = page.work_on_each([&](std::size_t record) {
      // A seed for each puzzle, so that shards and threads make the same ones.
      const std::uint64_t seed = Random(seed_, page.number_of(record)).below(unlimited);
      return page.records().generate(record, seed, page.look(), page.budget());
    });
    page.answer_each([&](std::size_t record) { write_product(page, record, products[record]); });
  }

 private:
  std::uint64_t count_ = 1;
  std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Verb> make_generate() {
  return std::make_unique<Generate>();
}

}  // namespace puzzlesmith::cli
