#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "studio/desk/asking.h"
#include "studio/http/url.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Collections : public Asked {
 protected:
  void add(const std::string& text) const {
    ASSERT_EQ(post("/collections/1/add", {{"text", text}}).status, 303);
  }

  /// Gives the address of the book's page, once that has its outcome.
  [[nodiscard]] std::string make_book(const Pairs& form) const {
    std::string page = post("/collections/1/books", form).headers.at("location");
    EXPECT_TRUE(eventually([&] { return get(page).body.find("book-done") != std::string::npos; }));
    return page;
  }
};

/// Each number gives another puzzle.
std::string numbered_draft(int number) {
  std::string grid = std::to_string(number);
  std::ranges::replace(grid, '0', '.');
  return std::string(81 - grid.size(), '.') + grid + "\n";
}

TEST_F(Collections, AKilledStudioLosesNoEditThatItCalledSaved) {
  start();
  ASSERT_EQ(send("/desk/saved?name=Drafts&genre=sudoku", numbered_draft(1)).status, 200);
  std::atomic<int> told = 1;
  for (int round = 0; round < 4; ++round) {
    const int goal = told + 3;
    std::jthread saver([&, setter = client().with("Content-Type", "text/plain")] {
      try {
        while (setter
                   .request("POST", "/desk/saved/1?revision=" + std::to_string(told),
                            numbered_draft(told + 1))
                   .status == 200) {
          ++told;
        }
      } catch (const std::runtime_error&) {
        // The studio was gone before this edit could be sent.
      }
    });
    ASSERT_TRUE(eventually([&] { return told >= goal; }));
    stop(SIGKILL);
    saver.join();
    start();
    const nlohmann::json saved = json_in(get("/desk/saved/1"));
    ASSERT_GE(saved["revision"], told.load());
    EXPECT_EQ(saved["text"], numbered_draft(saved["revision"]));
    told = saved["revision"].get<int>();
  }
}

TEST_F(Collections, AnEditDoesNotReplaceOneThatItNeverSaw) {
  start();
  ASSERT_EQ(send("/desk/saved?name=Drafts", numbered_draft(1)).status, 200);
  EXPECT_EQ(send("/desk/saved/1?revision=1", numbered_draft(2)).status, 200);
  EXPECT_EQ(send("/desk/saved/1?revision=1", numbered_draft(3)).status, 409);
  EXPECT_EQ(send("/desk/saved/1?revision=2", "no puzzle").status, 400);
  EXPECT_EQ(send("/desk/saved?collection=7", numbered_draft(4)).status, 409);
  EXPECT_EQ(get("/collections/1/download").body, numbered_draft(2));
}

TEST_F(Collections, PuzzlesCanBeAddedMovedAndRemoved) {
  start();
  EXPECT_EQ(post("/collections", {{"title", " "}}).status, 400);
  ASSERT_EQ(post("/collections", {{"title", "Drafts"}}).headers.at("location"), "/collections/1");
  add(numbered_draft(1) + numbered_draft(2) + numbered_draft(3));
  const Reply faulty =
      post("/collections/1/add", {{"text", numbered_draft(4) + "1234567891234567"}});
  EXPECT_EQ(faulty.status, 400);
  EXPECT_THAT(faulty.body, HasSubstr("Line 2: "));
  EXPECT_THAT(faulty.body, HasSubstr("1234567891234567</textarea>"));

  EXPECT_EQ(post("/collections/puzzles/3/change", {{"action", "earlier"}}).status, 303);
  EXPECT_EQ(post("/collections/puzzles/2/change", {{"action", "later"}}).status, 303);
  EXPECT_EQ(post("/collections/puzzles/1/change", {{"action", "remove"}}).status, 303);
  EXPECT_EQ(get("/collections/1/download").body, numbered_draft(3) + numbered_draft(2));
  EXPECT_THAT(get("/collections/puzzles/2/picture").body, HasSubstr("<svg"));

  std::string too_many;
  for (int number = 0; number < 4999; ++number) {
    too_many += numbered_draft(number);
  }
  EXPECT_THAT(post("/collections/1/add", {{"text", too_many}}).body, HasSubstr("at most 5,000"));
  EXPECT_EQ(post("/collections/1/delete").status, 303);
  EXPECT_EQ(get("/collections/1").status, 404);
  EXPECT_EQ(get("/desk/saved/2").status, 404);
}

