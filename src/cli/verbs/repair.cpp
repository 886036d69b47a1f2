#include <algorithm>

#include "cli/answers/products.h"
#include "cli/answers/reports.h"
#include "cli/io/input.h"
#include "cli/io/numbers.h"
#include "cli/run/feed.h"
#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

std::string changes_field(const Mended& mended) {
  std::vector<std::string> changes;
  changes.reserve(mended.added.size() + mended.dropped.size());
  for (const std::string& clue : mended.added) {
    changes.push_back("+" + clue);
  }
  for (const std::string& clue : mended.dropped) {
    changes.push_back("-" + clue);
  }
  return changes.empty() ? "unchanged" : joined(changes, " ");
}

std::string proof_words(const Mended& mended) {
  if (mended.smallest) return "no repair is smaller";
  std::string words = mended.fewest_dropped && !mended.dropped.empty()
                          ? "no repair drops fewer, but one may add fewer; "
                          : "a smaller repair may exist; ";
  const Cutoff cutoff = mended.product.cutoff;
  return words.append(cutoff == Cutoff::none ? "a higher --effort looks further"
                                             : cutoff_words(cutoff));
}

void write_for_person(Page& page, std::size_t record, const Mended& mended) {
  if (mended.added.empty() && mended.dropped.empty()) {
    page.say(record, page.verdict_words(mended.product.verdict, true, "it needs no repair"));
    return;
  }
  if (!mended.words.empty()) {
    page.say(record, "repaired; " + proof_words(mended));
    page.text += mended.words + mended.product.text;
    return;
  }
  page.say(record, "repaired, with " + counted(mended.product.clues, "clue"));
  const auto list = [&](const std::string& deed, const std::vector<std::string>& clues) {
    if (clues.empty()) return;
    page.text += deed + counted(clues.size(), "clue") + ": " + joined(clues, " ") + "\n";
  };
  list("dropped ", mended.dropped);
  list("added ", mended.added);
  if (mended.symmetry != "none") page.text += "keeping " + mended.symmetry + " symmetry, ";
  page.text += proof_words(mended) + "\n" + mended.product.text;
}

void write_mended(Page& page, std::size_t record, const Mended& mended) {
  const Product& product = mended.product;
  if (product.verdict == Verdict::none && product.words.empty() &&
      page.audience() == Audience::person) {
    page.totals.note_failure(Verdict::none);
    page.say(record, page.verdict_words(Verdict::none, false,
                                        "no solution, even with only the clues to keep"));
  } else if (!is_sound(product.verdict)) {
    write_product(page, record, product);
  } else if (page.audience() == Audience::person) {
    write_for_person(page, record, mended);
  } else if (page.audience() == Audience::json) {
    JsonLine json = page.begin_json(record, product.text)
                        .text("verdict", to_string(product.verdict))
                        .raw(product.units, std::to_string(product.clues))
                        .texts("added", mended.added)
                        .texts("dropped", mended.dropped)
                        .text("symmetry", mended.symmetry)
                        .flag("fewest_dropped", mended.fewest_dropped)
                        .flag("smallest", mended.smallest);
    add_figures(json, product.figures);
    if (product.cutoff != Cutoff::none) json.text("cutoff", to_string(product.cutoff));
    json.end();
  } else if (!product.document.empty()) {
    page.text += product.document;
    page.messages +=
        message_about(page.batch().source, page.records().origins().lines[record],
                      changes_field(mended) + (mended.smallest ? " (smallest)" : " (unproved)"));
  } else {
    page.text += product.text + page.tags_field(record) + "\t" + changes_field(mended) +
                 (mended.smallest ? "\tsmallest" : "\tunproved") + figure_fields(product.figures) +
                 "\n";
  }
}

class Repair final : public BatchVerb {
 public:
  [[nodiscard]] Help help() const override {
    return {"repair", "Make a puzzle unique, with as few changes as can be found",
            "It keeps the symmetry that the clues have, unless --symmetry names another.\n"
            "Piped, each line is the puzzle, its changes, and smallest or unproved.\n"
            "One that needs several lines is written whole, with its changes on standard error.\n"
            "Example: puzzlesmith repair --solution answer.txt --keep r1c1,r4c7 draft.txt"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"--solution", "GRID", "The intended solution, or a file with it (default: any)",
             [this](std::string_view text) { solution_ = text; }},
            {"--effort", "N", "Look N times as long for a smaller repair (default: 1)",
             [this](std::string_view text) { request_.effort = whole_number(text, 1); }}};
  }

  void prepare(const Settings& settings) override {
    if (!solution_) return;
    if (*solution_ == "-" && std::ranges::count(settings.inputs, "-") > 0)
      throw UsageError("the puzzle and --solution cannot both be standard input");
    try {
      // A list, as `solve` writes for a logic grid, is not a puzzle of any genre.
      const bool is_list = solution_->find("; ") != std::string::npos && fault_of_input(*solution_);
      request_.solution = is_list ? *solution_ : text_of_input(*solution_);
    } catch (const UsageError& error) {
      throw UsageError("--solution " + quote(*solution_) + ": " + error.what());
    }
  }

  [[nodiscard]] Pace pace() const override { return Pace::slow; }
  [[nodiscard]] bool writes_puzzles() const override { return true; }

  void answer(Page& page) const override {
    RepairRequest request = request_;
    request.seed = page.seed();
    const std::vector<Mended> mended = page.work_on_each([&](std::size_t record) {
      return page.records().repair(record, request, page.look(), page.budget());
    });
    page.answer_each([&](std::size_t record) { write_mended(page, record, mended[record]); });
  }

 private:
  std::optional<std::string> solution_;
  RepairRequest request_;
};

}  // namespace

std::unique_ptr<Verb> make_repair() {
  return std::make_unique<Repair>();
}

}  // namespace puzzlesmith::cli
