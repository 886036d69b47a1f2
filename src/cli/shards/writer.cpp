#include "cli/shards/writer.h"

namespace puzzlesmith::cli {

void AnswerWriter::begin() {
  if (settings_.shard) output_.write(shard_header(*settings_.shard, settings_.question));
}

void AnswerWriter::write(std::string_view text) {
  output_.write(text);
  if (settings_.shard) body_.add(text);
}

void AnswerWriter::flush(Page& page) {
  write(page.text);
  if (page.indexer) page.indexer->let_go(page.text);
  page.text.clear();
}

void AnswerWriter::finish(Page& page) {
  if (page.indexer) index_.append(page.indexer->index);
}

void AnswerWriter::end(const Totals& totals, const Feed& feed) {
  if (!settings_.shard) return;
  const ShardEnding ending{totals.records, feed.records_read(), totals.exit_status(), feed.digest(),
                           std::move(index_)};
  output_.write(shard_trailer(*settings_.shard, ending, body_));
}

}  // namespace puzzlesmith::cli
