// Gives a text to the genre that claims it. What is read must convert, and read back as it was.

#include <cstdint>
#include <cstdlib>
#include <string>

#include "genres/table.h"

namespace {

using namespace puzzlesmith;

std::string field_of(const Records& records, std::size_t record) {
  std::string field;
  records.write_puzzle(record, Look::field, field);
  return field + " " + records.tags(record);
}

void convert_and_read_back(const Genre& genre, const Records& records, std::size_t record) {
  for (const Format& format : genre.formats) {
    try {
      std::string converted;
      records.convert(record, format, converted);
    } catch (const InputError& error) {
      if (error.cause().empty()) std::abort();
    }
  }
  const std::string field = field_of(records, record);
  LineReader lines(source_of(field));
  const auto reader = genre.open(lines, {});
  const auto again = reader->next(1);
  if (!again || again->origins().fault(0) != nullptr) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const Genre* const genre = genre_of(text);
  if (genre == nullptr) return 0;
  LineReader lines(source_of(text));
  try {
    const auto reader = genre->open(lines, {});
    const auto records = reader->next(4);
    for (std::size_t record = 0; records && record < records->origins().size(); ++record) {
      if (records->origins().fault(record) == nullptr)
        convert_and_read_back(*genre, *records, record);
    }
  } catch (const InputError& error) {
    if (error.cause().empty()) std::abort();
  }
  return 0;
}
