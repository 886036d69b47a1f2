#include "sudoku/logic/chains/search.h"

namespace puzzlesmith::sudoku::logic {
namespace {

/// Memory grows with the square of their number.
constexpr int most_candidates = 8192;

int count_candidates(const Board& board) {
  int count = 0;
  for (int cell = 0; cell < board.geometry().cells(); ++cell) {
    count += size_of(board.digits(cell));
  }
  return count;
}

}  // namespace

int least_rating(Reach reach) {
  constexpr std::array ratings{65, 75, 80, 85, 90, 95, 100, 105, 110};
  return ratings[static_cast<std::size_t>(reach)];
}

ChainSearch::ChainSearch(const Geometry& geometry, Meter& meter)
    : geometry_(geometry),
      meter_(meter),
      tracer_(geometry),
      shortlist_(geometry),
      traces_(truth(geometry.candidate_bound())),
      node_with_(traces_.size()) {}

bool ChainSearch::find(Hunt& hunt, Reach reach, bool only_best, std::optional<Technique> barred) {
  if (count_candidates(hunt.board) > most_candidates) {
    meter_.run_out_of_memory();
    return false;
  }
  Board board = hunt.board;
  if (reach == Reach::simple || reach == Reach::multiple) {
    survey_.prepare(board);
    survey_.run(board);
  }
  const std::span<const Argument> arguments = search(board, reach, only_best, barred);
  return std::ranges::any_of(arguments, [&](const Argument& argument) {
    hunt.begin(argument.technique);
    conclude(argument, hunt.found);
    if (hunt.names() != nullptr) tell(argument, *hunt.names(), hunt.found);
    return meter_.cutoff() == Cutoff::none &&
           hunt.offer([&](const Names& /*names*/) { return hunt.found.reason; });
  });
}

std::span<const Argument> ChainSearch::search(Board& board, Reach reach, bool only_best,
                                              std::optional<Technique> barred) {
  board_ = &board;
  reach_ = reach;
  ++searches_;
  shortlist_.reset(only_best, barred);
  tracer_.reset(board, reach != Reach::simple && reach != Reach::multiple);
  if (reach >= Reach::nested_simple && !inner_) {
    inner_ = std::make_unique<ChainSearch>(geometry_, meter_);
  }
  if (reach == Reach::nested_simple || reach == Reach::nested_multiple) {
    inner_->survey_.prepare(board);
  }
  if (reach == Reach::simple) {
    find_simple();
  } else if (reach == Reach::multiple) {
    find_multiple();
  } else {
    find_dynamic();
  }
  return meter_.cutoff() == Cutoff::none ? shortlist_.sorted() : std::span<const Argument>{};
}

void ChainSearch::list_victims(const Argument& argument, std::vector<int>& victims) const {
  const std::span<const int> listed = shortlist_.victims_of(argument);
  victims.assign(listed.begin(), listed.end());
  if (argument.conclusion == none) return;
  const int candidate = candidate_in(argument.conclusion);
  const int cell = geometry_.cell_of(candidate);
  const Mask own = bit(geometry_.digit_of(candidate));
  for (const int digit : Each{is_truth(argument.conclusion) ? board_->digits(cell) & ~own : own}) {
    victims.push_back(geometry_.candidate(cell, digit));
  }
}

}  // namespace puzzlesmith::sudoku::logic
