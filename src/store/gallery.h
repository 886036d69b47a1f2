#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/breeding/species.h"
#include "store/database.h"

namespace puzzlesmith::store {

struct Exhibit {
  std::uint64_t id = 0;
  /// ISO 8601, in UTC.
  std::string submitted{};
  std::string title{};
  std::string author{};
  Fitness fitness{};
  std::string puzzle{};
  std::string solution{};
};

/// Puzzles that have been submitted, no two with one fingerprint.
class Gallery {
 public:
  Gallery(Database& database, std::string genre) : database_(database), genre_(std::move(genre)) {}

  [[nodiscard]] std::uint64_t size();
  /// The fittest first.
  [[nodiscard]] std::vector<Exhibit> some(std::uint64_t skipped, std::uint64_t wanted);
  [[nodiscard]] std::optional<Exhibit> find(std::uint64_t id);
  /// 0 if there is none.
  [[nodiscard]] std::uint64_t id_with(std::uint64_t fingerprint);

  /// Unless the fingerprint is taken. It is given its id here, and today's date if it has none.
  void add(const Exhibit& exhibit, std::uint64_t fingerprint);
  void remove(std::uint64_t id);

 private:
  Database& database_;
  std::string genre_;
};

}  // namespace puzzlesmith::store
