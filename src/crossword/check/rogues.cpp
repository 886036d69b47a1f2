#include "crossword/check/rogues.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <stdexcept>
#include <tuple>

#include "crossword/check/variations.h"
#include "crossword/marks.h"

namespace puzzlesmith::crossword {
namespace {

class RogueHunt {
 public:
  RogueHunt(const Puzzle& puzzle, const Layout& layout, const Lexicon& lexicon, std::size_t reading,
            Meter& meter)
      : puzzle_(puzzle),
        layout_(layout),
        lexicon_(lexicon),
        variations_(puzzle, layout, lexicon, reading, meter) {}

  [[nodiscard]] Variations& variations() { return variations_; }

  [[nodiscard]] bool is_rogue(const std::vector<Change>& changes) const {
    return !is_declared(changes) && !has_working_part(changes);
  }

  [[nodiscard]] Rogue describe(const std::vector<Change>& changes) const {
    Rogue rogue{.score = std::numeric_limits<int>::max()};
    for (const auto [square, symbol] : changes) {
      rogue.letters.push_back({square, lexicon_.text_of(symbol)});
    }
    rogue.name = text_of(puzzle_, rogue.letters);
    for (const int entry : variations_.entries_through(changes)) {
      const Spelling word = variations_.spelling_after(entry, changes);
      const std::optional<int> score = lexicon_.score_of(word);
      rogue.answers.push_back({layout_.entries[entry].label, lexicon_.text_of(word), score});
      rogue.score = std::min(rogue.score, score.value_or(0));
    }
    return rogue;
  }

 private:
  /// Whether it only turns Schrödinger squares to other readings of theirs.
  [[nodiscard]] bool is_declared(const std::vector<Change>& changes) const {
    return std::ranges::all_of(changes, [&](const Change& change) {
      return std::ranges::any_of(puzzle_.squares[change.square].readings, [&](const auto& letters) {
        return lexicon_.spell(letters) == Spelling(1, static_cast<char>(change.symbol));
      });
    });
  }

  [[nodiscard]] bool has_working_part(const std::vector<Change>& changes) const {
    std::vector<Change> part;
    for (std::uint64_t members = 1; members + 1 < std::uint64_t{1} << changes.size(); ++members) {
      part.clear();
      for_each_bit(members, [&](int member) { part.push_back(changes[member]); });
      const auto is_listed = [&](int entry) {
        return lexicon_.score_of(variations_.spelling_after(entry, part)).has_value();
      };
      if (std::ranges::all_of(variations_.entries_through(part), is_listed)) return true;
    }
    return false;
  }

  const Puzzle& puzzle_;
  const Layout& layout_;
  const Lexicon& lexicon_;
  Variations variations_;
};

/// By the worst of its words, then the fewest squares, then the sum of its words.
std::tuple<int, std::size_t, int> rank_of(const Rogue& rogue) {
  int sum = 0;
  for (const Answer& answer : rogue.answers) {
    sum += answer.score.value_or(0);
  }
  return {-rogue.score, rogue.letters.size(), -sum};
}

}  // namespace

std::vector<Rogue> find_rogues(const Puzzle& puzzle, const Layout& layout, const Lexicon& lexicon,
                               std::span<const int> entries, int most_squares, Meter& meter) {
  constexpr std::size_t most_rogues = 100'000;
  if (most_squares < 0 || most_squares > largest_rogue) {
    throw std::invalid_argument("a rogue has at most 8 squares");
  }
  std::size_t readings = most_squares == 0 ? 0 : 1;
  for (const Square& square : puzzle.squares) {
    if (readings > 0) readings = std::max(readings, square.readings.size());
  }
  std::map<std::vector<Change>, Rogue> found;
  for (std::size_t reading = 0; reading < readings; ++reading) {
    RogueHunt hunt(puzzle, layout, lexicon, reading, meter);
    const auto note = [&](std::span<const Change> variation) {
      std::vector<Change> changes(variation.begin(), variation.end());
      std::ranges::sort(changes);
      if (found.contains(changes) || !hunt.is_rogue(changes)) return true;
      found.emplace(changes, hunt.describe(changes));
      if (found.size() > most_rogues) meter.run_out_of_memory();
      return found.size() <= most_rogues;
    };
    if (!hunt.variations().for_each(entries, most_squares, note)) break;
  }
  const std::vector<RogueName> dismissed = standing_dismissals(puzzle);
  std::vector<Rogue> rogues;
  for (auto& [changes, each] : found) {
    Rogue& rogue = rogues.emplace_back(std::move(each));
    rogue.is_dismissed = std::ranges::any_of(
        dismissed, [&](const RogueName& name) { return is_named(rogue, name); });
  }
  std::ranges::stable_sort(rogues, {}, rank_of);
  return rogues;
}

std::vector<int> every_entry(const Layout& layout) {
  std::vector<int> entries(layout.entries.size());
  std::iota(entries.begin(), entries.end(), 0);
  return entries;
}

}  // namespace puzzlesmith::crossword
