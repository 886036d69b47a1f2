#include "studio/api/api.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "studio/api/word_lists.h"
#include "studio/jobs/order.h"

namespace puzzlesmith::studio {
namespace {

constexpr std::string_view jobs_path = "/api/v1/jobs/";
constexpr int exit_for_bad_input = 2;

/// The worker's lines go in as they are, so the fields are those of --json.
void append_outcome(const JobReport& job, std::string& json) {
  const Outcome& outcome = *job.outcome;
  if (outcome.exit) json += fmt::format(R"(,"exit":{})", *outcome.exit);
  if (outcome.cutoff != JobCutoff::none) {
    json += R"(,"cutoff":)" + json_string(to_string(outcome.cutoff));
  }
  if (!outcome.file.empty() && !job.id.empty()) {
    json += fmt::format(R"(,"file":"{}{}/file")", jobs_path, job.id);
  }
  json += R"(,"results":[)";
  const auto start = static_cast<std::ptrdiff_t>(json.size());
  json += trim(outcome.lines, "\n");
  std::replace(json.begin() + start, json.end(), '\n', ',');
  std::vector<std::string> messages = outcome.messages;
  if (!job.product.empty() && outcome.file.empty() && outcome.exit == 0) {
    messages.emplace_back("an SVG or a PNG holds one puzzle; to=pdf takes several");
  }
  std::ranges::transform(messages, messages.begin(), json_string);
  json += R"(],"messages":[)" + joined(messages, ",") + "]";
}

Response report_of(const JobReport& job, unsigned status) {
  std::string json = "{";
  if (!job.id.empty()) json += R"("id":)" + json_string(job.id) + ",";
  json += fmt::format(R"("verb":{},"state":"{}","seconds":{:.3f})", json_string(job.verb),
                      to_string(job.state), job.elapsed.count());
  if (job.outcome) {
    append_outcome(job, json);
  } else if (!job.progress.text.empty()) {
    json += R"(,"progress":{"text":)" + json_string(job.progress.text);
    if (job.progress.share) json += fmt::format(R"(,"share":{:.2f})", *job.progress.share);
    json += "}";
  }
  json += "}\n";
  return json_response(std::move(json), status);
}

Response answer_at_once(const JobReport& job) {
  const Outcome& outcome = *job.outcome;
  const bool is_cut = outcome.cutoff != JobCutoff::none;
  if (!outcome.exit && !is_cut) return report_of(job, 500);
  if (outcome.exit == exit_for_bad_input && !is_cut) return report_of(job, 400);
  if (job.product.empty()) return report_of(job, 200);
  return outcome.file.empty() ? report_of(job, 422) : file_made_by(job);
}

Seconds wait_asked_in(const Request& request) {
  constexpr double longest = 30;
  if (!request.query.has("wait")) return {};
  const double seconds = read_number<double>(request.query["wait"]).value_or(-1);
  if (seconds >= 0 && seconds <= longest) return Seconds(seconds);
  throw HttpError(400, "wait " + quote(request.query["wait"]) + ": expected 0 to 30 seconds");
}

Task task_asked_in(const Request& request, WordLists& lists) {
  const std::string& verb = request.parameters["verb"];
  const std::vector<std::string_view> verbs = offered_verbs();
  if (std::ranges::count(verbs, verb) == 0) {
    throw HttpError(404, quote(verb) + " is not a verb; there are " +
                             joined({verbs.begin(), verbs.end()}, ", "));
  }
  OrderOptions options = request.query.values;
  options.erase("lists");
  Task task = task_for(verb, options, request.body);
  lists.lend(request.query["lists"], task);
  return task;
}

}  // namespace

void add_api(Routes& routes, const std::shared_ptr<Workshop>& workshop) {
  const auto lists = std::make_shared<WordLists>();
  add_word_lists(routes, lists);
  routes.post(
      "/api/v1/{verb}", Role::read,
      [workshop, lists](const Request& request) {
        return answer_at_once(workshop->run(request, task_asked_in(request, *lists)));
      },
      Workshop::largest_input);
  routes.post(
      "/api/v1/{verb}/jobs", Role::control,
      [workshop, lists](const Request& request) {
        const JobReport job = workshop->start(task_asked_in(request, *lists));
        Response response = report_of(job, 202);
        response.headers.emplace_back("Location", std::string(jobs_path) + job.id);
        return response;
      },
      Workshop::largest_input);
  routes.get("/api/v1/jobs/{job}", Role::control, [workshop](const Request& request) {
    return report_of(workshop->find(request, wait_asked_in(request)), 200);
  });
  routes.get("/api/v1/jobs/{job}/file", Role::control,
             [workshop](const Request& request) { return file_made_by(workshop->find(request)); });
  routes.post("/api/v1/jobs/{job}/cancel", Role::control, [workshop](const Request& request) {
    workshop->cancel(request);
    return report_of(workshop->find(request, Seconds(5)), 200);
  });
}

}  // namespace puzzlesmith::studio
