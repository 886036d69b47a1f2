#include "core/breeding/set.h"

#include "core/text/characters.h"

namespace puzzlesmith {

std::string fault_of_title(std::string_view title) {
  if (trim(title).empty()) return "a title cannot be blank";
  std::string written;
  std::size_t characters = 0;
  for (std::string_view rest = title; !rest.empty(); ++characters) {
    const char32_t code = take_character(rest);
    if (code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029) {
      return "a title is one line, with no control characters";
    }
    append_utf8(written, code);
  }
  if (written != title) return "a title must be UTF-8";
  if (characters <= SetParameters::longest_title) return "";
  return "a title has at most " + std::to_string(SetParameters::longest_title) +
         " characters, and this has " + std::to_string(characters);
}

std::string fault_of(const SetParameters& parameters) {
  struct Range {
    const char* name;
    std::uint64_t value;
    std::uint64_t most;
  };
  for (const Range range :
       {Range{"the population", parameters.population, SetParameters::largest_population},
        Range{"the number of islands", parameters.islands, SetParameters::most_islands},
        Range{"the memory in MB", parameters.megabytes, SetParameters::most_megabytes}}) {
    if (range.value < 1 || range.value > range.most) {
      return std::string(range.name) + " must be from 1 to " + std::to_string(range.most);
    }
  }
  return fault_of_title(parameters.title);
}

bool is_fitter(const StagePointer& one, const StagePointer& other) {
  const Fitness& mine = one->specimen.fitness;
  const Fitness& theirs = other->specimen.fitness;
  return mine == theirs ? one->id < other->id : mine > theirs;
}

std::vector<StagePointer> stages_held_by(const SetState& state) {
  std::vector<StagePointer> stages = state.members;
  stages.push_back(state.origin);
  for (const Island& island : state.islands) {
    stages.push_back(island.current);
    stages.push_back(island.best);
  }
  std::erase(stages, nullptr);
  return stages;
}

double uniformity(const SetState& state, const Species::Scale& scale) {
  if (state.members.empty()) return 0;
  const double best = state.members.front()->specimen.fitness.*scale.depth;
  return best == 0 ? 0 : 100 * (state.members.back()->specimen.fitness.*scale.depth) / best;
}

}  // namespace puzzlesmith
