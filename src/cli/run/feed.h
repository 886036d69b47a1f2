#pragma once

#include <memory>
#include <optional>

#include "cli/io/input.h"
#include "cli/run/batch.h"
#include "cli/settings.h"
#include "cli/shards/digest.h"

namespace puzzlesmith::cli {

/// The one named, or else the commonest.
[[nodiscard]] const Genre* genre_asked_for(const Settings& settings);

/// A file is written only if every input can be read, so it is kinder to find out at the start.
/// It complains of each that cannot.
[[nodiscard]] bool can_read_all(const std::vector<std::string>& inputs);

/// A genre that is null is told from the text. Throws InputError.
[[nodiscard]] std::unique_ptr<RecordReader> open_records(LineReader& lines, const Genre*& genre,
                                                         const GenreChoices& choices);

/// Reads the inputs in turn, and keeps this shard's records.
class Feed {
 public:
  /// The blanks, if there are any, come before the inputs.
  Feed(const Settings& settings, std::unique_ptr<RecordReader> blanks, bool keeps_all = false);

  /// Nothing at the end, or once the run is stopped.
  [[nodiscard]] std::optional<Batch> next(std::size_t wanted);
  /// Those of every shard.
  [[nodiscard]] std::uint64_t records_read() const { return records_read_; }
  /// Of all that has been read. Only in a shard.
  [[nodiscard]] std::uint64_t digest() const { return digest_.value(); }

 private:
  struct Open {
    Open(const std::string& argument, const Settings& settings, Digest& digest);

    Input input;
    LineReader lines;
    const Genre* genre;
    std::unique_ptr<RecordReader> reader;
    bool had_records = false;
  };

  /// Says whether the batch has anything for this shard.
  bool fill(Batch& batch, std::size_t wanted);
  /// The same, for what the reader has given.
  bool keep_shard(Batch& batch);
  [[nodiscard]] std::size_t with_other_shards(std::size_t wanted) const;
  void close();

  const Settings& settings_;
  Shard turns_;
  Digest digest_;
  std::size_t input_ = 0;
  std::optional<Open> open_;
  std::unique_ptr<RecordReader> blanks_;
  std::uint64_t earlier_bytes_ = 0;
  std::uint64_t records_read_ = 0;
  std::uint64_t records_kept_ = 0;
  bool is_crowded_ = false;
};

}  // namespace puzzlesmith::cli
