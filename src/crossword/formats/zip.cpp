#include <zip.h>

#include <array>
#include <memory>

#include "core/library.h"
#include "core/text/characters.h"
#include "core/text/line_reader.h"
#include "crossword/formats/codecs.h"

namespace puzzlesmith::crossword {
namespace {

/// Distributions give the same interface either number.
Library<> open_libzip() {
  constexpr const char* need = "reading a zipped .jpz needs libzip";
  try {
    return {"libzip.so.4", need};
  } catch (const std::runtime_error&) {
    return {"libzip.so.5", need};
  }
}

struct Libzip {
  Library<> library = open_libzip();
  PUZZLESMITH_LOADED(zip_source_buffer_create);
  PUZZLESMITH_LOADED(zip_source_free);
  PUZZLESMITH_LOADED(zip_open_from_source);
  PUZZLESMITH_LOADED(zip_discard);
  PUZZLESMITH_LOADED(zip_get_num_entries);
  PUZZLESMITH_LOADED(zip_get_name);
  PUZZLESMITH_LOADED(zip_fopen_index);
  PUZZLESMITH_LOADED(zip_fread);
  PUZZLESMITH_LOADED(zip_fclose);
};

InputError unreadable_zip() {
  return {0, "this zip file is damaged, cut short or encrypted"};
}

zip_uint64_t likeliest_file(const Libzip& zip, zip_t* archive) {
  std::optional<zip_uint64_t> first;
  for (zip_int64_t index = 0; index < zip.zip_get_num_entries(archive, 0); ++index) {
    const char* const raw = zip.zip_get_name(archive, index, ZIP_FL_ENC_RAW);
    const std::string name = lower_case(raw == nullptr ? "/" : raw);
    if (name.ends_with('/') || name.starts_with("__macosx")) continue;
    if (name.ends_with(".xml") || name.ends_with(".jpz")) return index;
    if (!first) first = index;
  }
  if (!first) throw InputError(0, "this zip file is empty");
  return *first;
}

}  // namespace

std::string unzipped(std::string_view bytes) {
  static const Libzip zip;
  zip_source_t* const source = zip.zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source == nullptr) throw unreadable_zip();
  const std::unique_ptr<zip_t, decltype(zip.zip_discard)> archive(
      zip.zip_open_from_source(source, ZIP_RDONLY, nullptr), zip.zip_discard);
  if (!archive) {
    zip.zip_source_free(source);
    throw unreadable_zip();
  }
  const std::unique_ptr<zip_file_t, decltype(zip.zip_fclose)> file(
      zip.zip_fopen_index(archive.get(), likeliest_file(zip, archive.get()), 0), zip.zip_fclose);
  if (!file) throw unreadable_zip();
  std::string text;
  std::array<char, 16384> chunk{};
  // The size that the zip declares may be a lie, so only what comes out is counted.
  while (const zip_int64_t size = zip.zip_fread(file.get(), chunk.data(), chunk.size())) {
    if (size < 0) throw unreadable_zip();
    text.append(chunk.data(), size);
    if (text.size() > largest_text) {
      throw InputError(0, "this zip file expands past the limit of 16 MiB");
    }
  }
  return text;
}

}  // namespace puzzlesmith::crossword
