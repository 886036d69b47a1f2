#include "chess/search/proof.h"

#include <algorithm>

namespace puzzlesmith::chess {
namespace {

/// The number of a side that is beaten. Sums stop short of it.
constexpr std::uint16_t never = 0xFFFF;
constexpr int leaf_moves = 2;

}  // namespace

bool ProofSearch::loses(const Position& position, int moves) {
  if (moves <= leaf_moves) return battle_.loses(position, moves);
  const Node root{position, moves, false};
  Numbers numbers = first_guess(root);
  while (numbers.to_win != 0 && numbers.to_lose != 0) {
    numbers = deepen(root, never, never);
  }
  return numbers.to_lose == 0;
}

ProofSearch::Numbers ProofSearch::first_guess(const Node& node) {
  if (const std::uint32_t known = table_.find(node.key())) return std::bit_cast<Numbers>(known);
  constexpr Numbers won{0, never};
  constexpr Numbers lost{never, 0};
  if (node.is_attackers) {
    if (battle_.fails(node.position, 1)) return won;
    if (battle_.is_barred(node.position)) return lost;
  } else if (battle_.loses(node.position, 0)) {
    return lost;
  }
  const auto choices = static_cast<std::uint16_t>(MoveList(node.position).size());
  if (choices == 0) return node.is_attackers ? lost : won;
  return {1, choices};
}

ProofSearch::Numbers ProofSearch::deepen(const Node& node, int win_limit, int lose_limit) {
  if (node.is_attackers && node.moves <= leaf_moves) {
    return battle_.wins(node.position, node.moves) ? Numbers{0, never} : Numbers{never, 0};
  }
  battle_.pulse().beat();
  const MoveList list(node.position);
  // Kept here, so that the search gets on even if the table forgets them.
  std::array<Numbers, MoveList::capacity> children;
  for (std::size_t index = 0; index < list.size(); ++index) {
    children[index] = first_guess(node.after(list[index]));
  }
  for (bool has_worked = false;; has_worked = true) {
    std::size_t best = 0;
    int second = never;
    int sum = children[0].to_win;
    for (std::size_t index = 1; index < list.size(); ++index) {
      sum += children[index].to_win;
      second = std::min<int>(second, std::max(children[index].to_lose, children[best].to_lose));
      if (children[index].to_lose < children[best].to_lose) best = index;
    }
    const std::uint16_t least = children[best].to_lose;
    sum = least == 0 ? never : std::min(sum, never - 1);
    const bool is_settled = least == 0 || sum == 0;
    if (is_settled || (has_worked && (least >= win_limit || sum >= lose_limit))) {
      const Numbers numbers{least, static_cast<std::uint16_t>(sum)};
      table_.store(node.key(), std::bit_cast<std::uint32_t>(numbers), node.moves);
      return numbers;
    }
    children[best] = deepen(node.after(list[best]), lose_limit - sum + children[best].to_win,
                            std::min(win_limit, second * 2 + 1));
  }
}

}  // namespace puzzlesmith::chess
