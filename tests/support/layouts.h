#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/formats/reader.h"

namespace puzzlesmith::testing {

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::string repeated(const std::string& text, int times, const std::string& between = "") {
  return times == 1 ? text : text + between + repeated(text, times - 1, between);
}

/// Puts the puzzle's next cell at each @ of the pattern.
inline std::string laid_out(std::string_view cells, std::string_view pattern,
                            std::string_view empty = ".") {
  std::string text;
  std::size_t next = 0;
  for (const char c : pattern) {
    const std::string_view part = c == '@' ? cells.substr(next++, 1) : std::string_view(&c, 1);
    text += c == '@' && part == "." ? empty : part;
  }
  return text;
}

/// Nine rows, with `between` after the third and the sixth.
inline std::string nine(const std::string& row, const std::string& between = "") {
  return repeated(repeated(row + "\n", 3), 3, between);
}

/// Each record as its puzzle, or as "line: cause". A failure of the whole text comes last.
inline std::vector<std::string> records_of(ByteSource source, std::size_t batch_size = 100) {
  LineReader lines(std::move(source));
  sudoku::Reader reader(lines);
  std::vector<std::string> records;
  try {
    for (auto list = reader.next(batch_size); list.size() > 0; list = reader.next(batch_size)) {
      for (std::size_t record = 0; record < list.size(); ++record) {
        const std::string* cause = list.origins.fault(record);
        records.push_back(cause == nullptr
                              ? to_string(list.at(record))
                              : std::to_string(list.origins.lines[record]) + ": " + *cause);
      }
    }
  } catch (const InputError& error) {
    records.push_back(std::string("failed: ") + error.what());
  }
  return records;
}

inline std::vector<std::string> records_of(std::string_view text) {
  return records_of(source_of(text));
}

/// Gives at most `size` bytes at a time, as a pipe might.
inline ByteSource trickle(std::string_view text, std::size_t size) {
  return {.read = [size, whole = source_of(text)](std::span<char> buffer) {
    return whole.read(buffer.first(std::min(size, buffer.size())));
  }};
}

}  // namespace puzzlesmith::testing
