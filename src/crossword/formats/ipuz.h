#pragma once

// What the reader and the writer of ipuz share.
//
// Whatever a file has that a puzzle does not is kept as JSON in one detail, so that it is written
// again: its `fields`, and what is left of its `squares` and `clues`, by their names.

#include <array>
#include <string_view>

namespace puzzlesmith::crossword {

inline constexpr const char* ipuz_remains = "Ipuz";
/// Holds the fields that ipuz has no place for.
inline constexpr const char* ipuz_extension = "org.puzzlesmith:fields";
inline constexpr const char* ipuz_kind = "http://ipuz.org/crossword#1";

struct IpuzText {
  /// Ours is the same, with a capital.
  std::string_view key;
  bool is_html = true;
};

inline constexpr auto ipuz_texts = std::to_array<IpuzText>({{"title"},
                                                            {"author"},
                                                            {"editor"},
                                                            {"copyright", false},
                                                            {"publisher"},
                                                            {"publication"},
                                                            {"date", false},
                                                            {"url", false},
                                                            {"uniqueid", false},
                                                            {"origin", false},
                                                            {"difficulty"},
                                                            {"intro"},
                                                            {"explanation"},
                                                            {"notes"}});

}  // namespace puzzlesmith::crossword
