// The entry in the genre table for puzzles whose answer is their number of solutions.

#include "findall/genre.h"

#include "core/threads.h"
#include "findall/formats/reader.h"
#include "findall/records.h"
#include "findall/setter/maker.h"

namespace puzzlesmith::findall {
namespace {

auto wrapper_for(const Choices& choices) {
  return [choices](PuzzleList<Problem> list) { return make_records(std::move(list), choices); };
}

class PackingMaker final : public Maker {
 public:
  explicit PackingMaker(Choices choices) : choices_(settled(std::move(choices))) {}

  [[nodiscard]] std::unique_ptr<RecordReader> blanks(std::uint64_t count) const override {
    return blanks_of<Problem>(count, wrapper_for({}));
  }

  [[nodiscard]] std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                          const Budget& budget) const override {
    std::vector<Product> products(seeds.size());
    run_in_parallel(budget.threads, seeds.size(), [&](std::size_t index) {
      products[index] = make_packing_puzzle(choices_, seeds[index], look, budget);
    });
    return products;
  }

 private:
  Choices choices_;
};

void check_choices(const GenreChoices& given) {
  static_cast<void>(choices_of(given));
}

std::unique_ptr<RecordReader> open(LineReader& lines, const GenreChoices& given) {
  const Choices choices = choices_of(given);
  return reader_of<Problem>(Reader(lines, choices.is_distinct), wrapper_for(choices));
}

std::unique_ptr<Maker> open_maker(const GenreChoices& given) {
  return std::make_unique<PackingMaker>(choices_of(given));
}

}  // namespace

constinit const Genre genre{.name = "findall",
                            .formats = formats,
                            .options = options,
                            .check_choices = check_choices,
                            .recognises = looks_like_findall,
                            .open = open,
                            .open_maker = open_maker,
                            .has_remarks = true};

}  // namespace puzzlesmith::findall
