#include "studio/sets/pages/chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "studio/pages/words.h"

namespace puzzlesmith::studio {
namespace {

/// Times and values.
using Series = std::vector<std::pair<double, double>>;

Series records_among(Series points) {
  std::ranges::sort(points);
  Series records;
  for (const auto& point : points) {
    if (records.empty() || point.second > records.back().second) records.push_back(point);
  }
  return records;
}

/// The least round step of which five span the range.
double round_step(double range) {
  const double power = std::pow(10, std::floor(std::log10(std::max(range / 5, 1.0))));
  for (const double factor : {1, 2, 5}) {
    if (5 * factor * power >= range) return factor * power;
  }
  return 10 * power;
}

double round_time_step(double seconds) {
  for (const double step : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800}) {
    if (4 * step >= seconds) return step;
  }
  return 3600 * round_step(seconds / 3600);
}

/// In a square of 100.
std::string steps_through(const Series& series, double seconds, double top) {
  std::string path;
  for (const auto& point : series) {
    const double x = 100 * point.first / seconds;
    const double y = 100 - 100 * point.second / top;
    path +=
        path.empty() ? fmt::format("M{:.2f} {:.1f}", x, y) : fmt::format("H{:.2f}V{:.1f}", x, y);
  }
  return path.empty() ? path : path + "H100";
}

}  // namespace

std::string fitness_chart(std::span<const store::Milestone> milestones,
                          std::span<const store::Kin> kin, double seconds, std::string_view unit) {
  Series best{{0, 0}};
  Series worst;
  for (const store::Milestone& milestone : milestones) {
    best.emplace_back(milestone.seconds, milestone.best);
    worst.emplace_back(milestone.seconds, milestone.worst);
  }
  for (const store::Kin& stage : kin) {
    best.emplace_back(stage.found_at, stage.fitness);
  }
  best = records_among(std::move(best));
  seconds = std::max(seconds, 0.1);
  const double step = round_step(best.back().second);
  const int lines = static_cast<int>(best.back().second / step) + 1;

  std::string svg =
      fmt::format(R"(<svg class="chart" role="img" aria-label="The best rose to {} {} in {}">)",
                  best.back().second, unit, time_in_words(best.back().first));
  for (int line = 0; line <= lines; ++line) {
    svg += fmt::format(R"(<line x2="100%" y1="{0:.1f}%" y2="{0:.1f}%"/>)"
                       R"(<text x="-8" y="{0:.1f}%" dy="4" text-anchor="end">{1}</text>)",
                       100 - 100.0 * line / lines, line * step);
  }
  const double time_step = round_time_step(seconds);
  for (int tick = 0; tick * time_step <= seconds && tick <= 5; ++tick) {
    svg += fmt::format(R"(<text x="{:.1f}%" y="100%" dy="19" text-anchor="middle">{}</text>)",
                       100 * tick * time_step / seconds, time_in_words(tick * time_step));
  }
  return svg + fmt::format(R"(<svg viewBox="0 0 100 100" preserveAspectRatio="none">)"
                           R"(<path class="area" d="{0}V100z"/><path class="worst" d="{1}"/>)"
                           R"(<path class="best" d="{0}"/></svg></svg>)",
                           steps_through(best, seconds, lines * step),
                           steps_through(worst, seconds, lines * step));
}

}  // namespace puzzlesmith::studio
