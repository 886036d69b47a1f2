#include <algorithm>

#include "chess/board/notation.h"
#include "chess/formats/commands.h"
#include "chess/formats/formats.h"
#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith::chess {
namespace {

constexpr Keyword opening{"beginproblem", "debutprobleme", "anfangproblem"};

constexpr auto command_words = std::to_array<Keyword>({
    opening,
    {"endproblem", "finprobleme", "endeproblem"},
    {"nextproblem", "asuivre", "weiteresproblem"},
    {"twin", "jumeau", "zwilling"},
    {"zeroposition", "zeroposition", "nullstellung"},
    {"remark", "remarque", "bemerkung"},
    {"author", "auteur", "autor"},
    {"origin", "source", "quelle"},
    {"title", "titre", "titel"},
    {"award", "prix", "auszeichnung"},
    {"protocol", "protocol", "protokoll"},
    {"latex", "latex", "latex"},
    {"latexpieces", "pieceslatex", "latexsteine"},
    {"pieces", "pieces", "steine"},
    {"forsyth", "forsyth", "forsyth"},
    {"initialgamearray", "positioninitialepartie", "partieanfangsstellung"},
    {"stipulation", "enonce", "forderung"},
    {"sstipulation", "senonce", "sforderung"},
    {"condition", "condition", "bedingung"},
    {"option", "option", "option"},
});

bool is_popeye_command(const Words& words) {
  return !words.match(command_words).empty();
}

bool is_boundary(std::string_view command) {
  return command.ends_with("problem");
}

bool takes_line(std::string_view command) {
  constexpr std::array<std::string_view, 7> commands{"remark", "author",   "origin", "title",
                                                     "award",  "protocol", "latex"};
  return std::ranges::count(commands, command) > 0;
}

std::optional<Language> language_opened_by(std::string_view word) {
  const std::string text = lower_case(word);
  for (std::size_t language = 0; text.size() >= 3 && language < opening.size(); ++language) {
    if (opening[language].starts_with(text)) return static_cast<Language>(language);
  }
  return std::nullopt;
}

/// Reads one problem, up to the word that ends it.
class PopeyeProblem {
 public:
  PopeyeProblem(Words& words, const Fallback& fallback) : words_(words), stipulation_(fallback) {}

  Problem read() {
    while (!words_.peek().empty() && !is_boundary(words_.match(command_words))) {
      const std::string_view command = words_.match(command_words);
      const std::string_view word = words_.take();
      if (command.empty()) words_.refuse(quote(word) + " is not a command or option of Popeye's");
      try {
        obey(command);
      } catch (const InputError& error) {
        words_.refuse(std::string(error.cause()));
      }
    }
    if (!stipulation_) throw no_stipulation_error();
    problem_.stipulation = *stipulation_;
    deferred_.apply_to(problem_);
    return problem_;
  }

 private:
  void obey(std::string_view command) {
    if (command.starts_with("latex")) {
      // The lines that follow name fairy pieces for the typesetter.
      words_.take_line();
      while (!words_.peek().empty() && words_.peek().size() <= 2) {
        words_.take();
        words_.take_line();
      }
    } else if (takes_line(command)) {
      note(command, words_.take_line());
    } else if (command == "twin" || command == "zeroposition") {
      problem_.is_zero_position = problem_.is_zero_position || command != "twin";
      problem_.twins.push_back(read_twin(words_, false, is_popeye_command));
    } else if (command == "pieces") {
      place_men(read_men(words_, false, is_popeye_command), problem_.diagram);
    } else if (command == "forsyth") {
      problem_.diagram.pieces = read_placement(words_.take(), words_.language(), true).pieces;
    } else if (command == "initialgamearray") {
      problem_.diagram.pieces =
          read_placement("rsbqkbsrpppppppp32PPPPPPPPRSBQKBSR", Language::english, true).pieces;
    } else if (command == "stipulation") {
      std::string word(words_.take());
      if (read_number<unsigned>(words_.peek())) word += words_.take();
      stipulation_ = parse_stipulation(word);
    } else if (command == "option") {
      while (read_option(words_, problem_, deferred_)) {
      }
    } else if (command == "condition") {
      const std::string_view name = words_.is_at_line_end() ? words_.take() : words_.take_line();
      words_.refuse("the fairy condition " + quote(name) + " is not supported");
    } else {
      words_.refuse("a structured stipulation (sstipulation) is not supported");
    }
  }

  void note(std::string_view command, std::string_view text) {
    const auto append = [&](std::string& field) {
      field.append(field.empty() ? "" : "; ").append(text);
    };
    if (command == "title") append(problem_.title);
    if (command == "author") append(problem_.author);
    if (command == "origin") append(problem_.source);
    // Popeye has no command for the intention, so `to_popeye` puts it in remarks.
    Words remark(text, 0);
    if (command != "remark" || remark.take() != "intended") return;
    const std::string_view what = remark.take();
    if (what == "key:") problem_.intention.keys.emplace_back(remark.take_line());
    if (what != "solutions:") return;
    problem_.intention.or_more = remark.peek().ends_with('+');
    problem_.intention.solutions = read_number<std::uint64_t>(trim(remark.peek(), "+"));
  }

  Words& words_;
  Fallback stipulation_;
  Problem problem_{};
  Deferred deferred_{};
};

/// After a fault, finds the end of its problem.
void skip_problem(Words& words) {
  while (!words.peek().empty()) {
    const std::string_view command = words.match(command_words);
    if (is_boundary(command) && words.peek().size() >= 3) return;
    words.take();
    if (takes_line(command)) words.take_line();
  }
}

}  // namespace

bool starts_popeye(std::string_view line) {
  Words words(line, 0);
  const std::string first = lower_case(words.take());
  if (const std::optional<Language> language = language_opened_by(first)) {
    return words.peek().empty() || is_popeye_command(Words(words.peek(), 0, *language));
  }
  // People often leave out BeginProblem.
  if (first == "forsyth") return has_fen(words.peek());
  return first == "pieces" && lower_case(words.take()) == "white" && words.peek().size() > 2 &&
         !squares_in(words.peek().substr(1)).empty();
}

void read_popeye(std::string_view text, const Fallback& fallback, const Collect& collect) {
  Words words(text, 1);
  const auto find_opening = [&] {
    while (!words.peek().empty() && !language_opened_by(words.peek())) {
      words.take();
      words.take_line();
    }
    const std::optional<Language> language = language_opened_by(words.take());
    if (language) words.speak(*language);
    return language.has_value();
  };
  if (!find_opening()) words = Words(text, 1);
  while (!words.peek().empty()) {
    Words ahead = words;
    ahead.take();
    if (!is_boundary(words.match(command_words))) {
      collect(ahead.line(), [&] { return PopeyeProblem(words, fallback).read(); });
    }
    skip_problem(words);
    if (words.match(command_words) == "endproblem") {
      find_opening();
    } else {
      words.take();
    }
  }
}

}  // namespace puzzlesmith::chess
