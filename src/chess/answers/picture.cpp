#include "chess/answers/picture.h"

#include <algorithm>

#include "chess/board/notation.h"
#include "chess/board/parts.h"
#include "chess/study/check.h"
#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/colour.h"
#include "puzzlesmith/chess/text.h"

namespace puzzlesmith::chess {
namespace {

std::string caption_of(const Change& change, const Diagram& diagram) {
  const std::string from = name_of(change.from);
  const std::string to = name_of(change.to);
  const std::string man = name_of_man(diagram, change.from);
  const char letter = letter_of(change.piece.kind);
  switch (change.type) {
    case Change::Type::move:
      return man + " to " + to;
    case Change::Type::exchange:
      return "exchange " + from + " and " + to;
    case Change::Type::remove:
      return "remove " + man;
    case Change::Type::add:
      return (change.piece.side == Side::white ? "add w" : "add b") + (letter + to);
    case Change::Type::substitute:
      return letter + std::string(" for each ") + letter_of(change.replaced);
    case Change::Type::rotate:
      return "rotate " + std::to_string(change.quarter_turns * 90) + "° anticlockwise";
    case Change::Type::mirror:
      return "mirror " + from + " to " + to;
    case Change::Type::shift:
      return "shift " + from + " to " + to;
    case Change::Type::recolour:
      return "change all colours";
    default:
      return to_string(change.stipulation);
  }
}

std::string square_of(const Diagram& diagram, Square square, Look look) {
  const std::optional<Piece>& piece = diagram.pieces[square];
  const bool has_colour = look == Look::colour_picture;
  if (!piece) return coloured(".", has_colour ? colour::dim : "");
  const std::string letter(1, letter_of(piece->kind));
  if (piece->side == Side::white) return coloured(letter, has_colour ? colour::bold : "");
  return coloured(lower_case(letter), has_colour ? colour::cyan : "");
}

}  // namespace

std::string demand_of(const Problem& problem) {
  std::string demand = to_string(problem.stipulation);
  if (problem.stipulation.is_reversed)
    demand += ", " + name_of(problem.stipulation.starter()) + " starts";
  if (problem.is_duplex) demand += ", duplex";
  const std::uint64_t solutions = intended_solutions(problem.intention, parts_of(problem).size());
  if (solutions != 1) demand += ", " + counted(solutions, "solution");
  return demand;
}

std::string head_count_of(const Diagram& diagram) {
  const Position position = position_of(diagram, Side::white);
  return "(" + std::to_string(std::popcount(position.ours)) + "+" +
         std::to_string(std::popcount(position.theirs)) + ")";
}

std::vector<std::string> notes_on(const Problem& problem) {
  std::vector<std::string> notes;
  const Diagram& diagram = problem.diagram;
  for (std::size_t right = 0; right < rook_homes.size(); ++right) {
    if (diagram.may_castle[right] || !is_set_to_castle(diagram, right)) continue;
    notes.push_back("No castling with " + name_of_man(diagram, rook_homes[right]));
  }
  if (const Square passed = position_of(diagram, problem.stipulation.starter()).en_passant) {
    notes.push_back("En passant is allowed on " + name_of(passed));
  }
  if (problem.is_zero_position) notes.emplace_back("Zeroposition");
  std::size_t number = problem.is_zero_position ? 0 : 1;
  Part part{.diagram = diagram};
  for (const Twin& twin : problem.twins) {
    if (!twin.is_continued) part.diagram = diagram;
    std::vector<std::string> captions;
    for (const Change& change : twin.changes) {
      captions.push_back(caption_of(change, part.diagram));
      apply(change, part);
    }
    notes.push_back(label_of(number++) + (twin.is_continued ? " further, " : " ") +
                    joined(captions, ", "));
  }
  return notes;
}

std::string text_of(const Problem& problem, Look look) {
  if (look == Look::field) return to_string(problem);
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    text += std::to_string(rank + 1) + " ";
    for (int file = 0; file < 8; ++file) {
      text += " " + square_of(problem.diagram, square_at(file, rank), look);
    }
    text += '\n';
  }
  text +=
      "   a b c d e f g h\n" + demand_of(problem) + "  " + head_count_of(problem.diagram) + "\n";
  for (const std::string& note : notes_on(problem)) {
    text += note + "\n";
  }
  return text;
}

}  // namespace puzzlesmith::chess
