#include <csignal>
#include <exception>
#include <string>
#include <vector>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

#include "cli/command_line.h"
#include "cli/io/output.h"

namespace {

/// Each batch frees what the next one needs. Handing that back to the system, and faulting it in
/// again, would cost as much as solving easy puzzles does.
void keep_freed_memory() {
#if defined(__GLIBC__)
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  using namespace puzzlesmith::cli;
  // A failed write is then an error that can be reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  keep_freed_memory();
  try {
    Command command = read_command_line({argv + 1, argv + argc});
    if (command.verb) return static_cast<int>(command.verb->run(command.settings));
    Output("").write(command.reply);
    return 0;
  } catch (const std::bad_alloc&) {
    complain("puzzlesmith: out of memory; fewer --threads need less\n");
    return static_cast<int>(Exit::undecided);
  } catch (const std::exception& error) {
    complain(std::string("puzzlesmith: ") + error.what() + "\n");
    return static_cast<int>(Exit::bad_input);
  }
}
