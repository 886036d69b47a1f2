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
  /// Anything from microseconds to hours. What is made is kept if the run is interrupted.
  making,
  /// One puzzle's answer may be too long to hold, so pages take turns and flush as they go.
  streaming,
};

struct Blanks {
  std::unique_ptr<RecordReader> reader;
  std::uint64_t count = 0;
};

class Verb {
 public:
  struct Help {
    std::string_view name;
    std::string_view summary;
    std::string details;
    /// What follows its options, if that is not puzzles.
    std::string_view operands{};
  };

  virtual ~Verb() = default;

  [[nodiscard]] virtual Help help() const = 0;
  /// Its own. They set its members.
  [[nodiscard]] virtual std::vector<Option> options() = 0;
  [[nodiscard]] virtual bool takes_options_of(const Genre& /*genre*/) const { return true; }
  /// Takes out any choice that it deals with itself, in every genre.
  virtual void claim(GenreChoices& /*choices*/) {}
  /// Called once all options are set. Throws UsageError if they do not go together.
  virtual void prepare(const Settings& /*settings*/) {}

  [[nodiscard]] virtual bool takes_input() const { return true; }
  [[nodiscard]] virtual Exit run(Settings& settings) = 0;
};

/// One that answers puzzles, a batch at a time.
class BatchVerb : public Verb {
 public:
  /// Puts every input through it. Throws std::runtime_error if the output cannot be written.
  [[nodiscard]] Exit run(Settings& settings) final;

  /// What a verb that takes no input works on.
  [[nodiscard]] virtual Blanks blanks() const { return {}; }
  [[nodiscard]] virtual Pace pace() const = 0;
  [[nodiscard]] virtual bool has_view_for_people() const { return true; }
  [[nodiscard]] virtual bool writes_puzzles() const { return false; }
  /// Every shard then gets every record, and does its share of the work on each.
  [[nodiscard]] virtual bool splits_each_puzzle() const { return false; }
  /// Called for several pages at once.
  virtual void answer(Page& page) const = 0;
  /// What ends piped output.
  [[nodiscard]] virtual std::string_view footer(const Genre& /*genre*/) const { return {}; }
};

[[nodiscard]] std::unique_ptr<Verb> make_check();
[[nodiscard]] std::unique_ptr<Verb> make_solve();
[[nodiscard]] std::unique_ptr<Verb> make_count();
[[nodiscard]] std::unique_ptr<Verb> make_rate();
[[nodiscard]] std::unique_ptr<Verb> make_plot();
[[nodiscard]] std::unique_ptr<Verb> make_explain();
[[nodiscard]] std::unique_ptr<Verb> make_merge();
[[nodiscard]] std::unique_ptr<Verb> make_convert();
[[nodiscard]] std::unique_ptr<Verb> make_minimize();
[[nodiscard]] std::unique_ptr<Verb> make_repair();
[[nodiscard]] std::unique_ptr<Verb> make_generate();
[[nodiscard]] std::unique_ptr<Verb> make_evolve();
[[nodiscard]] std::unique_ptr<Verb> make_sets();
[[nodiscard]] std::unique_ptr<Verb> make_render();
[[nodiscard]] std::unique_ptr<Verb> make_book();
[[nodiscard]] std::unique_ptr<Verb> make_words();
[[nodiscard]] std::unique_ptr<Verb> make_fpga();
[[nodiscard]] std::unique_ptr<Verb> make_serve();

[[nodiscard]] inline std::vector<std::unique_ptr<Verb>> make_verbs() {
  std::vector<std::unique_ptr<Verb>> verbs;
  for (const auto make :
       {make_check, make_solve, make_count, make_rate, make_plot, make_explain, make_minimize,
        make_repair, make_generate, make_evolve, make_sets, make_merge, make_convert, make_render,
        make_book, make_words, make_fpga, make_serve}) {
    verbs.push_back(make());
  }
  return verbs;
}

}  // namespace puzzlesmith::cli
