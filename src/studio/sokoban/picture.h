#pragma once

// Levels and templates as SVG for a page. Unlike the printed scenes, these take their colours from
// the stylesheet, are small enough to show by the hundred, and have pieces that a script can move.

#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::studio {

/// A rectangle of XSB, with spaces for floor. W, F and G are a locked wall, floor and goal.
using LevelRows = std::vector<std::string>;

/// The lines that are not empty, with their spaces.
[[nodiscard]] std::vector<std::string> ragged_rows_in(std::string_view text);
[[nodiscard]] LevelRows rows_in(std::string_view text);

/// Turns to wall the floor that the player cannot reach and that does not lie outside.
[[nodiscard]] LevelRows with_sealed_cells_walled(LevelRows rows);

enum class Detail { thumbnail, full };

/// Cells are 10 units square. Those where `marks` has an X are ringed.
[[nodiscard]] std::string level_picture(const LevelRows& rows, Detail detail,
                                        const LevelRows& marks = {});

}  // namespace puzzlesmith::studio
