#pragma once

// A whole set as readable text, for export and import. docs/store.md describes it.

#include <functional>
#include <string_view>

#include "core/text/line_reader.h"
#include "store/store.h"

namespace puzzlesmith::store {

/// Gives the text to `write`, a piece at a time.
void write_transcript(Store& store, std::uint64_t set,
                      const std::function<void(std::string_view)>& write);

struct Transcript {
  std::string created{};
  SetParameters parameters{};
  Checkpoint content{};
  /// Where each of the content's stages starts.
  std::vector<std::uint64_t> stage_lines{};
};

/// Throws InputError. It is for the set's genre to verify the stages' texts.
[[nodiscard]] Transcript read_transcript(LineReader& lines);

}  // namespace puzzlesmith::store
