#pragma once

// The questions that a genre answers. Records come in batches, because the fast engines work on
// many puzzles at once.

#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/answers.h"
#include "core/encoded.h"
#include "core/origins.h"
#include "core/reasoning.h"
#include "core/shares.h"
#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith {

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
  /// A file of it holds only one puzzle.
  bool is_single = false;
  bool is_binary = false;
};

/// A question that a genre has no answer to. `what()` follows the words "<genre> has no".
class NotInGenre : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Those who draw include core/illustration.h.
struct Feature;
struct Illustration;
struct PictureRequest;

/// A batch of one genre's puzzles. Those functions that take a record need a good one, and
/// throw InputError if they cannot do their work on it. Those that a genre leaves out throw
/// NotInGenre.
class Records {
 public:
  virtual ~Records() = default;

  [[nodiscard]] virtual const Origins& origins() const = 0;
  virtual void thin(Stride stride) = 0;

  /// A bad record's count means nothing.
  [[nodiscard]] virtual std::vector<Count> count_each(std::uint64_t limit,
                                                      const Budget& budget) const;
  /// Each solution is in one share, which depends only on the puzzle.
  [[nodiscard]] virtual Count count_share(std::size_t record, Share share, std::uint64_t limit,
                                          const Budget& budget) const;
  /// Comes before `solve_each`, for a genre in which the seed chooses among solutions.
  virtual void use_seed(std::uint64_t /*seed*/) {}
  /// Counts to one, and keeps each solution for `write_solution`.
  [[nodiscard]] virtual std::vector<Count> solve_each(const Budget& budget) = 0;
  virtual void write_solution(std::size_t record, Look look, std::string& out) const = 0;

  /// What is known of the solution that `solve_each` kept, for JSON. Often nothing.
  [[nodiscard]] virtual std::vector<Figure> measure_solution(std::size_t record) const;

  /// What `check` asks of a genre that does not count solutions.
  [[nodiscard]] virtual Report judge(std::size_t record, const CheckRequest& request, Look look,
                                     const Budget& budget) const;
  [[nodiscard]] virtual Evidence check(std::size_t record, Look look, const Budget& budget) const;
  /// `check` asks for this after counting, if the genre `has_remarks`.
  [[nodiscard]] virtual Remark remark(std::size_t record, const Count& count,
                                      const CheckRequest& request, const Budget& budget) const;
  [[nodiscard]] virtual Count for_each_solution(std::size_t record, Look look,
                                                const std::function<bool(std::string_view)>& visit,
                                                const Budget& budget) const;
  [[nodiscard]] virtual Possibilities find_candidates(std::size_t record, Look look,
                                                      const Budget& budget) const;
  [[nodiscard]] virtual Estimate estimate_count(std::size_t record, std::uint64_t seed,
                                                const Budget& budget) const;

  [[nodiscard]] virtual Parts study_parts(std::size_t record, std::uint64_t limit, Look look,
                                          const Budget& budget) const;

  [[nodiscard]] virtual Product minimize(std::size_t record, std::uint64_t seed, Look look,
                                         const Budget& budget) const;
  /// Its text names the needless clues, and its `clues` counts them.
  [[nodiscard]] virtual Product find_needless(std::size_t record, const Budget& budget) const;
  [[nodiscard]] virtual Mended repair(std::size_t record, const RepairRequest& request, Look look,
                                      const Budget& budget) const;

  [[nodiscard]] virtual Hardness rate(std::size_t record, const Budget& budget) const;
  [[nodiscard]] virtual Walkthrough explain(std::size_t record, std::uint64_t most_steps,
                                            const Budget& budget) const;

  [[nodiscard]] virtual Illustration illustrate(std::size_t record, const PictureRequest& request,
                                                const Budget& budget) const;
  /// Checks, solves and grades it for a book.
  [[nodiscard]] virtual Feature feature(std::size_t record, const Budget& budget) const;
  [[nodiscard]] virtual Encoded encode(std::size_t record, const Budget& budget) const;

  /// The same for every disguise of a puzzle, and almost never for two different ones.
  [[nodiscard]] virtual std::uint64_t fingerprint(std::size_t record) const = 0;

  /// Often nothing.
  [[nodiscard]] virtual std::string_view title(std::size_t record) const;
  /// Gives back the title that a puzzle's field left out.
  virtual void retitle(std::size_t /*record*/, const std::string& /*title*/) {}
  /// What must follow a puzzle's or solution's field for it to be read back. Often nothing.
  [[nodiscard]] virtual std::string tags(std::size_t record) const;
  /// The same for a solution alone, in a genre whose puzzles' fields hold their own rules.
  [[nodiscard]] virtual std::string solution_tags(std::size_t record) const { return tags(record); }
  virtual void write_puzzle(std::size_t record, Look look, std::string& out) const = 0;
  /// What the input says of its puzzles as a whole. It follows the format's header.
  virtual void write_heading(const Format& format, std::string& out) const;
  /// Appends whole lines in one of the genre's formats. Throws InputError, having written nothing,
  /// if the format would lose some of the puzzle.
  virtual void convert(std::size_t record, const Format& format, std::string& out) const = 0;

  /// The records that `count_each` or `solve_each` could not work on, with the cause.
  [[nodiscard]] const std::map<std::size_t, std::string>& refusals() const { return refusals_; }

 protected:
  /// For a genre that counts its puzzles one by one, on all threads. An InputError is a refusal.
  [[nodiscard]] std::vector<Count> count_good_records(
      const Budget& budget, const std::function<Count(std::size_t record)>& count) const;

 private:
  mutable std::map<std::size_t, std::string> refusals_;
};

class RecordReader {
 public:
  virtual ~RecordReader() = default;

  /// About `wanted` records, or fewer if the writer is slow. Null at the end. Throws InputError if
  /// the rest of the text cannot be read.
  [[nodiscard]] virtual std::unique_ptr<Records> next(std::size_t wanted) = 0;
};

}  // namespace puzzlesmith
