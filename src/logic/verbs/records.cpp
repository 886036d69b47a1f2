// Logic grids, as the verbs see them.

#include "logic/verbs/records.h"

#include "core/text/characters.h"
#include "logic/engine/search.h"
#include "logic/formats/reader.h"
#include "logic/formats/writer.h"
#include "logic/prose/names.h"
#include "logic/prose/wordsmith.h"
#include "logic/scenes/subjects.h"
#include "logic/setting/counting.h"
#include "logic/setting/evidence.h"
#include "logic/setting/repair.h"
#include "logic/steps/narration.h"
#include "logic/verbs/answers.h"
#include "puzzlesmith/logic/text.h"

namespace puzzlesmith::logic {
namespace {

Mended mended_of(const Puzzle& puzzle, const Repair& repair, std::uint64_t seed, Look look) {
  Mended mended{.dropped = numbers_of(repair.dropped, puzzle),
                .symmetry = "none",
                .fewest_dropped = repair.fewest_dropped,
                .smallest = repair.smallest};
  if (!repair.dropped.empty()) mended.words = "Dropped:\n" + clue_lines(repair.dropped, puzzle);
  Puzzle repaired = repair.dropped.empty()
                        ? puzzle
                        : with_clues(puzzle, without(Rulebook(puzzle).all_clues(), repair.dropped));
  Wordsmith wordsmith(puzzle);
  Random random(seed);
  if (!repair.added.empty()) mended.words += "Added:\n";
  for (const auto& [one, other] : repair.added) {
    const std::string field = pair_field(one, other, puzzle);
    // "The dog owner lives in house 3" reads better than the other way round.
    const bool is_turned = !puzzle.categories[one.category].values.empty();
    std::optional<Clue> clue =
        wordsmith.write({.items = {is_turned ? other : one, is_turned ? one : other}}, random);
    if (!clue) throw InputError(0, "no sentence can say " + quote(field) + "; rename one of them");
    clue->number = repaired.clues.empty() ? 1 : repaired.clues.back().number + 1;
    mended.added.push_back(field);
    mended.words += "  " + numbered(*clue) + "\n";
    repaired.clues.push_back(std::move(*clue));
  }
  mended.words += "\n";
  mended.product = product_of(repaired, look);
  return mended;
}

class LogicRecords final : public RecordsOf<Puzzle> {
 public:
  LogicRecords(PuzzleList<Puzzle> list, std::vector<int> kept)
      : RecordsOf(std::move(list)), kept_(std::move(kept)) {}

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      return count_solutions(Rulebook(at(record)), limit, meter);
    });
  }

  [[nodiscard]] Count count_share(std::size_t record, Share share, std::uint64_t limit,
                                  const Budget& budget) const override {
    Meter meter(budget);
    return count_solutions(Rulebook(at(record)), limit, meter, share);
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    solved_.resize(origins().size());
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      const Rulebook book(at(record));
      // A question has an answer only if there is no second solution.
      const std::size_t limit = at(record).questions.empty() ? 1 : 2;
      const std::vector<Solution> found = find_solutions(book, book.all_clues(), limit, meter);
      if (!found.empty())
        solved_[record] = {found[0], limit == 2 && verdict_of(found, meter) == Verdict::unique};
      return count_of(found.size(), 1, meter);
    });
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    const auto& [solution, has_answers] = solved_[record];
    out += solution_text(solution, at(record), look);
    if (has_answers && look != Look::field) out += answers_lines(solution, at(record));
  }

  [[nodiscard]] std::vector<Figure> measure_solution(std::size_t record) const override {
    if (!solved_[record].has_answers) return {};
    return {json_figure("answers", answers_json(solved_[record].solution, at(record)))};
  }

  [[nodiscard]] Evidence check(std::size_t record, Look look, const Budget& budget) const override {
    Meter meter(budget);
    return evidence_of(at(record), look, meter);
  }

  [[nodiscard]] Remark remark(std::size_t record, const Count& count, const CheckRequest& request,
                              const Budget& budget) const override {
    const Puzzle& puzzle = at(record);
    if (puzzle.questions.empty() || count.verdict() != Verdict::unique) return {};
    Meter meter(budget);
    const Rulebook book(puzzle);
    const std::vector<Solution> found = find_solutions(book, book.all_clues(), 1, meter);
    if (found.empty()) return {.cutoff = meter.cutoff()};
    std::vector<std::string> answers;
    answers.reserve(puzzle.questions.size());
    for (const Question& question : puzzle.questions) {
      answers.push_back(answer_to(question, found[0], puzzle));
    }
    return {.figures = {{"answers", joined(answers, "; "), false, answers_json(found[0], puzzle),
                         request.wants_evidence}},
            .words = answers_lines(found[0], puzzle)};
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    const auto write = [&](const Solution& found) {
      return visit(solution_text(found, at(record), look));
    };
    return logic::for_each_solution(at(record), write, budget);
  }

  [[nodiscard]] Possibilities find_candidates(std::size_t record, Look look,
                                              const Budget& budget) const override {
    Meter meter(budget);
    return possibilities_of(at(record), look, meter);
  }

  [[nodiscard]] Estimate estimate_count(std::size_t record, std::uint64_t seed,
                                        const Budget& budget) const override {
    Meter meter(budget);
    return estimate_solutions(Rulebook(at(record)), seed, meter);
  }

  [[nodiscard]] Product minimize(std::size_t record, std::uint64_t seed, Look look,
                                 const Budget& budget) const override {
    return if_unique<Product>(
        record, budget, [&](const Rulebook& book, const Solution& /*solution*/, Meter& meter) {
          const Puzzle& puzzle = book.puzzle();
          Product product = product_of(
              with_clues(puzzle, find_minimal(puzzle, kept_in(puzzle), seed, meter)), look);
          if (meter.cutoff() != Cutoff::none) product.verdict = Verdict::unknown;
          return product;
        });
  }

  [[nodiscard]] Product find_needless(std::size_t record, const Budget& budget) const override {
    return if_unique<Product>(
        record, budget, [&](const Rulebook& book, const Solution& /*solution*/, Meter& meter) {
          const Puzzle& puzzle = book.puzzle();
          const Selection needless = logic::find_needless(puzzle, kept_in(puzzle), meter);
          if (meter.cutoff() != Cutoff::none) return Product{};
          return Product{.verdict = Verdict::unique,
                         .text = joined(numbers_of(needless, puzzle), " "),
                         .clues = needless.size(),
                         .words = clue_lines(needless, puzzle)};
        });
  }

  [[nodiscard]] Mended repair(std::size_t record, const RepairRequest& request, Look look,
                              const Budget& budget) const override {
    const Puzzle& puzzle = at(record);
    RepairPlan plan{.kept = kept_in(puzzle), .seed = request.seed, .effort = request.effort};
    if (request.solution) plan.intended = read_solution(*request.solution, puzzle);
    Meter meter(budget);
    const Repair found = find_repair(puzzle, plan, meter);
    Mended mended = found.verdict == Verdict::unique ? mended_of(puzzle, found, request.seed, look)
                                                     : Mended{{found.verdict}};
    mended.product.cutoff = meter.cutoff();
    return mended;
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& budget) const override {
    return if_unique<Hardness>(record, budget,
                               [](const Rulebook& book, const Solution& solution, Meter& meter) {
                                 return rate_walk(walk(book, book.all_clues(), solution, meter));
                               });
  }

  [[nodiscard]] Walkthrough explain(std::size_t record, std::uint64_t most_steps,
                                    const Budget& budget) const override {
    return if_unique<Walkthrough>(
        record, budget, [&](const Rulebook& book, const Solution& solution, Meter& meter) {
          Walk steps = walk(book, book.all_clues(), solution, meter);
          steps.is_complete = steps.is_complete && steps.steps.size() <= most_steps;
          if (steps.steps.size() > most_steps) steps.steps.resize(most_steps);
          cite_grounds(book, steps.steps, meter);
          return narrate(steps, book.puzzle());
        });
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    Meter meter(budget);
    return picture_of(at(record), request, meter);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    Meter meter(budget);
    return feature_of(at(record), meter);
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    return fingerprint_of(at(record));
  }

  [[nodiscard]] std::string_view title(std::size_t record) const override {
    return at(record).title;
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    // A new puzzle that was never made has no categories.
    if (at(record).categories.empty()) return;
    out += look == Look::field ? to_line(at(record)) : to_string(at(record));
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    const Puzzle& puzzle = at(record);
    if (format.name == "text") out += to_string(puzzle);
    if (format.name == "plain") out += to_plain(puzzle);
    if (format.name == "line") out += to_line(puzzle) + "\n";
    if (format.name == "json") out += to_json(puzzle) + "\n";
    if (format.name == "asp") out += to_asp(puzzle);
  }

 private:
  struct Solved {
    Solution solution;
    bool has_answers = false;
  };

  /// Otherwise the answer is only the verdict.
  template <class Answer, class Work>
  [[nodiscard]] Answer if_unique(std::size_t record, const Budget& budget, const Work& work) const {
    Meter meter(budget);
    const Rulebook book(at(record));
    const Result result = logic::judge(book, meter);
    Answer answer = result.verdict == Verdict::unique ? work(book, result.solutions[0], meter)
                                                      : Answer{result.verdict};
    answer.cutoff = meter.cutoff();
    return answer;
  }

  [[nodiscard]] Selection kept_in(const Puzzle& puzzle) const {
    Selection kept;
    for (const int number : kept_) {
      const auto clue = std::ranges::find(puzzle.clues, number, &Clue::number);
      if (clue == puzzle.clues.end())
        throw InputError(0, "--keep: there is no clue " + std::to_string(number));
      kept.push_back(static_cast<int>(clue - puzzle.clues.begin()));
    }
    return kept;
  }

  std::vector<int> kept_;
  std::vector<Solved> solved_;
};

}  // namespace

std::unique_ptr<Records> make_records(PuzzleList<Puzzle> list, std::vector<int> kept) {
  return std::make_unique<LogicRecords>(std::move(list), std::move(kept));
}

}  // namespace puzzlesmith::logic
