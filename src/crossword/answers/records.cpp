// Crosswords, as the verbs see them. A solution is a fill.

#include "crossword/answers/records.h"

#include "core/text/characters.h"
#include "crossword/answers/picture.h"
#include "crossword/answers/reports.h"
#include "crossword/answers/subjects.h"
#include "crossword/formats/fields.h"
#include "crossword/formats/files.h"
#include "crossword/grid.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

class GridRecords final : public RecordsOf<Puzzle> {
 public:
  GridRecords(PuzzleList<Puzzle> list, SharedChoices choices)
      : RecordsOf(std::move(list)), choices_(std::move(choices)) {}

  void use_seed(std::uint64_t seed) override { seed_ = seed; }

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    return count_good_records(budget, [&](std::size_t record) {
      return crossword::count(readable(record), words(), limit, budget);
    });
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    fills_.resize(origins().size());
    return count_good_records(budget, [&](std::size_t record) {
      Fill found = solve(readable(record), words(), seed_, budget);
      if (!found.puzzle) return Count{.cutoff = found.cutoff};
      fills_[record] = std::move(*found.puzzle);
      return Count{.solutions = 1, .at_limit = true};
    });
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    out += picture_of(fills_[record], look);
  }

  [[nodiscard]] std::vector<Figure> measure_solution(std::size_t record) const override {
    return figures_of_fill(crossword::rate(fills_[record], words()));
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    const auto show = [&](const Puzzle& filled) { return visit(picture_of(filled, look)); };
    return crossword::for_each_solution(readable(record), words(), show, budget);
  }

  [[nodiscard]] Possibilities find_candidates(std::size_t /*record*/, Look /*look*/,
                                              const Budget& /*budget*/) const override {
    throw NotInGenre("candidates by square; 'words --slot 17A' lists those of an entry");
  }

  [[nodiscard]] Estimate estimate_count(std::size_t /*record*/, std::uint64_t /*seed*/,
                                        const Budget& /*budget*/) const override {
    throw NotInGenre("estimate; 'count --limit N' stops at N fills");
  }

  [[nodiscard]] Report judge(std::size_t record, const CheckRequest& request, Look look,
                             const Budget& budget) const override {
    const Puzzle& puzzle = readable(record);
    return report_check(puzzle, judgement_of(puzzle, *choices_, request, budget), request, look);
  }

  [[nodiscard]] Product minimize(std::size_t /*record*/, std::uint64_t /*seed*/, Look /*look*/,
                                 const Budget& /*budget*/) const override {
    throw NotInGenre("needless clues, since every entry has one");
  }

  [[nodiscard]] Product find_needless(std::size_t record, const Budget& budget) const override {
    return minimize(record, 0, Look::field, budget);
  }

  [[nodiscard]] Mended repair(std::size_t record, const RepairRequest& request, Look look,
                              const Budget& budget) const override {
    if (request.solution) throw NotInGenre("--solution to repair towards; --keep holds entries");
    const Puzzle& puzzle = readable(record);
    RepairOptions how{choices_->rogue, choices_->checking.rogue_size, {}, request.effort};
    try {
      for (const std::string_view name : parts_of(choices_->kept, ", ")) {
        std::ranges::copy(squares_named(puzzle, name), std::back_inserter(how.kept));
      }
      return report_repair(puzzle, crossword::repair(puzzle, words(), how, budget), look);
    } catch (const std::invalid_argument& error) {
      throw InputError(0, error.what());
    }
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& /*budget*/) const override {
    const Puzzle& puzzle = filled(record);
    return {.report = report_rating(puzzle, crossword::rate(puzzle, words()))};
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    if (request.subject == Subject::step) throw NotInGenre("steps; --solution draws the answers");
    const bool needs_letters = request.subject != Subject::puzzle;
    return illustration_of(needs_letters ? readable(record) : at(record), request.subject,
                           *choices_, budget);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    return feature_of(filled(record), *choices_, budget);
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    return fingerprint_of(at(record));
  }

  [[nodiscard]] std::string_view title(std::size_t record) const override {
    return trim(at(record).title);
  }

  [[nodiscard]] std::string tags(std::size_t record) const override {
    if (at(record).rows > 0) return line_tags(at(record));
    // It holds the place of a new grid, whose look might not tell its genre.
    std::vector<Field> fields = fields_of({.style = choices_->design.style});
    fields.insert(fields.begin(), {"Genre", "crossword"});
    return tags_of(fields);
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    if (at(record).rows > 0) out += picture_of(at(record), look);
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    const auto index = std::ranges::find(formats, format.name, &Format::name) - formats.begin();
    Written written = write(at(record), static_cast<FileFormat>(index));
    if (written.losses.empty() || choices_->is_lossy) {
      out += written.bytes;
      return;
    }
    constexpr std::size_t most_named = 5;
    if (written.losses.size() > most_named) {
      written.losses.resize(most_named);
      written.losses.emplace_back("more");
    }
    throw InputError(0, std::string(format.name) + " would lose " + joined(written.losses, ", ") +
                            "; --lossy writes it anyway");
  }

 private:
  [[nodiscard]] const WordList& words() const { return choices_->words->list(); }

  [[nodiscard]] const Puzzle& readable(std::size_t record) const {
    if (!at(record).is_scrambled) return at(record);
    throw InputError(0, "this .puz file is scrambled: its solution is locked with a key");
  }

  [[nodiscard]] const Puzzle& filled(std::size_t record) const {
    if (is_filled(readable(record))) return at(record);
    throw InputError(0, "the grid has empty squares; 'solve' fills them");
  }

  SharedChoices choices_;
  std::uint64_t seed_ = 0;
  std::vector<Puzzle> fills_;
};

}  // namespace

std::unique_ptr<Records> records_of(PuzzleList<Puzzle> list, SharedChoices choices) {
  return std::make_unique<GridRecords>(std::move(list), std::move(choices));
}

}  // namespace puzzlesmith::crossword
