#include "core/records.h"

#include <mutex>

#include "core/illustration.h"
#include "core/threads.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith {
namespace {

constexpr const char* no_count = "count of solutions; 'check' says whether there is one";

}  // namespace

std::vector<Count> Records::count_each(std::uint64_t /*limit*/, const Budget& /*budget*/) const {
  throw NotInGenre(no_count);
}

std::vector<Figure> Records::measure_solution(std::size_t /*record*/) const {
  return {};
}

Report Records::judge(std::size_t /*record*/, const CheckRequest& /*request*/, Look /*look*/,
                      const Budget& /*budget*/) const {
  throw NotInGenre("verdict but by counting solutions");
}

Evidence Records::check(std::size_t /*record*/, Look /*look*/, const Budget& /*budget*/) const {
  throw NotInGenre(no_count);
}

Remark Records::remark(std::size_t /*record*/, const Count& /*count*/,
                       const CheckRequest& /*request*/, const Budget& /*budget*/) const {
  return {};
}

Count Records::for_each_solution(std::size_t /*record*/, Look /*look*/,
                                 const std::function<bool(std::string_view)>& /*visit*/,
                                 const Budget& /*budget*/) const {
  throw NotInGenre("list of solutions; 'solve' without --all or --limit gives one");
}

Possibilities Records::find_candidates(std::size_t /*record*/, Look /*look*/,
                                       const Budget& /*budget*/) const {
  throw NotInGenre("candidates; 'solve' without --candidates gives a solution");
}

Count Records::count_share(std::size_t /*record*/, Share /*share*/, std::uint64_t /*limit*/,
                           const Budget& /*budget*/) const {
  throw NotInGenre("way to split one count; --shard alone shares a batch");
}

Estimate Records::estimate_count(std::size_t /*record*/, std::uint64_t /*seed*/,
                                 const Budget& /*budget*/) const {
  throw NotInGenre("estimate of its solutions; 'check' says whether it is sound");
}

Parts Records::study_parts(std::size_t /*record*/, std::uint64_t /*limit*/, Look /*look*/,
                           const Budget& /*budget*/) const {
  throw NotInGenre("subgrids");
}

Product Records::minimize(std::size_t /*record*/, std::uint64_t /*seed*/, Look /*look*/,
                          const Budget& /*budget*/) const {
  throw NotInGenre("clues to drop");
}

Product Records::find_needless(std::size_t /*record*/, const Budget& /*budget*/) const {
  throw NotInGenre("clues to list; 'minimize' without --list drops what is not needed");
}

Mended Records::repair(std::size_t /*record*/, const RepairRequest& /*request*/, Look /*look*/,
                       const Budget& /*budget*/) const {
  throw NotInGenre("repair; 'check --why' says what is wrong");
}

Hardness Records::rate(std::size_t /*record*/, const Budget& /*budget*/) const {
  throw NotInGenre("rating for people; use --scale chaos");
}

Walkthrough Records::explain(std::size_t /*record*/, std::uint64_t /*most_steps*/,
                             const Budget& /*budget*/) const {
  throw NotInGenre("deductions to explain; 'solve' gives a solution");
}

Illustration Records::illustrate(std::size_t /*record*/, const PictureRequest& /*request*/,
                                 const Budget& /*budget*/) const {
  throw NotInGenre("pictures");
}

Feature Records::feature(std::size_t /*record*/, const Budget& /*budget*/) const {
  throw NotInGenre("place in a book");
}

Encoded Records::encode(std::size_t /*record*/, const Budget& /*budget*/) const {
  throw NotInGenre("SAT formula, which the analog solver and the chaos scale need");
}

std::string_view Records::title(std::size_t /*record*/) const {
  return {};
}

std::string Records::tags(std::size_t /*record*/) const {
  return {};
}

void Records::write_heading(const Format& /*format*/, std::string& /*out*/) const {}

std::vector<Count> Records::count_good_records(
    const Budget& budget, const std::function<Count(std::size_t record)>& count) const {
  std::vector<Count> counts(origins().size(), {.cutoff = Cutoff::stop});
  std::mutex refusing;
  run_in_parallel(budget.threads, counts.size(), [&](std::size_t record) {
    if (origins().fault(record) != nullptr || budget.stop.stop_requested()) return;
    try {
      counts[record] = count(record);
    } catch (const InputError& error) {
      const std::scoped_lock lock(refusing);
      refusals_.emplace(record, error.cause());
    } catch (const std::bad_alloc&) {
      counts[record] = {.cutoff = Cutoff::memory};
    }
  });
  return counts;
}

}  // namespace puzzlesmith
