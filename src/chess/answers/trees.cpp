#include "chess/answers/trees.h"

#include <algorithm>

#include "chess/answers/picture.h"
#include "chess/board/notation.h"
#include "chess/study/tree.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "puzzlesmith/chess/text.h"

namespace puzzlesmith::chess {
namespace {

using Role = Node::Role;

/// In the order of Role.
constexpr std::array<std::string_view, 6> role_names{"key",     "try",        "threat",
                                                     "defence", "refutation", "continuation"};

/// A move, or several defences that are met alike, with all that follows.
struct Branch {
  std::string head;
  Role role;
  std::vector<Branch> next{};

  friend bool operator==(const Branch&, const Branch&) = default;
};

std::string head_of(const Node& node) {
  std::string head = node.number + node.text;
  if (node.role == Role::key || node.role == Role::refutation) head += "!";
  if (node.role == Role::attempt) head += "?";
  if (node.is_zugzwang) head += " zugzwang";
  if (node.role == Role::threat) return "threat: " + head;
  return node.role == Role::refutation ? "but " + head : head;
}

std::vector<Branch> branches_of(const std::vector<Node>& nodes) {
  std::vector<Branch> branches;
  for (const Node& node : nodes) {
    Branch branch{head_of(node), node.role, branches_of(node.next)};
    const auto alike = std::ranges::find_if(branches, [&](const Branch& old) {
      return old.role == Role::defence && node.role == Role::defence && old.next == branch.next;
    });
    if (alike == branches.end()) {
      branches.push_back(std::move(branch));
    } else {
      alike->head += "/" + node.text;
    }
  }
  return branches;
}

std::vector<Branch> branches_of(const std::vector<Node>& nodes, const Stipulation& stipulation) {
  if (stipulation.has_defence()) return branches_of(nodes);
  std::vector<Branch> lines;
  lines.reserve(nodes.size());
  for (const Node& first : nodes) {
    lines.push_back({text_of_chain(first), first.role});
  }
  return lines;
}

bool is_last_choice(const Branch& branch) {
  return branch.role == Role::defence &&
         std::ranges::all_of(branch.next, [](const Branch& next) { return next.next.empty(); });
}

std::string line_of(const Branch& branch) {
  std::vector<std::string> lines;
  std::ranges::transform(branch.next, std::back_inserter(lines),
                         [](const Branch& next) { return line_of(next); });
  if (lines.empty()) return branch.head;
  if (is_last_choice(branch)) return branch.head + " " + joined(lines, " or ");
  const bool is_first = branch.role == Role::key || branch.role == Role::attempt;
  if (lines.size() == 1 && (branch.role != Role::threat || is_first))
    return branch.head + " " + lines[0];
  return branch.head + " (" + joined(lines, "; ") + ")";
}

void add_page(const Branch& branch, std::size_t indent, std::string& page) {
  page.append(indent, ' ');
  if (is_last_choice(branch)) {
    page += line_of(branch) + "\n";
    return;
  }
  const bool is_joined = branch.role == Role::defence && branch.next.size() == 1;
  const Branch& last = is_joined ? branch.next[0] : branch;
  page += (is_joined ? branch.head + " " : "") + last.head + "\n";
  for (const Branch& next : last.next) {
    add_page(next, indent + 4, page);
  }
}

std::string line_of(const std::vector<Branch>& branches) {
  std::vector<std::string> lines;
  std::ranges::transform(branches, std::back_inserter(lines),
                         [](const Branch& branch) { return line_of(branch); });
  return joined(lines, "; ");
}

std::string json_of_node(const Node& node) {
  const std::string promotion =
      node.move.promotion ? std::string(name_of(*node.move.promotion)) : "";
  return json_object({{"number", json_string(node.number)},
                      {"move", json_string(node.text)},
                      {"role", json_string(role_names[static_cast<std::size_t>(node.role)])},
                      {"from", json_string(name_of(node.move.from))},
                      {"to", json_string(name_of(node.move.to))},
                      {"promotion", promotion.empty() ? "" : json_string(promotion)},
                      {"zugzwang", node.is_zugzwang ? "true" : ""},
                      {"next", node.next.empty() ? "" : json_list(node.next, json_of_node)}});
}

std::string prefix_of(const Part& part) {
  return part.label.empty() ? "" : part.label + " ";
}

void add_steps(const Part& part, const Tree& tree, std::vector<Deduction>& steps) {
  const auto add = [&](std::string_view technique, const std::string& text, int level) {
    steps.push_back({.text = prefix_of(part) + text + ".",
                     .technique = technique,
                     .rating = std::to_string(level + 1),
                     .level = level});
  };
  for (const Branch& set : branches_of(tree.set_play, part.stipulation)) {
    add("set play", "If the other side were to move: " + line_of(set), 0);
  }
  for (const Branch& attempt : branches_of(tree.tries)) {
    add("try", "A try that fails to one defence: " + attempt.head + ", " + attempt.next.back().head,
        1);
  }
  for (const Branch& key : branches_of(tree.keys, part.stipulation)) {
    const bool is_key = part.stipulation.has_defence();
    add(is_key ? "key" : "solution", (is_key ? "The key is " : "The solution is ") + key.head, 3);
    for (const Branch& next : key.next) {
      const bool is_threat = next.role == Role::threat;
      add(is_threat ? "threat" : "variation",
          (is_threat ? "The " : "A variation: ") + line_of(next), 2);
    }
  }
}

}  // namespace

std::string page_of(const Analysis& analysis) {
  std::string page;
  for (std::size_t index = 0; index < analysis.trees.size(); ++index) {
    const Part& part = analysis.result.parts[index].part;
    const Tree& tree = analysis.trees[index];
    const auto add = [&](const std::string& heading, const std::vector<Node>& nodes) {
      if (!nodes.empty()) page += "\n" + prefix_of(part) + heading + "\n";
      for (const Branch& branch : branches_of(nodes, part.stipulation)) {
        add_page(branch, 2, page);
      }
    };
    add("Set play", tree.set_play);
    add(tree.tries.size() == 1 ? "Try" : "Tries", tree.tries);
    add(tree.keys.size() == 1 ? "Solution" : "Solutions", tree.keys);
    if (tree.keys.empty()) page += "\n" + prefix_of(part) + "No solution\n";
    if (tree.is_abridged) page += "  (abridged)\n";
  }
  return page;
}

std::string line_of(const Analysis& analysis, bool has_asides) {
  std::vector<std::string> parts;
  for (std::size_t index = 0; index < analysis.trees.size(); ++index) {
    const Part& part = analysis.result.parts[index].part;
    const Tree& tree = analysis.trees[index];
    const auto line = [&](const std::vector<Node>& nodes) {
      return line_of(branches_of(nodes, part.stipulation));
    };
    std::string text = prefix_of(part) + (tree.keys.empty() ? "none" : line(tree.keys));
    if (tree.is_abridged) text += " (abridged)";
    if (has_asides && !tree.set_play.empty()) text += " | set play: " + line(tree.set_play);
    if (has_asides && !tree.tries.empty()) text += " | tries: " + line(tree.tries);
    parts.push_back(std::move(text));
  }
  return joined(parts, has_asides ? " | " : "\n");
}

std::string json_of(const Analysis& analysis) {
  return json_list(analysis.trees, [&](const Tree& tree) {
    const Part& part = analysis.result.parts[&tree - analysis.trees.data()].part;
    return json_object({{"label", json_string(part.label)},
                        {"puzzle", json_string(to_string({part.diagram, part.stipulation}))},
                        {"set_play", json_list(tree.set_play, json_of_node)},
                        {"tries", json_list(tree.tries, json_of_node)},
                        {"keys", json_list(tree.keys, json_of_node)},
                        {"abridged", json_flag(tree.is_abridged)}});
  });
}

std::vector<Deduction> steps_of(const Analysis& analysis) {
  std::vector<Deduction> steps;
  for (std::size_t index = 0; index < analysis.trees.size(); ++index) {
    add_steps(analysis.result.parts[index].part, analysis.trees[index], steps);
  }
  return steps;
}

std::size_t variations_after(const Node& node) {
  return std::ranges::count(branches_of(node.next), Role::defence, &Branch::role);
}

}  // namespace puzzlesmith::chess
