#include <fmt/core.h>

#include <filesystem>

#include "cli/io/interrupts.h"
#include "cli/io/output.h"
#include "cli/run/feed.h"
#include "cli/shards/writer.h"
#include "cli/verbs/verb.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "draw/output/image.h"
#include "draw/output/pdf.h"
#include "draw/output/plate.h"

namespace puzzlesmith::cli {
namespace {

using draw::ImageFormat;

struct Sitting {
  PictureRequest request{};
  std::optional<ImageFormat> format{};
  std::optional<double> width{};
  std::optional<std::string> title{};
  std::string font{};
  bool is_mono = false;
};

/// Where a run's pictures go: the pages of one PDF, files of their own, or standard output.
class Album {
 public:
  Album(const Sitting& sitting, const Settings& settings, draw::Fonts& fonts)
      : sitting_(sitting), settings_(settings), fonts_(fonts), output_(settings.output) {
    if (output_.is_terminal()) throw UsageError("name a file for the picture, as in -o grid.png");
    if (sitting.format == ImageFormat::pdf) pdf_.emplace(fonts, draw::Properties{});
  }

  [[nodiscard]] const std::string& litter() const { return output_.temporary_path(); }
  /// Whether standard output carries the pictures, and so has no room for their names.
  [[nodiscard]] bool is_stream() const { return settings_.output.empty(); }

  /// Gives the file's name or, in a stream, the picture itself.
  [[nodiscard]] std::string add(const draw::Scene& scene, std::uint64_t number, bool is_alone) {
    if (pdf_) {
      pdf_->add_page(scene, sitting_.width);
      has_content_ = true;
      return settings_.output;
    }
    std::string bytes = encode(scene, *sitting_.format, fonts_, sitting_.width);
    if (is_stream() && sitting_.format == ImageFormat::svg) return bytes;
    if (is_alone) {
      output_.write(bytes);
      has_content_ = true;
      return settings_.output;
    }
    if (litter().empty()) throw UsageError("several pictures need -o FILE, which is numbered");
    std::filesystem::path path = settings_.output;
    path.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
    Output numbered(path);
    numbered.write(bytes);
    numbered.commit();
    numbered_.push_back(printable(path.string()));
    return path;
  }

  void close() {
    if (!numbered_.empty() && !settings_.json) {
      complain("puzzlesmith: wrote " + numbered_.front() +
               (numbered_.size() > 1 ? " to " + numbered_.back() : "") + "\n");
    }
    if (!has_content_) return;
    if (pdf_) output_.write(pdf_->finish());
    output_.commit();
  }

 private:
  const Sitting& sitting_;
  const Settings& settings_;
  draw::Fonts& fonts_;
  Output output_;
  std::optional<draw::Pdf> pdf_;
  bool has_content_ = false;
  std::vector<std::string> numbered_;
};

class Sketching {
 public:
  Sketching(const Sitting& sitting, Settings& settings)
      : sitting_(sitting), settings_(settings), album_(sitting, settings, fonts_) {
    settings.budget.stop = stop_.get_token();
    stop_on_interrupt(stop_, album_.litter());
    // This may start a thread, so it comes after the signals are seen to.
    fonts_.require_family();
  }

  Exit go() {
    constexpr std::size_t batch_size = 32;
    Feed feed(settings_, nullptr);
    Output lines("");
    AnswerWriter writer(lines, settings_);
    const bool has_lines = settings_.json || is_stream_of_lines();
    if (has_lines) writer.begin();
    for (std::optional<Batch> batch = feed.next(batch_size); batch;) {
      // Whether a picture is alone decides its file's name, so this reads ahead.
      std::optional<Batch> next = feed.next(batch_size);
      Page page(std::move(*batch), settings_, settings_.json ? Audience::json : Audience::pipe,
                Look::field);
      if (page.batch().records) draw_all(page, page.is_alone() && !next);
      if (has_lines) writer.flush(page);
      writer.finish(page);
      complain(page.messages);
      totals_ += page.totals;
      batch = std::move(next);
    }
    if (stop_.stop_requested()) {
      complain("puzzlesmith: interrupted\n");
      ++totals_.undecided;
    } else if (totals_.failed_inputs == 0) {
      album_.close();
      if (has_lines) writer.end(totals_, feed);
    }
    return totals_.exit_status();
  }

 private:
  [[nodiscard]] bool is_stream_of_lines() const {
    return album_.is_stream() && sitting_.format == ImageFormat::svg;
  }

  void draw_all(Page& page, bool is_alone) {
    try {
      const std::vector<Illustration> pictures = page.work_on_each([&](std::size_t record) {
        return page.records().illustrate(record, sitting_.request, page.budget());
      });
      page.answer_each([&](std::size_t record) {
        if (pictures[record].drawing) {
          show(page, record, pictures[record], is_alone);
        } else {
          refuse(page, record, pictures[record]);
        }
      });
    } catch (const NotInGenre& lack) {
      throw UsageError(message_about_lack(page.batch(), lack));
    }
  }

