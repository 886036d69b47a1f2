#include "serving.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <future>
#include <thread>

#include "../process.h"
#include "studio/support/client.h"

namespace puzzlesmith::bench {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// What follows the mark, up to any of the ends. Empty if there is no mark.
std::string text_after(const std::string& text, const std::string& mark, const char* ends) {
  const std::size_t at = text.find(mark);
  if (at == std::string::npos) return "";
  const std::size_t start = at + mark.size();
  return text.substr(start, text.find_first_of(ends, start) - start);
}

class OpenStudio {
 public:
  OpenStudio() {
    const std::string folder = place_.folder().string();
    std::vector<std::string> words{PUZZLESMITH_PROGRAM, "serve", "--store=" + folder + "/sets.db",
                                   "--settings=" + folder + "/studio.conf", "port=0"};
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    place_.write("log", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (folder + "/log").c_str(), O_WRONLY,
                                     0);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    const int failure =
        posix_spawn(&process_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    std::string port;
    while ((port = text_after(place_.read("log"), "//localhost:", "\n")).empty()) {
      if (failure != 0 || ::waitpid(process_, nullptr, WNOHANG) != 0) {
        throw std::runtime_error("the studio did not start: " + place_.read("log"));
      }
      std::this_thread::sleep_for(Milliseconds(20));
    }
    client.port = std::stoi(port);
  }
  OpenStudio(const OpenStudio&) = delete;
  OpenStudio& operator=(const OpenStudio&) = delete;

  ~OpenStudio() {
    ::kill(process_, SIGTERM);
    ::waitpid(process_, nullptr, 0);
  }

  [[nodiscard]] double resident_megabytes() const {
    const std::string status = read_file(fmt::format("/proc/{}/status", process_));
    return std::stod(text_after(status, "VmRSS:", "k")) / 1024;
  }

  testing::Client client;

 private:
  Workplace place_;
  pid_t process_ = 0;
};

const std::string watched_set = "/sets/1";

/// The time of each request, on one connection.
std::vector<double> browse(const testing::Client& client, const ServingPlan& plan, unsigned first,
                           unsigned count) {
  const testing::Connection connection(client.port);
  std::vector<double> times;
  std::string best;
  for (unsigned turn = first; times.size() < count; ++turn) {
    const std::array<std::string, 6> paths{watched_set,           best,    best + "/ancestry",
                                           watched_set + "/tree", "/sets", "/sokoban/new"};
    const std::string& path = paths[best.empty() ? 0 : turn % paths.size()];
    const auto start = std::chrono::steady_clock::now();
    connection.send(client.bytes_of("GET", path));
    const testing::Reply reply = connection.receive();
    times.push_back(Milliseconds(std::chrono::steady_clock::now() - start).count());
    // The best level may die between two requests.
    if (reply.status != 200 && reply.status != 410) {
      throw std::runtime_error(fmt::format("{} gave status {}", path, reply.status));
    }
    if (path == watched_set) best = path + "/stages/" + text_after(reply.body, "/stages/", "\"");
    std::this_thread::sleep_for(Milliseconds(plan.pause));
  }
  return times;
}

std::string spread_of(std::vector<double> times) {
  std::ranges::sort(times);
  return fmt::format("{:.1f} | {:.1f} | {:.0f}", times[times.size() / 2],
                     times[times.size() * 99 / 100], times.back());
}

}  // namespace

void run_serving(const ServingPlan& plan) {
  constexpr unsigned rounds = 10;
  const OpenStudio studio;
  const testing::Client& client = studio.client;
  if (client.post("/sokoban/new", {{"rows", "9"}, {"columns", "9"}, {"seed", "1"}}).status != 303) {
    throw std::runtime_error("the set did not start");
  }
  std::this_thread::sleep_for(std::chrono::seconds(10));

  fmt::print(
      "| requests | a second | median, ms | 99%, ms | worst, ms | memory, MB | trials |\n"
      "| --: | --: | --: | --: | --: | --: | --: |\n");
  std::vector<double> all;
  for (unsigned round = 0; round < rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<std::future<std::vector<double>>> visitors;
    visitors.reserve(plan.clients);
    for (unsigned visitor = 0; visitor < plan.clients; ++visitor) {
      visitors.push_back(std::async(std::launch::async, browse, client, plan, visitor,
                                    plan.requests / rounds / plan.clients));
    }
    std::vector<double> times;
    for (auto& visitor : visitors) {
      std::ranges::copy(visitor.get(), std::back_inserter(times));
    }
    const Milliseconds elapsed = std::chrono::steady_clock::now() - start;
    all.insert(all.end(), times.begin(), times.end());
    fmt::print("| {} | {:.0f} | {} | {:.1f} | {} |\n", all.size(),
               1000 * times.size() / elapsed.count(), spread_of(times), studio.resident_megabytes(),
               text_after(client.get(watched_set).body, "Ancestors</dt><dd>", "<"));
  }
  fmt::print("| all | | {} | | |\n", spread_of(all));
}

}  // namespace puzzlesmith::bench
