#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cli/verbs/verb.h"
#include "core/text/base64.h"
#include "core/text/characters.h"
#include "genres/table.h"

namespace puzzlesmith::cli {
namespace {

const Format* format_named(const Genre& genre, std::string_view name) {
  const auto found = std::ranges::find(genre.formats, name, &Format::name);
  return found == genre.formats.end() ? nullptr : &*found;
}

std::string list_of_formats() {
  std::string list;
  const Format* listed = nullptr;
  for (const Genre* genre : genres()) {
    if (std::exchange(listed, genre->formats.data()) == genre->formats.data()) continue;
    list += fmt::format("Formats for {}:\n", genre->name);
    for (const Format& format : genre->formats) {
      list += fmt::format("  {:<12}{:<13}{}\n", format.name, format.extension, format.summary);
    }
  }
  return list;
}

class Convert final : public BatchVerb {
 public:
  [[nodiscard]] Help help() const override {
    return {"convert", "Write puzzles in another format",
            list_of_formats() + "\nExample: puzzlesmith convert --to grid book.txt"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return {{"--to", "FORMAT", "Default: by the extension of -o, or else the first below",
             [this](std::string_view text) {
               name_ = lower_case(text);
               const auto has_it = [&](const Genre* genre) {
                 return format_named(*genre, name_) != nullptr;
               };
               if (std::ranges::none_of(genres(), has_it)) {
                 throw UsageError("no such format; 'convert --help' lists each genre's");
               }
             }}};
  }

  void prepare(const Settings& settings) override { output_ = settings.output; }

  [[nodiscard]] Pace pace() const override { return Pace::quick; }
  [[nodiscard]] bool has_view_for_people() const override { return false; }

  void answer(Page& page) const override {
    const Format& format = format_for(*page.batch().genre);
    if (page.audience() == Audience::json) {
      page.answer_each([&](std::size_t record) { write_json(page, record, format); });
      return;
    }
    if (format.is_binary && output_.empty() && ::isatty(STDOUT_FILENO) == 1) {
      throw UsageError(fmt::format("{} is a binary format; name a file with -o", format.name));
    }
    if (format.is_single && (page.size() > 1 || !page.batch().is_first)) {
      throw UsageError(fmt::format("a {} file holds one puzzle, and there are more", format.name));
    }
    if (page.batch().is_first) {
      page.text += format.header;
      page.records().write_heading(format, page.text);
      if (page.indexer) page.indexer->end_head(page.text);
    }
    const std::string placeholder = std::string(format.separator).append(format.placeholder);
    const auto write = [&](std::size_t record) {
      if (record > 0 || !page.batch().is_first) {
        page.text += format.separator;
      } else if (page.indexer) {
        page.indexer->index.lead = format.separator;
      }
      try {
        page.records().convert(record, format, page.text);
      } catch (const InputError& error) {
        page.report(record, error.cause(), format.placeholder);
      }
    };
    page.answer_each(write, placeholder);
  }

  [[nodiscard]] std::string_view footer(const Genre& genre) const override {
    return format_for(genre).footer;
  }

 private:
  [[nodiscard]] const Format& format_for(const Genre& genre) const {
    if (name_.empty()) {
      const Format* const named = format_of_file(genre, output_);
      return named == nullptr ? genre.formats.front() : *named;
    }
    const Format* format = format_named(genre, name_);
    if (format != nullptr) return *format;
    std::vector<std::string> names;
    std::ranges::transform(genre.formats, std::back_inserter(names),
                           [](const Format& each) { return std::string(each.name); });
    const bool variant_has_it =
        genre.name == "sudoku" && format_named(*genre_named("variant"), name_) != nullptr;
    throw UsageError(fmt::format(
        "{} has no format {}; {}", genre.name, name_,
        variant_has_it ? "add --genre variant to write it as a variant Sudoku with no further rule"
                       : "it has " + joined(names, ", ")));
  }

  static void write_json(Page& page, std::size_t record, const Format& format) {
    std::string text(format.header);
    page.records().write_heading(format, text);
    try {
      page.records().convert(record, format, text);
      text += format.footer;
      page.begin_json(record)
          .text(format.is_binary ? "base64" : "text", format.is_binary ? base64_of(text) : text)
          .end();
    } catch (const InputError& error) {
      page.report(record, error.cause(), "");
    }
  }

  std::string name_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Verb> make_convert() {
  return std::make_unique<Convert>();
}

}  // namespace puzzlesmith::cli
