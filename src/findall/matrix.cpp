#include "findall/matrix.h"

#include <algorithm>
#include <set>

#include "core/random.h"
#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "findall/engine/searcher.h"
#include "findall/formats/option_lists.h"
#include "findall/matrix_picture.h"

namespace puzzlesmith::findall {
namespace {

class MatrixModel final : public Model {
 public:
  MatrixModel(Matrix matrix, Heading said) : Model(std::move(said)), names_(std::move(matrix)) {
    cover = std::exchange(names_.cover, {});
  }

  [[nodiscard]] std::string item_name(int item) const override { return names_.item_names[item]; }

  [[nodiscard]] std::string item_words(int item) const override {
    return "item " + printable(item_name(item));
  }

  [[nodiscard]] std::string option_name(int option) const override {
    return "#" + std::to_string(option + 1);
  }

  [[nodiscard]] std::string option_words(int option) const override {
    return "option " + std::to_string(option + 1) + " (" + printable(option_text(option)) + ")";
  }

  [[nodiscard]] std::string text_of(std::span<const int> options, Look look) const override {
    if (look != Look::field && options.empty()) {
      return counted(cover.primary_items, "primary item") + ", " +
             with_commas(cover.items - cover.primary_items) + " secondary, and " +
             counted(cover.options.size(), "option") + "\n";
    }
    std::vector<std::string> texts;
    for (const int option : std::set<int>(options.begin(), options.end())) {
      texts.push_back(look == Look::field
                          ? option_text(option)
                          : option_name(option) + "\t" + printable(option_text(option)));
    }
    return look == Look::field ? joined(texts, " | ") : joined(texts, "\n") + "\n";
  }

  [[nodiscard]] int places() const override { return cover.primary_items; }

  [[nodiscard]] std::string candidates(std::span<const int> options, Look look) const override {
    return text_of(options, look);
  }

  [[nodiscard]] std::vector<Offered> read_solutions(std::string_view text) const override {
    return read_option_lists(text, option_texts());
  }

  [[nodiscard]] std::string document() const override {
    std::string text = std::string(matrix_mark) + "\n";
    if (!heading.title.empty()) text += "| title: " + heading.title + "\n";
    return text + names_.comments + body("\n") + "\n";
  }

  [[nodiscard]] std::string field() const override {
    return body(" || ") + (cover.options.size() == 0 ? " || |" : "");
  }

  [[nodiscard]] std::string dlx() const override { return document(); }

  /// It sees through the order of options and of their items.
  [[nodiscard]] std::uint64_t fingerprint() const override {
    std::uint64_t sum = cover.primary_items;
    for (int option = 0; option < cover.options.size(); ++option) {
      std::uint64_t of_option = 0;
      for (std::size_t index = 0; index < cover.options[option].size(); ++index) {
        of_option += std::hash<std::string>{}(entry_text(option, index));
      }
      sum += Random(of_option).below(unlimited);
    }
    return sum;
  }

  [[nodiscard]] Problem with_chosen(std::span<const int> options) const override {
    const Budget budget;
    Meter meter(budget);
    const Tables tables(cover);
    std::vector<bool> is_dropped(cover.options.size(), true);
    for (const int option : Searcher(tables, meter).options_left(options)) {
      is_dropped[option] = false;
    }
    for (const int option : options) {
      is_dropped[option] = false;
    }
    return without(is_dropped);
  }

  [[nodiscard]] Problem without(const std::vector<bool>& is_dropped) const override {
    Matrix changed = names_;
    changed.cover = {.primary_items = cover.primary_items, .items = cover.items};
    for (int option = 0; option < cover.options.size(); ++option) {
      if (is_dropped[option]) continue;
      changed.cover.options.add(cover.options[option]);
      for (std::size_t index = 0; !cover.colours.empty() && index < cover.options[option].size();
           ++index) {
        changed.cover.colours.push_back(cover.colour(option, index));
      }
    }
    return make_matrix(std::move(changed), heading);
  }

  [[nodiscard]] bool is_packing() const override { return false; }

  [[nodiscard]] Drawing drawing(const Showing& showing) const override {
    return drawing_of(cover, names_, showing);
  }

 private:
  [[nodiscard]] Symmetries symmetries(bool needed, Meter& meter) const override {
    return needed ? find_symmetries(cover, meter) : Symmetries{};
  }

  [[nodiscard]] std::string entry_text(int option, std::size_t index) const {
    const int colour = cover.colour(option, index);
    return item_name(cover.options[option][index]) +
           (colour == 0 ? "" : ":" + names_.colour_names[colour - 1]);
  }

  [[nodiscard]] std::string option_text(int option) const {
    std::string text;
    for (std::size_t index = 0; index < cover.options[option].size(); ++index) {
      text.append(index == 0 ? "" : " ").append(entry_text(option, index));
    }
    return text;
  }

  [[nodiscard]] std::vector<std::string> option_texts() const {
    std::vector<std::string> texts(cover.options.size());
    for (int option = 0; option < cover.options.size(); ++option) {
      texts[option] = option_text(option);
    }
    return texts;
  }

  [[nodiscard]] std::string body(std::string_view between) const {
    std::vector<std::string> items = names_.item_names;
    if (cover.items > cover.primary_items) items.insert(items.begin() + cover.primary_items, "|");
    std::vector<std::string> lines = option_texts();
    lines.insert(lines.begin(), joined(items, " "));
    if (heading.is_distinct) lines.emplace_back("| count: distinct");
    return joined(lines, between);
  }

  /// Its cover has been moved to the model's.
  Matrix names_;
};

}  // namespace

Problem make_matrix(Matrix matrix, Heading heading) {
  return std::make_shared<MatrixModel>(std::move(matrix), std::move(heading));
}

}  // namespace puzzlesmith::findall
