#include "sudoku/formats/read/row_collector.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <utility>

namespace puzzlesmith::sudoku {
namespace {

using Rows = std::vector<NumberedRow>;
using GridRows = std::span<const NumberedRow>;

constexpr std::size_t grid_rows = 9;
/// Grids with nothing between them are judged this many rows at a time.
constexpr std::size_t most_rows_held = grid_rows * 1024;

bool is_doubtful(const NumberedRow& numbered) {
  return numbered.row.doubtful;
}

std::size_t count_sure(const Rows& rows) {
  return rows.size() - std::ranges::count_if(rows, is_doubtful);
}

/// A row of dashes is a rule unless other rows write empty cells so, and likewise for the rest.
void drop_rules(Rows& rows) {
  if (count_sure(rows) == 0) return;
  std::string styles;
  for (const auto& [line, row] : rows) {
    if (!row.doubtful && styles.find(row.empty_style) == std::string::npos) {
      styles += row.empty_style;
    }
  }
  std::erase_if(rows, [&](const NumberedRow& numbered) {
    return numbered.row.doubtful && styles.find(numbered.row.empty_style) == std::string::npos;
  });
}

/// The rows, if they make whole grids. Else none.
Rows whole_grids(Rows rows) {
  drop_rules(rows);
  if (rows.size() % grid_rows != 0) std::erase_if(rows, is_doubtful);
  return rows.size() % grid_rows == 0 ? rows : Rows{};
}

/// The number of fields that most of the spreadsheet rows have.
std::size_t usual_fields(GridRows rows) {
  std::vector<std::size_t> fields;
  for (const auto& [line, row] : rows) {
    if (row.fields > 0) fields.push_back(row.fields);
  }
  std::ranges::sort(fields);
  return fields.size() < 2 ? grid_rows : fields[(fields.size() - 1) / 2];
}

std::string fault_in(const Row& row, std::size_t number, GridRows grid) {
  const std::string name = "row " + std::to_string(number);
  if (!row.stray.empty()) {
    return name + " has " + quote(row.stray) + ", expected 1 to 9, or . for empty";
  }
  if (row.size != grid_rows) return name + " has " + describe_size(row.size, "cell", grid_rows);
  if (row.fields > 0 && row.fields != usual_fields(grid)) {
    return name + " has " + describe_size(row.fields, "cell", usual_fields(grid));
  }
  const auto has_marks = [](const NumberedRow& other) { return other.row.has_pencil_marks; };
  if (row.run_together && std::ranges::any_of(grid, has_marks)) {
    return name + " is not nine lists of pencil marks, as other rows are";
  }
  return {};
}

/// Adds the first fault in a row, and says whether there was one.
bool add_row_fault(GridRows rows, PuzzleList& list) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    std::string cause = fault_in(rows[index].row, index + 1, rows);
    if (cause.empty()) continue;
    list.add_fault(rows[index].line, std::move(cause));
    return true;
  }
  return false;
}

void add_grid(GridRows rows, PuzzleList& list) {
  if (add_row_fault(rows, list)) return;
  const auto starts_empty = [](const NumberedRow& each) { return each.row.cells[0] == all_digits; };
  if (usual_fields(rows) > grid_rows && std::ranges::all_of(rows, starts_empty)) {
    list.add_fault(rows[0].line, "the first and last columns are both empty; keep only the nine");
    return;
  }
  Marks marks;
  for (std::size_t index = 0; index < grid_rows; ++index) {
    std::ranges::copy(rows[index].row.cells, &marks[index * grid_rows]);
  }
  list.add(rows[0].line, Puzzle(marks));
}

/// Adds the rows as grids, and says whether they made whole ones.
bool add_grids(const Rows& rows, PuzzleList& list) {
  const Rows whole = whole_grids(rows);
  for (std::size_t first = 0; first < whole.size(); first += grid_rows) {
    add_grid(std::span(whole).subspan(first, grid_rows), list);
  }
  return !whole.empty();
}

void add_misfit(Rows rows, PuzzleList& list) {
  if (count_sure(rows) == 0) return;
  drop_rules(rows);
  const auto& [line, first] = rows[0];
  if (rows.size() == 1 && first.size != grid_rows) {
    list.add_fault(line, "the line has " + describe_size(first.size, "cell", cell_count) +
                             " for a puzzle or 9 for a row");
  } else if (rows.size() > grid_rows + 1 || !add_row_fault(rows, list)) {
    const bool unclear = rows.size() > grid_rows && count_sure(rows) < grid_rows;
    list.add_fault(line, "the grid has " + describe_size(rows.size(), "row", grid_rows) +
                             (unclear ? "; some could be empty rows or only spacing" : ""));
  }
}

/// Where every row has had the same gap after it, a wider gap ends the grid.
bool ends_even_spacing(const Rows& rows, std::uint64_t next_line) {
  if (rows.size() < 4) return false;
  const std::uint64_t gap = rows[1].line - rows[0].line;
  const auto differs = [&](const NumberedRow& a, const NumberedRow& b) {
    return b.line - a.line != gap;
  };
  return gap > 1 && std::ranges::adjacent_find(rows, differs) == rows.end() &&
         next_line - rows.back().line > gap;
}

}  // namespace

void RowCollector::add(std::uint64_t line, Row row, PuzzleList& list) {
  paragraph_.push_back({line, std::move(row)});
  const bool enough = paragraph_.size() >= most_rows_held;
  // A few more rows may be needed to finish the last grid, when some were rules.
  if (enough &&
      (paragraph_.size() >= most_rows_held + 2 * grid_rows || !whole_grids(paragraph_).empty())) {
    end_paragraph(list);
  }
}

void RowCollector::end_paragraph(PuzzleList& list) {
  if (paragraph_.empty()) return;
  Rows paragraph = std::exchange(paragraph_, {});
  if (ends_even_spacing(unfinished_, paragraph[0].line))
    add_misfit(std::exchange(unfinished_, {}), list);
  Rows joined = unfinished_;
  std::ranges::copy(paragraph, std::back_inserter(joined));
  const std::size_t sure = count_sure(joined);
  if ((unfinished_.empty() || sure <= grid_rows) && add_grids(joined, list)) {
    unfinished_.clear();
  } else if (sure < grid_rows && joined.size() < 4 * grid_rows) {
    unfinished_ = std::move(joined);
  } else if (joined.size() == sure && paragraph.size() == 6 && unfinished_.size() == 6) {
    // Blank lines part the bands, and nothing parts the grids.
    add_grid(std::span(joined).first(grid_rows), list);
    unfinished_.assign(joined.begin() + grid_rows, joined.end());
  } else if (unfinished_.empty()) {
    add_misfit(std::move(paragraph), list);
  } else {
    add_misfit(std::exchange(unfinished_, {}), list);
    paragraph_ = std::move(paragraph);
    end_paragraph(list);
  }
}

void RowCollector::end_grids(PuzzleList& list) {
  end_paragraph(list);
  add_misfit(std::exchange(unfinished_, {}), list);
}

bool RowCollector::is_within_grid() const {
  return !paragraph_.empty() && (unfinished_.size() + paragraph_.size()) % grid_rows != 0;
}

}  // namespace puzzlesmith::sudoku
