#include "support/shell.h"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace puzzlesmith::testing {

namespace fs = std::filesystem;

void Shell::SetUp() {
  std::string name = fs::temp_directory_path() / "puzzlesmith-test-XXXXXX";
  ASSERT_NE(mkdtemp(name.data()), nullptr);
  folder_ = name;
  fs::create_directory(folder_ / "work");
}

void Shell::TearDown() {
  fs::remove_all(folder_);
}

Ran Shell::run(const std::string& command) const {
  write("../command", "set -o pipefail\nexport PATH='" PUZZLESMITH_PROGRAM_DIR
                      "':$PATH\n"
                      "export EXAMPLES='" PUZZLESMITH_SOURCE_DIR
                      "/examples/sudoku'\n"
                      "export XDG_DATA_HOME=$PWD/../data\n" +
                          command);
  const std::string line = "cd '" + (folder_ / "work").string() +
                           "' && timeout 300 bash ../command </dev/null >../out 2>../err";
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

Ran Shell::run_on_terminal(const std::string& command) const {
  write("../typed", command);
  Ran ran = run("env -u NO_COLOR TERM=xterm script -qec 'bash ../typed' /dev/null");
  for (std::size_t at = 0; (at = ran.out.find("\r\n", at)) != std::string::npos;) {
    ran.out.erase(at, 1);
  }
  return ran;
}

void Shell::write(const std::string& name, const std::string& text) const {
  std::ofstream(folder_ / "work" / name) << text;
}

std::string Shell::read(const std::string& name) const {
  return read_file(folder_ / "work" / name);
}

std::vector<std::string> Shell::files() const {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "work")) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

std::string read_file(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

std::string lines(const std::vector<std::string>& texts) {
  std::string joined;
  for (const std::string& text : texts) {
    joined += text + "\n";
  }
  return joined;
}

std::vector<std::string> split(const std::string& text, char delimiter) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, delimiter);) {
    parts.push_back(part);
  }
  return parts;
}

}  // namespace puzzlesmith::testing
