#include "draw/output/pdf.h"

#include <algorithm>
#include <utility>

#include "draw/output/painter.h"

namespace puzzlesmith::draw {
namespace {

void add_bookmarks(cairo_surface_t* surface, int parent, const std::vector<Bookmark>& bookmarks) {
  for (const Bookmark& bookmark : bookmarks) {
    const std::string link = "page=" + std::to_string(bookmark.page);
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): cairo has no name for no flags.
    const cairo_pdf_outline_flags_t plain{};
    const int id = libraries().cairo_pdf_surface_add_outline(
        surface, parent, on_one_line(bookmark.title).c_str(), link.c_str(), plain);
    add_bookmarks(surface, id, bookmark.children);
  }
}

}  // namespace

struct Pdf::Stream {
  std::string bytes;
  Surface surface{libraries().cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1),
                  libraries().cairo_surface_destroy};
};

Pdf::Pdf(Fonts& fonts, const Properties& properties)
    : fonts_(fonts), stream_(std::make_unique<Stream>()) {
  const auto set = [&](cairo_pdf_metadata_t key, std::string_view value) {
    libraries().cairo_pdf_surface_set_metadata(stream_->surface.get(), key,
                                               on_one_line(value).c_str());
  };
  if (!properties.title.empty()) set(CAIRO_PDF_METADATA_TITLE, properties.title);
  if (!properties.author.empty()) set(CAIRO_PDF_METADATA_AUTHOR, properties.author);
  set(CAIRO_PDF_METADATA_CREATOR, "puzzlesmith");
  set(CAIRO_PDF_METADATA_CREATE_DATE, "");
}

Pdf::~Pdf() = default;

void Pdf::add_page(const Scene& scene, std::optional<double> width) {
  cairo_surface_t* surface = stream_->surface.get();
  // Many viewers refuse a page of more than 200 inches.
  const double largest = 14400 / std::max(scene.size.width, scene.size.height);
  const double scale = std::min(width ? *width / scene.size.width : 1, largest);
  libraries().cairo_pdf_surface_set_size(surface, scene.size.width * scale,
                                         scene.size.height * scale);
  paint(scene, surface, scale, fonts_);
  libraries().cairo_surface_show_page(surface);
}

std::string Pdf::finish(const std::vector<Bookmark>& bookmarks) {
  cairo_surface_t* surface = stream_->surface.get();
  add_bookmarks(surface, CAIRO_PDF_OUTLINE_ROOT, bookmarks);
  libraries().cairo_surface_finish(surface);
  require(libraries().cairo_surface_status(surface));
  return std::move(stream_->bytes);
}

}  // namespace puzzlesmith::draw
