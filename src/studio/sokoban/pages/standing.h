#pragma once

#include "studio/sokoban/warehouse.h"

namespace puzzlesmith::studio {

/// Whether a set runs, here or in another process, and so what can be done with it.
struct Standing {
  Standing(Warehouse& warehouse, const Request& request, const store::SetBrief& set);

  /// For {{> sokoban/standing}} and {{> sokoban/set-actions}}.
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
