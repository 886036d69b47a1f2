#include "store/gallery.h"

#include "store/clock.h"

namespace puzzlesmith::store {
namespace {

std::string exhibit_query(const std::string& condition) {
  return "SELECT id, submitted, title, author, fitness, tiebreak, puzzle, solution FROM exhibits"
         " WHERE genre = ? " +
         condition;
}

Exhibit read_exhibit(Statement& row) {
  Exhibit exhibit{.id = row.number()};
  row.read(exhibit.submitted);
  row.read(exhibit.title);
  row.read(exhibit.author);
  row.read(exhibit.fitness.first);
  row.read(exhibit.fitness.second);
  row.read(exhibit.puzzle);
  row.read(exhibit.solution);
  return exhibit;
}

}  // namespace

std::uint64_t Gallery::size() {
  Statement row(database_, "SELECT count(*) FROM exhibits WHERE genre = ?");
  row.with(genre_).step();
  return row.number();
}

std::vector<Exhibit> Gallery::some(std::uint64_t skipped, std::uint64_t wanted) {
  std::vector<Exhibit> exhibits;
  Statement rows(database_, exhibit_query("ORDER BY fitness DESC, tiebreak DESC, id LIMIT ?, ?"));
  for (rows.with(genre_, skipped, wanted); rows.step();) {
    exhibits.push_back(read_exhibit(rows));
  }
  return exhibits;
}

std::optional<Exhibit> Gallery::find(std::uint64_t id) {
  Statement row(database_, exhibit_query("AND id = ?"));
  if (!row.with(genre_, id).step()) return std::nullopt;
  return read_exhibit(row);
}

std::uint64_t Gallery::id_with(std::uint64_t fingerprint) {
  Statement row(database_, "SELECT id FROM exhibits WHERE genre = ? AND fingerprint = ?");
  return row.with(genre_, fingerprint).step() ? row.number() : 0;
}

void Gallery::add(const Exhibit& exhibit, std::uint64_t fingerprint) {
  Statement(database_,
            "INSERT OR IGNORE INTO exhibits (submitted, genre, fingerprint, title, author, fitness,"
            " tiebreak, puzzle, solution) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")
      .with(exhibit.submitted.empty() ? now() : exhibit.submitted, genre_, fingerprint,
            exhibit.title, exhibit.author, exhibit.fitness.first, exhibit.fitness.second,
            exhibit.puzzle, exhibit.solution)
      .step();
}

void Gallery::remove(std::uint64_t id) {
  Statement(database_, "DELETE FROM exhibits WHERE id = ?").with(id).step();
}

}  // namespace puzzlesmith::store
