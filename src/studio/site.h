#pragma once

// The studio as the server sees it: the checks that every request passes, and then its route.

#include <memory>
#include <vector>

#include "studio/access/gate.h"
#include "studio/http/server.h"
#include "studio/sets/nursery.h"
#include "studio/studio.h"

namespace puzzlesmith::studio {

class Site final : public Service {
 public:
  explicit Site(Premises premises);

  [[nodiscard]] Studio& studio() { return studio_; }
  [[nodiscard]] const Routes& routes() const { return routes_; }
  [[nodiscard]] const Gate& gate() const { return gate_; }

  [[nodiscard]] std::variant<const Route*, Response> admit(Request& request) override;
  [[nodiscard]] Response answer(const Route& route, Request& request) override;
  [[nodiscard]] Response refuse(const Request& request, const HttpError& error) override;
  void finish(const Request& request, Response& response) override;
  void note_unread(const Address& client) override;
  void note_fault(std::string_view message) override { studio_.log().error(message); }

 private:
  Studio studio_;
  Gate gate_;
  Nursery nursery_{studio_};
  /// Its handlers own what their parts of the studio need, which so ends before the rest.
  Routes routes_;
};

}  // namespace puzzlesmith::studio