  void show(Page& page, std::size_t record, const Illustration& picture, bool is_alone) {
    const std::string title = sitting_.title.value_or(std::string(page.records().title(record)));
    try {
      // An SVG is shown in its viewer's fonts.
      if (sitting_.format != ImageFormat::svg) fonts_.require_characters(title);
    } catch (const draw::MissingCharacter& lack) {
      return page.report(record, lack.what(), "error\n");
    }
    const draw::Scene scene =
        plate_of(*picture.drawing, title, picture.words, !sitting_.is_mono, fonts_);
    const std::string result = album_.add(scene, page.number_of(record), is_alone);
    if (settings_.json) {
      JsonLine json = page.begin_json(record).text(album_.is_stream() ? "svg" : "picture", result);
      if (picture.verdict) json.text("verdict", to_string(*picture.verdict));
      json.end();
    } else if (is_stream_of_lines()) {
      page.text += result;
    }
  }

  static void refuse(Page& page, std::size_t record, const Illustration& picture) {
    const Verdict verdict = picture.cutoff == Cutoff::none ? *picture.verdict : Verdict::unknown;
    page.totals.note_failure(verdict);
    const std::string_view why =
        verdict == Verdict::unknown ? cutoff_words(picture.cutoff) : "--why draws the evidence";
    page.messages += message_about(page.batch().source, page.records().origins().lines[record],
                                   fmt::format("{}, so not drawn: {}", to_string(verdict), why));
    if (page.audience() == Audience::json) {
      JsonLine json = page.begin_json(record).text("verdict", to_string(verdict));
      if (picture.cutoff != Cutoff::none) json.text("cutoff", to_string(picture.cutoff));
      json.end();
    } else {
      page.text.append(to_string(verdict)).push_back('\n');
    }
  }

  const Sitting& sitting_;
  Settings& settings_;
  draw::Fonts fonts_{sitting_.font};
  Album album_;
  std::stop_source stop_;
  Totals totals_;
};

class Render final : public Verb {
 public:
  [[nodiscard]] Help help() const override {
    return {"render", "Draw a puzzle, its solution or a step as SVG, PNG or PDF",
            "Several puzzles make the pages of a PDF, or numbered files such as grid-1.png.\n"
            "Example: puzzlesmith render --step 12 puzzle.txt -o step.svg"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    using Text = std::string_view;
    return {{"--solution", "", "Draw the solution; in an SVG, moves are played",
             [this](Text /*none*/) { choose(Subject::solution); }},
            {"--why", "", "Draw how two solutions differ, or why there is none",
             [this](Text /*none*/) { choose(Subject::evidence); }},
            {"--step", "N", "Draw the Nth step of 'explain'",
             [this](Text text) {
               sitting_.request.step = whole_number(text, 1);
               choose(Subject::step);
             }},
            {"--to", "FORMAT", "svg, png or pdf (default: the extension of -o, or else svg)",
             [this](Text text) {
               sitting_.format = draw::format_of_file("." + std::string(text));
               if (!sitting_.format) throw UsageError("expected svg, png or pdf");
             }},
            {"--width", "N", "In pixels; for a PDF, in points",
             [this](Text text) {
               sitting_.width = read_number<unsigned>(text).value_or(0);
               if (sitting_.width < 16 || sitting_.width > 14400) {
                 throw UsageError("expected a whole number from 16 to 14400");
               }
             }},
            {"--title", "TEXT", "Write this above it (default: the puzzle's own title)",
             [this](Text text) { sitting_.title = text; }},
            {"--font", "FAMILY", "An installed font (default: Lato)",
             [this](Text text) { sitting_.font = text; }},
            switch_for("--mono", "Use only black, white and grey", sitting_.is_mono)};
  }

  void prepare(const Settings& settings) override {
    const std::string& file = settings.output;
    const std::optional<ImageFormat> named = draw::format_of_file(file);
    if (named && sitting_.format && named != sitting_.format) {
      throw UsageError("--to names another format than " + quote(file) + " does");
    }
    if (!sitting_.format) sitting_.format = file.empty() ? ImageFormat::svg : named;
    if (!sitting_.format) {
      throw UsageError(quote(file) + " does not end in .svg, .png or .pdf; --to names a format");
    }
    if (settings.json && file.empty() && sitting_.format != ImageFormat::svg) {
      throw UsageError("--json needs -o FILE for a PNG or a PDF");
    }
    refuse_to_replace_input(settings.inputs, file);
  }

  [[nodiscard]] Exit run(Settings& settings) override {
    if (!settings.output.empty() && !can_read_all(settings.inputs)) return Exit::bad_input;
    return Sketching(sitting_, settings).go();
  }

 private:
  void choose(Subject subject) {
    if (sitting_.request.subject != Subject::puzzle) {
      throw UsageError("give only one of --solution, --why and --step");
    }
    sitting_.request.subject = subject;
  }

  Sitting sitting_;
};

}  // namespace

std::unique_ptr<Verb> make_render() {
  return std::make_unique<Render>();
}

}  // namespace puzzlesmith::cli
