#include "chess/answers/reports.h"

#include <algorithm>

#include "chess/answers/trees.h"
#include "chess/board/notation.h"
#include "chess/search/lines.h"
#include "chess/study/check.h"
#include "chess/study/key.h"
#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "puzzlesmith/chess/text.h"

namespace puzzlesmith::chess {
namespace {

/// A person is shown no more of any list.
constexpr std::size_t most_shown = 12;

/// What `write` gives for each part, after its label. Those that give nothing are left out.
template <class Write>
std::string by_part(const Result& result, const Write& write) {
  std::vector<std::string> texts;
  for (const PartResult& part : result.parts) {
    const std::string text = write(part);
    if (!text.empty())
      texts.push_back((part.part.label.empty() ? "" : part.part.label + " ") + text);
  }
  return joined(texts, " | ");
}

std::string solutions_field(const PartResult& part, bool only_short) {
  const bool are_keys = part.part.stipulation.has_defence();
  std::vector<std::string> texts;
  for (const Solution& solution : part.solutions) {
    if (only_short && !solution.is_short) continue;
    texts.push_back(solution.text);
    // Keys are parted by spaces.
    if (are_keys) std::erase(texts.back(), ' ');
  }
  return joined(texts, are_keys ? " " : "; ");
}

std::string words_of(const Dual& dual) {
  return dual.after + ": " + joined(dual.moves, " or ");
}

std::string duals_field(const PartResult& part) {
  std::vector<std::string> texts;
  std::ranges::transform(part.duals, std::back_inserter(texts),
                         [](const Dual& dual) { return words_of(dual); });
  return joined(texts, "; ");
}

std::string summary_of(const PartResult& part, const Intention& intention, std::size_t parts) {
  const std::uint64_t count = part.count.solutions;
  const bool are_keys = part.part.stipulation.has_defence();
  if (count == 0) return part.count.is_exact() ? "no solution" : "no solution yet";
  std::string words =
      (part.count.is_exact() ? "" : "at least ") + counted(count, are_keys ? "key" : "solution");
  if (count == 1) words += (are_keys ? ", 1." : ", ") + part.solutions[0].text;
  const std::uint64_t intended = intended_solutions(intention, parts);
  if (part.solutions[0].is_short) {
    words += count == 1 ? ", which is short" : ", not all of full length";
  } else if (part.verdict == Verdict::cooked && count != intended) {
    words += ", expected " + with_commas(intended) + (intention.or_more ? " or more" : "");
  } else if (part.verdict == Verdict::cooked) {
    words += ", not as intended";
  }
  if (part.duals.empty()) return words;
  return words + (part.duals.size() == most_duals ? ", with at least " : ", with ") +
         counted(part.duals.size(), "dual");
}

std::string details_of(const PartResult& part) {
  std::string text;
  const std::string margin = "  " + (part.part.label.empty() ? "" : part.part.label + " ");
  const auto add = [&](const auto& items, std::uint64_t total, const auto& write) {
    const std::size_t shown = std::min(items.size(), most_shown);
    for (std::size_t item = 0; item < shown; ++item) {
      text += margin + write(items[item]) + "\n";
    }
    if (total > shown) text += margin + "and " + with_commas(total - shown) + " more\n";
  };
  if (part.count.solutions > 1 || part.verdict == Verdict::cooked) {
    add(part.solutions, part.count.solutions, [&](const Solution& solution) {
      const std::string line = (part.part.stipulation.has_defence() ? "1." : "") + solution.text;
      if (solution.is_short)
        return line + "  short solution, in " + counted(solution.length, "move");
      return solution.is_cook ? line + "  cook" : line;
    });
  }
  add(part.duals, part.duals.size(),
      [](const Dual& dual) { return "dual after " + words_of(dual); });
  return text;
}

std::string json_of_solution(const Solution& solution) {
  const auto uci = [](const Move& move) {
    const std::string_view letter = std::string_view("pnbrq").substr(
        static_cast<std::size_t>(move.promotion.value_or(Kind::pawn)), move.promotion ? 1 : 0);
    return json_string(name_of(move.from) + name_of(move.to) + std::string(letter));
  };
  return json_object({{"text", json_string(solution.text)},
                      {"moves", json_list(solution.moves, uci)},
                      {"length", std::to_string(solution.length)},
                      {"short", json_flag(solution.is_short)},
                      {"cook", json_flag(solution.is_cook)}});
}

std::string json_of_part(const PartResult& part) {
  const auto dual_json = [](const Dual& dual) {
    return json_object({{"after", json_string(dual.after)}, {"moves", json_strings(dual.moves)}});
  };
  return json_object(
      {{"label", json_string(part.part.label)},
       {"puzzle", json_string(to_string({part.part.diagram, part.part.stipulation}))},
       {"verdict", json_string(to_string(part.verdict))},
       {"count", json_string(std::to_string(part.count.solutions))},
       {"exact", json_flag(part.count.is_exact())},
       {"solutions", json_list(part.solutions, json_of_solution)},
       {"duals", json_list(part.duals, dual_json)}});
}

/// The values of all parts in one JSON list.
template <class Item, class Write>
std::string json_of_all(const Result& result, std::vector<Item> PartResult::*list,
                        const Write& write) {
  std::vector<std::string> texts;
  for (const PartResult& part : result.parts) {
    for (const Item& item : part.*list) {
      if (std::string text = write(item); !text.empty()) texts.push_back(std::move(text));
    }
  }
  return json_strings(texts);
}

std::string labelled(std::string_view label, const std::string& text) {
  return text.empty() ? text : std::string(label) + text;
}

std::string_view sequel_of(const Node& key, const Stipulation& stipulation) {
  if (!stipulation.has_defence()) return stipulation.is_series ? "series" : "help";
  if (key.is_zugzwang) return "zugzwang";
  return !key.next.empty() && key.next[0].role == Node::Role::threat ? "threat" : "forcing";
}

}  // namespace

std::string keys_field(const Result& result) {
  return by_part(result, [&](const PartResult& part) {
    const bool says_none = result.parts.size() > 1 && part.solutions.empty();
    return says_none ? std::string(to_string(part.verdict)) : solutions_field(part, false);
  });
}

Report report_of(const Result& result, const Intention& intention) {
  Lines total;
  std::string details;
  for (const PartResult& part : result.parts) {
    total.add(part.count.solutions);
    details += details_of(part);
  }
  const bool is_exact = std::ranges::all_of(
      result.parts, [](const PartResult& part) { return part.count.is_exact(); });
  const auto short_text = [](const Solution& one) { return one.is_short ? one.text : ""; };
  const std::string shorts =
      by_part(result, [](const PartResult& part) { return solutions_field(part, true); });
  const std::string count = std::to_string(total.count);
  return {.verdict = result.verdict,
          .cutoff = result.cutoff,
          .figures = {{"keys", keys_field(result), false,
                       json_of_all(result, &PartResult::solutions,
                                   [](const Solution& one) { return one.text; })},
                      {"count", count + (is_exact ? "" : "+"), false, json_string(count)},
                      json_figure("exact", json_flag(is_exact)),
                      {"short_solutions", labelled("short: ", shorts), false,
                       json_of_all(result, &PartResult::solutions, short_text)},
                      {"duals", labelled("duals: ", by_part(result, duals_field)), false,
                       json_of_all(result, &PartResult::duals,
                                   [](const Dual& dual) { return words_of(dual); })},
                      json_figure("parts", json_list(result.parts, json_of_part))},
          .words = by_part(result,
                           [&](const PartResult& part) {
                             return summary_of(part, intention, result.parts.size());
                           }),
          .picture = details};
}

Report rating_of(const Analysis& analysis) {
  const PartResult& first = analysis.result.parts[0];
  const Stipulation& stipulation = first.part.stipulation;
  const Tree& tree = analysis.trees[0];
  if (tree.keys.empty()) return {.verdict = Verdict::none, .words = "no solution"};
  const Node& key = tree.keys[0];
  const Position start = start_of(first.part);
  const std::vector<Ply> plies = sorted_moves(start);
  const std::vector<std::string_view> traits =
      traits_of(start, *std::ranges::find(plies, key.move, &Ply::move)).names();
  const std::string kind = joined({traits.begin(), traits.end()}, " ");
  const std::string name = to_string(stipulation);
  const std::string length = name.substr(name.find_first_of("#=") + 1);
  const std::string sequel(sequel_of(key, stipulation));
  const std::size_t variations = variations_after(key);
  std::string words =
      name + ": " + key.number + key.text + " is " + joined({traits.begin(), traits.end()}, ", ");
  if (stipulation.has_defence()) {
    words += "; " + sequel + ", " + counted(variations, "variation") + ", " +
             counted(tree.tries.size(), "try", "tries");
  }
  return {.verdict = Verdict::sound,
          .figures = {{"length", length},
                      {"tries", std::to_string(tree.tries.size())},
                      {"key_kind", kind, false},
                      {"play", sequel, false},
                      {"variations", std::to_string(variations)},
                      {"key", key.text, false},
                      json_figure("rating", length),
                      json_figure("exact", json_flag(true))},
          .words = words};
}

}  // namespace puzzlesmith::chess
