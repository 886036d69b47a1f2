#include "studio/sets/pages/tree.h"

#include <fmt/core.h>

#include <algorithm>

#include "studio/pages/view.h"

namespace puzzlesmith::studio {
namespace {

constexpr int tree_row_height = 26;

class TreeDrawing {
 public:
  TreeDrawing(std::span<const store::Kin> kin, const std::map<std::uint64_t, TreeLeaf>& leaves)
      : leaves_(leaves) {
    // Children come after their parents, so each stage's branches are known when it is reached.
    for (std::size_t left = kin.size(); left > 0; --left) {
      const store::Kin* const stage = &kin[left - 1];
      const auto found = branches_.find(stage->id);
      const std::size_t count = found == branches_.end() ? 0 : found->second.size();
      if (stage->parent >= stage->id || (count == 0 && !leaves.contains(stage->id))) continue;
      const bool is_shown = count > 1 || stage->parent == 0 || leaves.contains(stage->id);
      branches_[stage->parent].push_back(is_shown ? stage->id : found->second.front());
    }
    sort_branches(0);
    columns_ = std::max(1, height_of(0) - 1);
  }

  [[nodiscard]] std::string svg() {
    for (const std::uint64_t founder : branches_[0]) {
      draw(founder, 0);
    }
    return fmt::format(R"(<svg class="tree" height="{}" role="group" aria-label="Family tree">)"
                       "{}{}</svg>",
                       rows_ * tree_row_height, lines_, marks_);
  }

 private:
  /// Gives the least rank of the stage and its descendants.
  std::size_t sort_branches(std::uint64_t stage) {
    std::size_t least = leaves_.contains(stage) ? leaves_.at(stage).rank : leaves_.size();
    std::map<std::uint64_t, std::size_t> ranks;
    for (const std::uint64_t branch : branches_[stage]) {
      least = std::min(least, ranks[branch] = sort_branches(branch));
    }
    std::ranges::sort(branches_[stage], {}, [&](std::uint64_t branch) { return ranks[branch]; });
    return least;
  }

  int height_of(std::uint64_t stage) {
    int height = 0;
    for (const std::uint64_t branch : branches_[stage]) {
      height = std::max(height, 1 + height_of(branch));
    }
    return height;
  }

  [[nodiscard]] std::string across(int column) const {
    return fmt::format("{:.1f}%", 100.0 * column / columns_);
  }

  void line(int from, int to, int top, int bottom, std::string_view kind = "descent") {
    lines_ += fmt::format(R"(<line class="{}" x1="{}" x2="{}" y1="{}" y2="{}"/>)", kind,
                          across(from), across(to), top, bottom);
  }

  /// It lies on the row of its first leaf.
  void draw(std::uint64_t stage, int column) {
    const auto next_row = [&] { return rows_ * tree_row_height + tree_row_height / 2; };
    const int y = next_row();
    if (const auto leaf = leaves_.find(stage); leaf != leaves_.end()) {
      ++rows_;
      line(column, columns_, y, y, "leader");
      marks_ += fmt::format(R"(<a href="{0}" class="family-{1}"><circle cx="{2}" cy="{3}" r="6"/>)"
                            R"(<text x="100%" dx="14" y="{3}" dy="5">{4}</text></a>)",
                            html_escaped(leaf->second.link), leaf->second.colour, across(column), y,
                            html_escaped(leaf->second.label));
    } else if (column == 0) {
      marks_ += fmt::format(R"(<circle class="founder" cy="{}" r="4"/>)", y);
    }
    for (const std::uint64_t branch : branches_[stage]) {
      line(column, column, y, next_row());
      line(column, column + 1, next_row(), next_row());
      draw(branch, column + 1);
    }
  }

  const std::map<std::uint64_t, TreeLeaf>& leaves_;
  /// The nearest descendants that are shown. Those of 0 are the founders.
  std::map<std::uint64_t, std::vector<std::uint64_t>> branches_;
  int columns_ = 1;
  int rows_ = 0;
  std::string lines_;
  std::string marks_;
};

}  // namespace

std::string family_tree(std::span<const store::Kin> kin,
                        const std::map<std::uint64_t, TreeLeaf>& leaves) {
  return TreeDrawing(kin, leaves).svg();
}

}  // namespace puzzlesmith::studio
