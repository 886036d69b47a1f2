// The usual encoding of a zebra puzzle. Each item takes one place, and the places are the items of
// the category that most clues compare by, so there is no symmetry and little to ground. A plain
// clue is a constraint on places, which propagates both ways; a compound one names its parts.

#include <algorithm>

#include "core/text/characters.h"
#include "logic/formats/writer.h"
#include "logic/statements.h"

namespace puzzlesmith::logic {
namespace {

std::string term_of(Item item) {
  return std::to_string(item.category + 1) + "," + std::to_string(item.index + 1);
}

void count_orders(const Statement& statement, std::array<int, most_categories>& uses) {
  if (statement.kind == Kind::offset) ++uses[statement.order];
  for (const Statement& part : statement.parts) {
    count_orders(part, uses);
  }
}

class Program {
 public:
  explicit Program(const Puzzle& puzzle) : puzzle_(puzzle) {
    std::array<int, most_categories> uses{};
    for (const Clue& clue : puzzle.clues) {
      count_orders(clue.meaning, uses);
    }
    base_ = static_cast<int>(std::ranges::max_element(uses) - uses.begin());
    const std::string base = std::to_string(base_ + 1);
    text_ = "category(1.." + std::to_string(puzzle.categories.size()) + "). place(1.." +
            std::to_string(puzzle.size()) + ").\nat(" + base + ",P,P) :- place(P).\n" +
            "1 { at(C,I,P) : place(P) } 1 :- category(C), place(I), C != " + base + ".\n" +
            "1 { at(C,I,P) : place(I) } 1 :- category(C), place(P), C != " + base + ".\n" +
            "#show at/3.\n";
    for (const Clue& clue : puzzle.clues) {
      text_ += "% " + numbered(clue) + "\n";
      require(clue.meaning, false);
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  /// The atom that has an item at a place of an order.
  std::string place(Item item, int order, const std::string& variable) {
    if (order == base_) return "at(" + term_of(item) + "," + variable + ")";
    const std::string head = "rank(" + term_of(item) + "," + std::to_string(order + 1) + ",";
    define(head + "R) :- at(" + term_of(item) + ",P), at(" + std::to_string(order + 1) +
           ",R,P).\n");
    return head + variable + ")";
  }

  void define(const std::string& rule) {
    if (std::ranges::find(defined_, rule) != defined_.end()) return;
    defined_.push_back(rule);
    text_ += rule;
  }

  /// The condition on places P and Q, denied or not.
  std::string condition(const Statement& offset, bool is_denied) {
    std::string pairs;
    for (int first = 0; first < puzzle_.size(); ++first) {
      for (int second = 0; second < puzzle_.size(); ++second) {
        if (allows(offset, puzzle_.categories[offset.order], first, second) == is_denied) continue;
        pairs += (pairs.empty() ? "" : ";") + term_of({first, second});
      }
    }
    if (pairs.empty()) return "place(P), place(Q), 0 = 1";
    const auto known = std::ranges::find(tables_, pairs);
    const std::string name = "fits" + std::to_string(known - tables_.begin());
    if (known == tables_.end()) {
      text_ += name + "(" + pairs + ").\n";
      tables_.push_back(pairs);
    }
    return name + "(P,Q)";
  }

  /// A literal that is true when the statement is.
  std::string literal(const Statement& statement) {
    const std::string atom = "holds(" + std::to_string(++atoms_) + ")";
    std::vector<std::string> body;
    body.reserve(statement.parts.size());
    for (const Statement& part : statement.parts) {
      body.push_back(literal(part));
    }
    if (statement.kind <= Kind::offset) {
      const bool is_same = statement.kind == Kind::same;
      const int order = is_same ? base_ : statement.order;
      body = {place(statement.first, order, "P"),
              place(statement.second, order, is_same ? "P" : "Q")};
      if (!is_same) body.push_back(condition(statement, false));
    }
    std::string rule = body.empty() ? "#true" : joined(body, ", ");
    if (statement.kind > Kind::all) {
      rule = "1 { " + joined(body, "; ") + (statement.kind == Kind::any ? " }" : " } 1");
    }
    text_ += atom + " :- " + rule + ".\n";
    return statement.is_denied ? "not " + atom : atom;
  }

  void require_offset(const Statement& offset, bool is_denied) {
    const std::string first = place(offset.first, offset.order, "P");
    const std::string second = place(offset.second, offset.order, "Q");
    const std::string fits = condition(offset, is_denied);
    text_ += ":- " + first + ", not " + second + " : " + fits + ".\n";
    text_ += ":- " + second + ", not " + first + " : " + fits + ".\n";
  }

  void require(const Statement& statement, bool is_denied) {
    const bool denies = is_denied != statement.is_denied;
    if (statement.kind == (denies ? Kind::any : Kind::all)) {
      for (const Statement& part : statement.parts) {
        require(part, denies);
      }
    } else if (statement.kind == Kind::offset) {
      require_offset(statement, denies);
    } else if (statement.kind == Kind::same) {
      const std::string first = place(statement.first, base_, "P");
      const std::string second = place(statement.second, base_, "P");
      text_ += ":- " + first + (denies ? ", " : ", not ") + second + ".\n";
      if (!denies) text_ += ":- " + second + ", not " + first + ".\n";
    } else {
      const std::string holds = literal(statement);
      text_ += (is_denied ? ":- " : ":- not ") + holds + ".\n";
    }
  }

  const Puzzle& puzzle_;
  int base_ = 0;
  int atoms_ = 0;
  std::vector<std::string> defined_;
  std::vector<std::string> tables_;
  std::string text_;
};

}  // namespace

std::string to_asp(const Puzzle& puzzle) {
  return Program(puzzle).text();
}

}  // namespace puzzlesmith::logic
