#include "sokoban/reports.h"

#include "core/text/characters.h"
#include "core/text/json.h"
#include "sokoban/picture.h"
#include "sokoban/solve/obstacles.h"

namespace puzzlesmith::sokoban {

std::string amount_of(std::size_t number, std::string_view one, std::string_view many) {
  return std::to_string(number) + " " + std::string(number == 1 ? one : many);
}

namespace {

std::string names_of(const std::vector<Cell>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) {
    names.push_back(to_string(cell));
  }
  return joined(names, " ");
}

std::string why_unsolvable(const Level& level, std::size_t positions) {
  const Obstacles obstacles = find_obstacles(level);
  if (!obstacles.sealed.empty()) {
    return "sealed off from the player: " + names_of(obstacles.sealed);
  }
  if (!obstacles.dead_boxes.empty()) {
    return "no goal can be reached from " + names_of(obstacles.dead_boxes);
  }
  if (!obstacles.frozen_boxes.empty()) {
    return "frozen off the goals: " + names_of(obstacles.frozen_boxes);
  }
  if (positions == 0) return "the boxes cannot each reach a goal of their own";
  return "every way ends in a deadlock, by a search of " +
         amount_of(positions, "position", "positions");
}

}  // namespace

std::vector<Figure> figures_of(const Replay& played) {
  return {{"pushes", std::to_string(played.pushes)},
          {"lines", std::to_string(played.lines)},
          {"moves", std::to_string(played.moves)},
          {"box_changes", std::to_string(played.box_changes)}};
}

std::string words_of(const Replay& played) {
  return joined({amount_of(played.pushes, "push", "pushes"),
                 amount_of(played.lines, "line", "lines"), amount_of(played.moves, "move", "moves"),
                 amount_of(played.box_changes, "box change", "box changes")},
                ", ");
}

Report report_search(const Level& level, const Solution& solution, bool wants_evidence, Look look) {
  Report report{.verdict = solution.verdict, .cutoff = solution.cutoff};
  if (solution.verdict == Verdict::solvable) {
    report.words = solution.lurd.empty() ? "it is solved already" : "it has a solution";
  } else if (solution.verdict == Verdict::none) {
    report.words = wants_evidence ? why_unsolvable(level, solution.positions) : "no solution";
  }
  if (!wants_evidence) return report;
  if (solution.verdict == Verdict::solvable) {
    report.figures = {{"solutions", solution.lurd, false, json_strings(std::array{solution.lurd})}};
  } else if (solution.verdict == Verdict::none) {
    report.figures = {{"cause", report.words, false}};
  } else {
    report.figures = {{"cause", std::string(to_string(solution.cutoff)), false}};
  }
  if (look != Look::field) report.picture = draw(level, look) + wrap_moves(solution.lurd);
  return report;
}

Report report_replay(const Replay& played) {
  if (played.solved) {
    return {.verdict = Verdict::solvable,
            .figures = figures_of(played),
            .words = "the solution works, in " + words_of(played)};
  }
  const std::string number = std::to_string(played.moves + (played.illegal ? 1 : 0));
  const std::string words = played.illegal
                                ? "move " + number + ": " + played.illegal->cause
                                : "after " + amount_of(played.moves, "move", "moves") +
                                      ", still off the goals: " + names_of(played.stray_boxes);
  return {.objection = played.illegal ? "illegal" : "unfinished",
          .figures = {{"move", number}, {"cause", words, false}},
          .words = words};
}

Report report_rating(const Entry& entry, const Solution& solution) {
  const bool is_found = solution.verdict == Verdict::solvable;
  const Replay played = replay(entry.level, is_found ? solution.lurd : entry.solution.value_or(""));
  if (!played.solved) return report_search(entry.level, solution, false, Look::field);

  Report report{.verdict = Verdict::solvable,
                .cutoff = solution.cutoff,
                .figures = figures_of(played),
                .words = words_of(played)};
  std::string proof = "exact";
  if (!is_found) {
    proof = "upper-bound";
    report.words += " in its own solution, which may not be the shortest";
  } else if (solution.cutoff != Cutoff::none) {
    proof = "lines-upper-bound";
    report.words += ", though fewer lines may do";
  }
  report.figures.push_back({"proof", proof, false});
  report.figures.push_back(json_figure("rating", std::to_string(played.pushes)));
  report.figures.push_back(json_figure("exact", json_flag(proof == "exact")));
  return report;
}

Product product_of(const Entry& entry, Look look) {
  Product product{.verdict = Verdict::solvable,
                  .text = draw(entry.level, look),
                  .clues = entry.level.boxes().size(),
                  .fingerprint = fingerprint(entry.level),
                  .unit = "box",
                  .units = "boxes",
                  .document = to_string(entry)};
  if (entry.solution) {
    const Replay played = replay(entry.level, *entry.solution);
    product.figures = figures_of(played);
    product.figures.push_back({"solution", *entry.solution, false});
    product.words = words_of(played);
  }
  return product;
}

}  // namespace puzzlesmith::sokoban
