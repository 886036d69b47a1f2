#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "cli/answers/counts.h"
#include "cli/answers/parts.h"
#include "cli/answers/reports.h"
#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

Expectation read_expectation(std::string_view text) {
  const bool or_more = text.ends_with('+');
  try {
    return {whole_number(text.substr(0, text.size() - (or_more ? 1 : 0)), 0), or_more};
  } catch (const UsageError&) {
    throw UsageError("expected a number of solutions, such as 2, or 2+ for at least that many");
  }
}

Verdict verdict_of(const Count& count) {
  return count.cutoff == Cutoff::none ? count.verdict() : Verdict::unknown;
}

/// The count to two that gave this evidence.
Count count_behind(const Evidence& evidence) {
  return {.solutions = evidence.solutions.size(),
          .at_limit = evidence.verdict == Verdict::multiple,
          .cutoff = evidence.verdict == Verdict::unknown ? evidence.cutoff : Cutoff::none};
}

/// The commonest output of all, written with one fixed-size copy for each record.
void append_verdicts(const std::vector<Count>& counts, std::string& out) {
  struct Word {
    std::array<char, 16> letters;
    std::size_t size;
  };
  std::array<Word, 4> words{};
  for (std::size_t verdict = 0; verdict < words.size(); ++verdict) {
    const std::string line = std::string(to_string(static_cast<Verdict>(verdict))) + "\n";
    words[verdict].size = line.copy(words[verdict].letters.data(), line.size());
  }
  const std::size_t longest = words[static_cast<std::size_t>(Verdict::multiple)].size;
  out.resize(counts.size() * longest + sizeof(Word));
  char* end = out.data();
  for (const Count& count : counts) {
    const Word& word = words[static_cast<std::size_t>(verdict_of(count))];
    std::memcpy(end, word.letters.data(), word.letters.size());
    end += word.size;
  }
  out.resize(end - out.data());
}

std::string evidence_fields(const Evidence& evidence) {
  std::vector<std::string> fields;
  if (evidence.verdict != Verdict::unknown) fields = evidence.solutions;
  for (const auto* list : {&evidence.differences, &evidence.conflict}) {
    if (!list->empty()) fields.push_back(joined(*list, " "));
  }
  if (evidence.cutoff != Cutoff::none) fields.emplace_back(to_string(evidence.cutoff));
  return "\t" + joined(fields, "\t") + figure_fields(evidence.figures);
}

std::string evidence_words(const Evidence& evidence) {
  if (!evidence.words.empty()) return evidence.picture + evidence.words;
  if (evidence.verdict == Verdict::multiple) {
    return fmt::format("{}These two differ in {}: {}\n", evidence.picture,
                       counted(evidence.differences.size(), "place"),
                       joined(evidence.differences, " "));
  }
  if (evidence.verdict == Verdict::none) {
    return fmt::format("{}These cannot all hold{}: {}\n", evidence.picture,
                       evidence.cutoff == Cutoff::none ? "" : ", though fewer may be to blame",
                       joined(evidence.conflict, " "));
  }
  return evidence.verdict == Verdict::unique ? evidence.picture : "";
}

/// All that is said of one record in a genre that counts. What was not asked for is null.
struct Findings {
  Count count;
  const Evidence* evidence;
  const Parts* parts;
  const Remark* remark;

  [[nodiscard]] bool has_fault() const { return remark != nullptr && remark->is_fault; }
  /// Of the count, or of the remark.
  [[nodiscard]] Cutoff cutoff() const {
    return count.cutoff != Cutoff::none || remark == nullptr ? count.cutoff : remark->cutoff;
  }
};

template <class Value>
const Value* entry_of(const std::vector<Value>& values, std::size_t record) {
  return values.empty() ? nullptr : &values[record];
}

