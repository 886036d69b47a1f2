#include "process.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace puzzlesmith::bench {
namespace {

double seconds_in(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Workplace::Workplace() {
  std::string name = std::filesystem::temp_directory_path() / "puzzlesmith-bench-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  folder_ = name;
}

Workplace::~Workplace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Workplace::read(const std::string& name) const {
  return read_file(folder_ / name);
}

void Workplace::write(const std::string& name, const std::string& text) const {
  if (!(std::ofstream(folder_ / name) << text << std::flush)) {
    throw std::runtime_error("cannot write " + (folder_ / name).string());
  }
}

void Workplace::remove(const std::string& name) const {
  std::filesystem::remove(folder_ / name);
}

Finished Workplace::run(std::vector<std::string> arguments, int highest_status) const {
  arguments[0] = std::filesystem::absolute(arguments[0]);
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    pointers[index] = arguments[index].data();
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder_.c_str());
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "output", O_WRONLY | O_CREAT | O_TRUNC,
                                   0600);
  pid_t child = 0;
  const int error = posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  rusage usage{};
  if (error != 0 || wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) ||
      WEXITSTATUS(status) > highest_status) {
    throw std::runtime_error(arguments[0] + " failed");
  }
  return {seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime), read("output")};
}

void* symbol_in(const std::string& path, const char* name) {
  void* library = dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW);
  void* symbol = library == nullptr ? nullptr : dlsym(library, name);
  if (symbol == nullptr) throw std::runtime_error(dlerror());
  return symbol;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot open " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace puzzlesmith::bench
