#pragma once

// The words for the steps that use a variant's rules.

#include "sudoku/logic/names.h"
#include "variant/logic/supposing.h"

namespace puzzlesmith::variant {

inline constexpr std::string_view total_technique = "house-total";
inline constexpr std::string_view clash_technique = "clash";
inline constexpr std::string_view contradiction_technique = "contradiction";

[[nodiscard]] std::string_view technique_of(Rule rule);
[[nodiscard]] std::string_view technique_of(const Demand& demand);

/// Each gives a step whose changes are set its pattern, its cells and its sentence.
class Wording {
 public:
  explicit Wording(Demands& demands)
      : demands_(demands), names_(demands.geometry(), sudoku::canvas::Alphabet::numbers) {}

  [[nodiscard]] const sudoku::logic::Names& names() const { return names_; }

  void tell_demand(int demand, Step& step) const;
  void tell_clash(Move broken, Step& step) const;
  void tell_contradiction(const Contradiction& contradiction, Sketch sketch, Step& step) const;
  /// Fills in the lists that name its candidates.
  void name_candidates(Step& step) const;

 private:
  [[nodiscard]] std::string name_of(Candidate candidate) const;
  [[nodiscard]] std::string claim_of(const Demand& demand) const;
  [[nodiscard]] std::string reason_of(const Demand& demand,
                                      const std::vector<Candidate>& removed) const;
  [[nodiscard]] std::string breach_of(Move move) const;
  [[nodiscard]] std::string result_of(const std::vector<Candidate>& removed,
                                      const Candidates& before) const;
  void show(Move move, Step& step) const;

  Demands& demands_;
  sudoku::logic::Names names_;
};

}  // namespace puzzlesmith::variant
