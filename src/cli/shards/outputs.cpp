#include "cli/shards/outputs.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>

#include <deque>
#include <map>

#include "cli/io/input.h"
#include "cli/option.h"
#include "cli/run/batch.h"
#include "cli/shards/envelope.h"
#include "cli/shards/roll.h"
#include "cli/shards/shares.h"
#include "core/novelty.h"
#include "core/text/amounts.h"
#include "core/text/parts.h"

namespace puzzlesmith::cli {
namespace {

/// All of an input. A file is mapped and closed, so that thousands can be held at once.
class HeldText {
 public:
  /// Throws InputError.
  explicit HeldText(const std::string& argument) {
    Input input(argument, {});
    if (const auto size = size_of_input(argument); argument != "-" && size > 0U) {
      const Descriptor file(::open(argument.c_str(), O_RDONLY | O_CLOEXEC));
      void* const start = ::mmap(nullptr, *size, PROT_READ, MAP_PRIVATE, file.number(), 0);
      if (start != MAP_FAILED) mapped_ = {static_cast<const char*>(start), *size};
    }
    const std::size_t first_break = mapped_.find('\n');
    if (mapped_.starts_with("# shard ") && first_break != std::string::npos &&
        mapped_[first_break - 1] != '\r') {
      return;
    }
    // It is a pipe, or another system has changed its encoding or its line breaks.
    LineReader lines(input.source());
    while (const std::optional<std::string_view> line = lines.next()) {
      copy_.append(*line).push_back('\n');
    }
  }

  HeldText(const HeldText&) = delete;
  HeldText& operator=(const HeldText&) = delete;

  ~HeldText() {
    if (!mapped_.empty()) ::munmap(const_cast<char*>(mapped_.data()), mapped_.size());
  }

  [[nodiscard]] std::string_view text() const { return copy_.empty() ? mapped_ : copy_; }

 private:
  std::string_view mapped_;
  std::string copy_;
};

/// Takes a whole shard's answers in turn.
class AnswerCursor {
 public:
  explicit AnswerCursor(const Parcel& parcel)
      : index_(&parcel.ending.index), rest_(parcel.body.substr(index_->head)) {}

  [[nodiscard]] bool is_at_start() const { return stretch_ == 0 && taken_ == 0; }
  [[nodiscard]] const Stretch& stretch() const { return index_->stretches[stretch_]; }
  [[nodiscard]] std::string_view rest() const { return rest_; }

  std::string_view take() {
    const std::string_view answer = rest_.substr(0, stretch().bytes.value_or(rest_.find('\n') + 1));
    rest_.remove_prefix(answer.size());
    if (++taken_ == stretch().count) {
      taken_ = 0;
      ++stretch_;
    }
    return answer;
  }

 private:
  const ShardIndex* index_;
  std::string_view rest_;
  std::size_t stretch_ = 0;
  std::uint64_t taken_ = 0;
};

/// The shards of one run, once each.
class Gathering {
 public:
  void add(const std::string& argument) {
    const std::string name = name_of_input(argument);
    try {
      std::vector<Parcel> parcels = parcels_in(texts_.emplace_back(argument).text());
      if (parcels.empty())
        faults_ += message_about(name, 0, "it has no output of a run with --shard");
      for (Parcel& parcel : parcels) {
        add_parcel(name, std::move(parcel));
      }
    } catch (const InputError& error) {
      faults_ += message_about(name, error.line(), error.cause());
    }
  }

  /// Messages. A shard that was cut short is no fault if it was run again.
  [[nodiscard]] std::string faults() const {
    std::string text = faults_;
    std::set<std::uint64_t> present;
    for (const auto& [index, found] : shards_) {
      present.insert(index);
      if (found.parcel.fault.empty()) continue;
      text +=
          message_about(found.source, 0, name_of(found.parcel) + std::string(found.parcel.fault));
    }
    if (shards_.empty()) return text;
    const std::string missing = missing_shards(present, shards_.begin()->second.parcel.shard.count);
    return missing.empty() ? text : text + "puzzlesmith: " + missing + "\n";
  }

  [[nodiscard]] std::vector<const Parcel*> parcels() const {
    std::vector<const Parcel*> all(shards_.size());
    std::ranges::transform(shards_, all.begin(),
                           [](const auto& each) { return &each.second.parcel; });
    return all;
  }

 private:
  struct Found {
    std::string source;
    Parcel parcel;
  };

  static std::string name_of(const Parcel& parcel) {
    return fmt::format("shard {}/{} ", parcel.shard.index, parcel.shard.count);
  }

