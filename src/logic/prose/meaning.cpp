// A statement in words that show how a clue was understood.

#include "core/text/characters.h"
#include "logic/language/scale.h"
#include "logic/prose/names.h"
#include "logic/statements.h"
#include "puzzlesmith/logic/text.h"

namespace puzzlesmith::logic {
namespace {

std::string bounds_of(const Statement& offset, const Puzzle& puzzle) {
  const auto text = [&](Amount amount) {
    if (offset.counts_places) return amount_text(amount) + (amount == whole ? " place" : " places");
    return amount_text(amount) + (scale_of(puzzle.categories[offset.order]).is_clock ? " min" : "");
  };
  // A strict bound is one thousandth past its amount.
  const auto is_round = [](Amount amount) { return amount % 10 == 0; };
  if (offset.least == offset.most) return "exactly " + text(offset.least) + " ";
  std::string bounds;
  if (offset.least != 1) {
    bounds = is_round(offset.least - 1) ? "more than " + text(offset.least - 1) + " "
                                        : "at least " + text(offset.least) + " ";
  }
  if (offset.most == unbounded) return bounds;
  return bounds + (is_round(offset.most + 1) ? "less than " + text(offset.most + 1) + " "
                                             : "at most " + text(offset.most) + " ");
}

std::string bracketed(const Statement& part, const Puzzle& puzzle) {
  const std::string text = to_string(part, puzzle);
  return part.parts.empty() ? text : "(" + text + ")";
}

}  // namespace

std::string to_string(const Statement& statement, const Puzzle& puzzle) {
  if (statement.kind <= Kind::offset) {
    const std::string start =
        label_of(statement.first, puzzle) + (statement.is_denied ? " is not " : " is ");
    const std::string second = label_of(statement.second, puzzle);
    if (statement.kind == Kind::same) return start + second;
    return start + bounds_of(statement, puzzle) +
           (statement.is_either_way ? "away from " : "before ") + second + " in " +
           puzzle.categories[statement.order].name;
  }
  if (statement.parts.empty()) {
    return (statement.kind == Kind::all) != statement.is_denied ? "always true" : "never true";
  }
  std::vector<std::string> parts;
  parts.reserve(statement.parts.size());
  for (const Statement& part : statement.parts) {
    parts.push_back(bracketed(part, puzzle));
  }
  if (statement.kind == Kind::all) {
    return statement.is_denied ? "not all of: " + joined(parts, "; ") : joined(parts, " and ");
  }
  if (statement.kind == Kind::any) {
    return (statement.is_denied ? "none of: " : "at least one of: ") + joined(parts, "; ");
  }
  return (statement.is_denied ? "not exactly one of: " : "exactly one of: ") + joined(parts, "; ");
}

}  // namespace puzzlesmith::logic
