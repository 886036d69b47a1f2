#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

namespace puzzlesmith::testing {

struct Ran {
  int status = -1;
  std::string out;
  std::string err;
};

/// Runs command lines as a user would, in an empty folder, with puzzlesmith on the path.
class Shell : public ::testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// In Bash, where a pipeline fails if any part does.
  [[nodiscard]] Ran run(const std::string& command) const;
  /// With a terminal for all three streams, whose text is `out`.
  [[nodiscard]] Ran run_on_terminal(const std::string& command) const;

  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> files() const;

 private:
  std::filesystem::path folder_;
};

std::string read_file(const std::filesystem::path& path);
/// Each with a line break after it.
std::string lines(const std::vector<std::string>& texts);
/// A delimiter at the very end starts no part.
std::vector<std::string> split(const std::string& text, char delimiter = '\n');

}  // namespace puzzlesmith::testing
