#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/io/interrupts.h"
#include "cli/io/output.h"
#include "cli/sets/opening.h"
#include "cli/sets/tending.h"
#include "cli/sets/views.h"
#include "cli/sets/winner.h"
#include "cli/shards/envelope.h"
#include "cli/verbs/verb.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "evolve/titles.h"
#include "genres/table.h"

namespace puzzlesmith::cli {
namespace {

std::string_view ending_word(const Tended& tended) {
  if (!tended.failure.empty()) return "error";
  if (tended.reason == evolve::Reason::cutoff) return to_string(tended.cutoff);
  if (tended.reason == evolve::Reason::complete) return "complete";
  return tended.reason == evolve::Reason::target ? "target" : "evaluations";
}

double read_target(std::string_view text) {
  const double target = read_number<double>(text).value_or(0);
  if (!std::isfinite(target) || target <= 0) throw UsageError("expected a number above 0");
  return target;
}

class Evolve final : public Verb {
 public:
  [[nodiscard]] Help help() const override {
    return {
        "evolve", "Breed hard puzzles, in a set that can be resumed",
        "It runs until --timeout, --evaluations, --target or Ctrl-C, and then writes the best.\n"
        "Example: puzzlesmith evolve --genre sokoban --size 7x7 --max-boxes 4 --timeout 20\n"
        "         puzzlesmith evolve --genre sudoku --fitness chaos --timeout 600"};
  }

  [[nodiscard]] bool takes_options_of(const Genre& genre) const override {
    return genre.open_species != nullptr;
  }
  [[nodiscard]] bool takes_input() const override { return false; }

  [[nodiscard]] std::vector<Option> options() override {
    using Text = std::string_view;
    return {{"--evaluations", "N", "Stop after N trials; the result is then repeatable",
             [this](Text text) { goal_.evaluations = whole_number(text, 0); }},
            {"--target", "N", "Stop when the best has this fitness, such as so many pushes",
             [this](Text text) { goal_.target = read_target(text); }},
            {"--resume", "SET", "Go on with the set of this number, under its own parameters",
             [this](Text text) { resumed_ = read_set_number(text); }},
            store_option(store_),
            {"--exchange", "FOLDER", "With --shard, trade the best with the other shards there",
             [this](Text text) { exchange_ = text; }, false},
            switch_for("--no-store", "Keep nothing but the best puzzle", keeps_nothing_),
            switch_for("--raw", "Write the puzzle as it is stored, and not simplified", raw_),
            {"--title", "TEXT", "Up to 30 characters (default: two words at random)",
             [this](Text text) {
               parameters_.title = trim(text);
               const std::string fault = fault_of_title(parameters_.title);
               if (!fault.empty()) throw UsageError(fault);
             }},
            number_option("--population", "How many puzzles are kept", parameters_.population),
            number_option("--islands",
                          "Lines of descent at a time; give more to a run on over 8 threads",
                          parameters_.islands),
            {"--memory", "MB", "For the searches of all threads together (default: 128)",
             [this](Text text) { megabytes_ = whole_number(text, 1); }},
            {"--max-memory", "MB", "Use no more than this, whatever the set asks (default: 4096)",
             [this](Text text) { most_megabytes_ = whole_number(text, 1); }},
            switch_for("--fast-mutations", "Make at least two mutations a step",
                       parameters_.fast_mutations)};
  }

  void prepare(const Settings& settings) override {
    if (!exchange_.empty() && !settings.shard) throw UsageError("--exchange needs --shard");
    if (settings.shard && resumed_) {
      throw UsageError("a shard goes on when its command is run again, with no --resume");
    }
    if (keeps_nothing_ && (resumed_ || !store_.empty())) {
      throw UsageError("--no-store does not go with --resume or --store");
    }
    parameters_.seed = settings.seed;
    parameters_.choices = settings.choices;
    if (resumed_) {
      if (parameters_ != SetParameters{}) {
        throw UsageError("a resumed set keeps its own parameters, and only --memory may differ");
      }
      return;
    }
    if (settings.genre == nullptr) {
      throw UsageError("evolve needs --resume SET, or one of:" + evolving_genres());
    }
    if (settings.genre->open_species == nullptr) {
      throw UsageError(std::string(settings.genre->name) +
                       " has no evolver; use generate, or one of:" + evolving_genres());
    }
    parameters_.genre = settings.genre->name;
    parameters_.megabytes = megabytes_.value_or(parameters_.megabytes);
  }

