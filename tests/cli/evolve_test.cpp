#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/sanitizers.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string breed = "puzzlesmith evolve --genre sokoban --size 6x6 --max-boxes 3 ";
/// Waits until set 1 has been saved with some work in it.
const std::string until_saved =
    "until puzzlesmith sets 2>/dev/null | cut -f6 | grep -q '[1-9]'; do sleep 0.1; done\n";

class Evolve : public Shell {
 protected:
  std::string said(const std::string& command, int status = 0) {
    const Ran ran = run(command);
    EXPECT_EQ(ran.status, status) << command << "\n" << ran.err;
    return status == 2 ? ran.err : ran.out;
  }

  nlohmann::json object_from(const std::string& command) {
    return nlohmann::json::parse(said(command + " --json"));
  }

  /// The pushes that the levels of a file claim are those that the solver finds.
  void expect_true_pushes(const std::string& file) {
    const std::string claimed = said("sed -n 's/^Pushes: //p' " + file);
    EXPECT_NE(claimed, "");
    EXPECT_EQ(said("grep -v ^Solution " + file + " | puzzlesmith rate | cut -f1"), claimed);
    EXPECT_EQ(said("puzzlesmith check --replay " + file + " | cut -f1 | uniq"), "solvable\n");
  }
};

TEST_F(Evolve, WritesTheBestLevelWithTheCommandThatMakesItAgain) {
  said(breed + "--timeout 0.3 --seed 5 --population 9 --title '箱 <&> #$@.' -o best.xsb");
  expect_true_pushes("best.xsb");
  EXPECT_THAT(read("best.xsb"), HasSubstr("Title: 箱 <&> #$@.\n"));
  EXPECT_EQ(said("$(sed -n 's/^Command: //p' best.xsb) --no-store --threads 1 | grep -v ^Title"),
            said("grep -v ^Title best.xsb"));
  EXPECT_THAT(said("puzzlesmith sets"), ::testing::MatchesRegex("1\tstopped\tsokoban\t[^\n]*\n"));
  EXPECT_EQ(said("ls $XDG_DATA_HOME/puzzlesmith"), "sets.db\nsets.db-lock\n");
}

TEST_F(Evolve, SaysWhyItStopped) {
  const nlohmann::json aimed = object_from(breed + "--no-store --target 25");
  EXPECT_EQ(aimed["stopped_by"], "target");
  EXPECT_GE(aimed["pushes"], 25);
  EXPECT_EQ(object_from(breed + "--no-store --evaluations 50")["evaluations"], "50");
  EXPECT_THAT(said(breed + "--no-store --target 999 --evaluations 50", 3), HasSubstr("Solution: "));
  EXPECT_EQ(said("puzzlesmith evolve --genre sokoban --size 2x2", 3), "");
  EXPECT_THAT(said("puzzlesmith sets"), StartsWith("1\tcomplete\t"));
  EXPECT_THAT(said("timeout --preserve-status -s INT 0.5 " + breed), HasSubstr("Solution: "));
}

TEST_F(Evolve, ShowsLiveStatisticsOnATerminal) {
  const std::string shown = run_on_terminal(breed + "--no-store --timeout 1").out;
  EXPECT_THAT(shown, ::testing::ContainsRegex("\\[K[^\r]* pushes, [^\r]*% uniform"));
}

