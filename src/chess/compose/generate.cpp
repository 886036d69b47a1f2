// Composes by annealing: one man is moved at a time, towards a problem that is sound, and then
// towards a better one. The work is counted in trials, so the result depends on the seed alone.

#include "chess/compose/generate.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "chess/board/parts.h"
#include "chess/search/solver.h"
#include "chess/study/key.h"
#include "chess/study/phase.h"
#include "core/random.h"

namespace puzzlesmith::chess {
namespace {

/// Merits below those of every sound problem.
constexpr int impossible = -1000;
constexpr int unsound = -40;
constexpr int least_sound = -30;

constexpr int most_rounds = 200;

class Composer {
 public:
  Composer(const Design& design, std::uint64_t seed, Meter& meter)
      : design_(design), random_(seed), meter_(meter) {}

  std::optional<Diagram> compose() {
    const bool is_short = design_.stipulation.moves == 2;
    const int usual_rounds = is_short ? 8 : 3;
    for (int round = 0; round < most_rounds && (round < usual_rounds || !best_); ++round) {
      anneal(is_short ? 2500 : 1200);
    }
    return best_;
  }

 private:
  void anneal(int trials) {
    Diagram diagram;
    for (const Piece piece : design_.material) {
      diagram.pieces[empty_square_for(piece, diagram)] = piece;
    }
    int merit = impossible;
    for (int trial = 0; trial < trials; ++trial) {
      if (!meter_.poll()) throw OutOfBudget{};
      Diagram changed = diagram;
      move_a_man(changed);
      if (random_.below(4) == 0) move_a_man(changed);
      const int found = merit_of(changed);
      if (found >= least_sound && (!best_ || found > best_merit_)) {
        best_ = changed;
        best_merit_ = found;
      }
      const int slack = static_cast<int>(random_.below(2 + 14 * (trials - trial) / trials));
      if (found + slack < merit) continue;
      diagram = changed;
      merit = found;
    }
  }

  /// Bishops of one side take turns between the two colours of square.
  Square empty_square_for(Piece piece, const Diagram& diagram) {
    constexpr Squares dark = 0xAA55AA55AA55AA55;
    Squares allowed = piece.kind == Kind::pawn ? ~end_ranks : every_square;
    int darker = 0;
    for (const Square square : Each{piece.kind == Kind::bishop ? every_square : 0}) {
      if (diagram.pieces[square] == piece) darker += has(dark, square) ? 1 : -1;
    }
    if (darker != 0) allowed = darker > 0 ? ~dark : dark;
    while (true) {
      const auto square = static_cast<Square>(random_.below(64));
      if (has(allowed, square) && !diagram.pieces[square]) return square;
    }
  }

  void move_a_man(Diagram& diagram) {
    while (true) {
      const std::optional<Piece> piece = std::exchange(diagram.pieces[random_.below(64)], {});
      if (!piece) continue;
      diagram.pieces[empty_square_for(*piece, diagram)] = piece;
      return;
    }
  }

  int merit_of(const Diagram& diagram) {
    if (!fault_of(diagram, Side::white).empty()) return impossible;
    const Position start = position_of(diagram, Side::white);
    // With no move of its own, Black could hardly have played last.
    if (start.is_check() || !can_move(start.passed())) return impossible;
    Solver solver(start, design_.stipulation, meter_);
    if (solver.battle().wins(start, design_.stipulation.moves - 1)) return unsound - 10;
    const Findings found = solver.find({.limit = 4});
    if (found.count.cutoff != Cutoff::none) throw OutOfBudget{};
    if (found.count.solutions == 0) {
      return unsound - 10 - static_cast<int>(MoveList(start.passed()).size() / 4) -
             3 * king_steps(start.passed());
    }
    if (found.count.solutions > 1) return unsound - static_cast<int>(found.count.solutions);
    return std::max(least_sound, beauty_of(solver, found.listed[0].line[0]));
  }

  static int king_steps(const Position& position) {
    return static_cast<int>(std::ranges::count(MoveList(position), Kind::king, &Ply::kind));
  }

  /// A variation counts if its continuation is single, of full length, and new.
  int beauty_of(Solver& solver, Ply key) const {
    const int rest = design_.stipulation.moves - 1;
    const Phase phase =
        phase_of(solver.start().after(key), rest, design_.stipulation, solver.battle());
    std::set<Move> continuations;
    int duals = phase.threats.plies.size() > 1 ? 2 : 0;
    for (const auto& [defence, attacks] : phase.variations) {
      if (attacks.plies.size() > 1) ++duals;
      if (attacks.plies.size() == 1 && attacks.moves == rest) {
        continuations.insert(attacks.plies[0].move());
      }
    }
    const KeyTraits traits = traits_of(solver.start(), key);
    const auto worth = [](bool holds, int points) { return holds ? points : 0; };
    return 8 * static_cast<int>(continuations.size()) - 4 * duals + worth(traits.is_check, -30) +
           worth(traits.is_capture, -24) + worth(traits.takes_flight, -8) +
           worth(traits.gives_flight, 6) + worth(traits.is_sacrifice, 4) +
           worth(key.type == Ply::Type::promotion && key.kind == Kind::queen, -12);
  }

  const Design& design_;
  Random random_;
  Meter& meter_;
  std::optional<Diagram> best_{};
  int best_merit_ = 0;
};

}  // namespace

void require_possible(const Design& design) {
  const Stipulation& stipulation = design.stipulation;
  if (!stipulation.has_defence() || stipulation.is_reversed || stipulation.moves < 2 ||
      stipulation.moves > 3) {
    throw std::invalid_argument("only two- and three-movers are composed, such as #2, #3 or s#2");
  }
  for (const Side side : {Side::white, Side::black}) {
    const auto men = std::ranges::count(design.material, side, &Piece::side);
    if (std::ranges::count(design.material, Piece{side, Kind::king}) != 1 || men > 16 ||
        std::ranges::count(design.material, Piece{side, Kind::pawn}) > 8) {
      throw std::invalid_argument("each side has one king, and at most 8 pawns and 16 men");
    }
    const bool must_mate = (side == Side::white) == (stipulation.play == Play::direct);
    if (must_mate && men == 1 && stipulation.goal == Goal::mate) {
      throw std::invalid_argument("a lone king cannot give mate");
    }
  }
}

Composition generate(const Design& design, std::uint64_t seed, const Budget& budget) {
  require_possible(design);
  Meter meter(budget);
  try {
    const std::optional<Diagram> diagram = Composer(design, seed, meter).compose();
    if (!diagram) return {};
    return {Problem{.diagram = *diagram, .stipulation = design.stipulation}};
  } catch (const OutOfBudget&) {
    return {.cutoff = meter.cutoff()};
  }
}

}  // namespace puzzlesmith::chess
