#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/json_line.h"
#include "cli/run/batch.h"
#include "cli/run/totals.h"
#include "cli/shards/index.h"
#include "core/threads.h"

namespace puzzlesmith::cli {

enum class Audience { pipe, json, person };

/// A batch, and the answers to it as a verb writes them.
class Page {
 public:
  Page(Batch batch, const Settings& settings, Audience audience, Look look);

  [[nodiscard]] const Batch& batch() const { return batch_; }
  [[nodiscard]] Records& records() const { return *batch_.records; }
  [[nodiscard]] std::size_t size() const { return records().origins().size(); }
  [[nodiscard]] const Budget& budget() const { return settings_.budget; }
  [[nodiscard]] std::uint64_t seed() const { return settings_.seed; }
  [[nodiscard]] Audience audience() const { return audience_; }
  /// Pictures for a person, and else fields.
  [[nodiscard]] Look look() const { return look_; }
  /// As far as is known, the run has no other record.
  [[nodiscard]] bool is_alone() const;

  /// Takes the records in order: `answer` gets the good ones, and the bad ones are reported.
  template <class Answer>
  void answer_each(Answer answer, std::string_view placeholder = "error\n") {
    faults_.insert(records().refusals().begin(), records().refusals().end());
    std::size_t record = 0;
    for (const auto& [bad, cause] : faults_) {
      for (; record < bad; ++record) {
        answer(record);
        end_answer();
      }
      report(record++, cause, placeholder);
      end_answer();
    }
    for (const std::size_t end = size(); record < end; ++record) {
      answer(record);
      end_answer();
    }
  }

  /// Comes after each record's text, unless `answer_each` is used.
  void end_answer(std::optional<std::uint64_t> fingerprint = {}) {
    if (indexer) indexer->end_answer(text, fingerprint);
  }

  /// The work's result for each good record, found on all threads. A record for which it throws
  /// InputError becomes a bad one, and one that exhausts the memory is unknown.
  template <class Work>
  [[nodiscard]] auto work_on_each(Work work) {
    std::vector<decltype(work(std::size_t{}))> results(size());
    run_in_parallel(budget().threads, size(), [&](std::size_t record) {
      try {
        if (records().origins().fault(record) == nullptr) results[record] = work(record);
      } catch (const InputError& error) {
        const std::scoped_lock lock(faults_mutex_);
        faults_.emplace(record, error.cause());
      } catch (const std::bad_alloc&) {
        run_out_of_memory(results[record]);
      }
    });
    return results;
  }

  /// Reports a bad record, with the placeholder where its answer would be.
  void report(std::size_t record, std::string_view cause, std::string_view placeholder);

  /// Begins a good record's object with the fields that every verb gives. A `puzzle` stands in for
  /// the record's own.
  [[nodiscard]] JsonLine begin_json(std::size_t record, std::string_view puzzle = {});
  /// The last field of a line that starts with a puzzle or a solution, with its tab. Often nothing.
  [[nodiscard]] std::string tags_field(std::size_t record) const;
  [[nodiscard]] std::string solution_tags_field(std::size_t record) const;
  /// From 1, through all the inputs.
  [[nodiscard]] std::uint64_t number_of(std::size_t record) const {
    return batch_.first_number + record * batch_.number_step;
  }
  /// A line for a person, after the record's file and line if it is not alone.
  void say(std::size_t record, std::string_view words);
  /// Such as "none: no solution". The verdict is coloured by whether it is `welcome`.
  [[nodiscard]] std::string verdict_words(Verdict verdict, bool welcome,
                                          std::string_view meaning) const;
  /// Writes, and counts against the run, a `none` or an `unknown` that stands in for an answer.
  void fail(std::size_t record, Cutoff cutoff, std::string_view more_fields = "");

  std::string text;
  /// For standard error.
  std::string messages;
  Totals totals;
  /// Only in a shard.
  std::optional<Indexer> indexer;
  /// Only for a verb that streams: writes out and clears the text and messages so far.
  std::function<void(Page&)> flush;
  /// A verb may leave work here that needs the earlier pages to be done. It runs before the
  /// writing.
  std::function<void(Page&)> in_turn;

 private:
  /// Comes inside the handler.
  template <class Result>
  static void run_out_of_memory(Result& result) {
    if constexpr (requires { result.cutoff; }) {
      result.cutoff = Cutoff::memory;
    } else if constexpr (requires { result.product; }) {
      result.product.cutoff = Cutoff::memory;
    } else if constexpr (requires { result.rating.cutoff; }) {
      result.rating.cutoff = Cutoff::memory;
    } else {
      throw;
    }
  }

  [[nodiscard]] JsonLine begin_origin(std::size_t record);

  Batch batch_;
  const Settings& settings_;
  Audience audience_;
  Look look_;
  std::string puzzle_;
  std::map<std::size_t, std::string> faults_;
  std::mutex faults_mutex_;
};

/// Why a solve by logic ended early, with or without a cutoff.
[[nodiscard]] std::string_view stuck_words(Cutoff cutoff);

/// Such as "out of time".
[[nodiscard]] std::string_view cutoff_words(Cutoff cutoff);

}  // namespace puzzlesmith::cli
