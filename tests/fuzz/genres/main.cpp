// Gives a text to the genre that --genre=NAME names. What is read must convert, and read back as it
// was. A text may start with options: each is a name, a space, a value and a zero byte.

#include <cstdint>
#include <span>

#include "fuzz/genres/properties.h"
#include "genres/answers.h"
#include "genres/table.h"

namespace puzzlesmith::fuzz {
namespace {

const Genre* chosen = nullptr;

GenreChoices take_choices(std::string_view& text) {
  GenreChoices choices;
  for (std::size_t end = 0; text.starts_with("--") && (end = text.find('\0')) != std::string::npos;
       text.remove_prefix(end + 1)) {
    const std::size_t space = std::min(text.find(' '), end);
    choices.emplace(text.substr(0, space), text.substr(0, end).substr(std::min(space + 1, end)));
  }
  return choices;
}

std::string field_of(const Records& records, std::size_t record) {
  std::string field;
  records.write_puzzle(record, Look::field, field);
  const std::string tags = records.tags(record);
  return tags.empty() ? field : field + " " + tags;
}

void convert_and_read_back(const Records& records, std::size_t record) {
  for (const Format& format : chosen->formats) {
    try {
      std::string converted;
      records.convert(record, format, converted);
    } catch (const InputError& error) {
      require_legible(error.cause());
    }
  }
  const std::string field = field_of(records, record);
  LineReader lines(source_of(field));
  const auto reader = chosen->open(lines, {});
  const auto again = reader->next(1);
  require(again && again->origins().fault(0) == nullptr && field_of(*again, 0) == field);
}

/// An engine must be ready for whatever its reader lets through.
void check_briefly(const Records& records) {
  const Budget budget{.time = Seconds(0.002), .memory = 32 << 20, .threads = 1};
  static_cast<void>(chosen->counts_solutions ? records.check(0, Look::picture, budget).verdict
                                             : records.judge(0, {}, Look::picture, budget).verdict);
}

void read_records(std::string_view text, const GenreChoices& choices) {
  LineReader lines(source_of(text));
  const auto reader = genre_of_answers(text) == chosen ? open_answers(*chosen, lines, choices)
                                                       : chosen->open(lines, choices);
  for (int batch = 0; batch < 2; ++batch) {
    const auto records = reader->next(2);
    if (!records) return;
    const Origins& origins = records->origins();
    for (std::size_t record = 0; record < std::min<std::size_t>(origins.size(), 2); ++record) {
      if (origins.fault(record) == nullptr) convert_and_read_back(*records, record);
    }
    if (text.size() % 8 == 0 && origins.fault(0) == nullptr) check_briefly(*records);
  }
}

void try_any_genre(std::string_view text) {
  static_cast<void>(text.size() % 4 == 0 ? genre_of(text) : nullptr);
  const GenreChoices choices = take_choices(text);
  try {
    require_choices_of(*chosen, choices);
    if (!choices.empty() && text.empty()) static_cast<void>(chosen->open_maker(choices));
  } catch (const std::invalid_argument&) {
    return;
  }
  try {
    read_records(text, choices);
  } catch (const InputError& error) {
    require_legible(error.cause());
  }
}

}  // namespace
}  // namespace puzzlesmith::fuzz

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer sets the signature.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  using namespace puzzlesmith;
  constexpr std::string_view option = "--genre=";
  for (const std::string_view argument : std::span(*arguments, *count)) {
    if (argument.starts_with(option)) fuzz::chosen = genre_named(argument.substr(option.size()));
  }
  fuzz::require(fuzz::chosen != nullptr);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlesmith::fuzz;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  try_any_genre(text);
  if (chosen->name == "crossword") try_crossword(text);
  if (chosen->name == "sokoban") try_sokoban(text);
  if (chosen->name == "sudoku") try_sudoku(text);
  if (chosen->name == "variant") try_variant(text);
  return 0;
}
