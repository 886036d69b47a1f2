#include "chess/board/notation.h"
#include "chess/formats/commands.h"
#include "chess/formats/formats.h"
#include "core/text/characters.h"

namespace puzzlesmith::chess {
namespace {

/// The rooks that may not castle, of those that are set to or of those that are not.
std::string barred_rooks(const Diagram& diagram, bool are_set) {
  std::string squares;
  for (std::size_t right = 0; right < rook_homes.size(); ++right) {
    if (!diagram.may_castle[right] && is_set_to_castle(diagram, right) == are_set) {
      squares += name_of(rook_homes[right]);
    }
  }
  return squares;
}

std::string castling_field(const Diagram& diagram) {
  std::string field;
  for (std::size_t right = 0; right < rook_homes.size(); ++right) {
    if (diagram.may_castle[right] && is_set_to_castle(diagram, right)) {
      field += std::string_view("KQkq")[right];
    }
  }
  return field.empty() ? "-" : field;
}

std::string double_step_past(Square passed) {
  const int forward = rank_of(passed) == 2 ? 8 : -8;
  return name_of(static_cast<Square>(passed - forward)) + name_of(passed) +
         name_of(static_cast<Square>(passed + forward));
}

std::string twin_commands(const Problem& problem, std::string_view before, std::string_view after) {
  std::string text;
  for (const Twin& twin : problem.twins) {
    const bool is_zero = problem.is_zero_position && text.empty();
    text.append(before).append(is_zero ? "zeroposition " : "twin ");
    text.append(commands_of(twin)).append(after);
  }
  return text;
}

std::string intended_number(const Intention& intention) {
  return std::to_string(intention.solutions.value_or(1)) + (intention.or_more ? "+" : "");
}

std::string men_of(const Diagram& diagram, Side side) {
  std::string text = lower_case(name_of(side));
  for (const Kind kind :
       {Kind::king, Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::pawn}) {
    std::string squares;
    for (const Square square : Each{every_square}) {
      if (diagram.pieces[square] == Piece{side, kind}) squares += name_of(square);
    }
    if (!squares.empty()) text += std::string{' ', letter_of(kind)} + squares;
  }
  return text;
}

}  // namespace

std::string to_string(const Problem& problem) {
  const Diagram& diagram = problem.diagram;
  const Side turn = problem.stipulation.starter();
  const std::optional<Square> passed = diagram.en_passant;
  const bool is_granted = passed && grants_en_passant(diagram, turn);
  std::string text = placement_of(diagram) + (turn == Side::white ? " w " : " b ") +
                     castling_field(diagram) + " " + (is_granted ? name_of(*passed) : "-") +
                     " 0 1 " + to_string(problem.stipulation);
  if (problem.stipulation.is_reversed) text += " halfduplex";
  if (problem.is_duplex) text += " duplex";
  if (problem.is_duplex || !problem.twins.empty()) {
    // These matter only to the other parts, so the FEN cannot hold them.
    if (passed && !is_granted) text += " enpassant " + double_step_past(*passed);
    const std::string barred = barred_rooks(diagram, false);
    if (!barred.empty()) text += " nocastling " + barred;
  }
  text += twin_commands(problem, " ", "");
  if (problem.intention.solutions) text += " solutions " + intended_number(problem.intention);
  for (const std::string& key : problem.intention.keys) {
    text += " key " + joined(moves_in(key), "/");
  }
  return text;
}

std::string to_popeye(const Problem& problem) {
  std::string text;
  const auto add = [&](std::string_view command, const std::string& value) {
    if (!value.empty()) text.append(command).append(" ").append(printable(value)).append("\n");
  };
  add("title", problem.title);
  add("author", problem.author);
  add("origin", problem.source);
  if (problem.intention.solutions) {
    add("remark intended solutions:", intended_number(problem.intention));
  }
  for (const std::string& key : problem.intention.keys) {
    add("remark intended key:", key);
  }
  const Diagram& diagram = problem.diagram;
  add("pieces", men_of(diagram, Side::white));
  add("      ", men_of(diagram, Side::black));
  add("stipulation", to_string(problem.stipulation));
  if (problem.stipulation.has_defence()) add("option", "variations");
  if (problem.stipulation.is_reversed) add("option", "halfduplex");
  if (problem.is_duplex) add("option", "duplex");
  add("option nocastling", barred_rooks(diagram, true) + barred_rooks(diagram, false));
  if (diagram.en_passant) add("option enpassant", double_step_past(*diagram.en_passant));
  return text + twin_commands(problem, "", "\n");
}

}  // namespace puzzlesmith::chess
