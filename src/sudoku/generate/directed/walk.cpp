// The search keeps a pool of unique puzzles, and always changes the most promising: the nearest to
// the clues wanted, and then the nearest to the hardness that it aims at. Rating a hard puzzle is
// slow, so hardness is its resistance. Ratings move the aim.

#include "sudoku/generate/directed/walk.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "sudoku/canonical/fingerprint.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/minimize.h"
#include "sudoku/generate/directed/neighbours.h"
#include "sudoku/generate/directed/resistance.h"
#include "sudoku/generate/judge.h"
#include "sudoku/logic/rate.h"

namespace puzzlesmith::sudoku {
namespace {

constexpr std::size_t largest_pool = 512;
constexpr std::size_t most_remembered = 1 << 18;
constexpr std::size_t swaps_a_turn = 6;

class Walk {
 public:
  Walk(const Order& order, Random random, const Budget& budget)
      : order_(order),
        random_(random),
        meter_(budget),
        mill_(order, meter_),
        judge_(order, meter_) {}

  canvas::Made run() {
    while (meter_.poll()) {
      if (pool_.empty() && !start()) break;
      const auto best =
          std::ranges::min_element(pool_, {}, [&](const Entry& each) { return rank(each); });
      if (!std::exchange(best->is_judged, true) && meets_order(*best)) break;
      std::vector<Sheet> news = neighbours_of(*best);
      if (best->unmoved.empty()) pool_.erase(best);
      admit(news);
      if (hardest_ > 0 && hardest_ < aim_ / 2 && ++idle_ > patience_) abandon_pool();
    }
    if (nearest_.empty() && meter_.cutoff() == Cutoff::none) return {.verdict = Verdict::none};
    return canvas::made_of(std::move(nearest_), meter_);
  }

 private:
  struct Entry {
    Sheet sheet;
    std::size_t excess;
    double hardness;
    /// Breaks ties.
    std::uint64_t lot;
    std::vector<canvas::Orbit> unmoved;
    bool is_judged = false;
  };

  [[nodiscard]] bool steers() const { return order_.is_plain && order_.asks_for_difficulty(); }

  [[nodiscard]] std::tuple<std::size_t, double, std::uint64_t> rank(const Entry& entry) const {
    const double miss = std::max(entry.hardness / aim_, aim_ / entry.hardness);
    return {entry.excess, entry.excess == 0 ? miss : 0, entry.lot};
  }

  /// Some pools hold nothing harder, however long they are searched.
  void abandon_pool() {
    pool_.clear();
    hardest_ = 0;
    idle_ = 0;
    patience_ += patience_ / 4;
  }

  bool start() {
    std::vector<Sheet> sheets;
    if (std::optional<Sheet> sheet = mill_.fill(Random(random_.below(unlimited)))) {
      sheets.push_back(std::move(*sheet));
    }
    seen_.clear();
    admit(sheets);
    return !pool_.empty();
  }

  bool meets_order(const Entry& entry) {
    if (entry.excess == 0 && steers()) {
      // One far short of the aim is rated only if it is the hardest yet, for the report.
      if (entry.hardness < aim_ / 2 && entry.hardness <= hardest_) return false;
      if (entry.hardness > hardest_) idle_ = 0;
      hardest_ = std::max(hardest_, entry.hardness);
    }
    const int record = judge_.nearest_rating();
    const Fit fit = entry.excess == 0 ? judge_.fit(entry.sheet.clues) : Fit::too_easy;
    if (meter_.cutoff() != Cutoff::none) return false;
    if (entry.excess < least_excess_ || judge_.nearest_rating() > record || fit == Fit::right) {
      least_excess_ = entry.excess;
      nearest_ = entry.sheet.clues;
      report();
    }
    if (entry.excess == 0 && fit == Fit::too_hard) aim_ = std::max(aim_ / 1.02, 1.0);
    if (entry.excess == 0 && fit == Fit::too_easy && entry.hardness >= aim_) aim_ *= 1.02;
    return fit == Fit::right;
  }

  void report() {
    std::string status = std::to_string(canvas::count_clues(nearest_)) + " clues";
    if (judge_.nearest_rating() > 0)
      status += ", SE " + logic::rating_text(judge_.nearest_rating());
    meter_.set_status("nearest so far: " + status);
  }

  std::vector<Sheet> neighbours_of(Entry& entry) {
    std::vector<canvas::Digits> trials;
    for (std::size_t turn = 0; turn < swaps_a_turn && !entry.unmoved.empty(); ++turn) {
      // Without the lanes, so many trials cost more than they give.
      if (order_.is_plain) add_swaps(entry.sheet, entry.unmoved.back(), order_, trials);
      entry.unmoved.pop_back();
    }
    std::erase(trials, entry.sheet.clues);
    std::vector<Sheet> sheets = mill_.sift(trials, random_);
    for (int turn = 0; turn < (order_.is_plain ? 16 : 1); ++turn) {
      std::optional<Sheet> far = leap(entry.sheet, order_, mill_.solver(), random_, meter_);
      if (far) sheets.push_back(std::move(*far));
    }
    return sheets;
  }

  /// Nothing for one that is a known puzzle once its singles are placed. Most neighbours are, and
  /// they would fill the pool.
  std::optional<int> hardness_of(const Sheet& sheet) {
    logic::Board board(*geometry_, sheet.clues);
    logic::place_singles(board);
    Grid core;
    for (int cell = 0; cell < geometry_->cells(); ++cell) {
      core[cell] = board.placed(cell);
    }
    if (!seen_.insert(~fingerprint(core)).second) return std::nullopt;
    return resistance_.of(std::move(board), sheet.solution);
  }

  void admit(std::vector<Sheet>& sheets) {
    mill_.thin(sheets);
    if (seen_.size() > most_remembered) seen_.clear();
    for (Sheet& sheet : sheets) {
      if (!seen_.insert(fingerprint({order_.layout, sheet.clues})).second) continue;
      const std::size_t excess = order_.excess(sheet.clues);
      const std::optional<int> hardness = excess == 0 && steers() ? hardness_of(sheet) : 1;
      if (!hardness) continue;
      std::vector<canvas::Orbit> unmoved = movable_clues(sheet, order_);
      random_.shuffle(unmoved);
      pool_.push_back({std::move(sheet), excess, static_cast<double>(*hardness),
                       random_.below(unlimited), std::move(unmoved)});
    }
    if (pool_.size() <= largest_pool) return;
    std::ranges::sort(pool_, {}, [&](const Entry& each) { return rank(each); });
    pool_.erase(pool_.begin() + largest_pool / 2, pool_.end());
  }

  const Order& order_;
  Random random_;
  Meter meter_;
  Mill mill_;
  Judge judge_;
  std::shared_ptr<const logic::Geometry> geometry_ = logic::geometry_of(order_.layout);
  Resistance resistance_{*geometry_};
  std::vector<Entry> pool_;
  std::unordered_set<std::uint64_t> seen_;
  double aim_ = Resistance::usual_for(order_.lowest_rating());
  double hardest_ = 0;
  /// The turns since that last grew, and how many are allowed.
  std::uint64_t idle_ = 0;
  std::uint64_t patience_ = 40;
  canvas::Digits nearest_;
  std::size_t least_excess_ = unlimited;
};

}  // namespace

canvas::Made walk(const Order& order, Random random, const Budget& budget) {
  return Walk(order, random, budget).run();
}

}  // namespace puzzlesmith::sudoku
