#include "crossword/scenes/clues.h"

#include <algorithm>
#include <optional>

#include "core/text/characters.h"
#include "crossword/formats/fields.h"
#include "crossword/formats/markup.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword::scenes {
namespace {

constexpr double leading = 1.15 * clue_size;
constexpr double clue_gap = 0.12 * clue_size;
constexpr double gutter = 0.35;
constexpr double least_column = 3.9;

/// A clue or a heading, which is never split between columns.
struct Paragraph {
  std::string number;
  std::vector<std::string> lines;
  bool is_heading = false;

  [[nodiscard]] double height() const {
    return leading * static_cast<double>(lines.size()) + clue_gap;
  }
};

std::vector<Paragraph> paragraphs_of(const Puzzle& puzzle, double measure) {
  std::vector<Paragraph> paragraphs;
  std::optional<Direction> direction;
  for (const Entry& entry : entries_of(puzzle)) {
    if (direction != entry.label.direction) {
      direction = entry.label.direction;
      paragraphs.push_back({"", {direction == Direction::across ? "ACROSS" : "DOWN"}, true});
    }
    const auto clue = puzzle.clues.find(entry.label);
    const auto lengths = puzzle.details.find(clue_detail(entry.label, "Enumeration"));
    std::string text = clue == puzzle.clues.end() ? "" : without_markup(clue->second);
    if (lengths != puzzle.details.end() && !text.ends_with(')')) {
      text += " (" + without_markup(lengths->second) + ")";
    }
    paragraphs.push_back({std::to_string(entry.label.number), wrapped(text, measure)});
  }
  return paragraphs;
}

/// Columns of one width: some under the grid, and then some of full height beside it.
class Columns {
 public:
  Columns(const Puzzle& puzzle, draw::Size grid, int under, int beside)
      : grid_(grid),
        under_(under),
        count_(under_ + beside),
        pitch_(std::max(grid.width + gutter, least_column + gutter) / under_),
        indent_((puzzle.squares.size() > 300 ? 2.2 : 1.6) * clue_size),
        paragraphs_(paragraphs_of(puzzle, (pitch_ - gutter - indent_) / clue_size)) {}

  [[nodiscard]] CluePage shortest_page() const {
    double low = grid_.height;
    double high = grid_.height + 2;
    for (const Paragraph& paragraph : paragraphs_) {
      high += paragraph.height();
    }
    if (page_of_height(low)) high = low;
    while (high - low > leading / 4) {
      const double middle = (low + high) / 2;
      (page_of_height(middle) ? high : low) = middle;
    }
    return page_of_height(high).value_or(CluePage{grid_});
  }

 private:
  [[nodiscard]] double top_of(int column) const {
    return column < under_ ? grid_.height + gutter : 0;
  }

  [[nodiscard]] std::optional<CluePage> page_of_height(double height) const {
    CluePage page{{count_ * pitch_ - gutter, height}};
    int column = 0;
    double y = top_of(0);
    for (auto paragraph = paragraphs_.begin(); paragraph != paragraphs_.end(); ++paragraph) {
      if (paragraph->is_heading && y > top_of(column)) y += leading / 2;
      // A heading stays with its first clue.
      const double room = paragraph->height() + (paragraph->is_heading ? paragraph[1].height() : 0);
      while (y + room > height) {
        if (++column == count_) return std::nullopt;
        y = top_of(column);
      }
      write(*paragraph, {column * pitch_, y + clue_size}, page);
      y += paragraph->height();
    }
    return page;
  }

  void write(const Paragraph& paragraph, draw::Point at, CluePage& page) const {
    using draw::Anchor;
    using draw::Weight;
    if (!paragraph.is_heading) {
      const draw::Point end = at + draw::Point{indent_ - 0.35 * clue_size, 0};
      page.texts.push_back({end, paragraph.number, clue_size, Anchor::right, Weight::bold});
    }
    at.x += indent_;
    for (const std::string& line : paragraph.lines) {
      const Weight weight = paragraph.is_heading ? Weight::bold : Weight::regular;
      if (!line.empty()) page.texts.push_back({at, line, clue_size, Anchor::left, weight});
      at.y += leading;
    }
  }

  draw::Size grid_;
  int under_;
  int count_;
  double pitch_;
  double indent_;
  std::vector<Paragraph> paragraphs_;
};

}  // namespace

double width_of(std::string_view text) {
  double width = 0;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    const auto is_among = [&](std::u32string_view codes) {
      return codes.find(code) != std::u32string_view::npos;
    };
    if (is_among(U" iljI.,:;'!|‘’")) {
      width += 0.27;
    } else if (is_among(U"ftr()[]-\"“”/")) {
      width += 0.38;
    } else if (is_among(U"acekszvxy?_")) {
      width += 0.5;
    } else if (is_among(U"mwMW@%—…") || code >= 0x2300) {
      width += code >= 0x2300 ? 1.2 : 0.9;
    } else {
      width += capital_of(code) == code && code >= 'A' ? 0.68 : 0.57;
    }
  }
  return width;
}

std::vector<std::string> wrapped(std::string_view text, double measure) {
  std::vector<std::string> lines(1);
  for (std::string_view word : parts_of(text, " ")) {
    if (!lines.back().empty()) {
      const bool fits = (width_of(lines.back()) + width_of(word) + width_of(" ")) <= measure;
      if (fits) {
        lines.back() += ' ';
      } else {
        lines.emplace_back();
      }
    }
    // A word that is longer than a line is broken anywhere.
    for (double width = width_of(lines.back()); !word.empty();) {
      std::string character;
      append_utf8(character, take_character(word));
      width += width_of(character);
      if (width > measure + 0.01) {
        lines.emplace_back();
        width = width_of(character);
      }
      lines.back() += character;
    }
  }
  return lines;
}

CluePage set_clues(const Puzzle& puzzle, draw::Size grid) {
  // The best is that which can be printed largest on an upright page.
  const auto extent = [](const CluePage& page) {
    return std::max(page.size.width / 0.76, page.size.height);
  };
  const int most = std::max(1, static_cast<int>((grid.width + gutter) / (least_column + gutter)));
  CluePage best = Columns(puzzle, grid, most, 1).shortest_page();
  for (int under = most; under >= std::max(1, most - 1); --under) {
    for (int beside = most == 1 ? 1 : 0; beside <= 3; ++beside) {
      CluePage page = Columns(puzzle, grid, under, beside).shortest_page();
      if (extent(page) < extent(best)) best = std::move(page);
    }
  }
  return best;
}

}  // namespace puzzlesmith::crossword::scenes
