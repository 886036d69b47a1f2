#include "studio/sokoban/links.h"

#include "core/text/characters.h"
#include "puzzlesmith/sokoban/replay.h"
#include "studio/http/url.h"
#include "studio/sokoban/picture.h"

namespace puzzlesmith::studio {
namespace {

/// Letters need no escapes, and are not cut from the end of a link by mail or chat.
constexpr std::string_view xsb_symbols = "# .$*@+\n";
constexpr std::string_view link_symbols = "w-gbBpP_";

std::string translated(std::string text, std::string_view from, std::string_view to) {
  for (char& symbol : text) {
    const std::size_t at = from.find(symbol);
    if (at == std::string::npos) {
      throw HttpError(400, "This link is damaged: its level holds " + quote({&symbol, 1}) + ".");
    }
    symbol = to[at];
  }
  return text;
}

}  // namespace

std::string level_query(const sokoban::Entry& entry, bool with_solution) {
  constexpr std::size_t longest_solution = 12'000;
  std::string query =
      "title=" + url_encoded(entry.title) + "&level=" +
      translated(std::string(trim(to_string(entry.level), "\n")), xsb_symbols, link_symbols);
  if (with_solution && entry.solution && entry.solution->size() <= longest_solution) {
    query += "&solution=" + url_encoded(*entry.solution);
  }
  return query;
}

sokoban::Entry entry_in_query(const Fields& query) {
  constexpr std::size_t longest_title = 300;
  if (query["level"].empty()) throw HttpError(400, "This link holds no level.");
  const std::string title = printable(trim(query["title"]));
  if (title.size() > longest_title) throw HttpError(400, "This link's title is too long.");
  const std::string text = translated(query["level"], link_symbols, xsb_symbols);
  sokoban::Entry entry{.level = sokoban::Level(ragged_rows_in(text)),
                       .title = title.empty() ? "A Sokoban level" : title};
  if (!query["solution"].empty()) {
    // A link that was cut short still has its level.
    const sokoban::Replay played = replay(entry.level, query["solution"]);
    if (played.solved) entry.solution = played.lurd;
  }
  return entry;
}

}  // namespace puzzlesmith::studio
