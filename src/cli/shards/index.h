#pragma once

// Where each record's answer lies in a shard's output, so that `merge` need read none of them.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::cli {

/// Answers in a row that have the same length.
struct Stretch {
  /// Of each. Nothing for one whole line.
  std::optional<std::uint64_t> bytes{};
  std::uint64_t count = 1;
  /// Of a new puzzle.
  std::optional<std::uint64_t> fingerprint{};
};

struct ShardIndex {
  /// The bytes before the first answer, which a joined output has once.
  std::uint64_t head = 0;
  /// What the first answer would start with if another came before it.
  std::string lead{};
  std::vector<Stretch> stretches{};
  /// Every shard has its share of each count, and not every Nth record.
  bool has_shares = false;

  void add(const Stretch& stretch);
  void append(const ShardIndex& later);

  [[nodiscard]] std::vector<std::string> words() const;
  /// Takes back one of those. False if it is not one.
  [[nodiscard]] bool read(std::string_view word);
};

/// Indexes a text as it grows. It may be written out and cleared along the way.
class Indexer {
 public:
  void end_head(std::string_view text);
  void end_answer(std::string_view text, std::optional<std::uint64_t> fingerprint = {});
  /// For answers that are known to be a line each.
  void end_lines(std::string_view text, std::uint64_t count);
  /// Comes just before the text is cleared.
  void let_go(std::string_view text);

  ShardIndex index;

 private:
  void note(std::string_view text);

  std::size_t noted_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t breaks_ = 0;
  bool ends_line_ = false;
};

}  // namespace puzzlesmith::cli