TEST_F(Evolve, ResumesListsExportsImportsAndDeletes) {
  const nlohmann::json first = object_from(breed + "--evaluations 300 --population 6");
  said("puzzlesmith sets export 1 -o set.txt");
  EXPECT_THAT(said("sed 's/$/\\r/' set.txt | iconv -t UTF-16 | puzzlesmith sets import -"),
              StartsWith("2\tstopped"));
  EXPECT_EQ(said("puzzlesmith sets export 2"), read("set.txt"));
  const std::string resume = "puzzlesmith evolve --evaluations 900 --resume ";
  EXPECT_EQ(said(resume + "1"), said(resume + "2 --threads 1"));
  const nlohmann::json later = object_from("puzzlesmith sets show 1");
  EXPECT_EQ(later["evaluations"], "1200");
  EXPECT_GE(later["pushes"], first["pushes"]);
  EXPECT_GT(later["seconds"], first["seconds"]);
  EXPECT_THAT(said("puzzlesmith sets show 1"), HasSubstr("uniformity:"));

  said("puzzlesmith sets members 1 -o members.xsb; puzzlesmith sets ancestry 1 --raw -o line.xsb");
  expect_true_pushes("members.xsb");
  expect_true_pushes("line.xsb");
  EXPECT_EQ(split(said("puzzlesmith sets ancestry 1 --json")).size(), later["lineage"]);
  said("puzzlesmith sets delete 1");
  EXPECT_EQ(said("puzzlesmith sets | cut -f1"), "2\n");
  EXPECT_THAT(said(resume + "1", 2), HasSubstr("there is no set 1"));
  EXPECT_THAT(said("sed 's/^fitness: .*/fitness: 500/' set.txt | puzzlesmith sets import -", 2),
              HasSubstr("its fitness is not that of its solution"));
  EXPECT_THAT(said("sed 's/--walls/\\x1Bwalls/' set.txt | puzzlesmith sets import -", 2),
              HasSubstr("\\x1Bwalls is not an option"));
}

TEST_F(Evolve, KeepsOthersOffARunningSetAndSurvivesBeingKilled) {
  const Ran ran = run(breed + "& runner=$!\n" + until_saved +
                      "puzzlesmith sets | cut -f2\n"
                      "puzzlesmith sets delete 1; echo $?\n"
                      "puzzlesmith evolve --resume 1; echo $?\n" +
                      breed + "--evaluations 20 >/dev/null; echo $?\nkill -9 $runner; wait");
  EXPECT_EQ(ran.out, "running\n2\n2\n0\n");
  EXPECT_THAT(ran.err, HasSubstr("set 1 is in use"));
  EXPECT_GE(object_from("puzzlesmith sets show 1")["seconds"], 2);
  // Short runs spend their time opening and saving.
  said(
      "for n in {1..40}; do timeout -s KILL 0.0$((10 + 2 * n)) "
      "puzzlesmith evolve --resume 1 --evaluations 100; puzzlesmith sets || exit; done "
      "2>/dev/null");
  said("puzzlesmith evolve --resume 1 --evaluations 100 && puzzlesmith sets ancestry 1 --json");
}

TEST_F(Evolve, OutlivesAFullDiskWithItsBestLevelAndItsLastSave) {
  said(breed + "--evaluations 100");
  const std::string before = said("puzzlesmith sets export 1");
  const Ran ran = run("(ulimit -f 40; puzzlesmith evolve --resume 1 --evaluations 8000)");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("the set stays as it was last saved"));
  EXPECT_THAT(ran.out, HasSubstr("Solution: "));
  EXPECT_EQ(said("puzzlesmith sets export 1"), before);
}

TEST_F(Evolve, OpensTheStoredExampleOfEachFormat) {
  said("cp " PUZZLESMITH_SOURCE_DIR "/tests/store/format-1.* .");
  EXPECT_EQ(said("puzzlesmith sets export 1 --store format-1.db"), read("format-1.txt"));
  said("puzzlesmith sets members 2 --store format-1.db -o members.xsb");
  expect_true_pushes("members.xsb");
  for (const std::string set : {"1", "2"}) {
    said("puzzlesmith evolve --store format-1.db --evaluations 100 --resume " + set);
  }
  said("puzzlesmith sets import <format-1.txt && puzzlesmith evolve --resume 1 --evaluations 100");
}

TEST_F(Evolve, ReadsAStoreThatIsReadOnlyAndLeavesNothingBesideIt) {
  // Root may write anywhere, unless it gives that up.
  const std::string user = "$(((EUID)) || echo setpriv --bounding-set -dac_override) puzzlesmith ";
  if (run(user + "--version").status != 0) GTEST_SKIP() << "This root cannot give up its rights.";
  const std::string store = " --store 'a?b#%41.db'";
  said(breed + "--evaluations 50" + store + "; rm *-lock; chmod a-w *.db");
  EXPECT_THAT(said(user + "sets" + store), StartsWith("1\tstopped"));
  EXPECT_THAT(said(user + "evolve --resume 1" + store, 2), HasSubstr("read-only"));
  EXPECT_THAT(files(), ::testing::ElementsAre("a?b#%41.db"));
}

