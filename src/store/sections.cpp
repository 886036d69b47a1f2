#include "store/sections.h"

#include <cmath>

#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith::store {
namespace {

constexpr std::string_view signature = "puzzlesmith set, format ";
constexpr std::uint64_t most_lines_above = 20;

}  // namespace

Section::Field Section::take(std::string_view field) {
  const auto found = fields.find(field);
  if (found == fields.end()) throw InputError(line, "[" + name + "] lacks " + quote(field));
  return std::move(fields.extract(found).mapped());
}

void Section::take(std::string_view field, std::string& value) {
  value = take(field).value;
}

void Section::take(std::string_view field, std::uint64_t& value) {
  const Field given = take(field);
  const auto number = read_number<std::uint64_t>(given.value);
  if (!number) throw InputError(given.line, "expected a whole number, not " + quote(given.value));
  value = *number;
}

void Section::take(std::string_view field, double& value) {
  const Field given = take(field);
  value = read_number<double>(given.value).value_or(-1);
  if (!std::isfinite(value) || value < 0) {
    throw InputError(given.line, "expected a number of 0 or more, not " + quote(given.value));
  }
}

void Section::take(std::string_view field, bool& value) {
  const Field given = take(field);
  const std::string word = lower_case(given.value);
  if (word != "yes" && word != "no") throw InputError(given.line, "expected yes or no");
  value = word == "yes";
}

std::vector<std::uint64_t> Section::take_numbers(std::string_view field, int base) {
  const Field given = take(field);
  std::vector<std::uint64_t> numbers;
  for (std::string_view rest = given.value; !(rest = trim(rest, " \t\n")).empty();) {
    const auto [end, error] =
        std::from_chars(rest.data(), rest.data() + rest.size(), numbers.emplace_back(), base);
    if (error != std::errc{}) throw InputError(given.line, "expected a number at " + quote(rest));
    rest.remove_prefix(end - rest.data());
  }
  return numbers;
}

void Section::require_all_taken() const {
  if (fields.empty()) return;
  const auto& [field, given] = *fields.begin();
  throw InputError(given.line, "[" + name + "] has no field " + quote(field));
}

SectionReader::SectionReader(LineReader& lines) : lines_(lines) {
  while ((line_ = next_line()) && lines.line() <= most_lines_above) {
    std::string storage;
    const std::string text = lower_case(trim(plain_typography(*line_, storage)));
    if (!text.starts_with(signature)) continue;
    const std::string rest = text.substr(signature.size());
    const std::string format = rest.substr(0, rest.find_first_not_of("0123456789"));
    if (format.empty()) continue;
    if (format != "1") {
      throw InputError(lines.line(),
                       "this set is from a newer puzzlesmith; this one reads format 1");
    }
    line_ = next_line();
    return;
  }
  throw InputError(0, "this is not an exported set, which starts 'puzzlesmith set, format 1'");
}

std::optional<std::string_view> SectionReader::next_line() {
  while (const std::optional<std::string_view> line = lines_.next()) {
    bytes_ += line->size() + 1;
    if (bytes_ > most_bytes) throw InputError(lines_.line(), "an exported set is at most 1 GB");
    if (!trim(*line).empty()) return trim(*line);
  }
  return std::nullopt;
}

std::optional<Section> SectionReader::next() {
  if (!line_) return std::nullopt;
  if (!line_->starts_with('[') || !line_->ends_with(']')) {
    throw InputError(lines_.line(), "expected a section, such as [set], not " + quote(*line_));
  }
  Section section{lower_case(line_->substr(1, line_->size() - 2)), lines_.line()};
  std::string* long_value = nullptr;
  while ((line_ = next_line()) && !line_->starts_with('[')) {
    if (line_->starts_with('|') && long_value != nullptr) {
      long_value->append(line_->substr(line_->starts_with("| ") ? 2 : 1)).push_back('\n');
      continue;
    }
    const std::size_t colon = line_->find(':');
    if (colon == std::string_view::npos || section.fields.size() > 100) {
      throw InputError(lines_.line(), "expected 'name: value', not " + quote(*line_));
    }
    const auto [field, is_new] = section.fields.emplace(
        lower_case(trim(line_->substr(0, colon))),
        Section::Field{lines_.line(), std::string(trim(line_->substr(colon + 1)))});
    if (!is_new) throw InputError(lines_.line(), quote(field->first) + " is given twice");
    long_value = field->second.value.empty() ? &field->second.value : nullptr;
  }
  return section;
}

}  // namespace puzzlesmith::store
