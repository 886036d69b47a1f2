#pragma once

// Small random crosswords, and plain ways to answer what the engines do. They use no bit sets, no
// propagation and none of the library's entries.

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/random.h"
#include "puzzlesmith/crossword.h"
#include "support/shell.h"

namespace puzzlesmith::crossword::plain {

using Scores = std::map<std::string, int>;

inline std::filesystem::path outside_data() {
  return std::filesystem::path(PUZZLESMITH_SOURCE_DIR) / "../shared/data/crossword";
}

inline std::string example(const std::string& name) {
  return testing::read_file(std::filesystem::path(PUZZLESMITH_SOURCE_DIR) / "examples/crossword" /
                            name);
}

/// Each word of each length, from the first few letters, is taken with this chance in 100.
inline Scores random_words(Random& random, int letters, std::size_t longest, int percent) {
  Scores scores{{"A", 10}};
  std::vector<std::string> all{""};
  for (std::size_t next = 0; all[next].size() < longest; ++next) {
    for (int letter = 0; letter < letters; ++letter) {
      all.push_back(all[next] + static_cast<char>('A' + letter));
      if (static_cast<int>(random.below(100)) >= percent) continue;
      scores[all.back()] = static_cast<int>(10 * random.below(6));
    }
  }
  return scores;
}

inline WordList list_of(const Scores& scores) {
  std::string text;
  for (const auto& [word, score] : scores) {
    text += word + ";" + std::to_string(score) + "\n";
  }
  return WordList(text);
}

/// Letters, `#` and `.`, row by row.
struct Grid {
  int columns = 0;
  std::string squares{};

  [[nodiscard]] Puzzle puzzle() const {
    std::string text;
    for (std::size_t start = 0; start < squares.size(); start += columns) {
      text += squares.substr(start, columns) + "\n";
    }
    return parse("Style: free\n" + text);
  }

  /// Every run of two or more lights.
  [[nodiscard]] std::vector<std::vector<int>> runs() const {
    std::vector<std::vector<int>> all;
    const int size = static_cast<int>(squares.size());
    for (const int step : {1, columns}) {
      const auto follows = [&](int square) {
        return square >= step && square < size && (step > 1 || square % columns != 0) &&
               squares[square] != '#' && squares[square - step] != '#';
      };
      for (int square = 0; square < size; ++square) {
        if (follows(square) || !follows(square + step)) continue;
        all.push_back({square});
        while (follows(all.back().back() + step)) {
          all.back().push_back(all.back().back() + step);
        }
      }
    }
    return all;
  }

  [[nodiscard]] std::string word(const std::vector<int>& run) const {
    std::string text;
    for (const int square : run) {
      text += squares[square];
    }
    return text;
  }
};

inline Grid grid_of(const Puzzle& puzzle) {
  Grid grid{puzzle.columns};
  for (const Square& square : puzzle.squares) {
    const char light = square.readings.empty() ? '.' : square.readings[0][0];
    grid.squares += square.is_light() ? light : '#';
  }
  return grid;
}

/// Every light is in an entry.
inline Grid random_grid(Random& random, int rows, int columns, int letters, int percent_empty) {
  Grid grid{columns};
  for (int square = 0; square < rows * columns; ++square) {
    const char letter = static_cast<char>('A' + random.below(letters));
    const char light = static_cast<int>(random.below(100)) < percent_empty ? '.' : letter;
    grid.squares += random.below(7) == 0 ? '#' : light;
  }
  std::string joined(grid.squares.size(), '#');
  for (const std::vector<int>& run : grid.runs()) {
    for (const int square : run) {
      joined[square] = grid.squares[square];
    }
  }
  return {columns, joined};
}

/// Tries every letter in every empty square.
inline std::set<std::string> all_fills(const Grid& given, const Scores& scores, int letters) {
  const auto runs = given.runs();
  std::set<std::string> fills;
  Grid grid = given;
  const auto is_allowed = [&](const std::vector<int>& run) {
    const std::string word = grid.word(run);
    if (word == given.word(run) || word.find('.') != std::string::npos) return true;
    return scores.contains(word) &&
           std::ranges::count(runs, word, [&](const auto& each) { return grid.word(each); }) == 1;
  };
  const std::function<void()> extend = [&] {
    if (!std::ranges::all_of(runs, is_allowed)) return;
    const std::size_t square = grid.squares.find('.');
    if (square == std::string::npos) fills.insert(grid.squares);
    for (int letter = 0; letter < letters && square != std::string::npos; ++letter) {
      grid.squares[square] = static_cast<char>('A' + letter);
      extend();
      grid.squares[square] = '.';
    }
  };
  extend();
  return fills;
}

/// By square.
using Changes = std::map<int, char>;

inline Grid changed(Grid grid, const Changes& changes) {
  for (const auto& [square, letter] : changes) {
    grid.squares[square] = letter;
  }
  return grid;
}

/// Every way to change up to so many squares that makes a word of each entry that it touches.
inline std::set<Changes> all_variations(const Grid& grid, const Scores& scores, int letters,
                                        std::size_t most) {
  const auto runs = grid.runs();
  std::set<Changes> found;
  Changes changes;
  const std::function<void(int)> extend = [&](int first) {
    const Grid other = changed(grid, changes);
    const auto works = [&](const std::vector<int>& run) {
      return other.word(run) == grid.word(run) || scores.contains(other.word(run));
    };
    if (!changes.empty() && std::ranges::all_of(runs, works)) found.insert(changes);
    for (int square = first; square < std::ssize(grid.squares) && changes.size() < most; ++square) {
      for (char letter = 'A'; letter < 'A' + letters && grid.squares[square] != '#'; ++letter) {
        if (letter == grid.squares[square]) continue;
        changes[square] = letter;
        extend(square + 1);
        changes.erase(square);
      }
    }
  };
  extend(0);
  return found;
}

/// The variations that hold no other.
inline std::set<Changes> all_rogues(const Grid& grid, const Scores& scores, int letters,
                                    std::size_t most) {
  const std::set<Changes> variations = all_variations(grid, scores, letters, most);
  std::set<Changes> rogues = variations;
  std::erase_if(rogues, [&](const Changes& whole) {
    return std::ranges::any_of(variations, [&](const Changes& part) {
      return part.size() < whole.size() && std::ranges::includes(whole, part);
    });
  });
  return rogues;
}

}  // namespace puzzlesmith::crossword::plain
