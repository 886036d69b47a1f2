// A set of a line's states is one word. From the right, we find at each edge the states from which
// the line can be finished. Then, from the left, we pardon every strike that does not let the
// states reached so far meet those. The strikes that are left are the reason.

#include "nonogram/engine/blame.h"

#include <algorithm>
#include <array>
#include <map>

#include "nonogram/engine/pattern.h"

namespace puzzlesmith::nonogram::engine {

Blame::Blame(const Grid& grid) : grid_(grid), times_(grid.options()), states_(grid.lines()) {
  for (int line = 0; line < grid.lines(); ++line) {
    const Grid::Track& track = grid.track(line);
    if (track.clue == nullptr) continue;
    const Pattern pattern(*track.clue);
    states_[line].resize((grid.colours() + 2) * track.limbs);
    const auto set = [&](int word, std::size_t state) {
      states_[line][word * track.limbs + state / 64] |= bit<Limb>(state % 64);
    };
    for (std::size_t state = 0; state < pattern.cells.size(); ++state) {
      set(pattern.cells[state], state);
    }
    for (const int state : pattern.pauses) {
      set(grid.colours(), state);
    }
    set(grid.colours() + 1, pattern.cells.size());
  }
}

template <class Word>
void Blame::explain_in_words(int line, std::optional<Option> struck, std::uint32_t settled,
                             std::vector<Option>& out) const {
  const Grid::Track& track = grid_.track(line);
  const auto word = [&](int index) { return load<Word>(&states_[line][index * limbs_in<Word>]); };
  const Word pauses = word(grid_.colours());
  const std::uint32_t now = struck ? times_[*struck] : grid_.trail().size();
  const Colours all = (1U << grid_.colours()) - 1;

  std::array<Colours, 64 * limbs_in<Word>> allowed;
  std::array<Colours, 64 * limbs_in<Word>> suspects;
  std::array<Word, 64 * limbs_in<Word>> finishing;
  finishing[track.length] = word(grid_.colours() + 1);
  for (int place = track.length - 1; place >= 0; --place) {
    const Spot spot = track.spot(place);
    allowed[place] = grid_.domain(spot);
    suspects[place] = 0;
    for_each_colour(all & ~allowed[place], [&](int colour) {
      const std::uint32_t time = times_[grid_.option(spot, colour)];
      if (time < settled) return;
      // What this line struck itself follows from the rest.
      const bool is_suspect = time < now && grid_.trail()[time].cause != line;
      (is_suspect ? suspects : allowed)[place] |= 1U << colour;
    });
    if (struck && spot == grid_.spot_of(*struck)) {
      allowed[place] = 1U << grid_.colour_of(*struck);
      suspects[place] = 0;
    }
    const Word after = finishing[place + 1];
    Word before = (allowed[place] & 1) != 0 ? after & pauses : Word{};
    for_each_colour(allowed[place],
                    [&](int colour) { before = before | (after >> 1 & word(colour)); });
    finishing[place] = before;
  }

  Word reached = bit<Word>(0);
  for (int place = 0; place < track.length; ++place) {
    Word next{};
    for_each_colour(allowed[place] | suspects[place], [&](int colour) {
      const Word more =
          (reached & word(colour)) << 1 | (colour == blank ? reached & pauses : Word{});
      if (any(more & finishing[place + 1])) {
        out.push_back(grid_.option(track.spot(place), colour));
      } else {
        next = next | more;
      }
    });
    reached = next;
  }
}

void Blame::explain(int line, std::optional<Option> struck, std::uint32_t settled,
                    std::vector<Option>& out) const {
  with_word_of(grid_.track(line).limbs, [&]<class Word>(Word /*zero*/) {
    explain_in_words<Word>(line, struck, settled, out);
  });
}

std::vector<Blame::Link> Blame::trace_failure(std::uint32_t settled) {
  const auto end = static_cast<std::uint32_t>(grid_.trail().size());
  for (std::uint32_t time = settled; time < end; ++time) {
    note(time);
  }
  // By time, the latest first, so that each reason lands ahead of the walk.
  std::map<std::uint32_t, Link, std::greater<>> needed{{end, {grid_.failed_line(), {}, {}}}};
  for (auto& [time, link] : needed) {
    std::vector<Option> reasons;
    if (link.cause >= 0) explain(link.cause, link.struck, settled, reasons);
    for (const Option reason : reasons) {
      link.premises.push_back(times_[reason]);
      needed.insert({times_[reason], {grid_.trail()[times_[reason]].cause, reason, {}}});
    }
  }
  std::vector<std::uint32_t> times;
  std::vector<Link> links;
  for (; !needed.empty(); needed.erase(times.back())) {
    const auto entry = needed.rbegin();
    times.push_back(entry->first);
    for (std::size_t& premise : links.emplace_back(std::move(entry->second)).premises) {
      premise = std::ranges::lower_bound(times, premise) - times.begin();
    }
  }
  return links;
}

}  // namespace puzzlesmith::nonogram::engine
