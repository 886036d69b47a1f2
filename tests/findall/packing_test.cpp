#include <gmock/gmock.h>

#include <map>

#include "core/random.h"
#include "findall/formats/reader.h"
#include "findall/packing/catalogue.h"
#include "findall/packing/packing.h"
#include "findall/plain.h"
#include "findall/setter/changes.h"
#include "puzzlesmith/findall.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using namespace findall;

std::uint64_t solutions_of(const std::string& text, Counting counting = Counting::all) {
  return count(parse(text, counting)).solutions;
}

TEST(Packing, GivesThePublishedCounts) {
  const std::map<std::string, std::uint64_t> distinct{
      {"6x10", 2339}, {"5x12", 1010}, {"4x15", 368}, {"3x20", 2}};
  for (const auto& [size, count] : distinct) {
    EXPECT_EQ(solutions_of("board: " + size + "\npieces: pentominoes", Counting::distinct), count);
  }
  EXPECT_EQ(solutions_of("board: 4x15\npieces: pentominoes"), 4 * 368);
  const std::string holed =
      "board: ########/########/########/###..###/###..###/########/########/########";
  EXPECT_EQ(solutions_of(holed + " ; pieces: pentominoes", Counting::distinct), 65);
  EXPECT_EQ(solutions_of("board: 6x6\npieces: 18 dominoes"), 6728);
  EXPECT_EQ(solutions_of("board: 6x6\npieces: any domino", Counting::distinct), 930);
  EXPECT_EQ(solutions_of("board: 4x4\npieces: tetrominoes any"), 117);
  EXPECT_EQ(pieces_named("hexominoes").size(), 35);
}

TEST(Packing, EightQueensHave92SolutionsOfWhich12AreDistinct) {
  const std::string queens = read_file(PUZZLESMITH_SOURCE_DIR "/examples/findall/queens.dlx");
  EXPECT_EQ(solutions_of(queens), 92);
  EXPECT_EQ(solutions_of(queens, Counting::distinct), 12);
}

TEST(Packing, ItsMatrixHasTheSymmetriesOfItsBoard) {
  EXPECT_EQ(solutions_of(read_one("board: 3x20\npieces: pentominoes")->dlx(), Counting::distinct),
            2);
}

Setup random_setup(Random& random) {
  Setup setup{.rows = 3, .columns = 3 + static_cast<int>(random.below(2))};
  const bool is_whole = random.below(2) == 0;
  for (int cell = 0; cell < 3 * setup.columns; ++cell) {
    if (is_whole || cell == 0 || random.below(6) > 0)
      setup.board.push_back({cell / setup.columns, cell % setup.columns});
  }
  setup.moves = static_cast<Moves>(random.below(3));
  setup.uses_all = random.below(2) == 0;
  std::vector<std::string> names{"I1", "I2", "I3", "L3", "L4", "T4", "O4", "S4"};
  if (setup.moves != Moves::turn_and_flip) names.insert(names.end(), {"J4", "Z4"});
  random.shuffle(names);
  for (int kind = 0; kind < 4; ++kind) {
    const int copies = random.below(3) == 0 ? Kind::any : 1 + static_cast<int>(random.below(2));
    setup.kinds.push_back(
        {static_cast<char>('A' + kind), pieces_named(names[kind])[0].shape, copies});
  }
  return setup;
}

using Tiling = std::set<Cells>;

/// Lays a piece on the first open cell, in every way.
void tile(const Setup& setup, const std::set<Cell>& open, std::vector<int> left, const Tiling& laid,
          std::set<Tiling>& found) {
  const auto is_spent = [&](int copies) { return !setup.uses_all || copies == 0 || copies > 100; };
  if (open.empty() && std::ranges::all_of(left, is_spent)) found.insert(laid);
  for (std::size_t kind = 0; kind < left.size() && !open.empty(); ++kind) {
    for (Cells cells : orientations(setup.kinds[kind].shape, setup.moves)) {
      const Cell shift{open.begin()->row - cells[0].row, open.begin()->column - cells[0].column};
      std::set<Cell> rest = open;
      for (Cell& cell : cells) {
        rest.erase(cell = {cell.row + shift.row, cell.column + shift.column});
      }
      if (left[kind] == 0 || rest.size() + cells.size() != open.size()) continue;
      Tiling more = laid;
      more.insert(cells);
      --left[kind];
      tile(setup, rest, left, more, found);
      ++left[kind];
    }
  }
}

