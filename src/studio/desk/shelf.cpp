// The only file of the studio that includes nlohmann/json, which is slow to compile.

#include "studio/desk/shelf.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "core/text/parts.h"
#include "studio/jobs/order.h"

namespace puzzlesmith::studio {
namespace {

/// 0, which nothing has, unless it is a number.
std::uint64_t id_in_path(const Request& request, std::string_view place) {
  return read_number<std::uint64_t>(request.parameters[place]).value_or(0);
}

std::string with_plain_origin(std::string message) {
  constexpr std::string_view origin = "<stdin>:";
  if (!message.starts_with(origin)) return message;
  message.erase(0, origin.size());
  return message.starts_with(' ') ? capitalised(trim(message)) : "Line " + message;
}

}  // namespace

store::Collection Shelf::collection(const Request& request) {
  std::optional<store::Collection> found = collections_.find(id_in_path(request, "collection"));
  if (!found) throw HttpError(404, "There is no such collection. It may have been deleted.");
  return *std::move(found);
}

store::SavedPuzzle Shelf::puzzle(const Request& request) {
  std::optional<store::SavedPuzzle> found = collections_.find_puzzle(id_in_path(request, "puzzle"));
  if (!found) throw HttpError(404, "There is no such saved puzzle. It may have been removed.");
  return *std::move(found);
}

Handler with_shelf(Studio& studio, ShelfHandler handler) {
  return [&studio, handler = std::move(handler)](const Request& request) {
    try {
      Shelf shelf(studio);
      return handler(shelf, request);
    } catch (const store::Refusal& refusal) {
      throw HttpError(409, capitalised(refusal.what()) + ".");
    }
  };
}

std::string kind_of_saved(const store::SavedPuzzle& puzzle) {
  if (puzzle.genre != "sudoku" && puzzle.genre != "samurai") return puzzle.genre;
  const std::string_view text = trim(puzzle.text, "\n");
  const std::size_t tab = text.find('\t');
  return puzzle.genre +
         (tab == std::string::npos ? std::to_string(text.size()) : std::string(text.substr(tab)));
}

std::string checked_title(std::string_view title, bool may_be_empty) {
  constexpr std::size_t longest = 200;
  std::string valid;
  std::size_t length = 0;
  for (title = trim(title); !title.empty(); ++length) {
    const char32_t code = take_character(title);
    if (code < 0x20 || code == 0x7F) throw HttpError(400, "A title is one line of plain text.");
    append_utf8(valid, code);
  }
  if (length > longest) throw HttpError(400, "A title has at most 200 characters.");
  if (length == 0 && !may_be_empty) throw HttpError(400, "A collection needs a title.");
  return valid;
}

std::vector<store::SavedPuzzle> puzzles_to_save(Workshop& workshop, const Request& request,
                                                const std::string& text, const std::string& genre) {
  constexpr std::size_t most_told = 5;
  Task task = task_for("convert", {{"genre", genre}}, text);
  task.reword = with_plain_origin;
  const JobReport job = workshop.run(request, std::move(task));
  const Outcome& outcome = *job.outcome;
  if (outcome.cutoff != JobCutoff::none) throw HttpError(413, "This is too much to read at once.");
  if (outcome.exit != 0) {
    std::vector<std::string> told = outcome.messages;
    told.resize(std::min(told.size(), most_told));
    throw HttpError(400, joined(told, ". ") + ". Nothing was saved.");
  }
  std::vector<store::SavedPuzzle> puzzles;
  for (const std::string_view line : parts_of(outcome.lines, "\n")) {
    const auto result = nlohmann::json::parse(line);
    puzzles.push_back({.genre = result.value("genre", ""),
                       .title = result.value("title", ""),
                       .text = result.value("text", "")});
  }
  return puzzles;
}

}  // namespace puzzlesmith::studio
