// What comes from other machines: shards' outputs, an exchange's offers, and the FPGA's frames.
// A digest would stop nearly every mutant at the door, so the input is also sealed as two shards.

#include <sys/mman.h>

#include <cstdint>
#include <sstream>

#include "cli/sets/offers.h"
#include "cli/shards/envelope.h"
#include "cli/shards/outputs.h"
#include "fpga/frames.h"
#include "fuzz/checks.h"

namespace {

using namespace puzzlesmith;

std::string_view take_part(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

/// The text is a digit for the records and the question, and each shard's index and body.
std::string sealed(std::string_view text) {
  const std::string_view question = take_part(text, '\n');
  const unsigned records = question.empty() ? 0 : question[0] & 15U;
  std::ostringstream whole;
  for (const int shard : {1, 2}) {
    const std::string name = "shard " + std::to_string(shard) + "/2";
    const std::string index = "# " + name + " holds: " + std::string(take_part(text, '\n')) + "\n";
    const std::string body(take_part(text, '~'));
    cli::Digest digest;
    digest.add(body + index);
    whole << "# " << name << ": puzzlesmith " << question << '\n'
          << body << index << "# end of " << name << ": 0 of " << records << " records, status 0, "
          << body.size() << " bytes, input 0, sum " << std::hex << digest.value() << std::dec
          << ".\n";
  }
  return whole.str();
}

void merge(std::string_view text) {
  const Descriptor file(::memfd_create("shards", 0));
  fuzz::require(::write(file.number(), text.data(), text.size()) == std::ssize(text));
  cli::Output nowhere("/dev/null");
  try {
    static_cast<void>(cli::merge_outputs({"/dev/fd/" + std::to_string(file.number())}, nowhere));
  } catch (const std::runtime_error&) {
    // The program reports it.
  }
}

void read_offers(std::string_view text) {
  try {
    const std::vector<Specimen> specimens = cli::read_offers(text);
    fuzz::require(cli::read_offers(cli::offers_of(specimens)).size() == specimens.size());
  } catch (const std::invalid_argument&) {
    // It is damaged.
  }
}

void read_frames(std::string_view text) {
  for (fpga::Bytes received(text.begin(), text.end());;) {
    const std::size_t before = received.size();
    if (!fpga::take_reply(received)) break;
    fuzz::require(received.size() < before);
  }
  fpga::Bytes received(text.begin(), text.end());
  static_cast<void>(fpga::take_any_report(received));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  merge(text);
  merge(sealed(text));
  read_offers(text);
  read_frames(text);
  return 0;
}
