#include "studio/desk/books.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "studio/desk/shelf.h"
#include "studio/jobs/order.h"

namespace puzzlesmith::studio {
namespace {

/// Which puzzle of the collection lies at each line of each section.
class Whereabouts {
 public:
  void note(std::size_t section, std::uint64_t line, std::uint64_t puzzle) {
    sections_[name_of_section(section) + ":"][line] = puzzle;
  }

  /// Turns each "section-2:3" into "puzzle 14", and the option to give into the box to tick.
  std::string operator()(std::string message) const {
    for (const auto& [name, puzzles] : sections_) {
      for (std::size_t at = 0; (at = message.find(name, at)) != std::string::npos; ++at) {
        const std::size_t start = at + name.size();
        const std::size_t end =
            std::min(message.find_first_not_of("0123456789", start), message.size());
        const auto line = read_number<std::uint64_t>(message.substr(start, end - start));
        if (line.value_or(0) == 0) continue;
        const std::uint64_t puzzle = std::prev(puzzles.upper_bound(*line))->second;
        message.replace(at, end - at, fmt::format("puzzle {}", puzzle));
      }
    }
    const std::size_t advice = message.find("add --allow");
    if (advice != std::string::npos) message.replace(advice, message.size(), "tick “Print anyway”");
    return capitalised(message);
  }

 private:
  std::map<std::string, std::map<std::uint64_t, std::uint64_t>> sections_;
};

Task book_of(const std::vector<store::SavedPuzzle>& puzzles, const OrderOptions& options) {
  std::vector<BookSection> sections;
  Whereabouts whereabouts;
  std::uint64_t line = 1;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const store::SavedPuzzle& puzzle = puzzles[index];
    if (index == 0 || kind_of_saved(puzzle) != kind_of_saved(puzzles[index - 1])) {
      sections.push_back({.genre = puzzle.genre});
      line = 1;
    }
    whereabouts.note(sections.size() - 1, line, index + 1);
    sections.back().text += puzzle.text;
    sections.back().titles.push_back(puzzle.title);
    line += std::ranges::count(puzzle.text, '\n');
  }
  Task task = task_for_book(options, std::move(sections));
  task.reword = std::move(whereabouts);
  return task;
}

Response start_book(Shelf& shelf, Workshop& workshop, const Request& request) {
  const store::Collection collection = shelf.collection(request);
  if (collection.size == 0) throw HttpError(400, "A book needs at least one puzzle.");
  OrderOptions options = request.form.values;
  options.erase("token");
  const JobReport job = workshop.start(book_of(shelf->puzzles(collection.id), options));
  return redirect(fmt::format("/collections/{}/books/{}", collection.id, job.id));
}

std::string_view words_for_cutoff(JobCutoff cutoff) {
  return std::array{"", "It was cancelled.", "It ran out of time.", "It ran out of memory.",
                    "It would have been too large."}
      .at(static_cast<std::size_t>(cutoff));
}

Response book_page(const Studio& studio, Shelf& shelf, Workshop& workshop, const Request& request) {
  const store::Collection collection = shelf.collection(request);
  // Most books are done in this time, and their page then need not be loaded again.
  const JobReport job = workshop.find(request, Seconds(0.5));
  View view;
  view.number("id", collection.id)
      .text("title", collection.title)
      .text("job", job.id)
      .flag("is_done", job.outcome != nullptr)
      .text("progress", job.state == JobState::queued ? "Waiting for other long jobs"
                                                      : capitalised(job.progress.text));
  if (job.outcome) {
    std::vector<View> messages;
    for (const std::string& message : job.outcome->messages) {
      messages.emplace_back().text("message", message);
    }
    view.flag("has_book", !job.outcome->file.empty())
        .text("cutoff", words_for_cutoff(job.outcome->cutoff))
        .list("messages", std::move(messages));
  }
  return studio.page(request,
                     {.title = "A book of " + collection.title, .refresh = job.outcome ? 0U : 1U},
                     "desk/book", std::move(view));
}

}  // namespace

void add_books(Routes& routes, Studio& studio, const std::shared_ptr<Workshop>& workshop) {
  const std::string books = "/collections/{collection}/books";
  routes.post(books, Role::control,
              with_shelf(studio, [workshop](Shelf& shelf, const Request& request) {
                return start_book(shelf, *workshop, request);
              }));
  routes.get(books + "/{job}", Role::control,
             with_shelf(studio, [&studio, workshop](Shelf& shelf, const Request& request) {
               return book_page(studio, shelf, *workshop, request);
             }));
  routes.get(books + "/{job}/download", Role::control,
             with_shelf(studio, [workshop](Shelf& shelf, const Request& request) {
               Response response = file_made_by(workshop->find(request));
               response.download_name = shelf.collection(request).title + ".pdf";
               return response;
             }));
  routes.post(
      books + "/{job}/cancel", Role::control,
      with_shelf(studio, [workshop](Shelf& shelf, const Request& request) {
        workshop->cancel(request);
        return redirect(fmt::format("/collections/{}/books/{}", shelf.collection(request).id,
                                    workshop->find(request).id));
      }));
}

}  // namespace puzzlesmith::studio
