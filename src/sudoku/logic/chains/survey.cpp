#include "sudoku/logic/chains/survey.h"

#include <algorithm>
#include <type_traits>

namespace puzzlesmith::sudoku::logic {
namespace {

template <class Size, class Action>
[[gnu::always_inline]] inline void each_word(Size blocks, const Action& action) {
  for (std::size_t block = 0; block < blocks; ++block) {
    for (std::size_t word = 0; word < 4; ++word) {
      action(block, word);
    }
  }
}

template <class Block>
void put(Block* set, int id) {
  set[id >> 8].words[id >> 6 & 3] |= bit(id & 63);
}

template <class Block, class Size>
[[gnu::always_inline]] inline void unite(Block* into, const Block* from, Size blocks) {
  for (std::size_t block = 0; block < blocks; ++block) {
    Block sum = into[block];
    each_word(1U,
              [&](std::size_t, std::size_t word) { sum.words[word] |= from[block].words[word]; });
    into[block] = sum;
  }
}

template <class Block, class Size, class Action>
[[gnu::always_inline]] inline void each_in_both(const Block* a, const Block* b, Size blocks,
                                                const Action& action) {
  each_word(blocks, [&](std::size_t block, std::size_t word) {
    for (const int place : Each{a[block].words[word] & b[block].words[word]}) {
      action(static_cast<int>(block * 256 + word * 64) + place);
    }
  });
}

}  // namespace

/// Runs work that is compiled apart for the usual size.
template <class Work>
void Survey::sized(const Work& work) {
  if (blocks_ == 1) {
    work(std::integral_constant<std::size_t, 1>{});
  } else {
    work(blocks_);
  }
}

void Survey::prepare(const Board& board) {
  const Geometry& geometry = *(geometry_ = &board.geometry());
  ids_.resize(geometry.candidate_bound());
  candidates_.clear();
  for (int cell = 0; cell < geometry.cells(); ++cell) {
    for (const int digit : Each{board.digits(cell)}) {
      ids_[geometry.candidate(cell, digit)] = static_cast<int>(candidates_.size());
      candidates_.push_back(geometry.candidate(cell, digit));
    }
  }
  count_ = static_cast<int>(candidates_.size());
  blocks_ = std::max((count_ + 255) / 256, 1);
  rows_.assign((fixed_rows + 3 * count_) * blocks_, {});
  items_.clear();
  for (int item = 0; item < geometry.item_bound(); ++item) {
    if (!has_several(board[item])) continue;
    items_.push_back(item);
    std::fill_n(row(spare_row), blocks_, Block{});
    for (const int place : Each{board[item]}) {
      put(row(spare_row), ids_[geometry.option(item, place)]);
    }
    for (const int place : Each{board[item]}) {
      unite(rivals(ids_[geometry.option(item, place)]), row(spare_row), blocks_);
    }
  }
  for (int id = 0; id < count_; ++id) {
    rivals(id)[id >> 8].words[id >> 6 & 3] &= ~bit(id & 63);
  }
}

/// Brings what a candidate denies up to date, and says whether it grew.
template <class Size>
[[gnu::always_inline]] inline bool Survey::extend(int id, Size blocks) {
  Mask gained = 0;
  for (std::size_t block = 0; block < blocks; ++block) {
    Block sum = rivals(id)[block];
    each_in_both(rivals(id), row(paired_row), blocks,
                 [&](int rival) { unite(&sum, denied_with(rival) + block, 1U); });
    Block& before = denied_by(id)[block];
    each_word(
        1U, [&](std::size_t, std::size_t word) { gained |= sum.words[word] ^ before.words[word]; });
    before = sum;
  }
  return gained != 0;
}

/// Starts each paired candidate with what one strong link gives, and lists the ways on from there.
template <class Size>
void Survey::link_pairs(Size blocks) {
  for (const auto [id, partner] : pairs_) {
    std::fill_n(denied_with(id), blocks, Block{});
  }
  edges_.clear();
  for (const Pair pair : pairs_) {
    unite(denied_with(pair.partner), rivals(pair.id), blocks);
    each_in_both(rivals(pair.id), row(paired_row), blocks, [&](int rival) {
      if (rival != pair.partner) edges_.push_back({pair.partner, rival});
    });
  }
}

/// Passes denials along each edge once, from the rows that start at `source`, and says whether any
/// was new.
template <class Size>
bool Survey::spread(Size blocks, int source) {
  Block news{};
  for (const auto [into, from] : edges_) {
    for (std::size_t block = 0; block < blocks; ++block) {
      const Block passed = row(source + from)[block];
      Block sum = denied_with(into)[block];
      each_word(1U, [&](std::size_t, std::size_t word) {
        news.words[word] |= passed.words[word] & ~sum.words[word];
        sum.words[word] |= passed.words[word];
      });
      denied_with(into)[block] = sum;
    }
  }
  return (news.words[0] | news.words[1] | news.words[2] | news.words[3]) != 0;
}

template <class Size>
void Survey::find_doomed(Size blocks) {
  // A candidate that denies one of a pair, and is denied by that denial.
  Mask any = 0;
  for (const Pair pair : pairs_) {
    each_word(blocks, [&](std::size_t block, std::size_t word) {
      any |= row(doomed_row)[block].words[word] |= rivals(pair.id)[block].words[word] &
                                                   denied_with(pair.id)[block].words[word] &
                                                   row(alive_row)[block].words[word];
    });
  }
  finds_any_ = any != 0;
}

void Survey::find_pairs(const Board& board) {
  std::fill_n(rows_.data(), fixed_rows * blocks_, Block{});
  for (int id = 0; id < count_; ++id) {
    const Mask digits = board.digits(geometry_->cell_of(candidates_[id]));
    row(alive_row)[id >> 8].words[id >> 6 & 3] |=
        (digits >> geometry_->digit_of(candidates_[id]) & 1) << (id & 63);
  }
  pairs_.clear();
  for (const int item : items_) {
    if (!is_two(board[item])) continue;
    const int first = ids_[geometry_->option(item, lowest(board[item]))];
    const int second = ids_[geometry_->option(item, lowest(without_lowest(board[item])))];
    pairs_.push_back({first, second});
    pairs_.push_back({second, first});
    put(row(paired_row), first);
    put(row(paired_row), second);
  }
}

void Survey::run(const Board& board) {
  find_pairs(board);
  sized([&](auto blocks) {
    link_pairs(blocks);
    while (spread(blocks, fixed_rows + 2 * count_)) {
      std::ranges::reverse(edges_);
    }
    find_doomed(blocks);
  });
}

void Survey::list_doomed(const Board& board, int most_strong_links, std::vector<int>& victims) {
  // Fewer would take more rounds, and more would be wasted on a board that is about to fall.
  constexpr int links_between_looks = 4;
  find_pairs(board);
  victims.clear();
  sized([&](auto blocks) {
    link_pairs(blocks);
    bool is_growing = true;
    for (int links = 2; is_growing; ++links) {
      // From a copy, so that a sweep adds just one link.
      std::copy_n(denied_with(0), count_ * blocks, denied_by(0));
      is_growing = spread(blocks, fixed_rows + count_) && links < most_strong_links;
      if (is_growing && links % links_between_looks != 0) continue;
      find_doomed(blocks);
      is_growing = is_growing && !finds_any_;
    }
    each_in_both(doomed(), doomed(), blocks, [&](int id) { victims.push_back(candidates_[id]); });
  });
}

const std::vector<Survey::Start>& Survey::find_starts() {
  for (const Pair pair : pairs_) {
    if (holds(doomed(), pair.partner)) put(row(forced_row), pair.id);
    // A cycle leaves by another rival and comes back by the partner. Its victim denies both.
    Mask victims = 0;
    each_word(blocks_, [&](std::size_t block, std::size_t word) {
      victims |= denied_with(pair.id)[block].words[word] &
                 denied_with(pair.partner)[block].words[word] & doomed()[block].words[word];
    });
    if (victims == 0) continue;
    each_in_both(rivals(pair.id), row(paired_row), blocks_, [&](int rival) {
      if (rival != pair.partner && holds(denied_with(rival), pair.partner)) {
        put(row(cycle_row), pair.id);
      }
    });
  }
  for (const int each : {doomed_row, forced_row, cycle_row}) {
    unite(row(spare_row), row(each), blocks_);
  }
  starts_.clear();
  each_in_both(row(spare_row), row(spare_row), blocks_, [&](int id) {
    starts_.push_back({candidates_[id], holds(doomed(), id), holds(row(forced_row), id),
                       holds(row(cycle_row), id)});
  });
  return starts_;
}

const std::vector<int>& Survey::find_agreeing_items(const Board& board) {
  agreeing_.clear();
  sized([&](auto blocks) {
    each_in_both(row(alive_row), row(alive_row), blocks, [&](int id) { extend(id, blocks); });
    for (const int item : items_) {
      if (!has_several(without_lowest(board[item]))) continue;
      Mask any = 0;
      for (std::size_t block = 0; block < blocks; ++block) {
        Block common = row(alive_row)[block];
        for (const int place : Each{board[item]}) {
          const Block& denied = denied_by(ids_[geometry_->option(item, place)])[block];
          each_word(1U, [&](std::size_t, std::size_t at) { common.words[at] &= denied.words[at]; });
        }
        any |= common.words[0] | common.words[1] | common.words[2] | common.words[3];
      }
      if (any != 0) agreeing_.push_back(item);
    }
  });
  return agreeing_;
}

}  // namespace puzzlesmith::sudoku::logic
