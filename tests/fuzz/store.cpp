// Reads a text as an exported set. Whatever is read must go into a store, and its export must come
// back the same from another import. Its genre must verify each stage, or say what is wrong.

#include "store/store.h"
#include "fuzz/checks.h"

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "genres/table.h"
#include "puzzlesmith/input_error.h"
#include "store/transcript.h"

namespace {

using namespace puzzlesmith;
using namespace puzzlesmith::fuzz;

struct Scratch {
  Scratch() { require(::mkdtemp(folder.data()) != nullptr); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }

  std::string folder = std::filesystem::temp_directory_path() / "puzzlesmith-fuzz-XXXXXX";
};

store::Transcript imported(std::string_view text) {
  LineReader lines(source_of(text));
  return store::read_transcript(lines);
}

std::string exported(const store::Transcript& set) {
  static const Scratch scratch;
  static store::Store store(scratch.folder + "/sets.db", true);
  // It is never committed, so the store stays empty and nothing waits for the disk.
  const store::Transaction trial(store.database(), store::Transaction::writing);
  const std::uint64_t id = store.create(set.parameters, set.content, set.created).set();
  std::string text;
  write_transcript(store, id, [&](std::string_view piece) { text += piece; });
  return text;
}

void verify_stages(const store::Transcript& set) {
  const Genre* const genre = genre_named(set.parameters.genre);
  if (genre == nullptr || genre->open_species == nullptr) return;
  try {
    require_choices_of(*genre, set.parameters.choices);
    const auto species =
        genre->open_species(set.parameters.choices, {.memory = 1 << 20, .threads = 1});
    for (const StagePointer& stage : set.content.born) {
      species->verify(stage->specimen);
      if (stage->specimen.puzzle.empty()) continue;
      require(!species->puzzle_of(stage->specimen, false).empty());
    }
  } catch (const InputError& error) {
    require_legible(error.cause());
  } catch (const std::invalid_argument& refusal) {
    require_legible(refusal.what());
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  store::Transcript set;
  try {
    set = imported({reinterpret_cast<const char*>(data), size});
  } catch (const InputError& error) {
    require_legible(error.cause());
    return 0;
  }
  verify_stages(set);
  const std::string text = exported(set);
  const store::Transcript again = imported(text);
  require(again.parameters == set.parameters);
  require(again.content.born.size() == set.content.born.size());
  require(exported(again) == text);
  return 0;
}
