#pragma once

#include <memory>
#include <optional>

#include "core/meter.h"
#include "sudoku/logic/chains/memo.h"
#include "sudoku/logic/chains/shortlist.h"
#include "sudoku/logic/chains/survey.h"
#include "sudoku/logic/hunt.h"

namespace puzzlesmith::sudoku::logic {

/// The families of chains, easiest first.
enum class Reach {
  /// One line of links that are on the board.
  simple,
  /// One digit, with the links that the chain itself makes.
  nishio,
  /// A simple chain from each option of an item.
  multiple,
  /// Any digits, with the links that the chains make.
  dynamic,
  /// The same, with pointing, claiming, pairs and X-wings inside an assumption.
  plus,
  // And with chains inside it too.
  nested_simple,
  nested_multiple,
  nested_dynamic,
  nested_twice,
};

/// The rating of a family's shortest chains.
[[nodiscard]] int least_rating(Reach reach);

/// Looks for chains. It keeps its memory from one search to the next.
class ChainSearch {
 public:
  /// Both must outlive it.
  ChainSearch(const Geometry& geometry, Meter& meter);

  /// Offers the best chains for each conclusion, lightest first, or just the best of all. After a
  /// cutoff it offers nothing.
  bool find(Hunt& hunt, Reach reach, bool only_best, std::optional<Technique> barred = {});

 private:
  // search.cpp
  /// For a simple or multiple search, the survey must have been run.
  std::span<const Argument> search(Board& board, Reach reach, bool only_best,
                                   std::optional<Technique> barred = {});
  /// The candidates that an argument removes.
  void list_victims(const Argument& argument, std::vector<int>& victims) const;

  // simple.cpp
  void find_simple();
  void find_chain(int assumption, Form form);
  void find_cycles(int start, Form form);
  void close_cycle(int start, int node, int partner, int strong_item, Form form);

  // forcing.cpp
  void find_multiple();
  void find_dynamic();
  [[nodiscard]] bool is_worth_denying(int candidate) const;
  /// Its truth and its denial, and the options of each item of which it is the first.
  void compare_from(int candidate);
  Trace trace_of(int assumption);
  Trace follow(int assumption);
  void add_contradiction(int assumption);
  void compare_options(int item);
  void compare(Form form, int item);
  void add(Form form, int conclusion, int item, int weight, std::span<const int> ends);

  // asides.cpp
  bool add_asides();
  void list_premises(const Memo::Step& step);
  void note_steps(Tier tier);
  void note_chains(const Argument& argument);

  // telling.cpp
  void conclude(const Argument& argument, Finding& finding) const;
  void tell(const Argument& argument, const Names& names, Finding& finding);
  std::vector<Link> chain_to(int node, Finding& finding);

  const Geometry& geometry_;
  Meter& meter_;
  Board* board_ = nullptr;
  Reach reach_ = Reach::simple;
  Tracer tracer_;
  Survey survey_;
  Shortlist shortlist_;
  /// For the chains inside an assumption.
  std::unique_ptr<ChainSearch> inner_;
  Memo memo_;
  /// Set while asides are to be put into words.
  const Names* names_ = nullptr;
  std::vector<Finding> told_;

  /// By assumption: the search in which it was last followed, and the trace.
  std::vector<std::pair<std::uint64_t, Trace>> traces_;
  std::uint64_t searches_ = 0;

  // Scratch space.
  std::vector<Trace> branches_;
  std::vector<int> node_with_;
  std::vector<int> common_;
  std::vector<int> victims_;
  std::vector<int> premises_;
  std::vector<int> items_;
  Finding draft_;
};

}  // namespace puzzlesmith::sudoku::logic
