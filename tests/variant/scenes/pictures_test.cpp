#include "variant/scenes/pictures.h"

#include <gmock/gmock.h>

#include <set>

#include "../sample_puzzles.h"
#include "variant/formats/formats.h"
#include "variant/scenes/outline.h"

namespace puzzlesmith::variant::scenes {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pair;
using ::testing::UnorderedElementsAre;

/// What a scene is made of, whatever the kinds of its shapes.
struct Inventory {
  explicit Inventory(const draw::Scene& scene) {
    for (const draw::Shape& shape : scene.shapes) {
      std::visit(*this, shape);
    }
  }

  void operator()(const draw::Path& path) {
    for (const Run& run : path.runs) {
      std::ranges::copy(run, std::back_inserter(points));
    }
    paint(path.fill, path.stroke);
  }
  void operator()(const draw::Rectangle& box) {
    points.insert(points.end(), {box.corner, box.corner + Point{box.size.width, box.size.height}});
    paint(box.fill, box.stroke);
  }
  void operator()(const draw::Circle& circle) {
    const Point reach{circle.radius, circle.radius};
    points.insert(points.end(), {circle.centre - reach, circle.centre + reach});
    paint(circle.fill, circle.stroke);
  }
  void operator()(const draw::Text& text) {
    points.push_back(text.at);
    texts.push_back(text);
    colours.push_back(text.colour);
  }
  void operator()(const draw::Raster& /*raster*/) {}

  void paint(std::optional<Colour> fill, const std::optional<draw::Stroke>& stroke) {
    if (fill) colours.push_back(*fill);
    if (!stroke) return;
    colours.push_back(stroke->colour);
    widths.push_back(stroke->width);
  }

  std::vector<Point> points;
  std::vector<Colour> colours;
  std::vector<double> widths;
  std::vector<draw::Text> texts;
};

void expect_printable(const Drawing& drawing) {
  const draw::Scene scene = drawing.draw({drawing.least_cell, false});
  const Inventory made(scene);
  EXPECT_NEAR(scene.size.width, drawing.columns * drawing.least_cell, 1e-6);
  EXPECT_NEAR(scene.size.height, drawing.rows * drawing.least_cell, 1e-6);
  EXPECT_GE(std::ranges::min(made.widths), draw::thinnest_line);
  EXPECT_TRUE(std::ranges::all_of(
      made.texts, [](const draw::Text& text) { return text.size > draw::smallest_text - 1e-6; }));
  EXPECT_TRUE(std::ranges::all_of(made.colours, [](Colour colour) {
    return colour.red == colour.green && colour.green == colour.blue && colour.opacity == 1;
  }));
  EXPECT_TRUE(std::ranges::all_of(made.points, [&](Point at) {
    return at.x >= 0 && at.y >= 0 && at.x <= scene.size.width && at.y <= scene.size.height;
  }));
}

/// Each text of a board, with the square that its middle is in.
std::vector<std::pair<std::string, std::string>> writing_on(const std::string& text) {
  constexpr double cell = 100;
  std::vector<std::pair<std::string, std::string>> found;
  for (const draw::Text& each : Inventory(picture_of_board(read_puzzle(text)).draw({cell})).texts) {
    const double middle = each.at.y - draw::baseline_for_middle(0, each.size);
    found.emplace_back(each.text, place_name({static_cast<int>((middle / cell) - 1e-9) - 1,
                                              static_cast<int>((each.at.x / cell) - 1e-9) - 1}));
  }
  return found;
}

/// By the crossings of a ray that heads east.
bool encloses(const std::vector<Run>& loops, Point point) {
  bool is_inside = false;
  for (const Run& loop : loops) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
      const Point from = loop[index];
      const Point to = loop[(index + 1) % loop.size()];
      if ((from.y < point.y) != (to.y < point.y) && from.x > point.x) is_inside = !is_inside;
    }
  }
  return is_inside;
}

TEST(VariantPictures, AnOutlineHoldsItsCellsAndKeepsInsideTheirEdges) {
  constexpr int size = 6;
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    Cells cells;
    for (Cell cell = 0; cell < size * size; ++cell) {
      if (random.below(3) > 0) cells.push_back(cell);
    }
    const auto loops = outline_of(cells, size, 0.1);
    const auto has = [&](Cell cell) { return std::ranges::count(cells, cell) > 0; };
    for (Cell cell = 0; cell < size * size; ++cell) {
      const Point middle = middle_of(cell, size);
      ASSERT_EQ(encloses(loops, middle), has(cell));
      for (const Cell next : neighbours(cell, size)) {
        const Point near_edge = middle + (middle_of(next, size) - middle) * 0.45;
        ASSERT_EQ(encloses(loops, near_edge), has(cell) && has(next));
      }
    }
  }
}

TEST(VariantPictures, EveryRuleIsStatedAndPrintableAtEverySize) {
  Random random(2);
  for (const int size : {4, 6, 9, 16}) {
    Puzzle puzzle = blank_puzzle(size);
    Grid grid(puzzle.cell_count());
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      grid[cell] = 1 + ((cell + (cell / size)) % size);
    }
    for (const RuleEntry& entry : rules()) {
      puzzle.constraints.push_back(ConstraintSampler(puzzle, random).obeyed_by(entry.rule, grid));
    }
    const Drawing stated = picture_of_puzzle(puzzle);
    std::string words;
    for (const draw::Text& text : Inventory(stated.draw({30})).texts) {
      words += text.text + " ";
    }
    for (const Constraint& each : puzzle.constraints) {
      EXPECT_THAT(words, HasSubstr(entry_of(each.rule).sentence(each, puzzle)));
    }
    for (const Drawing& drawing :
         {stated, picture_of_puzzle(puzzle, puzzle.pencil_marks), picture_of_answer(puzzle, grid),
          picture_of_solutions(puzzle, grid, grid), picture_of_conflict(puzzle, {0})}) {
      expect_printable(drawing);
    }
  }
}

