#pragma once

// Which item or order a token means. Each function throws InputError if it could be none, or more
// than one.

#include "logic/grammar/tokens.h"
#include "logic/statements.h"

namespace puzzlesmith::logic {

/// What is said around a word of comparison.
struct Context {
  /// Before the comparison, with its verb.
  Gap lead{};
  /// A number that says by how much.
  const Token* amount = nullptr;
  /// Before what it is compared with.
  Gap tail{};
  /// The order of that, if it is no more than a value: "before Tuesday".
  Categories of_object = 0;
};

class References {
 public:
  References(const Words& words, const Lexicon& lexicon) : words_(words), lexicon_(lexicon) {}

  /// As it was typed, in quotes.
  [[nodiscard]] std::string quoted(const Token& token) const;

  /// Of an item's name, a number, "the oldest" or "the middle house".
  [[nodiscard]] Item item(const Token& token) const;
  /// Of "second oldest" or "third from the left".
  [[nodiscard]] Item item(const Token& ordinal, const Token& superlative) const;

  [[nodiscard]] int order(const Token& relation, const Context& context) const;
  /// Whether a comparative means higher in this order.
  [[nodiscard]] static bool rises(const Token& comparative, int order);
  /// Exactly so far.
  [[nodiscard]] Distance distance(const Token& amount, Unit later_unit, int order) const;
  /// A number in the terms of an order's values. Nothing if it cannot be one.
  [[nodiscard]] std::optional<Amount> value(const Token& number, int order) const;

 private:
  [[nodiscard]] Item named_item(const Token& token) const;
  [[nodiscard]] Item numbered_item(const Token& token) const;
  [[nodiscard]] Item placed_item(const Token& token, int order, Amount place) const;
  [[nodiscard]] bool takes_unit(int order, const Sense& unit) const;
  [[nodiscard]] Categories fitting(const Token& relation, const Context& context) const;

  const Words& words_;
  const Lexicon& lexicon_;
};

}  // namespace puzzlesmith::logic
