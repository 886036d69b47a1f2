#include "variant/solve/deduction.h"

#include <algorithm>
#include <set>

#include "variant/rules/rule.h"
#include "variant/solve/model.h"
#include "variant/solve/propagators/houses.h"

namespace puzzlesmith::variant {

/// What one constraint demands.
struct LoneRule {
  Model model;
  Propagators propagators;

  [[nodiscard]] bool narrow(Board& board) const {
    bool is_possible = true;
    for (Cell cell = 0; cell < model.size() * model.size(); ++cell) {
      is_possible &= board.keep(cell, model.allowed()[cell]);
      if (has_several(board[cell])) continue;
      model.sight()[cell].for_each(
          [&](Cell other) { is_possible &= board.keep(other, ~board[cell]); });
    }
    return is_possible && std::ranges::all_of(propagators, [&](const auto& propagator) {
             return propagator->narrow(board);
           });
  }
};

struct Deductions::Parts {
  Model whole;
  std::vector<LoneRule> rules{};
};

Deductions::Deductions(const Puzzle& puzzle) : parts_(new Parts{Model::of(puzzle)}) {
  std::set<Rule> globals;
  for (const Constraint& constraint : puzzle.constraints) {
    Model model(puzzle.size);
    // A global rule is large, and says nothing new when it is repeated.
    const RuleEntry& entry = entry_of(constraint.rule);
    const bool is_new =
        !constraint.muted && (entry.shape != Shape::global || globals.insert(entry.rule).second);
    if (is_new) entry.post(constraint, puzzle, model);
    Propagators propagators = model.take_propagators(parts_->whole.sight());
    for (const Cells& house : model.houses()) {
      propagators.push_back(house_propagator(house));
    }
    parts_->rules.push_back({std::move(model), std::move(propagators)});
  }
}

Deductions::Deductions(Deductions&& other) noexcept = default;
Deductions& Deductions::operator=(Deductions&& other) noexcept = default;
Deductions::~Deductions() = default;

bool Deductions::narrow(std::size_t constraint, Candidates& candidates) {
  Board board{.sight = parts_->whole.sight().data(),
              .cell_count = static_cast<int>(candidates.size())};
  std::ranges::copy(candidates, board.cells.begin());
  for (;;) {
    if (!parts_->rules[constraint].narrow(board)) return false;
    if (std::equal(candidates.begin(), candidates.end(), board.cells.begin())) return true;
    std::copy_n(board.cells.begin(), candidates.size(), candidates.begin());
  }
}

const std::vector<Cells>& Deductions::houses() const {
  return parts_->whole.houses();
}

bool Deductions::sees(Cell one, Cell other) const {
  return parts_->whole.sight()[one].has(other);
}

}  // namespace puzzlesmith::variant
