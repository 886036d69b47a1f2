#include <optional>

#include "cli/answers/counts.h"
#include "cli/answers/reports.h"
#include "core/text/characters.h"
#include "puzzlesmith/chaos.h"

namespace puzzlesmith::cli {
namespace {

/// Puts around a solution what a person or a pipe needs.
template <class Write>
void write_plainly(Page& page, std::size_t record, Write write) {
  if (page.audience() == Audience::person && !page.is_alone()) page.say(record, "");
  write();
  if (page.audience() == Audience::pipe)
    page.text.append(page.solution_tags_field(record)).push_back('\n');
}

void solve_once(Page& page) {
  page.records().use_seed(page.seed());
  const std::vector<Count> counts = page.records().solve_each(page.budget());
  std::string solution;
  page.answer_each([&](std::size_t record) {
    if (counts[record].solutions == 0) {
      page.fail(record, counts[record].cutoff);
    } else if (page.audience() == Audience::json) {
      solution.clear();
      page.records().write_solution(record, Look::field, solution);
      JsonLine json = page.begin_json(record).text("solution", solution);
      add_figures(json, page.records().measure_solution(record));
      json.end();
    } else {
      write_plainly(page, record,
                    [&] { page.records().write_solution(record, page.look(), page.text); });
    }
  });
}

void solve_by_dynamics(Page& page) {
  const std::vector<Possibilities> found = page.work_on_each([&](std::size_t record) {
    const Encoded puzzle = page.records().encode(record, page.budget());
    if (!puzzle.formula) return Possibilities{.cutoff = puzzle.cutoff};
    const auto [verdict, cutoff, values] =
        chaos::solve(*puzzle.formula, page.seed(), page.budget());
    return Possibilities{verdict, cutoff,
                         verdict == Verdict::solvable ? puzzle.solution(values, page.look()) : ""};
  });
  page.answer_each([&](std::size_t record) {
    const std::string& solution = found[record].text;
    if (found[record].verdict != Verdict::solvable) {
      page.fail(record, found[record].cutoff);
    } else if (page.audience() == Audience::json) {
      page.begin_json(record).text("solution", solution).end();
    } else {
      write_plainly(page, record, [&] { page.text += solution; });
    }
  });
}

void find_candidates(Page& page) {
  const std::vector<Possibilities> found = page.work_on_each([&](std::size_t record) {
    return page.records().find_candidates(record, page.look(), page.budget());
  });
  page.answer_each([&](std::size_t record) {
    const auto& [verdict, cutoff, text] = found[record];
    if (text.empty()) {
      page.fail(record, cutoff);
    } else if (page.audience() == Audience::json) {
      page.begin_json(record).text("verdict", to_string(verdict)).text("candidates", text).end();
    } else if (page.audience() == Audience::pipe) {
      page.text.append(text).append("\t").append(to_string(verdict));
      page.text.append(page.solution_tags_field(record)).push_back('\n');
    } else {
      page.say(record, page.verdict_words(verdict, true, "what appears in some solution"));
      page.text += text;
    }
  });
}

/// Writes one puzzle's solutions as they are found.
class Listing {
 public:
  Listing(Page& page, std::size_t record)
      : page_(page),
        record_(record),
        number_field_("\t" + std::to_string(page.number_of(record))),
        tags_field_(page.solution_tags_field(record)) {}

  void run(std::uint64_t limit) {
    // Solutions that come slowly are written at the next report, and not when the buffer fills.
    Budget budget = page_.budget();
    budget.progress = [&](const Progress& progress) {
      if (!page_.text.empty()) page_.flush(page_);
      if (page_.budget().progress) page_.budget().progress(progress);
    };
    const auto visit = [&](std::string_view solution) {
      write(solution);
      return shown_ < limit;
    };
    const Count count = page_.records().for_each_solution(record_, page_.look(), visit, budget);
    if (count.solutions == 0 || count.cutoff != Cutoff::none) {
      page_.fail(record_, count.cutoff, number_field_);
    } else if (page_.audience() == Audience::person) {
      page_.say(record_, count_words(count));
    }
  }

 private:
  static constexpr std::size_t buffer_size = 65536;

  void write(std::string_view solution) {
    ++shown_;
    if (page_.audience() == Audience::json) {
      page_.begin_json(record_).text("solution", solution).end();
    } else if (page_.audience() == Audience::pipe) {
      page_.text.append(solution).append(number_field_).append(tags_field_).push_back('\n');
    } else {
      page_.say(record_, "solution " + with_commas(shown_));
      page_.text += solution;
    }
    if (page_.text.size() >= buffer_size) page_.flush(page_);
  }

  Page& page_;
  std::size_t record_;
  std::string number_field_;
  std::string tags_field_;
  std::uint64_t shown_ = 0;
};

class Solve final : public BatchVerb {
 public:
  [[nodiscard]] Help help() const override {
    return {"solve", "Find a solution, or all of them",
            "Piped, each line starts with a solution, or with none, unknown or error.\n"
            "With --all or --limit, the second field is the number of its puzzle.\n"
            "--engine analog solves a Sudoku or a formula by the dynamics of the chaos scale.\n"
            "Example: puzzlesmith solve --limit 10 draft.txt"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {switch_for("--all", "List every solution, as it is found", all_),
            {"--limit", "N", "List at most N solutions of each puzzle",
             [this](std::string_view text) { limit_ = whole_number(text, 1); }},
            switch_for("--candidates", "Show what appears in some solution", candidates_)};
  }

  void claim(GenreChoices& choices) override {
    const auto engine = choices.find("--engine");
    is_analog_ = engine != choices.end() && lower_case(engine->second) == "analog";
    if (is_analog_) choices.erase(engine);
  }

  void prepare(const Settings& /*settings*/) override {
    if (all_ && !limit_) limit_ = unlimited;
    if (candidates_ && limit_) throw UsageError("--candidates does not go with --all or --limit");
    if (is_analog_ && (candidates_ || limit_)) {
      throw UsageError("--engine analog finds one solution, so not --all, --limit or --candidates");
    }
  }

  [[nodiscard]] Pace pace() const override {
    if (limit_) return Pace::streaming;
    return candidates_ || is_analog_ ? Pace::slow : Pace::quick;
  }

  void answer(Page& page) const override {
    if (limit_) {
      page.answer_each([&](std::size_t record) {
        try {
          Listing(page, record).run(*limit_);
        } catch (const InputError& error) {
          page.report(record, error.cause(), "error\n");
        }
      });
    } else if (candidates_) {
      find_candidates(page);
    } else if (is_analog_) {
      solve_by_dynamics(page);
    } else {
      solve_once(page);
    }
  }

 private:
  bool all_ = false;
  bool candidates_ = false;
  bool is_analog_ = false;
  /// Set when solutions are to be listed.
  std::optional<std::uint64_t> limit_;
};

}  // namespace

std::unique_ptr<Verb> make_solve() {
  return std::make_unique<Solve>();
}

}  // namespace puzzlesmith::cli
