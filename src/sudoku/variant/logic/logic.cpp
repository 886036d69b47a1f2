#include "variant/logic/logic.h"

#include <algorithm>
#include <bit>

#include "sudoku/logic/explain.h"
#include "sudoku/logic/rate.h"
#include "sudoku/reasoning.h"
#include "variant/logic/wording.h"
#include "variant/setting/check.h"

namespace puzzlesmith::variant {
namespace {

namespace classic = sudoku::logic;

/// Classic chains beyond these, which know only houses, seldom help where the rules' have not.
constexpr int last_classic_rung = 85;

struct Taken {
  int rating = 0;
  std::string_view technique{};
  /// Only where words are wanted.
  Step step{};
};

/// Takes the easiest step, again and again. The board is the classic solver's, on the variant's
/// houses, and a digit that is placed also leaves the peers that other rules give it.
class Reasoner {
 public:
  Reasoner(const Puzzle& puzzle, bool wants_words, Meter& meter)
      : demands_(puzzle),
        geometry_(demands_.geometry()),
        board_(geometry_, puzzle.givens),
        ladder_(geometry_, meter),
        wording_(demands_),
        wants_words_(wants_words),
        meter_(meter) {
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      if (puzzle.givens[cell] != 0) clear_peers(cell);
      for (const int digit :
           classic::Each{board_.digits(cell) & ~classic::Mask{puzzle.pencil_marks[cell]}}) {
        board_.forbid(geometry_.candidate(cell, digit));
      }
    }
  }

  [[nodiscard]] const classic::Board& board() const { return board_; }
  /// The least that the next step could be rated, once none has been found.
  [[nodiscard]] int reached() const { return reached_; }

  [[nodiscard]] std::optional<Taken> advance(int ceiling) {
    ceiling_ = ceiling;
    reached_ = 0;
    if (!meter_.poll()) return std::nullopt;
    if (demands_.are_only_houses()) return use_classic(ceiling);
    if (std::optional<Taken> taken = use_classic(ratings::completion)) return taken;
    if (auto taken = may_go_to(ratings::completion) ? use_completion() : std::nullopt) return taken;
    for (const int rating : {ratings::neighbours, ratings::groups, ratings::far_reaching,
                             ratings::house_total, ratings::clash}) {
      if (std::optional<Taken> taken = use_classic(rating - 1)) return taken;
      if (!may_go_to(rating)) return std::nullopt;
      if (auto taken = rating == ratings::clash ? use_clash() : use_demand(rating)) return taken;
    }
    if (std::optional<Taken> taken = use_classic(ratings::shortest_contradiction - 1)) return taken;
    return may_go_to(ratings::shortest_contradiction) ? use_chains() : std::nullopt;
  }

 private:
  [[nodiscard]] bool may_go_to(int rating) const {
    return rating <= ceiling_ && meter_.cutoff() == Cutoff::none;
  }

  [[nodiscard]] Sketch position() {
    Grid grid(geometry_.cells());
    Candidates candidates(geometry_.cells());
    for (Cell cell = 0; cell < geometry_.cells(); ++cell) {
      grid[cell] = board_.placed(cell);
      candidates[cell] =
          grid[cell] != 0 ? only(grid[cell]) : static_cast<Digits>(board_.digits(cell));
    }
    return {demands_, std::move(grid), std::move(candidates)};
  }

  void clear_peers(Cell cell) {
    for (const Cell peer : demands_.peers(cell)) {
      board_.remove(geometry_.candidate(peer, board_.placed(cell) - 1));
    }
  }

  [[nodiscard]] Candidate candidate_of(int number) const {
    return {geometry_.cell_of(number), geometry_.digit_of(number) + 1};
  }

  [[nodiscard]] Step step_of(const classic::Finding& finding, int open) {
    const Sketch now = position();
    Step step{.grid = now.grid(), .candidates = now.candidates()};
    const auto convert = [&](int number) { return candidate_of(number); };
    if (finding.placed != classic::none) step.placed = {candidate_of(finding.placed)};
    std::ranges::transform(finding.removed, std::back_inserter(step.removed), convert);
    std::ranges::transform(finding.pattern, std::back_inserter(step.pattern), convert);
    for (const int item : finding.bases) {
      if (geometry_.is_cell_item(item)) continue;
      std::ranges::copy(geometry_.area(geometry_.house_of(item)).cells,
                        std::back_inserter(step.about));
    }
    step.told = sudoku::deduction_of(classic::step_of(finding, geometry_, wording_.names()),
                                     sudoku::canvas::Alphabet::numbers);
    step.told.open = classic::is_single(finding.technique) ? count_singles(board_) : open;
    return step;
  }

