#pragma once

// Mustache templates, and what they are filled with. Only view.cpp knows the library.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::studio {

class View {
 public:
  View();
  View(View&& other) noexcept;
  View& operator=(View&& other) noexcept;
  ~View();

  /// {{name}} escapes it. Bytes that are no text are replaced. In a section, empty text is false.
  View& text(const std::string& name, std::string_view value);
  /// For {{{name}}}: markup that we made ourselves.
  View& markup(const std::string& name, const std::string& html);
  View& number(const std::string& name, std::uint64_t value);
  View& flag(const std::string& name, bool value);
  View& part(const std::string& name, View value);
  View& list(const std::string& name, std::vector<View> values);

 private:
  friend class Stencils;
  struct Data;
  std::unique_ptr<Data> data_;
};

/// Every .html file of web/, by its name without the ending. {{> name}} takes in another, and
/// {{<name}}…{{/name}} does so with its own text for that one's {{$blocks}}.
class Stencils {
 public:
  Stencils();
  ~Stencils();

  [[nodiscard]] std::string fill(std::string_view name, const View& view) const;

 private:
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

/// Safe within an element, or within the quotes of an attribute.
[[nodiscard]] std::string html_escaped(std::string_view text);

}  // namespace puzzlesmith::studio
