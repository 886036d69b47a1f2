#include "core/text/line_reader.h"

#include <algorithm>
#include <cstring>

#include "core/text/characters.h"

namespace puzzlesmith {
namespace {

/// The buffer starts small, for one puzzle, and grows to a size that stays in cache.
constexpr std::size_t first_size = 4096;
constexpr std::size_t working_size = std::size_t{128} << 10;

std::size_t find_line_end(std::string_view text, std::size_t from) {
  const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
  return std::find_if(text.begin() + from, text.end(), ends_line) - text.begin();
}

}  // namespace

InputError binary_file_error() {
  return {0, "this is a binary file, of no known format or damaged; save the puzzles as text"};
}

std::optional<std::string_view> LineReader::next() {
  std::size_t size = 0;
  do {
    size = find_line_end(buffered(), size);
    if (size > largest_text) {
      if (looks_binary(buffered())) throw binary_file_error();
      throw InputError(line_ + 1, "the line is longer than the limit of 16 MiB");
    }
  } while (size == buffered().size() && read_more());
  if (buffered().empty()) return std::nullopt;

  const std::string_view text = buffered().substr(0, size);
  const std::string_view ending = buffered().substr(size, 2);
  after_cr_ = ending == "\r";
  begin_ += size + (ending == "\r\n" ? 2 : std::min<std::size_t>(ending.size(), 1));
  ++line_;
  return text;
}

std::string LineReader::rest() {
  std::string text;
  do {
    text += buffered();
    begin_ = end_;
    if (text.size() > largest_text) throw InputError(0, "it is longer than the limit of 16 MiB");
  } while (read_more());
  return text;
}

void LineReader::put_back(std::string_view text) {
  begin_ = text.data() - buffer_.data();
  after_cr_ = false;
  --line_;
}

bool LineReader::is_idle() const {
  return !ended_ && find_line_end(buffered(), 0) == buffered().size() && decoder_.is_idle();
}

std::string_view LineReader::peek() {
  // Enough for the rows that show a giant's shape. A slow writer is waited for only a line.
  constexpr std::size_t head_size = 16384;
  const auto may_stop = [&] {
    return find_line_end(buffered(), 0) < buffered().size() && decoder_.is_idle();
  };
  while (buffered().size() < head_size && !may_stop() && read_more()) {
  }
  return buffered();
}

bool LineReader::peek_further() {
  return buffered().size() < working_size && read_more();
}

void LineReader::take(std::size_t bytes, std::uint64_t lines) {
  begin_ += bytes;
  line_ += lines;
}

bool LineReader::read_more() {
  if (ended_) return false;
  const bool was_full = end_ == buffer_.size();
  if (begin_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= begin_;
    begin_ = 0;
  }
  if (end_ == buffer_.size() || (was_full && buffer_.size() < working_size)) {
    buffer_.resize(std::clamp(2 * buffer_.size(), first_size, largest_text + 1));
  }
  const std::size_t size = decoder_.read(std::span(buffer_).subspan(end_));
  if (after_cr_ && size > 0 && buffer_[0] == '\n') begin_ = 1;
  after_cr_ = false;
  end_ += size;
  ended_ = size == 0;
  return !ended_;
}

}  // namespace puzzlesmith