  /// Tries the techniques that have not been tried, up to a rating.
  [[nodiscard]] std::optional<Taken> use_classic(int most, bool is_strict = false) {
    most = std::min(most, ceiling_);
    int open = 0;
    const classic::Finding* const finding =
        ladder_.next(board_, {.has_extras = true, .ceiling = most, .floor = reached_},
                     wants_words_ ? &wording_.names() : nullptr, wants_words_ ? &open : nullptr);
    if (finding == nullptr || finding->rating > (is_strict ? most : ceiling_)) {
      const bool is_tried = meter_.cutoff() == Cutoff::none && most < classic::no_ceiling;
      reached_ = std::max(reached_, is_tried ? most + 1 : ladder_.reached_rating());
      return std::nullopt;
    }
    Taken taken{finding->rating, to_string(finding->technique)};
    if (wants_words_) taken.step = step_of(*finding, open);
    apply(*finding, board_);
    if (finding->placed != classic::none) clear_peers(geometry_.cell_of(finding->placed));
    return taken;
  }

  template <class Tell>
  [[nodiscard]] Taken remove(const Sketch& now, std::vector<Candidate> removed, Taken taken,
                             std::size_t open, Tell tell) {
    for (const auto [cell, digit] : removed) {
      board_.remove(geometry_.candidate(cell, digit - 1));
    }
    if (!wants_words_) return taken;
    taken.step = {.grid = now.grid(),
                  .candidates = now.candidates(),
                  .removed = std::move(removed),
                  .told = {.technique = taken.technique,
                           .rating = classic::rating_text(taken.rating),
                           .level = static_cast<int>(sudoku::grade_of(taken.rating / 10.0)),
                           .open = open}};
    tell(taken.step);
    wording_.name_candidates(taken.step);
    return taken;
  }

  [[nodiscard]] std::optional<Taken> use_completion() {
    const Sketch now = position();
    const auto is_empty = [&](Cell cell) { return now.grid()[cell] == 0; };
    std::vector<std::pair<int, Candidate>> found;
    for (int index = 0; index < std::ssize(demands_.all()); ++index) {
      const Demand& demand = demands_.all()[index];
      if (demand.constraint == nullptr || std::ranges::count_if(demand.cells, is_empty) != 1)
        continue;
      const Cell cell = *std::ranges::find_if(demand.cells, is_empty);
      Sketch after = now;
      after.make({Move::demand, index});
      const Digits left = after.candidates()[cell];
      if (left != now.candidates()[cell] && std::has_single_bit(left)) {
        found.emplace_back(index, Candidate{cell, static_cast<int>(std::bit_width(left))});
      }
    }
    if (found.empty()) return std::nullopt;
    const int demand = found[0].first;
    const Candidate placed = found[0].second;
    board_.place(geometry_.candidate(placed.cell, placed.digit - 1));
    clear_peers(placed.cell);
    return remove(now, {}, {ratings::completion, technique_of(demands_.all()[demand])},
                  found.size(), [&](Step& step) {
                    step.placed = {placed};
                    wording_.tell_demand(demand, step);
                  });
  }

  /// Of the demands with this rating, the one that removes the most.
  [[nodiscard]] std::optional<Taken> use_demand(int rating) {
    const Sketch now = position();
    Sketch after = now;
    std::vector<Candidate> most;
    int chosen = 0;
    std::size_t open = 0;
    for (int demand = 0; demand < std::ssize(demands_.all()); ++demand) {
      if (demands_.all()[demand].rating != rating) continue;
      if (after.make({Move::demand, demand}) == Sketch::Effect::none) continue;
      ++open;
      if (std::vector<Candidate> lost = after.lost_since(now.candidates());
          lost.size() > most.size()) {
        most = std::move(lost);
        chosen = demand;
      }
      after = now;
    }
    if (most.empty()) return std::nullopt;
    return remove(now, std::move(most), {rating, technique_of(demands_.all()[chosen])}, open,
                  [&](Step& step) { wording_.tell_demand(chosen, step); });
  }

