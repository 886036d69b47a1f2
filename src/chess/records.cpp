#include "chess/records.h"

#include "chess/answers/picture.h"
#include "chess/answers/products.h"
#include "chess/answers/reports.h"
#include "chess/answers/trees.h"
#include "chess/formats/reader.h"
#include "chess/scenes/diagram.h"
#include "chess/search/lines.h"
#include "chess/study/check.h"
#include "core/memory_claim.h"
#include "core/records_of.h"
#include "core/text/characters.h"

namespace puzzlesmith::chess {
namespace {

/// Any problem may take long, so answers come in small batches.
constexpr std::size_t largest_batch = 64;
/// `solve --all` holds the lines of a part, since they are listed in order.
constexpr std::size_t most_streamed = 100'000;

struct Item {
  /// Nothing in a bad or blank record.
  std::optional<Problem> problem{};
  std::string title{};
};

/// A problem's budget, with its share of the machine's memory.
struct Allowance {
  Allowance(const Choices& choices, const Budget& given)
      : budget(choices.limited(given)), claim(memory_of(budget)) {}

  Budget budget;
  MemoryClaim claim;
};

Count total_of(const Result& result, std::uint64_t limit) {
  Lines total;
  for (const PartResult& part : result.parts) {
    total.add(part.count.solutions);
  }
  if (total.count >= limit) return {.solutions = limit, .at_limit = true};
  return {.solutions = total.count, .cutoff = result.cutoff};
}

class ProblemRecords final : public RecordsOf<Item> {
 public:
  ProblemRecords(PuzzleList<Item> list, Choices choices)
      : RecordsOf(std::move(list)), choices_(std::move(choices)) {}

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t limit,
                                              const Budget& budget) const override {
    return count_good_records(budget, [&](std::size_t record) {
      return total_of(search(record, 1, limit, budget), limit);
    });
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    analyses_.resize(origins().size());
    return count_good_records(budget, [&](std::size_t record) {
      analyses_[record] = analyse(without_keys(record), budget);
      const Result& result = analyses_[record].result;
      return result.cutoff == Cutoff::none ? total_of(result, 1) : Count{.cutoff = result.cutoff};
    });
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    out += look == Look::field ? line_of(analyses_[record], true)
                               : text_of(problem(record), look) + page_of(analyses_[record]);
  }

  [[nodiscard]] std::vector<Figure> measure_solution(std::size_t record) const override {
    return {json_figure("parts", json_of(analyses_[record]))};
  }

  [[nodiscard]] Count for_each_solution(std::size_t record, Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        const Budget& budget) const override {
    const Result result = search(record, most_streamed, most_streamed + 1, budget);
    Count shown{.cutoff = result.cutoff};
    for (const auto& part : result.parts) {
      const std::string before = (part.part.label.empty() ? "" : part.part.label + " ") +
                                 (part.part.stipulation.has_defence() ? "1." : "");
      for (const Solution& solution : part.solutions) {
        ++shown.solutions;
        if (!visit(before + solution.text + (look == Look::field ? "" : "\n"))) {
          return {.solutions = shown.solutions, .at_limit = true};
        }
      }
      if (part.count.at_limit) shown.cutoff = Cutoff::memory;
    }
    return shown;
  }

  [[nodiscard]] Report judge(std::size_t record, const CheckRequest& request, Look look,
                             const Budget& budget) const override {
    Problem asked = problem(record);
    if (request.expected) {
      asked.intention.solutions = request.expected->solutions;
      asked.intention.or_more = request.expected->or_more;
    }
    if (!request.wants_evidence) {
      const Allowance allowance(choices_, budget);
      Report report =
          report_of(chess::check(asked, allowance.budget, choices_.options, choices_.engine),
                    asked.intention);
      if (look != Look::field && !request.number) report.picture += text_of(asked, look);
      return report;
    }
    const Analysis analysis = analyse(asked, budget);
    Report report = report_of(analysis.result, asked.intention);
    const Cutoff cutoff = analysis.result.cutoff;
    const std::string evidence =
        cutoff == Cutoff::none ? line_of(analysis, true) : std::string(to_string(cutoff));
    report.figures.push_back({"trees", evidence, false, json_of(analysis)});
    if (look != Look::field) report.picture += text_of(asked, look) + page_of(analysis);
    return report;
  }

  [[nodiscard]] Product minimize(std::size_t record, std::uint64_t seed, Look look,
                                 const Budget& budget) const override {
    const Economy economy =
        chess::minimize(problem(record), seed, Allowance(choices_, budget).budget);
    return minimum_of(problem(record), economy, look);
  }

  [[nodiscard]] Product find_needless(std::size_t record, const Budget& budget) const override {
    return needless_of(problem(record),
                       chess::find_needless(problem(record), Allowance(choices_, budget).budget));
  }

