#include "fpga/frames.h"

#include <algorithm>
#include <array>

namespace puzzlesmith::fpga {
namespace {

using View = std::span<const std::uint8_t>;

constexpr std::array<std::uint8_t, 3> preamble{0xA5, 0x3C, 0x5A};
constexpr std::size_t code_offset = preamble.size();
constexpr std::size_t report_size = 30;

namespace code {
constexpr std::uint8_t solve = 0xC3;
constexpr std::uint8_t check = 'C';
constexpr std::uint8_t status = 'S';
constexpr std::uint8_t abort = 'A';
constexpr std::uint8_t grid = 'G';
constexpr std::uint8_t report = 'R';
}  // namespace code

std::uint8_t sum_of(const Grid& grid) {
  unsigned sum = 0;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const bool is_even = (cell / grid.side() + cell % grid.side()) % 2 == 0;
    sum = is_even ? sum + grid.cells[cell] : sum - grid.cells[cell];
  }
  return static_cast<std::uint8_t>(sum);
}

std::uint16_t crc_of(View frame) {
  std::uint16_t crc = 0xFFFF;
  for (const std::uint8_t byte : frame.subspan(code_offset)) {
    crc ^= byte << 8;
    for (int bit = 0; bit < 8; ++bit) {
      crc = (crc << 1) ^ ((crc & 0x8000) != 0 ? 0x1021 : 0);
    }
  }
  return crc;
}

Bytes frame_of(std::initializer_list<int> head, View cells = {}) {
  Bytes frame(preamble.size() + head.size() + cells.size());
  std::ranges::copy(cells,
                    std::ranges::copy(head, std::ranges::copy(preamble, frame.begin()).out).out);
  return frame;
}

Bytes sealed(Bytes frame) {
  const std::uint16_t crc = crc_of(frame);
  frame.push_back(crc >> 8);
  frame.push_back(crc & 0xFF);
  return frame;
}

std::uint64_t number_in(View bytes) {
  std::uint64_t number = 0;
  for (const std::uint8_t byte : bytes) {
    number = number << 8 | byte;
  }
  return number;
}

bool starts_frame(View bytes) {
  const std::size_t known = std::min(bytes.size(), preamble.size());
  return std::ranges::equal(bytes.first(known), View(preamble).first(known));
}

std::optional<Report> report_in(View frame) {
  const bool is_sound = starts_frame(frame) && frame[code_offset] == code::report &&
                        crc_of(frame) == 0 && frame[4] <= static_cast<int>(Reason::nothing_held) &&
                        frame[6] <= static_cast<int>(State::finished) &&
                        frame[9] <= static_cast<int>(Engine::block_ram) &&
                        number_in(frame.subspan(12, 4)) > 0;
  if (!is_sound) return std::nullopt;
  return Report{.reason = static_cast<Reason>(frame[4]),
                .tag = frame[5],
                .state = static_cast<State>(frame[6]),
                .engine = static_cast<Engine>(frame[9]),
                .least_order = frame[10],
                .greatest_order = frame[11],
                .hertz = static_cast<std::uint32_t>(number_in(frame.subspan(12, 4))),
                .cycles = number_in(frame.subspan(16, 6)),
                .guesses = number_in(frame.subspan(22, 6))};
}

struct Taken {
  Reply reply;
  std::size_t size;
};

std::optional<Taken> first_solution(View bytes) {
  const bool is_plain = bytes[code_offset] == code::solve;
  const std::size_t head = is_plain ? 6 : 7;
  if (bytes.size() < head) return std::nullopt;
  Grid grid;
  while (grid.side() < bytes[head - 1] && grid.order < greatest_order) {
    ++grid.order;
  }
  if (grid.side() != bytes[head - 1]) return Taken{Garbage{}, head};
  const std::size_t cells = static_cast<std::size_t>(grid.side()) * grid.side();
  const std::size_t size = head + cells + (is_plain ? 0 : 2);
  if (bytes.size() < size) return std::nullopt;
  const View body = bytes.subspan(head, cells);
  grid.cells.assign(body.begin(), body.end());
  if (is_plain ? sum_of(grid) != bytes[4] : crc_of(bytes.first(size)) != 0) {
    return Taken{Garbage{}, size};
  }
  return Taken{Solution{is_plain ? std::nullopt : std::optional(bytes[4]), std::move(grid)}, size};
}

std::optional<Taken> first_reply(View bytes) {
  if (!starts_frame(bytes)) return Taken{Garbage{}, 1};
  if (bytes.size() <= code_offset) return std::nullopt;
  if (bytes[code_offset] == code::solve || bytes[code_offset] == code::grid) {
    return first_solution(bytes);
  }
  if (bytes[code_offset] != code::report) return Taken{Garbage{}, 1};
  if (bytes.size() < report_size) return std::nullopt;
  const std::optional<Report> report = report_in(bytes.first(report_size));
  return Taken{report ? Reply(*report) : Garbage{}, report_size};
}

void drop_front(Bytes& bytes, std::size_t count) {
  bytes.erase(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace

Bytes solve_request(const Grid& puzzle) {
  Bytes frame = frame_of({code::solve, puzzle.side()}, puzzle.cells);
  frame.push_back(sum_of(puzzle));
  return frame;
}

Bytes check_request(const Grid& puzzle, Tag tag) {
  return sealed(frame_of({code::check, tag, puzzle.side()}, puzzle.cells));
}

Bytes status_request(Tag tag) {
  return sealed(frame_of({code::status, tag}));
}

Bytes abort_request(Tag tag) {
  return sealed(frame_of({code::abort, tag}));
}

std::optional<Reply> take_reply(Bytes& received) {
  std::optional<Taken> taken = first_reply(received);
  if (!taken) return std::nullopt;
  drop_front(received, taken->size);
  return std::move(taken->reply);
}

std::optional<Report> take_any_report(Bytes& received) {
  std::size_t start = 0;
  for (; start + report_size <= received.size(); ++start) {
    if (const auto report = report_in(View(received).subspan(start, report_size))) {
      drop_front(received, start + report_size);
      return report;
    }
  }
  drop_front(received, start);
  return std::nullopt;
}

}  // namespace puzzlesmith::fpga