  [[nodiscard]] std::optional<Taken> use_clash() {
    const Sketch now = position();
    const std::vector<Clash> clashes = find_clashes(now);
    if (clashes.empty()) return std::nullopt;
    return remove(now, clashes[0].candidates, {ratings::clash, clash_technique}, clashes.size(),
                  [&](Step& step) { wording_.tell_clash(clashes[0].broken, step); });
  }

  /// A contradiction, unless a classic technique is easier.
  [[nodiscard]] std::optional<Taken> use_chains() {
    const Sketch now = position();
    const std::optional<Contradiction> found = find_contradiction(now, meter_);
    if (meter_.cutoff() != Cutoff::none) return std::nullopt;
    const int rating = found ? found->rating() : ratings::longest_contradiction + 1;
    if (auto taken = use_classic(std::min(rating - 1, last_classic_rung), found.has_value()))
      return taken;
    if (!found || !may_go_to(rating)) return std::nullopt;
    return remove(now, {found->supposed}, {rating, contradiction_technique}, 1,
                  [&](Step& step) { wording_.tell_contradiction(*found, now, step); });
  }

  Demands demands_;
  const classic::Geometry& geometry_;
  classic::Board board_;
  classic::Ladder ladder_;
  Wording wording_;
  bool wants_words_;
  Meter& meter_;
  int ceiling_ = 0;
  int reached_ = 0;
};

}  // namespace

Explanation explain(const Puzzle& puzzle, std::uint64_t most_steps, const Budget& budget) {
  Meter meter(budget);
  const Checked checked = find_verdict(puzzle, meter);
  Explanation explanation{checked.verdict, checked.cutoff};
  if (checked.verdict != Verdict::unique) return explanation;
  Reasoner reasoner(puzzle, true, meter);
  while (reasoner.board().unsolved() > 0 && explanation.steps.size() < most_steps) {
    std::optional<Taken> taken = reasoner.advance(classic::no_ceiling);
    if (!taken) {
      explanation.cutoff = meter.cutoff();
      break;
    }
    explanation.steps.push_back(std::move(taken->step));
  }
  explanation.is_complete = reasoner.board().unsolved() == 0;
  return explanation;
}

Walkthrough walkthrough_of(Explanation explanation) {
  Walkthrough walkthrough{.verdict = explanation.verdict,
                          .cutoff = explanation.cutoff,
                          .is_complete = explanation.is_complete};
  sudoku::Explanation shape{.is_complete = explanation.is_complete};
  for (Step& step : explanation.steps) {
    shape.steps.push_back({.rating = std::stod(step.told.rating), .open = step.told.open});
    walkthrough.steps.push_back(std::move(step.told));
  }
  walkthrough.break_in = shape.break_in();
  walkthrough.bottlenecks = shape.bottlenecks();
  return walkthrough;
}

Rated rate_within(const Puzzle& puzzle, int ceiling, Meter& meter) {
  Reasoner reasoner(puzzle, false, meter);
  const classic::Board& board = reasoner.board();
  Rated rated{.is_solved = true};
  while (board.unsolved() > 0 && rated.is_solved) {
    const int unsolved = board.unsolved();
    const int singles = count_singles(board);
    std::optional<Taken> taken = reasoner.advance(ceiling);
    rated.is_solved = taken.has_value();
    rated.steps += taken ? 1 : 0;
    if (!taken) taken = {reasoner.reached(), "unknown"};
    if (taken->rating > rated.rating) rated.technique = taken->technique;
    rated.rating = std::max(rated.rating, taken->rating);
    rated.effort += classic::effort_of(taken->rating, unsolved, singles);
  }
  return rated;
}

Hardness rate(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  const Checked checked = find_verdict(puzzle, meter);
  if (checked.verdict != Verdict::unique) return {checked.verdict, checked.cutoff};
  const Rated rated = rate_within(puzzle, classic::no_ceiling, meter);
  return {.verdict = Verdict::unique,
          .cutoff = rated.is_solved ? Cutoff::none : meter.cutoff(),
          .scale = "SE-like",
          .rating = classic::rating_text(rated.rating),
          .is_lower_bound = !rated.is_solved,
          .grade = to_string(sudoku::grade_of(rated.rating / 10.0)),
          .technique = rated.technique,
          .effort = rated.effort,
          .steps = rated.steps};
}

}  // namespace puzzlesmith::variant
