// Find-all puzzles, as the verbs see them.

#include "findall/records.h"

#include "core/text/characters.h"
#include "core/text/json.h"
#include "findall/setter/audit.h"
#include "findall/setter/changes.h"
#include "findall/setter/evidence.h"
#include "findall/setter/pictures.h"
#include "findall/setter/reasoning.h"

namespace puzzlesmith::findall {
namespace {

class FindAllRecords final : public RecordsOf<Problem> {
 public:
  FindAllRecords(PuzzleList<Problem> list, const Choices& choices)
      : RecordsOf(std::move(list)),
        list_of_solutions_(choices.solutions),
        intended_(choices.intended) {}

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      return at(record)->census(meter).count(limit, meter);
    });
  }

  [[nodiscard]] Count count_share(std::size_t record, Share share, std::uint64_t limit,
                                  const Budget& budget) const override {
    Meter meter(budget);
    return at(record)->census(meter).count_share(share, limit, meter);
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    solutions_.resize(origins().size());
    return count_good_records(budget, [&](std::size_t record) {
      Meter meter(budget);
      Sample sample = first_solutions(*at(record), 1, meter);
      if (!sample.solutions.empty()) solutions_[record] = std::move(sample.solutions[0]);
      return sample.count;
    });
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    out += at(record)->text_of(solutions_[record], look);
  }

  [[nodiscard]] Evidence check(std::size_t record, Look look, const Budget& budget) const override {
    return evidence_for(*at(record), look, budget);
  }

  [[nodiscard]] Remark remark(std::size_t record, const Count& /*count*/,
                              const CheckRequest& request, const Budget& budget) const override {
    const Model& model = *at(record);
    Remark remark = list_of_solutions_ ? audit(model, *list_of_solutions_, budget) : Remark{};
    remark.figures.push_back(json_figure("distinct", json_flag(model.heading.is_distinct)));
    if (!model.obstacle.empty()) {
      remark.figures.push_back({"reason", model.obstacle, false});
      if (!request.wants_evidence) remark.words.insert(0, capitalised(model.obstacle) + ".\n");
    }
    return remark;
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    Meter meter(budget);
    return at(record)->for_each_solution(look, visit, meter);
  }

  [[nodiscard]] Possibilities find_candidates(std::size_t record, Look look,
                                              const Budget& budget) const override {
    Meter meter(budget);
    const Model& model = *at(record);
    const Count count = model.census(meter).count(2, meter);
    if (count.solutions == 0) return {.verdict = count.verdict(), .cutoff = count.cutoff};
    const std::vector<int> possible = possible_options(model, meter);
    if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
    return {.verdict = count.verdict(), .text = model.candidates(possible, look)};
  }

  [[nodiscard]] Estimate estimate_count(std::size_t record, std::uint64_t seed,
                                        const Budget& budget) const override {
    Meter meter(budget);
    return at(record)->census(meter).estimate(seed, meter);
  }

  [[nodiscard]] Product minimize(std::size_t record, std::uint64_t seed, Look look,
                                 const Budget& budget) const override {
    return findall::minimize(at(record), seed, look, budget);
  }

  [[nodiscard]] Product find_needless(std::size_t record, const Budget& budget) const override {
    return findall::find_needless(at(record), budget);
  }

  [[nodiscard]] Mended repair(std::size_t record, const RepairRequest& request, Look look,
                              const Budget& budget) const override {
    return findall::repair(at(record), intended_, request, look, budget);
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& budget) const override {
    return findall::rate(*at(record), budget);
  }

  [[nodiscard]] Walkthrough explain(std::size_t record, std::uint64_t most_steps,
                                    const Budget& budget) const override {
    return argue(*at(record), most_steps, budget).walkthrough;
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    return findall::illustrate(*at(record), request, budget);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    return feature_of(*at(record), budget);
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    return at(record)->fingerprint();
  }

  [[nodiscard]] std::string_view title(std::size_t record) const override {
    return at(record) ? at(record)->heading.title : std::string_view{};
  }

  void retitle(std::size_t record, const std::string& title) override {
    to_change(record)->heading.title = title;
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    if (at(record))
      out += look == Look::field ? at(record)->field() : at(record)->text_of({}, look);
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    const Model& model = *at(record);
    out += format.name == "line"  ? model.line() + "\n"
           : format.name == "dlx" ? model.dlx()
                                  : model.document();
  }

 private:
  std::optional<std::string> list_of_solutions_;
  std::uint64_t intended_;
  std::vector<Selection> solutions_;
};

}  // namespace

std::unique_ptr<Records> make_records(PuzzleList<Problem> list, const Choices& choices) {
  return std::make_unique<FindAllRecords>(std::move(list), choices);
}

}  // namespace puzzlesmith::findall
