#include <fmt/core.h>

#include <algorithm>

#include "cli/io/input.h"
#include "cli/io/output.h"
#include "cli/run/feed.h"
#include "cli/verbs/verb.h"
#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "crossword/answers/choices.h"
#include "crossword/genre.h"

namespace puzzlesmith::cli {
namespace {

/// A word, or the two of a pair.
using Match = std::vector<crossword::Word>;

std::string match_as_json(const Match& match) {
  const bool is_pair = match.size() > 1;
  return json_object({{"word", json_string(match[0].text)},
                      {"score", std::to_string(match[0].score)},
                      {"other", is_pair ? json_string(match[1].text) : ""},
                      {"other_score", is_pair ? std::to_string(match[1].score) : ""}});
}

std::string match_as_fields(const Match& match) {
  if (match.size() == 1) return fmt::format("{}\t{}\n", match[0].text, match[0].score);
  return fmt::format("{}\t{}\t{}\t{}\n", match[0].text, match[1].text, match[0].score,
                     match[1].score);
}

/// A paragraph for each score.
std::string matches_for_person(const std::vector<Match>& matches) {
  constexpr std::size_t line_width = 80;
  std::string text;
  std::optional<int> score;
  std::size_t line_start = 0;
  for (const Match& match : matches) {
    const std::string word = match[0].text + (match.size() > 1 ? "/" + match[1].text : "");
    const int own = std::min(match.front().score, match.back().score);
    if (own != score || text.size() - line_start + word.size() >= line_width) {
      if (!text.empty()) text += '\n';
      line_start = text.size();
      text += fmt::format("{:>4} ", own == score ? "" : std::to_string(own));
    }
    score = own;
    text += " " + word;
  }
  return text + (text.empty() ? "" : "\n");
}

std::vector<Match> as_matches(const std::vector<crossword::Word>& words) {
  std::vector<Match> matches(words.size());
  std::ranges::transform(words, matches.begin(), [](const auto& word) { return Match{word}; });
  return matches;
}

class Words final : public Verb {
 public:
  [[nodiscard]] Help help() const override {
    return {
        "words", "Find the words that fit a pattern, or a crossword's slot",
        "In a pattern, ? is any letter, * any run, [abc], [a-m] and [^abc] are classes, @ is a\n"
        "vowel and # a consonant. What follows a / may come in any order. {c/b} is a square\n"
        "with two readings, and finds pairs; {?/?} is any two different letters.\n"
        "Piped, each line is a word and its score, best first. The status is 1 if none fits.\n"
        "Example: puzzlesmith words '?r[a-e]t*' '/listen' '{c/b}*'",
        "[PATTERN... | -]"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"--limit", "N", "List only the best N",
             [this](std::string_view text) { limit_ = whole_number(text, 1); }},
            switch_for("--anagram", "Find the anagrams of each pattern", is_anagram_),
            {"--slot", "ENTRY", "Such as 17A: take puzzles, and list the words that fit there",
             [this](std::string_view text) {
               slot_ = crossword::parse_label(text);
               if (!slot_) throw UsageError("expected an entry, such as 17A");
             }}};
  }

  [[nodiscard]] bool takes_options_of(const Genre& genre) const override {
    return &genre == &crossword::genre;
  }

  void prepare(const Settings& settings) override {
    if (settings.shard) throw UsageError("words takes no --shard");
    if (slot_ && is_anagram_) throw UsageError("--slot does not go with --anagram");
  }

  [[nodiscard]] Exit run(Settings& settings) override {
    const crossword::Choices choices(settings.choices);
    const crossword::WordList& list = choices.words->list();
    Output output(settings.output);
    for (const std::string& query : queries_in(settings.inputs)) {
      try {
        output.write(text_of(query, matches_of(query, list), settings.json, output.is_terminal()));
      } catch (const InputError& error) {
        refuse(message_about(name_of_input(query), error.line(), error.cause()));
      } catch (const std::invalid_argument& error) {
        refuse(message_about(slot_ ? name_of_input(query) : quote(query), 0, error.what()));
      }
    }
    if (exit_ != Exit::bad_input || output.temporary_path().empty()) output.commit();
    return exit_;
  }

 private:
  [[nodiscard]] std::vector<std::string> queries_in(const std::vector<std::string>& inputs) const {
    if (slot_ || inputs != std::vector<std::string>{"-"}) return inputs;
    if (::isatty(STDIN_FILENO) == 1) throw UsageError("give a pattern, as in: words 'c?t'");
    Input input("-", {});
    LineReader lines(input.source());
    std::vector<std::string> patterns;
    while (const std::optional<std::string_view> line = lines.next()) {
      if (!trim(*line).empty()) patterns.emplace_back(*line);
    }
    if (patterns.empty()) throw UsageError("standard input has no pattern");
    return patterns;
  }

  [[nodiscard]] std::vector<Match> matches_of(const std::string& query,
                                              const crossword::WordList& list) const {
    if (slot_) {
      Input input(query, {});
      const crossword::Puzzle puzzle = crossword::parse(LineReader(input.source()).rest());
      return as_matches(words_for(puzzle, *slot_, list, limit_));
    }
    const std::string pattern = (is_anagram_ && !query.starts_with('/') ? "/" : "") + query;
    if (pattern.find_first_of("{(") == std::string::npos) {
      return as_matches(list.find(pattern, limit_));
    }
    std::vector<Match> matches;
    for (const auto& [first, second] : list.find_pairs(pattern, limit_)) {
      matches.push_back({first, second});
    }
    return matches;
  }

  [[nodiscard]] std::string text_of(const std::string& query, const std::vector<Match>& matches,
                                    bool is_json, bool is_for_person) {
    if (matches.empty() && exit_ == Exit::as_intended) exit_ = Exit::not_as_intended;
    const std::string name = slot_ ? to_string(*slot_) : query;
    if (is_json) {
      return json_object({{slot_ ? "slot" : "pattern", json_string(name)},
                          {"count", json_string(std::to_string(matches.size()))},
                          {"exact", json_flag(matches.size() < limit_)},
                          {"words", json_list(matches, match_as_json)}}) +
             "\n";
    }
    if (is_for_person) {
      return printable(name) + ": " + (matches.size() == limit_ ? "the best " : "") +
             counted(matches.size(), "match", "matches") + "\n" + matches_for_person(matches);
    }
    std::string text;
    for (const Match& match : matches) {
      text += match_as_fields(match);
    }
    return text;
  }

  void refuse(const std::string& message) {
    complain(message);
    exit_ = Exit::bad_input;
  }

  std::size_t limit_ = crossword::WordList::all;
  bool is_anagram_ = false;
  std::optional<crossword::Label> slot_;
  Exit exit_ = Exit::as_intended;
};

}  // namespace

std::unique_ptr<Verb> make_words() {
  return std::make_unique<Words>();
}

}  // namespace puzzlesmith::cli
