#include "findall/formats/packing_writer.h"

#include <algorithm>

#include "core/text/characters.h"
#include "findall/packing/labels.h"

namespace puzzlesmith::findall {
namespace {

Rows board_rows(const Setup& setup) {
  Rows rows = labelled(setup, {});
  // With no open cell left to tell them from, dots would be read as cells.
  if (joined(rows, "").find(open_cell) != std::string::npos) return rows;
  for (std::string& row : rows) {
    std::ranges::replace(row, no_cell, '-');
  }
  return rows;
}

std::string piece_heading(const Kind& kind) {
  std::string copies = kind.copies == Kind::any ? " any" : " x" + std::to_string(kind.copies);
  return "piece " + std::string{kind.name} + (kind.copies == 1 ? "" : copies) + ":";
}

std::vector<std::string> rule_lines(const Setup& setup, const Heading& heading) {
  std::vector<std::string> lines;
  if (setup.moves != Moves::turn_and_flip) {
    lines.emplace_back(setup.moves == Moves::turn ? "moves: turn" : "moves: none");
  }
  if (!setup.uses_all) lines.emplace_back("use: some");
  if (heading.is_distinct) lines.emplace_back("count: distinct");
  return lines;
}

/// Side by side, each in its own letter.
std::string shelves_of(const std::vector<Kind>& kinds) {
  constexpr std::size_t widest = 60;
  std::vector<Rows> shelves(1);
  std::size_t used = 0;
  for (const Kind& kind : kinds) {
    const Rows rows = rows_of(kind.shape, kind.name);
    if (used > 0 && used + rows[0].size() > widest) {
      shelves.emplace_back();
      used = 0;
    }
    Rows& shelf = shelves.back();
    shelf.resize(std::max(shelf.size(), rows.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      shelf[row].resize(used, ' ');
      shelf[row] += rows[row];
    }
    used += rows[0].size() + 2;
  }
  std::string text;
  for (const Rows& shelf : shelves) {
    text += (text.empty() ? "" : "\n") + joined(shelf, "\n") + "\n";
  }
  return text;
}

}  // namespace

std::string packing_text(const Setup& setup, const Heading& heading) {
  std::string text = heading.title.empty() ? "" : "title: " + heading.title + "\n";
  text += "board:\n" + joined(board_rows(setup), "\n") + "\n";
  const auto is_single = [](const Kind& kind) { return kind.copies == 1; };
  if (setup.kinds.size() > 1 && std::ranges::all_of(setup.kinds, is_single)) {
    text += "pieces:\n" + shelves_of(setup.kinds);
  } else {
    for (const Kind& kind : setup.kinds) {
      text += piece_heading(kind) + "\n" + joined(rows_of(kind.shape, open_cell), "\n") + "\n";
    }
  }
  if (setup.kinds.empty()) text += "pieces: none\n";
  for (const std::string& line : rule_lines(setup, heading)) {
    text += line + "\n";
  }
  return text;
}

std::string packing_field(const Setup& setup, const Heading& heading) {
  std::vector<std::string> parts{"board: " + joined(board_rows(setup), "/") + "/"};
  for (const Kind& kind : setup.kinds) {
    parts.push_back(piece_heading(kind) + " " + joined(rows_of(kind.shape, open_cell), "/"));
  }
  if (setup.kinds.empty()) parts.emplace_back("pieces: none");
  std::ranges::move(rule_lines(setup, heading), std::back_inserter(parts));
  return joined(parts, " ; ");
}

}  // namespace puzzlesmith::findall
