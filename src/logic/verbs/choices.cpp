#include "logic/verbs/choices.h"

#include "core/choices.h"
#include "logic/formats/lines.h"

namespace puzzlesmith::logic {
namespace {

constexpr Size usual_size{4, 5};

Size read_size(std::string_view value) {
  const auto [first, second] = sides_of(value);
  const auto categories = read_number<int>(first);
  const auto items = read_number<int>(second);
  if (!categories || !items || *categories < 2 || *categories > most_categories || *items < 2 ||
      *items > most_items) {
    throw std::invalid_argument("expected 2 to 8 categories by 2 to 12 items, such as 4x5");
  }
  return {*categories, *items};
}

/// Null if it is not built in.
const BuiltInTheme* theme_named(std::string_view name) {
  const auto found =
      std::ranges::find(built_in_themes(), lower_case(trim(name, " \r\n")), &BuiltInTheme::name);
  return found == built_in_themes().end() ? nullptr : &*found;
}

Theme theme_of(const std::string& value) {
  if (const BuiltInTheme* built_in = theme_named(value)) return read_theme(built_in->text);
  if (value.find('\n') == std::string::npos && value.find(':') == std::string::npos) {
    throw std::invalid_argument(
        "--theme " + quote(value) +
        ": expected a file of categories, or street, race, market or holidays");
  }
  try {
    return read_theme(value);
  } catch (const InputError& fault) {
    throw std::invalid_argument(std::string("--theme: ") + fault.what());
  }
}

}  // namespace

Order order_of(const GenreChoices& given) {
  Order order{.size = usual_size};
  if (const auto theme = given.find("--theme"); theme != given.end()) {
    order.themes.push_back(theme_of(theme->second));
    if (theme_named(theme->second) == nullptr) order.size = order.themes[0].capacity();
  } else {
    for (const BuiltInTheme& built_in : built_in_themes()) {
      order.themes.push_back(read_theme(built_in.text));
    }
  }
  const Size capacity = order.themes[0].capacity();
  apply_each(given, [&](const std::string& option, const std::string& value) {
    if (option == "--size") {
      order.size = read_size(value);
      if (order.size.categories <= capacity.categories && order.size.items <= capacity.items)
        return;
      throw std::invalid_argument("the theme has only enough for " +
                                  std::to_string(capacity.categories) + "x" +
                                  std::to_string(capacity.items));
    }
    if (option != "--difficulty") return;
    const auto [low, high] = ends_of_range(value);
    order.easiest = low.empty() && !high.empty() ? Grade::easy : one_of<Grade>(low, grade_names);
    order.hardest = high.empty() ? Grade::extreme : one_of<Grade>(high, grade_names);
    if (order.easiest > order.hardest) throw std::invalid_argument("put the easier grade first");
  });
  return order;
}

std::vector<int> kept_of(const GenreChoices& given) {
  std::vector<int> numbers;
  apply_each(given, [&](const std::string& option, std::string value) {
    if (option != "--keep") return;
    std::ranges::replace_if(
        value, [](char c) { return c == ' ' || c == ','; }, ';');
    for (const std::string& word : split_list(value)) {
      const std::optional<int> number = read_number<int>(word);
      if (!number) throw std::invalid_argument("expected the numbers of clues, such as 1,4");
      numbers.push_back(*number);
    }
  });
  return numbers;
}

}  // namespace puzzlesmith::logic