TEST(VariantPictures, AnAnswerHasCagesAndDotsButNoSums) {
  const Grid grid = read_grid("1234341221434321", 4);
  const auto drawn = [&](const std::string& text) {
    return Inventory(picture_of_answer(read_puzzle(text), grid).draw({30}));
  };
  const Inventory bare = drawn("variant 4x4");
  for (const std::string mark : {"cage 3: r1c1 r1c2", "ratio: r1c1 r1c2"}) {
    const Inventory marked = drawn("variant 4x4; " + mark);
    EXPECT_GT(marked.points.size(), bare.points.size()) << mark;
    EXPECT_EQ(marked.texts.size(), bare.texts.size()) << mark;
  }
}

TEST(VariantPictures, WhispersWithDifferentGapsAreToldApart) {
  const std::vector<Sentence> sentences =
      rules_in_words(read_puzzle("variant 9x9; whispers: r1c1 r1c2; whispers 4: r3c1 r3c2"));
  EXPECT_THAT(sentences.at(1).text, HasSubstr("at r1c1 differ by at least 5"));
  EXPECT_THAT(sentences.at(2).text, HasSubstr("at r3c1 differ by at least 4"));
}

TEST(VariantPictures, KindsOfLineDifferInShapeAndNotOnlyInColour) {
  std::set<std::pair<std::size_t, std::vector<double>>> shapes;
  std::size_t kinds = 0;
  for (const RuleEntry& entry : rules()) {
    if (entry.shape != Shape::lines) continue;
    Puzzle puzzle = blank_puzzle(9);
    puzzle.constraints.push_back({.rule = entry.rule, .lines = {{0, 1, 2, 12}}});
    const Inventory made(picture_of_board(puzzle).draw({40, false}));
    shapes.emplace(made.points.size(), made.widths);
    EXPECT_TRUE(rules_in_words(puzzle).back().sample) << entry.name;
    ++kinds;
  }
  EXPECT_EQ(kinds, 9U);
  EXPECT_EQ(shapes.size(), kinds);
}

TEST(VariantPictures, NumbersStandWhereTheyBelong) {
  EXPECT_THAT(writing_on("variant 6x6; cage 11: r3c3 r2c4 r3c4; sandwich 5: r0c2; x-sum 9: r4c7;"
                         "little-killer 12: r7c3 r6c4; xv X: r5c1 r5c2;"
                         "quadruple 1 2: r1c1 r1c2 r2c1 r2c2"),
              UnorderedElementsAre(Pair("11", "r2c4"), Pair("5", "r0c2"), Pair("9", "r4c7"),
                                   Pair("12", "r7c3"), Pair("X", "r5c1"), Pair("1 2", "r1c1")));
}

TEST(VariantPictures, PartsThatDoNotTouchAreLettered) {
  EXPECT_THAT(writing_on("variant 4x4; cage 5: r1c1 r2c2; clone: r3c1 r3c2 / r4c3 r4c4"),
              UnorderedElementsAre(Pair("5a", "r1c1"), Pair("a", "r2c2"), Pair("a", "r3c1"),
                                   Pair("a", "r4c3")));
  EXPECT_THAT(writing_on("variant 4x4; regions: 1112222133334444"),
              UnorderedElementsAre(Pair("A", "r1c1"), Pair("A", "r2c4"), Pair("B", "r1c4"),
                                   Pair("B", "r2c1")));
}

TEST(VariantPictures, CosmeticMarksOfAnyMakeStayInThePicture) {
  Puzzle puzzle = blank_puzzle(4);
  puzzle.cosmetics = {
      {"text", R"({"cells":["R0C2"],"value":7,"size":0.01,"fontC":"#F00"})"},
      {"circle",
       R"({"cells":["R1C1"],"width":1e300,"height":-2,"angle":1e300,"baseC":"#00ff0080"})"},
      {"rectangle", R"({"cells":["R4C4","R5C5"],"width":3,"height":3,"angle":45,"baseC":[]})"},
      {"line", R"({"lines":[["R1C1","R99C1","R0C0"],7,[]],"outlineC":"#12345","width":"wide"})"},
      {"cage", R"({"cells":["R2C2"],"value":"foglight","outlineC":"#0000"})"},
      {"cell", R"({"cell":"R3C3","cArray":["#0000FF"]})"},
      {"text", "[1"}};
  expect_printable(picture_of_puzzle(puzzle));
  const Inventory made(picture_of_board(puzzle).draw({40}));
  EXPECT_THAT(made.texts, ElementsAre(::testing::Field(&draw::Text::text, "7")));
  EXPECT_THAT(made.colours, Contains(draw::rgb(0xFF0000)));
  EXPECT_THAT(made.colours, Contains(draw::rgb(0x0000FF, 0.5F)));
}

TEST(VariantPictures, AKindIsNamedOnlyIfItHasOneFamilyOfRules) {
  const auto name_of = [](const std::string& rest) {
    return rules_of(read_puzzle("variant 4x4; " + rest)).name;
  };
  EXPECT_EQ(name_of("cage 3: r1c1 r1c2"), "Killer Sudoku");
  EXPECT_EQ(name_of("ratio: r1c1 r1c2; non-consecutive; negative-ratio"), "Kropki Sudoku");
  EXPECT_EQ(name_of("regions: 1112122233343444"), "Jigsaw Sudoku");
  EXPECT_EQ(name_of("cage 3: r1c1 r1c2; anti-king"), "Variant Sudoku");
}

}  // namespace
}  // namespace puzzlesmith::variant::scenes
