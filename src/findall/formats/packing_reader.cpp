#include "findall/formats/packing_reader.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/choices.h"
#include "findall/formats/drawings.h"
#include "findall/formats/pieces.h"

namespace puzzlesmith::findall {
namespace {

using Word = Statement::Word;

struct Section {
  std::uint64_t line = 0;
  Statement statement;
  Lines drawing{};
};

/// For "6x10", rows first.
std::optional<Cell> size_in(std::string_view text) {
  const std::string lower = lower_case(text);
  for (const std::string_view mark : {"x", "×", "by"}) {
    const std::vector<std::string_view> parts = split_at(lower, mark);
    const auto rows = read_number<int>(trim(parts[0]));
    const auto columns = read_number<int>(trim(parts.back()));
    if (parts.size() == 2 && rows && columns) return Cell{*rows, *columns};
  }
  return std::nullopt;
}

std::vector<Section> sections_in(const Lines& lines, Heading& heading) {
  std::vector<Section> sections;
  for (const Line& line : lines) {
    const std::string_view text = trim(line.text);
    if (std::optional<Statement> statement = statement_in(text)) {
      sections.push_back({line.number, std::move(*statement)});
    } else if (text.starts_with("//") || (text.starts_with("# ") && is_prose(text))) {
      continue;
    } else if (sections.empty()) {
      if (heading.title.empty()) heading.title = text;
    } else if (is_prose(text)) {
      throw InputError(line.number, quote(text) +
                                        " is neither part of a drawing nor a line that starts with "
                                        "title, board, pieces, piece, moves, use or count");
    } else if (!text.empty() || !sections.back().drawing.empty()) {
      sections.back().drawing.push_back(line);
    }
  }
  for (Section& section : sections) {
    while (!section.drawing.empty() && trim(section.drawing.back().text).empty()) {
      section.drawing.pop_back();
    }
  }
  return sections;
}

/// Rows may also follow the colon, with slashes between them.
Lines drawing_in(const Section& section) {
  Lines drawing;
  for (const std::string_view row : parts_of(section.statement.value, "/")) {
    drawing.push_back({section.line, std::string(row)});
  }
  drawing.insert(drawing.end(), section.drawing.begin(), section.drawing.end());
  return drawing;
}

Rows drawn_board(const Section& section) {
  const std::optional<Cell> size = size_in(section.statement.label + section.statement.value);
  if (size && section.drawing.empty()) {
    if (std::min(size->row, size->column) < 1 || std::max(size->row, size->column) > longest_side) {
      throw InputError(section.line, "a board has from 1 to 200 rows and columns");
    }
    Rows rectangle(size->row, std::string(size->column, open_cell));
    return rectangle;
  }
  Lines drawing = size ? section.drawing : drawing_in(section);
  std::erase_if(drawing, [](const Line& line) { return trim(line.text).empty(); });
  if (drawing.empty())
    throw InputError(section.line,
                     "draw the board with # for each cell, or give a size such as 6x10");
  Rows rows = rows_in(drawing);
  if (size &&
      Cell{static_cast<int>(rows.size()),
           static_cast<int>(std::ranges::max(rows, {}, &std::string::size).size())} != *size) {
    throw InputError(section.line, "the board that is drawn is not of this size");
  }
  return rows;
}

/// The symbol that stands for an open cell.
char marker_in(const Rows& rows, const Setup& setup) {
  std::set<char> symbols;
  for (const std::string& row : rows) {
    symbols.insert(row.begin(), row.end());
  }
  if (symbols.contains(open_cell)) return open_cell;
  std::erase_if(symbols,
                [](char c) { return std::string_view(" .-_").find(c) != std::string_view::npos; });
  if (symbols == std::set{'0', '1'} && std::ranges::count(setup.kinds, '0', &Kind::name) == 0)
    return '1';
  if (symbols.size() != 1) return no_cell;
  // One letter among dots is a given piece if it has that piece's shape, and else the marker.
  Rows only = rows;
  clear_gaps(only);
  const auto is_given = [&](const Patch& patch) {
    const auto kind = std::ranges::find(setup.kinds, patch.symbol, &Kind::name);
    return kind != setup.kinds.end() &&
           std::ranges::count(orientations(kind->shape, setup.moves), shape_of(patch.cells)) > 0;
  };
  return std::ranges::all_of(patches_in(only), is_given) ? no_cell : *symbols.begin();
}

void read_board(const Section& section, Setup& setup) {
  Rows rows = drawn_board(section);
  const char marker = marker_in(rows, setup);
  for (std::string& row : rows) {
    std::ranges::replace(row, marker, open_cell);
    setup.columns = std::max(setup.columns, static_cast<int>(row.size()));
  }
  clear_gaps(rows, marker == '1' ? " -_0" : " -_");
  setup.rows = static_cast<int>(rows.size());
  for (const Patch& patch : patches_in(rows)) {
    setup.board.insert(setup.board.end(), patch.cells.begin(), patch.cells.end());
    try {
      if (patch.symbol != open_cell) setup.givens.push_back(placement_of(patch, setup));
    } catch (const std::invalid_argument& fault) {
      const auto row = static_cast<std::size_t>(patch.cells[0].row);
      throw InputError(row < section.drawing.size() ? section.drawing[row].number : section.line,
                       fault.what());
    }
  }
  if (setup.board.empty()) throw InputError(section.line, "the board has no cell");
  std::ranges::sort(setup.board);
}

std::size_t choice_in(const Line& value, std::initializer_list<std::string_view> words) {
  try {
    return one_of<std::size_t>(trim(value.text), words);
  } catch (const std::invalid_argument& fault) {
    throw InputError(value.number, quote(value.text) + ": " + fault.what());
  }
}

void read_rule(const Section& section, Setup& setup, Heading& heading) {
  const Line value{section.line, section.statement.label + section.statement.value};
  if (!section.drawing.empty()) {
    throw InputError(section.drawing[0].number, "a drawing must follow 'board:' or 'pieces:'");
  }
  const Word word = section.statement.word;
  if (word == Word::title) heading.title = value.text;
  if (word == Word::moves)
    setup.moves = static_cast<Moves>(choice_in(value, {"turn and flip", "turn", "none"}));
  if (word == Word::use) setup.uses_all = choice_in(value, {"all", "some"}) == 0;
  if (word == Word::count) heading.is_distinct = choice_in(value, {"all", "distinct"}) == 1;
}

}  // namespace

std::optional<Statement> statement_in(std::string_view line) {
  constexpr std::array<std::string_view, 7> words{"title", "board", "pieces", "piece",
                                                  "moves", "use",   "count"};
  line = trim(line);
  const std::size_t end = std::min(line.find_first_of(": \t="), line.size());
  if (end < 3 || end > 6) return std::nullopt;
  const auto* const word = std::ranges::find(words, lower_case(line.substr(0, end)));
  if (word == words.end()) return std::nullopt;
  const std::string_view rest = line.substr(end);
  const std::size_t colon = rest.find_first_of(":=");
  Statement statement{.word = static_cast<Word>(word - words.begin()),
                      .has_colon = colon != std::string_view::npos};
  if (statement.has_colon) statement.label = trim(rest.substr(0, colon));
  (statement.has_colon || statement.word != Word::piece ? statement.value : statement.label) =
      trim(rest.substr(statement.has_colon ? colon + 1 : 0));
  return statement;
}

bool is_prose(std::string_view line) {
  // A drawing's letters come in runs of one, so a word has more different ones in a row.
  const auto is_word = [](std::string_view word) {
    const std::string_view letters = trim(word, ".,:;!?()'\"");
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    return letters.size() >= 4 && is_letter(letters[0]) &&
           std::ranges::all_of(letters.substr(1), is_small) &&
           5 * std::set<char>(letters.begin(), letters.end()).size() > 3 * letters.size();
  };
  return std::ranges::any_of(words_in(line), is_word);
}

Setup read_setup(const Lines& lines, Heading& heading) {
  const std::vector<Section> sections = sections_in(lines, heading);
  Setup setup;
  std::vector<Stated> pieces;
  const Section* board = nullptr;
  bool has_pieces = false;
  for (const Section& section : sections) {
    const auto& [word, label, value, has_colon] = section.statement;
    has_pieces = has_pieces || word == Word::pieces || word == Word::piece;
    if (word == Word::board) {
      board = &section;
    } else if (word == Word::pieces) {
      add_listed({section.line, value}, pieces, setup.moves);
      add_drawn(section.drawing, pieces);
    } else if (word == Word::piece) {
      add_piece({section.line, label}, drawing_in(section), pieces);
    } else {
      read_rule(section, setup, heading);
    }
  }
  if (board == nullptr) throw InputError(lines[0].number, "there is no line 'board:'");
  if (!has_pieces) throw InputError(board->line, "there is no line 'pieces:'");
  setup.kinds = kinds_of(pieces, setup.moves);
  read_board(*board, setup);
  return setup;
}

}  // namespace puzzlesmith::findall
