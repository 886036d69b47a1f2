#include "logic/generate/theme.h"

#include <algorithm>
#include <numeric>

#include "core/text/line_reader.h"
#include "logic/formats/assembly.h"

namespace puzzlesmith::logic {
namespace {

/// So many of the numbers below `count`, rising, with all of `kept` among them.
std::vector<int> choose(int wanted, int count, const std::vector<int>& kept, Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  std::ranges::stable_partition(numbers,
                                [&](int number) { return std::ranges::count(kept, number) > 0; });
  numbers.resize(wanted);
  std::ranges::sort(numbers);
  return numbers;
}

Category shortened(const Category& full, int size, Random& random) {
  std::vector<int> first(full.values.empty() ? 0 : size);
  std::iota(first.begin(), first.end(), 0);
  Category category{.name = full.name, .notes = full.notes};
  for (const int index : choose(size, static_cast<int>(full.items.size()), first, random)) {
    category.items.push_back(full.items[index]);
    if (!full.values.empty()) category.values.push_back(full.values[index]);
    if (!full.aliases.empty()) category.aliases.push_back(full.aliases[index]);
  }
  return category;
}

}  // namespace

Size Theme::capacity() const {
  Size size{std::min(static_cast<int>(heading.categories.size()), most_categories), most_items};
  for (const Category& category : heading.categories) {
    size.items = std::min(size.items, static_cast<int>(category.items.size()));
  }
  return size;
}

Puzzle Theme::cast(Size size, Random& random) const {
  const std::vector<Category>& all = heading.categories;
  const auto ordered =
      std::ranges::find_if(all, [](const Category& one) { return !one.values.empty(); });
  Puzzle puzzle{.title = heading.title, .story = heading.story, .words = heading.words};
  for (const int index : choose(size.categories, static_cast<int>(all.size()),
                                {0, static_cast<int>(ordered - all.begin())}, random)) {
    puzzle.categories.push_back(shortened(all[index], size.items, random));
  }
  return puzzle;
}

Theme read_theme(std::string_view text) {
  constexpr std::size_t most_lines = 2000;
  LineReader source(source_of(text));
  std::vector<Line> lines;
  while (const std::optional<std::string_view> typed = source.next()) {
    Line line = read_line(*typed, source.line());
    if (line.kind == Line::Kind::record && lines.empty())
      return {assemble_theme(lines_of_record(line))};
    if (line.kind >= Line::Kind::title) lines.push_back(std::move(line));
    if (lines.size() > most_lines)
      throw InputError(0, "it is longer than the limit of 2,000 lines");
  }
  return {assemble_theme(std::move(lines))};
}

}  // namespace puzzlesmith::logic