TEST_F(Evolve, StaysWithinItsMemory) {
  const std::string open =
      "--genre sokoban --size 20x20 --walls none --open-limit none --evaluations 12 ";
  const auto megabytes = [&](const std::string& options) {
    return std::stoi(split(run("env time -f %M puzzlesmith evolve " + options).err).back()) / 1024;
  };
  const int small = megabytes(open + "--memory 4");
  EXPECT_GT(megabytes(open + "--memory 40"), small + 4);
  EXPECT_LT(megabytes("--resume 2 --evaluations 12 --max-memory 4"), small + 8);
  if (!is_sanitized) {
    EXPECT_LT(small, 4 + 30);
  }
}

TEST_F(Evolve, RefusesWhatItCannotDoAndMakesNoSet) {
  write("open.txt", "#####\n#-.-#\n#---#\n##-##\n");
  write("two.txt", "#####\n#.-.#\n#---#\n#####\n");
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "--genre sokoban"},
           {"--genre chess", "--genre sokoban"},
           {"--genre sokoban --size 1x7", "from 2 to 50"},
           {"--genre sokoban --population 100000", "from 1 to 10000"},
           {"--genre sokoban --goals many", "none, scattered"},
           {"--genre sokoban --title " + std::string(31, 'x'), "at most 30"},
           {"--genre sokoban --template open.txt", "line 2: the outer wall has a gap"},
           {"--genre sokoban --template two.txt --max-boxes 1", "has 2 goals"},
           {"--genre sokoban --template two.txt --goals strict", "one area"},
           {"--genre sokoban --template two.txt --size 5x5", "does not go with"},
           {"--genre sokoban --store two.txt", "not a puzzlesmith store"},
           {"--genre sokoban --store s.db -o s.db", "would replace the store"},
           {"--genre sokoban --store s.db -o s.db-lock", "would replace the store"},
           {"--resume 1 --size 5x5", "keeps its own parameters"}}) {
    EXPECT_THAT(said("puzzlesmith evolve " + options, 2), HasSubstr(cause)) << options;
  }
  EXPECT_EQ(said("puzzlesmith sets"), "");
  EXPECT_THAT(files(), ::testing::ElementsAre("open.txt", "two.txt"));
}

TEST_F(Evolve, GeneratesAVariedPackWithinTheRange) {
  const std::string generate =
      "puzzlesmith generate --genre sokoban --size 6x6 --pushes 12-30 -n 12";
  said(generate + " -o pack.xsb");
  expect_true_pushes("pack.xsb");
  const std::vector<std::string> pushes =
      split(said("sed -n 's/^Pushes: //p' pack.xsb | sort -nu"));
  EXPECT_GE(pushes.size(), 6);
  EXPECT_GE(std::stoi(pushes.front()), 12);
  EXPECT_LE(std::stoi(pushes.back()), 30);
  EXPECT_EQ(said(generate + " --threads 1 --isa scalar"), read("pack.xsb"));
  EXPECT_EQ(said("puzzlesmith generate --genre sokoban --size 3x3 --pushes 90 --timeout 2", 3),
            "unknown\n");
  EXPECT_THAT(
      said("puzzlesmith generate --genre sokoban --size 2x3 --pushes 1 -n 9 --timeout 0.1", 3),
      ::testing::EndsWith("unknown\n"));
  EXPECT_THAT(said("puzzlesmith generate --pushes 20", 2), HasSubstr("--genre"));
}

TEST_F(Evolve, ShipsLevelsWhoseSolutionsHaveTheirStatedPushes) {
  const std::string pack = PUZZLESMITH_SOURCE_DIR "/examples/sokoban/evolved.xsb";
  EXPECT_EQ(said("puzzlesmith check --replay " + pack + " | cut -f2"),
            said("sed -n 's/^Pushes: //p' " + pack));
}

}  // namespace
}  // namespace puzzlesmith::testing
