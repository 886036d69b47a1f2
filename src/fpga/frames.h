#pragma once

// The frames of docs/fpga-protocol.md, as values and as bytes.

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace puzzlesmith::fpga {

using Bytes = std::vector<std::uint8_t>;
using Tag = std::uint8_t;

inline constexpr int least_order = 3;
inline constexpr int greatest_order = 15;

struct Grid {
  int order = least_order;
  /// Row by row, with 0 for an empty cell.
  Bytes cells{};

  [[nodiscard]] int side() const { return order * order; }
  friend bool operator==(const Grid&, const Grid&) = default;
};

enum class Reason : std::uint8_t {
  status,
  unique,
  multiple,
  no_solution,
  overflow,
  aborted,
  bad_checksum,
  cut_off,
  noise,
  unsupported_order,
  bad_cell,
  busy,
  nothing_held,
};

enum class State : std::uint8_t { no_puzzle, searching, finished };
enum class Engine : std::uint8_t { none, fast, block_ram };

struct Report {
  Reason reason = Reason::status;
  Tag tag = 0;
  State state = State::no_puzzle;
  Engine engine = Engine::none;
  int least_order = 0;
  int greatest_order = 0;
  std::uint32_t hertz = 0;
  std::uint64_t cycles = 0;
  std::uint64_t guesses = 0;
};

struct Solution {
  /// FPT'09's own frame has none.
  std::optional<Tag> tag{};
  Grid grid{};
};

/// Bytes that are no frame, or a frame that fails its checksum.
struct Garbage {};

using Reply = std::variant<Report, Solution, Garbage>;

[[nodiscard]] Bytes solve_request(const Grid& puzzle);
[[nodiscard]] Bytes check_request(const Grid& puzzle, Tag tag);
[[nodiscard]] Bytes status_request(Tag tag);
[[nodiscard]] Bytes abort_request(Tag tag);

/// Takes the first reply off the front. Nothing while it is incomplete.
[[nodiscard]] std::optional<Reply> take_reply(Bytes& received);
/// The same for a stream that may start in mid-frame: it passes over all but sound reports.
[[nodiscard]] std::optional<Report> take_any_report(Bytes& received);

}  // namespace puzzlesmith::fpga
