// A board is grown by laying pieces where they touch the most, so it has a solution and a compact
// shape. It is kept if it has the solutions intended; one with more gets givens only if no better
// one turns up. A rectangle that is asked for gets random pieces of the right area.

#include "findall/setter/maker.h"

#include <algorithm>
#include <set>

#include "core/random.h"
#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "findall/packing/catalogue.h"
#include "findall/packing/packing.h"
#include "findall/setter/changes.h"
#include "findall/setter/reasoning.h"

namespace puzzlesmith::findall {
namespace {

/// The most copies of one piece that a new puzzle has.
constexpr int most_taken = 40;

/// A kind for each copy.
std::vector<int> bag_of(const Setup& stock) {
  std::vector<int> bag;
  for (int kind = 0; kind < std::ssize(stock.kinds); ++kind) {
    bag.insert(bag.end(), std::min(stock.kinds[kind].copies, most_taken), kind);
  }
  return bag;
}

std::vector<int> draw_pieces(const Choices& choices, int take, Random& random) {
  std::vector<int> bag = bag_of(choices.stock);
  random.shuffle(bag);
  if (choices.stock.board.empty()) {
    bag.resize(std::min<std::size_t>(take, bag.size()));
    return bag;
  }
  std::size_t room = choices.stock.board.size();
  std::vector<int> taken;
  for (const int kind : bag) {
    if (choices.stock.kinds[kind].shape.size() > room) continue;
    room -= choices.stock.kinds[kind].shape.size();
    taken.push_back(kind);
  }
  return room == 0 ? taken : std::vector<int>{};
}

/// The sides that it would share with the board, or -1 if it overlaps.
int contact_of(const Cells& piece, const std::set<Cell>& board) {
  int sides = 0;
  for (const Cell cell : piece) {
    if (board.contains(cell)) return -1;
    for (int turn = 0; turn < 4; ++turn) {
      sides += board.contains(beside(cell, turn)) ? 1 : 0;
    }
  }
  return sides;
}

Cells grown_board(const Setup& stock, const std::vector<int>& pieces, Random& random) {
  const Cells& first = stock.kinds[pieces[0]].shape;
  std::set<Cell> board(first.begin(), first.end());
  for (const int kind : std::span(pieces).subspan(1)) {
    const Cell low = first_corner({board.begin(), board.end()});
    const Cell high = last_corner({board.begin(), board.end()});
    Cells best;
    std::int64_t best_score = 0;
    for (const Cells& shape : orientations(stock.kinds[kind].shape, stock.moves)) {
      const Cell last = last_corner(shape);
      const int across = high.column - low.column + last.column + 3;
      for (int spot = 0; spot < (high.row - low.row + last.row + 3) * across; ++spot) {
        Cells laid = shape;
        for (Cell& cell : laid) {
          cell.row += low.row - last.row - 1 + spot / across;
          cell.column += low.column - last.column - 1 + spot % across;
        }
        const int sides = contact_of(laid, board);
        const std::int64_t score =
            sides <= 0 ? 0 : 100 * sides + static_cast<int>(random.below(130));
        if (score > best_score) best = std::move(laid);
        best_score = std::max(best_score, score);
      }
    }
    board.insert(best.begin(), best.end());
  }
  return shape_of({board.begin(), board.end()});
}

/// Null if the pieces did not fit.
Problem draft(const Choices& choices, int take, Random& random) {
  const std::vector<int> pieces = draw_pieces(choices, take, random);
  if (pieces.empty()) return nullptr;
  Setup setup = choices.stock;
  if (setup.board.empty()) {
    setup.board = grown_board(setup, pieces, random);
    setup.rows = last_corner(setup.board).row + 1;
    setup.columns = last_corner(setup.board).column + 1;
  }
  for (int kind = 0; kind < std::ssize(setup.kinds); ++kind) {
    setup.kinds[kind].copies = static_cast<int>(std::ranges::count(pieces, kind));
  }
  std::erase_if(setup.kinds, [](const Kind& kind) { return kind.copies == 0; });
  return make_packing(std::move(setup), {.is_distinct = choices.is_distinct.value_or(false)});
}

/// More pieces give more solutions, and more work.
int pieces_for(const Choices& choices, int attempt, Random& random) {
  if (choices.take) return *choices.take;
  constexpr std::array usual{4, 6, 8, 10, 12};
  constexpr int patience = 30;
  const int wander = std::min(attempt / patience, 6);
  const int least = choices.levels ? std::max(2, usual[choices.levels->easiest] - wander) : 6;
  const int spread =
      choices.levels ? usual[choices.levels->hardest] - usual[choices.levels->easiest] + 2 * wander
                     : wander;
  return least + static_cast<int>(random.below(spread + 1));
}

}  // namespace

Choices settled(Choices choices) {
  if (choices.stock.kinds.empty()) choices.stock.kinds = pieces_named("pentominoes");
  const std::vector<int> bag = bag_of(choices.stock);
  if (choices.take && !choices.stock.board.empty()) {
    throw std::invalid_argument("--take does not go with --size, which takes as many as fill it");
  }
  if (choices.take > std::ssize(bag)) {
    throw std::invalid_argument("--take: there are only " + counted(bag.size(), "piece"));
  }
  std::vector<bool> is_area(choices.stock.board.size() + 1);
  is_area[0] = true;
  for (const int kind : bag) {
    const std::size_t size = choices.stock.kinds[kind].shape.size();
    for (std::size_t area = is_area.size() - 1; area >= size; --area) {
      is_area[area] = is_area[area] || is_area[area - size];
    }
  }
  if (!is_area.back()) {
    throw std::invalid_argument("no choice of the pieces covers the board's " +
                                counted(choices.stock.board.size(), "cell"));
  }
  return choices;
}

Product make_packing_puzzle(const Choices& choices, std::uint64_t seed, Look look,
                            const Budget& budget) {
  constexpr int most_attempts = 3000;
  // Until then, only a board that needs no givens will do.
  const int fussy_attempts = choices.stock.board.empty() ? 200 : 20;
  Budget alone = budget;
  alone.threads = 1;
  Meter meter(alone);
  Random random(seed);
  for (int attempt = 0; attempt < most_attempts && meter.poll(); ++attempt) {
    Problem problem = draft(choices, pieces_for(choices, attempt, random), random);
    if (!problem) continue;
    const Count count = problem->census(meter).count(choices.intended + 1, meter);
    if (count.at_limit && attempt >= fussy_attempts) {
      problem = adjust(problem, choices.intended, {}, meter).problem;
    } else if (count != Count{choices.intended}) {
      continue;
    }
    const Effort effort = problem ? effort_for(*problem, meter) : Effort{};
    const auto [easiest, hardest] = choices.levels.value_or(Levels{0, effort.level()});
    if (effort.count != Count{choices.intended} || effort.level() < easiest ||
        effort.level() > hardest)
      continue;
    Product product = product_of(*problem, choices.intended, look);
    const std::string grade(grades[effort.level()]);
    product.figures = {{"count", std::to_string(choices.intended), false}, {"grade", grade, false}};
    product.words = counted(choices.intended, "solution") + ", " + grade;
    product.document += "\n";
    return product;
  }
  return {
      .cutoff = meter.cutoff(),
      .nearest = meter.cutoff() == Cutoff::none ? "another count or grade, in 3,000 attempts" : ""};
}

}  // namespace puzzlesmith::findall
