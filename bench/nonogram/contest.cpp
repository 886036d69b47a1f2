// Whole commands on one thread: uniqueness against pbnsolve, and a first solution against
// LalaFrogKK. No puzzle is given with its goal.

#include "../contest.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <sstream>
#include <stdexcept>

#include "../process.h"
#include "../race.h"
#include "core/random.h"
#include "puzzlesmith/nonogram.h"

namespace puzzlesmith::bench {
namespace {

using nonogram::Picture;
using nonogram::Puzzle;

constexpr int tournament_side = 25;
constexpr std::uint64_t tournament_size = 1000;

struct NonogramPlan {
  std::string pbnsolve;
  std::string lalafrog;
  std::vector<std::string> files;
  std::uint64_t rounds = 9;
  std::uint64_t step = 10;
  std::uint64_t cap = 1;
  std::uint64_t seed = 0;
};

std::vector<std::string> words_of_output(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Nothing but the clues and their colours.
Puzzle bare(Puzzle puzzle) {
  return {std::move(puzzle.rows), std::move(puzzle.columns), std::move(puzzle.palette)};
}

/// The density falls evenly from 50% to 35%.
std::vector<Puzzle> tournament_of(const NonogramPlan& plan) {
  constexpr int cells = tournament_side * tournament_side;
  constexpr std::uint64_t last = tournament_size - 1;
  std::vector<Puzzle> puzzles;
  for (std::uint64_t number = 0; number <= last; number += plan.step) {
    std::vector<nonogram::Colour> colours(cells);
    std::fill_n(colours.begin(), cells * (50 * last - 15 * number) / (100 * last), 1);
    Random(plan.seed, number).shuffle(colours);
    Picture picture(tournament_side, tournament_side);
    for (int cell = 0; cell < cells; ++cell) {
      picture[{cell / tournament_side, cell % tournament_side}] = colours[cell];
    }
    puzzles.push_back(bare(nonogram::puzzle_of(picture)));
  }
  return puzzles;
}

std::string tournament_text(const std::vector<Puzzle>& puzzles) {
  std::string text;
  for (int number = 0; const Puzzle& puzzle : puzzles) {
    text += fmt::format("${}\n", ++number);
    for (const auto* clues : {&puzzle.columns, &puzzle.rows}) {
      for (const nonogram::Clue& clue : *clues) {
        for (const nonogram::Run& run : clue) {
          text += fmt::format("{}{}", &run == clue.data() ? "" : "\t", run.length);
        }
        text += clue.empty() ? "0\n" : "\n";
      }
    }
  }
  return text;
}

Finished run_ours(const Workplace& place, const std::string& verb,
                  const std::vector<std::string>& files) {
  std::vector<std::string> arguments{PUZZLESMITH_PROGRAM, verb, "--threads", "1"};
  arguments.insert(arguments.end(), files.begin(), files.end());
  return place.run(arguments);
}

/// Its output is the verdict, in our words.
Finished run_pbnsolve(const Workplace& place, const NonogramPlan& plan, const std::string& file) {
  Finished finished = place.run({plan.pbnsolve, "-u", "-b", fmt::format("-x{}", plan.cap), file});
  const auto says = [&](const char* word) {
    return finished.output.find(word) != std::string::npos;
  };
  if (says("timeout")) return {finished.cpu_seconds, "unknown"};
  if (says("contradiction")) return {finished.cpu_seconds, "none"};
  if (!says("unique") && !says("multiple")) throw std::runtime_error("pbnsolve fails on " + file);
  return {finished.cpu_seconds, says("unique") ? "unique" : "multiple"};
}

void print_row(std::string_view race, std::size_t puzzles, double ours, double theirs,
               std::size_t capped) {
  const char* const bound = capped > 0 ? "over " : "";
  fmt::print("| {} | {} | {} | {}{} | {} | {}{} |\n", race, puzzles, figure(ours, " s"), bound,
             figure(theirs, " s"), capped, bound, figure(theirs / ours, "×"));
  std::fflush(stdout);
}

/// We take the files in one run, and pbnsolve, which reads one puzzle, in a run each.
void race_pbnsolve(std::string_view name, const Workplace& place, const NonogramPlan& plan,
                   const std::vector<std::string>& files, std::uint64_t rounds) {
  std::vector<std::string> verdicts;
  std::size_t capped = 0;
  const auto ours = [&] {
    const Finished finished = run_ours(place, "check", files);
    verdicts = words_of_output(finished.output);
    return Lap{finished.cpu_seconds};
  };
  const auto theirs = [&] {
    Lap lap;
    capped = 0;
    for (std::size_t index = 0; index < files.size(); ++index) {
      const Finished finished = run_pbnsolve(place, plan, files[index]);
      lap.seconds += finished.cpu_seconds;
      capped += finished.output == "unknown" ? 1 : 0;
      if (finished.output != "unknown" && finished.output != verdicts.at(index)) {
        throw std::runtime_error("pbnsolve disagrees on " + files[index]);
      }
    }
    return lap;
  };
  const std::vector<double> times =
      race({{"ours", ours}, {"pbnsolve", theirs}}, static_cast<int>(rounds));
  print_row(name, files.size(), times[0], times[1], capped);
}

void race_on_real_puzzles(const NonogramPlan& plan) {
  const Workplace place;
  std::vector<std::string> files;
  for (const std::string& path : plan.files) {
    const std::string text = read_file(path);
    const Puzzle puzzle = bare(nonogram::parse(text));
    // pbnsolve reads colours only from .g and XML, and the second is far slower.
    const bool is_kept = path.ends_with(".g");
    const bool is_xml = !is_kept && puzzle.palette != nonogram::black_and_white();
    const std::string name = std::to_string(files.size());
    files.push_back(is_kept ? name + ".g" : name + (is_xml ? ".xml" : ".non"));
    place.write(files.back(),
                is_kept ? text : (is_xml ? nonogram::to_xml : nonogram::to_non)(puzzle));
  }
  race_pbnsolve("real, `check`, pbnsolve", place, plan, files, plan.rounds);
}

void race_on_tournament(const NonogramPlan& plan, const std::vector<Puzzle>& puzzles) {
  const Workplace place;
  std::vector<std::string> files;
  for (const Puzzle& puzzle : puzzles) {
    files.push_back(std::to_string(files.size()) + ".non");
    place.write(files.back(), nonogram::to_non(puzzle));
  }
  race_pbnsolve("tournament, `check`, pbnsolve", place, plan, files, 1);
}

/// The text has a 0 or a 1 for each cell of each solution, and LalaFrogKK's has lines such as "$1".
void require_solutions(std::string_view who, const std::vector<Puzzle>& puzzles,
                       const std::string& text) {
  std::string cells;
  for (const std::string& word : words_of_output(text)) {
    if (!word.starts_with('$')) std::ranges::remove_copy(word, std::back_inserter(cells), '/');
  }
  for (std::size_t next = 0; const Puzzle& puzzle : puzzles) {
    Picture picture(tournament_side, tournament_side);
    for (int cell = 0; cell < tournament_side * tournament_side; ++cell) {
      picture[{cell / tournament_side, cell % tournament_side}] = cells.at(next++) == '1' ? 1 : 0;
    }
    if (!nonogram::broken_lines(puzzle, picture).empty()) {
      throw std::runtime_error(std::string(who) + " gives a wrong solution");
    }
  }
}

void race_lalafrog(const NonogramPlan& plan, const std::vector<Puzzle>& puzzles) {
  const Workplace place;
  place.write("sample.txt", tournament_text(puzzles));
  const Finished ours = run_ours(place, "solve", {"sample.txt"});
  require_solutions("puzzlesmith", puzzles, ours.output);

  // It always reads 1,000, so full grids make up the number. Its log leaves out its start-up.
  std::vector<Puzzle> padded = puzzles;
  padded.resize(tournament_size, nonogram::puzzle_of(Picture(tournament_side, tournament_side, 1)));
  place.write("input.txt", tournament_text(padded));
  static_cast<void>(
      place.run({"/bin/sh", "-c", "\"$0\" 2>/dev/null", std::filesystem::absolute(plan.lalafrog)}));
  require_solutions("LalaFrogKK", puzzles, place.read("solution.txt"));
  const std::vector<std::string> log = words_of_output(place.read("log.txt"));
  double theirs = 0;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    theirs += std::stod(log.at(2 * index + 1));
  }
  print_row("tournament, `solve`, LalaFrogKK", puzzles.size(), ours.cpu_seconds, theirs, 0);
}

void run_nonogram(const NonogramPlan& plan) {
  if (plan.pbnsolve.empty() && plan.lalafrog.empty()) {
    throw std::runtime_error("name a peer, with --pbnsolve or --lalafrog");
  }
  fmt::print("| race | puzzles | ours | the peer | it left undecided | ratio |\n");
  fmt::print("| --- | ---: | ---: | ---: | ---: | ---: |\n");
  if (!plan.pbnsolve.empty() && !plan.files.empty()) race_on_real_puzzles(plan);
  if (plan.step == 0) return;
  const std::vector<Puzzle> puzzles = tournament_of(plan);
  if (!plan.pbnsolve.empty()) race_on_tournament(plan, puzzles);
  if (!plan.lalafrog.empty()) race_lalafrog(plan, puzzles);
}

}  // namespace

Contest nonogram_contest() {
  const auto plan = std::make_shared<NonogramPlan>();
  return {"nonogram",
          "Nonograms, against pbnsolve and LalaFrogKK",
          {{"--pbnsolve", "Its program", &plan->pbnsolve},
           {"--lalafrog", "Its program, built with its default settings", &plan->lalafrog},
           {"--rounds", "On the real puzzles", &plan->rounds},
           {"--step", "Take every Nth of the 1,000 tournament puzzles, or none for 0", &plan->step},
           {"--cap", "The seconds that pbnsolve has for each puzzle", &plan->cap},
           {"--seed", "Of the tournament", &plan->seed},
           {"files", "Real puzzles, one in each", &plan->files}},
          [plan] { run_nonogram(*plan); }};
}

}  // namespace puzzlesmith::bench
