#pragma once

// Turns what a request asks for into a task. Verbs and options come from a list, values are never
// taken for options or paths, and an option that reads a file is given the request's own text.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "studio/jobs/task.h"

namespace puzzlesmith::studio {

/// Names have no dashes before them.
using OrderOptions = std::map<std::string, std::string, std::less<>>;

struct BookSection {
  std::string text;
  /// Empty to tell it from the text.
  std::string genre{};
  /// Of its puzzles, in order.
  std::vector<std::string> titles{};
};

[[nodiscard]] std::vector<std::string_view> offered_verbs();

/// Both throw std::invalid_argument.
[[nodiscard]] Task task_for(std::string_view verb, const OrderOptions& options, std::string input);
[[nodiscard]] Task task_for_book(const OrderOptions& options, std::vector<BookSection> sections);

/// What a book's messages call its section of this index.
[[nodiscard]] std::string name_of_section(std::size_t index);

}  // namespace puzzlesmith::studio
