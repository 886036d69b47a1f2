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
  for (Line& line : lines_) {
    line.neighbours.reset();
  }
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
  constexpr std::uint64_t steps_between_polls = 4096;
  if (next == queue_.size()) return (*visit_)(changes_);
  Line& line = lines_[queue_[next]];
  const Shelf& shelf = lexicon_.shelf(line.spelling.size());
  if (!line.neighbours) line.neighbours.emplace(shelf, line.spelling, most_);
  has_larger_ = has_larger_ || most_ < shelf.length();
  // Its word must have the letters that crossings have given it.
  std::span<const Neighbours::Neighbour> words = line.neighbours->all();
  int given = 0;
  for (const auto [square, symbol] : changes_) {
    const auto place = std::ranges::find(line.squares, square);
    if (place == line.squares.end()) continue;
    words = line.neighbours->with(static_cast<int>(place - line.squares.begin()), symbol);
    ++given;
  }
  for (const auto [word, distance] : words) {
    if (++steps_ % steps_between_polls == 0 && !meter_.poll()) return false;
    if (std::ssize(changes_) + distance - given > most_) {
      has_larger_ = true;
      break;
    }
    if (!try_word(next, shelf.spelling(word))) return false;
  }
  return true;
}

bool Variations::try_word(std::size_t next, std::string_view word) {
  Line& line = lines_[queue_[next]];
  const std::size_t changed = changes_.size();
  const std::size_t queued = queue_.size();
  bool goes_on = true;
  if (add_changes(line, word)) {
    line.is_settled = true;
    for (const Change& change : std::span(changes_).subspan(changed)) {
      for (const int entry : layout_.through[change.square]) {
        if (entry == no_entry || lines_[entry].is_settled || lines_[entry].is_called) continue;
        lines_[entry].is_called = true;
        queue_.push_back(entry);
      }
    }
    goes_on = grow(next + 1);
    line.is_settled = false;
  }
  changes_.resize(changed);
  for (; queue_.size() > queued; queue_.pop_back()) {
    lines_[queue_.back()].is_called = false;
  }
  return goes_on;
}

/// False if the word would undo a change, or make one that is not allowed.
bool Variations::add_changes(const Line& line, std::string_view word) {
  for (std::size_t position = 0; position < word.size(); ++position) {
    const int square = line.squares[position];
    const auto symbol = static_cast<Symbol>(word[position]);
    const auto earlier = std::ranges::find(changes_, square, &Change::square);
    if (earlier != changes_.end()) {
      if (earlier->symbol != symbol) return false;
    } else if (word[position] != line.spelling[position]) {
      if (!may_change(square)) return false;
      changes_.push_back({square, symbol});
    }
  }
  return true;
}

bool Variations::may_change(int square) const {
  return square >= 0 && !is_held_[square] &&
         std::ranges::none_of(layout_.through[square], [&](int entry) {
           return entry != no_entry && lines_[entry].is_settled;
         });
}

}  // namespace puzzlesmith::crossword
