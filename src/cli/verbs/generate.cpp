#include <chrono>
#include <filesystem>
#include <numeric>

#include "cli/answers/products.h"
#include "cli/run/feed.h"
#include "core/novelty.h"
#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

/// A new puzzle, and how many were thrown away as repeats before it.
struct Entry {
  Product product;
  std::uint64_t repeats = 0;
  std::chrono::steady_clock::time_point first_repeat{};
};

class Generate final : public BatchVerb {
 public:
  [[nodiscard]] Help help() const override {
    return {"generate", "Make new puzzles to order, each proved sound",
            "It reads no input. The same seed gives the same puzzles, and no two are alike.\n"
            "Example: puzzlesmith generate -n 200 --difficulty hard --symmetry 180 --needs x-wing"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"-n,--number", "N", "How many (default: 1)",
             [this](std::string_view text) { count_ = whole_number(text, 1); }},
            {.names = "--exclude",
             .value = "FILE",
             .help = "Make none of its puzzles, even in disguise; may be repeated",
             .set = [this](std::string_view text) { exclusions_.emplace_back(text); },
             .repeats = true}};
  }

  void prepare(const Settings& settings) override {
    try {
      require_choices_of(*genre_asked_for(settings), settings.choices);
    } catch (const std::invalid_argument& error) {
      throw UsageError(std::string(error.what()) + "; --genre chooses another genre");
    }
    maker_ = genre_asked_for(settings)->open_maker(settings.choices);
    for (const std::string& input : exclusions_) {
      exclude(input, settings);
    }
  }

  [[nodiscard]] bool takes_input() const override { return false; }
  [[nodiscard]] Blanks blanks() const override { return {maker_->blanks(count_), count_}; }
  [[nodiscard]] Pace pace() const override { return Pace::making; }
  [[nodiscard]] bool writes_puzzles() const override { return true; }

  void answer(Page& page) const override {
    std::vector<Entry> entries(page.size());
    std::vector<std::size_t> wanted(page.size());
    std::iota(wanted.begin(), wanted.end(), 0);
    while (!wanted.empty()) {
      make(page, wanted, entries);
      std::erase_if(wanted, [&](std::size_t record) {
        return !is_excluded(entries[record]) || !try_again(entries[record], page.budget());
      });
    }
    page.in_turn = [this, entries = std::move(entries)](Page& ready) mutable {
      for (std::size_t record = 0; record < entries.size(); ++record) {
        Entry& entry = entries[record];
        while (is_repeat(entry) && try_again(entry, ready.budget())) {
          make(ready, {&record, 1}, entries);
        }
        write(ready, record, entry.product);
        const bool is_made = is_sound(entry.product.verdict);
        ready.end_answer(is_made ? std::optional(entry.product.fingerprint) : std::nullopt);
      }
    };
  }

 private:
  void exclude(const std::string& input, const Settings& settings) {
    if (is_same_file(input, settings.output)) {
      throw UsageError("-o would replace the --exclude file " + quote(input) + "; append with >>");
    }
    // A list of what is published starts empty.
    std::error_code not_a_file;
    if (std::filesystem::file_size(input, not_a_file) == 0) return;
    Settings reading{.inputs = {input}, .genre = settings.genre, .choices = settings.choices};
    const std::optional<std::string> fault = read_exclusions(reading);
    // A file may hold other layouts than the one that is being made.
    if (fault && (!size_of_input(input) || read_exclusions({.inputs = {input}}))) {
      throw UsageError("--exclude " + std::string(trim(*fault, "\n")));
    }
  }

  /// Gives the message for the first fault.
  std::optional<std::string> read_exclusions(const Settings& reading) {
    Feed feed(reading, nullptr);
    while (const std::optional<Batch> batch = feed.next(4096)) {
      if (!batch->records) return batch->failure;
      const Origins& origins = batch->records->origins();
      for (std::size_t record = 0; record < origins.size(); ++record) {
        if (const std::string* cause = origins.fault(record)) {
          return message_about(batch->source, origins.lines[record], *cause);
        }
        excluded_.insert(batch->records->fingerprint(record));
      }
    }
    return std::nullopt;
  }

  void make(const Page& page, std::span<const std::size_t> records,
            std::vector<Entry>& entries) const {
    std::vector<std::uint64_t> seeds;
    for (const std::size_t record : records) {
      seeds.push_back(seed_of_puzzle(page.seed(), page.number_of(record), entries[record].repeats));
    }
    std::vector<Product> products = maker_->make(seeds, page.look(), page.budget());
    for (std::size_t index = 0; index < records.size(); ++index) {
      entries[records[index]].product = std::move(products[index]);
    }
  }

  [[nodiscard]] bool is_excluded(const Entry& entry) const {
    return is_sound(entry.product.verdict) && excluded_.contains(entry.product.fingerprint);
  }

  /// Remembers it, if it is not.
  [[nodiscard]] bool is_repeat(const Entry& entry) const {
    return is_excluded(entry) ||
           (is_sound(entry.product.verdict) && !made_.insert(entry.product.fingerprint));
  }

  static bool try_again(Entry& entry, const Budget& budget) {
    const auto now = std::chrono::steady_clock::now();
    if (entry.repeats == 0) entry.first_repeat = now;
    entry.product = {};
    if (budget.time && now - entry.first_repeat >= *budget.time) {
      entry.product.cutoff = Cutoff::time;
      return false;
    }
    return ++entry.repeats < most_repeats;
  }

  static void write(Page& page, std::size_t record, const Product& product) {
    if (product.cutoff == Cutoff::stop) {
      // What was found is kept, with no line for each of the thousands that were under way.
      --page.totals.records;
      return;
    }
    const auto remark = [&](const std::string& words) {
      page.messages +=
          "puzzlesmith: puzzle " + std::to_string(page.number_of(record)) + ": " + words + "\n";
    };
    if (product.verdict == Verdict::unknown && product.cutoff == Cutoff::none &&
        product.nearest.empty()) {
      remark("only repeats were found; there may be no more of this kind");
    }
    // Not in the output, where the next verb would take it for one that was ordered.
    if (!product.nearest.empty()) remark("the nearest had " + product.nearest);
    write_product(page, record, product);
  }

  std::uint64_t count_ = 1;
  std::vector<std::string> exclusions_;
  std::unique_ptr<Maker> maker_;
  Fingerprints excluded_;
  /// Only touched by one page at a time, in order.
  mutable Fingerprints made_;
};

}  // namespace

std::unique_ptr<Verb> make_generate() {
  return std::make_unique<Generate>();
}

}  // namespace puzzlesmith::cli
