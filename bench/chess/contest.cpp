// Chess problems beside Popeye: the same solutions, and the ratio of CPU times for each kind of
// stipulation. Without Popeye it compares our two engines.

#include "../contest.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "../race.h"
#include "chess/choices.h"
#include "chess/formats/reader.h"
#include "chess/study/check.h"
#include "popeye.h"
#include "random_problems.h"

namespace puzzlesmith::bench {
namespace {

struct ChessSetting {
  std::string popeye;
  std::vector<std::string> files;
  std::string kinds;
  std::uint64_t random = 0;
  std::uint64_t most = unlimited;
  std::uint64_t seed = 1;
  double cap = 10;
};

/// Shorter times are lost in the noise of Popeye's start.
constexpr double least_timed = 0.005;
constexpr std::size_t most_compared = 20'000;

std::string kind_of(const chess::Stipulation& stipulation) {
  const std::string name = to_string(stipulation);
  const bool is_numbered = name[0] == '#' && stipulation.moves <= 6;
  return is_numbered ? name : name.substr(0, name.find_first_of("#=") + 1) + "n";
}

using Groups = std::map<std::string, std::vector<chess::Part>>;

void add_file(const std::string& path, Groups& groups, std::size_t& refused) {
  const std::string text = read_file(path);
  LineReader lines(source_of(text));
  chess::Reader reader(lines, std::nullopt);
  while (const std::optional<chess::Record> record = reader.next()) {
    if (!record->problem) {
      ++refused;
      continue;
    }
    for (const chess::Part& part : parts_of(*record->problem)) {
      groups[kind_of(part.stipulation)].push_back(part);
    }
  }
}

/// Three in four have a solution, if a few thousand draws find one.
void add_random(const ChessSetting& setting, Groups& groups) {
  const std::vector<std::string> usual{"#1",      "#2",      "#3",      "=2",      "s#1",
                                       "s#2",     "r#2",     "h#1",     "h#2",     "h#1.5",
                                       "h#2.5",   "h=2",     "s=2",     "ser-#3",  "ser-=3",
                                       "ser-h#4", "ser-h=3", "ser-s#3", "ser-r#3", "semi-r#2"};
  const std::vector<std::string> kinds =
      setting.kinds.empty() ? usual : chess::keys_in(setting.kinds);
  chess::RandomProblems problems(setting.seed);
  for (std::uint64_t number = 0; number < setting.random; ++number) {
    const chess::Stipulation stipulation = chess::parse_stipulation(kinds[number % kinds.size()]);
    chess::Problem problem = problems.next(stipulation, 10);
    const bool is_free = number / kinds.size() % 4 == 3 || stipulation.moves > 3;
    for (int draws = is_free ? 0 : 3000; draws > 0; --draws) {
      const chess::Options any{.finds_duals = false, .limit = 1};
      if (check(problem, {.threads = 1}, any).parts[0].count.solutions > 0) break;
      problem = problems.next(stipulation, 10);
    }
    groups[to_string(stipulation)].push_back(parts_of(problem)[0]);
  }
}

Groups groups_of(const ChessSetting& setting) {
  Groups groups;
  std::size_t refused = 0;
  for (const std::string& path : setting.files) {
    add_file(path, groups, refused);
  }
  if (refused > 0) fmt::print("{} problems are not orthodox or not supported.\n", refused);
  std::erase_if(groups, [&](const auto& group) {
    return !setting.kinds.empty() &&
           std::ranges::count(chess::keys_in(setting.kinds), group.first) == 0;
  });
  add_random(setting, groups);
  for (auto& [kind, parts] : groups) {
    if (parts.size() <= setting.most) continue;
    Random(setting.seed).shuffle(parts);
    parts.resize(setting.most);
  }
  return groups;
}

struct Ours {
  chess::PartResult result;
  double seconds;
};

/// All that `check` does, duals included.
Ours run_ours(const chess::Part& part, double cap, chess::Engine engine) {
  const chess::Options options{.notation = chess::Notation::long_form,
                               .most_listed = most_compared};
  const double start = cpu_now();
  chess::Result result = chess::check({part.diagram, part.stipulation},
                                      {.time = Seconds(cap), .threads = 1}, options, engine);
  return {std::move(result.parts[0]), cpu_now() - start};
}

struct Tally {
  std::size_t agreed = 0;
  std::size_t differed = 0;
  std::size_t capped = 0;
  std::size_t ours_capped = 0;
  std::size_t timed = 0;
  double our_logs = 0;
  double their_logs = 0;

  void time(double ours, double theirs) {
    ++timed;
    our_logs += std::log(ours);
    their_logs += std::log(theirs);
  }

  void print(const std::string& kind, std::size_t parts) const {
    const auto mean = [&](double logs) {
      return timed == 0 ? 0 : std::exp(logs / static_cast<double>(timed));
    };
    fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} | {} |\n", kind, parts, agreed, ours_capped,
               capped, timed, figure(mean(our_logs) * 1000, " ms"),
               figure(mean(their_logs) * 1000, " ms"), figure(mean(their_logs - our_logs), "×"));
    std::fflush(stdout);
  }
};

