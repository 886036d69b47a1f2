#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/option.h"
#include "cli/run/page.h"

namespace puzzlesmith::cli {

enum class Pace {
  /// Microseconds for most puzzles.
  quick,
  slow,
  /// One puzzle's answer may be too long to hold, so pages take turns and flush as they go.
  streaming,
};

class Verb {
 public:
  struct Help {
    std::string_view name;
    std::string_view summary;
    std::string details;
  };

  virtual ~Verb() = default;

  [[nodiscard]] virtual Help help() const = 0;
  /// Its own. They set its members.
  [[nodiscard]] virtual std::vector<Option> options() = 0;
  /// Called once all options are set. Throws UsageError if they do not go together.
  virtual void prepare(const Settings& /*settings*/) {}

  /// For a verb that reads no input: how many empty puzzles it wants.
  [[nodiscard]] virtual std::optional<std::uint64_t> blanks() const { return std::nullopt; }
  [[nodiscard]] virtual Pace pace() const = 0;
  [[nodiscard]] virtual bool has_view_for_people() const { return true; }
  /// Called for several pages at once.
  virtual void answer(Page& page) const = 0;
  /// What ends piped output.
  [[nodiscard]] virtual std::string_view footer(const Genre& /*genre*/) const { return {}; }
};

[[nodiscard]] std::unique_ptr<Verb> make_check();
[[nodiscard]] std::unique_ptr<Verb> make_solve();
[[nodiscard]] std::unique_ptr<Verb> make_count();
[[nodiscard]] std::unique_ptr<Verb> make_convert();
[[nodiscard]] std::unique_ptr<Verb> make_minimize();
[[nodiscard]] std::unique_ptr<Verb> make_repair();
[[nodiscard]] std::unique_ptr<Verb> make_generate();

[[nodiscard]] inline std::vector<std::unique_ptr<Verb>> make_verbs() {
  std::vector<std::unique_ptr<Verb>> verbs;
  for (const auto make : {make_check, make_solve, make_count, make_minimize, make_repair,
                          make_generate, make_convert}) {
    verbs.push_back(make());
  }
  return verbs;
}

}  // namespace puzzlesmith::cli
