// A* over pushes. What a position and a step are depends on the aim:
//
//   aim                the player is known by   a step is              its cost is
//   pushes, any        region                   a push                 a push
//   pushes_then_lines  region                   a line of any length   its pushes, then a line
//   moves              square                   a walk and a push      its moves, then a push
//
// For `any` the cost so far is ignored, and the search is greedy.
//
// For `pushes` and `any`, a search that is not over soon shares its time with a `Retreat`. Either
// is exact alone, and whichever ends first gives the answer. For `any` it is enough that they meet.

#include "sokoban/solve/search.h"

#include <algorithm>
#include <memory>

#include "sokoban/solve/corrals.h"
#include "sokoban/solve/frontier.h"
#include "sokoban/solve/matching.h"
#include "sokoban/solve/retreat.h"

namespace puzzlesmith::sokoban {
namespace {

class Search {
 public:
  Search(const Floor& floor, const Distances& distances, const Quest& quest, Meter& meter)
      : floor_(floor),
        distances_(distances),
        quest_(quest),
        meter_(meter),
        corral_bytes_(quest.memory / 16),
        position_(floor, distances),
        matching_(floor, distances),
        corrals_(floor, distances, corral_bytes_),
        tree_(floor.boxes().size()) {}

  Outcome run() {
    position_.set_boxes(floor_.boxes());
    const auto is_lost = [&](Square box) { return position_.is_frozen_astray(box); };
    if (std::ranges::any_of(floor_.boxes(), is_lost)) return {};
    const Tree::Index start = find_position(Floor::player()).index;
    tree_[start].set_bound(matching_.pair(floor_.boxes(), Floor::player(), meter_));
    enqueue(start);

    while (!frontier_.is_empty() && may_go_on()) {
      const Tree::Index index = frontier_.take();
      if (tree_[index].is_closed) continue;
      if (tree_[index].bound == 0) {
        outcome_.pushes = tree_.path_to(index);
        break;
      }
      tree_[index].is_closed = true;
      ++outcome_.positions;
      expand(index);
      if (retreat_ && meets(index, std::nullopt)) break;
      if (may_reorder() && take_turn_backwards()) break;
    }
    return outcome_;
  }

 private:
  [[nodiscard]] bool may_reorder() const {
    return quest_.aim == Aim::pushes || quest_.aim == Aim::any;
  }

  /// Says whether that has ended the search.
  bool take_turn_backwards() {
    const std::size_t allowance = quest_.memory / 2;
    if (outcome_.positions == quest_.head_start && Distances::bytes_for(floor_) < allowance) {
      retreat_ = std::make_unique<Retreat>(floor_, quest_.aim == Aim::any, meter_);
    }
    if (!retreat_) return false;
    if (retreat_->bytes() > allowance) {
      retreat_.reset();
      return false;
    }
    const std::optional<Tree::Index> index = retreat_->advance();
    if (!index || meter_.cutoff() != Cutoff::none) return true;
    ++outcome_.positions;
    work_ += floor_.size() * floor_.boxes().size();
    if (retreat_->is_start(*index)) outcome_.pushes = retreat_->way_from(*index);
    return outcome_.pushes || meets(std::nullopt, index);
  }

  /// Given a position of one search, joins the two if the other has it too and any solution will
  /// do.
  bool meets(std::optional<Tree::Index> ahead, std::optional<Tree::Index> behind) {
    if (quest_.aim != Aim::any) return false;
    if (ahead) {
      behind = retreat_->tree().find(tree_, *ahead);
    } else if (behind) {
      ahead = tree_.find(retreat_->tree(), *behind);
    }
    if (!ahead || !behind) return false;
    std::vector<Push> pushes = tree_.path_to(*ahead);
    std::ranges::copy(retreat_->way_from(*behind), std::back_inserter(pushes));
    outcome_.pushes = std::move(pushes);
    return true;
  }

  [[nodiscard]] std::size_t bytes() const {
    return tree_.bytes_with(1) + frontier_.bytes() + corral_bytes_ +
           (retreat_ ? retreat_->bytes() : 0);
  }

  bool may_go_on() {
    constexpr std::size_t work_between_polls = 1 << 16;
    if (work_ < work_between_polls) return meter_.cutoff() == Cutoff::none;
    work_ = 0;
    if (meter_.budget().progress)
      meter_.set_status(std::to_string(outcome_.positions) + " positions");
    return meter_.poll();
  }

