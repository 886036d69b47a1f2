#include <fmt/core.h>

#include <algorithm>

#include "cli/chaos/drawing.h"
#include "cli/chaos/options.h"
#include "cli/verbs/verb.h"
#include "core/choices.h"
#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

constexpr std::array<std::string_view, 5> kind_names{"trajectories", "survival", "leaders",
                                                     "escapes", "collection"};

class PlotVerb final : public Verb {
 public:
  [[nodiscard]] Help help() const override {
    return {"plot", "Draw the chaos in a puzzle or a collection",
            "KIND is one of:\n"
            "  trajectories  each cell's candidates over time\n"
            "  survival      the share not yet escaped, with its fit, for up to nine puzzles\n"
            "  leaders       a plane of starting points, coloured by what leads in one cell\n"
            "  escapes       the same plane, coloured by the time to escape\n"
            "  collection    eta against the clues, and against the rating for people\n"
            "-o names an SVG, PNG or PDF. Any other output gets the numbers, as CSV.\n"
            "Example: puzzlesmith plot survival puzzle.txt -o survival.svg --csv survival.csv",
            "trajectories|survival|leaders|escapes|collection [FILE... | - | PUZZLE]"};
  }

  [[nodiscard]] std::vector<Option> options() override {
    using Text = std::string_view;
    std::vector<Option> all{
        {"--csv", "FILE", "Write the numbers too", [this](Text text) { order_.csv = text; }},
        {"--cell", "NAME", "The cell to follow, such as r4c7, or x12 in a formula",
         [this](Text text) { order_.view.cell = lower_case(text); }},
        {"--time", "T", "When it ends (default: the escape, or 150; leaders 30; escapes 100)",
         [this](Text text) {
           order_.view.time = real_number(text);
           if (order_.view.time <= 0 || order_.view.time > 100'000) {
             throw UsageError("expected a time above 0, and at most 100000");
           }
         }},
        {"--size", "N", fmt::format("A map's points each way (default: {})", order_.view.side),
         [this](Text text) {
           const std::uint64_t side = whole_number(text, 0);
           if (side < 2 || side > 1000) throw UsageError("expected a number from 2 to 1000");
           order_.view.side = static_cast<int>(side);
           has_size_ = true;
         }}};
    std::ranges::move(chaos_.list(""), std::back_inserter(all));
    return all;
  }

  [[nodiscard]] Exit run(Settings& settings) override {
    take_kind(settings.inputs);
    refuse_idle_options();
    chaos_.settle(settings);
    order_.options = chaos_.options;
    // A rating needs only the statistics to be right, but here the eye follows each curve.
    if (order_.kind == PlotKind::trajectories && !chaos_.has("--tolerance")) {
      order_.options.tolerance = 0.01;
    }
    return draw_plot(order_, settings);
  }

 private:
  void take_kind(std::vector<std::string>& operands) {
    try {
      order_.kind = one_of<PlotKind>(operands[0], kind_names);
    } catch (const std::invalid_argument& error) {
      throw UsageError(std::string("the kind of plot comes first; ") + error.what());
    }
    operands.erase(operands.begin());
    if (operands.empty()) operands = {"-"};
  }

  void refuse_idle_options() const {
    const auto refuse = [&](bool is_idle, std::string_view option) {
      if (!is_idle) return;
      throw UsageError(fmt::format("{} does not go with 'plot {}'", option,
                                   kind_names[static_cast<std::size_t>(order_.kind)]));
    };
    const bool rates = order_.kind == PlotKind::survival || order_.kind == PlotKind::collection;
    const bool is_map = order_.kind == PlotKind::leaders || order_.kind == PlotKind::escapes;
    refuse(rates && order_.view.cell, "--cell");
    refuse(rates && order_.view.time, "--time");
    refuse(!is_map && has_size_, "--size");
    for (const std::string_view option :
         {"--precision", "--trajectories", "--horizon", "--transient"}) {
      refuse(!rates && chaos_.has(option), option);
    }
  }

  PlotOrder order_;
  ChaosChoices chaos_;
  bool has_size_ = false;
};

}  // namespace

std::unique_ptr<Verb> make_plot() {
  return std::make_unique<PlotVerb>();
}

}  // namespace puzzlesmith::cli
