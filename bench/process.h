#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace puzzlesmith::bench {

struct Finished {
  /// In the program and in the system on its behalf.
  double cpu_seconds = 0;
  std::string output;
};

/// A temporary folder in which programs run.
class Workplace {
 public:
  Workplace();
  Workplace(const Workplace&) = delete;
  Workplace& operator=(const Workplace&) = delete;
  ~Workplace();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::string read(const std::string& name) const;
  void write(const std::string& name, const std::string& text) const;
  void remove(const std::string& name) const;

  /// Throws std::runtime_error unless the program exits, with a status of at most this.
  [[nodiscard]] Finished run(std::vector<std::string> arguments, int highest_status = 1) const;

 private:
  std::filesystem::path folder_;
};

/// A function of a shared library. Throws std::runtime_error.
[[nodiscard]] void* symbol_in(const std::string& path, const char* name);

/// Throws std::runtime_error if it cannot be opened.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

}  // namespace puzzlesmith::bench
