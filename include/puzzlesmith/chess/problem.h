#pragma once

// An orthodox chess problem, as a plain value.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace puzzlesmith::chess {

enum class Side : std::uint8_t { white, black };
enum class Kind : std::uint8_t { pawn, knight, bishop, rook, queen, king };

/// 0 is a1, 7 is h1 and 63 is h8.
using Square = std::uint8_t;

struct Piece {
  Side side = Side::white;
  Kind kind = Kind::pawn;

  friend bool operator==(const Piece&, const Piece&) = default;
};

/// Castling is the king's move.
struct Move {
  Square from = 0;
  Square to = 0;
  std::optional<Kind> promotion{};

  friend auto operator<=>(const Move&, const Move&) = default;
};

struct Diagram {
  std::array<std::optional<Piece>, 64> pieces{};
  /// For the rooks on h1, a1, h8 and a8. It counts only while king and rook stand at home.
  std::array<bool, 4> may_castle{true, true, true, true};
  /// The square that a pawn has just passed. It counts only if the other side starts.
  std::optional<Square> en_passant{};

  friend bool operator==(const Diagram&, const Diagram&) = default;
};

enum class Play { direct, self, reflex, semi_reflex, help };
enum class Goal { mate, stalemate };

inline constexpr int most_moves = 120;

struct Stipulation {
  Play play = Play::direct;
  Goal goal = Goal::mate;
  /// From 1 to `most_moves`. Those of White, but in a series those of the side that plays it.
  int moves = 2;
  bool is_series = false;
  /// Help play without Black's first move: h#2.5 has three moves.
  bool is_half_short = false;
  /// White and Black change roles.
  bool is_reversed = false;

  [[nodiscard]] Side starter() const;
  /// Whether one side resists the other, so that a solution is a key and not a line of play.
  [[nodiscard]] bool has_defence() const { return !is_series && play != Play::help; }

  friend bool operator==(const Stipulation&, const Stipulation&) = default;
};

/// One step from a diagram to its twin. Each type uses only the fields that it names.
struct Change {
  enum class Type {
    move,         ///< `from` and `to`
    exchange,     ///< `from` and `to`
    remove,       ///< `from`
    add,          ///< `piece` on `to`
    substitute,   ///< `piece.kind` for every `replaced`
    rotate,       ///< `quarter_turns` anticlockwise
    mirror,       ///< so that the corners `from` and `to` change places
    shift,        ///< everything, as from `from` to `to`
    recolour,     ///< everything
    stipulation,  ///< `stipulation`
  };

  Type type = Type::move;
  Square from = 0;
  Square to = 0;
  Piece piece{};
  Kind replaced = Kind::pawn;
  int quarter_turns = 0;
  Stipulation stipulation{};

  friend bool operator==(const Change&, const Change&) = default;
};

struct Twin {
  std::vector<Change> changes{};
  /// It changes the twin before it, and not the diagram.
  bool is_continued = false;

  friend bool operator==(const Twin&, const Twin&) = default;
};

/// What the composer means each part of a problem to have.
struct Intention {
  /// By default, one for each of `keys`, or else one.
  std::optional<std::uint64_t> solutions{};
  bool or_more = false;
  /// First moves, or whole lines, in algebraic notation.
  std::vector<std::string> keys{};

  friend bool operator==(const Intention&, const Intention&) = default;
};

struct Problem {
  Diagram diagram{};
  Stipulation stipulation{};
  std::vector<Twin> twins{};
  /// Only the twins are to be solved.
  bool is_zero_position = false;
  /// Everything is also to be solved with the roles reversed.
  bool is_duplex = false;
  Intention intention{};
  std::string title{};
  std::string author{};
  std::string source{};

  friend bool operator==(const Problem&, const Problem&) = default;
};

/// One position to be solved.
struct Part {
  /// Such as "b)" or "duplex)". Empty in a problem that has no other part.
  std::string label{};
  Diagram diagram{};
  Stipulation stipulation{};
};

/// Throws InputError if a twin cannot be made, or if any part's diagram is impossible.
[[nodiscard]] std::vector<Part> parts_of(const Problem& problem);

}  // namespace puzzlesmith::chess
