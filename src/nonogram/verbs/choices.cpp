#include "nonogram/verbs/choices.h"

#include <cmath>

#include "core/choices.h"
#include "nonogram/colours.h"
#include "nonogram/logic/scale.h"

namespace puzzlesmith::nonogram {
namespace {

void read_size(std::string_view value, Choices& choices) {
  const auto [rows, columns] = sides_of(value);
  Tracing& tracing = choices.tracing;
  if (rows == trim(value) || (rows.empty() && columns.empty())) {
    tracing.longer_side = number_between(value, 1, longest_side);
  } else {
    if (!rows.empty()) tracing.rows = number_between(rows, 1, longest_side);
    if (!columns.empty()) tracing.columns = number_between(columns, 1, longest_side);
  }
  const int any = std::max({tracing.columns, tracing.rows, tracing.longer_side});
  choices.design.columns = tracing.columns == 0 ? any : tracing.columns;
  choices.design.rows = tracing.rows == 0 ? any : tracing.rows;
}

/// Such as "40%" or "0.4". Nothing for a whole number.
std::optional<double> share_in(std::string_view text) {
  const bool is_percent = text.ends_with('%');
  if (!is_percent && text.find('.') == std::string_view::npos) return std::nullopt;
  const double share = read_number<double>(trim(text, " %")).value_or(-1) / (is_percent ? 100 : 1);
  if (share >= 0 && share <= 1) return share;
  throw std::invalid_argument("expected a share from 0% to 100%");
}

int level_in(std::string_view text) {
  const std::optional<double> share = share_in(text);
  return share ? static_cast<int>(std::lround(*share * 256)) : number_between(text, 0, 255);
}

int percent_in(std::string_view text) {
  const std::optional<double> share = share_in(text);
  return number_between(share ? std::to_string(std::lround(*share * 100)) : std::string(text), 10,
                        90);
}

std::vector<std::uint32_t> palette_in(std::string_view text) {
  std::vector<std::uint32_t> palette;
  do {
    const std::string_view name = text.substr(0, text.find_first_of(", "));
    const std::optional<std::uint32_t> rgb = rgb_named(name);
    if (!rgb) throw std::invalid_argument(quote(name) + " is not a colour such as red or ff0000");
    palette.push_back(*rgb);
    text = trim(text.substr(name.size()), ", ");
  } while (!text.empty());
  if (palette.size() > most_colours) throw std::invalid_argument("expected at most 26 colours");
  return palette;
}

/// In tenths, of a grade or a rating.
std::pair<int, int> ratings_named(const std::string& word) {
  const auto* const grade = std::ranges::find(logic::grade_names, word);
  if (grade != logic::grade_names.end()) {
    const auto level = grade - logic::grade_names.begin();
    return {logic::grade_floors[level], logic::grade_floors[level + 1] - 1};
  }
  if (word.empty()) return {logic::grade_floors.front(), logic::grade_floors.back() - 1};
  const double rating = read_number<double>(word).value_or(0);
  if (rating >= 1 && rating <= 9.9) return {std::lround(10 * rating), std::lround(10 * rating)};
  throw std::invalid_argument(
      "expected easy, medium, hard, expert, extreme, or ratings from 1.0 to 9.9");
}

void narrow(Design& design, int easiest, int hardest) {
  design.easiest = std::max(design.easiest, easiest);
  design.hardest = std::min(design.hardest, hardest);
  if (design.easiest > design.hardest) throw std::invalid_argument("no rating meets this order");
}

void apply_choice(std::string_view option, std::string_view value, Choices& choices) {
  Tracing& tracing = choices.tracing;
  if (option == "--size") read_size(value, choices);
  if (option == "--threshold") tracing.threshold = level_in(value);
  if (option == "--invert") tracing.is_inverted = true;
  if (option == "--colours")
    choices.design.colours = tracing.colours = number_between(value, 1, most_colours);
  if (option == "--palette") tracing.palette = palette_in(value);
  if (option == "--density") choices.design.density = percent_in(value);
  if (option == "--difficulty") {
    const auto [low, high] = ends_of_range(value);
    narrow(choices.design, ratings_named(low).first, ratings_named(high).second);
  }
  if (option == "--needs") {
    const auto technique =
        one_of<std::size_t>(value == "line" ? "line-logic" : value, logic::technique_names);
    narrow(choices.design, logic::technique_floors[technique],
           logic::technique_floors[technique + 1] - 1);
  }
  if (option == "--line-solvable") {
    choices.is_line_solvable = true;
  } else {
    choices.image_option = option;
  }
}

}  // namespace

Choices choices_of(const GenreChoices& given) {
  Choices choices;
  if (given.contains("--difficulty") || given.contains("--needs")) {
    choices.design.hardest = logic::grade_floors.back() - 1;
  }
  apply_each(given, [&](std::string_view option, std::string_view value) {
    apply_choice(option, value, choices);
  });
  const Tracing& tracing = choices.tracing;
  if (given.contains("--palette") && given.contains("--colours")) {
    throw std::invalid_argument("--palette does not go with --colours");
  }
  if ((tracing.colours > 1 || !tracing.palette.empty()) &&
      (tracing.threshold || tracing.is_inverted)) {
    throw std::invalid_argument("--threshold and --invert are for black and white");
  }
  return choices;
}

}  // namespace puzzlesmith::nonogram
