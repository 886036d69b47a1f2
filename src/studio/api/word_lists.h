#pragma once

// Word lists that a setter has sent. One is too large for a query, and too slow to send at each
// keystroke, so the studio holds it, and a request names it by its digest.

#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "studio/http/routes.h"
#include "studio/jobs/task.h"

namespace puzzlesmith::studio {

class WordLists {
 public:
  /// Gives its name. Those that were used longest ago may be forgotten.
  [[nodiscard]] std::string add(const std::string& text);
  /// Gives a task the lists of these names, which have commas between them. Throws HttpError.
  void lend(std::string_view names, Task& task);

 private:
  struct Held {
    std::string name;
    std::string text;
  };

  /// Moves it to the front.
  [[nodiscard]] bool recall(std::string_view name);

  std::mutex mutex_;
  std::list<Held> held_;
};

void add_word_lists(Routes& routes, const std::shared_ptr<WordLists>& lists);

}  // namespace puzzlesmith::studio
