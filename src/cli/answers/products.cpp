#include "cli/answers/products.h"

#include "cli/answers/reports.h"
#include "cli/io/numbers.h"

namespace puzzlesmith::cli {
namespace {

void write_words(Page& page, std::size_t record, const Product& product) {
  const std::string size = counted(product.clues, product.unit, product.units);
  if (is_sound(product.verdict)) {
    page.say(record, product.words.empty() ? size : size + ", " + product.words);
    return;
  }
  std::string meaning = "it must have exactly one solution; 'check --why' shows more";
  if (product.cutoff == Cutoff::none && !product.words.empty()) {
    meaning = product.words;
  } else if (product.verdict == Verdict::none) {
    meaning = "no solution; 'check --why' shows more, and 'repair' may find a wrong clue";
  } else if (product.verdict == Verdict::unknown) {
    meaning =
        product.cutoff == Cutoff::none ? "no new one was found" : cutoff_words(product.cutoff);
    if (!product.text.empty()) meaning += "; these " + size + " are sound, but unfinished";
  }
  page.say(record, page.verdict_words(product.verdict, false, meaning));
}

}  // namespace

void write_product(Page& page, std::size_t record, const Product& product) {
  const bool done = is_sound(product.verdict);
  if (!done) page.totals.note_failure(product.verdict);
  if (page.audience() == Audience::person) {
    write_words(page, record, product);
    page.text += product.text;
  } else if (page.audience() == Audience::json) {
    JsonLine json =
        page.begin_json(record, product.text).text("verdict", to_string(product.verdict));
    if (!product.text.empty()) json.raw(product.units, std::to_string(product.clues));
    add_figures(json, product.figures);
    if (product.cutoff != Cutoff::none) json.text("cutoff", to_string(product.cutoff));
    json.end();
  } else if (done && !product.document.empty()) {
    page.text += product.document;
  } else {
    if (!done)
      page.text.append(to_string(product.verdict)).append(product.text.empty() ? "" : "\t");
    page.text += product.text;
    page.text += product.text.empty() ? "" : page.tags_field(record);
    page.text += '\n';
  }
}

}  // namespace puzzlesmith::cli
