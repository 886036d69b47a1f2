#pragma once

namespace puzzlesmith::chess {

/// For play with a defence. Help play and series have one search of their own.
enum class Engine { automatic, depth_first, proof_number };

}  // namespace puzzlesmith::chess
