#include "studio/sets/nursery.h"

#include <fmt/core.h>

#include "core/text/number.h"

namespace puzzlesmith::studio {

std::vector<store::SetBrief> Nursery::sets() {
  std::vector<store::SetBrief> sets = briefs_of(studio.store()->database());
  std::erase_if(sets, [&](const store::SetBrief& set) { return !breeds.contains(set.genre); });
  return sets;
}

store::SetBrief Nursery::set_in(const Request& request) {
  const auto id = read_number<std::uint64_t>(request.parameters["set"]).value_or(0);
  std::optional<store::SetBrief> set = brief_of(studio.store()->database(), id);
  if (set && breeds.contains(set->genre)) return *std::move(set);
  throw HttpError(404, "There is no such set. It may have been deleted.");
}

Portrayal Nursery::portrayal_of(const SetParameters& parameters) const {
  return breeds.at(parameters.genre).portray(parameters);
}

Response Nursery::start(const SetParameters& parameters, std::uint64_t minutes) {
  runner.require_room();
  const std::uint64_t set = studio.store()->create(parameters).set();
  runner.start(set, minutes);
  return redirect(set_path(set));
}

std::string Nursery::remembered(const Request& request, const store::SetBrief& set,
                                const std::string& key, const std::function<std::string()>& make,
                                const std::string& state) {
  return memo_.get(fmt::format("{} {} {}", set.id, static_cast<int>(request.role), key),
                   fmt::format("{} {} {}", set.saved, set.statistics.seconds, state), make);
}

Handler Nursery::in_turn(Handler handler) {
  return [this, handler = std::move(handler)](const Request& request) {
    const std::scoped_lock turn(turnstile_);
    return handler(request);
  };
}

std::string set_path(std::uint64_t set) {
  return fmt::format("/sets/{}", set);
}

std::string stage_path(std::uint64_t set, std::uint64_t stage) {
  return fmt::format("/sets/{}/stages/{}", set, stage);
}

Page breeding_page(std::string title, std::string script) {
  return {.title = std::move(title), .script = std::move(script), .style = "sets/sets.css"};
}

}  // namespace puzzlesmith::studio
