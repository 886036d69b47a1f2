// A batch verb's run, from its inputs to its exit status.

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>

#include "cli/io/interrupts.h"
#include "cli/io/numbers.h"
#include "cli/io/output.h"
#include "cli/io/progress_bar.h"
#include "cli/run/feed.h"
#include "cli/run/pipeline.h"
#include "cli/shards/writer.h"
#include "cli/verbs/verb.h"
#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// Large batches keep the lanes full. Slow puzzles come in small ones, so that answers keep coming.
class BatchSize {
 public:
  BatchSize(Pace pace, unsigned threads)
      : smallest_(pace == Pace::making ? usable_threads(threads) : 8),
        size_(pace == Pace::quick ? largest : smallest_) {}

  [[nodiscard]] std::size_t get() const { return size_; }

  void learn(std::size_t records, Seconds taken) {
    const double in_time = static_cast<double>(records) * (wanted / std::max(taken, Seconds{1e-6}));
    size_ = std::clamp(static_cast<std::size_t>(in_time), smallest_, std::min(8 * size_, largest));
  }

 private:
  static constexpr std::size_t largest = 16384;
  static constexpr Seconds wanted{0.2};

  std::size_t smallest_;
  std::atomic<std::size_t> size_;
};

std::optional<std::uint64_t> total_size(const std::vector<std::string>& inputs) {
  std::uint64_t total = 0;
  for (const std::string& input : inputs) {
    const std::optional<std::uint64_t> size = size_of_input(input);
    if (!size) return std::nullopt;
    total += *size;
  }
  return total;
}

bool is_typed(const std::vector<std::string>& inputs) {
  return std::ranges::count(inputs, "-") > 0 && ::isatty(STDIN_FILENO) == 1;
}

class Run {
 public:
  Run(const BatchVerb& verb, Settings& settings)
      : verb_(verb),
        settings_(settings),
        output_(settings.output),
        size_(verb.pace(), settings.budget.threads) {
    settings.budget.stop = stop_.get_token();
    stop_on_interrupt(stop_, output_.temporary_path());
    if (settings.json) {
      audience_ = Audience::json;
    } else if (output_.is_terminal() && verb.has_view_for_people()) {
      audience_ = Audience::person;
      look_ = wants_colour() ? Look::colour_picture : Look::picture;
    }
  }

  Exit go() {
    const Clock::time_point start = Clock::now();
    writer_.begin();
    answer_all();
    if (stop_.stop_requested()) {
      const bool is_making = verb_.pace() == Pace::making;
      const std::string made = counted(totals_.records - totals_.unmade(), "puzzle");
      complain(is_making ? "puzzlesmith: interrupted after making " + made + "\n"
                         : "puzzlesmith: interrupted\n");
      ++totals_.undecided;
    }
    if (genre_ != nullptr && audience_ == Audience::pipe) writer_.write(verb_.footer(*genre_));
    if (audience_ == Audience::person && totals_.records > 1) {
      writer_.write(totals_.summary(Clock::now() - start) + "\n");
    }
    if (is_whole()) writer_.end(totals_, feed_);
    if (output_.temporary_path().empty() || may_commit()) {
      output_.commit();
      hint_at_format();
    } else {
      complain(fmt::format("puzzlesmith: {} was {}\n", printable(settings_.output),
                           output_.replaces_file() ? "left as it was" : "not written"));
    }
    return totals_.exit_status();
  }

 private:
  void answer_all() {
    bar_.emplace(!is_typed(settings_.inputs),
                 verb_.takes_input() ? total_size(settings_.inputs) : blanks_.count);
    if (bar_->is_shown()) {
      settings_.budget.progress = [&](const Progress& progress) { bar_->within_puzzle(progress); };
    }
    const Stages stages{.read = [&] { return read(); },
                        .answer = [&](Page& page) { answer(page); },
                        .write = [&](Page& page) { finish(page); }};
    run_pipeline(stages, verb_.pace() == Pace::streaming ? 1 : settings_.budget.threads);
    bar_.reset();
  }

  std::unique_ptr<Page> read() {
    std::optional<Batch> batch = feed_.next(size_.get());
    return batch ? std::make_unique<Page>(std::move(*batch), settings_, audience_, look_) : nullptr;
  }

  void answer(Page& page) {
    if (!page.batch().records) return;
    if (verb_.pace() == Pace::streaming) page.flush = [&](Page& so_far) { write(so_far); };
    const Clock::time_point start = Clock::now();
    try {
      verb_.answer(page);
    } catch (const NotInGenre& lack) {
      stop_.request_stop();
      throw UsageError(message_about_lack(page.batch(), lack));
    }
    size_.learn(page.size(), Clock::now() - start);
  }

  void write(Page& page) {
    const auto hidden = bar_->hide();
    try {
      writer_.flush(page);
    } catch (const std::runtime_error&) {
      // The other threads may be deep in a search, or waiting for input.
      stop_.request_stop();
      throw;
    }
    complain(page.messages);
    page.messages.clear();
  }

  void finish(Page& page) {
    if (page.in_turn) page.in_turn(page);
    write(page);
    totals_ += page.totals;
    writer_.finish(page);
    if (page.batch().records) genre_ = page.batch().genre;
    bar_->finished(totals_.records, page.batch().bytes);
  }

  /// Only `convert` goes by the extension, since other verbs' output is read by scripts.
  void hint_at_format() const {
    if (genre_ == nullptr || audience_ != Audience::pipe || !verb_.writes_puzzles()) return;
    const Format* const named = format_of_file(*genre_, settings_.output);
    if (named == nullptr || named == genre_->formats.data() || named->extension == ".txt") return;
    complain(fmt::format(
        "puzzlesmith: hint: {0} is not in the format {1}; 'convert {0} -o {0}' puts it so\n",
        printable(settings_.output), named->name));
  }

  [[nodiscard]] bool is_whole() const {
    return !stop_.stop_requested() && totals_.failed_inputs == 0;
  }

  /// Bad records are marked in the output, but must not cost the user a file that was better.
  [[nodiscard]] bool may_commit() const {
    // A scheduler takes a shard's file to mean that it is done, even with nothing in it.
    if (settings_.shard && (!is_whole() || !output_.replaces_file())) return is_whole();
    if (verb_.pace() == Pace::making) return totals_.records > totals_.unmade();
    if (!is_whole()) return false;
    if (totals_.bad_records > 0 && totals_.bad_records == totals_.records) {
      return !output_.replaces_file();
    }
    const auto is_output = [&](const std::string& input) {
      return is_same_file(input, settings_.output);
    };
    return totals_.exit_status() == Exit::as_intended ||
           std::ranges::none_of(settings_.inputs, is_output);
  }

  const BatchVerb& verb_;
  Settings& settings_;
  Output output_;
  std::stop_source stop_;
  Audience audience_ = Audience::pipe;
  Look look_ = Look::field;
  Blanks blanks_ = verb_.blanks();
  Feed feed_{settings_, std::move(blanks_.reader), verb_.splits_each_puzzle()};
  AnswerWriter writer_{output_, settings_, verb_.splits_each_puzzle()};
  BatchSize size_;
  std::optional<ProgressBar> bar_;
  Totals totals_;
  const Genre* genre_ = nullptr;
};

}  // namespace

Exit BatchVerb::run(Settings& settings) {
  if (!settings.output.empty() && !can_read_all(settings.inputs)) return Exit::bad_input;
  return Run(*this, settings).go();
}

}  // namespace puzzlesmith::cli
