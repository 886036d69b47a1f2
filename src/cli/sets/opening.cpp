#include "cli/sets/opening.h"

#include <filesystem>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "genres/table.h"

namespace puzzlesmith::cli {

Option store_option(std::string& path) {
  return {"--store", "FILE", "Where sets are kept (default: ~/.local/share/puzzlesmith/sets.db)",
          [&path](std::string_view text) {
            if (text.empty()) throw UsageError("expected a file name");
            path = text;
          },
          false};
}

std::string store_path(const std::string& given) {
  return given.empty() ? store::default_path() : given;
}

void refuse_to_overwrite(const std::string& store, const Settings& settings) {
  if (settings.output.empty()) return;
  const auto place = [](const std::string& path) {
    std::error_code unreachable;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path), unreachable);
  };
  const std::filesystem::path output = place(settings.output);
  for (const char* const ending : {"", "-wal", "-shm", "-journal", "-lock"}) {
    if (!output.empty() && output == place(store).string() + ending) {
      throw UsageError("-o would replace the store, or a file that belongs to it");
    }
  }
}

std::uint64_t read_set_number(std::string_view text) {
  const std::optional<std::uint64_t> number = read_number<std::uint64_t>(text);
  if (!number) throw UsageError("expected the number of a set, as 'puzzlesmith sets' lists them");
  return *number;
}

std::optional<Shard> shard_of(const SetParameters& parameters) {
  const auto choice = parameters.choices.find(shard_choice);
  if (choice == parameters.choices.end()) return std::nullopt;
  return read_shard(choice->second);
}

GenreChoices rules_of(const SetParameters& parameters) {
  GenreChoices rules = parameters.choices;
  rules.erase(shard_choice);
  return rules;
}

std::unique_ptr<Species> species_of(const SetParameters& parameters, Budget budget) {
  const Genre* const genre = genre_named(parameters.genre);
  if (genre == nullptr || genre->open_species == nullptr) {
    throw std::invalid_argument("this puzzlesmith cannot evolve " + quote(parameters.genre));
  }
  const GenreChoices rules = rules_of(parameters);
  require_choices_of(*genre, rules);
  budget.memory = budget.memory.value_or(parameters.megabytes << 20);
  return genre->open_species(rules, budget);
}

OpenSet::OpenSet(store::Store& from, std::uint64_t id, const Budget& budget)
    : store(from), stored(from.load(id)) {
  try {
    species = species_of(stored.parameters, budget);
  } catch (const std::invalid_argument& error) {
    store.fail_as_damaged(id, error.what());
  }
  for (const StagePointer& stage : stages_held_by(stored.state)) {
    verify(*stage);
  }
}

void OpenSet::verify(const Stage& stage) const {
  try {
    species->verify(stage.specimen);
  } catch (const InputError& error) {
    store.fail_as_damaged(stored.id,
                          "stage " + std::to_string(stage.id) + ": " + std::string(error.cause()));
  }
}

}  // namespace puzzlesmith::cli
