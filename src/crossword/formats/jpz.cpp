// Crossword Compiler's XML, which a .jpz file holds, usually zipped.

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <set>
#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/line_counter.h"
#include "crossword/formats/codecs.h"
#include "crossword/formats/fields.h"
#include "crossword/grid.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

using Node = pugi::xml_node;

/// Without its namespace.
std::string_view local_name(Node node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);
}

Node descendant(Node parent, std::string_view name) {
  return parent.find_node([&](Node node) { return local_name(node) == name; });
}

std::string inner_text(Node parent, bool keeps_style, int depth = 0) {
  constexpr int deepest = 32;
  if (depth > deepest) throw std::invalid_argument("the XML is nested past the limit of 32 levels");
  std::string text;
  for (const Node node : parent) {
    const std::string name(local_name(node));
    const std::string inner = inner_text(node, keeps_style, depth + 1);
    if (node.type() != pugi::node_element) {
      text += node.value();
    } else if (keeps_style && (name == "i" || name == "b" || name == "sub" || name == "sup")) {
      text.append("<" + name + ">").append(inner).append("</" + name + ">");
    } else {
      text += name == "br" ? "\n" : inner;
    }
  }
  return as_utf8(depth == 0 ? trim(text, " \t\r\n") : text);
}

class JpzReader {
 public:
  [[nodiscard]] Puzzle read(Node document) && {
    const Node root = descendant(document, "rectangular-puzzle");
    const Node crossword = descendant(root, "crossword");
    const Node grid = descendant(crossword, "grid");
    if (grid.empty()) throw std::invalid_argument("this .jpz file has no crossword grid");
    puzzle_ = empty_grid(grid.attribute("height").as_int(), grid.attribute("width").as_int());
    std::ranges::fill(puzzle_.squares, Square{Square::Kind::outside});
    for (const Node cell : grid) {
      if (local_name(cell) == "cell") read_cell(cell);
    }
    read_clues(crossword);
    for (const Node field : descendant(root, "metadata")) {
      const std::string name = capitalised(as_utf8(local_name(field)));
      const std::map<std::string, std::string> ours{{"Creator", "Author"},
                                                    {"Description", "Notes"}};
      apply_field(puzzle_, {ours.contains(name) ? ours.at(name) : name, inner_text(field, true)});
    }
    apply_field(puzzle_, {"Intro", inner_text(descendant(root, "instructions"), true)});
    apply_field(puzzle_, {"Explanation", inner_text(descendant(document, "completion"), true)});
    puzzle_.unread.assign(unread_.begin(), unread_.end());
    return std::move(puzzle_);
  }

 private:
  /// The first, if it gives a range such as x="3-7".
  [[nodiscard]] int square_of(Node node) const {
    const int column = node.attribute("x").as_int();
    const int row = node.attribute("y").as_int();
    if (std::min(row, column) < 1 || row > puzzle_.rows || column > puzzle_.columns) {
      throw std::invalid_argument("a " + std::string(local_name(node)) + " is outside the grid");
    }
    return (row - 1) * puzzle_.columns + column - 1;
  }

  void read_cell(Node cell) {
    const int index = square_of(cell);
    Square& square = puzzle_.squares[index];
    const auto says = [&](const char* name) { return as_utf8(cell.attribute(name).value()); };
    const auto has_bar = [&](const char* name) { return cell.attribute(name).as_bool(); };
    const std::string type = says("type");
    if (type == "clue") unread_.insert("the clues inside its blocks");
    if (type == "void") return;
    square.kind = type == "block" || type == "clue" ? Square::Kind::block : Square::Kind::light;
    square.readings = readings_from(square.is_light() ? says("solution") : "");
    if (!square.is_light()) return;
    square.is_circled = says("background-shape") == "circle";
    const std::string colour = lower_case(says("background-color"));
    square.is_shaded = !colour.empty() && colour != "#ffffff";
    const auto note = [&](const std::string& key, const std::string& value) {
      std::string& list = puzzle_.details[key];
      list.append(list.empty() ? "" : " ").append(name_of(puzzle_, index) + "=" + value);
    };
    if (square.is_shaded) note("Colours", colour);
    if (!says("solve-state").empty()) note("Shown", says("solve-state"));
    if (!descendant(cell, "background-picture").empty()) unread_.insert("its pictures");
    square.has_bar_right = square.has_bar_right || has_bar("right-bar");
    square.has_bar_below = square.has_bar_below || has_bar("bottom-bar");
    if (has_bar("left-bar") && index % puzzle_.columns > 0) {
      puzzle_.squares[index - 1].has_bar_right = true;
    }
    if (has_bar("top-bar") && index >= puzzle_.columns) {
      puzzle_.squares[index - puzzle_.columns].has_bar_below = true;
    }
  }

  /// The entry with which a word starts, if it starts with one.
  [[nodiscard]] std::optional<Label> label_of(Node word, const Layout& layout) const {
    std::vector<Node> parts;
    if (!word.attribute("x").empty()) parts.push_back(word);
    std::copy_if(word.begin(), word.end(), std::back_inserter(parts),
                 [](Node node) { return local_name(node) == "cells"; });
    if (parts.empty()) return std::nullopt;
    const auto is_range = [&](const char* name) {
      return std::string_view(parts[0].attribute(name).value()).find('-') != std::string::npos;
    };
    const int start = square_of(parts[0]);
    const bool is_across =
        is_range("x") || (!is_range("y") && parts.size() > 1 && square_of(parts[1]) == start + 1);
    const int entry = layout.through[start][is_across ? 0 : 1];
    if (entry == no_entry || layout.entries[entry].squares[0] != start) return std::nullopt;
    return layout.entries[entry].label;
  }

  void read_clues(Node crossword) {
    const Layout layout(puzzle_);
    std::map<std::string, std::optional<Label>> words;
    for (const Node word : crossword) {
      if (local_name(word) == "word") words[word.attribute("id").value()] = label_of(word, layout);
    }
    for (const Node list : crossword) {
      if (local_name(list) != "clues") continue;
      const std::string way = inner_text(descendant(list, "title"), false);
      for (const Node clue : list) {
        if (local_name(clue) != "clue") continue;
        const auto word = words.find(clue.attribute("word").value());
        read_clue(clue, word != words.end() ? word->second
                                            : parse_label(clue.attribute("number").value() + way));
      }
    }
  }

  void read_clue(Node clue, std::optional<Label> label) {
    const std::string text = inner_text(clue, true);
    if (!label || puzzle_.clues.contains(*label)) {
      // A word in several parts has a clue for each, and the later ones only point to the first.
      if (clue.attribute("is-link").empty()) unread_.insert("clues that belong to no entry");
      return;
    }
    apply_field(puzzle_, {to_string(*label), text});
    apply_field(puzzle_,
                {clue_detail(*label, "Enumeration"), as_utf8(clue.attribute("format").value())});
  }

  Puzzle puzzle_;
  std::set<std::string> unread_;
};

}  // namespace

Puzzle read_jpz(std::string_view xml) {
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(
      xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
  if (result.status != pugi::status_ok) {
    throw InputError(LineCounter(xml).line_at(result.offset),
                     "the XML is malformed: " + lower_case(result.description()));
  }
  return JpzReader().read(document);
}

}  // namespace puzzlesmith::crossword
