#include "logic/formats/writer.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/json.h"
#include "logic/prose/names.h"
#include "puzzlesmith/logic/text.h"

namespace puzzlesmith::logic {
namespace {

std::string with_brackets(const std::string& name, const std::vector<std::string>& notes) {
  return notes.empty() ? name : name + " (" + joined(notes, ", ") + ")";
}

std::string line_of(const Category& category) {
  std::vector<std::string> items = category.items;
  for (std::size_t index = 0; index < std::min(items.size(), category.aliases.size()); ++index) {
    items[index] = with_brackets(items[index], category.aliases[index]);
  }
  return with_brackets(category.name, category.notes) + ": " + joined(items, ", ");
}

std::vector<std::string> lines_of(const Puzzle& puzzle, bool has_meanings) {
  std::vector<std::string> lines{std::string(trim("Puzzle: " + puzzle.title))};
  const auto remark = [&](const std::string& words) { lines.push_back("#  " + words); };
  for (const std::string& paragraph : puzzle.story) {
    lines.push_back("Story: " + paragraph);
  }
  for (const Category& category : puzzle.categories) {
    lines.push_back(line_of(category));
    if (has_meanings && !category.values.empty()) remark(joined(category.items, " before "));
  }
  if (!puzzle.words.empty()) lines.push_back("Words: " + joined(puzzle.words, ", "));
  lines.emplace_back();
  for (const Clue& clue : puzzle.clues) {
    lines.push_back(numbered(clue));
    if (has_meanings) remark(to_string(clue.meaning, puzzle));
  }
  for (const Question& question : puzzle.questions) {
    lines.push_back(question.text);
    if (!has_meanings) continue;
    remark((question.category ? "the " + puzzle.categories[*question.category].name : "all") +
           " that goes with " + label_of(question.about, puzzle));
  }
  for (std::string& line : lines) {
    // A bar would part the line of a whole puzzle.
    std::ranges::replace(line, '|', '/');
    std::ranges::replace(line, '\t', ' ');
  }
  return lines;
}

}  // namespace

std::string numbered(const Clue& clue) {
  return std::to_string(clue.number) + ". " + clue.text;
}

std::string to_string(const Puzzle& puzzle) {
  return joined(lines_of(puzzle, false), "\n") + "\n";
}

std::string to_document(const Puzzle& puzzle) {
  return to_string(puzzle) + "\n";
}

std::string to_plain(const Puzzle& puzzle) {
  return joined(lines_of(puzzle, true), "\n") + "\n";
}

std::string to_json(const Puzzle& puzzle) {
  const auto category_json = [&](const Category& category) {
    std::vector<std::string> labels;
    labels.reserve(puzzle.size());
    for (int index = 0; index < puzzle.size(); ++index) {
      labels.push_back(
          label_of({static_cast<int>(&category - puzzle.categories.data()), index}, puzzle));
    }
    return json_object({{"name", json_string(category.name)},
                        {"items", json_strings(category.items)},
                        {"labels", json_strings(labels)},
                        {"ordered", json_flag(!category.values.empty())}});
  };
  const auto clue_json = [&](const Clue& clue) {
    return json_object({{"number", std::to_string(clue.number)},
                        {"text", json_string(clue.text)},
                        {"meaning", json_string(to_string(clue.meaning, puzzle))}});
  };
  const auto question_json = [](const Question& question) { return json_string(question.text); };
  return json_object({{"title", json_string(puzzle.title)},
                      {"story", json_strings(puzzle.story)},
                      {"categories", json_list(puzzle.categories, category_json)},
                      {"clues", json_list(puzzle.clues, clue_json)},
                      {"questions", json_list(puzzle.questions, question_json)}});
}

std::string to_line(const Puzzle& puzzle) {
  std::vector<std::string> lines = lines_of(puzzle, false);
  std::erase(lines, "");
  if (puzzle.title.empty() && lower_case(puzzle.categories[0].name) != "title")
    lines.erase(lines.begin());
  return joined(lines, " | ");
}

}  // namespace puzzlesmith::logic
