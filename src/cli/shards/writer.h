#pragma once

#include "cli/io/output.h"
#include "cli/run/feed.h"
#include "cli/run/page.h"
#include "cli/shards/envelope.h"

namespace puzzlesmith::cli {

/// Writes a run's answers. In a shard, it puts around them what `merge` needs.
class AnswerWriter {
 public:
  /// The output and the settings must outlive it.
  AnswerWriter(Output& output, const Settings& settings, bool has_shares = false)
      : output_(output), settings_(settings), index_{.has_shares = has_shares} {}

  void begin();
  /// What belongs to no record.
  void write(std::string_view text);
  /// Takes the page's text so far.
  void flush(Page& page);
  /// Comes after a page's last flush.
  void finish(Page& page);
  /// Only for a run that is whole.
  void end(const Totals& totals, const Feed& feed);

 private:
  Output& output_;
  const Settings& settings_;
  ShardIndex index_;
  Digest body_;
};

}  // namespace puzzlesmith::cli
