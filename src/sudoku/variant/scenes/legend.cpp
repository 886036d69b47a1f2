#include "variant/scenes/legend.h"

#include <set>
#include <sstream>

#include "core/text/characters.h"
#include "draw/lettering.h"
#include "variant/rules/rule.h"
#include "variant/scenes/looks.h"
#include "variant/scenes/outline.h"

namespace puzzlesmith::variant::scenes {
namespace {

/// The width of a sample and the gap after it, in ems.
constexpr double sample_measure = 4.2;

marks::Marks marks_of(const Constraint& constraint, const Puzzle& puzzle) {
  marks::Marks drawn;
  const RuleEntry& entry = entry_of(constraint.rule);
  if (entry.draw != nullptr) entry.draw(constraint, puzzle, drawn);
  return drawn;
}

std::string rule_of_houses(const Puzzle& puzzle) {
  const int size = puzzle.size;
  const bool has_any = has_regions(puzzle.regions, size);
  const char* region = puzzle.regions == default_regions(size) ? "box" : "outlined region";
  std::string text = std::string("Each row") +
                     (has_any ? std::string(", column and ") + region : " and column") +
                     " holds 1 to " + std::to_string(size) + " once.";
  if (!has_any) return text;
  const auto is_scattered = [&](const Cells& cells) {
    return heads_of_parts(cells, size).size() > 1;
  };
  if (std::ranges::any_of(region_cells(puzzle), is_scattered)) {
    text += " Parts with the same capital letter are one region.";
  }
  if (std::ranges::count(puzzle.regions, no_region) > 0) {
    text += " A cell with a dash is in no region.";
  }
  return text;
}

/// Only a mark that words alone would not pick out has one.
std::optional<marks::Mark> sample_among(const marks::Marks& drawn, bool has_frames) {
  if (drawn.empty()) return std::nullopt;
  const auto* clue = std::get_if<marks::Outside>(drawn.data());
  const bool is_framed = clue != nullptr && has_frames && clue->frame != marks::Outside::none;
  return is_framed || std::holds_alternative<marks::Line>(drawn[0]) ? std::optional(drawn[0])
                                                                    : std::nullopt;
}

/// The letters that tell marks apart need a word of their own.
void add_notes(const marks::Marks& drawn, int size, std::vector<Statement>& statements) {
  const auto is_scattered = [&](const Cells& cells) {
    return heads_of_parts(cells, size).size() > 1;
  };
  bool has_letters = false;
  std::set<marks::Shading::Kind> kinds;
  for (const marks::Cage& cage : all_of_kind<marks::Cage>(drawn)) {
    has_letters |= is_scattered(cage.cells);
  }
  for (const marks::Shading& shading : all_of_kind<marks::Shading>(drawn)) {
    has_letters |= shading.kind == marks::Shading::extra_region && is_scattered(shading.cells);
    kinds.insert(shading.kind);
  }
  if (has_letters) {
    statements.push_back({"Parts with the same small letter belong together."});
  }
  if (kinds.lower_bound(marks::Shading::row_index) != kinds.end()) {
    statements.push_back({"R, C and B mark the cells that index a row, a column and a box."});
  }
}

}  // namespace

marks::Marks marks_of(const Puzzle& puzzle) {
  marks::Marks all;
  for (const Constraint& constraint : puzzle.constraints) {
    std::ranges::move(marks_of(constraint, puzzle), std::back_inserter(all));
  }
  return all;
}

std::vector<Statement> statements_of(const Puzzle& puzzle) {
  const marks::Marks drawn = marks_of(puzzle);
  const bool has_frames = needs_frames(all_of_kind<marks::Outside>(drawn));
  std::vector<Statement> statements{{rule_of_houses(puzzle)}};
  if (puzzle.pencil_marks != blank_puzzle(puzzle.size).pencil_marks) {
    statements.push_back({"A cell with pencil marks holds one of them."});
  }
  std::set<std::string> said;
  for (const RuleEntry& entry : rules()) {
    for (const Constraint& constraint : puzzle.constraints) {
      if (constraint.rule != entry.rule) continue;
      std::string text = entry.sentence(constraint, puzzle);
      if (!said.insert(text).second) continue;
      statements.push_back(
          {std::move(text), sample_among(marks_of(constraint, puzzle), has_frames)});
    }
  }
  add_notes(drawn, puzzle.size, statements);
  std::ranges::stable_partition(statements, [](const Statement& each) { return !each.sample; });
  return statements;
}

void draw_sample(const Easel& easel, const marks::Mark& sample) {
  if (const auto* line = std::get_if<marks::Line>(&sample)) {
    draw_lines(easel, {{line->stroke, {0, 1, 2}}});
  } else {
    draw_frame(easel, std::get<marks::Outside>(sample).frame, easel.middle(1), 0.45);
  }
}

Legend::Legend(const Puzzle& puzzle, double width)
    : width_(width), size_(std::max(label_size, width / 36)) {
  for (const Statement& statement : statements_of(puzzle)) {
    add(statement);
  }
  constexpr Colour quiet = draw::rgb(0x404040);
  constexpr std::size_t most_lines = 120;
  const std::size_t stated = lines_.size();
  std::istringstream own_words(puzzle.rules_text);
  for (std::string line; std::getline(own_words, line);) {
    const std::string_view paragraph = trim(line, " \t\r");
    if (paragraph.empty()) continue;
    if (lines_.size() == stated) height_ += 0.4 * size_;
    add({std::string(paragraph)}, quiet);
    if (lines_.size() <= stated + most_lines) continue;
    lines_.resize(stated + most_lines);
    lines_.back().text = "…";
    height_ = lines_.back().at.y + size_;
    break;
  }
  if (!puzzle.author.empty()) add({"By " + puzzle.author}, quiet);
}

void Legend::add(const Statement& statement, Colour colour) {
  const double leading = 1.3 * size_;
  const double indent = statement.sample ? sample_measure * size_ : 0;
  if (statement.sample) samples_.emplace_back(*statement.sample, height_ + (leading / 2));
  // The estimate is wide enough to spare a little.
  for (std::string& line : draw::lines_within(statement.text, 1.04 * (width_ - indent) / size_)) {
    lines_.push_back({.at = {indent, height_ + (leading / 2)},
                      .text = std::move(line),
                      .size = size_,
                      .colour = colour});
    height_ += leading;
  }
  height_ += 0.35 * size_;
}

void Legend::draw(const Easel& easel, Point corner) const {
  for (draw::Text line : lines_) {
    line.at = line.at + corner;
    easel.write(std::move(line));
  }
  for (const auto& [mark, y] : samples_) {
    const double side = 1.3 * size_;
    const Point origin = easel.origin + (corner + Point{0, y - (side / 2)}) * easel.cell;
    draw_sample({easel.scene, origin, side * easel.cell, sample_cells, easel.has_colour}, mark);
  }
}

}  // namespace puzzlesmith::variant::scenes
