// The entry in the genre table for SAT problems in DIMACS.

#include "cnf/genre.h"

#include <array>

#include "cnf/records.h"

namespace puzzlesmith::cnf {
namespace {

constexpr std::array<Format, 2> formats{{
    {.name = "dimacs", .extension = ".cnf", .summary = "A clause on each line"},
    {.name = "line", .summary = "The whole formula on one line"},
}};

void check_choices(const GenreChoices& /*given*/) {}

std::unique_ptr<RecordReader> open(LineReader& lines, const GenreChoices& /*given*/) {
  const auto fill = [reader = Reader(lines)](std::size_t wanted, FormulaList& list) mutable {
    list = reader.next(wanted);
  };
  return reader_of<Entry>(fill, make_records);
}

std::unique_ptr<Maker> open_maker(const GenreChoices& /*given*/) {
  throw std::invalid_argument("cnf has no generator; 'convert --to dimacs' encodes a Sudoku");
}

}  // namespace

constinit const Genre genre{.name = "cnf",
                            .formats = formats,
                            .options = {},
                            .check_choices = check_choices,
                            .recognises = looks_like_dimacs,
                            .open = open,
                            .open_maker = open_maker};

}  // namespace puzzlesmith::cnf
