#include <algorithm>

#include "cli/io/input.h"
#include "cli/run/feed.h"
#include "cli/sets/opening.h"
#include "cli/shards/outputs.h"
#include "cli/shards/stores.h"
#include "cli/verbs/verb.h"
#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

class Merge final : public Verb {
 public:
  [[nodiscard]] Help help() const override {
    return {"merge", "Join the outputs of a run's shards, or stores",
            "Outputs may come in any order, and several in one file. It writes what the run would\n"
            "have without --shard, less any puzzle that two shards both made, and has that run's\n"
            "exit status. If a shard is missing or cut short, it names it and writes nothing.\n"
            "Stores are added to the one that -o or --store names.\n"
            "Example: puzzlesmith merge parts/*.txt -o verdicts.txt",
            "[FILE... | -]"};
  }

  [[nodiscard]] bool takes_options_of(const Genre& /*genre*/) const override { return false; }
  [[nodiscard]] std::vector<Option> options() override { return {store_option(store_)}; }

  void prepare(const Settings& settings) override {
    if (settings.shard) throw UsageError("merge takes no --shard; each shard's header names it");
    if (!store_.empty() && !settings.output.empty()) throw UsageError("give one of -o and --store");
  }

  [[nodiscard]] Exit run(Settings& settings) override {
    const std::vector<std::string>& inputs = settings.inputs;
    if (std::ranges::any_of(inputs, is_store)) {
      if (!can_read_all(inputs)) return Exit::bad_input;
      if (const auto other = std::ranges::find_if_not(inputs, is_store); other != inputs.end()) {
        throw UsageError(quote(*other) + " is not a store; merge outputs and stores separately");
      }
      const std::string target = settings.output.empty() ? store_ : settings.output;
      if (target.empty()) throw UsageError("name the store to add to, with -o FILE");
      return merge_stores(inputs, target, settings.json);
    }
    if (!store_.empty()) throw UsageError("--store goes only with stores; for outputs, use -o");
    if (inputs[0] == "-" && ::isatty(STDIN_FILENO) == 1) throw UsageError("name the shards' files");
    refuse_to_replace_input(inputs, settings.output);
    Output output(settings.output);
    return merge_outputs(inputs, output);
  }

 private:
  std::string store_;
};

}  // namespace

std::unique_ptr<Verb> make_merge() {
  return std::make_unique<Merge>();
}

}  // namespace puzzlesmith::cli
