#include "studio/pages/view.h"

#include <kainjow/mustache.hpp>
#include <map>
#include <optional>
#include <stdexcept>

#include "core/text/characters.h"
#include "studio/pages/assets.h"

namespace puzzlesmith::studio {
namespace {

namespace mustache = kainjow::mustache;

constexpr std::string_view stencil_ending = ".html";

std::string as_valid_text(std::string_view text) {
  std::string valid;
  valid.reserve(text.size());
  while (!text.empty()) {
    const char32_t code = take_character(text);
    const bool is_control = (code < 0x20 && code != '\n' && code != '\t' && code != '\r') ||
                            (code >= 0x7F && code < 0xA0);
    append_utf8(valid, is_control ? replacement_character : code);
  }
  return valid;
}

/// From an opening tag, such as {{$name}}, to {{/name}}.
struct Block {
  std::size_t start = 0;
  std::size_t size = 0;
  std::string name{};
  std::string inside{};
};

/// The first whose tag starts so.
std::optional<Block> block_in(const std::string& text, const std::string& opening) {
  const std::size_t start = text.find(opening);
  if (start == std::string::npos) return std::nullopt;
  const std::size_t inside = text.find("}}", start) + 2;
  const std::string name = text.substr(start + 3, inside - start - 5);
  const std::string closing = "{{/" + name + "}}";
  const std::size_t end = text.find(closing, inside);
  if (end == std::string::npos) throw std::logic_error("a template lacks " + closing);
  return Block{start, end + closing.size() - start, name, text.substr(inside, end - inside)};
}

/// The library would parse a partial again at each use, and lacks Mustache's inheritance.
std::string with_partials(std::string_view name, const std::string& overrides = "") {
  const Asset* const asset = asset_named(std::string(name).append(stencil_ending));
  if (asset == nullptr) throw std::logic_error("there is no template " + std::string(name));
  std::string text(asset->content());
  while (const std::optional<Block> parent = block_in(text, "{{<")) {
    text.replace(parent->start, parent->size, with_partials(parent->name, parent->inside));
  }
  while (const std::optional<Block> block = block_in(text, "{{$")) {
    text.replace(block->start, block->size,
                 block_in(overrides, "{{$" + block->name + "}}").value_or(*block).inside);
  }
  for (std::size_t open = 0; (open = text.find("{{>")) != std::string::npos;) {
    const std::size_t close = text.find("}}", open);
    text.replace(open, close + 2 - open,
                 with_partials(trim(text.substr(open + 3, close - open - 3))));
  }
  return text;
}

}  // namespace

/// Values are moved into place, since the library's own setters would copy a page many times.
struct View::Data {
  mustache::data values;

  mustache::data& at(const std::string& name) { return values[name]; }
};

View::View() : data_(std::make_unique<Data>()) {}
View::View(View&& other) noexcept = default;
View& View::operator=(View&& other) noexcept = default;
View::~View() = default;

View& View::text(const std::string& name, std::string_view value) {
  return markup(name, as_valid_text(value));
}

View& View::markup(const std::string& name, const std::string& html) {
  data_->at(name) = html.empty() ? mustache::data(false) : mustache::data(html);
  return *this;
}

View& View::number(const std::string& name, std::uint64_t value) {
  return markup(name, std::to_string(value));
}

View& View::flag(const std::string& name, bool value) {
  data_->values.set(name, value);
  return *this;
}

View& View::part(const std::string& name, View value) {
  data_->at(name) = std::move(value.data_->values);
  return *this;
}

View& View::list(const std::string& name, std::vector<View> values) {
  mustache::data& list = data_->at(name) = mustache::data(mustache::data::type::list);
  auto& items = const_cast<mustache::list&>(list.list_value());
  items.reserve(values.size());
  for (View& value : values) {
    items.push_back(std::move(value.data_->values));
  }
  return *this;
}

struct Stencils::Parsed {
  std::map<std::string, mustache::mustache, std::less<>> by_name;
};

Stencils::Stencils() : parsed_(std::make_unique<Parsed>()) {
  for (const Asset& asset : assets()) {
    if (!asset.name.ends_with(stencil_ending)) continue;
    const std::string name(asset.name.substr(0, asset.name.size() - stencil_ending.size()));
    const auto& stencil = parsed_->by_name.emplace(name, with_partials(name)).first->second;
    if (!stencil.is_valid()) throw std::logic_error(name + ": " + stencil.error_message());
  }
}

Stencils::~Stencils() = default;

std::string Stencils::fill(std::string_view name, const View& view) const {
  const auto stencil = parsed_->by_name.find(name);
  if (stencil == parsed_->by_name.end()) {
    throw std::logic_error("there is no template " + std::string(name));
  }
  std::string html;
  // With no lambdas or partials, rendering only reads the template, so threads can share it.
  stencil->second.render(view.data_->values, [&](const std::string& piece) { html += piece; });
  return html;
}

std::string html_escaped(std::string_view text) {
  return mustache::html_escape(as_valid_text(text));
}

}  // namespace puzzlesmith::studio
