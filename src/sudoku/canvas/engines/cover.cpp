// The engines that see a puzzle only as exact cover.

#include "search/cover/dancing_links.h"
#include "search/cover/learning.h"
#include "search/cover/sat.h"
#include "sudoku/canvas/engines/encoding.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

using search::CoverGoal;
using search::CoverProblem;

/// Encodes each query anew.
class Afresh final : public Solver {
 public:
  using Method = Tally (*)(const CoverProblem&, const CoverGoal&);

  Afresh(const Layout& layout, Meter& meter, Method method)
      : layout_(layout), meter_(meter), method_(method) {}

  [[nodiscard]] Tally search(const Query& query) override {
    // Encoding a giant takes long, and does not poll.
    if (meter_.cutoff() != Cutoff::none) return {.cut_short = true};
    const std::optional<Encoding> encoding = encode(layout_, query, meter_);
    if (!encoding) return {.cut_short = true};
    return encoding->answer(
        query, meter_, [&](const CoverGoal& goal) { return method_(encoding->problem, goal); });
  }

 private:
  const Layout& layout_;
  Meter& meter_;
  Method method_;
};

Tally search_by_sat(const CoverProblem& problem, const CoverGoal& goal) {
  // An option's clauses take far more room in CaDiCaL than it does in the other engines.
  constexpr std::size_t bytes_in_sat = 8 * bytes_for_option;
  if (problem.options.size() * bytes_in_sat > memory_of(goal.meter->budget())) {
    goal.meter->run_out_of_memory();
    return {.cut_short = true};
  }
  return search::SatCover(problem, goal.meter).search(goal);
}

/// The first query gets a formula of its own, which its clues make small. Later ones share the
/// formula of the empty layout, and assume their clues.
class IncrementalSat final : public Solver {
 public:
  IncrementalSat(const Layout& layout, Meter& meter) : layout_(layout), meter_(meter) {}

  [[nodiscard]] Tally search(const Query& query) override {
    constexpr int most_digits_shared = 25;
    if (queries_++ == 0 || layout_.digits() > most_digits_shared) {
      return Afresh(layout_, meter_, search_by_sat).search(query);
    }
    if (!encoding_) encoding_ = encode(layout_, {.clues = Digits(query.clues.size())}, meter_);
    if (!encoding_) return {.cut_short = true};
    if (!sat_) sat_ = std::make_unique<search::SatCover>(encoding_->problem, &meter_);

    const auto option_of = [&](int cell, int digit) { return cell * layout_.digits() + digit - 1; };
    std::vector<int> required;
    for (int cell = 0; cell < std::ssize(query.clues); ++cell) {
      if (query.clues[cell] != 0) required.push_back(option_of(cell, query.clues[cell]));
    }
    std::vector<int> forbidden;
    for (const auto [cell, digit] : query.bans) {
      forbidden.push_back(option_of(cell, digit));
    }
    return encoding_->answer(query, meter_, [&](const CoverGoal& goal) {
      return sat_->search(goal, required, forbidden);
    });
  }

 private:
  const Layout& layout_;
  Meter& meter_;
  std::uint64_t queries_ = 0;
  std::optional<Encoding> encoding_;
  std::unique_ptr<search::SatCover> sat_;
};

}  // namespace

std::unique_ptr<Solver> make_dlx(const Layout& layout, Meter& meter) {
  return std::make_unique<Afresh>(layout, meter, search::dance);
}

std::unique_ptr<Solver> make_learning(const Layout& layout, Meter& meter) {
  return std::make_unique<Afresh>(layout, meter, search::search_by_learning);
}

std::unique_ptr<Solver> make_sat(const Layout& layout, Meter& meter) {
  return std::make_unique<IncrementalSat>(layout, meter);
}

}  // namespace puzzlesmith::sudoku::canvas
