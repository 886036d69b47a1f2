#include "puzzlesmith/sokoban.h"

#include "fuzz/genres/properties.h"
#include "sokoban/breed/drawing.h"

namespace puzzlesmith::fuzz {

void try_sokoban(std::string_view text) {
  std::vector<sokoban::Entry> entries;
  try {
    entries = sokoban::parse_all(text);
  } catch (const InputError& error) {
    require_legible(error.cause());
  }
  for (const sokoban::Entry& entry : entries) {
    // What lies outside the walls may not survive, but the level that is played must.
    require(fingerprint(sokoban::parse(to_string(entry.level))) == fingerprint(entry.level));
  }
  try {
    static_cast<void>(template_fingerprint(sokoban::breed::read_drawing(text).board));
  } catch (const InputError& error) {
    require_legible(error.cause());
  }
}

}  // namespace puzzlesmith::fuzz
