#pragma once

#include "core/random.h"
#include "logic/grammar/parser.h"
#include "logic/prose/idea.h"
#include "logic/prose/phrasing.h"

namespace puzzlesmith::logic {

/// Puts ideas into sentences. Each is read back, and is kept only if it means what it should.
class Wordsmith {
 public:
  /// Of its categories and words. The puzzle must outlive it.
  explicit Wordsmith(const Puzzle& puzzle);

  /// With no number. Nothing if the puzzle's names leave no way to say it.
  [[nodiscard]] std::optional<Clue> write(const Idea& idea, Random& random);

 private:
  Lexicon lexicon_;
  Parser parser_{lexicon_};
  std::vector<Phrasing> natural_;
  std::vector<Phrasing> plain_;
};

}  // namespace puzzlesmith::logic
