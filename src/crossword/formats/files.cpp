#include "crossword/formats/files.h"

#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/line_reader.h"
#include "crossword/formats/codecs.h"
#include "crossword/grid.h"

namespace puzzlesmith::crossword {
namespace {

std::string decoded(std::string_view bytes) {
  return LineReader(source_of(bytes)).rest();
}

Puzzle read_document(std::string_view bytes, FileKind kind) {
  if (kind == FileKind::puz) return read_puz(bytes);
  if (kind == FileKind::ipuz) return read_ipuz(bytes);
  if (kind == FileKind::jpz) return read_jpz(bytes);
  if (kind == FileKind::text) {
    throw InputError(0, "this binary file is no .puz or .jpz, or is damaged: it has no header");
  }
  const std::string inner = decoded(unzipped(bytes));
  const FileKind inner_kind = kind_of_file(inner);
  if (inner_kind == FileKind::text || inner_kind == FileKind::zip) {
    throw InputError(0, "this zip file holds no .jpz crossword");
  }
  return read_document(inner, inner_kind);
}

std::string bytes_in(FileFormat format, const Puzzle& puzzle) {
  if (format == FileFormat::puz) return write_puz(puzzle);
  if (format == FileFormat::ipuz) return write_ipuz(puzzle);
  if (format == FileFormat::xd) return write_xd(puzzle);
  if (format == FileFormat::text) return write_text(puzzle);
  return to_string(puzzle) + "\n";
}

}  // namespace

FileReader::FileReader(std::string_view bytes)
    : kind_(kind_of_file(bytes)),
      bytes_(std::make_shared<const std::string>(kind_ == FileKind::text ? with_plain_spaces(bytes)
                                                                         : std::string(bytes))),
      text_(*bytes_) {}

std::optional<Puzzle> FileReader::next() {
  if (is_done_) return std::nullopt;
  if (kind_ != FileKind::text || (line_ == 0 && looks_binary(bytes_->substr(0, 64)))) {
    is_done_ = true;
    line_ = 1;
    try {
      return read_document(*bytes_, kind_);
    } catch (const std::invalid_argument& error) {
      throw InputError(0, error.what());
    }
  }
  const std::optional<Draft> draft = text_.next();
  if (!draft) return std::nullopt;
  line_ = draft->line;
  return draft->finish();
}

Puzzle parse(std::string_view bytes) {
  FileReader reader(decoded(bytes));
  std::optional<Puzzle> puzzle = reader.next();
  if (!puzzle) throw InputError(0, "no puzzle found");
  if (reader.next()) throw InputError(reader.line(), "a second puzzle starts here; expected one");
  return std::move(*puzzle);
}

std::vector<Puzzle> parse_all(std::string_view bytes) {
  FileReader reader(decoded(bytes));
  std::vector<Puzzle> puzzles;
  while (std::optional<Puzzle> puzzle = reader.next()) {
    puzzles.push_back(std::move(*puzzle));
  }
  if (puzzles.empty()) throw InputError(0, "no puzzle found");
  return puzzles;
}

std::string to_string(const Puzzle& puzzle) {
  require_valid(puzzle);
  const std::string tags = line_tags(puzzle);
  return rows_of(puzzle, '/') + (tags.empty() ? "" : "\t") + tags;
}

Written write(const Puzzle& puzzle, FileFormat format) {
  require_valid(puzzle);
  Written written{bytes_in(format, puzzle), puzzle.unread};
  // Reading it back cannot overlook a loss, as a list of what each format holds might.
  try {
    for (std::string& loss : losses_between(puzzle, parse(written.bytes))) {
      written.losses.push_back(std::move(loss));
    }
  } catch (const InputError& error) {
    written.losses.push_back("all of it, as it could not be read: " + std::string(error.cause()));
  }
  return written;
}

}  // namespace puzzlesmith::crossword
