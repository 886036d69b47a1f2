#include "crossword/formats/puz_file.h"

#include <array>
#include <bit>

#include "core/text/characters.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::crossword {
namespace {

constexpr std::string_view puz_magic{"ACROSS&DOWN\0", 12};
/// The magic and all the checksums of the header.
constexpr std::size_t seal_size = 24;

std::uint16_t checksum_of(std::string_view bytes, std::uint16_t sum = 0) {
  for (const unsigned char byte : bytes) {
    sum = std::rotr(sum, 1) + byte;
  }
  return sum;
}

std::string two_bytes(std::size_t number) {
  return {static_cast<char>(number & 0xFF), static_cast<char>(number >> 8 & 0xFF)};
}

std::string shape_of(const PuzFile& file) {
  return std::string{static_cast<char>(file.columns), static_cast<char>(file.rows)} +
         two_bytes(file.clues.size()) + two_bytes(file.type) + two_bytes(file.state);
}

std::string seal_of(const PuzFile& file) {
  const auto ended = [](const std::string& text) { return text.empty() ? text : text + '\0'; };
  const std::string text = ended(file.title) + ended(file.author) + ended(file.copyright) +
                           joined(file.clues, "") +
                           (file.version >= "1.3" ? ended(file.notes) : "");
  const std::array parts{shape_of(file), file.solution, file.progress, text};
  std::string masked = "ICHEATED";
  std::uint16_t whole = 0;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const std::string sum = two_bytes(checksum_of(parts[part]));
    masked[part] ^= sum[0];
    masked[part + 4] ^= sum[1];
    whole = checksum_of(parts[part], whole);
  }
  return two_bytes(whole).append(puz_magic) + two_bytes(checksum_of(parts[0])) + masked;
}

[[noreturn]] void damaged(const std::string& how) {
  throw InputError(0, "this .puz file is damaged: " + how);
}

class PuzCursor {
 public:
  explicit PuzCursor(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] std::size_t left() const { return rest_.size(); }

  std::string take(std::size_t size, std::string_view what) {
    if (size > rest_.size()) damaged("it ends in the middle of " + std::string(what));
    const std::string_view part = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return std::string(part);
  }

  std::uint16_t take_number(std::size_t size, std::string_view what = "its header") {
    const std::string bytes = take(size, what) + '\0';
    return static_cast<unsigned char>(bytes[0]) | static_cast<unsigned char>(bytes[1]) << 8;
  }

  std::string take_text(std::string_view what) {
    std::string text = take(rest_.find('\0'), what);
    rest_.remove_prefix(1);
    return text;
  }

 private:
  std::string_view rest_;
};

std::vector<PuzFile::Section> take_sections(PuzCursor& cursor) {
  constexpr std::size_t header_size = 8;
  std::vector<PuzFile::Section> sections;
  while (cursor.left() >= header_size) {
    const std::string name = cursor.take(4, "a section");
    // Some files end with blank lines or zeros.
    if (static_cast<unsigned char>(name[0]) <= ' ') break;
    const std::string what = "its section " + quote(name);
    const std::size_t size = cursor.take_number(2);
    const std::uint16_t sum = cursor.take_number(2);
    sections.push_back({name, cursor.take(size, what)});
    if (cursor.left() > 0) cursor.take(1, what);
    if (checksum_of(sections.back().data) != sum) damaged("the checksum of " + what + " is wrong");
  }
  return sections;
}

}  // namespace

PuzFile PuzFile::from(std::string_view bytes) {
  const std::size_t start = bytes.find(puz_magic);
  if (start < 2 || start == std::string_view::npos) damaged("its header is cut short");
  PuzCursor cursor(bytes.substr(start - 2));
  const std::string seal = cursor.take(seal_size, "its header");
  PuzFile file{.version = cursor.take(20, "its header").substr(0, 3)};
  file.columns = cursor.take_number(1);
  file.rows = cursor.take_number(1);
  const std::size_t clues = cursor.take_number(2);
  file.type = cursor.take_number(2);
  file.state = cursor.take_number(2);
  file.solution = cursor.take(file.columns * file.rows, "its grid");
  file.progress = cursor.take(file.columns * file.rows, "its grid");
  for (std::string* const text : {&file.title, &file.author, &file.copyright}) {
    *text = cursor.take_text("its title and credits");
  }
  while (file.clues.size() < clues) {
    file.clues.push_back(cursor.take_text("its clues"));
  }
  if (cursor.left() > 0) file.notes = cursor.take_text("its notes");
  if (seal != seal_of(file)) damaged("its checksums do not match its content");
  file.sections = take_sections(cursor);
  return file;
}

std::string PuzFile::bytes() const {
  std::string all = seal_of(*this) + version + std::string(17, '\0') + shape_of(*this) + solution +
                    progress + title + '\0' + author + '\0' + copyright + '\0';
  for (const std::string& clue : clues) {
    all += clue + '\0';
  }
  all += notes + '\0';
  for (const auto& [name, data] : sections) {
    if (data.size() > 0xFFFF) continue;
    all.append(name).append(two_bytes(data.size())).append(two_bytes(checksum_of(data)));
    all += data + '\0';
  }
  return all;
}

}  // namespace puzzlesmith::crossword
