#include <algorithm>
#include <array>
#include <map>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "crossword/grid.h"
#include "crossword/letters.h"
#include "puzzlesmith/crossword/check.h"

namespace puzzlesmith::crossword {
namespace {

class Surveyor {
 public:
  explicit Surveyor(const Puzzle& puzzle) : puzzle_(puzzle), layout_(puzzle) {}

  [[nodiscard]] std::vector<Fault> survey() && {
    if (puzzle_.style != Style::free) {
      find_unchecked_squares();
      for (const Entry& entry : layout_.entries) {
        survey_entry(entry);
      }
      find_asymmetry();
      find_islands();
    }
    find_repeats();
    std::ranges::stable_sort(faults_, {}, &Fault::kind);
    return std::move(faults_);
  }

 private:
  using Kind = Fault::Kind;

  [[nodiscard]] int size() const { return puzzle_.rows * puzzle_.columns; }
  [[nodiscard]] bool is_light(int square) const { return puzzle_.squares[square].is_light(); }

  void find_unchecked_squares() {
    for (int square = 0; square < size(); ++square) {
      const auto entries = 2 - std::ranges::count(layout_.through[square], no_entry);
      const int needed = puzzle_.style == Style::american ? 2 : 1;
      if (!is_light(square) || entries >= needed) continue;
      const std::string name = name_of(puzzle_, square);
      faults_.push_back(
          {Kind::unchecked,
           {square},
           name,
           name + " is unchecked: it is in " + (entries == 0 ? "no entry" : "only one entry")});
    }
  }

  void survey_entry(const Entry& entry) {
    const std::string name = to_string(entry.label);
    const auto length = std::ssize(entry.squares);
    if (length < 3) {
      faults_.push_back({Kind::short_entry, entry.squares, name,
                         name + " is too short: it has 2 squares, and needs 3"});
    }
    if (puzzle_.style != Style::british) return;
    std::vector<int> unchecked;
    int in_a_row = 0;
    int most_in_a_row = 0;
    for (const int square : entry.squares) {
      in_a_row = layout_.is_checked(square) ? 0 : in_a_row + 1;
      most_in_a_row = std::max(most_in_a_row, in_a_row);
      if (in_a_row > 0) unchecked.push_back(square);
    }
    if (most_in_a_row >= 3) {
      faults_.push_back(
          {Kind::unchecked, unchecked, name,
           name + " has " + std::to_string(most_in_a_row) + " unchecked squares in a row"});
    } else if (3 * std::ssize(unchecked) > 2 * length) {
      faults_.push_back({Kind::unchecked, unchecked, name,
                         name + " has " + std::to_string(unchecked.size()) + " of its " +
                             std::to_string(length) + " squares unchecked"});
    }
  }

  [[nodiscard]] bool is_barred(int square, int step) const {
    const Square& own = puzzle_.squares[square];
    const bool is_inside =
        step == puzzle_.columns ? square + step < size() : (square + 1) % puzzle_.columns != 0;
    return is_inside && own.is_light() && is_light(square + step) &&
           (step == puzzle_.columns ? own.has_bar_below : own.has_bar_right);
  }

  void find_asymmetry() {
    for (int square = 0; square < size(); ++square) {
      const int image = size() - 1 - square;
      const auto lacks_image = [&](int step) {
        return is_barred(square, step) && !is_barred(image - step, step);
      };
      const bool is_lone_block = !is_light(square) && is_light(image);
      if (!is_lone_block && !lacks_image(1) && !lacks_image(puzzle_.columns)) continue;
      const std::string name = name_of(puzzle_, square);
      faults_.push_back({Kind::asymmetric,
                         {square, image},
                         name,
                         std::string("the ") + (is_lone_block ? "block" : "bar") + " at " + name +
                             " breaks the half-turn symmetry: there is none at " +
                             name_of(puzzle_, image)});
    }
  }

  /// The lights that entries join to this one.
  [[nodiscard]] std::vector<int> area_of(int start, std::vector<bool>& seen) const {
    std::vector<int> area{start};
    seen[start] = true;
    for (std::size_t next = 0; next < area.size(); ++next) {
      for (const int entry : layout_.through[area[next]]) {
        if (entry == no_entry) continue;
        for (const int square : layout_.entries[entry].squares) {
          if (!seen[square]) area.push_back(square);
          seen[square] = true;
        }
      }
    }
    std::ranges::sort(area);
    return area;
  }

  void find_islands() {
    std::vector<bool> seen(size());
    std::vector<std::vector<int>> areas;
    for (int square = 0; square < size(); ++square) {
      if (is_light(square) && !seen[square]) areas.push_back(area_of(square, seen));
    }
    if (areas.empty()) {
      faults_.push_back({Kind::disconnected, {}, "r1c1", "the grid has only blocks"});
      return;
    }
    areas.erase(std::ranges::max_element(areas, {}, &std::vector<int>::size));
    for (const std::vector<int>& area : areas) {
      const std::string name = name_of(puzzle_, area[0]);
      faults_.push_back({Kind::disconnected, area, name,
                         "the area of " + counted(area.size(), "square") + " at " + name +
                             " is not connected to the rest"});
    }
  }

  void find_repeats() {
    struct Uses {
      std::string answer;
      std::vector<const Entry*> entries;
    };
    std::map<std::u32string, Uses> by_word;
    for (const Entry& entry : layout_.entries) {
      if (!is_complete(puzzle_, entry)) continue;
      for (const std::string& answer : answers_of(puzzle_, entry)) {
        Uses& uses = by_word[folded(answer)];
        uses.answer = answer;
        if (uses.entries.empty() || uses.entries.back() != &entry) uses.entries.push_back(&entry);
      }
    }
    for (const auto& [word, uses] : by_word) {
      if (uses.entries.size() < 2 || word.empty()) continue;
      Fault& fault = faults_.emplace_back(Fault{Kind::repeated});
      std::vector<std::string> names;
      for (const Entry* entry : uses.entries) {
        names.push_back(to_string(entry->label));
        fault.squares.insert(fault.squares.end(), entry->squares.begin(), entry->squares.end());
      }
      fault.place = joined(names, ",");
      fault.text = uses.answer + " is repeated, at " + joined(names, " and ");
    }
  }

  const Puzzle& puzzle_;
  Layout layout_;
  std::vector<Fault> faults_;
};

}  // namespace

std::string_view to_string(Fault::Kind kind) {
  constexpr auto names = std::to_array<std::string_view>(
      {"unchecked", "short", "asymmetric", "disconnected", "repeated", "schrodinger"});
  return names[static_cast<std::size_t>(kind)];
}

std::vector<Fault> check_structure(const Puzzle& puzzle) {
  return Surveyor(puzzle).survey();
}

}  // namespace puzzlesmith::crossword
