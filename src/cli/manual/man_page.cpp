#include <fmt/core.h>

#include "cli/manual/reference.h"
#include "core/text/parts.h"

namespace puzzlesmith::cli {
namespace {

std::string roff_text(std::string_view text) {
  std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  while (!text.empty()) {
    const char32_t letter = take_character(text);
    if (letter == '\\' || letter == '-' || letter == '\'') {
      escaped += letter == '\\' ? "\\e" : (letter == '-' ? "\\-" : "\\(aq");
    } else if (letter > 127) {
      escaped += fmt::format("\\[u{:04X}]", static_cast<unsigned>(letter));
    } else {
      escaped += static_cast<char>(letter);
    }
  }
  return escaped;
}

std::string roff_options(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    std::vector<std::string> names;
    for (const std::string_view name : parts_of(option.names, ",")) {
      names.push_back("\\fB" + roff_text(name) + "\\fR");
    }
    text += ".TP\n" + joined(names, ", ");
    if (!option.value.empty()) text += " \\fI" + roff_text(option.value) + "\\fR";
    std::string_view before = "\n";
    for (const std::string_view line : parts_of(option.help, "\n")) {
      text.append(std::exchange(before, "\n.br\n")).append(roff_text(line));
    }
    text += '\n';
  }
  return text;
}

/// Examples and tables keep their lines.
std::string roff_details(std::string_view details) {
  std::string text;
  bool is_filled = true;
  while (!details.empty()) {
    const std::string_view line = details.substr(0, details.find('\n'));
    details.remove_prefix(std::min(line.size() + 1, details.size()));
    const bool is_prose = !line.starts_with("Example") && !line.starts_with(' ');
    if (std::exchange(is_filled, is_prose) != is_prose)
      text += is_prose ? ".fi\n.PP\n" : ".PP\n.nf\n";
    if (!line.empty()) text += roff_text(line) + "\n";
  }
  return is_filled ? text : text + ".fi\n";
}

}  // namespace

std::string man_page(const Reference& reference) {
  std::string page = R"(.TH PUZZLESMITH 1 "" "puzzlesmith )" PUZZLESMITH_VERSION R"("
.ad l
.nh
.SH NAME
puzzlesmith \- check, solve, rate, make and print puzzles
.SH SYNOPSIS
\fBpuzzlesmith\fR \fIVERB\fR [\fIoptions\fR] [\fIFILE\fR... | \- | \fIPUZZLE\fR]
.SH DESCRIPTION
It tells whether a puzzle has exactly the solutions intended and how hard it is, and makes better
ones. The genre and the format are told from the content.
.PP
On a terminal, output is for people. Piped, it is one line for each puzzle, with tab-separated
fields, of which the first is the answer. It can be piped into the next verb.
A search that is cut short says \fBunknown\fR.
.SH OPTIONS OF EVERY VERB
)" + roff_options(reference.common) +
                     ".SH VERBS\n";
  for (const auto& [help, options] : reference.verbs) {
    page += fmt::format(".SS {} {}\n{}\n.PP\n{}{}", help.name, roff_text(help.operands),
                        roff_text(help.summary), roff_details(help.details), roff_options(options));
  }
  return page + R"(.SH EXIT STATUS
0 if every puzzle is as intended, 1 if some puzzle is not, 2 for bad input or usage, and 3 if some
puzzle was undecided. 2 outranks 1, which outranks 3.
.SH ENVIRONMENT
\fBNO_COLOR\fR turns colour off. \fBXDG_DATA_HOME\fR and \fBXDG_CONFIG_HOME\fR move the store and
the studio's settings.
.SH SEE ALSO
The manual and the examples are in \fIshare/doc/puzzlesmith\fR, under the program's prefix.
)";
}

}  // namespace puzzlesmith::cli
