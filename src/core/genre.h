#pragma once

// What a genre fills in, so that the verbs need know none. Records come in batches, because the
// fast engines work on many puzzles at once. Puzzles and solutions cross this line as text.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/encoded.h"
#include "core/origins.h"
#include "core/reasoning.h"
#include "core/shares.h"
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
  /// For a person, in whole lines, in place of the usual ones about the lists. Often nothing.
  std::string words{};
  std::vector<Figure> figures{};
};

/// What each place holds in some solution. The text is empty for `none` and `unknown`.
struct Possibilities {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::string text{};
};

/// The grids of a puzzle that has several, each taken alone.
struct Parts {
  struct Part {
    std::string name;
    Count count;
    /// What all its solutions have.
    std::string common;
  };
  std::vector<Part> parts{};
  std::optional<bool> interdependent{};
  Cutoff cutoff = Cutoff::none;
};

/// A puzzle that has been made or changed. The verdict `is_sound` if the work was done. After a
/// cutoff, the text may be a sound puzzle that is unfinished.
struct Product {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::string text{};
  std::size_t clues = 0;
  /// Of a new puzzle, as `Records::fingerprint`.
  std::uint64_t fingerprint = 0;
  /// After a cutoff, the nearest that was found to a new puzzle, in words. It misses the order.
  std::string nearest{};
  /// What `clues` counts, as in "1 box" and "4 boxes".
  std::string_view unit = "clue";
  std::string_view units = "clues";
  /// Of a puzzle that needs several lines: the whole record in the genre's usual file format,
  /// which is piped in place of the text.
  std::string document{};
  /// Further fields for JSON, and what they say to a person.
  std::vector<Figure> figures{};
  std::string words{};
};

/// The solutions that a setter intends.
struct Expectation {
  std::uint64_t solutions = 1;
  bool or_more = false;

  /// Far enough to settle both this and the verdict.
  [[nodiscard]] std::uint64_t limit() const {
    const std::uint64_t enough = or_more || solutions == unlimited ? solutions : solutions + 1;
    return enough < 2 ? 2 : enough;
  }

  [[nodiscard]] bool is_met_by(const Count& count) const {
    return count.cutoff == Cutoff::none &&
           (or_more ? count.solutions >= solutions : count.solutions == solutions);
  }
};

struct CheckRequest {
  bool wants_evidence = false;
  /// Only if `--expect` was given.
  std::optional<Expectation> expected{};
  /// The record's number in the run, from 1. Nothing if the run has no other record.
  std::optional<std::uint64_t> number{};
};

struct RepairRequest {
  std::uint64_t seed = 0;
  /// So many times the usual work.
  std::uint64_t effort = 1;
  /// The intended solution, in any form that the genre reads.
  std::optional<std::string> solution{};
};

/// A puzzle that has been made sound. After a cutoff it may still be, though it is not proved
/// smallest.
struct Mended {
  Product product{};
  std::vector<std::string> added{};
  std::vector<std::string> dropped{};
  /// The one that was kept.
  std::string symmetry{};
  /// What has been proved: that no repair drops fewer, and then that none of those adds fewer.
  bool fewest_dropped = false;
  bool smallest = false;
  /// For a person, in whole lines, in place of the usual ones about clues. Often nothing.
  std::string words{};
};

/// Two genres may give one name different meanings, as long as both read it the same way: as a
/// switch, a value or a file.
struct GenreOption {
  std::string_view name;
  /// What its value is called. Empty for a switch.
  std::string_view value;
  std::string_view help;
  /// Those that take it. Empty for all.
  std::string_view verbs{};
  /// Its value names a file, and the genre is given the file's text.
  bool is_file = false;
  /// If there is no such file, the value is the text itself.
  bool may_be_text = false;
  /// It names a file, and may be given more than once. `files_in` takes its value apart.
  bool repeats = false;
};

/// The values of the genre options that were given, by name.
using GenreChoices = std::map<std::string, std::string, std::less<>>;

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
                                         const Budget& budget) const = 0;
  /// Its text names the needless clues, and its `clues` counts them.
  [[nodiscard]] virtual Product find_needless(std::size_t record, const Budget& budget) const;
  [[nodiscard]] virtual Mended repair(std::size_t record, const RepairRequest& request, Look look,
                                      const Budget& budget) const;

  [[nodiscard]] virtual Hardness rate(std::size_t record, const Budget& budget) const = 0;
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

/// Makes puzzles to one order.
class Maker {
 public:
  virtual ~Maker() = default;

  /// So many empty puzzles, which hold the new ones' places and give their tags.
  [[nodiscard]] virtual std::unique_ptr<RecordReader> blanks(std::uint64_t count) const = 0;
  /// A puzzle for each seed, which depends on no other seed.
  [[nodiscard]] virtual std::vector<Product> make(std::span<const std::uint64_t> seeds, Look look,
                                                  const Budget& budget) const = 0;
};

class Species;

struct Genre {
  std::string_view name;
  /// The first is the default.
  std::span<const Format> formats;
  std::span<const GenreOption> options;
  /// Throws std::invalid_argument, naming the option.
  void (*check_choices)(const GenreChoices& choices);
  /// Whether the start of a text holds one of its puzzles, or a faulty attempt at one. Null for a
  /// genre that must be asked for by name.
  bool (*recognises)(std::string_view text);
  /// The lines must outlive the reader.
  std::unique_ptr<RecordReader> (*open)(LineReader& lines, const GenreChoices& choices);
  /// Throws std::invalid_argument, with the reason, if no puzzle can meet the choices.
  std::unique_ptr<Maker> (*open_maker)(const GenreChoices& choices);
  /// Null for a genre that cannot be evolved. The budget gives the memory, the threads and the
  /// instruction set of its appraisals.
  std::unique_ptr<Species> (*open_species)(const GenreChoices& choices,
                                           const Budget& budget) = nullptr;
  /// Whether a puzzle is judged by how many solutions it has.
  bool counts_solutions = true;
  bool has_remarks = false;
};

/// Throws std::invalid_argument for an option that the genre lacks, or a value that it refuses.
void require_choices_of(const Genre& genre, const GenreChoices& choices);

}  // namespace puzzlesmith
