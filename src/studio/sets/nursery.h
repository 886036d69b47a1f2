#pragma once

// What the pages of sets share, whatever their genre.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "store/history.h"
#include "studio/pages/memo.h"
#include "studio/pages/turnstile.h"
#include "studio/sets/families.h"
#include "studio/sets/portrayal.h"
#include "studio/sets/runner.h"

namespace puzzlesmith::studio {

/// What a genre supplies for its sets to be shown.
struct Breed {
  std::function<Portrayal(const SetParameters&)> portray;
  /// The pages of the stage in the route's place {stage}.
  Handler show_stage;
  Handler show_ancestry;
};

struct Nursery {
  explicit Nursery(Studio& shared) : studio(shared), runner(shared) {}

  /// Those that have a breed, the newest first.
  [[nodiscard]] std::vector<store::SetBrief> sets();
  /// The set in the route's place {set}. Throws HttpError 404.
  [[nodiscard]] store::SetBrief set_in(const Request& request);
  [[nodiscard]] Portrayal portrayal_of(const SetParameters& parameters) const;

  /// Stores a new set, and runs it as the runner would. Throws HttpError if the queue is full.
  [[nodiscard]] Response start(const SetParameters& parameters, std::uint64_t minutes);

  /// What `make` gives, unless it is known for this state of the set and this role.
  [[nodiscard]] std::string remembered(const Request& request, const store::SetBrief& set,
                                       const std::string& key,
                                       const std::function<std::string()>& make,
                                       const std::string& state = "");
  /// For a page that waits for nothing but the store: only a few are made at once.
  [[nodiscard]] Handler in_turn(Handler handler);

  Studio& studio;
  /// By the stored name of the genre. They are added before the server starts.
  std::map<std::string, Breed> breeds;
  Runner runner;
  Families families;

 private:
  Memo memo_;
  Turnstile turnstile_{4};
};

[[nodiscard]] std::string set_path(std::uint64_t set);
[[nodiscard]] std::string stage_path(std::uint64_t set, std::uint64_t stage);

/// With the stylesheet of sets and levels.
[[nodiscard]] Page breeding_page(std::string title, std::string script = "");

}  // namespace puzzlesmith::studio
