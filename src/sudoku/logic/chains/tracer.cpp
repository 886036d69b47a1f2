#include "sudoku/logic/chains/tracer.h"

#include <algorithm>

namespace puzzlesmith::sudoku::logic {

Tracer::Tracer(const Geometry& geometry)
    : geometry_(geometry), known_(truth(geometry.candidate_bound())) {}

void Tracer::reset(Board& board, bool dynamic) {
  board_ = &board;
  if (dynamic) source_.assign(board.masks().begin(), board.masks().end());
  epoch_ += size_;
  if (epoch_ > 1U << 31) {
    std::ranges::fill(known_, 0);
    epoch_ = 0;
  }
  size_ = 0;
  parents_.clear();
  asides_.clear();
}

void Tracer::make_room() {
  const std::size_t needed = size_ + known_.size() + 4;
  if (nodes_.size() >= needed) return;
  nodes_.resize(needed + needed / 2);
  node_marks_.resize(nodes_.size());
}

void Tracer::assume(int fact, Links links) {
  make_room();
  links_ = links;
  trace_ = {.begin = size_};
  floor_ = epoch_ + size_;
  next_ = size_;
  nodes_[size_] = {fact, none, 0, 0, 1};
  learn(fact);
}

int Tracer::append(int fact, int cause, int parent) {
  make_room();
  nodes_[size_] = {fact, cause, parent, 1, static_cast<std::uint16_t>(nodes_[parent].depth + 1)};
  return size_++;
}

void Tracer::adopt(std::size_t first_parent) {
  Node& node = nodes_[size_];
  int depth = 0;
  for (std::size_t at = first_parent; at < parents_.size(); ++at) {
    depth = std::max<int>(depth, nodes_[parents_[at]].depth);
  }
  node.parents = static_cast<std::int16_t>(parents_.size() - first_parent);
  node.parent = node.parents == 1 ? parents_.back() : static_cast<int>(first_parent);
  node.depth = depth + 1;
}

template <bool Watchful>
[[gnu::always_inline]] inline bool Tracer::deny_rivals(int node) {
  const int candidate = candidate_in(nodes_[node].fact);
  const int cell = geometry_.cell_of(candidate);
  const int digit = geometry_.digit_of(candidate);
  const auto depth = static_cast<std::uint16_t>(nodes_[node].depth + 1);
  // Locals, since each store could otherwise change any member.
  Node* const nodes = nodes_.data();
  std::uint32_t* const known = known_.data();
  const std::uint32_t floor = floor_;
  const std::uint32_t epoch = epoch_;
  int size = size_;
  const auto deny_rival = [&](int rival, int item) {
    nodes[size] = {denial(rival), item, node, 1, depth};
    if (Watchful && known[truth(rival)] > floor) [[unlikely]] {
      trace_ = {trace_.begin, size, node_of(truth(rival)), size};
      size_ = size + 1;
      return false;
    }
    const std::uint32_t before = known[denial(rival)];
    const int is_new = before <= floor ? 1 : 0;
    size += is_new;
    known[denial(rival)] = before + ((epoch + size - before) & -is_new);
    return true;
  };
  for (const int other : Each{links_.in_cells ? board_->digits(cell) & ~bit(digit) : 0}) {
    if (!deny_rival(candidate - digit + other, geometry_.cell_item(cell))) return false;
  }
  for (const Seat& seat : geometry_.seats(cell)) {
    const int item = seat.first_item + digit;
    for (const int place : Each{(*board_)[item] & ~seat.place}) {
      if (!deny_rival(geometry_.first_candidate(seat, place) + digit, item)) return false;
    }
  }
  size_ = size;
  return true;
}

template <bool Watchful>
bool Tracer::affirm(int candidate, int item, int node) {
  if (knows(truth(candidate))) return true;
  nodes_[size_] = {truth(candidate), item, node, 1,
                   static_cast<std::uint16_t>(nodes_[node].depth + 1)};
  if (const Mask earlier = links_.dynamic ? lost(item) : 0; earlier != 0) {
    const std::size_t first = parents_.size();
    for (const int place : Each{earlier}) {
      parents_.push_back(node_of(denial(geometry_.option(item, place))));
    }
    parents_.push_back(node);
    adopt(first);
  }
  if (Watchful && knows(denial(candidate))) {
    trace_ = {trace_.begin, size_, size_, node_of(denial(candidate))};
    ++size_;
    return false;
  }
  learn(truth(candidate));
  return true;
}

template <bool Watchful>
[[gnu::always_inline]] inline bool Tracer::affirm_last_options(int node) {
  const int candidate = candidate_in(nodes_[node].fact);
  const int cell = geometry_.cell_of(candidate);
  const int digit = geometry_.digit_of(candidate);
  const Mask others = board_->digits(cell) & ~bit(digit);
  if (is_one(others) && links_.in_cells &&
      !affirm<Watchful>(candidate - digit + lowest(others), geometry_.cell_item(cell), node)) {
    return false;
  }
  // NOLINTNEXTLINE(readability-use-anyofallof): the hottest loop, which must stay inline.
  for (const Seat& seat : geometry_.seats(cell)) {
    const int item = seat.first_item + digit;
    const Mask places = (*board_)[item] & ~seat.place;
    if (is_one(places) && links_.in_houses &&
        !affirm<Watchful>(geometry_.first_candidate(seat, lowest(places)) + digit, item, node)) {
      return false;
    }
  }
  return true;
}

template <bool Watchful>
bool Tracer::run(int goal) {
  // A truth has its turn as soon as it is found.
  if (next_ == trace_.begin && is_truth(nodes_[next_].fact) && !deny_rivals<Watchful>(next_)) {
    return false;
  }
  while (next_ < size_ && (Watchful || !knows(goal))) {
    const int node = next_;
    if (is_truth(nodes_[node].fact)) {
      ++next_;
      continue;
    }
    const int first_truth = size_;
    if (!affirm_last_options<Watchful>(node)) return false;
    if (Watchful && links_.dynamic) board_->toggle(candidate_in(nodes_[node].fact));
    ++next_;
    for (int each = first_truth, end = size_; each < end; ++each) {
      if (!deny_rivals<Watchful>(each)) return false;
    }
  }
  return true;
}

bool Tracer::propagate() {
  return run<true>(0);
}

int Tracer::seek(int goal) {
  // No candidate has the last number, so that goal is never reached.
  run<false>(goal == none ? static_cast<int>(known_.size()) - 1 : goal);
  return goal != none && knows(goal) ? node_of(goal) : none;
}

Trace Tracer::finish() {
  for (int node = trace_.begin; links_.dynamic && node < next_; ++node) {
    if (!is_truth(nodes_[node].fact)) board_->toggle(candidate_in(nodes_[node].fact));
  }
  if (trace_.clash_true == none) trace_.end = size_;
  return trace_;
}

void Tracer::deny(std::span<const int> victims, std::span<const int> premises, Aside aside) {
  const std::size_t first = parents_.size();
  for (const int premise : premises) {
    parents_.push_back(node_of(denial(premise)));
  }
  adopt(first);
  Node node = nodes_[size_];
  node.cause = -2 - static_cast<int>(asides_.size());
  asides_.push_back(std::move(aside));
  for (const int victim : victims) {
    node.fact = denial(victim);
    if (knows(node.fact)) continue;
    nodes_[size_] = node;
    learn(node.fact);
  }
}

std::span<const int> Tracer::ancestors(int node) {
  if (walked_.size() <= known_.size() + 4) walked_.resize(known_.size() + 5);
  const std::uint64_t mark = ++mark_;
  int* const walked = walked_.data();
  std::size_t found = 1;
  walked[0] = node;
  for (std::size_t done = 0; done < found; ++done) {
    for (const int parent : parents_of(walked[done])) {
      walked[found] = parent;
      found += node_marks_[parent] != mark ? 1 : 0;
      node_marks_[parent] = mark;
    }
  }
  return {walked, found};
}

int Tracer::weigh(std::span<const int> ends) {
  signatures_.clear();
  int weight = 0;
  for (const int end : ends) {
    const std::span<const int> facts = ancestors(end);
    weight += static_cast<int>(facts.size());
    if (asides_.empty()) continue;
    for (const int node : facts) {
      if (nodes_[node].cause >= none) continue;
      const Aside& aside = aside_of(node);
      if (aside.weight == 0 || std::ranges::count(signatures_, aside.signature) > 0) continue;
      signatures_.push_back(aside.signature);
      weight += aside.weight;
    }
  }
  return weight;
}

}  // namespace puzzlesmith::sudoku::logic
