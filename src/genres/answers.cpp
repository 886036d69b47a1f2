#include "genres/answers.h"

#include <nlohmann/json.hpp>

#include "core/records_of.h"
#include "core/text/characters.h"
#include "genres/table.h"
#include "sokoban/genre.h"
#include "sudoku/genre.h"

namespace puzzlesmith {
namespace {

/// Empty for a comment.
struct Answer {
  std::string puzzle{};
  std::string title{};
};

/// Throws InputError for a line that has no puzzle of this genre.
Answer answer_in(std::string_view line, std::uint64_t number, const Genre& genre) {
  if (line.empty() || line.starts_with('#')) return {};
  const auto answer = nlohmann::json::parse(line, nullptr, false);
  if (!answer.is_object()) throw InputError(number, "this is not a line that --json wrote");
  const auto text_of = [&](const char* key) {
    const auto found = answer.find(key);
    return found != answer.end() && found->is_string() ? found->get<std::string>() : "";
  };
  if (text_of("puzzle").empty()) throw InputError(number, "this answer has no \"puzzle\" field");
  if (text_of("genre") != genre.name) {
    throw InputError(number, "this puzzle is not " + std::string(genre.name) + ", as the first is");
  }
  return {text_of("puzzle"), text_of("title")};
}

/// A batch of one bad record, of which nothing can be asked.
class BadRecord final : public RecordsOf<std::nullptr_t> {
 public:
  explicit BadRecord(const InputError& fault) : RecordsOf(list_of(fault)) {}

  [[nodiscard]] std::vector<Count> count_each(std::uint64_t /*limit*/,
                                              const Budget& /*budget*/) const override {
    return std::vector<Count>(origins().size());
  }
  [[nodiscard]] std::vector<Count> solve_each(const Budget& budget) override {
    return count_each(1, budget);
  }
  void write_solution(std::size_t /*record*/, Look /*look*/, std::string& /*out*/) const override {}
  void write_puzzle(std::size_t /*record*/, Look /*look*/, std::string& /*out*/) const override {}
  void convert(std::size_t /*record*/, const Format& /*format*/,
               std::string& /*out*/) const override {}
  [[nodiscard]] std::uint64_t fingerprint(std::size_t /*record*/) const override { return 0; }

 private:
  static PuzzleList<std::nullptr_t> list_of(const InputError& fault) {
    PuzzleList<std::nullptr_t> list;
    list.add(fault);
    return list;
  }
};

/// The genre reads each run of good lines as a text of its own, which a bad line ends.
class AnswerReader final : public RecordReader {
 public:
  AnswerReader(const Genre& genre, LineReader& lines, GenreChoices choices)
      : genre_(genre), lines_(lines), choices_(std::move(choices)) {}

  [[nodiscard]] std::unique_ptr<Records> next(std::size_t wanted) override {
    if (!puzzles_) begin_run();
    if (std::unique_ptr<Records> records = reader_ ? reader_->next(wanted) : nullptr) {
      restore_titles(*records);
      return records;
    }
    if (!fault_) return nullptr;
    reader_.reset();
    puzzles_.reset();
    return std::make_unique<BadRecord>(*std::exchange(fault_, std::nullopt));
  }

 private:
  void begin_run() {
    puzzles_.emplace(ByteSource{.read = [this](std::span<char> buffer) { return read(buffer); },
                                .is_idle = [this] { return left_.empty() && lines_.is_idle(); }});
    puzzles_->take(0, lines_.line());
    if (!puzzles_->peek().empty()) reader_ = genre_.open(*puzzles_, choices_);
  }

  std::size_t read(std::span<char> buffer) {
    if (left_.empty() && !take_line()) return 0;
    const std::size_t size = left_.copy(buffer.data(), buffer.size());
    left_.remove_prefix(size);
    return size;
  }

  bool take_line() {
    const std::optional<std::string_view> line = fault_ ? std::nullopt : lines_.next();
    if (!line) return false;
    try {
      Answer answer = answer_in(*line, lines_.line(), genre_);
      if (!answer.title.empty()) titles_.emplace(lines_.line(), std::move(answer.title));
      puzzle_ = std::move(answer.puzzle) + "\n";
      left_ = puzzle_;
    } catch (const InputError& error) {
      fault_ = error;
    }
    return !fault_;
  }

  void restore_titles(Records& records) {
    const Origins& origins = records.origins();
    for (std::size_t record = 0; record < origins.size(); ++record) {
      const auto title = titles_.extract(origins.lines[record]);
      if (title && origins.fault(record) == nullptr && records.title(record).empty())
        records.retitle(record, printable(title.mapped()));
    }
  }

  const Genre& genre_;
  LineReader& lines_;
  GenreChoices choices_;
  std::string puzzle_;
  std::string_view left_;
  /// By line, of the puzzles that have been read ahead.
  std::map<std::uint64_t, std::string> titles_;
  std::optional<InputError> fault_;
  std::optional<LineReader> puzzles_;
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
