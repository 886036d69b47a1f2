// Formulas, as the verbs see them. A solution gives every variable a value, used or not.

#include "cnf/records.h"

#include <algorithm>
#include <cmath>

#include "cnf/writer.h"
#include "core/random.h"
#include "core/threads.h"
#include "search/estimate.h"
#include "search/sat/codes.h"
#include "search/sat/counter.h"
#include "search/sat/models.h"

namespace puzzlesmith::cnf {
namespace {

using search::Model;

/// Up to this many, it is quicker to find each than to count.
constexpr std::uint64_t few_models = 16;

std::uint64_t whole_part(long double count) {
  return static_cast<std::uint64_t>(std::min(count, static_cast<long double>(unlimited)));
}

Count count_up_to(const Formula& formula, std::uint64_t limit, const Budget& budget) {
  Meter meter(budget);
  return count_of(limit <= few_models ? search::first_models(formula, limit, meter).size()
                                      : whole_part(search::count_models(formula, limit, meter)),
                  limit, meter);
}

/// Each variable is a cell, in a square.
Board board_of(const Formula& formula) {
  const int side = static_cast<int>(std::ceil(std::sqrt(formula.variables())));
  Board board{.symbols = {"true", "false"}};
  for (int variable = 1; variable <= formula.variables(); ++variable) {
    board.cells.push_back({.name = "x" + std::to_string(variable),
                           .row = (variable - 1) / side,
                           .column = (variable - 1) % side,
                           .candidates = {{variable, 0}, {-variable, 1}}});
  }
  return board;
}

class FormulaRecords final : public RecordsOf<Entry> {
 public:
  using RecordsOf::RecordsOf;

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    return count_good_records(
        budget, [&](std::size_t record) { return count_up_to(formula_at(record), limit, budget); });
  }

  [[nodiscard]] Count count_share(std::size_t record, Share share, std::uint64_t limit,
                                  const Budget& budget) const override {
    Meter meter(budget);
    // Each piece is counted afresh, with nothing remembered, so there are few.
    const auto cubes = search::cubes_of(formula_at(record), 8 * share.of);
    return count_pieces(cubes, share, limit, [&](const std::vector<int>& cube, std::uint64_t most) {
      Formula piece = formula_at(record);
      for (const int& literal : cube) {
        piece.add({&literal, 1});
      }
      return count_of(whole_part(search::count_models(piece, most, meter)), most, meter);
    });
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    solutions_.resize(origins().size());
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      std::vector<Model> models = search::first_models(formula_at(record), 1, meter);
      if (!models.empty()) solutions_[record] = std::move(models[0]);
      return count_of(models.size(), 1, meter);
    });
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    out += model_text(solutions_[record], look);
  }

  [[nodiscard]] Evidence check(std::size_t record, Look look, const Budget& budget) const override {
    const Formula& formula = formula_at(record);
    Meter meter(budget);
    const std::vector<Model> models = search::first_models(formula, 2, meter);
    Evidence evidence{.verdict = count_of(models.size(), 2, meter).verdict()};
    for (const Model& model : models) {
      evidence.solutions.push_back(model_text(model, Look::field));
      if (look == Look::field) continue;
      evidence.picture += (evidence.picture.empty() ? "" : "or\n") + model_text(model, look);
    }
    for (int variable = 0; models.size() == 2 && variable < formula.variables(); ++variable) {
      if (models[0][variable] == models[1][variable]) continue;
      evidence.differences.push_back(std::to_string(variable + 1));
    }
    if (evidence.verdict == Verdict::none) add_conflict(formula, look, meter, evidence);
    evidence.cutoff = meter.cutoff();
    return evidence;
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    Meter meter(budget);
    return search::for_each_model(
        formula_at(record), [&](const Model& model) { return visit(model_text(model, look)); },
        meter);
  }

  /// The literals that hold in every solution.
  [[nodiscard]] Possibilities find_candidates(std::size_t record, Look look,
                                              const Budget& budget) const override {
    Meter meter(budget);
    const std::vector<Model> models = search::first_models(formula_at(record), 1, meter);
    std::vector<int> fixed;
    if (!models.empty()) fixed = search::backbone(formula_at(record), models[0], meter);
    if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
    if (models.empty()) return {.verdict = Verdict::none};
    return {
        .verdict = fixed.size() == models[0].size() ? Verdict::unique : Verdict::multiple,
        .text = (look == Look::field ? "" : "Only these are fixed:\n") + values_text(fixed, look)};
  }

  /// It counts all the same, but in floating point, which has room for more.
  [[nodiscard]] Estimate estimate_count(std::size_t record, std::uint64_t /*seed*/,
                                        const Budget& budget) const override {
    Meter meter(budget);
    const long double most = std::numeric_limits<long double>::max();
    const long double models = search::count_models(formula_at(record), most, meter);
    if (meter.cutoff() != Cutoff::none || models < unlimited) {
      return search::estimate_from({.solutions = whole_part(models), .cutoff = meter.cutoff()});
    }
    if (models == most) throw InputError(0, "there are too many solutions to estimate");
    return {.solutions = models, .low = models, .high = models};
  }

  [[nodiscard]] Encoded encode(std::size_t record, const Budget& /*budget*/) const override {
    return {.formula = at(record).formula, .solution = model_text, .board = [this, record] {
              return board_of(formula_at(record));
            }};
  }

  /// It sees through the order of clauses and of their literals.
  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    const search::Lists clauses = search::coded_clauses(formula_at(record));
    std::uint64_t sum = formula_at(record).variables();
    for (int clause = 0; clause < clauses.size(); ++clause) {
      std::uint64_t hash = 1;
      for (const int code : clauses[clause]) {
        hash = Random(hash, code).below(unlimited);
      }
      sum += hash;
    }
    return sum;
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    const Formula& formula = formula_at(record);
    if (look == Look::field) {
      write_formula(formula, ' ', out);
      out.pop_back();
    } else {
      out += header_of(formula) + "\n";
    }
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    const bool is_line = format.name == "line";
    if (!is_line) out += at(record).comments;
    write_formula(formula_at(record), is_line ? ' ' : '\n', out);
    out.back() = '\n';
  }

 private:
  [[nodiscard]] const Formula& formula_at(std::size_t record) const { return *at(record).formula; }

  /// A clause is named by its number, from 1.
  static void add_conflict(const Formula& formula, Look look, Meter& meter, Evidence& evidence) {
    for (const std::size_t clause : search::conflicting_clauses(formula, meter)) {
      evidence.conflict.push_back("c" + std::to_string(clause + 1));
      if (look == Look::field) continue;
      evidence.picture += evidence.conflict.back() + "\t" + literals_text(formula[clause]) + "\n";
    }
  }

  std::vector<Model> solutions_;
};

}  // namespace

std::unique_ptr<Records> make_records(FormulaList list) {
  return std::make_unique<FormulaRecords>(std::move(list));
}

}  // namespace puzzlesmith::cnf
