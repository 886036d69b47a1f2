// Text is shaped once, at one size and with no hinting, and scaled as it is drawn. So a book's
// hundred thousand digits cost nine layouts, and widths are the same in every format.

#include "draw/output/fonts.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <numbers>
#include <span>

#include "core/text/characters.h"
#include "draw/output/libraries.h"

namespace puzzlesmith::draw {
namespace {

constexpr std::string_view usual_family = "Lato";
constexpr double shaped_size = 64;
constexpr std::size_t most_layouts_kept = 512;

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(void*)>;

template <class Object>
Owned<Object> own(Object* object) {
  return {object, libraries().g_object_unref};
}

/// Colour and bitmap fonts would put coarse images on a page that must be all vectors.
Owned<PangoFontMap> map_of_outline_fonts() {
  constexpr const char* refusals = R"(<fontconfig><selectfont><rejectfont>
      <pattern><patelt name="color"><bool>true</bool></patelt></pattern>
      <pattern><patelt name="outline"><bool>false</bool></patelt></pattern>
    </rejectfont></selectfont></fontconfig>)";
  const Libraries& lib = libraries();
  const std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(lib.FcInitLoadConfig(),
                                                              lib.FcConfigDestroy);
  const auto* const xml = reinterpret_cast<const FcChar8*>(refusals);
  if (!config || lib.FcConfigParseAndLoadFromMemory(config.get(), xml, FcTrue) == FcFalse ||
      lib.FcConfigBuildFonts(config.get()) == FcFalse) {
    throw DrawError("fontconfig cannot list the installed fonts");
  }
  Owned<PangoFontMap> map = own(lib.pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  if (!map) throw DrawError("this pango was built without fontconfig");
  lib.pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map.get()), config.get());
  return map;
}

/// Left to itself, fontconfig would put another font in its place and say nothing.
void require_among(const std::string& family, std::vector<std::string> names) {
  const std::string wanted = lower_case(family);
  const auto is_wanted = [&](const std::string& name) { return lower_case(name) == wanted; };
  if (wanted == "sans-serif" || std::ranges::any_of(names, is_wanted)) return;
  std::erase_if(names, [&](const std::string& name) {
    return !lower_case(name).starts_with(wanted.substr(0, 4));
  });
  std::ranges::sort(names, {},
                    [](const std::string& name) { return std::pair(name.size(), name); });
  names.resize(std::min<std::size_t>(names.size(), 3));
  throw DrawError("the font " + quote(family) + " is not installed; " +
                  (names.empty() ? "" : "there is " + joined(names, ", ") + ", and ") +
                  "'fc-list : family' lists those that are");
}

/// As much as pango is given at once, which is more than a line of any page. Its time to break a
/// word is quadratic, and its widths overflow at some 30,000 letters.
std::string_view first_stretch(std::string_view text) {
  constexpr std::size_t most_bytes = 2048;
  std::string_view rest = text;
  while (!rest.empty() && text.size() - rest.size() < most_bytes) {
    take_character(rest);
  }
  return text.substr(0, text.size() - rest.size());
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(
      line, [](char c) { return c == '\t' || c == '\n' || c == '\r'; }, ' ');
  return printable(line);
}

class Fonts::Shaper {
 public:
  explicit Shaper(const std::string& family) : families_(family + ",sans-serif") {
    cairo_font_options_t* options = lib_.cairo_font_options_create();
    lib_.cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    lib_.cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    lib_.cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    lib_.pango_cairo_context_set_font_options(context_.get(), options);
    lib_.cairo_font_options_destroy(options);
    lib_.pango_context_set_round_glyph_positions(context_.get(), FALSE);
  }

  [[nodiscard]] std::vector<std::string> installed_families() const {
    PangoFontFamily** families = nullptr;
    int count = 0;
    lib_.pango_font_map_list_families(map_.get(), &families, &count);
    std::vector<std::string> names;
    for (PangoFontFamily* family : std::span(families, count)) {
      names.emplace_back(lib_.pango_font_family_get_name(family));
    }
    lib_.g_free(families);
    return names;
  }