  Tree::Found find_position(Square player) {
    work_ += floor_.size() + position_.boxes().size() * position_.boxes().size();
    return tree_.find_or_add(position_.boxes(),
                             quest_.aim == Aim::moves ? player : position_.walk_from(player));
  }

  void expand(Tree::Index index) {
    const Square player = tree_.player(index);
    position_.set_boxes(tree_.boxes(index));
    position_.walk_from(player);
    position_.list_pushes(pushes_);
    if (quest_.aim == Aim::moves) position_.count_steps(steps_);
    corrals_.prune(position_, player, may_reorder(), pushes_);
    if (pushes_.empty() || !matching_.pair(position_.boxes(), player, meter_)) return;
    for (const Push push : pushes_) {
      if (!may_go_on()) return;
      follow(index, push);
    }
  }

  /// Makes the push or, where lines count, each line that starts with it.
  void follow(Tree::Index parent, Push push) {
    Square box = push.box;
    for (;; ++push.length) {
      const Square ahead = floor_.next(box, push.direction);
      position_.move_box(box, ahead);
      box = ahead;
      if (position_.is_frozen_astray(box) || !reach(parent, push, box)) break;
      if (quest_.aim != Aim::pushes_then_lines || !distances_.may_push(box, push.direction)) break;
      if (!position_.is_free(floor_.next(box, push.direction))) break;
    }
    position_.move_box(box, push.box);
  }

  /// Notes the position that the push has led to. False if a longer line would be no use.
  bool reach(Tree::Index parent, Push push, Square box) {
    if (bytes() > quest_.memory) retreat_.reset();
    if (bytes() > quest_.memory) {
      meter_.run_out_of_memory();
      return false;
    }
    const Direction back = opposite(push.direction);
    const Cost cost = cost_after(tree_[parent].cost, push);
    const auto find_bound = [&] {
      return matching_.bound_after(floor_.stance_beside(push.box, back),
                                   floor_.stance_beside(box, back));
    };
    std::optional<std::uint32_t> bound;
    if (quest_.to_beat) {
      if (cost.second + least_lines() >= quest_.to_beat->second) return true;
      bound = find_bound();
      if (!bound || cost.first + *bound > quest_.to_beat->first) return false;
    }
    const auto [index, is_new] = find_position(floor_.next(box, back));
    Node& node = tree_[index];
    if (is_new) node.set_bound(bound ? bound : find_bound());
    if (node.take_way(parent, cost, push, is_new) && (is_new || quest_.aim != Aim::any)) {
      enqueue(index);
    }
    return true;
  }

  [[nodiscard]] Cost cost_after(Cost cost, Push push) const {
    if (quest_.aim == Aim::moves) {
      return {cost.first + steps_[floor_.next(push.box, opposite(push.direction))] + 1,
              cost.second + 1};
    }
    return {cost.first + push.length, quest_.aim == Aim::pushes_then_lines ? cost.second + 1 : 0};
  }

  [[nodiscard]] std::uint32_t least_lines() const {
    std::uint32_t lines = 0;
    for (const Square box : position_.boxes()) {
      lines += distances_.lines(box);
    }
    return lines;
  }

  /// The node is that of the position as it stands.
  void enqueue(Tree::Index index) {
    const Cost cost = tree_[index].cost;
    const std::uint32_t bound = tree_[index].bound;
    if (quest_.aim == Aim::any) {
      frontier_.add(position_.stage(), {bound, cost.first, 0}, index);
      return;
    }
    std::uint32_t second = cost.second;
    if (quest_.aim == Aim::moves) second += bound;
    if (quest_.aim == Aim::pushes_then_lines) second += least_lines();
    frontier_.add(0, {cost.first + bound, second, bound}, index);
  }

  const Floor& floor_;
  const Distances& distances_;
  const Quest& quest_;
  Meter& meter_;
  std::size_t corral_bytes_;
  Position position_;
  Matching matching_;
  Corrals corrals_;
  Tree tree_;
  Frontier frontier_;
  std::unique_ptr<Retreat> retreat_;
  Outcome outcome_;
  std::size_t work_ = 0;
  std::vector<Push> pushes_;
  std::vector<std::uint16_t> steps_;
};

}  // namespace

Outcome search(const Floor& floor, const Distances& distances, const Quest& quest, Meter& meter) {
  return Search(floor, distances, quest, meter).run();
}

}  // namespace puzzlesmith::sokoban
