// The crossword's entry in the genre table.

#include "crossword/genre.h"

#include "core/threads.h"
#include "crossword/answers/records.h"
#include "crossword/answers/reports.h"
#include "crossword/fill/blocks.h"
#include "crossword/formats/files.h"

namespace puzzlesmith::crossword {
namespace {

auto wrapper_for(SharedChoices choices) {
  return [choices = std::move(choices)](PuzzleList<Puzzle> list) {
    return records_of(std::move(list), choices);
  };
}

/// Some programs write a block as a dot.
bool has_dots_for_blocks(Puzzle puzzle) {
  const auto dots = std::ranges::count_if(puzzle.squares, &Square::is_empty);
  if (dots < 8 || 3 * dots > std::ssize(puzzle.squares) ||
      !std::ranges::all_of(puzzle.squares, &Square::is_light)) {
    return false;
  }
  for (Square& square : puzzle.squares) {
    if (square.is_empty()) square.kind = Square::Kind::block;
  }
  return check_structure(puzzle).empty();
}

/// False at the end.
bool read_record(FileReader& reader, const Choices& choices, PuzzleList<Puzzle>& list) {
  try {
    std::optional<Puzzle> puzzle = reader.next();
    if (!puzzle) return false;
    choices.mark(*puzzle);
    if (list.origins.notes.empty() && has_dots_for_blocks(*puzzle)) {
      list.origins.notes.emplace_back("a '.' is an empty square; write a block as '#'");
    }
    list.add(reader.line(), std::move(*puzzle));
  } catch (const InputError& fault) {
    list.add(fault);
  } catch (const std::invalid_argument& fault) {
    list.add(InputError(reader.line(), fault.what()));
  }
  return true;
}

class GridMaker final : public Maker {
 public:
  explicit GridMaker(SharedChoices choices) : choices_(std::move(choices)) {
    require_possible(choices_->design);
  }

  [[nodiscard]] std::unique_ptr<RecordReader> blanks(std::uint64_t count) const override {
    return blanks_of<Puzzle>(count, wrapper_for(choices_));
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
    const Design& design = choices_->design;
    const Fill made = choices_->is_empty ? make_pattern(design, seed, budget)
                                         : generate(design, choices_->words->list(), seed, budget);
    if (made.puzzle) return product_of(*made.puzzle, Verdict::sound, look);
    if (made.cutoff != Cutoff::none) return {.cutoff = made.cutoff};
    return {.nearest = choices_->is_empty ? "more entries than --entries allows"
                                          : "no fill; try more --entries, or a longer word list"};
  }

  SharedChoices choices_;
};

std::unique_ptr<RecordReader> open_file(LineReader& lines, const GenreChoices& given) {
  const auto choices = std::make_shared<const Choices>(given);
  const std::uint64_t lines_above = lines.line();
  const auto read = [choices, lines_above, reader = FileReader(lines.rest())](
                        std::size_t wanted, PuzzleList<Puzzle>& list) mutable {
    // Any grid may take long, but the first must not be taken for the only one.
    const std::size_t most = std::clamp<std::size_t>(wanted, 2, 64);
    while (list.puzzles.size() < most && read_record(reader, *choices, list)) {
    }
    for (std::uint64_t& line : list.origins.lines) {
      line += lines_above;
    }
  };
  return reader_of<Puzzle>(read, wrapper_for(choices));
}

std::unique_ptr<Maker> open_maker(const GenreChoices& given) {
  return std::make_unique<GridMaker>(std::make_shared<const Choices>(given));
}

void check_choices(const GenreChoices& given) {
  static_cast<void>(Choices(given));
}

}  // namespace

constinit const Genre genre{.name = "crossword",
                            .formats = formats,
                            .options = options,
                            .check_choices = check_choices,
                            .recognises = looks_like_crossword,
                            .open = open_file,
                            .open_maker = open_maker,
                            .counts_solutions = false};

}  // namespace puzzlesmith::crossword
