#include "cli/sets/exchange.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/io/output.h"
#include "cli/option.h"
#include "cli/sets/offers.h"
#include "cli/sets/opening.h"
#include "cli/shards/digest.h"
#include "core/choices.h"

namespace puzzlesmith::cli {
namespace {

constexpr std::size_t most_offered = 3;

std::string name_of_search(const SetParameters& parameters) {
  std::string text = parameters.genre;
  for (const auto& [option, value] : rules_of(parameters)) {
    append_file(text, {option, value});
  }
  Digest digest;
  digest.add(text);
  return fmt::format("{}-{:016x}", parameters.genre, digest.value());
}

}  // namespace

Exchange::Exchange(std::filesystem::path folder, Shard shard, const SetParameters& parameters)
    : folder_(std::move(folder)),
      shard_(shard),
      search_(name_of_search(parameters)),
      random_(parameters.seed, shard.index) {
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error) throw std::runtime_error(printable(folder_.string()) + ": " + error.message());
}

void Exchange::trade(evolve::Evolution& evolution) {
  const auto attempt = [&](const auto& act) {
    try {
      act();
    } catch (const std::exception& error) {
      const std::string words = std::string("puzzlesmith: in the exchange: ") + error.what() + "\n";
      if (std::exchange(last_complaint_, words) != words) complain(words);
    }
  };
  attempt([&] { offer(evolution.state()); });
  for (const std::uint64_t other : {shard_.index % shard_.count, random_.below(shard_.count)}) {
    if (other + 1 != shard_.index) attempt([&] { take_from(other + 1, evolution); });
  }
}

std::string Exchange::file_of(std::uint64_t index) const {
  return folder_ / fmt::format("{}-{}-of-{}", search_, index, shard_.count);
}

void Exchange::offer(const SetState& state) const {
  std::vector<Specimen> best(std::min(state.members.size(), most_offered));
  for (std::size_t place = 0; place < best.size(); ++place) {
    best[place] = state.members[place]->specimen;
  }
  Output output(file_of(shard_.index));
  output.write(offers_of(best));
  output.commit();
}

void Exchange::take_from(std::uint64_t index, evolve::Evolution& evolution) const {
  const std::string file = file_of(index);
  if (!std::filesystem::is_regular_file(file)) return;
  try {
    for (Specimen& specimen : read_offers(text_of_input(file))) {
      evolution.species().verify(specimen);
      evolution.welcome(std::move(specimen));
    }
  } catch (const std::exception& error) {
    throw std::runtime_error(printable(file) + " is damaged: " + error.what());
  }
}

}  // namespace puzzlesmith::cli
