#pragma once

#include "studio/sets/nursery.h"

namespace puzzlesmith::studio {

/// Whether a set runs, here or in another process, and so what can be done with it.
struct Standing {
  Standing(Nursery& nursery, const store::SetBrief& set);

  /// For {{> sets/standing}} and {{> sets/actions}}.
  void add_to(View& view) const;
  /// It differs when the view does.
  [[nodiscard]] std::string version() const { return word + failure; }

  std::string path;
  std::string word = "stopped";
  std::string failure;
  bool is_active = true;
  bool can_stop = false;
  bool can_continue = false;
  /// The seconds until a page of it should be fetched again, or 0.
  unsigned refresh = 0;
};

}  // namespace puzzlesmith::studio
