// Hashes that see through disguises. Items are coloured by how the clues use them, round after
// round, so that neither their names nor their places in unordered lists matter.

#include "core/random.h"
#include "logic/statements.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith::logic {
namespace {

using Colours = std::array<std::array<std::uint64_t, most_items>, most_categories>;

std::uint64_t blend(std::uint64_t one, std::uint64_t other) {
  return Random(one, other).below(unlimited);
}

/// The pairs of places that an offset allows, seen from one of its items.
std::uint64_t hash_of_places(const Statement& offset, const Puzzle& puzzle, bool is_second) {
  std::uint64_t hash = 0;
  for (int own = 0; own < puzzle.size(); ++own) {
    std::uint64_t mask = 0;
    for (int other = 0; other < puzzle.size(); ++other) {
      const bool fits = allows(offset, puzzle.categories[offset.order], is_second ? other : own,
                               is_second ? own : other);
      mask = mask << 1 | static_cast<std::uint64_t>(fits != offset.is_denied);
    }
    hash = blend(hash, mask);
  }
  return hash;
}

struct Colouring {
  const Puzzle& puzzle;
  Colours colours{};

  /// The part that one of a fact's two items plays in it.
  [[nodiscard]] std::uint64_t role(const Statement& fact, bool is_second) const {
    const Item item = is_second ? fact.second : fact.first;
    const std::uint64_t relation =
        fact.kind == Kind::same
            ? static_cast<std::uint64_t>(fact.is_denied)
            : blend(hash_of_places(fact, puzzle, is_second), colours[fact.order][0]);
    return blend(relation, colours[item.category][item.index]);
  }

  [[nodiscard]] std::uint64_t hash(const Statement& statement) const {
    if (statement.kind <= Kind::offset)
      return blend(role(statement, false) + role(statement, true), 0);
    std::uint64_t sum = 0;
    for (const Statement& part : statement.parts) {
      sum += hash(part);
    }
    return blend(sum, 2 * static_cast<int>(statement.kind) + static_cast<int>(statement.is_denied));
  }

  void spread(const Statement& statement, std::uint64_t context, Colours& next) const {
    context = blend(context, hash(statement));
    for (const Statement& part : statement.parts) {
      spread(part, context, next);
    }
    if (statement.kind > Kind::offset) return;
    next[statement.first.category][statement.first.index] += blend(context, role(statement, false));
    next[statement.second.category][statement.second.index] +=
        blend(context, role(statement, true));
  }

  void refine() {
    Colours next = colours;
    for (const Clue& clue : puzzle.clues) {
      spread(clue.meaning, 0, next);
    }
    for (auto& category : next) {
      std::uint64_t sum = 0;
      for (const std::uint64_t colour : category) {
        sum += blend(colour, 1);
      }
      for (std::uint64_t& colour : std::span(category).first(puzzle.size())) {
        colour = blend(colour, sum);
      }
    }
    colours = next;
  }
};

}  // namespace

std::uint64_t hash_of(const Statement& statement, const Puzzle& puzzle) {
  Colouring colouring{puzzle};
  std::uint64_t next = 0;
  for (auto& category : colouring.colours) {
    for (std::uint64_t& colour : category) {
      colour = ++next;
    }
  }
  return colouring.hash(statement);
}

std::uint64_t fingerprint_of(const Puzzle& puzzle) {
  constexpr int rounds = 4;
  Colouring colouring{puzzle};
  for (std::size_t category = 0; category < puzzle.categories.size(); ++category) {
    for (int index = 0; index < puzzle.size(); ++index) {
      colouring.colours[category][index] =
          puzzle.categories[category].values.empty() ? 1 : 2 + index;
    }
  }
  for (int round = 0; round < rounds; ++round) {
    colouring.refine();
  }
  std::uint64_t sum = 0;
  for (const auto& category : colouring.colours) {
    for (const std::uint64_t colour : category) {
      sum += colour;
    }
  }
  return sum;
}

}  // namespace puzzlesmith::logic
