#include "puzzlesmith/sokoban/text.h"

#include "sokoban/formats/reader.h"

namespace puzzlesmith::sokoban {
namespace {

Entry entry_of(Record record) {
  if (!record.entry) throw InputError(record.line, record.fault);
  return std::move(*record.entry);
}

}  // namespace

Level parse(std::string_view xsb) {
  LineReader lines(source_of(xsb));
  Reader reader(lines);
  std::optional<Record> first = reader.next();
  if (!first) throw InputError(0, "no level found");
  Entry entry = entry_of(std::move(*first));
  if (const std::optional<Record> second = reader.next()) {
    throw InputError(second->line, "a second level, where one was expected");
  }
  return std::move(entry.level);
}

std::vector<Entry> parse_all(std::string_view text) {
  LineReader lines(source_of(text));
  Reader reader(lines);
  std::vector<Entry> entries;
  while (std::optional<Record> record = reader.next()) {
    entries.push_back(entry_of(std::move(*record)));
  }
  return entries;
}

}  // namespace puzzlesmith::sokoban
