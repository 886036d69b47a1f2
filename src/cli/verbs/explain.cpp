#include <fmt/core.h>

#include "cli/answers/products.h"
#include "cli/answers/steps.h"
#include "cli/io/numbers.h"
#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

std::string profile_fields(const Walkthrough& walkthrough) {
  std::vector<std::string> ratings;
  std::vector<std::string> open;
  for (const Deduction& step : walkthrough.steps) {
    ratings.push_back(step.rating);
    open.push_back(std::to_string(step.open));
  }
  return fmt::format("{}\t{}\t{}\t{}\n", joined(ratings, " "), joined(open, " "),
                     walkthrough.break_in ? std::to_string(*walkthrough.break_in + 1) : "",
                     numbers_of(walkthrough.bottlenecks, " "));
}

class Explain final : public BatchVerb {
 public:
  [[nodiscard]] Help help() const override {
    return {"explain", "Solve step by step, as a person would",
            "Piped, each line is a step: its sentence, technique, rating and changes, then the\n"
            "numbers of its puzzle and of the step.\n"
            "Example: puzzlesmith explain --hint half-done.txt"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {switch_for("--hint", "Give only the next step, from a grid or pencil marks", hint_),
            switch_for("--profile", "Show the shape of the solve, and its bottlenecks", profile_),
            switch_for("--links", "On a terminal, give every link of chains that branch", links_)};
  }

  void prepare(const Settings& /*settings*/) override {
    if (hint_ && profile_) throw UsageError("--hint does not go with --profile");
  }

  [[nodiscard]] Pace pace() const override { return Pace::slow; }

  void answer(Page& page) const override {
    const std::vector<Walkthrough> all = page.work_on_each([&](std::size_t record) {
      return page.records().explain(record, hint_ ? 1 : unlimited, page.budget());
    });
    page.answer_each([&](std::size_t record) { write(page, record, all[record]); });
  }

 private:
  void write(Page& page, std::size_t record, const Walkthrough& walkthrough) const {
    if (!is_sound(walkthrough.verdict)) {
      write_product(page, record, {walkthrough.verdict, walkthrough.cutoff});
      return;
    }
    const bool is_stuck = !walkthrough.is_complete && (!hint_ || walkthrough.steps.empty());
    if (is_stuck) ++page.totals.undecided;
    if (page.audience() == Audience::json) {
      write_json(page, record, walkthrough);
    } else if (page.audience() == Audience::pipe) {
      write_fields(page, record, walkthrough, is_stuck);
    } else {
      write_words(page, record, walkthrough, is_stuck);
    }
  }

  void write_json(Page& page, std::size_t record, const Walkthrough& walkthrough) const {
    JsonLine json = page.begin_json(record)
                        .text("verdict", to_string(walkthrough.verdict))
                        .raw("steps", steps_json(walkthrough.steps))
                        .flag("complete", walkthrough.is_complete);
    if (!hint_ && walkthrough.break_in) {
      json.raw("break_in", std::to_string(*walkthrough.break_in + 1))
          .raw("bottlenecks", "[" + numbers_of(walkthrough.bottlenecks, ",") + "]");
    }
    if (walkthrough.cutoff != Cutoff::none) json.text("cutoff", to_string(walkthrough.cutoff));
    json.end();
  }

  void write_fields(Page& page, std::size_t record, const Walkthrough& walkthrough,
                    bool is_stuck) const {
    for (std::size_t index = 0; !profile_ && index < walkthrough.steps.size(); ++index) {
      const Deduction& step = walkthrough.steps[index];
      page.text += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", step.text, step.technique, step.rating,
                               changes_field(step), page.number_of(record), index + 1);
    }
    if (is_stuck || walkthrough.steps.empty()) {
      page.text += is_stuck ? "unknown\n" : "solved\n";
    } else if (profile_) {
      page.text += profile_fields(walkthrough);
    }
  }

  void write_words(Page& page, std::size_t record, const Walkthrough& walkthrough,
                   bool is_stuck) const {
    if (walkthrough.steps.empty() && !is_stuck) {
      page.say(record, "solved: every cell is filled");
      return;
    }
    if (!page.is_alone())
      page.say(record, hint_ ? "hint" : counted(walkthrough.steps.size(), "step"));
    page.text += profile_ ? profile_words(walkthrough, page.look())
                          : steps_words(walkthrough, links_ || hint_, page.look());
    if (is_stuck) {
      page.say(record,
               page.verdict_words(Verdict::unknown, false, stuck_words(walkthrough.cutoff)));
    }
  }

  bool hint_ = false;
  bool profile_ = false;
  bool links_ = false;
};

}  // namespace

std::unique_ptr<Verb> make_explain() {
  return std::make_unique<Explain>();
}

}  // namespace puzzlesmith::cli
