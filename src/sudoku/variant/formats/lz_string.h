#pragma once

// Pieroxy's lz-string, in base64, as f-puzzles links use it. It is LZW over UTF-16 code units, with
// codes that grow a bit at a time. Code 0 or 1 brings a new unit of 8 or 16 bits, and 2 is the end.

#include <cstddef>
#include <string>
#include <string_view>

namespace puzzlesmith::variant {

/// The text is UTF-8.
[[nodiscard]] std::string lz_pack(std::string_view text);

/// Takes from `packed` as far as the end code. A space stands for a plus, as in a URL's query.
/// Throws std::invalid_argument if it is damaged, or expands past `most` bytes.
[[nodiscard]] std::string lz_unpack(std::string_view& packed, std::size_t most);

}  // namespace puzzlesmith::variant
