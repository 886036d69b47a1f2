#include "chess/board/squares.h"

namespace puzzlesmith::chess {
namespace {

/// Both ways from a square, up to and with the first that is taken.
constexpr Squares slide(int from, int files, int ranks, Squares taken) {
  Squares reached = 0;
  for (const int way : {1, -1}) {
    int file = file_of(from) + way * files;
    int rank = rank_of(from) + way * ranks;
    for (; is_on_board(file, rank); file += way * files, rank += way * ranks) {
      reached |= only(square_at(file, rank));
      if (has(taken, square_at(file, rank))) break;
    }
  }
  return reached;
}

constexpr AttackTables make_attack_tables() {
  AttackTables tables{};
  for (int from = 0; from < 64; ++from) {
    const auto step = [&](int files, int ranks) { return slide(from, files, ranks, every_square); };
    const auto set = [&](Kind kind, Squares rays) {
      tables.rays[static_cast<std::size_t>(kind)][from] = rays;
    };
    tables.rising[from] = slide(from, 1, 1, 0) | only(from);
    tables.falling[from] = slide(from, 1, -1, 0) | only(from);
    const Squares diagonals = tables.rising[from] ^ tables.falling[from];
    const Squares straights = slide(from, 1, 0, 0) | slide(from, 0, 1, 0);
    set(Kind::knight, step(1, 2) | step(2, 1) | step(1, -2) | step(2, -1));
    set(Kind::bishop, diagonals);
    set(Kind::rook, straights);
    set(Kind::queen, diagonals | straights);
    set(Kind::king, step(1, 0) | step(0, 1) | step(1, 1) | step(1, -1));
  }
  for (Squares inner = 0; inner < 64; ++inner) {
    Squares on_file = 0;
    for (const Square place : Each{inner}) {
      on_file |= only(square_at(0, place + 1));
    }
    for (int place = 0; place < 8; ++place) {
      tables.across[place][inner] = slide(place, 1, 0, inner << 1) * file_a;
      tables.upward[place][index_of_file(on_file)] = slide(square_at(0, place), 0, 1, on_file);
    }
  }
  return tables;
}

}  // namespace

constinit const AttackTables attack_tables = make_attack_tables();

}  // namespace puzzlesmith::chess
