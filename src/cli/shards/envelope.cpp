#include "cli/shards/envelope.h"

#include <fmt/core.h>

#include <cinttypes>
#include <cstdio>

#include "core/text/parts.h"

namespace puzzlesmith::cli {
namespace {

constexpr std::string_view opening_mark = "# shard ";
constexpr std::size_t longest_mark = 200;

std::string index_mark(Shard shard) {
  return fmt::format("{}{}/{} holds:", opening_mark, shard.index, shard.count);
}

std::string ending_mark(Shard shard) {
  return fmt::format("# end of shard {}/{}: ", shard.index, shard.count);
}

/// The shard that starts here, with all the rest of the text as its body.
std::optional<Parcel> parcel_at(std::string_view text) {
  Shard shard;
  int used = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the widths rule out overflow.
  std::sscanf(std::string(text.substr(0, longest_mark)).c_str(),
              "# shard %18" SCNu64 "/%18" SCNu64 ": puzzlesmith%n", &shard.index, &shard.count,
              &used);
  if (used == 0 || shard.index < 1 || shard.index > shard.count) return std::nullopt;
  text.remove_prefix(used);
  const std::size_t end = std::min(text.find('\n'), text.size());
  return Parcel{shard, trim(text.substr(0, end)), text.substr(std::min(end + 1, text.size()))};
}

bool read_index(std::string_view lines, Shard shard, ShardIndex& index) {
  const std::string mark = index_mark(shard);
  for (const std::string_view line : parts_of(lines, "\n")) {
    if (!line.starts_with(mark)) return false;
    for (const std::string_view word : parts_of(line.substr(mark.size()), " ")) {
      if (!index.read(word)) return false;
    }
  }
  return true;
}

/// Whether the index has each of this shard's records, and no more.
bool lists_its_records(const Parcel& parcel) {
  const ShardEnding& ending = parcel.ending;
  const auto [index, shards] = ending.index.has_shares ? Shard{} : parcel.shard;
  std::uint64_t left = ending.records / shards + (ending.records % shards >= index ? 1 : 0);
  for (const Stretch& stretch : ending.index.stretches) {
    if (stretch.count > left) return false;
    left -= stretch.count;
  }
  return left == 0 && ending.index.head <= parcel.body.size();
}

/// Takes the trailer off the body. Gives the fault, if there is one.
std::string_view unwrap(Parcel& parcel) {
  const std::string mark = ending_mark(parcel.shard);
  const std::size_t start = parcel.body.rfind(mark);
  if (start == std::string::npos) return "is cut short";
  ShardEnding& ending = parcel.ending;
  int status = 0;
  std::size_t bytes = 0;
  std::uint64_t sum = 0;
  char stop = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the widths rule out overflow.
  std::sscanf(std::string(parcel.body.substr(start + mark.size(), longest_mark)).c_str(),
              "%18" SCNu64 " of %18" SCNu64 " records, status %1d, %18zu bytes, input %16" SCNx64
              ", sum %16" SCNx64 "%c",
              &ending.answered, &ending.records, &status, &bytes, &ending.input, &sum, &stop);
  if (stop != '.') return "is cut short";
  ending.status = static_cast<Exit>(status & 3);

  const std::string_view summed = parcel.body.substr(0, start);
  Digest digest;
  digest.add(summed);
  parcel.body = summed.substr(0, bytes);
  const bool is_sound = digest.value() == sum &&
                        read_index(summed.substr(parcel.body.size()), parcel.shard, ending.index) &&
                        lists_its_records(parcel);
  return is_sound ? "" : "has been changed since it was written";
}

}  // namespace

std::string shard_header(Shard shard, std::string_view question) {
  return fmt::format("{}{}/{}: puzzlesmith {} {}\n", opening_mark, shard.index, shard.count,
                     PUZZLESMITH_VERSION, printable(question));
}

std::string shard_trailer(Shard shard, const ShardEnding& ending, Digest body) {
  constexpr std::size_t words_on_a_line = 64;
  const std::uint64_t bytes = body.size();
  const std::vector<std::string> words = ending.index.words();
  std::string text;
  for (std::size_t word = 0; word < words.size(); ++word) {
    if (word % words_on_a_line == 0) text += index_mark(shard);
    text += " " + words[word];
    if ((word + 1) % words_on_a_line == 0 || word + 1 == words.size()) text += '\n';
  }
  body.add(text);
  return text + ending_mark(shard) +
         fmt::format("{} of {} records, status {}, {} bytes, input {:016x}, sum {:016x}.\n",
                     ending.answered, ending.records, static_cast<int>(ending.status), bytes,
                     ending.input, body.value());
}

std::string as_shard(Shard shard, std::string_view question, const std::string& answer,
                     std::optional<Exit> status) {
  std::string start = shard_header(shard, question) + answer;
  if (!status) return start;
  Digest body;
  body.add(answer);
  const ShardIndex index{.stretches = {{.bytes = answer.size()}}};
  return start + shard_trailer(shard, {1, shard.count, *status, 0, index}, body);
}

std::vector<Parcel> parcels_in(std::string_view text) {
  std::vector<Parcel> parcels;
  // One that was cut short may end in mid-line, so the next need not start one.
  for (std::size_t at = 0; (at = text.find(opening_mark, at)) != std::string::npos; ++at) {
    const std::optional<Parcel> next = parcel_at(text.substr(at));
    if (!next) continue;
    if (!parcels.empty()) {
      std::string_view& body = parcels.back().body;
      body.remove_suffix(std::min(body.size(), text.size() - at));
    }
    parcels.push_back(*next);
  }
  for (Parcel& parcel : parcels) {
    parcel.fault = unwrap(parcel);
  }
  return parcels;
}

}  // namespace puzzlesmith::cli