  /// Why it cannot be of the same run as the others, or nothing.
  [[nodiscard]] std::string misfit_of(const Parcel& parcel) const {
    if (shards_.empty()) return "";
    const auto& [source, other] = whole_ != nullptr ? *whole_ : shards_.begin()->second;
    const std::string others = name_of(other) + "in " + printable(source);
    if (parcel.shard.count != other.shard.count) return "is not of the same run as " + others;
    // A header that was cut short has only the start of its question.
    if (whole_ == nullptr || !parcel.fault.empty()) return "";
    if (parcel.question != other.question) {
      return fmt::format("answers '{}', but {} answers '{}'", printable(parcel.question), others,
                         printable(other.question));
    }
    const bool has_same_input = parcel.ending.input == other.ending.input &&
                                parcel.ending.records == other.ending.records &&
                                parcel.ending.index.has_shares == other.ending.index.has_shares;
    return has_same_input ? "" : "had another input than " + others;
  }

  void add_parcel(const std::string& source, Parcel parcel) {
    if (const std::string misfit = misfit_of(parcel); !misfit.empty()) {
      faults_ += message_about(source, 0, name_of(parcel) + misfit);
      return;
    }
    const auto known = shards_.find(parcel.shard.index);
    if (known != shards_.end() && known->second.parcel.fault.empty()) return;
    Found& found = shards_[parcel.shard.index];
    found = {source, std::move(parcel)};
    if (whole_ == nullptr && found.parcel.fault.empty()) whole_ = &found;
  }

  std::deque<HeldText> texts_;
  std::map<std::uint64_t, Found> shards_;
  const Found* whole_ = nullptr;
  std::string faults_;
};

std::uint64_t limit_in(std::string_view question) {
  const std::vector<std::string_view> words = parts_of(question, " ");
  const auto option = std::ranges::find(words, "--limit");
  return words.end() - option > 1 ? whole_number(option[1], 1) : unlimited;
}

class Joining {
 public:
  Joining(std::vector<const Parcel*> parcels, Output& output)
      : parcels_(std::move(parcels)), output_(output) {
    cursors_.reserve(parcels_.size());
    for (const Parcel* parcel : parcels_) {
      cursors_.emplace_back(*parcel);
      totals_.bad_records += parcel->ending.status == Exit::bad_input ? 1 : 0;
      totals_.not_as_intended += parcel->ending.status == Exit::not_as_intended ? 1 : 0;
      totals_.undecided += parcel->ending.status == Exit::undecided ? 1 : 0;
    }
  }

  Exit run() {
    const Parcel& first = *parcels_.front();
    write(first.body.substr(0, first.ending.index.head));
    if (first.ending.index.has_shares) {
      add_up(first.ending.records, limit_in(first.question));
    } else {
      interleave(first.ending.records);
    }
    output_.write(buffer_);
    return totals_.exit_status();
  }

 private:
  void interleave(std::uint64_t records) {
    Fingerprints seen;
    std::uint64_t repeats = 0;
    for (std::uint64_t record = 0; record < records; ++record) {
      const std::size_t shard = record % cursors_.size();
      AnswerCursor& cursor = cursors_[shard];
      if (shard > 0 && cursor.is_at_start()) write(parcels_[shard]->ending.index.lead);
      const std::optional<std::uint64_t> fingerprint = cursor.stretch().fingerprint;
      const std::string_view answer = cursor.take();
      if (fingerprint && !seen.insert(*fingerprint)) {
        ++repeats;
      } else {
        write(answer);
      }
    }
    if (records > 0) write(cursors_[(records - 1) % cursors_.size()].rest());
    if (repeats == 0) return;
    complain(fmt::format("puzzlesmith: dropped {} that another shard had made; {} left\n",
                         counted(repeats, "puzzle"), with_commas(records - repeats)));
  }

  void add_up(std::uint64_t records, std::uint64_t limit) {
    // A share that was cut short no longer matters once the others reach the limit.
    totals_.undecided = 0;
    std::vector<std::string_view> lines(cursors_.size());
    for (std::uint64_t record = 0; record < records; ++record) {
      std::ranges::transform(cursors_, lines.begin(), &AnswerCursor::take);
      write(sum_of_shares(lines, limit, totals_));
    }
  }

  void write(std::string_view text) {
    constexpr std::size_t buffer_size = 1 << 16;
    buffer_ += text;
    if (buffer_.size() < buffer_size) return;
    output_.write(buffer_);
    buffer_.clear();
  }

  std::vector<const Parcel*> parcels_;
  std::vector<AnswerCursor> cursors_;
  Output& output_;
  std::string buffer_;
  Totals totals_;
};

}  // namespace

Exit merge_outputs(const std::vector<std::string>& inputs, Output& output) {
  Gathering gathering;
  for (const std::string& input : inputs) {
    gathering.add(input);
  }
  if (const std::string faults = gathering.faults(); !faults.empty()) {
    complain(faults);
    return Exit::bad_input;
  }
  const Exit status = Joining(gathering.parcels(), output).run();
  output.commit();
  return status;
}

}  // namespace puzzlesmith::cli
