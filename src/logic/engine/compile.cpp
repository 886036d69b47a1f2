// From statements to rules.

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "logic/engine/rules.h"
#include "logic/statements.h"

namespace puzzlesmith::logic {

Rulebook::Rulebook(const Puzzle& puzzle) : puzzle_(&puzzle) {
  const std::size_t clues = puzzle.clues.size();
  nodes_.reserve(4 * clues);
  items_.reserve(4 * clues);
  rules_.reserve(2 * clues);
  starts_.reserve(clues + 2);
  for (const Clue& clue : puzzle.clues) {
    add(clue.meaning);
  }
}

int Rulebook::add(const Statement& statement) {
  split(statement, false);
  starts_.push_back(rules_.size());
  return static_cast<int>(starts_.size()) - 2;
}

Selection Rulebook::all_clues() const {
  Selection all(puzzle_->clues.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

/// Parts that must all hold become rules of their own.
void Rulebook::split(const Statement& statement, bool is_denied) {
  if (statement.kind == (is_denied == statement.is_denied ? Kind::all : Kind::any)) {
    for (const Statement& part : statement.parts) {
      split(part, statement.kind == Kind::any);
    }
    return;
  }
  rules_.push_back({.root = static_cast<int>(nodes_.size()),
                    .first_item = static_cast<int>(items_.size()),
                    .entry = static_cast<int>(starts_.size()) - 1});
  compile(statement, is_denied);
}

std::uint8_t Rulebook::slot_of(Item item) {
  Rule& rule = rules_.back();
  const Id id = id_of(item);
  const std::span<const Id> known = items_of(rule);
  const auto slot = std::ranges::find(known, id) - known.begin();
  if (slot < rule.item_count) return slot;
  if (slot == most_items_in_rule) throw std::invalid_argument("a clue has too many items");
  items_.push_back(id);
  rule.items |= row_of(id);
  return rule.item_count++;
}

template <class Children>
void Rulebook::compile_group(Op op, const Children& children) {
  const std::size_t parent = nodes_.size();
  nodes_.push_back({.op = op});
  children();
  nodes_[parent].size = static_cast<int>(nodes_.size() - parent);
}

void Rulebook::compile(const Statement& statement, bool is_denied) {
  is_denied = is_denied != statement.is_denied;
  if (statement.kind <= Kind::offset) return compile_fact(statement, is_denied);
  if (compile_list(statement, is_denied)) return;
  if (statement.kind == Kind::exactly_one) return compile_exactly_one(statement, is_denied);
  compile_group((statement.kind == Kind::all) != is_denied ? Op::all : Op::any, [&] {
    for (const Statement& part : statement.parts) {
      compile(part, is_denied);
    }
  });
}

void Rulebook::compile_fact(const Statement& fact, bool is_denied) {
  Node node{.op = is_denied ? Op::differ : Op::same,
            .first = slot_of(fact.first),
            .second = slot_of(fact.second)};
  if (fact.kind == Kind::offset) {
    const Category& order = puzzle_->categories[fact.order];
    const int size = puzzle_->size();
    node.op = Op::compare;
    node.lane = fact.order;
    node.is_strict = allows(fact, order, 0, 0) == is_denied;
    for (int first = 0; first < size; ++first) {
      unsigned places = 0;
      for (int second = 0; second < size; ++second) {
        places |= static_cast<unsigned>(allows(fact, order, first, second) != is_denied) << second;
      }
      node.places[first] = places;
    }
  }
  nodes_.push_back(node);
}

/// A choice among one item's partners in one category is a single mask.
bool Rulebook::compile_list(const Statement& statement, bool is_denied) {
  if (statement.kind == Kind::all || statement.parts.empty()) return false;
  const Statement& head = statement.parts[0];
  for (const bool is_turned : {false, true}) {
    const Item item = is_turned ? head.second : head.first;
    const int lane = (is_turned ? head.first : head.second).category;
    Mask mask = 0;
    const auto joins = [&](const Statement& part) {
      const Item partner = part.first == item ? part.second : part.first;
      const bool is_new = (mask & bit_of(partner.index)) == 0;
      mask |= bit_of(partner.index);
      return part.kind == Kind::same && !part.is_denied && is_new && partner.category == lane &&
             (part.first == item || part.second == item);
    };
    if (!std::ranges::all_of(statement.parts, joins)) continue;
    nodes_.push_back({.op = Op::within,
                      .first = slot_of(item),
                      .lane = static_cast<std::uint8_t>(lane),
                      .mask = static_cast<Mask>(is_denied ? ~mask : mask)});
    return true;
  }
  return false;
}

/// It fails if no part holds, or if one does along with a later one.
void Rulebook::compile_exactly_one(const Statement& statement, bool is_denied) {
  const std::span<const Statement> parts = statement.parts;
  const auto only = [&](const Statement* chosen) {
    compile_group(Op::all, [&] {
      for (const Statement& part : parts) {
        compile(part, &part != chosen);
      }
    });
  };
  const auto with_later = [&](std::size_t chosen) {
    compile_group(Op::all, [&] {
      compile(parts[chosen], false);
      compile_group(Op::any, [&] {
        for (const Statement& part : parts.subspan(chosen + 1)) {
          compile(part, false);
        }
      });
    });
  };
  compile_group(Op::any, [&] {
    if (is_denied) only(nullptr);
    for (std::size_t chosen = 0; chosen < parts.size(); ++chosen) {
      is_denied ? with_later(chosen) : only(&parts[chosen]);
    }
  });
}

}  // namespace puzzlesmith::logic
