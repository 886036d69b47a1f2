#pragma once

// A find-all puzzle is an exact cover, with a way to speak of it: as a list of options (matrix.h)
// or as pieces on a board (packing/packing.h). What a setter asks is answered once, in these terms.

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/genre.h"
#include "core/illustration.h"
#include "findall/engine/census.h"

namespace puzzlesmith::findall {

/// What a record says besides the puzzle.
struct Heading {
  std::string title{};
  /// Solutions that a symmetry makes into each other count as one.
  bool is_distinct = false;
};

/// An entry in a setter's list of solutions.
struct Offered {
  std::uint64_t line = 0;
  Selection options{};
  /// Why it could not be read as options. Often nothing.
  std::string fault{};
};

/// What a picture has.
struct Showing {
  /// With none, it is the puzzle.
  std::vector<Selection> selections{};
  std::vector<int> marked_items{};
  /// It goes beneath.
  std::string caption{};
};

class Model;
using Problem = std::shared_ptr<Model>;

class Model {
 public:
  explicit Model(Heading said) : heading(std::move(said)) {}
  virtual ~Model() = default;

  /// It refers to this. If there is an obstacle, it is of a cover that fails at once.
  [[nodiscard]] Census census(Meter& meter) const;
  [[nodiscard]] Count for_each_solution(Look look,
                                        const std::function<bool(std::string_view)>& visit,
                                        Meter& meter) const;
  /// The places that two solutions cover in different ways.
  [[nodiscard]] std::vector<int> differences(const Selection& one, const Selection& other) const;

  /// The first so many items are places: cells, or primary items.
  [[nodiscard]] virtual int places() const = 0;
  /// Such as "r2c3" or "L".
  [[nodiscard]] virtual std::string item_name(int item) const = 0;
  /// For a sentence: "cell r2c3", "piece L" or "item a".
  [[nodiscard]] virtual std::string item_words(int item) const = 0;
  /// Such as "L@r1c1,r2c1,r2c2" or "#7".
  [[nodiscard]] virtual std::string option_name(int option) const = 0;
  /// For a sentence: "L on r1c1 r2c1 r2c2" or "option 7 (a b)".
  [[nodiscard]] virtual std::string option_words(int option) const = 0;
  /// Of all or part of a solution. A picture ends its last line.
  [[nodiscard]] virtual std::string text_of(std::span<const int> options, Look look) const = 0;
  /// What these options put in each place.
  [[nodiscard]] virtual std::string candidates(std::span<const int> options, Look look) const = 0;
  [[nodiscard]] virtual std::vector<Offered> read_solutions(std::string_view text) const = 0;

  /// The puzzle in its file format, in whole lines, or as a field.
  [[nodiscard]] virtual std::string document() const = 0;
  [[nodiscard]] virtual std::string field() const = 0;
  /// The field, and then any title.
  [[nodiscard]] std::string line() const;
  /// Throws InputError if Knuth's format cannot hold it.
  [[nodiscard]] virtual std::string dlx() const = 0;
  [[nodiscard]] virtual std::uint64_t fingerprint() const = 0;

  /// The puzzle that is left when these options must be chosen.
  [[nodiscard]] virtual Problem with_chosen(std::span<const int> options) const = 0;
  /// Its clues are the pieces that are placed already. A list of options has none.
  [[nodiscard]] virtual std::vector<std::string> clues() const { return {}; }
  /// Without the clues that are marked, or in a list of options, without those options.
  [[nodiscard]] virtual Problem without(const std::vector<bool>& is_dropped) const = 0;
  [[nodiscard]] virtual bool is_packing() const = 0;

  /// Throws InputError if it is too large to draw.
  [[nodiscard]] virtual Drawing drawing(const Showing& showing) const = 0;

  Heading heading;
  Cover cover;
  /// Why it plainly has no solution. Often nothing.
  std::string obstacle;

 private:
  /// If they are dear to find and not `needed`, none will do. After a cutoff they mean nothing.
  [[nodiscard]] virtual Symmetries symmetries(bool needed, Meter& meter) const = 0;

  mutable std::mutex finding_;
  mutable bool has_symmetries_ = false;
  mutable Symmetries symmetries_;
};

}  // namespace puzzlesmith::findall
