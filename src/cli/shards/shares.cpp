#include "cli/shards/shares.h"

#include <algorithm>

#include "cli/answers/counts.h"
#include "core/text/number.h"
#include "core/text/parts.h"

namespace puzzlesmith::cli {
namespace {

constexpr std::string_view piped_share = "share\t";
constexpr std::string_view json_share = R"(,"share":")";

/// Where its share starts. Nothing for a bad record.
std::optional<std::size_t> start_of_share(std::string_view line) {
  if (line.starts_with(piped_share)) return 0;
  const std::size_t start = line.rfind(json_share);
  return start == std::string::npos ? std::nullopt : std::optional(start);
}

Count share_in(std::string_view text) {
  const std::vector<std::string_view> words = parts_of(text, "\t\n\",:}");
  const auto solutions = read_number<std::uint64_t>(words.size() > 1 ? words[1] : "");
  if (!solutions) throw std::runtime_error(quote(text) + " is not a share of a count");
  Count share{.solutions = *solutions};
  for (const Cutoff cutoff : {Cutoff::time, Cutoff::stop, Cutoff::memory}) {
    if (words.back() == to_string(cutoff)) share.cutoff = cutoff;
  }
  return share;
}

}  // namespace

void write_share(Page& page, std::size_t record, const Count& share) {
  const bool is_known = share.cutoff == Cutoff::none;
  if (!is_known) page.totals.note_failure(Verdict::unknown);
  const std::string number = std::to_string(share.solutions);
  if (page.audience() == Audience::person) {
    page.say(record, "in this shard's share: " + count_words(share));
  } else if (page.audience() == Audience::json) {
    JsonLine json = page.begin_json(record).text("share", number);
    if (!is_known) json.text("cutoff", to_string(share.cutoff));
    json.end();
  } else {
    page.text.append(piped_share).append(number);
    if (!is_known) page.text.append("\t").append(to_string(share.cutoff));
    page.text += '\n';
  }
}

std::string sum_of_shares(std::span<const std::string_view> lines, std::uint64_t limit,
                          Totals& totals) {
  Count total;
  std::string_view before;
  for (const std::string_view line : lines) {
    const std::optional<std::size_t> start = start_of_share(line);
    if (!start) return std::string(line);
    before = line.substr(0, *start);
    const Count share = share_in(line.substr(*start));
    total.solutions += std::min(share.solutions, limit - total.solutions);
    if (share.cutoff != Cutoff::none) total.cutoff = share.cutoff;
  }
  if (total.solutions == limit) total = {.solutions = limit, .at_limit = true};
  if (total.cutoff != Cutoff::none) ++totals.undecided;
  if (before.empty()) return count_line(total);
  std::string fields;
  JsonLine json(fields);
  add_count_and_verdict(json, total);
  json.end();
  return std::string(before) + "," + fields.substr(1);
}

}  // namespace puzzlesmith::cli
