#include "cli/books/manuscript.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "book/commission.h"
#include "cli/io/numbers.h"
#include "cli/io/output.h"
#include "cli/option.h"
#include "cli/run/feed.h"
#include "core/choices.h"
#include "draw/output/fonts.h"

namespace puzzlesmith::cli {
namespace {

/// A recipe's files are beside it. The name can no longer be taken for a puzzle, or for "-".
std::string beside(const std::string& recipe, const std::string& name) {
  const std::filesystem::path folder =
      recipe.starts_with("/dev/") ? "" : std::filesystem::path(recipe).parent_path();
  return folder.empty() && name == "-" ? "./-" : (folder / name).string();
}

/// Those of its options that this verb takes, with each file's text in place of its name.
GenreChoices options_for(std::string_view verb, const book::Order& order,
                         const std::string& recipe) {
  GenreChoices choices;
  if (order.genre == nullptr) return choices;
  for (const GenreOption& option : order.genre->options) {
    const auto given = order.options.find(option.name);
    if (given == order.options.end() || !is_option_of(verb, option)) continue;
    choose(option, option.is_file ? beside(recipe, given->second) : given->second, choices);
  }
  return choices;
}

std::string command_for(const book::Order& order, const GenreChoices& choices) {
  std::string command = fmt::format("generate --genre {} -n {} --seed {}", order.genre->name,
                                    order.count, order.seed.value());
  for (const auto& [name, value] : choices) {
    command.append(" ").append(name).append(value.empty() ? "" : " ").append(value);
  }
  return command;
}

/// These cost little to find now, and much after the puzzles are made.
void require_fonts_for(const book::Design& design) {
  draw::Fonts fonts(design.font);
  for (const std::string* text :
       {&design.title, &design.subtitle, &design.author, &design.copyright}) {
    fonts.require_characters(*text);
  }
}

}  // namespace

Manuscript::Manuscript(const Settings& settings, GenreChoices design)
    : settings_(settings), design_(std::move(design)), book_{book::with_choices({}, design_)} {}

void Manuscript::gather() {
  bar_.emplace(std::ranges::count(inputs_, "-") == 0 || ::isatty(STDIN_FILENO) != 1, std::nullopt);
  try {
    for (const std::string& argument : settings_.inputs) {
      read_input(argument);
    }
  } catch (const Stopped&) {
    ++totals_.undecided;
  }
  bar_.reset();
}

void Manuscript::read_input(const std::string& argument) {
  const std::string source = name_of_input(argument);
  try {
    Input input(argument, settings_.budget.stop);
    input.prompt();
    LineReader lines(input.source());
    while (lines.peek_further()) {
    }
    if (book::looks_like_recipe(lines.peek())) return follow(book::read_recipe(lines), source);
    add_section({.genre = settings_.genre, .options = settings_.choices});
    read(sections_.size() - 1, lines, source);
  } catch (const InputError& error) {
    report_failure(source, error);
  }
}

void Manuscript::follow(book::Recipe recipe, const std::string& source) {
  if (settings_.inputs.size() > 1) {
    throw InputError(0, "a recipe must be the only input; its sections can name files");
  }
  if (settings_.genre != nullptr || !settings_.choices.empty()) {
    throw InputError(0, "with a recipe, a genre and its options go in the sections");
  }
  if (design_.contains("--allow") && recipe.design.contains("--allow")) {
    design_["--allow"] += "," + recipe.design["--allow"];
  }
  design_.merge(recipe.design);
  book_.design = book::with_choices({}, design_);
  if (settings_.seed != 0) recipe.seed = settings_.seed;
  if (std::ranges::any_of(recipe.sections, [](const auto& order) { return order.count > 0; })) {
    if (settings_.output.empty() || settings_.output.starts_with("/dev/")) {
      throw UsageError("new puzzles are saved beside their book, so name it, as in -o book.pdf");
    }
    require_fonts_for(book_.design);
    saved_.emplace(settings_.output);
  }

  // Puzzles that are there already come first, so that new ones can keep clear of them.
  std::vector<std::unique_ptr<Maker>> makers;
  for (std::size_t section = 0; section < recipe.sections.size(); ++section) {
    book::Order order = recipe.sections[section];
    order.seed = seed_of_section(recipe, section);
    try {
      makers.push_back(prepare(section, std::move(order), source));
    } catch (const std::invalid_argument& error) {
      throw InputError(recipe.sections[section].line, error.what());
    } catch (const UsageError& error) {
      throw InputError(recipe.sections[section].line, error.what());
    }
  }
  for (std::size_t section = 0; section < makers.size(); ++section) {
    if (makers[section] && totals_.exit_status() == Exit::as_intended) {
      make(section, *makers[section], source);
    }
  }
}

std::unique_ptr<Maker> Manuscript::prepare(std::size_t section, book::Order order,
                                           const std::string& source) {
  const GenreChoices making = options_for("generate", order, source);
  order.options = options_for("book", order, source);
  if (order.genre != nullptr) require_choices_of(*order.genre, making);
  if (order.count > 0) order.made_by = command_for(order, making);
  add_section(order);
  if (order.count == 0) {
    inputs_.push_back(beside(source, order.file));
    refuse_to_replace_input(inputs_, settings_.output);
    read_file(section, inputs_.back());
    return nullptr;
  }
  const std::optional<std::string> file = saved_->take(order.made_by);
  if (!file) return order.genre->open_maker(making);
  report({.text = printable(*file) + ": using the puzzles that were saved here"});
  read_file(section, *file);
  return nullptr;
}

void Manuscript::make(std::size_t section, const Maker& maker, const std::string& source) {
  const book::Order& order = sections_[section].order;
  const auto show = [&](std::uint64_t done) {
    bar_->show(fmt::format("section {}: made {} of {}", section + 1, done, order.count));
  };
  const book::Commission made =
      commission(maker, order.count, order.seed.value(), proofreader_, settings_.budget, show);
  if (settings_.budget.stop.stop_requested()) throw Stopped{};
  if (!made.failure.empty()) {
    report({book::Remark::Kind::undecided,
            fmt::format("{}:{}: {}", printable(source), order.line, made.failure)});
    return;
  }
  LineReader lines(source_of(made.text));
  read(section, lines, fmt::format("<section {}>", section + 1));
}

void Manuscript::add_section(const book::Order& order) {
  sections_.push_back({order, ""});
  book_.sections.push_back(section_for(order, book_.design));
}

void Manuscript::read_file(std::size_t section, const std::string& path) {
  try {
    Input input(path, settings_.budget.stop);
    LineReader lines(input.source());
    read(section, lines, path);
  } catch (const InputError& error) {
    report_failure(path, error);
  }
}

void Manuscript::read(std::size_t section, LineReader& lines, const std::string& source) {
  constexpr std::size_t batch_size = 256;
  book::Order& order = sections_[section].order;
  const book::Allowances allowances = book::with_choices(book_.design, order.design).allowances;
  const std::unique_ptr<RecordReader> reader = open_records(lines, order.genre, order.options);
  const std::uint64_t before = proofreader_.count();
  while (const std::unique_ptr<Records> records = reader->next(batch_size)) {
    std::vector<book::Remark> remarks;
    try {
      remarks = proofreader_.admit(*records, source, allowances, settings_.budget,
                                   book_.sections[section]);
    } catch (const NotInGenre& lack) {
      throw UsageError(message_about_lack({.genre = order.genre, .source = source}, lack));
    }
    if (settings_.budget.stop.stop_requested()) throw Stopped{};
    for (const std::string& note : records->origins().notes) {
      report({.text = printable(source) + ": hint: " + note});
    }
    std::ranges::for_each(remarks, [this](const book::Remark& remark) { report(remark); });
    for (std::size_t record = 0; saved_ && record < records->origins().size(); ++record) {
      if (records->origins().fault(record) != nullptr) continue;
      records->convert(record, order.genre->formats[0], sections_[section].text);
    }
    totals_.records = proofreader_.count();
    bar_->show("checked " + counted(totals_.records, "puzzle"));
  }
  if (proofreader_.count() == before) throw InputError(0, "no puzzle found");
}

void Manuscript::report(const book::Remark& remark) {
  using Kind = book::Remark::Kind;
  totals_.bad_records += remark.kind == Kind::bad_input ? 1 : 0;
  totals_.not_as_intended += remark.kind == Kind::not_as_intended ? 1 : 0;
  totals_.undecided += remark.kind == Kind::undecided ? 1 : 0;
  const auto hidden = bar_->hide();
  complain(remark.text + "\n");
}

void Manuscript::report_failure(const std::string& source, const InputError& error) {
  const std::string message = message_about(source, error.line(), error.cause());
  report({book::Remark::Kind::bad_input, std::string(trim(message, "\n"))});
}

std::optional<std::string> Manuscript::save() const {
  if (!saved_) return std::nullopt;
  saved_->save(design_, sections_, inputs_);
  return saved_->recipe_path();
}

}  // namespace puzzlesmith::cli
