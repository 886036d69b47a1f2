#include "cli/run/feed.h"

#include <algorithm>

#include "cli/io/output.h"
#include "core/text/characters.h"
#include "genres/answers.h"
#include "genres/table.h"

namespace puzzlesmith::cli {
namespace {

constexpr std::size_t most_shown = 40;
constexpr std::size_t most_read_at_once = 65536;

ByteSource digested(ByteSource source, Digest& digest) {
  source.read = [read = std::move(source.read), &digest](std::span<char> buffer) {
    const std::size_t size = read(buffer);
    digest.add({buffer.data(), size});
    return size;
  };
  return source;
}

}  // namespace

const Genre* genre_asked_for(const Settings& settings) {
  return settings.genre != nullptr ? settings.genre : genres().front();
}

std::string message_about(std::string_view source, std::uint64_t line, std::string_view cause) {
  return printable(source) + (line == 0 ? "" : ":" + std::to_string(line)) + ": " +
         std::string(cause) + "\n";
}

std::string message_about_lack(const Batch& batch, const NotInGenre& lack) {
  return printable(batch.source) + ": " + std::string(batch.genre->name) + " has no " + lack.what();
}

bool can_read_all(const std::vector<std::string>& inputs) {
  bool all = true;
  for (const std::string& input : inputs) {
    const std::optional<std::string> fault = fault_of_input(input);
    if (fault) complain(message_about(name_of_input(input), 0, *fault));
    all = all && !fault;
  }
  return all;
}

std::unique_ptr<RecordReader> open_records(LineReader& lines, const Genre*& genre,
                                           const GenreChoices& choices) {
  const Genre* const answered = genre_of_answers(lines.peek());
  if (genre == nullptr) genre = answered;
  genre = genre_meant(genre, choices, lines.peek());
  // A long preface or a slow writer may not have come to the first puzzle yet.
  for (bool has_more = true; genre == nullptr && has_more;) {
    genre = genre_of(lines.peek());
    has_more = genre == nullptr && lines.peek_further();
  }
  // The commonest genre is then left to say what is wrong with the text.
  if (genre == nullptr) genre = genres().front();
  try {
    require_choices_of(*genre, choices);
  } catch (const std::invalid_argument& error) {
    throw InputError(0, error.what());
  }
  return genre == answered ? open_answers(*genre, lines, choices) : genre->open(lines, choices);
}

Feed::Open::Open(const std::string& argument, const Settings& settings, Digest& digest)
    : input(argument, settings.budget.stop),
      lines(settings.shard ? digested(input.source(), digest) : input.source()),
      genre(settings.genre) {
  input.prompt();
  reader = open_records(lines, genre, settings.choices);
}

Feed::Feed(const Settings& settings, std::unique_ptr<RecordReader> blanks, bool keeps_all)
    : settings_(settings),
      turns_(keeps_all ? Shard{} : settings.shard.value_or(Shard{})),
      blanks_(std::move(blanks)) {}

std::optional<Batch> Feed::next(std::size_t wanted) {
  while (blanks_ && !settings_.budget.stop.stop_requested()) {
    Batch batch{.records = blanks_->next(with_other_shards(wanted)),
                .genre = genre_asked_for(settings_),
                .source = "<new>"};
    if (!batch.records) break;
    const bool has_records = keep_shard(batch);
    batch.bytes = records_read_;
    if (has_records) return batch;
  }
  while (input_ < settings_.inputs.size() && !settings_.budget.stop.stop_requested()) {
    Batch batch{.source = name_of_input(settings_.inputs[input_])};
    try {
      if (fill(batch, wanted)) return batch;
    } catch (const InputError& error) {
      close();
      batch.failure = message_about(batch.source, error.line(), error.cause());
      batch.bytes = earlier_bytes_;
      return batch;
    } catch (const Stopped&) {
      break;
    }
  }
  return std::nullopt;
}

bool Feed::fill(Batch& batch, std::size_t wanted) {
  if (!open_) open_.emplace(settings_.inputs[input_], settings_, digest_);
  batch.records = open_->reader->next(with_other_shards(wanted));
  if (!batch.records) {
    if (!open_->had_records) throw InputError(0, "no puzzle found");
    close();
    return false;
  }
  open_->had_records = true;
  batch.genre = open_->genre;
  const std::uint64_t read = open_->input.bytes_read();
  batch.bytes =
      earlier_bytes_ + read - std::min<std::uint64_t>(read, open_->lines.buffered().size());
  return keep_shard(batch);
}

std::size_t Feed::with_other_shards(std::size_t wanted) const {
  return std::min(wanted * turns_.count, most_read_at_once);
}

bool Feed::keep_shard(Batch& batch) {
  const auto [index, shards] = turns_;
  const Origins& origins = batch.records->origins();
  const std::uint64_t skipped = (index - 1 + shards - records_read_ % shards) % shards;
  batch.first_number = records_read_ + skipped + 1;
  batch.number_step = shards;
  records_read_ += origins.size();
  if (shards > 1) batch.records->thin({.first = skipped, .step = shards});

  is_crowded_ = is_crowded_ || origins.size() > most_shown;
  batch.is_crowded = is_crowded_;
  batch.is_first = records_kept_ == 0;
  records_kept_ += origins.size();
  return origins.size() > 0;
}

void Feed::close() {
  if (open_) earlier_bytes_ += open_->input.bytes_read();
  open_.reset();
  ++input_;
}

}  // namespace puzzlesmith::cli
