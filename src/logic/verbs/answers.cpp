#include "logic/verbs/answers.h"

#include "core/text/characters.h"
#include "core/text/json.h"
#include "logic/formats/writer.h"
#include "logic/prose/names.h"
#include "logic/setting/evidence.h"
#include "logic/steps/narration.h"
#include "puzzlesmith/logic/text.h"

namespace puzzlesmith::logic {
namespace {

void add_conflict(const Rulebook& book, Meter& meter, Evidence& evidence) {
  const Puzzle& puzzle = book.puzzle();
  const Selection conflict = find_conflict(book, book.all_clues(), {}, Grid(puzzle), meter);
  evidence.conflict = numbers_of(conflict, puzzle);
  evidence.words =
      std::string(conflict.size() == 1 ? "This clue cannot hold" : "These clues cannot all hold") +
      (meter.cutoff() == Cutoff::none ? ":\n" : ", though fewer may be to blame:\n") +
      clue_lines(conflict, puzzle);
}

void add_ambiguity(const Rulebook& book, std::span<const Solution> two, Look look, Meter& meter,
                   Evidence& evidence) {
  const Puzzle& puzzle = book.puzzle();
  const bool has_colour = look == Look::colour_picture;
  const Table one = table_of(two[0], puzzle);
  const Table other = table_of(two[1], puzzle);
  for (int group = 0; group < puzzle.size(); ++group) {
    for (int category = 1; category < std::ssize(puzzle.categories); ++category) {
      if (one[group][category] == other[group][category]) continue;
      evidence.differences.push_back(
          pair_field({0, group}, two[0].partner({0, group}, category), puzzle));
    }
  }
  if (look != Look::field) {
    evidence.picture = table_lines(one, puzzle, has_colour, &other) + "or\n" +
                       table_lines(other, puzzle, has_colour, &one);
  }
  evidence.words = "These two differ where they are starred.\n";
  const Grid possible = find_possible(book, two, meter);
  if (meter.cutoff() != Cutoff::none) return;
  const Table open = table_of(possible, puzzle);
  evidence.words +=
      "In all its solutions, the clues leave this open:\n" + table_lines(open, puzzle, has_colour);
  const std::vector<Mark> marks = marks_of(possible);
  evidence.figures = {{"candidates", table_field(open), false},
                      json_figure("ticks", squares_json(marks, true)),
                      json_figure("crosses", squares_json(marks, false))};
}

}  // namespace

std::string solution_text(const Solution& solution, const Puzzle& puzzle, Look look) {
  if (look == Look::field) return to_string(solution, puzzle);
  return table_lines(table_of(solution, puzzle), puzzle, look == Look::colour_picture);
}

std::string answers_json(const Solution& solution, const Puzzle& puzzle) {
  return json_list(puzzle.questions, [&](const Question& question) {
    return json_object({{"question", json_string(question.text)},
                        {"answer", json_string(answer_to(question, solution, puzzle))}});
  });
}

std::string answers_lines(const Solution& solution, const Puzzle& puzzle) {
  std::string lines;
  for (const Question& question : puzzle.questions) {
    lines += question.text + " " + answer_to(question, solution, puzzle) + "\n";
  }
  return lines;
}

std::string clue_lines(const Selection& clues, const Puzzle& puzzle) {
  std::string lines;
  for (const int clue : clues) {
    lines += "  " + numbered(puzzle.clues[clue]) + "\n";
  }
  return lines;
}

std::vector<std::string> numbers_of(const Selection& clues, const Puzzle& puzzle) {
  std::vector<std::string> numbers;
  for (const int clue : clues) {
    numbers.push_back(std::to_string(puzzle.clues[clue].number));
  }
  return numbers;
}

Evidence evidence_of(const Puzzle& puzzle, Look look, Meter& meter) {
  const Rulebook book(puzzle);
  const Result result = judge(book, meter);
  Evidence evidence{.verdict = result.verdict};
  for (const Solution& solution : result.solutions) {
    evidence.solutions.push_back(to_string(solution, puzzle));
  }
  if (result.verdict == Verdict::none) add_conflict(book, meter, evidence);
  if (result.verdict == Verdict::multiple)
    add_ambiguity(book, result.solutions, look, meter, evidence);
  if (result.verdict == Verdict::unique) {
    if (look != Look::field) evidence.picture = solution_text(result.solutions[0], puzzle, look);
    evidence.figures = {
        json_figure("ticks", squares_json(marks_of(grid_of(result.solutions, puzzle)), true))};
  }
  evidence.cutoff = meter.cutoff();
  return evidence;
}

Possibilities possibilities_of(const Puzzle& puzzle, Look look, Meter& meter) {
  const Rulebook book(puzzle);
  const Result result = judge(book, meter);
  if (result.solutions.empty()) return {result.verdict, result.cutoff};
  const Table table =
      table_of(result.verdict == Verdict::multiple ? find_possible(book, result.solutions, meter)
                                                   : grid_of(result.solutions, puzzle),
               puzzle);
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  return {.verdict = result.verdict,
          .text = look == Look::field ? table_field(table)
                                      : table_lines(table, puzzle, look == Look::colour_picture)};
}

Product product_of(const Puzzle& puzzle, Look look) {
  return {.verdict = Verdict::unique,
          .text = look == Look::field ? to_line(puzzle) : to_string(puzzle),
          .clues = puzzle.clues.size(),
          .document = to_document(puzzle)};
}

}  // namespace puzzlesmith::logic
