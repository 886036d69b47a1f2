#pragma once

// What a genre fills in, so that the verbs need know none. Records come in batches, because the
// fast engines work on many puzzles at once. Puzzles and solutions cross this line as text.

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/origins.h"
#include "core/text/line_reader.h"
#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith {

/// How a puzzle or solution is written: as one field for programs, or as a picture for people.
enum class Look { field, picture, colour_picture };

/// A verdict and its evidence. The lists are always fields.
struct Evidence {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::vector<std::string> solutions{};
  /// The places where two solutions differ.
  std::vector<std::string> differences{};
  /// The clues that cannot all hold.
  std::vector<std::string> conflict{};
  /// Empty unless asked for.
  std::string picture{};
};

/// What each place holds in some solution. The text is empty for `none` and `unknown`.
struct Possibilities {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::string text{};
};

struct Format {
  std::string_view name;
  /// With its dot. An output file that has it gets this format.
  std::string_view extension;
  std::string_view summary;
  std::string_view header{};
  /// Comes between records.
  std::string_view separator{};
  std::string_view footer{};
  /// Stands in for a bad record.
  std::string_view placeholder = "error\n";
};

/// A batch of one genre's puzzles. Those functions that take a record need a good one.
class Records {
 public:
  virtual ~Records() = default;

  [[nodiscard]] virtual const Origins& origins() const = 0;
  virtual void thin(Stride stride) = 0;

  /// A bad record's count means nothing.
  [[nodiscard]] virtual std::vector<Count> count_each(std::uint64_t limit,
                                                      const Budget& budget) const = 0;
  /// Counts to one, and keeps each solution for `write_solution`.
  [[nodiscard]] virtual std::vector<Count> solve_each(const Budget& budget) = 0;
  virtual void write_solution(std::size_t record, Look look, std::string& out) const = 0;

  [[nodiscard]] virtual Evidence check(std::size_t record, Look look,
                                       const Budget& budget) const = 0;
  [[nodiscard]] virtual Count for_each_solution(std::size_t record, Look look,
                                                const std::function<bool(std::string_view)>& visit,
                                                const Budget& budget) const = 0;
  [[nodiscard]] virtual Possibilities find_candidates(std::size_t record, Look look,
                                                      const Budget& budget) const = 0;
  [[nodiscard]] virtual Estimate estimate_count(std::size_t record, std::uint64_t seed,
                                                const Budget& budget) const = 0;

  virtual void write_puzzle(std::size_t record, Look look, std::string& out) const = 0;
  /// Appends whole lines in one of the genre's formats. Throws InputError, having written nothing,
  /// if the format would lose some of the puzzle.
  virtual void convert(std::size_t record, const Format& format, std::string& out) const = 0;
};

class RecordReader {
 public:
  virtual ~RecordReader() = default;

  /// About `wanted` records, or fewer if the writer is slow. Null at the end. Throws InputError if
  /// the rest of the text cannot be read.
  [[nodiscard]] virtual std::unique_ptr<Records> next(std::size_t wanted) = 0;
};

struct Genre {
  std::string_view name;
  /// The first is the default.
  std::span<const Format> formats;
  /// Whether the start of a text holds one of its puzzles, or a faulty attempt at one.
  bool (*recognises)(std::string_view text);
  /// The lines must outlive the reader.
  std::unique_ptr<RecordReader> (*open)(LineReader& lines);
};

}  // namespace puzzlesmith
