#include "cli/io/interrupts.h"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>

#include "cli/settings.h"

namespace puzzlesmith::cli {

void stop_on_interrupt(std::stop_source stop, std::string litter) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // One that nohup or a shell has set to be ignored stays so.
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals, stop = std::move(stop), litter = std::move(litter)]() mutable {
    int first = 0;
    sigwait(&signals, &first);
    stop.request_stop();
    // `timeout` signals the process and then its group, which is not a second request.
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    const timespec grace{.tv_sec = 2, .tv_nsec = 0};
    sigtimedwait(&signals, nullptr, &grace);
    if (!litter.empty()) ::unlink(litter.c_str());
    std::_Exit(static_cast<int>(Exit::undecided));
  }).detach();
}

}  // namespace puzzlesmith::cli
