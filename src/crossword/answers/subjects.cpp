#include "crossword/answers/subjects.h"

#include <algorithm>

#include "core/text/amounts.h"
#include "crossword/answers/reports.h"
#include "crossword/scenes/drawings.h"

namespace puzzlesmith::crossword {
namespace {

constexpr const char* how_to_play =
    "Write the answer to each clue in the grid, with a letter in each white square. An answer "
    "starts in the square that has its number, and runs across or down as far as a black square, "
    "a thick bar or the edge.\n"
    "Where two answers cross, they share a letter. Spaces and punctuation are left out.";

Illustration picture_of_evidence(const Puzzle& puzzle, const Choices& choices,
                                 const Budget& budget) {
  const Judgement judgement = judgement_of(puzzle, choices, {.wants_evidence = true}, budget);
  if (judgement.verdict == Verdict::unknown) {
    return {.verdict = Verdict::unknown, .cutoff = judgement.cutoff};
  }
  scenes::Marks marks{squares_at_fault(puzzle, judgement), squares_in_doubt(judgement)};
  for (const Rogue& rogue : judgement.findings.rogues) {
    if (rogue.is_dismissed || rogue.letters.size() > 1) continue;
    marks.others.emplace(rogue.letters[0].square, rogue.letters[0].letter);
  }
  for (const int square : judgement.differences) {
    marks.others[square] = judgement.fills[1].squares[square].readings[0];
  }
  std::string words =
      std::string(to_string(judgement.verdict)) + ": " + summary_of(judgement) + ".";
  if (!judgement.conflict.slots.empty()) words += "\n" + words_of(judgement.conflict) + ".";
  if (!marks.others.empty()) words += "\nA small letter is another that fits its square.";
  const Puzzle& shown = judgement.fills.empty() ? puzzle : judgement.fills[0];
  return {scenes::drawing_of_answers(shown, marks), words, judgement.verdict};
}

}  // namespace

Illustration illustration_of(const Puzzle& puzzle, Subject subject, const Choices& choices,
                             const Budget& budget) {
  if (subject == Subject::evidence) return picture_of_evidence(puzzle, choices, budget);
  if (subject == Subject::puzzle) return {scenes::drawing_of_puzzle(puzzle, choices.shows_clues)};
  if (is_filled(puzzle)) return {scenes::drawing_of_answers(puzzle, {})};
  const Fill found = solve(puzzle, choices.words->list(), 0, budget);
  if (!found.puzzle) return {.verdict = Verdict::none, .cutoff = found.cutoff};
  return {.drawing = scenes::drawing_of_answers(*found.puzzle, {}), .verdict = Verdict::solvable};
}

Feature feature_of(const Puzzle& puzzle, const Choices& choices, const Budget& budget) {
  CheckOptions checking = choices.checking;
  // A book has nowhere to show a warning.
  if (!checking.is_strict) checking.rogue_size = 0;
  const Result findings = check(puzzle, choices.words->list(), checking, budget);
  const std::vector<Entry> entries = entries_of(puzzle);
  const auto unclued = std::ranges::count_if(
      entries, [&](const Entry& entry) { return !puzzle.clues.contains(entry.label); });
  return {.verdict = findings.verdict,
          .cutoff = findings.cutoff,
          .rules = {"Crossword", how_to_play},
          .grade = unclued == 0 ? counted(entries.size(), "word")
                                : counted(unclued, "clue") + " to be written",
          .puzzle = scenes::drawing_of_puzzle(puzzle, true),
          .solution = scenes::drawing_of_key(puzzle)};
}

}  // namespace puzzlesmith::crossword
