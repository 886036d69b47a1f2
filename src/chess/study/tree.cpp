#include "chess/study/tree.h"

#include <algorithm>

#include "chess/board/notation.h"
#include "chess/study/phase.h"

namespace puzzlesmith::chess {
namespace {

/// A part of the tree with more moves than this is cut to the greatest depth that fits.
constexpr std::size_t most_nodes = 4000;
constexpr std::size_t most_set_lines = 100;

Node node_of(const Position& position, Ply ply, Node::Role role, std::string number,
             Notation notation) {
  return {ply.move(), position.turn, role, std::move(number), text_of(position, ply, notation)};
}

class Grower {
 public:
  Grower(Solver& solver, Notation notation) : solver_(solver), notation_(notation) {}

  /// What `grow` gives, down to the deepest move that fits, and no further than `deepest`.
  template <class Grow>
  std::vector<Node> as_deep_as_fits(int deepest, bool& is_abridged, const Grow& grow) {
    std::vector<Node> fitting;
    for (last_move_ = 2;; ++last_move_) {
      nodes_ = 0;
      was_cut_ = false;
      std::vector<Node> grown = grow();
      if (is_overgrown()) break;
      fitting = std::move(grown);
      if (!was_cut_ || last_move_ >= deepest) return fitting;
    }
    is_abridged = true;
    return fitting;
  }

  Node attack(const Position& position, Ply ply, int moves, int number, Node::Role role) {
    ++nodes_;
    Node node = node_of(position, ply, role, std::to_string(number) + ".", notation_);
    const Position next = position.after(ply);
    const bool is_end = solver_.stipulation().play == Play::direct && role != Node::Role::attempt;
    if ((is_end && moves == 1) || is_overgrown()) return node;
    if (number >= last_move_ && moves > 1) {
      was_cut_ = true;
      return node;
    }
    solver_.battle().pulse().beat();
    const Phase phase = phase_of(next, moves - 1, solver_.stipulation(), solver_.battle());
    node.is_zugzwang = phase.is_zugzwang && !phase.variations.empty();
    add_attacks(next.passed(), phase.threats, number + 1, Node::Role::threat, node.next);
    add_variations(next, phase, number, node.next);
    for (const Ply refutation : phase.refutations) {
      node.next.push_back(node_of(next, refutation, Node::Role::refutation, "1...", notation_));
    }
    return node;
  }

  void add_variations(const Position& position, const Phase& phase, int number,
                      std::vector<Node>& nodes) {
    for (const auto& [defence, attacks] : phase.variations) {
      ++nodes_;
      nodes.push_back(node_of(position, defence, Node::Role::defence,
                              std::to_string(number) + "...", notation_));
      add_attacks(position.after(defence), attacks, number + 1, Node::Role::continuation,
                  nodes.back().next);
    }
  }

 private:
  [[nodiscard]] bool is_overgrown() const { return nodes_ > most_nodes && last_move_ > 2; }

  void add_attacks(const Position& position, const Attacks& attacks, int number, Node::Role role,
                   std::vector<Node>& nodes) {
    for (const Ply ply : attacks.plies) {
      nodes.push_back(attack(position, ply, attacks.moves, number, role));
    }
  }

