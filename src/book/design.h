#pragma once

// How a book looks, and what its setter lets pass. Options and recipes set it with the same words.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/genre.h"
#include "draw/scene.h"

namespace puzzlesmith::book {

inline constexpr double inch = 72;
inline constexpr double millimetre = inch / 25.4;

/// What would otherwise stop the book.
struct Allowances {
  bool multiple = false;
  bool cooked = false;
  bool flawed = false;
  bool none = false;
  bool unknown = false;
  bool repeats = false;
  /// Text, lines or margins that break the rules of print.
  bool tight_layout = false;
};

/// Lengths are in points.
struct Design {
  std::string title{};
  std::string subtitle{};
  std::string author{};
  /// For the back of the title page.
  std::string copyright{};
  draw::Size page{210 * millimetre, 297 * millimetre};
  /// Without it, each page takes as many as leave room for a pencil.
  std::optional<int> per_page{};
  bool is_large_print = false;
  double margin = inch / 2;
  /// Without it, it grows with the number of pages.
  std::optional<double> gutter{};
  std::string font{};
  Allowances allowances{};
};

struct Setting {
  /// As an option. In a recipe it has no leading dashes.
  std::string_view name;
  /// What its value is called. Empty for a switch.
  std::string_view value;
  std::string_view help;
  void (*set)(Design& design, std::string_view text);
  /// A section may have its own.
  bool suits_section = false;
};

[[nodiscard]] std::span<const Setting> settings();

/// The design, changed by settings that are given by name. Allowances add up. Throws
/// std::invalid_argument, naming the setting.
[[nodiscard]] Design with_choices(Design design, const GenreChoices& choices);

}  // namespace puzzlesmith::book