class Check final : public BatchVerb {
 public:
  [[nodiscard]] Help help() const override {
    return {"check", "Has each puzzle exactly the intended solutions?",
            "Piped, each line starts with unique, multiple, none, unknown or error.\n"
            "A Sokoban level is solvable, a chess problem sound or cooked, and a filled crossword\n"
            "sound or flawed.\n"
            "Example: puzzlesmith check --why book.txt"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"--expect", "N[+]", "The solutions intended: exactly N, or at least N (default: 1)",
             [this](std::string_view text) {
               expected_ = read_expectation(text);
               shows_count_ = true;
             }},
            switch_for("--why", "Show two solutions, or the clues that conflict", why_),
            switch_for("--subgrids", "Study each grid alone, and whether they are interdependent",
                       subgrids_),
            {"--limit", "N", "With --subgrids, count each grid up to N (default: a million)",
             [this](std::string_view text) { subgrid_limit_ = whole_number(text, 1); }}};
  }

  [[nodiscard]] Pace pace() const override {
    return subgrids_ ? Pace::slow : pace_of_counting_to(expected_.limit());
  }

  void prepare(const Settings& settings) override {
    // A setter's list of solutions says how many are intended.
    if (settings.choices.contains("--solutions") && !shows_count_) expected_.or_more = true;
    if (subgrid_limit_ && !subgrids_) throw UsageError("--limit goes only with --subgrids");
  }

  void answer(Page& page) const override {
    if (page.batch().genre->counts_solutions) {
      answer_by_counting(page);
    } else {
      answer_by_judging(page);
    }
  }

 private:
  [[nodiscard]] CheckRequest request_for(const Page& page, std::size_t record) const {
    CheckRequest request{.wants_evidence = why_};
    if (shows_count_) request.expected = expected_;
    if (!page.is_alone()) request.number = page.number_of(record);
    return request;
  }

  void answer_by_judging(Page& page) const {
    if (subgrids_) throw NotInGenre("subgrids");
    const std::vector<Report> reports = page.work_on_each([&](std::size_t record) {
      return page.records().judge(record, request_for(page, record), page.look(), page.budget());
    });
    page.answer_each(
        [&](std::size_t record) { write_report(page, record, reports[record], Lead::verdict); });
  }

  void answer_by_counting(Page& page) const {
    std::vector<Count> counts;
    if (!why_ || expected_.limit() > 2) {
      counts = page.records().count_each(expected_.limit(), page.budget());
    }
    std::vector<Evidence> evidence;
    if (why_) evidence = gather_evidence(page, counts);
    if (counts.empty()) std::ranges::transform(evidence, std::back_inserter(counts), count_behind);

    std::vector<Parts> parts;
    if (subgrids_) {
      parts = page.work_on_each([&](std::size_t record) {
        return page.records().study_parts(record, subgrid_limit_.value_or(1'000'000), page.look(),
                                          page.budget());
      });
    }

    std::vector<Remark> remarks;
    if (page.batch().genre->has_remarks) {
      remarks = page.work_on_each([&](std::size_t record) {
        return page.records().remark(record, counts[record], request_for(page, record),
                                     page.budget());
      });
    }

    if (page.audience() == Audience::pipe && !subgrids_ && !why_ && !shows_count_ &&
        remarks.empty() && page.records().origins().faults.empty() &&
        page.records().refusals().empty()) {
      append_verdicts(counts, page.text);
      if (page.indexer) page.indexer->end_lines(page.text, counts.size());
      note_all(counts, page.totals);
      return;
    }
    page.answer_each([&](std::size_t record) {
      const Findings found{counts[record], entry_of(evidence, record), entry_of(parts, record),
                           entry_of(remarks, record)};
      note(found, page.totals);
      write(page, record, found);
    });
  }

  static std::vector<Evidence> gather_evidence(Page& page, const std::vector<Count>& counts) {
    return page.work_on_each([&](std::size_t record) {
      if (!counts.empty() && counts[record].cutoff != Cutoff::none) {
        return Evidence{.cutoff = counts[record].cutoff};
      }
      return page.records().check(record, page.look(), page.budget());
    });
  }

  void note(const Count& count, std::uint64_t times, Totals& totals) const {
    totals.note(verdict_of(count), times);
    if (count.cutoff != Cutoff::none) {
      totals.undecided += times;
    } else if (!expected_.is_met_by(count)) {
      totals.not_as_intended += times;
    }
  }

  void note(const Findings& found, Totals& totals) const {
    note(found.count, 1, totals);
    if (found.has_fault()) ++totals.not_as_intended;
    if (found.cutoff() != found.count.cutoff) ++totals.undecided;
    if (found.parts != nullptr && found.parts->cutoff != Cutoff::none) ++totals.undecided;
  }

  void note_all(const std::vector<Count>& counts, Totals& totals) const {
    for (auto run = counts.begin(); run != counts.end();) {
      const auto end =
          std::find_if(run, counts.end(), [&](const Count& next) { return next != *run; });
      note(*run, end - run, totals);
      run = end;
    }
  }

  [[nodiscard]] bool is_as_intended(const Findings& found) const {
    return expected_.is_met_by(found.count) && !found.has_fault();
  }

  void write(Page& page, std::size_t record, const Findings& found) const {
    if (page.audience() == Audience::json) {
      write_json(page, record, found);
    } else if (page.audience() == Audience::person) {
      write_words(page, record, found);
      if (found.parts != nullptr) page.text += parts_words(*found.parts);
    } else {
      page.text += to_string(verdict_of(found.count));
      if (shows_count_) page.text += "\t" + count_field(found.count);
      if (found.evidence != nullptr) page.text += evidence_fields(*found.evidence);
      if (found.parts != nullptr) page.text += parts_fields(*found.parts);
      if (found.remark != nullptr) page.text += figure_fields(found.remark->figures);
      page.text += '\n';
    }
  }

  void write_json(Page& page, std::size_t record, const Findings& found) const {
    const auto& [count, evidence, parts, remark] = found;
    JsonLine json = page.begin_json(record).text("verdict", to_string(verdict_of(count)));
    add_count(json, count);
    Cutoff cutoff = found.cutoff();
    if (cutoff == Cutoff::none || found.has_fault()) {
      json.flag("as_intended", is_as_intended(found));
    }
    if (evidence != nullptr) {
      json.texts("solutions", evidence->solutions)
          .texts("differences", evidence->differences)
          .texts("conflict", evidence->conflict);
      add_figures(json, evidence->figures);
      if (cutoff == Cutoff::none) cutoff = evidence->cutoff;
    }
    if (cutoff != count.cutoff) json.text("cutoff", to_string(cutoff));
    if (parts != nullptr) add_parts(json, *parts);
    if (remark != nullptr) add_figures(json, remark->figures);
    json.end();
  }

  void write_words(Page& page, std::size_t record, const Findings& found) const {
    const bool met = expected_.is_met_by(found.count);
    if (is_as_intended(found) && page.batch().is_crowded && !subgrids_) return;
    const Verdict verdict = verdict_of(found.count);
    std::string meaning = count_words(found.count);
    if (shows_count_ && verdict != Verdict::unknown) {
      meaning += met ? ", as intended"
                     : fmt::format(", expected {}{}", with_commas(expected_.solutions),
                                   expected_.or_more ? " or more" : "");
    }
    if (found.evidence == nullptr && page.is_alone()) {
      page.records().write_puzzle(record, page.look(), page.text);
      if (!met && verdict != Verdict::unknown) meaning += "; --why shows the evidence";
    }
    page.say(record, page.verdict_words(verdict, is_as_intended(found), meaning));
    if (found.evidence != nullptr) page.text += evidence_words(*found.evidence);
    if (found.remark != nullptr) page.text += found.remark->words;
  }

  Expectation expected_;
  bool shows_count_ = false;
  bool why_ = false;
  bool subgrids_ = false;
  std::optional<std::uint64_t> subgrid_limit_;
};

}  // namespace

std::unique_ptr<Verb> make_check() {
  return std::make_unique<Check>();
}

}  // namespace puzzlesmith::cli
