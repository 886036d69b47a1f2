#include <algorithm>

#include "chess/board/position.h"
#include "chess/compose/trial.h"
#include "chess/search/pulse.h"
#include "puzzlesmith/chess/compose.h"

namespace puzzlesmith::chess {
namespace {

struct Edit {
  /// Composers would rather lose a man than move one, and rather add a pawn than a queen.
  int cost;
  std::optional<Square> emptied;
  std::optional<Square> filled;
  Piece piece;
};

/// Whether a set of chessmen has one more such piece, so that none need be a promoted pawn.
bool is_in_the_box(const Diagram& diagram, Piece piece, Square square) {
  constexpr std::array in_a_set{8, 2, 1, 2, 1, 0};
  const auto shade = [](Square place) { return (file_of(place) + rank_of(place)) % 2; };
  int used = 0;
  for (const Square place : Each{every_square}) {
    const bool counts = piece.kind != Kind::bishop || shade(place) == shade(square);
    if (place != square && counts && diagram.pieces[place] == piece) ++used;
  }
  return used < in_a_set[static_cast<std::size_t>(piece.kind)];
}

void add_new_men(const Diagram& diagram, Square square, std::vector<Edit>& edits) {
  const std::optional<Piece>& old = diagram.pieces[square];
  for (const Side side : {Side::black, Side::white}) {
    for (const Kind kind : {Kind::pawn, Kind::knight, Kind::bishop, Kind::rook, Kind::queen}) {
      const Piece piece{side, kind};
      if (old == piece || (old && old->side != side) || !is_in_the_box(diagram, piece, square))
        continue;
      const int cost = (old ? 10 : 20) + 2 * static_cast<int>(kind) + (side == Side::white ? 1 : 0);
      edits.push_back({cost, old ? std::optional(square) : std::nullopt, square, piece});
    }
  }
}

std::vector<Edit> edits_of(const Diagram& diagram) {
  std::vector<Edit> edits;
  for (const Square from : Each{every_square}) {
    const std::optional<Piece>& piece = diagram.pieces[from];
    if (!piece || piece->kind != Kind::king) add_new_men(diagram, from, edits);
    if (!piece) continue;
    if (piece->kind != Kind::king) edits.push_back({0, from, std::nullopt, *piece});
    for (const Square to : Each{every_square}) {
      const int steps =
          std::max(std::abs(file_of(to) - file_of(from)), std::abs(rank_of(to) - rank_of(from)));
      if (!diagram.pieces[to]) edits.push_back({steps, from, to, *piece});
    }
  }
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  return edits;
}

Suggestion suggestion_of(Problem problem, const Edit& edit) {
  Diagram& diagram = problem.diagram;
  if (edit.emptied) diagram.pieces[*edit.emptied].reset();
  if (edit.filled) diagram.pieces[*edit.filled] = edit.piece;
  if (!grants_en_passant(diagram, Side::white) && !grants_en_passant(diagram, Side::black)) {
    diagram.en_passant.reset();
  }
  return {std::move(problem), edit.emptied, edit.filled};
}

}  // namespace

Repair repair(const Problem& problem, std::size_t most_suggestions, const Budget& budget) {
  Meter meter(budget);
  const Result before = survey(problem, meter);
  Repair repair{before.verdict, before.cutoff};
  const bool has_aim = before.verdict == Verdict::cooked || !problem.intention.keys.empty();
  if (before.verdict == Verdict::sound || before.cutoff != Cutoff::none || !has_aim) return repair;

  const Trial trial(before, meter);
  const std::vector<Edit> edits = edits_of(problem.diagram);
  for (const Edit& edit : edits) {
    if (repair.suggestions.size() >= most_suggestions) break;
    Suggestion suggestion = suggestion_of(problem, edit);
    try {
      if (trial.is_passed_by(suggestion.problem))
        repair.suggestions.push_back(std::move(suggestion));
    } catch (const OutOfBudget&) {
      repair.cutoff = meter.cutoff();
      break;
    }
  }
  return repair;
}

}  // namespace puzzlesmith::chess
