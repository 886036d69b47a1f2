#include <fmt/core.h>

#include <optional>

#include "cli/answers/counts.h"
#include "cli/shards/shares.h"
#include "core/shares.h"

namespace puzzlesmith::cli {
namespace {

void write_count(Page& page, std::size_t record, const Count& count) {
  const bool known = count.cutoff == Cutoff::none;
  if (!known) page.totals.note_failure(Verdict::unknown);
  if (page.audience() == Audience::json) {
    JsonLine json = page.begin_json(record);
    add_count_and_verdict(json, count);
    json.end();
  } else if (page.audience() == Audience::pipe) {
    page.text += count_line(count);
  } else if (known) {
    page.say(record, count_words(count));
  } else {
    const char* const hint = page.batch().genre->counts_solutions ? "; --estimate is quicker" : "";
    page.say(record, page.verdict_words(Verdict::unknown, false, count_words(count) + hint));
  }
}

void write_estimate(Page& page, std::size_t record, const Estimate& estimate) {
  const bool sampled = !estimate.exact && estimate.cutoff == Cutoff::none;
  const Count seen{.solutions = sampled ? 0 : static_cast<std::uint64_t>(estimate.low),
                   .cutoff = estimate.cutoff};
  if (estimate.cutoff != Cutoff::none || (!sampled && page.audience() == Audience::person)) {
    write_count(page, record, seen);
    return;
  }
  const auto text_of = [&](long double number, Rounding rounding) {
    return sampled ? rounded(number, rounding) : count_field(seen);
  };
  const std::string middle = text_of(estimate.solutions, Rounding::nearest);
  const std::string low = text_of(estimate.low, Rounding::down);
  const std::string high = text_of(estimate.high, Rounding::up);
  const std::string sureness = fmt::format("{:.0f}%", Estimate::confidence * 100);
  if (page.audience() == Audience::json) {
    page.begin_json(record)
        .text("count", middle)
        .flag("exact", !sampled)
        .text("low", low)
        .text("high", high)
        .raw("confidence", fmt::format("{}", sampled ? Estimate::confidence : 1))
        .end();
  } else if (page.audience() == Audience::pipe) {
    page.text += fmt::format("{}\t{}\t{}\t{}\n", middle, low, high, sampled ? sureness : "exact");
  } else {
    page.say(record, fmt::format("about {} solutions\n{} sure: {} to {}", with_commas(middle),
                                 sureness, with_commas(low), with_commas(high)));
  }
}

class CountVerb final : public BatchVerb {
 public:
  [[nodiscard]] Help help() const override {
    return {"count", "Count the solutions, exactly or by estimate",
            "Piped, each line starts with the number, N+ at the limit, unknown or error.\n"
            "An estimate is followed by the two ends of its 99% interval.\n"
            "Example: puzzlesmith count --estimate draft.txt"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"--limit", "N", "Stop at N solutions",
             [this](std::string_view text) { limit_ = whole_number(text, 1); }},
            switch_for("--estimate", "Give an interval where counting would take long", estimate_),
            switch_for("--split", "With --shard, count a share of each puzzle, for merge to add up",
                       split_)};
  }

  void prepare(const Settings& settings) override {
    if (split_ && (estimate_ || !settings.shard))
      throw UsageError("--split needs --shard, and no --estimate");
    if (split_) share_ = {settings.shard->index - 1, settings.shard->count};
    if (estimate_ && limit_) throw UsageError("--estimate does not go with --limit");
  }

  [[nodiscard]] Pace pace() const override {
    return pace_of_counting_to(limit_.value_or(unlimited));
  }

  [[nodiscard]] bool splits_each_puzzle() const override { return split_; }

  void answer(Page& page) const override {
    if (split_) {
      count_shares(page);
    } else if (estimate_) {
      const std::vector<Estimate> estimates = page.work_on_each([&](std::size_t record) {
        return page.records().estimate_count(record, page.seed(), page.budget());
      });
      page.answer_each(
          [&](std::size_t record) { write_estimate(page, record, estimates[record]); });
    } else {
      const std::vector<Count> counts =
          page.records().count_each(limit_.value_or(unlimited), page.budget());
      page.answer_each([&](std::size_t record) { write_count(page, record, counts[record]); });
    }
  }

 private:
  void count_shares(Page& page) const {
    const std::vector<Count> shares = page.work_on_each([&](std::size_t record) {
      return page.records().count_share(record, share_, limit_.value_or(unlimited), page.budget());
    });
    page.answer_each([&](std::size_t record) { write_share(page, record, shares[record]); });
  }

  std::optional<std::uint64_t> limit_;
  bool split_ = false;
  Share share_;
  bool estimate_ = false;
};

}  // namespace

std::unique_ptr<Verb> make_count() {
  return std::make_unique<CountVerb>();
}

}  // namespace puzzlesmith::cli
