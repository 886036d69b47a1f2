#pragma once

// What is the same in every genre whose puzzles are plain values, taken one at a time.

#include <algorithm>
#include <utility>

#include "core/genre.h"
#include "core/meter.h"

namespace puzzlesmith {

/// A bad record has an empty puzzle in its place.
template <class Puzzle>
struct PuzzleList {
  Origins origins{};
  std::vector<Puzzle> puzzles{};

  void add(std::uint64_t line, Puzzle puzzle) {
    origins.lines.push_back(line);
    puzzles.push_back(std::move(puzzle));
  }

  void add(const InputError& fault) {
    origins.faults.emplace(puzzles.size(), fault.cause());
    add(fault.line(), {});
  }
};

template <class Puzzle>
class RecordsOf : public Records {
 public:
  explicit RecordsOf(PuzzleList<Puzzle> list) : list_(std::move(list)) {}

  [[nodiscard]] const Origins& origins() const final { return list_.origins; }

  void thin(Stride stride) final {
    stride.thin(list_.origins);
    stride.thin(list_.puzzles);
  }

  void retitle([[maybe_unused]] std::size_t record,
               [[maybe_unused]] const std::string& title) override {
    if constexpr (requires(Puzzle puzzle) { puzzle.title = title; })
      to_change(record).title = title;
  }

 protected:
  [[nodiscard]] Puzzle& to_change(std::size_t record) { return list_.puzzles[record]; }
  [[nodiscard]] const Puzzle& at(std::size_t record) const { return list_.puzzles[record]; }

 private:
  PuzzleList<Puzzle> list_;
};

/// `fill(wanted, list)` reads the next records, or none at the end, and `wrap` makes the list into
/// Records.
template <class Puzzle, class Fill, class Wrap>
[[nodiscard]] std::unique_ptr<RecordReader> reader_of(Fill fill, Wrap wrap) {
  struct Reader final : RecordReader {
    Reader(Fill filling, Wrap wrapping) : fill_(std::move(filling)), wrap_(std::move(wrapping)) {}

    [[nodiscard]] std::unique_ptr<Records> next(std::size_t wanted) override {
      PuzzleList<Puzzle> list;
      fill_(wanted, list);
      if (list.puzzles.empty()) return nullptr;
      return wrap_(std::move(list));
    }

   private:
    Fill fill_;
    Wrap wrap_;
  };
  return std::make_unique<Reader>(std::move(fill), std::move(wrap));
}

/// For `Maker::blanks`.
template <class Puzzle, class Wrap>
[[nodiscard]] std::unique_ptr<RecordReader> blanks_of(std::uint64_t count, Wrap wrap) {
  const auto fill = [count, made = std::uint64_t{0}](std::size_t wanted,
                                                     PuzzleList<Puzzle>& list) mutable {
    while (made < count && list.puzzles.size() < wanted) {
      list.add(++made, {});
    }
  };
  return reader_of<Puzzle>(fill, std::move(wrap));
}

/// A design that does not suit one puzzle is that record's fault.
template <class Work>
auto blaming_record(Work work) {
  try {
    return work();
  } catch (const std::invalid_argument& error) {
    throw InputError(0, error.what());
  }
}

/// What a search for up to `limit` solutions has shown.
[[nodiscard]] inline Count count_of(std::uint64_t solutions, std::uint64_t limit,
                                    const Meter& meter) {
  if (solutions >= limit) return {.solutions = limit, .at_limit = true};
  return {.solutions = solutions, .cutoff = meter.cutoff()};
}

}  // namespace puzzlesmith
