#include "cli/run/totals.h"

#include "cli/io/numbers.h"

namespace puzzlesmith::cli {

void Totals::note_failure(Verdict verdict) {
  note(verdict);
  ++(verdict == Verdict::unknown ? undecided : not_as_intended);
}

Totals& Totals::operator+=(const Totals& other) {
  records += other.records;
  bad_records += other.bad_records;
  failed_inputs += other.failed_inputs;
  not_as_intended += other.not_as_intended;
  undecided += other.undecided;
  for (std::size_t verdict = 0; verdict < verdicts.size(); ++verdict) {
    verdicts[verdict] += other.verdicts[verdict];
  }
  return *this;
}

Exit Totals::exit_status() const {
  if (bad_records + failed_inputs > 0) return Exit::bad_input;
  if (not_as_intended > 0) return Exit::not_as_intended;
  return undecided > 0 ? Exit::undecided : Exit::as_intended;
}

std::string Totals::summary(Seconds elapsed) const {
  std::string parts;
  const auto add = [&](std::uint64_t number, std::string_view word) {
    if (number == 0) return;
    parts.append(parts.empty() ? ": " : ", ").append(with_commas(number)).append(" ").append(word);
  };
  for (std::size_t verdict = 0; verdict < verdicts.size(); ++verdict) {
    add(verdicts[verdict], to_string(static_cast<Verdict>(verdict)));
  }
  add(bad_records, "in error");
  return counted(records, "puzzle") + " in " + duration_text(elapsed) + parts;
}

}  // namespace puzzlesmith::cli
