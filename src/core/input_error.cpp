#include "puzzlesmith/input_error.h"

namespace puzzlesmith {
namespace {

std::string prefix_for(std::uint64_t line) {
  return line == 0 ? "" : "line " + std::to_string(line) + ": ";
}

}  // namespace

InputError::InputError(std::uint64_t line, std::string_view cause)
    : std::runtime_error(prefix_for(line).append(cause)), line_(line) {}

std::string_view InputError::cause() const {
  return std::string_view(what()).substr(prefix_for(line_).size());
}

}  // namespace puzzlesmith
