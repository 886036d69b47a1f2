// A primary item that every symmetry keeps is a pivot: each solution has one of its options, and
// only the first option of each orbit need be searched. A solution then stands for as many as that
// orbit has, or for one class if no symmetry that keeps its option makes it smaller.

#include "findall/engine/census.h"

#include <algorithm>
#include <atomic>
#include <deque>

#include "core/records_of.h"
#include "core/threads.h"
#include "findall/engine/searcher.h"
#include "search/estimate.h"

namespace puzzlesmith::findall {
namespace {

Selection image_of(std::span<const int> solution, const Permutation* symmetry) {
  Selection image(solution.begin(), solution.end());
  for (int& option : image) {
    if (symmetry != nullptr) option = (*symmetry)[option];
  }
  std::ranges::sort(image);
  return image;
}

class Reduction {
 public:
  Reduction(const Cover& cover, const Symmetries& symmetries, bool is_distinct)
      : symmetries_(symmetries), is_distinct_(is_distinct) {
    if (!symmetries.empty()) choose_pivot(cover);
  }

  [[nodiscard]] const std::vector<bool>& banned() const { return banned_; }
  [[nodiscard]] const Weigh* weigh() const {
    return !symmetries_.empty() && (is_distinct_ || !orbits_.empty()) ? &weigh_ : nullptr;
  }

 private:
  void choose_pivot(const Cover& cover) {
    const search::Lists columns = cover.options.transposed(cover.items);
    int pivot = -1;
    for (int item = 0; item < cover.primary_items; ++item) {
      const std::span<const int> column = columns[item];
      if (pivot >= 0 && column.size() >= columns[pivot].size()) continue;
      const auto keeps = [&](const Permutation& symmetry) {
        return std::ranges::equal(image_of(column, &symmetry), column);
      };
      if (column.size() > 1 && std::ranges::all_of(symmetries_, keeps)) pivot = item;
    }
    if (pivot < 0) return;
    banned_.resize(cover.options.size());
    orbits_.resize(cover.options.size());
    for (const int option : columns[pivot]) {
      int first = option;
      for (const Permutation& symmetry : symmetries_) {
        first = std::min(first, symmetry[option]);
      }
      banned_[option] = first != option;
      ++orbits_[first];
    }
  }

  [[nodiscard]] std::uint64_t weight_of(std::span<const int> solution) const {
    const auto is_pivotal = [&](int option) { return orbits_[option] > 0; };
    const int pivotal = orbits_.empty() ? -1 : *std::ranges::find_if(solution, is_pivotal);
    if (!is_distinct_) return orbits_[pivotal];
    Selection own;
    for (const Permutation& symmetry : symmetries_) {
      if (pivotal >= 0 && symmetry[pivotal] != pivotal) continue;
      if (own.empty()) own = image_of(solution, nullptr);
      if (image_of(solution, &symmetry) < own) return 0;
    }
    return 1;
  }

  const Symmetries& symmetries_;
  bool is_distinct_;
  std::vector<bool> banned_;
  /// For the first option of each of the pivot's orbits, its size.
  std::vector<int> orbits_;
  Weigh weigh_ = [this](std::span<const int> solution) { return weight_of(solution); };
};

/// Starts that share the tree out between them. But for a cutoff, they depend on the tables alone.
std::vector<Selection> cut_into_pieces(Searcher& searcher, std::size_t wanted, Meter& meter) {
  std::vector<Selection> pieces;
  std::deque<Selection> pending(1);
  // Forced choices make no new piece, but longer ones, so the forks and the copying are limited.
  constexpr std::size_t most_copied = 16 << 20;
  for (std::size_t forks = 0, copied = 0;
       !pending.empty() && pending.size() < wanted && forks < 16 * wanted && meter.poll();
       ++forks) {
    const Searcher::Fork fork = searcher.fork(pending.front());
    copied += fork.options.size() * pending.front().size();
    if (copied > most_copied) break;
    if (fork.item < 0) pieces.push_back(pending.front());
    for (const int option : fork.options) {
      pending.push_back(pending.front());
      pending.back().push_back(option);
    }
    pending.pop_front();
  }
  pieces.insert(pieces.end(), pending.begin(), pending.end());
  return pieces;
}

std::uint64_t count_on_threads(const Tables& tables, const std::vector<Selection>& pieces,
                               const Goal& goal, Meter& meter) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::uint64_t> total = 0;
  meter.count_up_to(goal.limit);
  const unsigned threads = usable_threads(meter.budget().threads);
  run_in_parallel(threads, threads, [&](std::size_t /*thread*/) {
    Searcher searcher(tables, meter);
    for (std::size_t piece = next++; piece < pieces.size() && meter.poll(); piece = next++) {
      total += searcher.search(pieces[piece], goal).solutions;
    }
  });
  meter.count_up_to(unlimited);
  return total;
}

}  // namespace

