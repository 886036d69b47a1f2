#include "puzzlesmith/verdict.h"

namespace puzzlesmith {

std::string_view to_string(Verdict verdict) {
  switch (verdict) {
    case Verdict::unique:
      return "unique";
    case Verdict::multiple:
      return "multiple";
    case Verdict::none:
      return "none";
    case Verdict::solvable:
      return "solvable";
    case Verdict::sound:
      return "sound";
    case Verdict::cooked:
      return "cooked";
    case Verdict::flawed:
      return "flawed";
    case Verdict::unknown:
      break;
  }
  return "unknown";
}

std::string_view to_string(Cutoff cutoff) {
  switch (cutoff) {
    case Cutoff::time:
      return "time";
    case Cutoff::stop:
      return "stop";
    case Cutoff::memory:
      return "memory";
    case Cutoff::none:
      break;
  }
  return "none";
}

}  // namespace puzzlesmith
