#include "book/proofreader.h"

#include <optional>

#include "core/text/characters.h"
#include "core/threads.h"

namespace puzzlesmith::book {
namespace {

struct Proof {
  Feature feature{};
  std::uint64_t fingerprint = 0;
  std::optional<std::string> fault{};
};

Proof proof_of(const Records& records, std::size_t record, const Budget& budget) {
  if (const std::string* cause = records.origins().fault(record)) return {.fault = *cause};
  try {
    return {records.feature(record, budget), records.fingerprint(record)};
  } catch (const InputError& error) {
    return {.fault = std::string(error.cause())};
  }
}

Remark objection(Remark::Kind kind, const std::string& words, const std::string& allowance,
                 bool is_allowed) {
  if (is_allowed) return {Remark::Kind::note, words + ", which is allowed"};
  return {kind, words + "; if that is intended, add --allow " + allowance};
}

std::optional<Remark> remark_on(const Entry& entry, const Allowances& allowances) {
  using Kind = Remark::Kind;
  const Feature& feature = entry.feature;
  const std::string verdict(to_string(feature.verdict));
  const std::string start = entry.origin + ": " + verdict + ": ";
  const std::string limit = "the limit of " + std::string(to_string(feature.cutoff));
  switch (feature.verdict) {
    case Verdict::multiple:
      return objection(Kind::not_as_intended, start + "it has more than one solution", verdict,
                       allowances.multiple);
    case Verdict::cooked:
      return objection(Kind::not_as_intended, start + "it has a solution that is not intended",
                       verdict, allowances.cooked);
    case Verdict::flawed:
      return objection(Kind::not_as_intended, start + "'check' names its faults", verdict,
                       allowances.flawed);
    case Verdict::none:
      return objection(Kind::not_as_intended, start + "it has no solution", verdict,
                       allowances.none);
    case Verdict::unknown:
      return objection(Kind::undecided, start + "its check was cut short by " + limit, verdict,
                       allowances.unknown);
    default:
      if (feature.cutoff == Cutoff::none) return std::nullopt;
      return Remark{Kind::note, start + "it is printed with no grade, as rating it met " + limit};
  }
}

}  // namespace

std::vector<Remark> Proofreader::admit(const Records& records, const std::string& source,
                                       const Allowances& allowances, const Budget& budget,
                                       Section& section) {
  std::vector<Proof> proofs(records.origins().size());
  count_ += proofs.size();
  if (count_ > most_puzzles) throw InputError(0, "a book holds at most 100,000 puzzles");
  run_in_parallel(budget.threads, proofs.size(),
                  [&](std::size_t record) { proofs[record] = proof_of(records, record, budget); });

  std::vector<Remark> remarks;
  for (std::size_t record = 0; record < proofs.size(); ++record) {
    Proof& proof = proofs[record];
    const std::string origin =
        printable(source) + ":" + std::to_string(records.origins().lines[record]);
    if (proof.fault) {
      remarks.push_back({Remark::Kind::bad_input, origin + ": " + *proof.fault});
      continue;
    }
    const std::size_t place = section.entries.size();
    std::string title = place < section.titles.size() ? section.titles[place] : "";
    if (title.empty()) title = records.title(record);
    section.entries.push_back({std::move(proof.feature), std::move(title), origin});
    if (std::optional<Remark> remark = remark_on(section.entries.back(), allowances)) {
      remarks.push_back(std::move(*remark));
    }
    const auto [first, is_new] = origins_.emplace(proof.fingerprint, origin);
    if (is_new) continue;
    remarks.push_back(objection(Remark::Kind::not_as_intended,
                                origin + ": it repeats " + first->second + ", perhaps in disguise",
                                "repeats", allowances.repeats));
  }
  return remarks;
}

}  // namespace puzzlesmith::book
