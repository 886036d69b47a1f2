#include "sokoban/records.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/budget_left.h"
#include "core/memory_claim.h"
#include "core/text/characters.h"
#include "core/threads.h"
#include "sokoban/formats/reader.h"
#include "sokoban/formats/writer.h"
#include "sokoban/picture.h"
#include "sokoban/reports.h"
#include "sokoban/scenes/board.h"
#include "sokoban/scenes/subjects.h"

namespace puzzlesmith::sokoban {
namespace {

/// Any level may take long, so answers come in small batches.
constexpr std::size_t largest_batch = 64;

/// What the batches of one input have in common.
struct Source {
  Choices choices{};
  Heading heading{};
};

struct Item {
  /// A bad or blank record has the least of levels.
  Entry entry{Level({"###", "#@#", "###"})};
  /// In its input, from 1.
  std::uint64_t number = 0;
  /// What `solve_each` found.
  std::string lurd{};
};

class LevelRecords final : public Records {
 public:
  explicit LevelRecords(std::shared_ptr<Source> source) : source_(std::move(source)) {}

  void add(Record record, std::uint64_t number) {
    if (!record.fault.empty()) origins_.faults[items_.size()] = std::move(record.fault);
    origins_.lines.push_back(record.line);
    items_.push_back(record.entry ? Item{std::move(*record.entry), number} : Item{});
  }

  [[nodiscard]] const Origins& origins() const override { return origins_; }

  void thin(Stride stride) override {
    stride.thin(items_);
    stride.thin(origins_);
  }

  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    std::vector<Count> counts(items_.size());
    run_in_parallel(budget.threads, items_.size(), [&](std::size_t record) {
      Solution solution = search(record, choices().aim.value_or(Aim::pushes), budget);
      const bool is_found =
          solution.verdict == Verdict::solvable && solution.cutoff == Cutoff::none;
      counts[record] = {is_found ? 1U : 0U, is_found, solution.cutoff};
      items_[record].lurd = std::move(solution.lurd);
    });
    return counts;
  }

  void write_solution(std::size_t record, Look look, std::string& out) const override {
    const std::string& lurd = items_[record].lurd;
    if (look == Look::field) {
      out += lurd;
    } else {
      out += draw(level(record), look) + words_of(replay(level(record), lurd)) + "\n" +
             wrap_moves(lurd);
    }
  }

  [[nodiscard]] std::vector<Figure> measure_solution(std::size_t record) const override {
    return figures_of(replay(level(record), items_[record].lurd));
  }

  [[nodiscard]] Report judge(std::size_t record, const CheckRequest& request, Look look,
                             const Budget& budget) const override {
    if (request.expected) throw NotInGenre("count of solutions for --expect; 'check' asks for one");
    const std::optional<std::string> moves = offered_moves(record, request);
    Report report = moves ? report_replay(replay(level(record), *moves))
                          : report_search(level(record), own_or_found(record, Aim::any, budget),
                                          request.wants_evidence, look);
    if (look != Look::field && !request.number && report.picture.empty()) {
      report.picture = draw(level(record), look);
    }
    return report;
  }

  [[nodiscard]] Product minimize(std::size_t record, std::uint64_t /*seed*/, Look look,
                                 const Budget& budget) const override {
    const std::optional<Aim>& aim = choices().aim;
    const Solution solution =
        aim ? search(record, *aim, budget) : own_or_found(record, Aim::pushes_then_lines, budget);
    if (solution.verdict != Verdict::solvable) {
      return {.verdict = solution.verdict, .cutoff = solution.cutoff, .words = "no solution"};
    }
    Entry simplified = items_[record].entry;
    simplified.level = simplify(level(record), solution.lurd);
    if (simplified.solution != solution.lurd) {
      // These were figures of another solution.
      std::erase_if(simplified.notes, [](const std::string& note) {
        return value_of(note, "pushes") || value_of(note, "lines") || value_of(note, "moves");
      });
    }
    simplified.solution = solution.lurd;
    return product_of(simplified, look);
  }

  [[nodiscard]] Hardness rate(std::size_t record, const Budget& budget) const override {
    return {.report = report_rating(items_[record].entry,
                                    search(record, Aim::pushes_then_lines, budget))};
  }

  [[nodiscard]] Illustration illustrate(std::size_t record, const PictureRequest& request,
                                        const Budget& budget) const override {
    if (request.subject == Subject::puzzle) return {scenes::drawing_of(level(record))};
    if (request.subject == Subject::step) throw NotInGenre("steps; --solution plays the moves");
    const std::optional<Aim>& aim = choices().aim;
    const Solution solution = aim ? search(record, *aim, budget) : worth_showing(record, budget);
    return request.subject == Subject::solution
               ? scenes::picture_of_solution(level(record), solution)
               : scenes::picture_of_evidence(level(record), solution);
  }

  [[nodiscard]] Feature feature(std::size_t record, const Budget& budget) const override {
    return scenes::feature_of(level(record), worth_showing(record, budget));
  }

  [[nodiscard]] std::uint64_t fingerprint(std::size_t record) const override {
    return sokoban::fingerprint(level(record));
  }

