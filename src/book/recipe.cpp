#include "book/recipe.h"

#include <algorithm>
#include <set>

#include "book/json_tree.h"
#include "core/choices.h"
#include "core/random.h"
#include "core/text/json.h"
#include "core/text/number.h"
#include "genres/table.h"

namespace puzzlesmith::book {
namespace {

using JsonKind = JsonValue::Kind;

constexpr std::uint64_t recipe_version = 1;
constexpr std::size_t largest_recipe = std::size_t{1} << 20;

[[noreturn]] void refuse(const JsonValue& value, const std::string& cause) {
  throw InputError(value.line, (value.key.empty() ? "" : quote(value.key) + ": ") + cause);
}

/// Letter case, leading dashes and underscores for hyphens make no difference.
std::string name_of(const JsonValue& value) {
  std::string name = lower_case(trim(value.key, " -"));
  std::ranges::replace(name, '_', '-');
  return name;
}

const std::vector<JsonValue>& members_of(const JsonValue& object) {
  if (object.kind != JsonKind::object) refuse(object, "expected an object, in { and }");
  std::set<std::string> names;
  for (const JsonValue& member : object.children) {
    if (!names.insert(name_of(member)).second) refuse(member, "this is given twice");
  }
  return object.children;
}

const std::vector<JsonValue>& items_of(const JsonValue& list) {
  if (list.kind != JsonKind::list) refuse(list, "expected a list, in [ and ]");
  return list.children;
}

std::string text_in(const JsonValue& value) {
  if (value.kind != JsonKind::text && value.kind != JsonKind::number)
    refuse(value, "expected text");
  return value.text;
}

std::uint64_t number_in(const JsonValue& value) {
  const std::optional<std::uint64_t> number = read_number<std::uint64_t>(trim(value.text));
  if (!number) refuse(value, "expected a whole number");
  return *number;
}

/// Gives the option what a command line would. A switch that is false is left out.
void choose(GenreChoices& choices, const JsonValue& value, bool is_switch) {
  const std::string name = "--" + name_of(value);
  if (is_switch) {
    if (value.kind != JsonKind::flag) refuse(value, "expected true or false, without quotes");
    if (value.text == "true") choices[name] = "";
  } else if (value.kind != JsonKind::list) {
    choices[name] = text_in(value);
  } else if (!value.children.empty()) {
    std::vector<std::string> items(value.children.size());
    std::ranges::transform(value.children, items.begin(), text_in);
    choices[name] = joined(items, ",");
  }
}

/// `others` names the keys that the object may have besides settings.
void choose_setting(GenreChoices& design, const JsonValue& value, bool is_in_section,
                    std::string others) {
  for (const Setting& setting : settings()) {
    if (is_in_section && !setting.suits_section) continue;
    others.append(", ").append(setting.name.substr(2));
    if (setting.name.substr(2) != name_of(value)) continue;
    choose(design, value, setting.value.empty());
    try {
      static_cast<void>(with_choices({}, design));
      return;
    } catch (const std::invalid_argument& error) {
      throw InputError(value.line, std::string_view(error.what()).substr(2));
    }
  }
  refuse(value, "there is no such key here; there are " + others);
}

const Genre* genre_in(const JsonValue& value) {
  const Genre* genre = genre_named(lower_case(trim(text_in(value))));
  if (genre == nullptr) refuse(value, "expected one of: " + genre_names());
  return genre;
}

void choose_options(Order& order, const JsonValue& options) {
  for (const JsonValue& value : members_of(options)) {
    const auto is_meant = [&](const GenreOption& option) {
      return option.name.substr(2) == name_of(value) &&
             (is_option_of("book", option) ||
              (order.count > 0 && is_option_of("generate", option)));
    };
    const auto option = std::ranges::find_if(order.genre->options, is_meant);
    if (option == order.genre->options.end()) {
      refuse(value, std::string(order.genre->name) + " has no such option for '" +
                        (order.count > 0 ? "generate'" : "book'"));
    }
    choose(order.options, value, option->value.empty());
  }
}

void read_member(Order& order, const JsonValue& value) {
  const std::string name = name_of(value);
  if (name == "title") {
    order.title = text_in(value);
  } else if (name == "titles") {
    std::ranges::transform(items_of(value), std::back_inserter(order.titles), text_in);
  } else if (name == "genre") {
    order.genre = genre_in(value);
  } else if (name == "file") {
    order.file = text_in(value);
  } else if (name == "made-by") {
    order.made_by = text_in(value);
  } else if (name == "seed") {
    order.seed = number_in(value);
  } else if (name == "count") {
    order.count = number_in(value);
    if (order.count < 1 || order.count > most_puzzles) refuse(value, "expected 1 to 100,000");
  } else if (name != "options") {
    choose_setting(order.design, value, true,
                   "title, titles, file, count, genre, seed, options (for those of 'generate')");
  }
}

Order order_in(const JsonValue& section) {
  Order order{.line = section.line};
  for (const JsonValue& value : members_of(section)) {
    read_member(order, value);
  }
  if (order.file.empty() == (order.count == 0)) {
    refuse(section, "a section needs either a 'file' or a 'count' of new puzzles");
  }
  if (order.seed && order.count == 0) refuse(section, "a section with a 'file' takes no seed");
  const auto options = std::ranges::find(section.children, "options", name_of);
  const bool has_options = options != section.children.end() && !members_of(*options).empty();
  if (order.genre == nullptr && (order.count > 0 || has_options)) order.genre = genres().front();
  if (has_options) choose_options(order, *options);
  return order;
}

Recipe recipe_in(const JsonValue& root) {
  // A later version's keys are no fault of the user's, so this comes first.
  for (const JsonValue& value : members_of(root)) {
    if (name_of(value) != "version" || number_in(value) == recipe_version) continue;
    refuse(value, "this release reads only version 1; a higher one needs a later release");
  }
  Recipe recipe;
  for (const JsonValue& value : root.children) {
    const std::string name = name_of(value);
    if (name == "sections") {
      std::ranges::transform(items_of(value), std::back_inserter(recipe.sections), order_in);
    } else if (name == "seed") {
      recipe.seed = number_in(value);
    } else if (name != "version") {
      choose_setting(recipe.design, value, false, "version, sections, seed");
    }
  }
  if (recipe.sections.empty()) refuse(root, "a recipe needs a list of 'sections'");
  std::uint64_t total = 0;
  for (const Order& order : recipe.sections) {
    total += order.count;
    if (total > most_puzzles) throw InputError(order.line, "a book holds at most 100,000 puzzles");
  }
  return recipe;
}

template <class Options>
void add_members(std::vector<std::string>& members, const GenreChoices& choices,
                 const Options& options) {
  for (const auto& [name, value] : choices) {
    const auto option = std::ranges::find(options, name, &Options::value_type::name);
    members.push_back(json_string(name.substr(2)) + ": " +
                      (option->value.empty() ? "true" : json_string(value)));
  }
}

std::string json_of(const Order& order) {
  std::vector<std::string> members;
  const auto add = [&](const std::string& key, const std::string& text) {
    if (!text.empty()) members.push_back(json_string(key) + ": " + json_string(text));
  };
  add("title", order.title);
  if (!order.titles.empty()) members.push_back("\"titles\": " + json_strings(order.titles));
  add("file", order.file);
  add("made-by", order.made_by);
  add_members(members, order.design, settings());
  if (order.genre != nullptr) {
    add("genre", std::string(order.genre->name));
    std::vector<std::string> options;
    add_members(options, order.options, order.genre->options);
    if (!options.empty()) members.push_back("\"options\": {" + joined(options, ", ") + "}");
  }
  return "{\n      " + joined(members, ",\n      ") + "\n    }";
}

}  // namespace

bool looks_like_recipe(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const std::string start = lower_case(trim(text, " \t\r\n"));
  const auto has = [&](std::string_view part) { return start.find(part) != std::string::npos; };
  // An object, a comment or a fence of Markdown.
  if (start.find_first_of("{/`") != 0) return false;
  if (has("\"puzzle\":")) return false;
  return has("sections\"") || has("sections'") || has("sections:") || has("\"section\"") ||
         (start.starts_with('{') && std::ranges::count_if(start, is_digit) < 16);
}

Recipe read_recipe(LineReader& lines) {
  std::string text;
  while (const std::optional<std::string_view> line = lines.next()) {
    text.append(*line).push_back('\n');
    if (text.size() > largest_recipe) throw InputError(0, "a recipe may be at most 1 MB long");
  }
  return recipe_in(parse_json(text));
}

std::string to_json(const Recipe& recipe) {
  std::vector<std::string> members{"\"version\": " + std::to_string(recipe_version)};
  add_members(members, recipe.design, settings());
  std::vector<std::string> sections(recipe.sections.size());
  std::ranges::transform(recipe.sections, sections.begin(), json_of);
  members.push_back("\"sections\": [\n    " + joined(sections, ",\n    ") + "\n  ]");
  return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

Section section_for(const Order& order, const Design& design) {
  return {.title = order.title,
          .per_page = with_choices(design, order.design).per_page,
          .titles = order.titles};
}

std::uint64_t seed_of_section(const Recipe& recipe, std::size_t section) {
  return recipe.sections[section].seed.value_or(Random(recipe.seed, section).below(1'000'000'000));
}

}  // namespace puzzlesmith::book