  [[nodiscard]] Mended repair(std::size_t record, const RepairRequest& request, Look look,
                              const Budget& budget) const override {
    Problem asked = problem(record);
    if (request.solution) asked.intention.keys = keys_in(*request.solution);
    const std::size_t most = 5 * std::min<std::uint64_t>(request.effort, 1000);
    return mended_of(asked, chess::repair(asked, most, Allowance(choices_, budget).budget), look);
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& budget) const override {
    const Analysis analysis = analyse(problem(record), budget);
    const Verdict verdict = verdict_of_whole(analysis);
    if (verdict == Verdict::sound) return {.report = rating_of(analysis)};
    const Cutoff cutoff = analysis.result.cutoff;
    return {.report =
                Report{.verdict = verdict,
                       .cutoff = cutoff,
                       .words = verdict == Verdict::unknown ? "" : refusal(verdict, cutoff).words}};
  }

  [[nodiscard]] Walkthrough explain(std::size_t record, std::uint64_t most_steps,
                                    const Budget& budget) const override {
    const Analysis analysis = analyse(problem(record), budget);
    Walkthrough walk{verdict_of_whole(analysis), analysis.result.cutoff, steps_of(analysis)};
    walk.is_complete = walk.steps.size() <= most_steps;
    if (!walk.is_complete) walk.steps.resize(most_steps);
    return walk;
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    if (request.subject == Subject::puzzle) return {drawing_of(problem(record))};
    if (request.subject == Subject::step) throw NotInGenre("steps; --solution shows the play");
    return illustration_of(problem(record), analyse(problem(record), budget), request.subject);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    return feature_of(problem(record), analyse(problem(record), budget));
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    return fingerprint_of(problem(record));
  }

  [[nodiscard]] std::string_view title(std::size_t record) const override {
    return at(record).title;
  }

  void retitle(std::size_t record, const std::string& title) override {
    Item& item = to_change(record);
    item.problem.value().title = item.title = title;
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    if (at(record).problem) out += text_of(problem(record), look);
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    if (format.name == "popeye") {
      out += to_popeye(problem(record));
    } else {
      const std::string& title = at(record).title;
      out += to_string(problem(record)) + (title.empty() ? "" : " ; " + printable(title)) + "\n";
    }
  }

 private:
  [[nodiscard]] const Problem& problem(std::size_t record) const {
    return at(record).problem.value();
  }

  /// For the verbs that give no verdict, so that a faulty key is no reason to stop.
  [[nodiscard]] Problem without_keys(std::size_t record) const {
    Problem plain = problem(record);
    plain.intention.keys.clear();
    return plain;
  }

  [[nodiscard]] Result search(std::size_t record, std::size_t most_listed, std::uint64_t limit,
                              const Budget& budget) const {
    Options options = choices_.options;
    options.finds_duals = false;
    options.most_listed = most_listed;
    options.limit = limit;
    return chess::check(without_keys(record), Allowance(choices_, budget).budget, options,
                        choices_.engine);
  }

  [[nodiscard]] Analysis analyse(const Problem& asked, const Budget& budget) const {
    return chess::solve(asked, Allowance(choices_, budget).budget, choices_.options,
                        choices_.engine);
  }

  /// A sound problem whose tree was cut short is of no use to those who need the tree.
  static Verdict verdict_of_whole(const Analysis& analysis) {
    const Verdict verdict = analysis.result.verdict;
    return verdict == Verdict::sound && analysis.trees.empty() ? Verdict::unknown : verdict;
  }

  Choices choices_;
  /// What `solve_each` found.
  std::vector<Analysis> analyses_{};
};

Item item_of(Problem problem, const Intention& given) {
  if (!given.keys.empty()) problem.intention.keys = given.keys;
  if (given.solutions) {
    problem.intention.solutions = given.solutions;
    problem.intention.or_more = given.or_more;
  }
  std::vector<std::string> credits{problem.title, problem.author, problem.source};
  std::erase(credits, "");
  return {std::move(problem), joined(credits, ", ")};
}

}  // namespace

std::unique_ptr<RecordReader> make_reader(LineReader& lines, const Choices& choices) {
  const auto fill = [&lines, reader = Reader(lines, choices.stipulation), given = choices.intention,
                     count = std::uint64_t{0}](std::size_t wanted, PuzzleList<Item>& list) mutable {
    while (std::optional<Record> record = reader.next()) {
      if (record->problem) {
        list.add(record->line, item_of(std::move(*record->problem), given));
      } else {
        list.add(InputError(record->line, record->fault));
      }
      // A first problem alone in its batch would be taken for the only one.
      const bool is_full = list.puzzles.size() >= std::min(wanted, largest_batch);
      if (++count > 1 && (is_full || lines.is_idle())) break;
    }
  };
  return reader_of<Item>(fill, [choices](PuzzleList<Item> list) {
    return std::make_unique<ProblemRecords>(std::move(list), choices);
  });
}

std::unique_ptr<RecordReader> make_blanks(std::uint64_t count) {
  return blanks_of<Item>(count, [](PuzzleList<Item> list) {
    return std::make_unique<ProblemRecords>(std::move(list), Choices{});
  });
}

}  // namespace puzzlesmith::chess