  [[nodiscard]] std::string_view title(std::size_t record) const override {
    return items_[record].entry.title;
  }

  void write_puzzle(std::size_t record, Look look, std::string& out) const override {
    // A blank record has no level to show.
    if (items_[record].number != 0) out += draw(level(record), look);
  }

  void write_heading(const Format& format, std::string& out) const override {
    write(source_->heading, format, out);
  }

  void convert(std::size_t record, const Format& format, std::string& out) const override {
    write(items_[record].entry, items_[record].number, format, out);
  }

 private:
  [[nodiscard]] const Choices& choices() const { return source_->choices; }
  [[nodiscard]] const Level& level(std::size_t record) const { return items_[record].entry.level; }

  [[nodiscard]] Solution search(std::size_t record, Aim aim, Budget budget) const {
    budget.memory = std::min(choices().memory, budget.memory.value_or(choices().memory));
    const MemoryClaim claim(*budget.memory);
    return solve(level(record), budget, aim);
  }

  /// A solution that comes with the level saves a search, if it works.
  [[nodiscard]] Solution own_or_found(std::size_t record, Aim aim, const Budget& budget) const {
    const Replay played = replay(level(record), items_[record].entry.solution.value_or(""));
    if (played.solved) return {.verdict = Verdict::solvable, .lurd = played.lurd};
    return search(record, aim, budget);
  }

  /// The level's own, or one of the fewest pushes if a small search finds it, or else any. That
  /// search is bounded by memory, so that it ends at the same point on every machine.
  [[nodiscard]] Solution worth_showing(std::size_t record, const Budget& budget) const {
    const auto start = std::chrono::steady_clock::now();
    Budget small = budget;
    small.memory = std::size_t{16} << 20;
    if (small.time) *small.time /= 2;
    Solution shortest = own_or_found(record, Aim::pushes, small);
    if (shortest.verdict != Verdict::unknown) return shortest;
    return search(record, Aim::any, budget_left(budget, start));
  }

  [[nodiscard]] std::optional<std::string> offered_moves(std::size_t record,
                                                         const CheckRequest& request) const {
    if (choices().replays_own) {
      const std::optional<std::string>& own = items_[record].entry.solution;
      if (own || replay(level(record), "").solved) return own.value_or("");
      throw InputError(0, "this level has no solution with it to replay");
    }
    const std::optional<std::vector<std::string>>& lines = choices().solutions;
    if (!lines) return std::nullopt;
    if (!request.number || lines->size() == 1) return joined(*lines, "");
    const std::string number = std::to_string(*request.number);
    if (*request.number > lines->size()) throw InputError(0, "--solution has no line " + number);
    const std::string& line = (*lines)[*request.number - 1];
    if (Line(0, line).kind != Line::Kind::placeholder) return line;
    throw InputError(0, "line " + number + " of --solution is " + quote(line));
  }

  std::shared_ptr<Source> source_;
  std::vector<Item> items_;
  Origins origins_;
};

class LevelReader final : public RecordReader {
 public:
  LevelReader(LineReader& lines, Choices choices)
      : lines_(lines),
        reader_(lines),
        source_(std::make_shared<Source>(Source{std::move(choices)})) {}

  [[nodiscard]] std::unique_ptr<Records> next(std::size_t wanted) override {
    if (failure_) throw InputError(*failure_);
    auto records = std::make_unique<LevelRecords>(source_);
    const std::uint64_t before = count_;
    try {
      fill(*records, before + std::min(wanted, largest_batch));
    } catch (const InputError& error) {
      // The levels before the failure are answered first.
      if (count_ == before) throw;
      failure_ = error;
    }
    if (before == 0) source_->heading = reader_.heading();
    return count_ == before ? nullptr : std::move(records);
  }

 private:
  void fill(LevelRecords& records, std::uint64_t last) {
    while (std::optional<Record> record = reader_.next()) {
      records.add(std::move(*record), ++count_);
      // A first level alone in its batch would be taken for the only one.
      if (count_ > 1 && (count_ >= last || lines_.is_idle())) break;
    }
  }

  LineReader& lines_;
  Reader reader_;
  std::shared_ptr<Source> source_;
  std::uint64_t count_ = 0;
  std::optional<InputError> failure_;
};

class BlankReader final : public RecordReader {
 public:
  explicit BlankReader(std::uint64_t count) : count_(count) {}

  [[nodiscard]] std::unique_ptr<Records> next(std::size_t wanted) override {
    if (given_ == count_) return nullptr;
    auto records = std::make_unique<LevelRecords>(source_);
    for (; wanted > 0 && given_ < count_; --wanted) {
      records->add({.line = ++given_}, 0);
    }
    return records;
  }

 private:
  std::shared_ptr<Source> source_ = std::make_shared<Source>();
  std::uint64_t count_;
  std::uint64_t given_ = 0;
};

}  // namespace

std::unique_ptr<RecordReader> make_reader(LineReader& lines, Choices choices) {
  return std::make_unique<LevelReader>(lines, std::move(choices));
}

std::unique_ptr<RecordReader> make_blanks(std::uint64_t count) {
  return std::make_unique<BlankReader>(count);
}

}  // namespace puzzlesmith::sokoban
