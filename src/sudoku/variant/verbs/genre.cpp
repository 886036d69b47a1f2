#include "variant/verbs/genre.h"

#include "core/threads.h"
#include "sudoku/genre.h"
#include "variant/formats/formats.h"
#include "variant/rules/rule.h"
#include "variant/verbs/answers.h"
#include "variant/verbs/classic.h"
#include "variant/verbs/records.h"

namespace puzzlesmith::variant {
namespace {

/// A puzzle takes a kilobyte or more, where a classic one takes 81 bytes.
constexpr std::size_t most_in_batch = 1024;

/// Roughly. A short link may hold a large puzzle, so a batch is also bounded by this.
std::size_t bytes_in(const Puzzle& puzzle) {
  std::size_t bytes = puzzle.title.size() + puzzle.author.size() + puzzle.rules_text.size();
  for (const Cosmetic& cosmetic : puzzle.cosmetics) {
    bytes += sizeof(Cosmetic) + cosmetic.json.size();
  }
  for (const Constraint& constraint : puzzle.constraints) {
    bytes += sizeof(Constraint) + (constraint.cells.size() * sizeof(Cell));
    for (const Cells& line : constraint.lines) {
      bytes += sizeof(Cells) + (line.size() * sizeof(Cell));
    }
  }
  return bytes;
}

auto wrapper_for(const Choices& choices) {
  return [choices](PuzzleList<Puzzle> list) { return make_records(std::move(list), choices); };
}

void require_global_rules(const Order& order) {
  const auto is_placed = [](Rule rule) { return entry_of(rule).shape != Shape::global; };
  if (order.is_jigsaw || std::ranges::any_of(order.rules, is_placed)) {
    throw InputError(0,
                     "--rules can add only rules of the whole grid, such as anti-knight; "
                     "regions, cages, lines and dots go in the puzzle's text");
  }
}

void add_with_rules(PuzzleList<Puzzle>& list, std::uint64_t line, Puzzle puzzle,
                    const Choices& choices) {
  if (choices.size.value_or(puzzle.size) != puzzle.size) {
    const std::string side = std::to_string(puzzle.size);
    return list.add(InputError(line, "it is " + side + "x" + side + ", unlike --layout"));
  }
  const Order& order = choices.order;
  for (const Rule rule : order.rules) {
    if (std::ranges::count(puzzle.constraints, rule, &Constraint::rule) == 0) {
      puzzle.constraints.push_back({rule});
    }
  }
  const std::string fault = order.rules.empty() ? "" : fault_of(puzzle);
  if (fault.empty()) {
    list.add(line, std::move(puzzle));
  } else {
    list.add(InputError(line, fault));
  }
}

/// Classic puzzles, in any form that their own genre reads.
std::unique_ptr<RecordReader> open_classic(LineReader& lines, const GenreChoices& given,
                                           const Choices& choices) {
  GenreChoices layout;
  if (const auto named = given.find("--layout"); named != given.end()) layout.insert(*named);
  std::shared_ptr<RecordReader> classic;
  try {
    classic = sudoku::genre.open(lines, layout);
  } catch (const std::invalid_argument& error) {
    throw InputError(0, error.what());
  }
  const auto fill = [classic, choices](std::size_t wanted, PuzzleList<Puzzle>& list) {
    const std::unique_ptr<Records> records = classic->next(std::min(wanted, most_in_batch));
    for (std::size_t record = 0; records && record < records->origins().size(); ++record) {
      const std::uint64_t line = records->origins().lines[record];
      try {
        if (const std::string* cause = records->origins().fault(record))
          throw InputError(0, *cause);
        add_with_rules(list, line, from_classic(*records, record), choices);
      } catch (const InputError& error) {
        list.add(InputError(line, error.cause()));
      }
    }
  };
  return reader_of<Puzzle>(fill, wrapper_for(choices));
}

std::unique_ptr<RecordReader> open_variants(LineReader& lines, const GenreChoices& given) {
  const Choices choices = choices_of(given);
  require_global_rules(choices.order);
  if (!recognises(lines.peek()) && sudoku::genre.recognises(lines.peek())) {
    return open_classic(lines, given, choices);
  }
  const auto fill = [reader = std::make_shared<Reader>(lines), choices](std::size_t wanted,
                                                                        PuzzleList<Puzzle>& list) {
    std::size_t bytes = 0;
    while (std::optional<Reader::Record> record = reader->next()) {
      bytes += bytes_in(record->puzzle);
      if (record->fault.empty()) {
        add_with_rules(list, record->line, std::move(record->puzzle), choices);
      } else {
        list.add(InputError(record->line, record->fault));
      }
      if (list.puzzles.size() >= std::min(wanted, most_in_batch) || bytes > largest_text ||
          reader->is_idle()) {
        break;
      }
    }
  };
  return reader_of<Puzzle>(fill, wrapper_for(choices));
}

class VariantMaker final : public Maker {
 public:
  explicit VariantMaker(Choices choices) : choices_(std::move(choices)) {
    Order& order = choices_.order;
    if (order.rules.empty() && !order.is_jigsaw) order.rules = {Rule::cage};
    require_feasible(order);
  }

  [[nodiscard]] std::unique_ptr<RecordReader> blanks(std::uint64_t count) const override {
    return blanks_of<Puzzle>(count, wrapper_for(choices_));
  }

  [[nodiscard]] std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                          const Budget& budget) const override {
    std::vector<Product> products(seeds.size());
    run_in_parallel(budget.threads, seeds.size(), [&](std::size_t index) {
      const Produced made = generate(choices_.order, seeds[index], budget);
      products[index] = product_of(made, look);
      if (made.puzzle) products[index].fingerprint = fingerprint_of(*made.puzzle);
    });
    return products;
  }

 private:
  Choices choices_;
};

void check_variant_choices(const GenreChoices& given) {
  static_cast<void>(choices_of(given));
}

std::unique_ptr<Maker> open_variant_maker(const GenreChoices& given) {
  return std::make_unique<VariantMaker>(choices_of(given));
}

}  // namespace

constinit const Genre genre{.name = "variant",
                            .formats = formats,
                            .options = options,
                            .check_choices = check_variant_choices,
                            .recognises = recognises,
                            .open = open_variants,
                            .open_maker = open_variant_maker,
                            .has_remarks = true};

}  // namespace puzzlesmith::variant
