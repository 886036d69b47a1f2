#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/io/input.h"
#include "cli/io/interrupts.h"
#include "cli/io/numbers.h"
#include "cli/io/output.h"
#include "cli/sets/opening.h"
#include "cli/sets/views.h"
#include "cli/verbs/verb.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "store/transcript.h"

namespace puzzlesmith::cli {
namespace {

/// Sets are only looked at here, which takes no search.
Budget for_looking() {
  return {.memory = std::size_t{1} << 20, .threads = 1};
}

std::string_view state_of(const OpenSet& set) {
  if (set.store.is_running(set.stored.id)) return "running";
  return set.stored.state.statistics.is_complete ? "complete" : "stopped";
}

SetView view_of(const OpenSet& set) {
  return {*set.species, set.stored.parameters, set.stored.state};
}

class Sets final : public Verb {
 public:
  [[nodiscard]] Help help() const override {
    return {"sets", "List, show, export, import and delete the sets that evolve keeps",
            "Actions:\n"
            "  list                  every set (the default)\n"
            "  show SET              its parameters, statistics and population\n"
            "  members SET           its puzzles, the fittest first\n"
            "  ancestry SET [STAGE]  the puzzles that led to the best, or to another stage\n"
            "  export SET            all of it, as text\n"
            "  import [FILE]         such a text, as a new set\n"
            "  delete SET            for good, unless it is running\n"
            "To go on with one: puzzlesmith evolve --resume SET\n"
            "Example: puzzlesmith sets members 1 | puzzlesmith rate",
            "[list|show|members|ancestry|export|import|delete] [SET | FILE]"};
  }

  [[nodiscard]] bool takes_options_of(const Genre& /*genre*/) const override { return false; }

  [[nodiscard]] std::vector<Option> options() override {
    return {store_option(path_),
            switch_for("--raw", "Write puzzles as they are stored, and not simplified", raw_)};
  }

  void prepare(const Settings& settings) override {
    struct Action {
      std::string_view name;
      void (Sets::*act)();
      std::string_view operands;
    };
    static constexpr std::array actions{Action{"list", &Sets::list, ""},
                                        Action{"show", &Sets::show, "SET"},
                                        Action{"members", &Sets::write_members, "SET"},
                                        Action{"ancestry", &Sets::write_ancestry, "SET [STAGE]"},
                                        Action{"export", &Sets::export_set, "SET"},
                                        Action{"import", &Sets::import_set, "FILE"},
                                        Action{"delete", &Sets::delete_set, "SET"}};
    if (settings.shard) throw UsageError("sets takes no --shard");
    const std::string name = settings.inputs[0] == "-" ? "list" : lower_case(settings.inputs[0]);
    if (name == "resume") throw UsageError("to go on with a set: puzzlesmith evolve --resume SET");
    const auto* const action = std::ranges::find(actions, name, &Action::name);
    if (read_number<std::uint64_t>(name)) {
      throw UsageError("name an action, as in: puzzlesmith sets show " + name);
    }
    if (action == actions.end()) {
      throw UsageError(quote(name) + " is not an action; 'puzzlesmith sets --help' lists them");
    }
    operands_.assign(settings.inputs.begin() + 1, settings.inputs.end());
    if (name == "import" && operands_.empty()) operands_ = {"-"};
    const std::size_t least = action->operands.empty() ? 0 : 1;
    if (operands_.size() < least || operands_.size() > least + (name == "ancestry" ? 1 : 0)) {
      throw UsageError(fmt::format("expected: puzzlesmith sets {} {}", name, action->operands));
    }
    if (name == "export" && settings.json) throw UsageError("an export is text, and not --json");
    act_ = action->act;
    is_json_ = settings.json;
  }

  [[nodiscard]] Exit run(Settings& settings) override {
    path_ = store_path(path_);
    refuse_to_overwrite(path_, settings);
    if (act_ != &Sets::list && act_ != &Sets::import_set && !std::filesystem::exists(path_)) {
      throw UsageError(absence());
    }
    stop_on_interrupt(stop_, output_.emplace(settings.output).temporary_path());
    try {
      (this->*act_)();
    } catch (const Stopped&) {
      complain("puzzlesmith: interrupted\n");
      return Exit::undecided;
    }
    if (status_ == Exit::as_intended) output_->commit();
    return status_;
  }

 private:
  [[nodiscard]] std::uint64_t set_number() const { return read_set_number(operands_[0]); }

  [[nodiscard]] std::string absence() const {
    return "there are no sets yet: " + printable(path_) + " does not exist";
  }

  void write(std::string_view text) {
    if (stop_.stop_requested()) throw Stopped{};
    output_->write(text);
  }

  void list() {
    if (!std::filesystem::exists(path_)) {
      complain(absence() + "\n");
      return;
    }
    store::Store store(path_, false);
    const store::Transaction moment = store.snapshot();
    const std::vector<std::uint64_t> ids = store.sets();
    if (ids.empty()) complain("there are no sets in " + printable(path_) + "\n");
    for (const std::uint64_t id : ids) {
      try {
        write_summary(OpenSet(store, id, for_looking()));
      } catch (const store::StoreError& error) {
        complain(std::string("puzzlesmith: ") + error.what() + "\n");
        status_ = Exit::bad_input;
      }
    }
  }

