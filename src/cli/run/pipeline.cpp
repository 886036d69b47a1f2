#include "cli/run/pipeline.h"

#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace puzzlesmith::cli {
namespace {

/// Further threads share the work within a page.
constexpr unsigned most_pages = 10;

void run_in_arena(const Stages& stages, unsigned threads, std::unique_ptr<Page> first) {
  using Token = std::shared_ptr<Page>;
  const auto read = [&](tbb::flow_control& flow) {
    Token page = first ? std::move(first) : stages.read();
    if (!page) flow.stop();
    return page;
  };
  const auto answer = [&](const Token& page) {
    stages.answer(*page);
    return page;
  };
  const auto write = [&](const Token& page) { stages.write(*page); };
  tbb::task_arena(static_cast<int>(threads)).execute([&] {
    tbb::parallel_pipeline(
        std::min(2 * threads, most_pages),
        tbb::make_filter<void, Token>(tbb::filter_mode::serial_in_order, read) &
            tbb::make_filter<Token, Token>(tbb::filter_mode::parallel, answer) &
            tbb::make_filter<Token, void>(tbb::filter_mode::serial_in_order, write));
  });
}

}  // namespace

void run_pipeline(const Stages& stages, unsigned threads) {
  // Most runs have one page, and end sooner if they start no thread.
  std::unique_ptr<Page> page = stages.read();
  while (page) {
    stages.answer(*page);
    stages.write(*page);
    page.reset();
    page = stages.read();
    if (page && usable_threads(threads) > 1) break;
  }
  if (page) run_in_arena(stages, usable_threads(threads), std::move(page));
}

}  // namespace puzzlesmith::cli
