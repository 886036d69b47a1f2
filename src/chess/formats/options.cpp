// Popeye's options. Those that only shape its output or narrow its search are passed over, since
// the whole search is always made. Those that change the rules are obeyed or refused.

#include <algorithm>

#include "chess/board/position.h"
#include "chess/formats/commands.h"
#include "core/text/characters.h"

namespace puzzlesmith::chess {
namespace {

constexpr auto option_words = std::to_array<Keyword>({
    {"whitetoplay", "apparentseul", "weissbeginnt"},
    {"duplex", "duplex", "duplex"},
    {"halfduplex", "demiduplex", "halbduplex"},
    {"enpassant", "enpassant", "enpassant"},
    {"nocastling", "sansroquer", "keinerochade"},
    {"nowk", "sansrb", "ohnewk"},
    {"nobk", "sansrn", "ohnesk"},
    {"postkeyplay", "aprescle", "nachschluessel"},
    {"quodlibet", "quodlibet", "quodlibet"},
    {"castlingmutuallyexclusive", "roquesmutuellementexclusifs",
     "rochadengegenseitigausschliessend"},
    {"nullmoves", "coupsvides", "nullzuege"},
    {"goalisend", "butestfin", "zielistende"},
    {"defence", "defense", "widerlegung"},
    {"setplay", "apparent", "satzspiel"},
    {"variations", "variantes", "varianten"},
    {"movenumbers", "trace", "zugnummern"},
    {"startmovenumber", "enroute", "startzugnummer"},
    {"uptomovenumber", "jusquaucoup", "biszugnummer"},
    {"threat", "menace", "drohung"},
    {"nothreat", "sansmenace", "ohnedrohung"},
    {"try", "essais", "verfuehrung"},
    {"maxsolutions", "maxsolutions", "maxloesungen"},
    {"maxflightsquares", "maxcasesfuites", "maxfluchtfelder"},
    {"nontrivial", "nontrivial", "nichttrivial"},
    {"keepmatingpiece", "retienspiecematante", "haltemattsetzendenstein"},
    {"noboard", "sansechiquier", "ohnebrett"},
    {"noshortvariations", "sansvariantescourtes", "ohnekurzvarianten"},
    {"intelligent", "intelligent", "intelligent"},
    {"maxtime", "maxtemps", "maxzeit"},
    {"stoponshortsolutions", "finapressolutionscourtes", "stopnachkurzloesungen"},
    {"beep", "bip", "pieps"},
    {"suppressgrid", "sansgrille", "ohnegitter"},
    {"writegrid", "ajoutegrille", "zeichnegitter"},
    {"trivialtriesavoid", "trivialessaisupprimer", "trivialefehlversucheunterdruecken"},
    {"matesin1", "matsen1", "mattsin1"},
});

constexpr std::array<std::string_view, 6> refused_options{
    "nowk", "nobk", "postkeyplay", "quodlibet", "castlingmutuallyexclusive", "nullmoves"};

std::vector<Square> squares_after_option(Words& words) {
  std::string list;
  while (!squares_in(words.peek()).empty()) {
    list += words.take();
  }
  if (list.empty()) words.refuse("expected squares after the option");
  return squares_in(list);
}

void forbid_castling(Square square, Diagram& diagram) {
  for (std::size_t right = 0; right < rook_homes.size(); ++right) {
    if (square == rook_homes[right] || square == king_home_for(rook_homes[right])) {
      diagram.may_castle[right] = false;
    }
  }
}

void start_with_white(Stipulation& stipulation) {
  if (stipulation.play != Play::help || stipulation.is_series) return;
  stipulation.is_half_short = true;
}

}  // namespace

bool read_option(Words& words, Problem& problem, Deferred& deferred) {
  const std::string_view option = words.match(option_words);
  if (option.empty()) return false;
  const std::string_view word = words.take();
  if (std::ranges::count(refused_options, option) > 0) {
    words.refuse("the option " + quote(word) + " is not supported");
  }
  if (option == "whitetoplay") deferred.white_starts = true;
  if (option == "halfduplex") deferred.is_half_duplex = true;
  if (option == "duplex") problem.is_duplex = true;
  if (option == "enpassant") {
    // Old files name only the square that was passed, and new ones the pawn's whole path.
    const std::vector<Square> path = squares_after_option(words);
    problem.diagram.en_passant = path[path.size() / 2];
    const int rank = rank_of(path[path.size() / 2]);
    if ((path.size() != 1 && path.size() != 3) || (rank != 2 && rank != 5)) {
      words.refuse("EnPassant takes the three squares of a pawn's double step, such as e7e6e5");
    }
  } else if (option == "nocastling") {
    for (const Square square : squares_after_option(words)) {
      forbid_castling(square, problem.diagram);
    }
  }
  while (words.peek().find_first_of("-0123456789") == 0) {
    words.take();
  }
  return true;
}

void Deferred::apply_to(Problem& problem) const {
  if (is_half_duplex) problem.stipulation.is_reversed = true;
  if (!white_starts) return;
  start_with_white(problem.stipulation);
  for (Twin& twin : problem.twins) {
    for (Change& change : twin.changes) {
      start_with_white(change.stipulation);
    }
  }
}

}  // namespace puzzlesmith::chess
