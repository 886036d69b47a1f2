#include "crossword/check/variations.h"

#include <algorithm>

namespace puzzlesmith::crossword {

Variations::Variations(const Puzzle& puzzle, const Layout& layout, const Lexicon& lexicon,
                       std::size_t reading, Meter& meter)
    : layout_(layout), lexicon_(lexicon), meter_(meter), is_held_(puzzle.squares.size()) {
  for (const Entry& entry : layout.entries) {
    Line& line = lines_.emplace_back();
    line.is_settled = !is_complete(puzzle, entry);
    if (line.is_settled) continue;
    for (const int square : entry.squares) {
      const Spelling letters = lexicon.spell(reading_of(puzzle.squares[square], reading));
      line.spelling += letters;
      line.squares.resize(line.spelling.size(), letters.size() == 1 ? square : -1);
    }
  }
}

bool Variations::for_each(std::span<const int> entries, int most, const Visit& visit) {
  most_ = most;
  visit_ = &visit;
  has_larger_ = false;
  bool goes_on = true;
  std::vector<int> done;
  for (const int entry : entries) {
    if (!goes_on || lines_[entry].is_settled) continue;
    queue_ = {entry};
    goes_on = grow(0);
    // All that change it have now been seen.
    lines_[entry].is_settled = true;
    done.push_back(entry);
  }
  for (const int entry : done) {
    lines_[entry].is_settled = false;
  }
  return goes_on;
}

Spelling Variations::spelling_after(int entry, std::span<const Change> changes) const {
  const Line& line = lines_[entry];
  Spelling spelling = line.spelling;
  for (const auto [square, symbol] : changes) {
    const auto place = std::ranges::find(line.squares, square);
    if (place == line.squares.end()) continue;
    spelling[place - line.squares.begin()] = static_cast<char>(symbol);
  }
  return spelling;
}

std::vector<int> Variations::entries_through(std::span<const Change> changes) const {
  std::vector<int> entries;
  for (const Change& change : changes) {
    for (const int entry : layout_.through[change.square]) {
      if (entry != no_entry && std::ranges::count(entries, entry) == 0) entries.push_back(entry);
    }
  }
  std::ranges::sort(entries);
  return entries;
}

bool Variations::grow(std::size_t next) {
  constexpr std::uint64_t steps_between_polls = 256;
  if (++steps_ % steps_between_polls == 0 && !meter_.poll()) return false;
  if (next == queue_.size()) return changes_.empty() || (*visit_)(changes_);
  Line& line = lines_[queue_[next]];
  const Shelf& shelf = lexicon_.shelf(line.spelling.size());
  const std::vector<Block> words = near_words(queue_[next]);
  bool goes_on = true;
  line.is_settled = true;
  for_each_word(words,
                [&](WordId word) { goes_on = goes_on && try_word(next, shelf.spelling(word)); });
  line.is_settled = false;
  return goes_on;
}

bool Variations::try_word(std::size_t next, std::string_view word) {
  const Line& line = lines_[queue_[next]];
  const std::size_t changed = changes_.size();
  const std::size_t queued = queue_.size();
  for (std::size_t position = 0; position < word.size(); ++position) {
    const int square = line.squares[position];
    if (word[position] == line.spelling[position] ||
        std::ranges::count(changes_, square, &Change::square) > 0) {
      continue;
    }
    changes_.push_back({square, static_cast<Symbol>(word[position])});
    for (const int entry : layout_.through[square]) {
      if (entry == no_entry || lines_[entry].is_settled || lines_[entry].is_called) continue;
      lines_[entry].is_called = true;
      queue_.push_back(entry);
    }
  }
  const bool goes_on = grow(next + 1);
  changes_.resize(changed);
  for (; queue_.size() > queued; queue_.pop_back()) {
    lines_[queue_.back()].is_called = false;
  }
  return goes_on;
}

/// Those with the letters that are decided, and with no more changes than are left.
std::vector<Block> Variations::near_words(int entry) {
  const Line& line = lines_[entry];
  const Spelling now = spelling_after(entry, changes_);
  const Shelf& shelf = lexicon_.shelf(now.size());
  if (shelf.size() == 0) return {};
  const std::size_t blocks = shelf.blocks();
  std::vector<SymbolSet> allowed(now.size(), ~SymbolSet{0});
  std::vector<int> free;
  for (int position = 0; position < std::ssize(now); ++position) {
    if (may_change(line.squares[position])) {
      free.push_back(position);
    } else {
      allowed[position] = set_of(now[position]);
    }
  }
  const std::size_t spare = most_ - changes_.size();
  std::vector<Block> words = shelf.matching(allowed);
  if (spare >= free.size()) return words;
  // For each number of changes up to the spare ones, the words that have needed no more so far.
  std::vector<Block> within(spare + 1);
  for (std::size_t block = 0; block < blocks; ++block) {
    if (words[block] == 0) continue;
    std::ranges::fill(within, words[block]);
    for (const int position : free) {
      const Block same = now[position] == foreign ? 0 : shelf.with(position, now[position])[block];
      for (std::size_t count = spare; count > 0; --count) {
        within[count] = (within[count] & same) | within[count - 1];
      }
      within[0] &= same;
    }
    has_larger_ = has_larger_ || within[spare] != words[block];
    words[block] = within[spare];
  }
  return words;
}

bool Variations::may_change(int square) const {
  return square >= 0 && !is_held_[square] &&
         std::ranges::none_of(layout_.through[square], [&](int entry) {
           return entry != no_entry && lines_[entry].is_settled;
         });
}

}  // namespace puzzlesmith::crossword
