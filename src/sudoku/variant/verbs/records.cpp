#include "variant/verbs/records.h"

#include <stdexcept>

#include "variant/formats/formats.h"
#include "variant/logic/logic.h"
#include "variant/scenes/subjects.h"
#include "variant/verbs/answers.h"
#include "variant/verbs/share.h"

namespace puzzlesmith::variant {
namespace {

class VariantRecords final : public RecordsOf<Puzzle> {
 public:
  VariantRecords(PuzzleList<Puzzle> list, Choices choices)
      : RecordsOf(std::move(list)), choices_(std::move(choices)) {}

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      return count_solutions(at(record), limit, meter).count;
    });
  }

  [[nodiscard]] Count count_share(std::size_t record, Share share, std::uint64_t limit,
                                  const Budget& budget) const override {
    return variant::count_share(at(record), share, limit, budget);
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    solutions_.resize(origins().size());
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      Counted counted = count_solutions(at(record), 1, meter);
      if (!counted.examples.empty()) solutions_[record] = std::move(counted.examples[0]);
      return counted.count;
    });
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    out += solution_text(at(record), solutions_[record], look);
  }

  [[nodiscard]] Evidence check(std::size_t record, Look look, const Budget& budget) const override {
    return evidence_of(at(record), variant::check(at(record), budget), look);
  }

  [[nodiscard]] Remark remark(std::size_t record, const Count& /*count*/,
                              const CheckRequest& /*request*/,
                              const Budget& /*budget*/) const override {
    return remark_on(at(record));
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    const auto show = [&](const Grid& grid) {
      return visit(solution_text(at(record), grid, look));
    };
    return list_solutions(at(record), show, budget);
  }

  [[nodiscard]] Possibilities find_candidates(std::size_t record, Look look,
                                              const Budget& budget) const override {
    Meter meter(budget);
    return possibilities_of(at(record), true_candidates(at(record), meter), look);
  }

  [[nodiscard]] Estimate estimate_count(std::size_t record, std::uint64_t seed,
                                        const Budget& budget) const override {
    Meter meter(budget);
    return estimate_solutions(at(record), seed, meter);
  }

  [[nodiscard]] Product minimize(std::size_t record, std::uint64_t seed, Look look,
                                 const Budget& budget) const override {
    return blaming_record([&] {
      return product_of(variant::minimize(at(record), choices_.order, seed, budget), look);
    });
  }

  [[nodiscard]] Product find_needless(std::size_t record, const Budget& budget) const override {
    return blaming_record([&] {
      return product_of(at(record),
                        variant::find_needless(at(record), choices_.order.keep, budget));
    });
  }

  [[nodiscard]] Mended repair(std::size_t record, const RepairRequest& request, Look look,
                              const Budget& budget) const override {
    const Puzzle& puzzle = at(record);
    Intent intent{.seed = request.seed, .effort = request.effort};
    try {
      if (request.solution) intent.solution = read_grid(*request.solution, puzzle.size);
    } catch (const std::invalid_argument& error) {
      throw InputError(0, std::string("--solution: ") + error.what());
    }
    return blaming_record([&] {
      const Order& order = choices_.order;
      return mended_of(puzzle, variant::repair(puzzle, order, intent, budget), order.symmetry,
                       look);
    });
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& budget) const override {
    return variant::rate(at(record), budget);
  }

  [[nodiscard]] Walkthrough explain(std::size_t record, std::uint64_t most_steps,
                                    const Budget& budget) const override {
    return walkthrough_of(variant::explain(at(record), most_steps, budget));
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    return scenes::illustrate(at(record), request, choices_.wants_marks, budget);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    return scenes::feature_of(at(record), choices_.wants_marks, budget);
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    return fingerprint_of(at(record));
  }

  [[nodiscard]] std::string_view title(std::size_t record) const override {
    return at(record).title;
  }

  [[nodiscard]] std::string solution_tags(std::size_t record) const override {
    return rules_line_of(at(record));
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    // A blank only holds the place of a puzzle that was not made.
    if (at(record).size > 0) out += puzzle_text(at(record), look);
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    const auto place = std::ranges::find(formats, format.name, &Format::name) - formats.begin();
    out += written_as(static_cast<Form>(place), at(record));
    if (!out.ends_with('\n')) out += '\n';
  }

 private:
  Choices choices_;
  std::vector<Grid> solutions_;
};

}  // namespace

std::unique_ptr<Records> make_records(PuzzleList<Puzzle> list, const Choices& choices) {
  return std::make_unique<VariantRecords>(std::move(list), choices);
}

}  // namespace puzzlesmith::variant
