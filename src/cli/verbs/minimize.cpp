#include "cli/answers/products.h"
#include "cli/answers/reports.h"
#include "cli/io/numbers.h"
#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith::cli {
namespace {

void write_needless(Page& page, std::size_t record, const Product& needless) {
  if (!is_sound(needless.verdict)) {
    write_product(page, record, needless);
  } else if (page.audience() == Audience::json) {
    JsonLine json = page.begin_json(record)
                        .text("verdict", to_string(needless.verdict))
                        .text("needless", needless.text);
    add_figures(json, needless.figures);
    json.end();
  } else if (page.audience() == Audience::pipe) {
    page.text.append(needless.clues == 0 ? "minimal" : needless.text).push_back('\n');
  } else if (needless.clues == 0) {
    page.say(record, "minimal: every " + std::string(needless.unit) + " is needed");
  } else {
    page.say(record, with_commas(needless.clues) + " needless " +
                         std::string(needless.clues == 1 ? needless.unit : needless.units) +
                         ", of which any one can go: " + needless.text);
    page.text += needless.words;
  }
}

class Minimize final : public BatchVerb {
 public:
  [[nodiscard]] Help help() const override {
    return {"minimize", "Drop the clues that are not needed",
            "Piped, each line starts with the puzzle, or with the verdict if it is not unique.\n"
            "A Sokoban level is simplified to what its solution uses, and written as XSB.\n"
            "Example: puzzlesmith minimize --seed 7 --symmetry half-turn draft.txt"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {switch_for("--list", "Only name the clues of which any one can be dropped", list_)};
  }

  void prepare(const Settings& settings) override {
    if (list_ &&
        (settings.choices.contains("--symmetry") || settings.choices.contains("--clues"))) {
      throw UsageError("--list does not go with --symmetry or --clues");
    }
    const auto clues = settings.choices.find("--clues");
    if (clues != settings.choices.end() && !read_number<std::uint64_t>(clues->second)) {
      throw UsageError("--clues " + quote(clues->second) + ": expected a whole number");
    }
  }

  [[nodiscard]] Pace pace() const override { return Pace::slow; }
  [[nodiscard]] bool writes_puzzles() const override { return !list_; }

  void answer(Page& page) const override {
    const std::vector<Product> products = page.work_on_each([&](std::size_t record) {
      return list_ ? page.records().find_needless(record, page.budget())
                   : page.records().minimize(record, page.seed(), page.look(), page.budget());
    });
    page.answer_each([&](std::size_t record) {
      (list_ ? write_needless : write_product)(page, record, products[record]);
    });
  }

 private:
  bool list_ = false;
};

}  // namespace

std::unique_ptr<Verb> make_minimize() {
  return std::make_unique<Minimize>();
}

}  // namespace puzzlesmith::cli