  Solver& solver_;
  Notation notation_;
  int last_move_ = 0;
  std::size_t nodes_ = 0;
  bool was_cut_ = false;
};

std::vector<Ply> tries_of(Solver& solver, const Findings& found) {
  if (solver.battle().is_barred(solver.start())) return {};
  std::vector<Ply> tries = sorted_moves(solver.start());
  std::erase_if(tries, [&](Ply ply) {
    return std::ranges::any_of(found.listed,
                               [&](const Found& key) { return key.line[0] == ply; }) ||
           !has_one_refutation(solver.start().after(ply), solver.stipulation().moves - 1,
                               solver.battle());
  });
  return tries;
}

Tree tree_of_battle(Solver& solver, const Findings& found, Notation notation) {
  const Position& start = solver.start();
  const int moves = solver.stipulation().moves;
  Grower grower(solver, notation);
  Tree tree;
  tree.keys = grower.as_deep_as_fits(moves, tree.is_abridged, [&] {
    std::vector<Node> keys;
    keys.reserve(found.listed.size());
    for (const auto& [line, length] : found.listed) {
      keys.push_back(grower.attack(start, line[0], length, 1, Node::Role::key));
    }
    return keys;
  });
  // Beyond three moves, the play of tries and set play would bury the solution.
  const int aside = moves <= 3 ? moves : 2;
  const std::vector<Ply> tries = tries_of(solver, found);
  tree.tries = grower.as_deep_as_fits(aside, tree.is_abridged, [&] {
    std::vector<Node> nodes;
    nodes.reserve(tries.size());
    for (const Ply ply : tries) {
      nodes.push_back(grower.attack(start, ply, moves, 1, Node::Role::attempt));
    }
    return nodes;
  });
  if (start.is_check()) return tree;
  const Phase set =
      phase_of(start.passed(), moves - 1, solver.stipulation(), solver.battle(), true);
  tree.set_play = grower.as_deep_as_fits(aside, tree.is_abridged, [&] {
    std::vector<Node> nodes;
    grower.add_variations(start.passed(), set, 1, nodes);
    return nodes;
  });
  return tree;
}

/// Help play that the other side starts, half a move shorter.
std::vector<Node> helping_set_play(const Solver& solver, Notation notation, Meter& meter) {
  Stipulation set = solver.stipulation();
  set.moves -= set.is_half_short ? 1 : 0;
  set.is_half_short = !set.is_half_short;
  if (set.is_series || set.moves == 0 || solver.start().is_check()) return {};
  const Position start = solver.start().passed();
  const Findings found =
      Solver(start, set, meter).find({.most_listed = most_set_lines, .limit = most_set_lines});
  if (found.count.cutoff != Cutoff::none) throw OutOfBudget{};
  std::vector<Node> chains;
  for (const Found& one : found.listed) {
    chains.push_back(chain_of(start, set, one.line, notation));
    chains.back().role = Node::Role::continuation;
  }
  return chains;
}

}  // namespace

Node chain_of(const Position& start, const Stipulation& stipulation, const Line& line,
              Notation notation) {
  Node first;
  Node* node = &first;
  Position position = start;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const std::size_t half = index + (stipulation.is_half_short ? 1 : 0);
    const bool is_answer = stipulation.is_series ? position.turn != start.turn : half % 2 == 1;
    const std::size_t number = stipulation.is_series ? index + (is_answer ? 0 : 1) : half / 2 + 1;
    if (index > 0) node = &node->next.emplace_back();
    *node = node_of(position, line[index], index == 0 ? Node::Role::key : Node::Role::continuation,
                    std::to_string(number) + (is_answer ? "..." : "."), notation);
    position = next_in_line(position, line[index], stipulation, line.size() - index - 1);
  }
  return first;
}

std::string text_of_chain(const Node& first) {
  std::string text = first.number + first.text;
  for (const Node* node = &first; !node->next.empty();) {
    node = node->next.data();
    text += " " + (node->number.ends_with("...") ? "" : node->number) + node->text;
  }
  return text;
}

Tree tree_of(Solver& solver, const Findings& found, Notation notation, Meter& meter) {
  if (solver.stipulation().has_defence()) return tree_of_battle(solver, found, notation);
  Tree tree{.set_play = helping_set_play(solver, notation, meter),
            .is_abridged = found.listed.size() < found.count.solutions};
  for (const Found& one : found.listed) {
    tree.keys.push_back(chain_of(solver.start(), solver.stipulation(), one.line, notation));
  }
  return tree;
}

}  // namespace puzzlesmith::chess
