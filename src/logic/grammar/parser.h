#pragma once

// Reads clues by recursive descent over their tokens, and never guesses: where English has two
// readings it stops, and says how to choose one.
//
//   sentence  = "if" clauses ["then"] clauses | clauses [("if" | "unless" | ...) clauses]
//   clauses   = ["either"] clause {("and" | "or") clause}
//   clause    = subject predicates | "neither" things predicates | things "all different" | ...
//   predicate = ["not"] ["either" | "neither"] (thing | comparison) {"or" ...}

#include <optional>

#include "logic/grammar/references.h"

namespace puzzlesmith::logic {

class Parser {
 public:
  /// The lexicon must outlive it.
  explicit Parser(const Lexicon& lexicon) : lexicon_(lexicon), references_(words_, lexicon) {}

  // Both throw InputError, with no line.
  [[nodiscard]] Statement read_clue(std::string_view text);
  [[nodiscard]] Question read_question(std::string_view text);

 private:
  enum class Role { subject, object, compared, listed };

  /// A comparison up to what it is compared with, such as "at least 2 years older than".
  struct Comparison {
    const Token* relation = nullptr;
    Context context{};
    /// `directly`, `somewhere`, `exactly`, `at_least`, `at_most` or `end`.
    Part manner = Part::end;
    /// With a bound: the amount itself is left out.
    bool is_strict = false;
  };

  /// What is known of the sentence in hand.
  struct Notes {
    /// What it takes for granted, as in "Ann, who owns the dog".
    std::vector<Statement> asides{};
    /// One of those could as well be part of what is denied or supposed.
    const Token* loose_aside = nullptr;
    /// It has "not", "or" or "if".
    bool is_hedged = false;
    /// Plain "or" is safe here: "if A or B".
    bool is_in_condition = false;
    /// Whom "she" would be.
    std::optional<Item> subject{};
    int people = 0;
  };

  // parser.cpp
  void start(std::string_view text);
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  [[nodiscard]] bool is_at(Part part, std::size_t ahead = 0) const;
  bool accept(Part part);
  [[nodiscard]] bool has_and_since(std::size_t begin) const;
  void expect(Part part, std::string_view wanted);
  [[noreturn]] void refuse_here(std::string_view wanted) const;
  [[nodiscard]] Statement sentence();
  [[nodiscard]] Statement conditional();
  [[nodiscard]] Statement condition();
  [[nodiscard]] Statement clauses();
  [[nodiscard]] Statement alternatives(std::vector<Statement> parts, bool has_either);

  // things.cpp
  [[nodiscard]] bool is_thing(std::size_t ahead = 0) const;
  [[nodiscard]] bool is_attached(std::size_t ahead) const;
  [[nodiscard]] bool is_listed(std::size_t ahead = 0) const;
  [[nodiscard]] std::size_t end_of_thing(std::size_t ahead) const;
  [[nodiscard]] bool starts_clause(std::size_t ahead) const;
  [[nodiscard]] Item bare_thing();
  [[nodiscard]] bool could_be_count(const Token& number, int category) const;
  [[nodiscard]] Item thing(Role role);
  [[nodiscard]] std::vector<Item> things(Part conjunction);

  // subjects.cpp
  [[nodiscard]] Statement clause();
  [[nodiscard]] std::optional<Statement> roll_call();
  [[nodiscard]] Statement there_are();
  [[nodiscard]] Statement fronted_comparison();
  [[nodiscard]] Statement quantified(Part conjunction, Kind kind);
  [[nodiscard]] Statement about_several(const std::vector<Item>& items);
  [[nodiscard]] Statement one_and_other(Item one, Item other);
  [[nodiscard]] std::vector<Statement> of_each(const std::vector<Item>& items);

  // predicates.cpp
  [[nodiscard]] Statement predicates(Item subject);
  [[nodiscard]] Statement predicate(Item subject);
  [[nodiscard]] Statement choice(Item subject, bool is_denied);
  [[nodiscard]] Statement property(Item subject, std::optional<Comparison>& last);
  [[nodiscard]] Statement identity(Item subject);
  [[nodiscard]] Statement place(Item subject);

  // comparisons.cpp
  [[nodiscard]] bool is_amount(std::size_t ahead) const;
  [[nodiscard]] std::optional<Comparison> comparison();
  [[nodiscard]] Statement compared(Item subject, Comparison& comparison);
  [[nodiscard]] Statement compared_with_one(Item subject, Comparison comparison);
  [[nodiscard]] Statement related(Item subject, Item object, const Comparison& comparison) const;
  [[nodiscard]] Distance distance_of(const Comparison& comparison, int order) const;
  [[nodiscard]] Statement betweenness(Item subject, const Comparison& comparison);
  [[nodiscard]] Statement bounded(Item subject, const Token& relation, Context context,
                                  bool is_inclusive);

  const Lexicon& lexicon_;
  Words words_;
  References references_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  Notes notes_;
};

}  // namespace puzzlesmith::logic
