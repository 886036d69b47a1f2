#include "genres/answers.h"

#include <nlohmann/json.hpp>

#include "genres/table.h"
#include "sokoban/genre.h"
#include "sudoku/genre.h"

namespace puzzlesmith {
namespace {

/// Nothing for a comment, or for the answer to a bad record.
std::string puzzle_in(std::string_view line, std::uint64_t number, const Genre& genre) {
  if (line.empty() || line.starts_with('#')) return {};
  const auto answer = nlohmann::json::parse(line, nullptr, false);
  if (!answer.is_object()) throw InputError(number, "this is not a line that --json wrote");
  const auto puzzle = answer.find("puzzle");
  if (puzzle == answer.end() || !puzzle->is_string()) return {};
  if (answer.value("genre", nlohmann::json()) != genre.name) {
    throw InputError(number, "this puzzle is not " + std::string(genre.name) + ", as the first is");
  }
  return *puzzle;
}

class AnswerReader final : public RecordReader {
 public:
  AnswerReader(const Genre& genre, LineReader& lines, const GenreChoices& choices)
      : genre_(genre),
        lines_(lines),
        puzzles_({.read = [this](std::span<char> buffer) { return read(buffer); },
                  .is_idle = [this] { return left_.empty() && lines_.is_idle(); }}),
        reader_(genre.open(puzzles_, choices)) {}

  [[nodiscard]] std::unique_ptr<Records> next(std::size_t wanted) override {
    return reader_->next(wanted);
  }

 private:
  std::size_t read(std::span<char> buffer) {
    if (left_.empty()) {
      const std::optional<std::string_view> line = lines_.next();
      if (!line) return 0;
      puzzle_ = puzzle_in(*line, lines_.line(), genre_) + "\n";
      left_ = puzzle_;
    }
    const std::size_t size = left_.copy(buffer.data(), buffer.size());
    left_.remove_prefix(size);
    return size;
  }

  const Genre& genre_;
  LineReader& lines_;
  std::string puzzle_;
  std::string_view left_;
  LineReader puzzles_;
  std::unique_ptr<RecordReader> reader_;
};

}  // namespace

const Genre* genre_of_answers(std::string_view text) {
  constexpr std::string_view key = R"(,"genre":")";
  if (text.starts_with("# shard ")) text.remove_prefix(text.find('\n') + 1);
  const std::size_t at = text.starts_with(R"({"file":)") ? text.find(key) : std::string_view::npos;
  if (at == std::string_view::npos) return nullptr;
  text.remove_prefix(at + key.size());
  const Genre* genre = genre_named(text.substr(0, text.find('"')));
  const bool reads_it =
      genre == &sudoku::genre || genre == &sudoku::samurai_genre || genre == &sokoban::genre;
  return reads_it ? nullptr : genre;
}

std::unique_ptr<RecordReader> open_answers(const Genre& genre, LineReader& lines,
                                           const GenreChoices& choices) {
  return std::make_unique<AnswerReader>(genre, lines, choices);
}

}  // namespace puzzlesmith