  [[nodiscard]] Exit run(Settings& settings) override {
    if (!keeps_nothing_) refuse_to_overwrite(store_path(store_), settings);
    Output output(settings.output);
    std::stop_source stop;
    settings.budget.stop = stop.get_token();
    stop_on_interrupt(stop, output.temporary_path());
    evolve::Evolution evolution = resumed_ ? resume(settings) : begin(settings);
    std::optional<Exchange> exchange;
    if (!exchange_.empty()) exchange.emplace(exchange_, *settings.shard, parameters_);
    const Tended tended = tend(evolution, goal_, settings.budget, shelf_ ? &*shelf_ : nullptr,
                               exchange ? &*exchange : nullptr);
    report(evolution, tended);
    const SetState& state = evolution.state();
    const std::optional<Winner> winner = confirmed_winner(evolution, settings.budget);
    const bool is_unrated = species_->scale().is_noisy && !winner;
    const bool misses_target = goal_.target && tended.reason != evolve::Reason::target;
    Exit status =
        state.members.empty() || misses_target || is_unrated ? Exit::undecided : Exit::as_intended;
    if (!tended.failure.empty()) status = Exit::bad_input;
    std::string text;
    if (settings.json) {
      text = json_of(evolution, tended, winner);
    } else if (!state.members.empty()) {
      text = record_of(evolution, settings, winner);
    }
    const bool is_whole = !stop.stop_requested() && tended.failure.empty();
    if (settings.shard) {
      text = as_shard(*settings.shard, settings.question, text,
                      is_whole ? std::optional(status) : std::nullopt);
    }
    output.write(text);
    // A scheduler takes a shard's file to mean that it is done.
    if (!text.empty() && (!settings.shard || is_whole)) output.commit();
    return status;
  }

 private:
  static Option number_option(std::string_view name, std::string_view help, std::uint64_t& value) {
    return {name, "N", fmt::format("{} (default: {})", help, value),
            [&value](std::string_view text) { value = whole_number(text, 1); }};
  }

  static std::string evolving_genres() {
    std::string list;
    for (const Genre* genre : genres()) {
      if (genre->open_species != nullptr) list.append(" --genre ").append(genre->name);
    }
    return list;
  }

  [[nodiscard]] Budget with_memory(Budget budget, std::uint64_t wanted) const {
    const std::uint64_t allowed =
        std::min({wanted, most_megabytes_, SetParameters::most_megabytes});
    if (allowed < wanted) {
      complain(fmt::format("puzzlesmith: using {} MB and not {}; --max-memory sets the most\n",
                           allowed, wanted));
    }
    budget.memory = allowed << 20;
    return budget;
  }

  evolve::Evolution begin(Settings& settings) {
    species_ = species_of(parameters_, with_memory(settings.budget, parameters_.megabytes));
    parameters_.choices = species_->choices();
    if (parameters_.title.empty()) parameters_.title = evolve::title_for(parameters_);
    if (const std::string fault = fault_of(parameters_); !fault.empty()) throw UsageError(fault);
    SetState state;
    if (const std::optional<Shard>& shard = settings.shard) {
      parameters_.choices[shard_choice] = fmt::format("{}/{}", shard->index, shard->count);
      // Each shard has a stretch of the seed's random numbers to itself.
      state.statistics.draws = (shard->index - 1) * (unlimited / 2 / shard->count);
    }
    if (!keeps_nothing_) {
      store::Store& store = opened_.emplace(store_path(store_), true);
      if (settings.shard && finds_earlier_try(store, settings)) return resume(settings);
      shelf_.emplace(Shelf{store, store.create(parameters_, {.state = state})});
      announce();
    }
    return {*species_, parameters_, std::move(state), evolve::Seen(), !keeps_nothing_};
  }

  /// A shard that is run again goes on from its last save, for what is left of its goal.
  bool finds_earlier_try(store::Store& store, Settings& settings) {
    for (const std::uint64_t id : store.sets()) {
      const store::StoredSet set = store.load(id);
      if (set.parameters != parameters_) continue;
      const SetStatistics& done = set.state.statistics;
      std::optional<Seconds>& time = settings.budget.time;
      if (time) time = std::max(*time - Seconds(done.seconds), Seconds(1e-9));
      if (goal_.evaluations) *goal_.evaluations -= std::min(*goal_.evaluations, done.evaluations);
      resumed_ = id;
      return true;
    }
    return false;
  }