Count Census::count(std::uint64_t limit, Meter& meter) const {
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  // This first try is lost if it does not finish, so it is short.
  constexpr std::uint64_t nodes_worth_threads = 2'000;
  constexpr std::size_t pieces_for_a_thread = 256;
  const Reduction reduction(cover, symmetries, is_distinct);
  const Tables tables(cover, reduction.banned());
  Searcher searcher(tables, meter);
  const unsigned threads = usable_threads(meter.budget().threads);
  Goal goal{limit, reduction.weigh(), threads > 1 ? nodes_worth_threads : unlimited};
  const Outcome first = searcher.search({}, goal);
  if (!first.is_unfinished) return {.solutions = first.solutions};
  if (first.solutions >= limit || meter.cutoff() != Cutoff::none) {
    return count_of(first.solutions, limit, meter);
  }
  goal.most_nodes = unlimited;
  const auto pieces = cut_into_pieces(searcher, pieces_for_a_thread * threads, meter);
  const std::uint64_t total = count_on_threads(tables, pieces, goal, meter);
  return count_of(std::max(total, first.solutions), limit, meter);
}

Count Census::count_share(Share share, std::uint64_t limit, Meter& meter) const {
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  constexpr std::size_t bytes_of_piece = 64;
  const Reduction reduction(cover, symmetries, is_distinct);
  const Tables tables(cover, reduction.banned());
  Searcher searcher(tables, meter);
  std::vector<Selection> all =
      cut_into_pieces(searcher, share.pieces_wanted(bytes_of_piece), meter);
  std::vector<Selection> own;
  for (std::size_t piece = share.index; piece < all.size(); piece += share.of) {
    own.push_back(std::move(all[piece]));
  }
  return count_of(count_on_threads(tables, own, {limit, reduction.weigh()}, meter), limit, meter);
}

Count Census::list(const Visit& visit, Meter& meter) const {
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  const Symmetries none;
  const Reduction reduction(cover, is_distinct ? symmetries : none, is_distinct);
  const Tables tables(cover, reduction.banned());
  Count count;
  // The search ends at its first weight, which is given when no more are wanted.
  const Weigh show = [&](std::span<const int> solution) -> std::uint64_t {
    if (reduction.weigh() != nullptr && (*reduction.weigh())(solution) == 0) return 0;
    ++count.solutions;
    count.at_limit = !visit(solution);
    return count.at_limit ? 1 : 0;
  };
  const Outcome outcome = Searcher(tables, meter).search({}, {.limit = 1, .weigh = &show});
  if (outcome.is_unfinished && !count.at_limit) count.cutoff = meter.cutoff();
  return count;
}

Estimate Census::estimate(std::uint64_t seed, Meter& meter) const {
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  constexpr std::uint64_t nodes_worth_sampling = 4'000'000;
  const Reduction reduction(cover, symmetries, is_distinct);
  const Tables tables(cover, reduction.banned());
  Searcher searcher(tables, meter);
  const Outcome seen = searcher.search({}, {unlimited, reduction.weigh(), nodes_worth_sampling});
  if (!seen.is_unfinished) return search::estimate_from({.solutions = seen.solutions});
  if (meter.cutoff() != Cutoff::none) {
    return search::estimate_from({.solutions = seen.solutions, .cutoff = meter.cutoff()});
  }
  struct Node {
    Selection chosen;
    /// All of a round are at one depth.
    float freedom = 0;
  };
  const auto trial = [&](Random& random) {
    Searcher own(tables, meter);
    const auto expand = [&](const Node& node, std::vector<Node>& children) -> std::uint64_t {
      const Searcher::Fork fork = own.fork(node.chosen);
      for (const int option : fork.options) {
        children.emplace_back(node).chosen.push_back(option);
      }
      if (fork.item >= 0) return 0;
      return own.search(node.chosen, {.weigh = reduction.weigh()}).solutions;
    };
    return search::descend(Node{}, expand, random, meter);
  };
  return search::estimate(trial, seen.solutions, seed, meter);
}

Selection Census::identity_of(std::span<const int> solution) const {
  Selection least = image_of(solution, nullptr);
  for (const Permutation& symmetry : symmetries) {
    if (is_distinct) least = std::min(least, image_of(solution, &symmetry));
  }
  return least;
}

}  // namespace puzzlesmith::findall
