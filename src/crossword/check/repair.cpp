// A repair is a variation that changes one of the rogue's entries. They are tried by size, so the
// first size that has a good one is the smallest.

#include "puzzlesmith/crossword/repair.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <set>
#include <stdexcept>
#include <tuple>

#include "core/budget_left.h"
#include "core/text/characters.h"
#include "crossword/check/rogues.h"
#include "crossword/check/variations.h"
#include "crossword/marks.h"

namespace puzzlesmith::crossword {
namespace {

/// Those that are not dismissed, and not among the others.
std::vector<std::string> names_beyond(const std::vector<Rogue>& these,
                                      const std::vector<Rogue>& others) {
  std::set<std::string_view> known;
  for (const Rogue& other : others) {
    if (!other.is_dismissed) known.insert(other.name);
  }
  std::vector<std::string> names;
  for (const Rogue& rogue : these) {
    if (!rogue.is_dismissed && !known.contains(rogue.name)) names.push_back(rogue.name);
  }
  return names;
}

/// The search for the repair of one rogue.
class Mender {
 public:
  Mender(const Puzzle& puzzle, const std::vector<Rogue>& rogues, const RogueName& target,
         const Lexicon& lexicon, const RepairOptions& options, Meter& meter)
      : puzzle_(puzzle),
        trial_(puzzle),
        layout_(puzzle),
        rogues_(rogues),
        target_(target),
        lexicon_(lexicon),
        options_(options),
        meter_(meter),
        variations_(puzzle, layout_, lexicon, 0, meter) {
    for (const int square : options.kept) {
      variations_.hold(square);
    }
    for (int entry = 0; entry < std::ssize(layout_.entries); ++entry) {
      const std::vector<std::string> answers = answers_of(puzzle, layout_.entries[entry]);
      for (const std::string& answer : answers) {
        used_.emplace(lexicon.spell(answer), entry);
      }
      for (const int square : layout_.entries[entry].squares) {
        if (answers.size() > 1) variations_.hold(square);
      }
    }
  }

  /// Nothing if none was found.
  [[nodiscard]] std::optional<Puzzle> mend() {
    constexpr std::uint64_t usual_polls = 3000;
    meter_.allow_polls(std::min(options_.effort, unlimited / usual_polls) * usual_polls);
    std::vector<Change> squares;
    for (const Rogue::Letter& letter : target_) {
      squares.push_back({letter.square});
    }
    const std::vector<int> entries = variations_.entries_through(squares);
    bool goes_on = true;
    for (int size = 1; goes_on; ++size) {
      const bool is_whole = variations_.for_each(entries, size, [&](auto changes) {
        if (std::ssize(changes) == size) consider(changes);
        return meter_.cutoff() == Cutoff::none;
      });
      const bool is_clean = best_ && std::get<0>(best_->cost) == 0;
      is_proved_ = is_clean || (is_whole && !best_ && !variations_.has_larger());
      goes_on = is_whole && !is_clean && variations_.has_larger();
    }
    if (!best_) return std::nullopt;
    apply(best_->changes);
    return trial_;
  }

  [[nodiscard]] bool is_proved() const { return is_proved_; }

 private:
  /// New rogues, squares, and then the scores of the worst new word and of all, negated.
  using Cost = std::tuple<std::size_t, std::size_t, int, int>;

  struct Candidate {
    std::vector<Change> changes;
    Cost cost;
  };

  void apply(std::span<const Change> changes) {
    for (const auto [square, symbol] : changes) {
      trial_.squares[square].readings = {lexicon_.text_of(symbol)};
    }
  }

  /// As if it brought no rogue. Nothing if it repeats a word.
  [[nodiscard]] std::optional<Cost> least_cost(std::span<const Change> changes,
                                               const std::vector<int>& entries) const {
    std::set<Spelling> words;
    int worst = std::numeric_limits<int>::max();
    int gain = 0;
    for (const int entry : entries) {
      const Spelling word = variations_.spelling_after(entry, changes);
      const auto [first, last] = used_.equal_range(word);
      const auto stays = [&](const auto& use) {
        return !std::ranges::binary_search(entries, use.second);
      };
      if (!words.insert(word).second || std::any_of(first, last, stays)) return std::nullopt;
      const int score = lexicon_.score_of(word).value_or(0);
      worst = std::min(worst, score);
      gain += score - lexicon_.score_of(variations_.spelling_after(entry, {})).value_or(0);
    }
    return Cost{0, changes.size(), -worst, -gain};
  }

