#include "book/json_tree.h"

#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "core/text/characters.h"
#include "core/text/line_counter.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::book {
namespace {

using Json = nlohmann::json;

constexpr std::size_t deepest_nesting = 8;

class TreeBuilder final : public nlohmann::json_sax<Json> {
 public:
  using Kind = JsonValue::Kind;

  explicit TreeBuilder(const std::string& text) : stream_(text), lines_(text) {}

  JsonValue build() {
    Json::sax_parse(stream_, this, Json::input_format_t::json, true, true);
    return std::move(open_[0].children[0]);
  }

  bool null() override { return add(Kind::null, ""); }
  bool boolean(bool value) override { return add(Kind::flag, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) override {
    return add(Kind::number, std::to_string(value));
  }
  bool number_unsigned(std::uint64_t value) override {
    return add(Kind::number, std::to_string(value));
  }
  bool number_float(double /*value*/, const std::string& text) override {
    return add(Kind::number, text);
  }
  bool string(std::string& text) override { return add(Kind::text, text); }
  bool binary(Json::binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const Json::exception& error) override {
    // What comes before the dash gives a position, which the caller does better.
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    throw InputError(lines_.line_at(offset - 1),
                     "this is not JSON: " + printable(cause.substr(0, 200)));
  }

 private:
  JsonValue value_of(Kind kind, std::string text) {
    // The parser has read to the end of the value, or one past it.
    const auto read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    return {kind, lines_.line_at(static_cast<std::size_t>(read) - 1), std::exchange(key_, ""),
            std::move(text)};
  }

  bool add(Kind kind, std::string text) {
    open_.back().children.push_back(value_of(kind, std::move(text)));
    return true;
  }

  bool open(Kind kind) {
    open_.push_back(value_of(kind, ""));
    if (open_.size() <= deepest_nesting + 1) return true;
    throw InputError(open_.back().line, "the JSON is nested deeper than the limit of 8");
  }

  bool close() {
    JsonValue whole = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(whole));
    return true;
  }

  std::istringstream stream_;
  LineCounter lines_;
  std::string key_;
  /// The first stands for the document.
  std::vector<JsonValue> open_{1};
};

std::string as_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty())
    append_utf8(valid, take_character(text));
  return valid;
}

}  // namespace

JsonValue parse_json(std::string_view text) {
  if (text.empty()) throw InputError(0, "this is empty");
  const std::string valid = as_utf8(text);
  return TreeBuilder(valid).build();
}

}  // namespace puzzlesmith::book
