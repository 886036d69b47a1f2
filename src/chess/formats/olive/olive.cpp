// The YAML of Olive and YACPDB: a document for each problem, with Popeye's words inside.

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>

#include "chess/board/notation.h"
#include "chess/formats/commands.h"
#include "chess/formats/formats.h"
#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith::chess {
namespace {

bool ends_no_list(const Words& /*words*/) {
  return false;
}

std::string scalar_of(const YAML::Node& node) {
  return node.IsDefined() && node.IsScalar() ? node.Scalar() : "";
}

/// Of a list, or of a single text.
std::vector<std::string> scalars_of(const YAML::Node& node) {
  constexpr std::size_t longest = 256;
  if (!node.IsDefined() || node.IsNull()) return {};
  if (node.IsScalar()) return {node.Scalar()};
  if (!node.IsSequence() || node.size() > longest) throw InputError(0, "expected a short list");
  std::vector<std::string> texts;
  for (const YAML::Node& item : node) {
    if (!item.IsScalar()) throw InputError(0, "expected a list of words");
    texts.push_back(item.Scalar());
  }
  return texts;
}

Diagram diagram_of(const YAML::Node& algebraic) {
  if (!algebraic.IsDefined() || !algebraic.IsMap()) {
    throw InputError(0, "expected 'algebraic', with lists of white and black pieces");
  }
  Diagram diagram;
  for (const auto& army : algebraic) {
    std::string text = joined(scalars_of(army.second), " ");
    if (text.empty()) continue;
    std::ranges::replace(text, ',', ' ');
    text.insert(0, scalar_of(army.first) + " ");
    Words words(text, 0);
    place_men(read_men(words, false, ends_no_list), diagram);
    if (!words.peek().empty()) words.refuse(quote(words.peek()) + " is not an orthodox piece");
  }
  return diagram;
}

void read_twins(const YAML::Node& twins, Problem& problem) {
  if (!twins.IsDefined() || twins.IsNull()) return;
  if (!twins.IsMap()) throw InputError(0, "expected 'twins' to give changes for a, b and so on");
  std::map<std::string, std::string> changes;
  for (const auto& twin : twins) {
    changes[lower_case(scalar_of(twin.first))] = scalar_of(twin.second);
  }
  for (const auto& [letter, text] : changes) {
    if (letter == "a" && (text.empty() || lower_case(text) == "diagram")) continue;
    problem.is_zero_position = problem.is_zero_position || letter == "a";
    Words words(text, 0);
    problem.twins.push_back(read_twin(words, false, ends_no_list));
    if (!words.peek().empty()) words.refuse(quote(words.peek()) + " is not a twin's change");
  }
}

/// Either a number, or the choices at each half move, such as "2.1.1.1".
std::optional<std::uint64_t> solutions_in(std::string_view text) {
  std::uint64_t product = 1;
  for (int factors = 0; !text.empty() && factors < 64; ++factors) {
    const std::string_view factor = text.substr(0, text.find_first_of(".; "));
    text.remove_prefix(std::min(factor.size() + 1, text.size()));
    product *= std::max<std::uint64_t>(read_number<std::uint16_t>(factor).value_or(1), 1);
  }
  return product == 1 ? std::nullopt : std::optional(product);
}

Problem problem_of(const YAML::Node& entry, const Fallback& fallback) {
  if (!entry.IsMap()) throw InputError(0, "expected a problem, with 'algebraic' and 'stipulation'");
  Problem problem{.diagram = diagram_of(entry["algebraic"])};
  const std::string stipulation = scalar_of(entry["stipulation"]);
  if (stipulation.empty() && !fallback) throw no_stipulation_error();
  problem.stipulation =
      stipulation.empty() && fallback ? *fallback : parse_stipulation(stipulation);
  Deferred deferred;
  for (const char* list : {"options", "conditions"}) {
    for (const std::string& option : scalars_of(entry[list])) {
      Words words(option, 0);
      while (!words.peek().empty()) {
        if (read_option(words, problem, deferred)) continue;
        words.refuse("the fairy condition " + quote(option) + " is not supported");
      }
    }
  }
  read_twins(entry["twins"], problem);
  deferred.apply_to(problem);
  problem.intention.solutions = solutions_in(scalar_of(entry["intended-solutions"]));
  problem.title = scalar_of(entry["title"]);
  problem.author = joined(scalars_of(entry["authors"]), "; ");
  const YAML::Node source = entry["source"];
  problem.source = scalar_of(source.IsDefined() && source.IsMap() ? source["name"] : source);
  return problem;
}

/// To YAML, a bare #2 is a comment, though nobody means it so.
std::string with_quoted_stipulation(std::string_view line) {
  const std::size_t mark = line.find('#');
  if (mark == std::string_view::npos || trim(line.substr(0, mark), " -") != "stipulation:") {
    return std::string(line);
  }
  return std::string(line.substr(0, mark)) + " '" +
         std::string(Words(line.substr(mark), 0).peek()) + "'";
}

void read_document(const std::string& text, std::uint64_t line, const Fallback& fallback,
                   const Collect& collect) {
  const auto collect_entry = [&](const YAML::Node& entry) {
    collect(line + entry.Mark().line, [&] { return problem_of(entry, fallback); });
  };
  try {
    const YAML::Node document = YAML::Load(text);
    if (document.IsSequence()) {
      std::for_each(document.begin(), document.end(), collect_entry);
    } else if (document.IsMap()) {
      collect_entry(document);
    }
  } catch (const YAML::Exception& error) {
    collect(line + std::max(error.mark.line, 0),
            [&]() -> Problem { throw InputError(0, "faulty YAML: " + printable(error.msg)); });
  }
}

}  // namespace

// Documents are parted here, so that a fault in one does not lose the rest.
void read_olive(std::string_view text, const Fallback& fallback, const Collect& collect) {
  std::string document;
  std::uint64_t start = 1;
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.starts_with("---")) {
      read_document(std::exchange(document, ""), std::exchange(start, number), fallback, collect);
    }
    // A title above the first key is not YAML, and nor is a fence from a web page.
    const bool is_title =
        trim(document, "\n").empty() && line.find_first_of(":-") == std::string::npos;
    document += (is_title || line.starts_with("```") ? "" : with_quoted_stipulation(line)) + "\n";
  }
  read_document(document, start, fallback, collect);
}

}  // namespace puzzlesmith::chess
