// The entry in the genre table for nonograms.

#include "nonogram/genre.h"

#include <algorithm>

#include "core/threads.h"
#include "nonogram/formats/reader.h"
#include "nonogram/formats/writer.h"
#include "nonogram/verbs/answers.h"
#include "nonogram/verbs/choices.h"
#include "nonogram/verbs/records.h"

namespace puzzlesmith::nonogram {
namespace {

void check_choices(const GenreChoices& given) {
  static_cast<void>(choices_of(given));
}

/// Reads batches. Any puzzle may take long, so they are small, and answers keep coming.
class Batches {
 public:
  Batches(LineReader& lines, const Choices& choices) : reader_(lines, choices.tracing) {
    if (!reader_.reads_image() && !choices.image_option.empty()) {
      throw InputError(0, choices.image_option + " is for a PNG or a JPEG, and this is neither");
    }
  }

  void operator()(std::size_t wanted, PuzzleList<Puzzle>& list) {
    constexpr std::size_t largest_batch = 32;
    if (failure_) throw InputError(*failure_);
    try {
      while (std::optional<formats::Record> record = reader_.next()) {
        if (auto* puzzle = std::get_if<Puzzle>(&record->content)) {
          list.add(record->line, std::move(*puzzle));
        } else {
          list.add(std::get<InputError>(record->content));
        }
        // A first puzzle alone in its batch would be taken for the only one.
        const bool is_enough =
            list.puzzles.size() >= std::min(wanted, largest_batch) || reader_.is_idle();
        if (++read_ > 1 && is_enough) break;
      }
    } catch (const InputError& error) {
      // The puzzles before the failure are answered first.
      if (list.puzzles.empty()) throw;
      failure_ = error;
    }
  }

 private:
  formats::Reader reader_;
  std::uint64_t read_ = 0;
  std::optional<InputError> failure_;
};

std::unique_ptr<RecordReader> open(LineReader& lines, const GenreChoices& given) {
  const Choices choices = choices_of(given);
  return reader_of<Puzzle>(Batches(lines, choices),
                           [aim = choices.is_line_solvable](PuzzleList<Puzzle> list) {
                             return make_records(std::move(list), aim);
                           });
}

class NonogramMaker final : public Maker {
 public:
  explicit NonogramMaker(const Design& design) : design_(design) {
    if (design.colours > design.columns * design.rows) {
      throw std::invalid_argument("there are more colours than cells");
    }
  }

  [[nodiscard]] std::unique_ptr<RecordReader> blanks(std::uint64_t count) const override {
    return blanks_of<Puzzle>(
        count, [](PuzzleList<Puzzle> list) { return make_records(std::move(list), false); });
  }

  [[nodiscard]] std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                          const Budget& budget) const override {
    std::vector<Product> products(seeds.size());
    run_in_parallel(budget.threads, seeds.size(), [&](std::size_t index) {
      products[index] = product_of(generate(design_, seeds[index], budget), look);
    });
    return products;
  }

 private:
  Design design_;
};

std::unique_ptr<Maker> open_maker(const GenreChoices& given) {
  return std::make_unique<NonogramMaker>(choices_of(given).design);
}

}  // namespace

bool is_unmistakable(std::string_view text) {
  return formats::has_signature(text);
}

constinit const Genre genre{.name = "nonogram",
                            .formats = formats::written,
                            .options = options,
                            .check_choices = check_choices,
                            .recognises = formats::looks_like_nonogram,
                            .open = open,
                            .open_maker = open_maker,
                            .has_remarks = true};

}  // namespace puzzlesmith::nonogram