std::set<Tiling> tilings_of(const Setup& setup) {
  std::vector<int> left;
  for (const Kind& kind : setup.kinds) {
    left.push_back(kind.copies);
  }
  std::set<Tiling> found;
  tile(setup, {setup.board.begin(), setup.board.end()}, left, {}, found);
  return found;
}

std::size_t classes_of(const Setup& setup, const std::set<Tiling>& tilings) {
  std::set<Tiling> classes;
  for (const Tiling& tiling : tilings) {
    Tiling least = tiling;
    for (int transform = 1; transform < transforms; ++transform) {
      Cells board = setup.board;
      std::ranges::transform(board, board.begin(),
                             [&](Cell cell) { return transformed(cell, transform); });
      Tiling image;
      for (Cells cells : tiling) {
        for (Cell& cell : cells) {
          cell = transformed(cell, transform);
          cell = {cell.row - first_corner(board).row, cell.column - first_corner(board).column};
        }
        std::ranges::sort(cells);
        image.insert(cells);
      }
      if (tilings.contains(image)) least = std::min(least, image);
    }
    classes.insert(least);
  }
  return classes.size();
}

TEST(Packing, CountsAsLayingPiecesOneByOneDoes) {
  Random random(6);
  std::size_t total = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const findall::Setup setup = random_setup(random);
    const std::set<Tiling> tilings = tilings_of(setup);
    total += tilings.size();
    const Problem problem = make_packing(setup, {});
    ASSERT_EQ(solutions_of(problem->field()), tilings.size()) << problem->field();
    ASSERT_EQ(read_one(problem->document())->field(), problem->field());
    // Where pieces may not be flipped, a reflection need not be a symmetry of the whole puzzle.
    if (setup.moves != Moves::turn_and_flip) continue;
    ASSERT_EQ(solutions_of(problem->field(), Counting::distinct), classes_of(setup, tilings))
        << problem->field();
  }
  EXPECT_GT(total, 10'000);
}

TEST(Packing, MirrorImagesOfOneSidedPiecesAreSymmetric) {
  const std::string pair = "board: 2x4\nmoves: turn\npieces: ";
  EXPECT_EQ(solutions_of(pair + "any L4, any J4"), 2);
  EXPECT_EQ(solutions_of(pair + "any L4, any J4", Counting::distinct), 1);
  EXPECT_EQ(solutions_of(pair + "any L4", Counting::distinct), 1);
}

/// The fewest options of one solution that no other has all of.
std::size_t fewest_pins(const std::set<Selection>& solutions) {
  std::size_t fewest = 99;
  for (const Selection& solution : solutions) {
    for (unsigned mask = 0; mask < 1U << solution.size(); ++mask) {
      Selection pins;
      std::ranges::copy_if(solution, std::back_inserter(pins), [&](const int& option) {
        return (mask >> (&option - solution.data()) & 1) != 0;
      });
      const auto has_pins = [&](const Selection& other) {
        return std::ranges::includes(other, pins);
      };
      if (pins.size() < fewest && std::ranges::count_if(solutions, has_pins) == 1)
        fewest = pins.size();
    }
  }
  return fewest;
}

TEST(Packing, RepairPlacesTheFewestPiecesAndMinimizeKeepsThem) {
  Random random(7);
  for (int tested = 0; tested < 60;) {
    const Problem problem = make_packing(random_setup(random), {});
    const std::set<Selection> solutions = PlainCover(problem->cover).solutions;
    if (solutions.size() < 2 || solutions.size() > 150) continue;
    ++tested;
    const Mended mended = repair(problem, 1, {}, Look::field, {});
    ASSERT_EQ(solutions_of(mended.product.document), 1) << problem->field();
    ASSERT_TRUE(mended.smallest);
    ASSERT_EQ(mended.added.size(), fewest_pins(solutions)) << problem->field();
    ASSERT_EQ(find_needless(read_one(mended.product.text), {}).clues, 0);
    const Product fewer =
        minimize(problem->with_chosen(*solutions.begin()), tested, Look::field, {});
    ASSERT_EQ(solutions_of(fewer.text), 1) << problem->field();
    ASSERT_EQ(find_needless(read_one(fewer.text), {}).clues, 0);
  }
}

