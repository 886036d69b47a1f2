// Each item heads a ring of nodes, one for each option that has it, and the primary items that are
// still to be covered form a ring of their own. A node that is taken out of a ring keeps its links,
// so putting things back in reverse order undoes a choice.

#include "search/cover/dancing_links.h"

#include <limits>

namespace puzzlesmith::search {
namespace {

class Dance {
 public:
  explicit Dance(const CoverProblem& problem)
      : root_(problem.items), items_(root_ + 1), nodes_(root_), firsts_{root_} {
    for (int item = 0; item < root_; ++item) {
      nodes_[item] = {.up = item, .down = item, .item = item};
      items_[item] = {.before = item, .after = item};
    }
    items_[root_] = {.before = root_, .after = root_};
    for (int item = 0; item < problem.primary_items; ++item) {
      items_[item] = {.before = items_[root_].before, .after = root_};
      items_[items_[root_].before].after = item;
      items_[root_].before = item;
    }
    for (int option = 0; option < problem.options.size(); ++option) {
      add_option(option, problem.options[option]);
    }
  }

  Tally run(const CoverGoal& goal) {
    constexpr unsigned steps_between_polls = 1024;
    Tally tally;
    for (unsigned steps = 1; steps % steps_between_polls != 0 || goal.may_go_on(tally); ++steps) {
      if (items_[root_].after != root_) {
        const int item = scarcest_item();
        cover(item);
        path_.push_back(item);
      } else if (!goal.record(chosen_, tally)) {
        break;
      }
      if (!advance()) break;
    }
    return tally;
  }

 private:
  struct Item {
    int before = 0;
    int after = 0;
    int options = 0;
  };

  struct Node {
    int up = 0;
    int down = 0;
    int item = 0;
    int option = 0;
  };

  void add_option(int option, std::span<const int> items) {
    for (const int item : items) {
      const int node = static_cast<int>(nodes_.size());
      nodes_.push_back({.up = nodes_[item].up, .down = item, .item = item, .option = option});
      nodes_[nodes_[item].up].down = node;
      nodes_[item].up = node;
      ++items_[item].options;
    }
    firsts_.push_back(static_cast<int>(nodes_.size()));
  }

  [[nodiscard]] int scarcest_item() const {
    int scarcest = root_;
    int fewest = std::numeric_limits<int>::max();
    for (int item = items_[root_].after; item != root_ && fewest > 1; item = items_[item].after) {
      if (items_[item].options >= fewest) continue;
      fewest = items_[item].options;
      scarcest = item;
    }
    return scarcest;
  }

  /// Moves to the next option of the deepest item that has one, and says whether there was any.
  bool advance() {
    while (!path_.empty()) {
      int& node = path_.back();
      if (node >= root_) {
        for_others_backwards(node, [&](int other) { uncover(nodes_[other].item); });
        chosen_.pop_back();
      }
      node = nodes_[node].down;
      if (node >= root_) {
        for_others(node, [&](int other) { cover(nodes_[other].item); });
        chosen_.push_back(nodes_[node].option);
        return true;
      }
      uncover(node);
      path_.pop_back();
    }
    return false;
  }

  void cover(int item) {
    for (int node = nodes_[item].down; node != item; node = nodes_[node].down) {
      for_others(node, [&](int other) {
        const Node& hidden = nodes_[other];
        nodes_[hidden.up].down = hidden.down;
        nodes_[hidden.down].up = hidden.up;
        --items_[hidden.item].options;
      });
    }
    items_[items_[item].before].after = items_[item].after;
    items_[items_[item].after].before = items_[item].before;
  }

  void uncover(int item) {
    items_[items_[item].before].after = item;
    items_[items_[item].after].before = item;
    for (int node = nodes_[item].up; node != item; node = nodes_[node].up) {
      for_others_backwards(node, [&](int other) {
        const Node& hidden = nodes_[other];
        nodes_[hidden.up].down = other;
        nodes_[hidden.down].up = other;
        ++items_[hidden.item].options;
      });
    }
  }

  template <class Action>
  void for_others(int node, Action action) {
    const int end = firsts_[nodes_[node].option + 1];
    for (int other = firsts_[nodes_[node].option]; other < end; ++other) {
      if (other != node) action(other);
    }
  }

  template <class Action>
  void for_others_backwards(int node, Action action) {
    const int first = firsts_[nodes_[node].option];
    for (int other = firsts_[nodes_[node].option + 1] - 1; other >= first; --other) {
      if (other != node) action(other);
    }
  }

  /// The head of the ring of items. Nodes below it head the items' own rings.
  int root_;
  std::vector<Item> items_;
  std::vector<Node> nodes_;
  /// Each option's first node.
  std::vector<int> firsts_;
  /// The node in hand at each depth.
  std::vector<int> path_;
  std::vector<int> chosen_;
};

}  // namespace

Tally dance(const CoverProblem& problem, const CoverGoal& goal) {
  return Dance(problem).run(goal);
}

}  // namespace puzzlesmith::search
