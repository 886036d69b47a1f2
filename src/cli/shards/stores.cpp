#include "cli/shards/stores.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <array>
#include <filesystem>

#include "cli/io/input.h"
#include "cli/io/output.h"
#include "cli/run/batch.h"
#include "cli/sets/opening.h"
#include "cli/shards/roll.h"
#include "core/text/characters.h"
#include "core/text/json.h"
#include "store/merging.h"

namespace puzzlesmith::cli {
namespace {

/// Which shards of each search have been found.
class SearchRoll {
 public:
  /// Throws store::StoreError for a set that is not whole.
  void call(const std::string& path, bool is_source) {
    store::Store store(path, false);
    for (const std::uint64_t id : store.sets()) {
      SetParameters parameters = is_source ? OpenSet(store, id, {.threads = 1}).stored.parameters
                                           : store.load(id).parameters;
      const std::optional<Shard> shard = shard_of(parameters);
      if (!shard) continue;
      if (store.is_running(id)) {
        faults_ += message_about(
            path, 0, fmt::format("shard {}/{} is still running", shard->index, shard->count));
      }
      parameters.choices = rules_of(parameters);
      auto search = std::ranges::find_if(searches_, [&](const Search& known) {
        return known.parameters == parameters && known.shards == shard->count;
      });
      if (search == searches_.end()) {
        if (!is_source) continue;
        search = searches_.insert(search, {std::move(parameters), shard->count});
      }
      search->present.insert(shard->index);
    }
  }

  [[nodiscard]] std::string faults() const {
    std::string text = faults_;
    for (const auto& [parameters, shards, present] : searches_) {
      const std::string missing = missing_shards(present, shards);
      if (missing.empty()) continue;
      text += "puzzlesmith: of the search " + quote(parameters.title) + ", " + missing + "\n";
    }
    return text;
  }

 private:
  struct Search {
    SetParameters parameters;
    std::uint64_t shards;
    std::set<std::uint64_t> present{};
  };

  std::vector<Search> searches_;
  std::string faults_;
};

std::string line_for_copy(const store::CopiedSet& set, const std::string& source, bool is_json) {
  if (!is_json) return fmt::format("{}\t{}\t{}\n", set.id, printable(source), set.original);
  return json_object({{"set", std::to_string(set.id)},
                      {"file", json_string(source)},
                      {"was", std::to_string(set.original)}}) +
         "\n";
}

}  // namespace

bool is_store(const std::string& argument) {
  constexpr std::string_view magic = "SQLite format 3";
  if (argument == "-" || !size_of_input(argument)) return false;
  std::array<char, magic.size()> head{};
  const Descriptor file(::open(argument.c_str(), O_RDONLY | O_CLOEXEC));
  return file && ::read(file.number(), head.data(), head.size()) == std::ssize(head) &&
         std::ranges::equal(head, magic);
}

Exit merge_stores(const std::vector<std::string>& sources, const std::string& target,
                  bool is_json) {
  SearchRoll roll;
  for (const std::string& source : sources) {
    roll.call(source, true);
  }
  if (std::filesystem::exists(target)) roll.call(target, false);
  if (const std::string faults = roll.faults(); !faults.empty()) {
    complain(faults);
    return Exit::bad_input;
  }
  store::Store into(target, true);
  for (const std::string& source : sources) {
    if (is_same_file(source, target)) continue;
    store::Store from(source, false);
    for (const store::CopiedSet& set : store::merge(from, into)) {
      Output("").write(line_for_copy(set, source, is_json));
    }
  }
  return Exit::as_intended;
}

}  // namespace puzzlesmith::cli
