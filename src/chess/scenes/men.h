#pragma once

#include "draw/scene.h"
#include "puzzlesmith/chess/problem.h"

namespace puzzlesmith::chess {

/// Draws it in the square whose top left is `corner`. It needs no font.
void add_man(draw::Scene& scene, Piece piece, draw::Point corner, double side);

}  // namespace puzzlesmith::chess
