#pragma once

// The store's collections, for one request.

#include <memory>
#include <string>
#include <vector>

#include "store/collections.h"
#include "studio/jobs/workshop.h"
#include "studio/studio.h"

namespace puzzlesmith::studio {

class Shelf {
 public:
  explicit Shelf(Studio& studio) : store_(studio.store()), collections_(store_->database()) {}

  store::Collections* operator->() { return &collections_; }

  /// Those that the route's `{collection}` and `{puzzle}` name. They throw HttpError 404.
  [[nodiscard]] store::Collection collection(const Request& request);
  [[nodiscard]] store::SavedPuzzle puzzle(const Request& request);

 private:
  std::shared_ptr<store::Store> store_;
  store::Collections collections_;
};

using ShelfHandler = std::function<Response(Shelf& shelf, const Request& request)>;

/// What the store refuses becomes status 409.
[[nodiscard]] Handler with_shelf(Studio& studio, ShelfHandler handler);

/// Only puzzles of one kind are sure to be read back from one file. A kind is a genre and, for
/// a Sudoku, its tags or else its length.
[[nodiscard]] std::string kind_of_saved(const store::SavedPuzzle& puzzle);

/// Without the blanks around it. Throws HttpError 400 unless it is one line of fair length.
[[nodiscard]] std::string checked_title(std::string_view title, bool may_be_empty);

/// Every puzzle of a text, in the form in which it is stored. A worker reads it. Throws HttpError
/// 400, naming the line, if any of it is faulty. An empty genre is told from the text.
[[nodiscard]] std::vector<store::SavedPuzzle> puzzles_to_save(Workshop& workshop,
                                                              const Request& request,
                                                              const std::string& text,
                                                              const std::string& genre);

}  // namespace puzzlesmith::studio
