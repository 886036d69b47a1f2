#include "chess/answers/products.h"

#include <algorithm>

#include "chess/answers/picture.h"
#include "chess/board/notation.h"
#include "chess/board/parts.h"
#include "chess/search/table.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "puzzlesmith/chess/text.h"

namespace puzzlesmith::chess {
namespace {

Product counted_in_pieces(Product product) {
  product.unit = "piece";
  product.units = "pieces";
  return product;
}

std::vector<std::string> names_of_men(const Diagram& diagram, const std::vector<Square>& squares) {
  std::vector<std::string> names;
  std::ranges::transform(squares, std::back_inserter(names),
                         [&](Square square) { return name_of_man(diagram, square); });
  return names;
}

std::string words_of(const Suggestion& suggestion, const Diagram& before) {
  const auto& [problem, emptied, filled] = suggestion;
  const std::string old = emptied ? name_of_man(before, *emptied) : "";
  if (!filled) return "remove " + old;
  const std::string added = name_of_man(problem.diagram, *filled);
  if (!emptied) return "add " + added;
  return emptied == filled ? "replace " + old + " by " + added
                           : "move " + old + " to " + name_of(*filled);
}

}  // namespace

Product product_of(const Problem& problem, Look look) {
  return counted_in_pieces(
      {.verdict = Verdict::sound,
       .text = text_of(problem, look) + (look == Look::field ? "" : to_string(problem) + "\n"),
       .clues = static_cast<std::size_t>(
           std::popcount(position_of(problem.diagram, Side::white).taken())),
       .fingerprint = fingerprint_of(problem)});
}

Product refusal(Verdict verdict, Cutoff cutoff) {
  return {
      .verdict = verdict,
      .cutoff = cutoff,
      .words =
          verdict == Verdict::none
              ? "no solution"
              : "it must be sound; 'check' shows the cooks, and --expect allows more solutions"};
}

Product needless_of(const Problem& problem, const Economy& economy) {
  if (economy.verdict != Verdict::sound) return refusal(economy.verdict, economy.cutoff);
  return counted_in_pieces({.verdict = Verdict::sound,
                            .text = joined(names_of_men(problem.diagram, economy.needless), " "),
                            .clues = economy.needless.size()});
}

Product minimum_of(Problem problem, const Economy& economy, Look look) {
  if (economy.verdict != Verdict::sound) return refusal(economy.verdict, economy.cutoff);
  const std::vector<std::string> dropped = names_of_men(problem.diagram, economy.needless);
  for (const Square square : economy.needless) {
    problem.diagram.pieces[square].reset();
  }
  Product product = product_of(problem, look);
  product.figures = {json_figure("dropped", json_strings(dropped))};
  product.words = dropped.empty() ? "all needed" : "without " + joined(dropped, " ");
  return product;
}

Mended mended_of(const Problem& problem, const Repair& repair, Look look) {
  Mended mended{.symmetry = "none", .fewest_dropped = true, .smallest = true};
  if (repair.verdict == Verdict::sound) {
    mended.product = product_of(problem, look);
    return mended;
  }
  if (repair.suggestions.empty()) {
    const bool has_aim = repair.verdict != Verdict::none || !problem.intention.keys.empty();
    mended.product = {.verdict = repair.cutoff == Cutoff::none ? repair.verdict : Verdict::unknown,
                      .cutoff = repair.cutoff,
                      .words = has_aim ? "no change of one piece makes it sound and keeps the key"
                                       : "no solution; --key names the one to be made to work"};
    return mended;
  }
  const Suggestion& best = repair.suggestions[0];
  mended.product = product_of(best.problem, look);
  mended.product.cutoff = repair.cutoff;
  if (best.filled) mended.added = {name_of_man(best.problem.diagram, *best.filled)};
  if (best.emptied) mended.dropped = {name_of_man(problem.diagram, *best.emptied)};
  std::vector<std::string> changes;
  for (const Suggestion& suggestion : repair.suggestions) {
    changes.push_back(words_of(suggestion, problem.diagram));
    mended.words += (changes.size() == 1 ? "" : "  or ") + changes.back() + "\n";
  }
  const std::string json = json_list(repair.suggestions, [&](const Suggestion& suggestion) {
    return json_object({{"change", json_string(words_of(suggestion, problem.diagram))},
                        {"puzzle", json_string(to_string(suggestion.problem))}});
  });
  mended.product.figures = {{"suggestions", joined(changes, "; "), false, json}};
  return mended;
}

std::uint64_t fingerprint_of(const Problem& problem) {
  std::uint64_t sum = 0;
  for (Part& part : parts_of(problem)) {
    const Position start = start_of(part);
    const Stipulation& asked = part.stipulation;
    const std::uint64_t demand = asked.moves << 8 | static_cast<int>(asked.play) << 3 |
                                 static_cast<int>(asked.goal) << 2 | (asked.is_series ? 2 : 0) |
                                 (asked.is_half_short ? 1 : 0);
    // Without pawns, all eight images of the board are the same problem.
    const bool is_fixed = start.castling != 0 || start.en_passant != 0;
    const int images = start.pawns != 0 ? 2 : 8;
    std::uint64_t least = unlimited;
    for (int image = 0; image < (is_fixed ? 1 : images); ++image) {
      Position shown = start_of(part);
      shown.castling = start.castling;
      shown.en_passant = start.en_passant;
      const TableKey key(shown, 0);
      least = std::min(least, hash_of(key.planes, demand << 32 | key.state));
      apply({Change::Type::mirror, 0, static_cast<Square>(image % 2 == 0 ? 7 : 63)}, part);
    }
    sum += least;
  }
  return sum;
}

}  // namespace puzzlesmith::chess
