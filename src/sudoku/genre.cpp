// Sudoku's entries in the genre table. Plain 9x9 puzzles have a reader and engines of their own,
// made for millions at a time. Everything else is a canvas.

#include "sudoku/genre.h"

#include <algorithm>
#include <utility>

#include "puzzlesmith/sudoku/solve.h"
#include "sudoku/breed/species.h"
#include "sudoku/canvas/choices.h"
#include "sudoku/canvas/formats/reader.h"
#include "sudoku/canvas/records.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/writer.h"
#include "sudoku/generate/maker.h"
#include "sudoku/records.h"

namespace puzzlesmith::sudoku {
namespace {

using canvas::Choices;

/// Five sound puzzles are what they seem, however their corners happen to agree.
bool looks_like_samurai(const PuzzleList& list) {
  if (list.size() != 5 || !list.origins.faults.empty() || !list.marked.empty()) return false;
  const std::vector<Count> counts = count_each(list.clues, 2, {.threads = 1});
  return std::ranges::count(counts, Verdict::multiple, &Count::verdict) > 0 &&
         canvas::could_be_samurai(list.clues);
}

class ClassicReader final : public RecordReader {
 public:
  ClassicReader(LineReader& lines, Choices choices)
      : reader_(lines), choices_(std::move(choices)) {}

  [[nodiscard]] std::unique_ptr<Records> next(std::size_t wanted) override {
    PuzzleList list = reader_.next(wanted);
    if (list.size() == 0) return nullptr;
    if (std::exchange(is_first_, false) && looks_like_samurai(list)) {
      list.origins.notes.emplace_back(
          "these five grids look like one Samurai; if they are, add --genre samurai");
    }
    if (choices_.tags.diagonals || choices_.engine != canvas::Engine::tuned) {
      return canvas::make_records(canvas::entries_of(list, choices_.tags.diagonals), choices_);
    }
    return make_records(std::move(list), choices_);
  }

 private:
  Reader reader_;
  Choices choices_;
  bool is_first_ = true;
};

class CanvasReader final : public RecordReader {
 public:
  CanvasReader(LineReader& lines, const Choices& choices)
      : reader_(lines, choices.tags), choices_(choices) {}

  [[nodiscard]] std::unique_ptr<Records> next(std::size_t wanted) override {
    canvas::EntryList list = reader_.next(wanted);
    return list.entries.empty() ? nullptr : canvas::make_records(std::move(list), choices_);
  }

 private:
  canvas::Reader reader_;
  Choices choices_;
};

template <bool Samurai>
Choices choices_for(const GenreChoices& given) {
  Choices choices = canvas::choices_of(given);
  if (Samurai && !choices.tags.layout) choices.tags.layout = canvas::named_layouts()[0];
  return choices;
}

bool recognises(std::string_view text) {
  return looks_like_sudoku(text) || canvas::needs_canvas(text);
}

void check_choices(const GenreChoices& given) {
  static_cast<void>(canvas::choices_of(given));
}

template <bool Samurai>
std::unique_ptr<RecordReader> open(LineReader& lines, const GenreChoices& given) {
  Choices choices = choices_for<Samurai>(given);
  const bool is_canvas = choices.tags.layout ? !canvas::is_one_nine_by_nine(*choices.tags.layout)
                                             : canvas::needs_canvas(lines.peek());
  if (is_canvas) return std::make_unique<CanvasReader>(lines, choices);
  return std::make_unique<ClassicReader>(lines, std::move(choices));
}

template <bool Samurai>
std::unique_ptr<Maker> open_maker(const GenreChoices& given) {
  return make_maker(choices_for<Samurai>(given));
}

template <bool Samurai>
std::unique_ptr<Species> open_species(const GenreChoices& given, const Budget& budget) {
  const canvas::Layout& usual = Samurai ? canvas::named_layouts()[0] : canvas::plain_layout();
  return breed::make_species(breed::recipe_of(given, usual), budget);
}

template <bool Samurai>
constexpr Genre genre_for() {
  return {.name = Samurai ? "samurai" : "sudoku",
          .formats = formats,
          .options = canvas::options,
          .check_choices = check_choices,
          .recognises = Samurai ? nullptr : recognises,
          .open = open<Samurai>,
          .open_maker = open_maker<Samurai>,
          .open_species = open_species<Samurai>};
}

}  // namespace

constinit const Genre genre = genre_for<false>();
constinit const Genre samurai_genre = genre_for<true>();

}  // namespace puzzlesmith::sudoku
