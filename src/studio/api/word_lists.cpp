#include "studio/api/word_lists.h"

#include <algorithm>

#include "core/text/line_reader.h"
#include "core/text/parts.h"
#include "studio/access/secrets.h"

namespace puzzlesmith::studio {
namespace {

constexpr std::size_t most_lists_held = 8;

}  // namespace

std::string WordLists::add(const std::string& text) {
  std::string name = digest_of(text);
  const std::scoped_lock lock(mutex_);
  if (!recall(name)) held_.push_front({name, text});
  if (held_.size() > most_lists_held) held_.pop_back();
  return name;
}

void WordLists::lend(std::string_view names, Task& task) {
  const std::scoped_lock lock(mutex_);
  std::size_t number = 0;
  for (const std::string_view name : parts_of(names, ",")) {
    if (++number > most_lists_held)
      throw HttpError(400, "A request may name at most 8 word lists.");
    if (!recall(name)) {
      throw HttpError(404, "The studio no longer has that word list. Send it again, or reload.");
    }
    const std::string file = "list-" + std::to_string(number);
    task.files[file] = held_.front().text;
    task.arguments.push_back("--words=" + file);
  }
}

bool WordLists::recall(std::string_view name) {
  const auto found = std::ranges::find(held_, name, &Held::name);
  if (found == held_.end()) return false;
  held_.splice(held_.begin(), held_, found);
  return true;
}

void add_word_lists(Routes& routes, const std::shared_ptr<WordLists>& lists) {
  const auto receive = [lists](const Request& request) {
    return json_response(json_object({{"list", json_string(lists->add(request.body))}}));
  };
  routes.post("/api/v1/words/lists", Role::control, receive, largest_text);
}

}  // namespace puzzlesmith::studio
