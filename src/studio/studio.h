#pragma once

// What every part of the studio shares. All of it may be used from many threads at once.

#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <vector>

#include "store/store.h"
#include "studio/http/routes.h"
#include "studio/log.h"
#include "studio/pages/view.h"
#include "studio/settings/configuration.h"

namespace puzzlesmith::studio {

struct Premises {
  Configuration configuration{};
  std::string store_path{};
  /// The puzzlesmith that workers run.
  std::string program = "/proc/self/exe";
  /// For each worker. 0 means every core.
  unsigned threads = 0;
};

/// What goes around a page's content.
struct Page {
  std::string title{};
  /// A module and a stylesheet of web/, such as "sokoban/editor.js".
  std::string script{};
  std::string style{};
  unsigned status = 200;
  /// The seconds after which its parts with `data-live` are fetched again, or, without JavaScript,
  /// all of it. 0 for never.
  unsigned refresh = 0;
};

/// The rooms for evolving share one place in the navigation, and have a row of their own.
enum class Wing { main, evolving };

/// A part of the studio, as the navigation and the first page show it.
struct Room {
  std::string name;
  std::string path;
  std::string summary;
  Wing wing = Wing::main;
  /// It is not shown to those who may not enter.
  Role role = Role::read;
};

class Studio {
 public:
  /// It opens the store, or makes it.
  explicit Studio(Premises premises);

  [[nodiscard]] const Premises& premises() const { return premises_; }
  [[nodiscard]] const Configuration& configuration() const { return premises_.configuration; }
  [[nodiscard]] Log& log() { return log_; }
  [[nodiscard]] const Stencils& stencils() const { return stencils_; }

  /// A connection for this thread alone, which goes back to a pool when it is dropped.
  [[nodiscard]] std::shared_ptr<store::Store> store();

  /// Fills a template of web/, such as "sokoban/sets", within the frame. The view also gains
  /// `can_control`, and the `token` that {{> token}} puts in a form.
  [[nodiscard]] Response page(const Request& request, const Page& page, std::string_view stencil,
                              View view) const;
  /// The two halves of `page`, for content that is worth keeping.
  [[nodiscard]] std::string content(const Request& request, std::string_view stencil,
                                    View view) const;
  [[nodiscard]] Response framed(const Request& request, const Page& page,
                                const std::string& content) const;

  /// Only before the server starts.
  void add_room(Room room) { rooms_.push_back(std::move(room)); }
  /// Those of a wing that the client may enter, each with `name`, `path`, `summary` and
  /// `is_current`.
  [[nodiscard]] std::vector<View> rooms(const Request& request, Wing wing) const;

  /// A handler that waits must give up once this is asked for, or the server cannot end.
  [[nodiscard]] std::stop_source& stop() { return stop_; }

 private:
  Premises premises_;
  Log log_;
  Stencils stencils_;
  std::vector<Room> rooms_;
  std::stop_source stop_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<store::Store>> idle_stores_;
};

}  // namespace puzzlesmith::studio