  evolve::Evolution resume(const Settings& settings) {
    store::Store& store = opened_.emplace(store_path(store_), false);
    shelf_.emplace(Shelf{store, store.claim(*resumed_)});
    parameters_ = store.load(*resumed_).parameters;
    if (settings.genre != nullptr && settings.genre->name != parameters_.genre) {
      throw UsageError(fmt::format("set {} is not {}", *resumed_, settings.genre->name));
    }
    OpenSet set(store, *resumed_,
                with_memory(settings.budget, megabytes_.value_or(parameters_.megabytes)));
    species_ = std::move(set.species);
    evolve::Seen seen;
    store.for_each_seen(*resumed_, [&](const SeenBatch& batch) { seen.restore(batch); });
    announce();
    return {*species_, parameters_, std::move(set.stored.state), std::move(seen), true};
  }

  void announce() const {
    complain(fmt::format("set {}, {}, in {}\n", shelf_->claim.set(), parameters_.title,
                         printable(store_path(store_))));
  }

  void report(const evolve::Evolution& evolution, const Tended& tended) const {
    const SetState& state = evolution.state();
    complain(SetView(*species_, parameters_, state).status() + "\n");
    if (state.statistics.is_complete) complain("the set is complete: no new mutation was found\n");
    if (state.members.empty()) complain("puzzlesmith: no puzzle was found\n");
    if (!tended.failure.empty()) {
      complain("puzzlesmith: " + tended.failure + "; the set stays as it was last saved\n");
    }
  }

  [[nodiscard]] std::string record_of(const evolve::Evolution& evolution, const Settings& settings,
                                      const std::optional<Winner>& winner) const {
    if (species_->scale().is_noisy) {
      const Stage& best = *evolution.state().members[winner ? winner->member : 0];
      return species_->record_of(best.specimen, raw_, captions_of(winner));
    }
    Captions more;
    const bool names_a_file = std::ranges::any_of(settings.choices, [](const auto& choice) {
      return choice.second.find('\n') != std::string::npos;
    });
    if (!resumed_ && !names_a_file && !settings.shard)
      more.emplace_back("Command", command(evolution, settings));
    return SetView(*species_, parameters_, evolution.state())
        .record(*evolution.state().members.front(), raw_, parameters_.title, more);
  }

  /// One that breeds the same puzzle again, on any machine.
  [[nodiscard]] std::string command(const evolve::Evolution& evolution,
                                    const Settings& settings) const {
    std::string text = "puzzlesmith evolve --genre " + parameters_.genre;
    for (const auto& [option, value] : parameters_.choices) {
      if (settings.choices.contains(option))
        text += " " + option + (value.empty() ? "" : " " + value);
    }
    const SetParameters usual;
    const auto add = [&](std::string_view option, std::uint64_t value, std::uint64_t if_absent) {
      if (value != if_absent) text += fmt::format(" {} {}", option, value);
    };
    add("--population", parameters_.population, usual.population);
    add("--islands", parameters_.islands, usual.islands);
    add("--memory", std::min(parameters_.megabytes, most_megabytes_), usual.megabytes);
    add("--max-memory", most_megabytes_, usual_most_megabytes);
    add("--seed", parameters_.seed, usual.seed);
    add("--evaluations", evolution.state().statistics.evaluations, 0);
    return text + (parameters_.fast_mutations ? " --fast-mutations" : "") + (raw_ ? " --raw" : "");
  }

  [[nodiscard]] std::string json_of(const evolve::Evolution& evolution, const Tended& tended,
                                    const std::optional<Winner>& winner) const {
    const SetState& state = evolution.state();
    const SetView view(*species_, parameters_, state);
    std::string text;
    JsonLine json(text);
    if (shelf_) json.raw("set", std::to_string(shelf_->claim.set()));
    view.add_set(json);
    json.text("stopped_by", ending_word(tended));
    if (!state.members.empty())
      view.add_stage(json, *state.members[winner ? winner->member : 0], raw_);
    if (winner) add_winner(json, *winner);
    json.end();
    return text;
  }

  static constexpr std::uint64_t usual_most_megabytes = 4096;

  evolve::Goal goal_;
  SetParameters parameters_;
  std::optional<std::uint64_t> resumed_;
  std::optional<std::uint64_t> megabytes_;
  std::uint64_t most_megabytes_ = usual_most_megabytes;
  std::string store_;
  std::string exchange_;
  bool keeps_nothing_ = false;
  bool raw_ = false;
  std::unique_ptr<Species> species_;
  std::optional<store::Store> opened_;
  std::optional<Shelf> shelf_;
};

}  // namespace

std::unique_ptr<Verb> make_evolve() {
  return std::make_unique<Evolve>();
}

}  // namespace puzzlesmith::cli