TEST_F(Collections, TitlesStayText) {
  start();
  const std::string title = R"(<b>"Tom's" ../é</b>)";
  const std::string query = studio::url_encoded(title);
  ASSERT_EQ(send("/desk/saved?name=" + query + "&title=" + query, numbered_draft(1)).status, 200);
  for (const char* page : {"/collections", "/collections/1", "/collections/puzzles/1/remove"}) {
    EXPECT_THAT(get(page).body, HasSubstr("&lt;b&gt;&quot;Tom"));
    EXPECT_THAT(get(page).body, Not(HasSubstr("<b>")));
  }
  EXPECT_EQ(json_in(get("/desk/saved/1"))["title"], title);
  EXPECT_THAT(get("/collections/1/download").headers.at("content-disposition"),
              Not(HasSubstr("/")));
  EXPECT_EQ(post("/collections/1/rename", {{"title", "two\nlines"}}).status, 400);
}

TEST_F(Collections, ABookTakesAnyMixAndNamesThePuzzleAtFault) {
  start();
  ASSERT_EQ(post("/collections", {{"title", "Mixed"}}).status, 303);
  add(example("sudoku/x-wing.txt"));
  add(example("sudoku/samurai.txt"));
  add("#####\n#@$.#\n#####\n");
  add(example("sudoku/ambiguous.sdk"));
  EXPECT_THAT(get("/collections/1").body, HasSubstr("download?like=3"));
  write("plain.txt", get("/collections/1/download?like=1").body);
  EXPECT_EQ(run("puzzlesmith check plain.txt").out, "unique\nmultiple\n");
  const std::string refused = make_book({{"title", "Mixed"}});
  EXPECT_THAT(get(refused).body, HasSubstr("Puzzle 4: multiple"));
  EXPECT_EQ(get(refused + "/download").status, 404);

  ASSERT_EQ(post("/collections/puzzles/4/change", {{"action", "remove"}}).status, 303);
  ASSERT_EQ(
      send("/desk/saved/2?revision=1&title=Five+%22rings%22", example("sudoku/samurai.txt")).status,
      200);
  const Reply book = get(make_book({{"title", "Mixed"}, {"per-page", ""}}) + "/download");
  write("book.pdf", book.body);
  EXPECT_THAT(run("pdftotext book.pdf -").out, HasSubstr(R"(Five "rings")"));
  EXPECT_THAT(book.headers.at("content-disposition"), HasSubstr("Mixed.pdf"));
}

TEST_F(Collections, ProblemsOfOneGenreDownloadTogetherWhateverTheirLengths) {
  start();
  ASSERT_EQ(post("/collections", {{"title", "Mates"}}).status, 303);
  add(example("chess/two-movers.fen"));
  EXPECT_THAT(get("/collections/1").body, HasSubstr(R"(href="/collections/1/download">)"));
}

TEST_F(Collections, AStoreOfEachFormatTakesThem) {
  for (const std::string format : {"1", "3"}) {
    ASSERT_EQ(run("rm -f sets.db*; cp '" PUZZLESMITH_SOURCE_DIR "'/tests/store/format-" + format +
                  ".db sets.db")
                  .status,
              0);
    start();
    if (format == "3") {
      EXPECT_THAT(get("/collections/1").body, HasSubstr("Sunday puzzles"));
      EXPECT_EQ(json_in(get("/desk/saved/1"))["title"], "The X-wing");
      EXPECT_TRUE(get("/collections/1/download").body.starts_with("..2...4.....357.9."));
    }
    EXPECT_EQ(send("/desk/saved?name=More", numbered_draft(1)).status, 200);
    stop();
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
