#include "chess/board/parts.h"

#include <algorithm>

#include "chess/board/notation.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::chess {
namespace {

constexpr std::size_t most_twins = 200;

std::string fault_of_army(const Diagram& diagram, Side side) {
  const auto count = [&](Kind kind) {
    return std::ranges::count(diagram.pieces, std::optional(Piece{side, kind}));
  };
  const auto men = std::ranges::count_if(
      diagram.pieces, [&](const auto& piece) { return piece && piece->side == side; });
  const auto having = [&](std::ptrdiff_t number, const char* what) {
    return name_of(side) + " has " + std::to_string(number) + what;
  };
  if (count(Kind::king) == 0) return name_of(side) + " has no king";
  if (count(Kind::king) > 1) return having(count(Kind::king), " kings");
  if (count(Kind::pawn) > 8) return having(count(Kind::pawn), " pawns");
  return men > 16 ? having(men, " men") : "";
}

/// `place` gives the new file and rank.
template <class Place>
void rearrange(Diagram& diagram, const Place& place) {
  const Diagram old = diagram;
  diagram.pieces = {};
  for (const Square square : Each{every_square}) {
    if (!old.pieces[square]) continue;
    const auto [file, rank] = place(file_of(square), rank_of(square));
    if (!is_on_board(file, rank)) {
      throw InputError(0, "the twin shifts " + name_of_man(old, square) + " off the board");
    }
    diagram.pieces[square_at(file, rank)] = old.pieces[square];
  }
}

std::pair<int, int> mirrored(const Change& change, int file, int rank) {
  if (rank_of(change.from) == rank_of(change.to)) return {7 - file, rank};
  if (file_of(change.from) == file_of(change.to)) return {file, 7 - rank};
  const bool swaps_a1 = file_of(change.from) == rank_of(change.from);
  return swaps_a1 ? std::pair(7 - rank, 7 - file) : std::pair(rank, file);
}

std::optional<Piece> lift(Diagram& diagram, Square square) {
  if (!diagram.pieces[square]) {
    throw InputError(0, "the twin needs a piece on " + name_of(square) + ", which is empty");
  }
  return std::exchange(diagram.pieces[square], std::nullopt);
}

void change_each_man(const Change& change, Diagram& diagram) {
  for (std::optional<Piece>& piece : diagram.pieces) {
    if (piece && change.type == Change::Type::recolour) {
      piece->side = other(piece->side);
    } else if (piece && piece->kind == change.replaced) {
      piece->kind = change.piece.kind;
    }
  }
}

std::vector<Part> twins_of(const Problem& problem) {
  if (problem.twins.size() > most_twins) {
    throw InputError(0, "there are more than " + std::to_string(most_twins) + " twins");
  }
  const Part first{"", problem.diagram, problem.stipulation};
  std::vector<Part> parts;
  if (!problem.is_zero_position || problem.twins.empty()) parts.push_back(first);
  for (const Twin& twin : problem.twins) {
    Part part = twin.is_continued && !parts.empty() ? parts.back() : first;
    for (const Change& change : twin.changes) {
      apply(change, part);
    }
    parts.push_back(std::move(part));
  }
  for (std::size_t twin = 0; !problem.twins.empty() && twin < parts.size(); ++twin) {
    parts[twin].label = label_of(twin);
  }
  return parts;
}

}  // namespace

Side Stipulation::starter() const {
  const bool is_black = play == Play::help && !is_half_short;
  return is_black == is_reversed ? Side::white : Side::black;
}

std::string label_of(std::size_t twin) {
  return twin < 26 ? std::string{static_cast<char>('a' + twin), ')'}
                   : "z" + std::to_string(twin - 25) + ")";
}

std::string fault_of(const Diagram& diagram, Side turn) {
  for (const Side side : {Side::white, Side::black}) {
    if (std::string fault = fault_of_army(diagram, side); !fault.empty()) return fault;
  }
  const Position position = position_of(diagram, turn);
  if (const Squares stranded = position.pawns & end_ranks; stranded != 0) {
    const Square square = first_of(stranded);
    return "a pawn stands on " + name_of(square) + ", on the " +
           (square < 8 ? "first rank" : "eighth rank");
  }
  if (has(rays_of(Kind::king, position.our_king), position.their_king)) {
    return "the kings stand side by side, so the side not to move is in check";
  }
  if (!position.is_illegal()) return "";
  return name_of(other(turn)) + " is in check, but " + name_of(turn) + " is to move";
}

void apply(const Change& change, Part& part) {
  Diagram& diagram = part.diagram;
  switch (change.type) {
    case Change::Type::move:
      diagram.pieces[change.to] = lift(diagram, change.from);
      break;
    case Change::Type::exchange:
      std::swap(diagram.pieces[change.from], diagram.pieces[change.to]);
      break;
    case Change::Type::remove:
      lift(diagram, change.from);
      break;
    case Change::Type::add:
      diagram.pieces[change.to] = change.piece;
      break;
    case Change::Type::substitute:
    case Change::Type::recolour:
      change_each_man(change, diagram);
      break;
    case Change::Type::rotate:
      for (int turn = 0; turn < change.quarter_turns; ++turn) {
        rearrange(diagram, [](int file, int rank) { return std::pair(7 - rank, file); });
      }
      break;
    case Change::Type::mirror:
      rearrange(diagram, [&](int file, int rank) { return mirrored(change, file, rank); });
      break;
    case Change::Type::shift:
      rearrange(diagram, [&](int file, int rank) {
        return std::pair(file + file_of(change.to) - file_of(change.from),
                         rank + rank_of(change.to) - rank_of(change.from));
      });
      break;
    case Change::Type::stipulation: {
      const bool is_reversed = part.stipulation.is_reversed;
      part.stipulation = change.stipulation;
      part.stipulation.is_reversed = is_reversed;
    }
  }
}

std::vector<Part> parts_of(const Problem& problem) {
  std::vector<Part> parts;
  for (Part& part : twins_of(problem)) {
    if (problem.is_duplex && part.label.empty()) part.label = label_of(0);
    parts.push_back(part);
    if (!problem.is_duplex) continue;
    part.label = problem.twins.empty() ? "duplex)" : part.label + " duplex)";
    part.stipulation.is_reversed = !part.stipulation.is_reversed;
    parts.push_back(std::move(part));
  }
  for (const Part& part : parts) {
    if (part.stipulation.moves < 1 || part.stipulation.moves > most_moves) {
      throw InputError(0, "a problem has from 1 to " + std::to_string(most_moves) + " moves");
    }
    const std::string fault = fault_of(part.diagram, part.stipulation.starter());
    if (fault.empty()) continue;
    throw InputError(
        0, "impossible diagram" + (part.label.empty() ? "" : " in " + part.label) + ": " + fault);
  }
  return parts;
}

}  // namespace puzzlesmith::chess
