#include "sudoku/formats/read/variant_header.h"

#include <algorithm>
#include <string>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::sudoku {
namespace {

bool is_variant_header(std::string_view text) {
  constexpr std::size_t longest = 40;
  text = trim(text);
  if (text.size() > longest || !(text.starts_with('v') || text.starts_with('V'))) return false;
  std::string size = lower_case(text);
  std::erase_if(size, [](char c) { return c == ' ' || c == ':'; });
  if (!size.starts_with("variant")) return false;
  size.erase(0, size.starts_with("variantsudoku") ? 13 : 7);
  const std::size_t by = size.find('x');
  return by != std::string::npos && read_number<int>(size.substr(0, by)) &&
         read_number<int>(size.substr(by + 1));
}

}  // namespace

bool holds_variant(std::string_view line) {
  const std::size_t end = line.find(';');
  if (end == std::string_view::npos) return false;
  line = line.substr(0, end);
  return is_variant_header(line.substr(line.rfind('\t') + 1));
}

void refuse_variant_header(std::string_view line, std::uint64_t number) {
  if (is_variant_header(line)) throw InputError(number, std::string(variant_astray));
}

}  // namespace puzzlesmith::sudoku