  void consider(std::span<const Change> changes) {
    const std::vector<int> entries = variations_.entries_through(changes);
    std::optional<Cost> cost = least_cost(changes, entries);
    if (!cost || (best_ && *cost >= best_->cost)) return;
    apply(changes);
    const std::vector<Rogue> after =
        find_rogues(trial_, layout_, lexicon_, entries, options_.rogue_size, meter_);
    for (const Change& change : changes) {
      trial_.squares[change.square] = puzzle_.squares[change.square];
    }
    if (!meter_.poll()) return;
    const auto is_target = [&](const Rogue& rogue) { return is_named(rogue, target_); };
    // Any rogue at the target's squares is the same fault, with the letters swapped.
    if (std::ranges::any_of(after, is_target)) return;
    std::get<0>(*cost) = names_beyond(after, rogues_).size();
    if (!best_ || *cost < best_->cost) best_ = {{changes.begin(), changes.end()}, *cost};
  }

  const Puzzle& puzzle_;
  Puzzle trial_;
  Layout layout_;
  const std::vector<Rogue>& rogues_;
  const RogueName& target_;
  const Lexicon& lexicon_;
  const RepairOptions& options_;
  Meter& meter_;
  Variations variations_;
  std::multimap<Spelling, int> used_;
  std::optional<Candidate> best_;
  bool is_proved_ = false;
};

/// The squares of each rogue that is to go, with no letters.
std::vector<RogueName> targets_of(const Puzzle& puzzle, const std::vector<Rogue>& rogues,
                                  const std::string& asked) {
  const bool is_named_one = !asked.empty() && lower_case(asked) != "all";
  const RogueName name = is_named_one ? parse_rogue_name(puzzle, asked) : RogueName{};
  std::vector<RogueName> targets;
  for (const Rogue& rogue : rogues) {
    if (is_named_one ? !is_named(rogue, name) : rogue.is_dismissed) continue;
    for (Rogue::Letter& letter : targets.emplace_back(rogue.letters)) {
      letter.letter.clear();
    }
    if (lower_case(asked) != "all") break;
  }
  if (is_named_one && targets.empty()) {
    throw std::invalid_argument("there is no rogue " + quote(asked) + "; 'check' lists them");
  }
  return targets;
}

void note_changes(const Puzzle& before, Puzzle& after, std::vector<int>& changed) {
  for (int square = 0; square < std::ssize(before.squares); ++square) {
    if (before.squares[square] != after.squares[square]) changed.push_back(square);
  }
  for (const Entry& entry : entries_of(before)) {
    if (answers_of(before, entry) != answers_of(after, entry)) after.clues.erase(entry.label);
  }
}

}  // namespace

Repair repair(const Puzzle& puzzle, const WordList& words, const RepairOptions& options,
              const Budget& budget) {
  if (!is_filled(puzzle)) {
    throw std::invalid_argument("the grid has empty squares; 'solve' fills them");
  }
  const Layout layout(puzzle);
  const auto start = std::chrono::steady_clock::now();
  Meter clock(budget);
  const auto rogues_of = [&](const Puzzle& grid, Meter& meter) {
    return find_rogues(grid, layout, Lexicon::of(words), every_entry(layout), options.rogue_size,
                       meter);
  };
  const std::vector<Rogue> before = rogues_of(puzzle, clock);
  if (clock.cutoff() != Cutoff::none) return {.cutoff = clock.cutoff()};
  const std::vector<RogueName> targets = targets_of(puzzle, before, options.rogue);
  Repair result{.is_proved = true};
  if (targets.empty()) result.puzzle = puzzle;
  std::vector<Rogue> rogues = before;
  for (const RogueName& target : targets) {
    const auto is_target = [&](const Rogue& rogue) { return is_named(rogue, target); };
    if (std::ranges::none_of(rogues, is_target)) continue;
    const Puzzle grid = result.puzzle.value_or(puzzle);
    const Budget rest = budget_left(budget, start);
    // This one also runs out with the effort, which is no cutoff.
    Meter meter(rest);
    Mender mender(grid, rogues, target, Lexicon::of(words), options, meter);
    std::optional<Puzzle> mended = mender.mend();
    // Even out of time, the best so far is worth the one check that says what it has done.
    Meter last_look(budget);
    std::vector<Rogue> left = mended ? rogues_of(*mended, last_look) : rogues;
    if (mended && last_look.cutoff() == Cutoff::none) {
      rogues = std::move(left);
      result.puzzle = std::move(mended);
    }
    result.cutoff = clock.poll() ? last_look.cutoff() : clock.cutoff();
    // Repairs that are each smallest need not be so together.
    result.is_proved =
        mender.is_proved() && &target == targets.data() && result.cutoff == Cutoff::none;
    if (result.cutoff != Cutoff::none) break;
  }
  if (result.puzzle) note_changes(puzzle, *result.puzzle, result.changed);
  result.removed = names_beyond(before, rogues);
  result.brought = names_beyond(rogues, before);
  return result;
}

}  // namespace puzzlesmith::crossword
