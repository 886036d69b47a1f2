#include "cli/shards/index.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace puzzlesmith::cli {
namespace {

/// Takes a prefix and the number after it off the front.
std::optional<std::uint64_t> take_marked(std::string_view& text, std::string_view prefix,
                                         int base = 10) {
  if (!text.starts_with(prefix)) return std::nullopt;
  std::uint64_t number = 0;
  const char* const start = std::to_address(text.begin()) + prefix.size();
  const auto [end, error] = std::from_chars(start, std::to_address(text.end()), number, base);
  if (error != std::errc{}) return std::nullopt;
  text.remove_prefix(prefix.size() + (end - start));
  return number;
}

}  // namespace

void ShardIndex::add(const Stretch& stretch) {
  if (!stretches.empty() && stretches.back().bytes == stretch.bytes &&
      !stretches.back().fingerprint && !stretch.fingerprint) {
    stretches.back().count += stretch.count;
  } else if (stretch.count > 0) {
    stretches.push_back(stretch);
  }
}

void ShardIndex::append(const ShardIndex& later) {
  head += later.head;
  lead += later.lead;
  for (const Stretch& stretch : later.stretches) {
    add(stretch);
  }
}

std::vector<std::string> ShardIndex::words() const {
  std::vector<std::string> words;
  if (has_shares) words.emplace_back("shares");
  if (head > 0) words.push_back(fmt::format("head={}", head));
  for (const char byte : lead) {
    words.push_back(fmt::format("lead={}", static_cast<unsigned char>(byte)));
  }
  for (const auto& [bytes, count, fingerprint] : stretches) {
    std::string& word = words.emplace_back(bytes ? fmt::format("bytes={}", *bytes) : "line");
    if (count > 1) word += fmt::format("*{}", count);
    if (fingerprint) word += fmt::format("@{:x}", *fingerprint);
  }
  return words;
}

bool ShardIndex::read(std::string_view word) {
  if (word == "shares") return has_shares = true;
  if (const auto size = take_marked(word, "head=")) {
    head = *size;
  } else if (const auto byte = take_marked(word, "lead=")) {
    lead += static_cast<char>(*byte);
  } else {
    Stretch stretch{.bytes = take_marked(word, "bytes=")};
    if (!stretch.bytes && !word.starts_with("line")) return false;
    if (!stretch.bytes) word.remove_prefix(4);
    stretch.count = take_marked(word, "*").value_or(1);
    stretch.fingerprint = take_marked(word, "@", 16);
    add(stretch);
  }
  return word.empty();
}

void Indexer::end_head(std::string_view text) {
  note(text);
  index.head += std::exchange(bytes_, 0);
  breaks_ = 0;
}

void Indexer::end_answer(std::string_view text, std::optional<std::uint64_t> fingerprint) {
  note(text);
  const bool is_line = breaks_ == 1 && ends_line_;
  index.add({.bytes = is_line ? std::nullopt : std::optional(bytes_), .fingerprint = fingerprint});
  bytes_ = breaks_ = 0;
}

void Indexer::end_lines(std::string_view text, std::uint64_t count) {
  noted_ = text.size();
  index.add({.count = count});
}

void Indexer::let_go(std::string_view text) {
  note(text);
  noted_ = 0;
}

void Indexer::note(std::string_view text) {
  const std::string_view added = text.substr(std::exchange(noted_, text.size()));
  if (added.empty()) return;
  bytes_ += added.size();
  breaks_ += std::ranges::count(added, '\n');
  ends_line_ = added.back() == '\n';
}

}  // namespace puzzlesmith::cli
