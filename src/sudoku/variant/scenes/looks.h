#pragma once

// How each kind of mark looks. Kinds that differ in colour differ in shape too, for print in grey
// and for those who see few colours.

#include <optional>
#include <string>
#include <vector>

#include "variant/scenes/easel.h"
#include "variant/scenes/marks.h"

namespace puzzlesmith::variant::scenes {

template <class Kind>
[[nodiscard]] std::vector<Kind> all_of_kind(const marks::Marks& all) {
  std::vector<Kind> found;
  for (const marks::Mark& mark : all) {
    if (const Kind* one = std::get_if<Kind>(&mark)) found.push_back(*one);
  }
  return found;
}

/// "a" to "z", then "aa" and so on.
[[nodiscard]] std::string letters_for(std::size_t number);

/// With a rim, so that groups that touch or overlap stay apart.
void draw_shadings(const Easel& easel, const std::vector<marks::Shading>& shadings);

/// Cages that overlap are nested, and one in several parts has a letter in each.
void draw_cages(const Easel& easel, const std::vector<marks::Cage>& cages);

/// The cells' lines and the regions' heavy ones.
void draw_grid(const Easel& easel, const std::vector<int>& regions);

/// Whether the regions say more than the rows do.
[[nodiscard]] bool has_regions(const std::vector<int>& regions, int size);

void draw_lines(const Easel& easel, std::vector<marks::Line> lines);
void draw_arrows(const Easel& easel, const std::vector<marks::Arrow>& arrows);
void draw_diagonal(const Easel& easel, marks::Diagonal diagonal);

void draw_signs(const Easel& easel, const std::vector<marks::Sign>& signs);
void draw_edge(const Easel& easel, const marks::Edge& edge);
void draw_corner(const Easel& easel, const marks::Corner& corner);

/// The middle of the square of the margin in which it stands.
[[nodiscard]] Point place_of(const marks::Outside& clue, int size);
/// Whether rows and columns have clues of several kinds.
[[nodiscard]] bool needs_frames(const std::vector<marks::Outside>& clues);
void draw_frame(const Easel& easel, marks::Outside::Frame frame, Point centre, double radius);
void draw_outside(const Easel& easel, const std::vector<marks::Outside>& clues);

}  // namespace puzzlesmith::variant::scenes