TEST(Packing, IsTheSameHoweverItIsTyped) {
  for (const std::string text :
       {"board:\n####\n###.\n###.\npieces: L4, O4, domino\n",
        "A title\n\nBOARD\n  X X X X\n  X X X .\n  X X X .\n\nPieces\n#  ##  #\n#  ##  #\n##\n",
        "\xEF\xBB\xBF// Hm\r\npieces:\r\nLLL OO DD\r\nL   OO\r\nboard:\r....\r...\r...",
        "board:\n1,1,1,1\n1,1,1,0\n1,1,1,0\npiece L:\n###\n#..\npiece O4\npiece d x1: ##",
        "board 3x4\n■■■■\n■■■□\n■■■□\npieces = 1 l4 and 1 o4 and i2"}) {
    EXPECT_EQ(read_one(text)->fingerprint(),
              read_one("board: ####/###/### ; pieces: L4 O4 I2")->fingerprint())
        << text;
    EXPECT_TRUE(looks_like_findall(text)) << text;
  }
}

TEST(FindAllRecognition, LeavesCollectionsAndGridsToOtherGenres) {
  EXPECT_TRUE(looks_like_findall("a b c\na b\nc\nb d\n"));
  EXPECT_FALSE(looks_like_findall("1.3. easy unique\n.2.4 easy unique\n"));
  EXPECT_FALSE(looks_like_findall("1.3. layout=4x4\n1.3. layout=4x4\n"));
  EXPECT_FALSE(looks_like_findall("1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2\n"));
}

TEST(FindAllLibrary, ReadsWritesAndListsACollection) {
  const std::vector<Puzzle> puzzles =
      parse_all("board: 2x3 ; pieces: 3 dominoes\na b || a || b || a b\n");
  ASSERT_EQ(puzzles.size(), 2);
  EXPECT_EQ(count(parse(to_string(puzzles[0]), Counting::distinct)), Count{2});
  std::set<std::string> solutions;
  for_each_solution(puzzles[1],
                    [&](std::string_view one) { return solutions.emplace(one).second; });
  EXPECT_THAT(solutions, ::testing::ElementsAre("a b", "a | b"));
  EXPECT_THROW(static_cast<void>(parse_all("\n")), InputError);
  EXPECT_THROW(static_cast<void>(count(puzzles[0], 0)), std::invalid_argument);
}

TEST(FindAllLibrary, TheSearchForABoardsSymmetriesHeedsTheBudget) {
  const Problem problem = read_one("board: 40x40 ; pieces: any dominoes", true);
  const Budget budget;
  Meter meter(budget);
  meter.allow_polls(1);
  EXPECT_TRUE(problem->census(meter).symmetries.empty());
  Meter patient(budget);
  EXPECT_EQ(problem->census(patient).symmetries.size(), 7);
}

TEST(FindAllFaults, AreNamedWithTheirLine) {
  const std::map<std::string, std::string> faults{
      {"a b | c\na c:1\nb d", "line 3: 'd' is not in the line of items"},
      {"a b\na:1 b", "line 2: 'a:1': only a secondary item can have a colour"},
      {"a b a\na b", "line 1: item 'a' is listed twice"},
      {"| note\na b\n\na b a", "line 4: the option has item 'a' twice"},
      {"2:3|a b\na b", "has a multiplicity, which is not supported"},
      {"board: 2x2\npieces: Q", "line 2: 'Q' names no piece"},
      {"board:\n###\n#AA\npieces: L3 L3", "line 3: the 'A' at r2c2 is not the shape of any piece"},
      {"board: 2x2\npiece A:\n#.\n.#", "line 2: a piece must be in one part"},
      {"board: 2x2\npieces:\nAA A", "line 3: two different pieces are named A"},
      {"board: 2x2\npieces: O4\nsymmetry: yes", "line 3: 'symmetry: yes' is neither"},
      {"board: 201x2\npieces: O4", "line 1: a board has from 1 to 200 rows and columns"},
      {"board: 200x200\npieces: hexominoes", "20 million cells, which is the limit"},
      {"board: 2x2", "line 1: there is no line 'pieces:'"}};
  for (const auto& [text, fault] : faults) {
    const auto read = [&text = text] { static_cast<void>(read_one(text)); };
    EXPECT_THAT(read, ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(fault)));
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
