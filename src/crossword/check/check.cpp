#include "puzzlesmith/crossword/check.h"

#include <algorithm>

#include "crossword/check/rogues.h"
#include "crossword/words/lexicon.h"
#include "puzzlesmith/crossword/rate.h"

namespace puzzlesmith::crossword {
namespace {

std::vector<Answer> scored_answers(const Puzzle& puzzle, const Entry& entry,
                                   const WordList& words) {
  std::vector<Answer> answers;
  if (!is_complete(puzzle, entry)) return answers;
  for (const std::string& text : answers_of(puzzle, entry)) {
    answers.push_back({entry.label, text, words.score_of(text)});
  }
  return answers;
}

bool is_unlisted(const Answer& answer) {
  return !answer.score;
}

/// An entry with several Schrödinger squares is the theme, which no list need know. One that only
/// crosses it and is a word in one reading must be a word in all.
void check_readings(const Puzzle& puzzle, const Entry& entry, const std::vector<Answer>& answers,
                    std::vector<Fault>& faults) {
  std::vector<int> squares = entry.squares;
  std::erase_if(squares, [&](int square) { return puzzle.squares[square].readings.size() < 2; });
  const auto broken = std::ranges::find_if(answers, is_unlisted);
  const auto working = std::ranges::find_if_not(answers, is_unlisted);
  if (squares.size() != 1 || broken == answers.end() || working == answers.end()) return;
  const std::string name = to_string(entry.label);
  faults.push_back({Fault::Kind::schrodinger, squares, name,
                    "the Schrödinger square " + name_of(puzzle, squares[0]) + " fails at " + name +
                        ": " + working->text + " is listed, but " + broken->text + " is not"});
}

/// An unlisted word is weaker than any that is listed.
std::pair<std::optional<int>, std::optional<int>> strength_of(const Crossing& crossing) {
  const auto [worse, better] = std::minmax(crossing.across.score, crossing.down.score);
  return {better, worse};
}

}  // namespace

Result check(const Puzzle& puzzle, const WordList& words, const CheckOptions& options,
             const Budget& budget) {
  const Layout layout(puzzle);
  Result found{.faults = check_structure(puzzle)};
  for (const Entry& entry : layout.entries) {
    const std::vector<Answer> answers = scored_answers(puzzle, entry, words);
    std::ranges::copy_if(answers, std::back_inserter(found.unlisted), is_unlisted);
    if (answers.size() < 2) continue;
    found.readings.insert(found.readings.end(), answers.begin(), answers.end());
    if (options.needs_every_reading) check_readings(puzzle, entry, answers, found.faults);
  }
  Meter meter(budget);
  found.rogues = find_rogues(puzzle, layout, Lexicon::of(words), every_entry(layout),
                             options.rogue_size, meter);
  found.cutoff = meter.cutoff();
  const bool has_warnings =
      !found.unlisted.empty() || !std::ranges::all_of(found.rogues, &Rogue::is_dismissed);
  if (!found.faults.empty() || (options.is_strict && has_warnings)) {
    found.verdict = Verdict::flawed;
  } else if (!options.is_strict || found.cutoff == Cutoff::none) {
    found.verdict = Verdict::sound;
  }
  return found;
}

Rating rate(const Puzzle& puzzle, const WordList& words) {
  const Layout layout(puzzle);
  Rating rating{.entries = static_cast<int>(layout.entries.size())};
  std::vector<std::optional<Answer>> weakest;
  double total = 0;
  int listed = 0;
  for (const Entry& entry : layout.entries) {
    const std::vector<Answer> answers = scored_answers(puzzle, entry, words);
    weakest.emplace_back();
    if (!answers.empty()) weakest.back() = std::ranges::min(answers, {}, &Answer::score);
    for (const Answer& answer : answers) {
      total += answer.score.value_or(0);
      ++(answer.score ? listed : rating.unlisted);
    }
  }
  rating.mean_score = listed == 0 ? 0 : total / listed;
  for (int square = 0; square < std::ssize(puzzle.squares); ++square) {
    if (puzzle.squares[square].kind == Square::Kind::block) ++rating.blocks;
    if (!layout.is_checked(square)) continue;
    const std::optional<Answer>& across = weakest[layout.through[square][0]];
    const std::optional<Answer>& down = weakest[layout.through[square][1]];
    if (across && down) rating.crossings.push_back({square, *across, *down});
  }
  std::ranges::stable_sort(rating.crossings, {}, strength_of);
  return rating;
}

}  // namespace puzzlesmith::crossword