void report_difference(const chess::Part& part, std::size_t ours, std::size_t theirs,
                       Tally& tally) {
  ++tally.differed;
  fmt::print("differs: {}: {} solutions against {}\n",
             chess::to_string({part.diagram, part.stipulation}), ours, theirs);
}

void race_popeye(const chess::Part& part, const Popeye& popeye, double cap, Tally& tally) {
  const Ours ours = run_ours(part, cap, chess::Engine::automatic);
  const chess::Stipulation& stipulation = part.stipulation;
  const bool can_be_intelligent =
      stipulation.play == chess::Play::help ||
      (stipulation.is_series && stipulation.play == chess::Play::direct);
  const Popeye::Run clever =
      can_be_intelligent ? popeye.run(part, cap, true) : Popeye::Run{.seconds = cap};
  const Popeye::Run plain =
      popeye.run(part, clever.is_whole ? std::min(cap, clever.seconds + 0.1) : cap, false);
  const Popeye::Run& theirs = plain.is_whole || !can_be_intelligent ? plain : clever;
  const double seconds = clever.is_whole
                             ? std::min(clever.seconds, plain.is_whole ? plain.seconds : cap)
                             : plain.seconds;

  const bool is_whole = ours.result.count.is_exact();
  const ChessSolutions found = solutions_of(ours.result);
  if (!is_whole) ++tally.ours_capped;
  if (!theirs.is_whole) ++tally.capped;
  if (seconds >= least_timed && (is_whole || theirs.is_whole)) tally.time(ours.seconds, seconds);
  if (!is_whole) return;
  // A run that was cut short must still have found nothing that we lack.
  const bool is_listed = ours.result.count.solutions == found.size();
  const bool is_same = is_listed ? found == theirs.solutions
                                 : ours.result.count.solutions == theirs.solutions.size();
  if (theirs.is_whole ? !is_same : is_listed && !std::ranges::includes(found, theirs.solutions)) {
    report_difference(part, ours.result.count.solutions, theirs.solutions.size(), tally);
  } else if (theirs.is_whole) {
    ++tally.agreed;
  }
}

void race_engines(const chess::Part& part, double cap, Tally& tally) {
  const Ours depth = run_ours(part, cap, chess::Engine::depth_first);
  const Ours proof = run_ours(part, cap, chess::Engine::proof_number);
  const bool is_whole = depth.result.count.is_exact();
  if (!is_whole) ++tally.ours_capped;
  if (!proof.result.count.is_exact()) ++tally.capped;
  if (is_whole || proof.result.count.is_exact()) tally.time(depth.seconds, proof.seconds);
  if (!is_whole || !proof.result.count.is_exact()) return;
  if (solutions_of(depth.result) == solutions_of(proof.result)) {
    ++tally.agreed;
  } else {
    report_difference(part, depth.result.count.solutions, proof.result.count.solutions, tally);
  }
}

void run_chess(const ChessSetting& setting) {
  const Groups groups = groups_of(setting);
  const auto popeye = setting.popeye.empty() ? nullptr : std::make_unique<Popeye>(setting.popeye);
  fmt::print(
      "| kind | parts | agreed | {0} capped | {1} capped | timed | {0} | {1} | ratio |\n|{2}\n",
      popeye ? "ours" : "dfs", popeye ? "Popeye" : "dfpn",
      " --- | --- | --- | --- | --- | --- | --- | --- | --- |");
  std::size_t differed = 0;
  for (const auto& [kind, parts] : groups) {
    Tally tally;
    for (const chess::Part& part : parts) {
      popeye ? race_popeye(part, *popeye, setting.cap, tally)
             : race_engines(part, setting.cap, tally);
    }
    tally.print(kind, parts.size());
    differed += tally.differed;
  }
  if (differed > 0) throw std::runtime_error(fmt::format("{} answers differ", differed));
}

}  // namespace

Contest chess_contest() {
  const auto setting = std::make_shared<ChessSetting>();
  return {
      .name = "chess",
      .summary = "Chess problems beside Popeye, or else dfs beside dfpn; times are geometric means",
      .options = {{"--popeye", "The path of its program", &setting->popeye},
                  {"--kinds", "Only these, such as '#3,h#n'; with --random, stipulations",
                   &setting->kinds},
                  {"--random", "Add so many seeded positions", &setting->random},
                  {"--most", "A seeded sample of each kind", &setting->most},
                  {"--seed", "For both", &setting->seed},
                  {"--cap", "Seconds for each run, which then counts as a lower bound",
                   &setting->cap},
                  {"files", "Problems in any format", &setting->files}},
      .run = [setting] { run_chess(*setting); }};
}

}  // namespace puzzlesmith::bench
