// cairo's own SVG would turn text into outlines, and cannot move. This has no script and no style
// sheet, so it plays inside an <img> and under any content security policy.

#include "draw/output/svg.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text/base64.h"
#include "core/text/characters.h"
#include "draw/output/png.h"

namespace puzzlesmith::draw {
namespace {

std::string decimal(double value, int places = 2) {
  std::array<char, 400> digits{};
  char* end =
      std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, places).ptr;
  while (end[-1] == '0')
    --end;
  if (end[-1] == '.') --end;
  return {digits.begin(), end};
}

std::string pair_of(Point point) {
  return decimal(point.x) + " " + decimal(point.y);
}

std::string escaped(std::string_view text) {
  const std::string safe = on_one_line(text);
  std::string xml;
  for (std::string_view rest = safe; !rest.empty();) {
    const char32_t code = take_character(rest);
    if (code == '<') {
      xml += "&lt;";
    } else if (code == '>') {
      xml += "&gt;";
    } else if (code == '&') {
      xml += "&amp;";
    } else if (code == '"') {
      xml += "&quot;";
    } else {
      // XML forbids these two.
      append_utf8(xml, code == 0xFFFE || code == 0xFFFF ? replacement_character : code);
    }
  }
  return xml;
}

std::string css_string(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) {
    if (c == '\'' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + "'";
}

/// Some viewers smooth an image whatever they are told, which hardly shows on large pixels.
std::string enlarged_png(Raster raster) {
  const int times = std::max(1, 1024 / std::max({raster.columns, raster.rows, 1}));
  const Size size{1.0 * raster.columns, 1.0 * raster.rows};
  raster.corner = {};
  raster.size = size;
  Fonts unused;
  return to_png({size, {std::move(raster)}}, unused, size.width * times);
}

class SvgWriter {
 public:
  std::string write(const Scene& scene, std::string_view family, std::optional<double> width) {
    const double scale = width ? *width / scene.size.width : 1;
    const std::string unit = width ? "" : "pt";
    out_ = R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" xml:space="preserve")";
    set("width", decimal(scene.size.width * scale) + unit);
    set("height", decimal(scene.size.height * scale) + unit);
    set("viewBox", "0 0 " + pair_of({scene.size.width, scene.size.height}));
    set("font-family", escaped(css_string(family)) + ", Helvetica, Arial, sans-serif");
    out_ += R"( fill-rule="evenodd">)";
    if (!scene.title.empty()) out_ += "<title>" + escaped(scene.title) + "</title>";
    if (scene.background) (*this)(Rectangle{.size = scene.size, .fill = scene.background});
    add(scene.shapes);
    for (const Sprite& sprite : scene.sprites) {
      add(sprite, scene.seconds);
    }
    return std::move(out_) + "</svg>\n";
  }

  void operator()(const Path& path) {
    std::string data;
    for (const std::vector<Point>& run : path.runs) {
      for (const Point& point : run) {
        data += (&point == run.data() ? "M" : "L") + pair_of(point);
      }
      if (path.is_closed && !run.empty()) data += "Z";
    }
    out_ += "<path";
    set("d", data);
    end_shape(path.fill, path.stroke);
  }

  void operator()(const Rectangle& rectangle) {
    out_ += "<rect";
    set_bounds(rectangle.corner, rectangle.size);
    if (rectangle.radius > 0) set("rx", decimal(rectangle.radius));
    end_shape(rectangle.fill, rectangle.stroke);
  }

  void operator()(const Circle& circle) {
    out_ += "<circle";
    set("cx", decimal(circle.centre.x));
    set("cy", decimal(circle.centre.y));
    set("r", decimal(circle.radius));
    end_shape(circle.fill, circle.stroke);
  }

  void operator()(const Text& text) {
    out_ += "<text";
    set("x", decimal(text.at.x));
    set("y", decimal(text.at.y));
    set("font-size", decimal(text.size));
    if (text.anchor != Anchor::left) {
      set("text-anchor", text.anchor == Anchor::centre ? "middle" : "end");
    }
    if (text.weight == Weight::bold) set("font-weight", "bold");
    if (text.rotation != 0) {
      set("transform", "rotate(" + decimal(text.rotation) + " " + pair_of(text.at) + ")");
    }
    set_colour("fill", text.colour);
    out_ += ">" + escaped(text.text) + "</text>";
  }

  void operator()(const Raster& raster) {
    if (raster.pixels.empty()) return;
    out_ += R"(<image preserveAspectRatio="none" image-rendering="pixelated")";
    set_bounds(raster.corner, raster.size);
    set("href", "data:image/png;base64," + base64_of(enlarged_png(raster)));
    out_ += "/>";
  }

 private:
  void add(const std::vector<Shape>& shapes) {
    for (const Shape& shape : shapes) {
      std::visit(*this, shape);
    }
  }

  void add(const Sprite& sprite, double seconds) {
    const Sprite::Stop first = sprite.stops.empty() ? Sprite::Stop{} : sprite.stops.front();
    out_ += "<g";
    set("transform", "translate(" + pair_of(first.offset) + ")");
    if (!first.is_visible) set("opacity", "0");
    out_ += ">";
    add(sprite.shapes);
    if (sprite.stops.size() > 1 && seconds > 0) {
      animate(R"(<animateTransform attributeName="transform" type="translate")", sprite, seconds,
              [](const Sprite::Stop& stop) { return pair_of(stop.offset); });
      animate(R"(<animate attributeName="opacity")", sprite, seconds,
              [](const Sprite::Stop& stop) { return std::string(stop.is_visible ? "1" : "0"); });
    }
    out_ += "</g>";
  }

  void animate(std::string_view start, const Sprite& sprite, double seconds,
               std::string (*value_of)(const Sprite::Stop&)) {
    const std::string last = value_of(sprite.stops.back());
    std::string times;
    std::string values;
    bool changes = false;
    for (const Sprite::Stop& stop : sprite.stops) {
      const std::string value = value_of(stop);
      times += decimal(stop.seconds / seconds, 8) + ";";
      values += value + ";";
      changes = changes || value != last;
    }
    if (!changes) return;
    out_ += start;
    set("dur", decimal(seconds) + "s");
    set("keyTimes", times + "1");
    set("values", values + last);
    out_ += R"( repeatCount="indefinite"/>)";
  }

  /// The value is already XML.
  void set(std::string_view name, std::string_view value) {
    out_.append(" ").append(name).append("=\"").append(value).append("\"");
  }

  void set_bounds(Point corner, Size size) {
    set("x", decimal(corner.x));
    set("y", decimal(corner.y));
    set("width", decimal(size.width));
    set("height", decimal(size.height));
  }

  void set_colour(const std::string& name, Colour colour) {
    std::string code = "#";
    for (const int part : {colour.red, colour.green, colour.blue}) {
      constexpr std::string_view digits = "0123456789abcdef";
      code += {digits[part / 16], digits[part % 16]};
    }
    set(name, code);
    if (colour.opacity < 1) set(name + "-opacity", decimal(colour.opacity, 3));
  }

  void end_shape(const std::optional<Colour>& fill, const std::optional<Stroke>& stroke) {
    if (fill) {
      set_colour("fill", *fill);
    } else {
      set("fill", "none");
    }
    if (stroke) set_stroke(*stroke);
    out_ += "/>";
  }

  void set_stroke(const Stroke& stroke) {
    set_colour("stroke", stroke.colour);
    set("stroke-width", decimal(stroke.width));
    std::vector<std::string> dashes;
    dashes.reserve(stroke.dashes.size());
    for (const double length : stroke.dashes) {
      dashes.push_back(decimal(length));
    }
    if (!dashes.empty()) set("stroke-dasharray", joined(dashes, " "));
    if (stroke.is_round) {
      out_ += R"( stroke-linecap="round" stroke-linejoin="round")";
    } else if (dashes.empty()) {
      set("stroke-linecap", "square");
    }
  }

  std::string out_;
};

}  // namespace

std::string to_svg(const Scene& scene, std::string_view font_family, std::optional<double> width) {
  return SvgWriter().write(scene, font_family, width);
}

}  // namespace puzzlesmith::draw
