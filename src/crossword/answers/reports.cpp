#include "crossword/answers/reports.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/random.h"
#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "crossword/answers/picture.h"
#include "crossword/formats/codecs.h"
#include "crossword/formats/fields.h"
#include "crossword/grid.h"

namespace puzzlesmith::crossword {
namespace {

std::string with_two_decimals(double number) {
  std::array<char, 32> digits{};
  char* const last = digits.data() + digits.size();
  return {digits.data(),
          std::to_chars(digits.data(), last, number, std::chars_format::fixed, 2).ptr};
}

std::string scored(const Answer& answer) {
  return to_string(answer.label) + " " + printable(answer.text) + " (" +
         (answer.score ? std::to_string(*answer.score) : "not listed") + ")";
}

}  // namespace

std::string json_of(const Answer& answer) {
  return json_object({{"entry", json_string(to_string(answer.label))},
                      {"word", json_string(answer.text)},
                      {"score", answer.score ? std::to_string(*answer.score) : "null"}});
}

std::vector<Figure> figures_of_fill(const Rating& rating) {
  return {{"mean_score", with_two_decimals(rating.mean_score)},
          {"entries", std::to_string(rating.entries)}};
}

Report report_rating(const Puzzle& puzzle, const Rating& rating) {
  constexpr std::size_t most_crossings = 5;
  Report report{.verdict = check_structure(puzzle).empty() ? Verdict::sound : Verdict::flawed,
                .figures = figures_of_fill(rating)};
  std::vector<std::string> fields;
  std::vector<std::string> objects;
  for (const auto& [square, across, down] :
       std::span(rating.crossings).first(std::min(most_crossings, rating.crossings.size()))) {
    const std::string name = name_of(puzzle, square);
    fields.push_back(printable(name + ":" + across.text + "/" + down.text));
    objects.push_back(json_object(
        {{"square", json_string(name)}, {"across", json_of(across)}, {"down", json_of(down)}}));
    report.picture += "  " + name + "  " + scored(across) + " and " + scored(down) + "\n";
  }
  if (!fields.empty()) report.picture.insert(0, "The weakest crossings:\n");
  report.figures.push_back(
      {"weakest", joined(fields, " "), false, "[" + joined(objects, ",") + "]"});
  report.figures.push_back({"unlisted_count", std::to_string(rating.unlisted)});
  report.figures.push_back({"blocks", std::to_string(rating.blocks)});
  report.figures.push_back(json_figure("rating", report.figures[0].value));
  report.figures.push_back(json_figure("exact", json_flag(true)));
  report.words = counted(rating.entries, "word") + ", " + counted(rating.blocks, "block") +
                 ", mean score " + report.figures[0].value;
  if (rating.unlisted > 0) {
    report.words += ", leaving out " + counted(rating.unlisted, "unlisted word");
  }
  return report;
}

Product product_of(const Puzzle& puzzle, Verdict verdict, Look look) {
  return {.verdict = verdict,
          .text = picture_of(puzzle, look),
          .clues = entries_of(puzzle).size(),
          .fingerprint = fingerprint_of(puzzle),
          .unit = "entry",
          .units = "entries",
          .document = write_text(puzzle) + "\n"};
}

Mended report_repair(const Puzzle& puzzle, const Repair& repair, Look look) {
  if (!repair.puzzle) {
    if (repair.is_proved)
      return {{.verdict = Verdict::none, .words = "no refill removes the rogue"}};
    return {
        {.cutoff = repair.cutoff, .words = "no refill was found; a higher --effort looks further"}};
  }
  const Puzzle& after = *repair.puzzle;
  const bool is_legal = check_structure(after).empty();
  Mended mended{.product = product_of(after, is_legal ? Verdict::sound : Verdict::flawed, look),
                .symmetry = "none",
                .fewest_dropped = repair.is_proved,
                .smallest = repair.is_proved};
  Product& product = mended.product;
  product.cutoff = repair.cutoff;
  product.text = picture_of(after, look, {}, repair.changed);
  if (!is_legal) product.words = "a refill does not mend its structure; 'check' lists the faults";
  for (const int square : repair.changed) {
    mended.added.push_back(name_of(puzzle, square) + "=" + after.squares[square].readings[0]);
    mended.dropped.push_back(name_of(puzzle, square) + "=" + puzzle.squares[square].readings[0]);
  }
  std::vector<std::string> changed;
  std::vector<Field> unclued;
  for (const Entry& entry : entries_of(puzzle)) {
    const std::string was = answers_of(puzzle, entry)[0];
    const std::string now = answers_of(after, entry)[0];
    if (was == now) continue;
    const std::string name = changed.emplace_back(to_string(entry.label));
    const bool had_clue = puzzle.clues.contains(entry.label);
    mended.words += printable(joined({name, was, "becomes", now}, " ")) +
                    (had_clue ? ", and needs a new clue\n" : "\n");
    if (had_clue) unclued.push_back({name, ""});
  }
  // The record's own tags follow, and the first clue of an entry holds.
  if (look == Look::field && !unclued.empty()) product.text += " " + tags_of(unclued);
  mended.words += "Rogues removed: " + joined(repair.removed, " ") + "\n";
  if (!repair.brought.empty()) mended.words += "New rogues: " + joined(repair.brought, " ") + "\n";
  product.figures = {json_figure("changed", json_strings(changed)),
                     json_figure("rogues_removed", json_strings(repair.removed)),
                     json_figure("rogues_brought", json_strings(repair.brought))};
  return mended;
}

std::uint64_t fingerprint_of(const Puzzle& puzzle) {
  const auto hash_by = [&](int lines, int length, int line_step, int step) {
    std::uint64_t hash = Random(lines, length).below(unlimited);
    for (int place = 0; place < lines * length; ++place) {
      const Square& square = puzzle.squares[place / length * line_step + place % length * step];
      for (const unsigned char byte :
           joined(square.readings, "/") + (square.is_light() ? "." : "#")) {
        hash = Random(hash, byte).below(unlimited);
      }
    }
    return hash;
  };
  return std::min(hash_by(puzzle.rows, puzzle.columns, puzzle.columns, 1),
                  hash_by(puzzle.columns, puzzle.rows, 1, puzzle.columns));
}

}  // namespace puzzlesmith::crossword
