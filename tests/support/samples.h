#pragma once

#include <map>
#include <string>

namespace puzzlesmith::testing {

/// A small example of each genre, as an argument for the shell.
inline std::map<std::string, std::string> samples() {
  std::map<std::string, std::string> all{
      {"sudoku", "x-wing.txt"},    {"variant", "killer.variant"}, {"sokoban", "first.xsb"},
      {"nonogram", "teapot.non"},  {"logic", "zebra.logic"},      {"findall", "queens.dlx"},
      {"chess", "two-movers.fen"}, {"crossword", "mini.xd"},      {"cnf", "random.cnf"}};
  for (auto& [genre, file] : all) {
    file = "'" PUZZLESMITH_SOURCE_DIR "/examples/" + genre + "/" + file + "'";
  }
  return all;
}

}  // namespace puzzlesmith::testing