  /// The text must be `on_one_line`.
  [[nodiscard]] Owned<PangoLayout> lay_out(const std::string& text, Weight weight) const {
    Owned<PangoLayout> layout = own(lib_.pango_layout_new(context_.get()));
    PangoFontDescription* font = lib_.pango_font_description_new();
    lib_.pango_font_description_set_family(font, families_.c_str());
    lib_.pango_font_description_set_absolute_size(font, shaped_size * PANGO_SCALE);
    lib_.pango_font_description_set_weight(
        font, weight == Weight::bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    lib_.pango_layout_set_font_description(layout.get(), font);
    lib_.pango_font_description_free(font);
    lib_.pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    lib_.pango_layout_set_text(layout.get(), text.c_str(), -1);
    return layout;
  }

  /// Appends the lines of a text that is `on_one_line`, within so many ems.
  void wrap(std::string_view text, Weight weight, double ems,
            std::vector<std::string>& lines) const {
    const double units = std::clamp(ems * shaped_size * PANGO_SCALE, 1.0, 1e9);
    do {
      const std::string stretch(first_stretch(text));
      const Owned<PangoLayout> layout = lay_out(stretch, weight);
      lib_.pango_layout_set_width(layout.get(), static_cast<int>(units));
      lib_.pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
      std::size_t taken = stretch.size();
      for (const GSList* item = lib_.pango_layout_get_lines_readonly(layout.get()); item != nullptr;
           item = item->next) {
        const auto* line = static_cast<const PangoLayoutLine*>(item->data);
        if (item->next == nullptr && line->start_index > 0 && stretch.size() < text.size()) {
          // The next stretch may fill this line further.
          taken = line->start_index;
        } else {
          lines.emplace_back(trim(stretch.substr(line->start_index, line->length), " "));
        }
      }
      text.remove_prefix(taken);
    } while (!text.empty());
  }

  struct Line {
    Owned<PangoLayout> layout;
    PangoLayoutLine* line;
    /// At a size of 1.
    double width;
    bool is_whole;
  };

  /// Valid until the next call.
  [[nodiscard]] const Line& shape(std::string_view text, Weight weight) {
    auto& lines = lines_[static_cast<std::size_t>(weight)];
    if (const auto found = lines.find(text); found != lines.end()) return found->second;
    if (lines.size() == most_layouts_kept) lines.clear();
    Owned<PangoLayout> layout = lay_out(on_one_line(text), weight);
    PangoLayoutLine* line = lib_.pango_layout_get_line_readonly(layout.get(), 0);
    PangoRectangle extent{};
    lib_.pango_layout_line_get_extents(line, nullptr, &extent);
    const bool is_whole = lib_.pango_layout_get_unknown_glyphs_count(layout.get()) == 0;
    const double width = extent.width / (shaped_size * PANGO_SCALE);
    return lines.emplace(text, Line{std::move(layout), line, width, is_whole}).first->second;
  }

 private:
  const Libraries& lib_ = libraries();
  std::string families_;
  Owned<PangoFontMap> map_ = map_of_outline_fonts();
  Owned<PangoContext> context_ = own(lib_.pango_font_map_create_context(map_.get()));
  std::array<std::map<std::string, Line, std::less<>>, 2> lines_;
};

Fonts::Fonts(std::string_view family)
    : family_(on_one_line(family.empty() ? usual_family : family)), is_named_(!family.empty()) {}

Fonts::~Fonts() = default;

Fonts::Shaper& Fonts::shaper() {
  if (shaper_) return *shaper_;
  auto shaper = std::make_unique<Shaper>(family_);
  if (is_named_) require_among(family_, shaper->installed_families());
  return *(shaper_ = std::move(shaper));
}

void Fonts::require_family() {
  if (is_named_) static_cast<void>(shaper());
}

double Fonts::width_of(std::string_view text, double size, Weight weight) {
  double width = 0;
  while (!text.empty()) {
    const std::string_view stretch = first_stretch(text);
    width += shaper().shape(stretch, weight).width;
    text.remove_prefix(stretch.size());
  }
  return width * size;
}

std::vector<std::string> Fonts::wrap(std::string_view text, double size, Weight weight,
                                     double width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    shaper().wrap(on_one_line(text.substr(0, end)), weight, width / size, lines);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

void Fonts::require_characters(std::string_view text) {
  if (shaper().shape(text, Weight::regular).is_whole) return;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t code = take_character(rest);
    std::string character;
    append_utf8(character, code);
    if (shaper().shape(character, Weight::regular).is_whole) continue;
    std::array<char, 16> name{};
    std::snprintf(name.data(), name.size(), "U+%04X", static_cast<unsigned>(code));
    throw MissingCharacter("no installed font has the character " + std::string(name.data()) +
                           " of " + quote(text) + "; the Noto fonts have most scripts");
  }
  throw MissingCharacter("no installed font can show " + quote(text));
}

void Fonts::show(cairo_t* context, const Text& text) {
  if (!shaper().shape(text.text, text.weight).is_whole) require_characters(text.text);
  const Shaper::Line& line = shaper().shape(text.text, text.weight);
  const Libraries& lib = libraries();
  lib.cairo_save(context);
  lib.cairo_translate(context, text.at.x, text.at.y);
  lib.cairo_rotate(context, text.rotation * std::numbers::pi / 180);
  lib.cairo_scale(context, text.size / shaped_size, text.size / shaped_size);
  lib.cairo_move_to(context, -line.width * shaped_size * static_cast<int>(text.anchor) / 2, 0);
  lib.pango_cairo_show_layout_line(context, line.line);
  lib.cairo_new_path(context);
  lib.cairo_restore(context);
}

}  // namespace puzzlesmith::draw