  void write_summary(const OpenSet& set) {
    const store::StoredSet& stored = set.stored;
    const std::vector<StagePointer>& members = stored.state.members;
    const SetStatistics& statistics = stored.state.statistics;
    std::string text;
    if (is_json_) {
      JsonLine json(text);
      json.raw("set", std::to_string(stored.id));
      view_of(set).add_set(json);
      json.text("state", state_of(set)).text("created", stored.created).text("saved", stored.saved);
      if (!members.empty()) view_of(set).add_stage(json, *members.front(), raw_);
      json.end();
    } else if (output_->is_terminal()) {
      text = fmt::format("{:>3}  {:<8}  {:<8}  {:<22}{:>10}  {}\n", stored.id, state_of(set),
                         stored.parameters.genre,
                         members.empty() ? "" : view_of(set).fitness_words(*members.front()),
                         duration_text(Seconds(statistics.seconds)), stored.parameters.title);
    } else {
      const Fitness best = members.empty() ? Fitness{} : members.front()->specimen.fitness;
      text = fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{:.3f}\t{}\t{}\n", stored.id, state_of(set),
                         stored.parameters.genre, best.first, best.second, statistics.evaluations,
                         statistics.seconds, printable(stored.saved), stored.parameters.title);
    }
    write(text);
  }

  void show() {
    store::Store store(path_, false);
    const OpenSet set(store, set_number(), for_looking());
    if (is_json_) return write_summary(set);
    const store::StoredSet& stored = set.stored;
    write(fmt::format("set {}, {} ({})\n\n{:<17}{}\n{:<17}{}\n{}\n{}", stored.id,
                      stored.parameters.title, state_of(set), "created:", printable(stored.created),
                      "last saved:", printable(stored.saved), view_of(set).facts(),
                      view_of(set).population_table()));
  }

  void write_stage(const OpenSet& set, const Stage& stage) {
    std::string text;
    if (is_json_) {
      JsonLine json(text);
      json.raw("set", std::to_string(set.stored.id)).text("genre", set.stored.parameters.genre);
      view_of(set).add_stage(json, stage, raw_);
      json.end();
    } else {
      const std::string title = fmt::format("{}, stage {}", set.stored.parameters.title, stage.id);
      text = view_of(set).record(stage, raw_, title);
    }
    write(text);
  }

  void write_members() {
    store::Store store(path_, false);
    const OpenSet set(store, set_number(), for_looking());
    for (const StagePointer& member : set.stored.state.members) {
      write_stage(set, *member);
    }
  }

  void write_ancestry() {
    store::Store store(path_, false);
    const store::Transaction moment = store.snapshot();
    const OpenSet set(store, set_number(), for_looking());
    const std::vector<StagePointer>& members = set.stored.state.members;
    std::optional<std::uint64_t> last;
    if (operands_.size() > 1) {
      last = read_number<std::uint64_t>(operands_[1]);
      if (!last) throw UsageError("expected the number of a stage, as 'sets show' lists them");
    } else if (members.empty()) {
      throw UsageError("set " + operands_[0] + " has no members yet");
    }
    store.for_each_ancestor(set.stored.id, last ? *last : members.front()->id,
                            [&](const Stage& stage) {
                              set.verify(stage);
                              write_stage(set, stage);
                            });
  }

  void export_set() {
    store::Store store(path_, false);
    write_transcript(store, set_number(), [&](std::string_view text) { write(text); });
  }

  void import_set() {
    try {
      Input input(operands_[0], stop_.get_token());
      LineReader lines(input.source());
      const store::Transcript transcript = store::read_transcript(lines);
      verify(transcript);
      store::Store store(path_, true);
      const std::uint64_t id =
          store.create(transcript.parameters, transcript.content, transcript.created).set();
      write_summary(OpenSet(store, id, for_looking()));
    } catch (const InputError& error) {
      complain(message_about(name_of_input(operands_[0]), error.line(), error.cause()));
      status_ = Exit::bad_input;
    }
  }

  static void verify(const store::Transcript& transcript) {
    std::uint64_t line = 0;
    try {
      const std::unique_ptr<Species> species = species_of(transcript.parameters, for_looking());
      for (std::size_t stage = 0; stage < transcript.stage_lines.size(); ++stage) {
        line = transcript.stage_lines[stage];
        species->verify(transcript.content.born[stage]->specimen);
      }
    } catch (const InputError& error) {
      throw InputError(line, "this stage is damaged: " + std::string(error.cause()));
    } catch (const std::invalid_argument& error) {
      throw InputError(line, error.what());
    }
  }

  void delete_set() {
    store::Store store(path_, false);
    store.remove(store.claim(set_number()));
  }

  std::string path_;
  bool raw_ = false;
  bool is_json_ = false;
  void (Sets::*act_)() = nullptr;
  std::vector<std::string> operands_;
  std::optional<Output> output_;
  std::stop_source stop_;
  Exit status_ = Exit::as_intended;
};

}  // namespace

std::unique_ptr<Verb> make_sets() {
  return std::make_unique<Sets>();
}

}  // namespace puzzlesmith::cli
