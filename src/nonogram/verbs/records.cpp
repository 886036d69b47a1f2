#include "nonogram/verbs/records.h"

#include <algorithm>

#include "nonogram/formats/writer.h"
#include "nonogram/lines.h"
#include "nonogram/logic/telling.h"
#include "nonogram/make/fingerprint.h"
#include "nonogram/scenes/subjects.h"
#include "nonogram/solve/solve.h"
#include "nonogram/verbs/answers.h"
#include "nonogram/verbs/terminal.h"
#include "nonogram/words.h"
#include "puzzlesmith/nonogram/text.h"

namespace puzzlesmith::nonogram {
namespace {

constexpr const char* nothing_to_minimize =
    "clues to drop, since every line needs its own; 'repair' changes the picture, and 'rate' says "
    "how hard it is";

/// The picture that `--solution` gives, in the puzzle's colours.
Picture intended_picture(const Puzzle& puzzle, const std::string& text) {
  const auto fault = [](std::string_view cause) {
    return InputError(0, "--solution: " + std::string(cause));
  };
  Puzzle given;
  try {
    given = parse(text);
  } catch (const InputError& error) {
    throw fault(error.what());
  }
  if (!given.goal) throw fault("it has clues, but no picture");
  if (size_of(given) != size_of(puzzle))
    throw fault("it is " + size_of(given) + ", and the puzzle " + size_of(puzzle));
  Picture picture = *given.goal;
  if (!is_coloured(given) && !is_coloured(puzzle)) return picture;
  for_each_cell(picture, [&](Cell cell) {
    const char symbol = given.palette[picture[cell]].symbol;
    const auto ink = std::ranges::find(puzzle.palette, symbol, &Ink::symbol);
    if (ink == puzzle.palette.end()) throw fault(std::string("the puzzle has no colour ") + symbol);
    picture[cell] = ink - puzzle.palette.begin();
  });
  return picture;
}

class Nonograms final : public RecordsOf<Puzzle> {
 public:
  Nonograms(PuzzleList<Puzzle> list, bool is_line_solvable)
      : RecordsOf(std::move(list)), is_line_solvable_(is_line_solvable) {}

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    return count_good_records(budget,
                              [&](std::size_t record) { return count(at(record), limit, budget); });
  }

  [[nodiscard]] Count count_share(std::size_t record, Share share, std::uint64_t limit,
                                  const Budget& budget) const override {
    return nonogram::count_share(at(record), share, limit, budget);
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    solutions_.resize(origins().size());
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      solutions_[record] = first_solution(at(record), meter);
      return count_of(solutions_[record] ? 1 : 0, 1, meter);
    });
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    const std::optional<Picture>& solution = solutions_[record];
    if (solution) out += show(*solution, at(record).palette, look);
  }

  [[nodiscard]] Evidence check(std::size_t record, Look look, const Budget& budget) const override {
    return evidence_of(at(record), nonogram::check(at(record), budget), look);
  }

  [[nodiscard]] Remark remark(std::size_t record, const Count& count, const CheckRequest& request,
                              const Budget& /*budget*/) const override {
    return remark_on(at(record), count, request.wants_evidence);
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    const auto write = [&](const Picture& solution) {
      return visit(show(solution, at(record).palette, look));
    };
    return nonogram::for_each_solution(at(record), write, budget);
  }

  [[nodiscard]] Possibilities find_candidates(std::size_t record, Look look,
                                              const Budget& budget) const override {
    const Result common = common_ground(at(record), budget);
    return {common.verdict, common.cutoff,
            common.solutions.empty() ? "" : show(common.solutions[0], at(record).palette, look)};
  }

  [[nodiscard]] Estimate estimate_count(std::size_t record, std::uint64_t seed,
                                        const Budget& budget) const override {
    return nonogram::estimate_count(at(record), seed, budget);
  }

  [[nodiscard]] Product minimize(std::size_t /*record*/, std::uint64_t /*seed*/, Look /*look*/,
                                 const Budget& /*budget*/) const override {
    throw NotInGenre(nothing_to_minimize);
  }

  [[nodiscard]] Product find_needless(std::size_t /*record*/,
                                      const Budget& /*budget*/) const override {
    throw NotInGenre(nothing_to_minimize);
  }

  [[nodiscard]] Mended repair(std::size_t record, const RepairRequest& request, Look look,
                              const Budget& budget) const override {
    Puzzle puzzle = at(record);
    if (request.solution) puzzle.goal = intended_picture(puzzle, *request.solution);
    return mended_of(
        puzzle, nonogram::repair(puzzle, {is_line_solvable_, request.seed, request.effort}, budget),
        look);
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& budget) const override {
    return hardness_of(nonogram::rate(at(record), budget));
  }

  [[nodiscard]] Walkthrough explain(std::size_t record, std::uint64_t most_steps,
                                    const Budget& budget) const override {
    if (most_steps == 1) return logic::hint(at(record), budget);
    return logic::explain(at(record), most_steps, budget).walkthrough;
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    return scenes::illustrate(at(record), request, budget);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    return scenes::feature_of(at(record), budget);
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    return nonogram::fingerprint(at(record));
  }

  [[nodiscard]] std::string_view title(std::size_t record) const override {
    return at(record).credits.title;
  }

  void retitle(std::size_t record, const std::string& title) override {
    to_change(record).credits.title = title;
  }

  [[nodiscard]] std::string solution_tags(std::size_t record) const override {
    return formats::picture_tags(at(record));
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    // A blank record has no puzzle to show.
    if (!at(record).rows.empty()) out += show(at(record), look);
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    out += formats::write(at(record), format);
  }

 private:
  bool is_line_solvable_;
  std::vector<std::optional<Picture>> solutions_;
};

}  // namespace

std::unique_ptr<Records> make_records(PuzzleList<Puzzle> list, bool is_line_solvable) {
  return std::make_unique<Nonograms>(std::move(list), is_line_solvable);
}

}  // namespace puzzlesmith::nonogram
