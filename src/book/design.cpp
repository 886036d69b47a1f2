#include "book/design.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "core/choices.h"
#include "core/text/number.h"

namespace puzzlesmith::book {
namespace {

using Words = std::string_view;

constexpr double least_side = 3 * inch;
constexpr double most_side = 48 * inch;

struct Unit {
  Words name;
  double points;
};

constexpr std::array<Unit, 5> units{
    {{"in", inch}, {"\"", inch}, {"mm", millimetre}, {"cm", 10 * millimetre}, {"pt", 1}}};

struct Paper {
  Words name;
  Words size;
};

constexpr std::array<Paper, 7> papers{{{"a3", "297x420mm"},
                                       {"a4", "210x297mm"},
                                       {"a5", "148x210mm"},
                                       {"a6", "105x148mm"},
                                       {"b5", "176x250mm"},
                                       {"letter", "8.5x11in"},
                                       {"legal", "8.5x14in"}}};

/// Removes it from the end of the text.
std::optional<double> take_unit(Words& text) {
  for (const Unit& unit : units) {
    if (!text.ends_with(unit.name)) continue;
    text.remove_suffix(unit.name.size());
    return unit.points;
  }
  return std::nullopt;
}

/// Nothing for what is no length.
std::optional<double> points_in(Words text, std::optional<double> usual_unit) {
  text = trim(text);
  const std::optional<double> own_unit = take_unit(text);
  const std::optional<double> unit = own_unit ? own_unit : usual_unit;
  const std::optional<double> number = read_number<double>(trim(text));
  if (!unit || !number || !std::isfinite(*number * *unit) || *number < 0) return std::nullopt;
  return *number * *unit;
}

double length_in(Words text) {
  const std::optional<double> points = points_in(lower_case(text), std::nullopt);
  if (!points) throw std::invalid_argument("expected a length such as 0.5in, 12mm or 36pt");
  return *points;
}

draw::Size page_in(Words given) {
  std::string text = lower_case(trim(given));
  const auto* const paper = std::ranges::find(papers, text, &Paper::name);
  if (paper != papers.end()) text = paper->size;
  constexpr Words times = "×";
  if (const std::size_t at = text.find(times); at != Words::npos) {
    text.replace(at, times.size(), "x");
  }
  Words rest = text;
  const double unit = take_unit(rest).value_or(inch);
  const std::size_t cross = std::min(rest.find('x'), rest.size());
  const std::optional<double> width = points_in(rest.substr(0, cross), unit);
  const std::optional<double> height =
      points_in(rest.substr(std::min(cross + 1, rest.size())), unit);
  if (!width || !height) {
    throw std::invalid_argument("expected a4, a5, letter, or a size such as 6x9in or 170x240mm");
  }
  if (std::min(*width, *height) < least_side || std::max(*width, *height) > most_side) {
    throw std::invalid_argument(
        "each side of a page must be from 3 to 48 in (77 to 1219 mm); a bare number is in inches");
  }
  return {*width, *height};
}

std::optional<int> per_page_in(Words text) {
  const auto index = one_of<std::size_t>(trim(text), {"auto", "1", "2", "4", "6"});
  return std::array<std::optional<int>, 5>{std::nullopt, 1, 2, 4, 6}[index];
}

void allow(Design& design, Words list) {
  constexpr std::array members{
      &Allowances::multiple,     &Allowances::none,   &Allowances::unknown, &Allowances::repeats,
      &Allowances::tight_layout, &Allowances::cooked, &Allowances::flawed};
  do {
    const std::size_t end = std::min(list.find(','), list.size());
    const auto index = one_of<std::size_t>(
        trim(list.substr(0, end)),
        {"multiple", "none", "unknown", "repeats", "tight-layout", "cooked", "flawed"});
    design.allowances.*members[index] = true;
    list.remove_prefix(std::min(end + 1, list.size()));
  } while (!list.empty());
}

template <std::string Design::*Member>
void set_words(Design& design, Words text) {
  if (text.size() > 4000) throw std::invalid_argument("this is longer than 4,000 bytes");
  design.*Member = text;
}

constexpr auto table = std::to_array<Setting>({
    {"--title", "TEXT", "For the title page", set_words<&Design::title>},
    {"--subtitle", "TEXT", "Below the title", set_words<&Design::subtitle>},
    {"--author", "TEXT", "For the title page", set_words<&Design::author>},
    {"--copyright", "TEXT", "For the back of the title page", set_words<&Design::copyright>},
    {"--page", "SIZE", "a4 (the default), a5, letter, or a size such as 6x9in or 170x240mm",
     [](Design& design, Words text) { design.page = page_in(text); }},
    {"--per-page", "N", "1, 2, 4 or 6 puzzles (default: as many as leave room to write)",
     [](Design& design, Words text) { design.per_page = per_page_in(text); }, true},
    {"--large-print", "", "No text smaller than 16 pt, even in the solutions",
     [](Design& design, Words /*none*/) { design.is_large_print = true; }},
    {"--margin", "LENGTH", "At the top, bottom and outer edge (default: 0.5in)",
     [](Design& design, Words text) { design.margin = length_in(text); }},
    {"--gutter", "LENGTH", "The margin at the spine (default: by the number of pages)",
     [](Design& design, Words text) { design.gutter = length_in(text); }},
    {"--font", "FAMILY", "An installed font (default: Lato)", set_words<&Design::font>},
    {"--allow", "LIST",
     "What is intended: multiple, cooked, flawed, none, unknown, repeats or tight-layout", allow,
     true},
});

}  // namespace

std::span<const Setting> settings() {
  return table;
}

Design with_choices(Design design, const GenreChoices& choices) {
  apply_each(choices, [&](Words name, Words text) {
    const auto* const setting = std::ranges::find(table, name, &Setting::name);
    if (setting == table.end()) throw std::invalid_argument("a book has no such setting");
    setting->set(design, text);
  });
  return design;
}

}  // namespace puzzlesmith::book
