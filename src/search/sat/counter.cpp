#include "search/sat/counter.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <string>
#include <unordered_map>

#include "core/random.h"
#include "search/sat/assignment.h"

namespace puzzlesmith::search {
namespace {

static_assert(std::numeric_limits<long double>::digits >= 64, "counts would not be exact");

/// With fewer variables, a dead branch costs less than asking about it.
constexpr std::size_t fewest_for_oracle = 100;
constexpr std::size_t bytes_for_entry = 100;

/// Free variables that unsatisfied clauses join.
struct Part {
  /// In order.
  std::vector<int> variables{};
  /// Those, and the clauses of more than two literals. It settles what the part is.
  std::string key{};
  int busiest = 0;

  [[nodiscard]] std::size_t bytes() const {
    return key.size() + sizeof(int) * variables.size() + bytes_for_entry;
  }
};

/// A part that is being counted, one value of its busiest variable at a time.
struct Frame {
  Part part;
  int code = 0;
  bool is_second = false;
  long double sum = 0;
  /// Of this value: the parts still to count, and the product of the others.
  std::vector<Part> waiting{};
  long double product = 0;
};

class Counter {
 public:
  Counter(const Formula& formula, long double limit, Meter& meter)
      : assignment_(formula, meter),
        limit_(limit),
        meter_(meter),
        half_of_memory_(memory_of(meter.budget()) / 2),
        variable_seen_(formula.variables()),
        clause_seen_(assignment_.clauses().size()),
        business_(formula.variables()) {}

  long double count() {
    if (!assignment_.begin()) return 0;
    stack_.emplace_back().part.variables.resize(variable_seen_.size());
    std::iota(stack_[0].part.variables.begin(), stack_[0].part.variables.end(), 0);
    split(stack_[0]);
    while (stack_.size() > 1 || !stack_[0].waiting.empty()) {
      if (held_ > half_of_memory_) meter_.run_out_of_memory();
      if (!meter_.poll()) return least_so_far();
      if (stack_.back().waiting.empty()) {
        close_branch();
      } else {
        take_part();
      }
    }
    return stack_[0].product;
  }

 private:
  void multiply(Frame& frame, long double factor) {
    frame.product = factor == 0 ? 0 : std::min(frame.product * factor, limit_);
    for (; factor == 0 && !frame.waiting.empty(); frame.waiting.pop_back()) {
      held_ -= frame.waiting.back().bytes();
    }
  }

  void take_part() {
    Part part = std::move(stack_.back().waiting.back());
    stack_.back().waiting.pop_back();
    if (const auto known = counts_.find(part.key); known != counts_.end()) {
      held_ -= part.bytes();
      multiply(stack_.back(), known->second);
      return;
    }
    const int code = assignment_.code_in_model(part.busiest);
    stack_.push_back({std::move(part), code});
    open_branch(stack_.back());
  }

  /// A part's parent is larger, so it was found to have a model. If the oracle now finds none, the
  /// fault lies in this part, and its count may be remembered.
  void open_branch(Frame& frame) {
    frame.product = 0;
    if (!assignment_.decide(frame.code)) return;
    if (frame.part.variables.size() < fewest_for_oracle || assignment_.can_finish()) split(frame);
  }

  void close_branch() {
    assignment_.undo();
    Frame& frame = stack_.back();
    frame.sum = std::min(frame.sum + frame.product, limit_);
    if (!frame.is_second && frame.sum < limit_) {
      frame.is_second = true;
      frame.code ^= 1;
      open_branch(frame);
      return;
    }
    const long double sum = frame.sum;
    held_ -= frame.part.bytes();
    remembered_ += frame.part.bytes();
    if (remembered_ > half_of_memory_) {
      counts_.clear();
      remembered_ = 0;
    }
    counts_.emplace(std::move(frame.part.key), sum);
    stack_.pop_back();
    multiply(stack_.back(), sum);
  }

  /// Finished branches count where the rest of the formula is known to have a model.
  [[nodiscard]] long double least_so_far() const {
    long double least = 0;
    for (std::size_t depth = 0; depth < stack_.size(); ++depth) {
      least += stack_[depth].sum;
      if (depth > 0 && stack_[depth].part.variables.size() < fewest_for_oracle) break;
    }
    return std::min(std::max(least, 1.0L), limit_);
  }

  void split(Frame& frame) {
    ++visit_;
    int loose = 0;
    for (const int variable : frame.part.variables) {
      if (!assignment_.is_free(variable) || variable_seen_[variable] == visit_) continue;
      Part part = part_around(variable);
      if (part.variables.size() == 1) {
        ++loose;
      } else {
        held_ += part.bytes();
        frame.waiting.push_back(std::move(part));
      }
    }
    frame.product = std::min(std::ldexp(1.0L, loose), limit_);
  }

  Part part_around(int start) {
    Part part;
    long_clauses_.clear();
    join(start, part);
    for (std::size_t next = 0; next < part.variables.size(); ++next) {
      const int variable = part.variables[next];
      for (const int code : {2 * variable, 2 * variable + 1}) {
        for (const int clause : assignment_.clauses_of_code()[code]) {
          if (clause_seen_[clause] != visit_) follow(clause, part);
        }
      }
    }
    std::ranges::sort(part.variables);
    std::ranges::sort(long_clauses_);
    part.busiest = busiest_of(part.variables);
    append_gaps(part.variables, part.key);
    append_gaps(long_clauses_, part.key);
    return part;
  }

  /// Of equals, the one nearest the middle, which cuts a chain in two.
  [[nodiscard]] int busiest_of(const std::vector<int>& variables) const {
    const int middle = variables[variables.size() / 2];
    return *std::ranges::max_element(variables, {}, [&](int variable) {
      return std::pair(business_[variable], -std::abs(variable - middle));
    });
  }

  void join(int variable, Part& part) {
    if (variable_seen_[variable] == visit_) return;
    variable_seen_[variable] = visit_;
    business_[variable] = 0;
    part.variables.push_back(variable);
  }

  void follow(int clause, Part& part) {
    clause_seen_[clause] = visit_;
    if (assignment_.is_satisfied(clause)) return;
    const std::span<const int> codes = assignment_.clauses()[clause];
    if (codes.size() > 2) long_clauses_.push_back(clause);
    const auto free =
        std::ranges::count_if(codes, [&](int code) { return assignment_.is_free(code / 2); });
    for (const int code : codes) {
      if (!assignment_.is_free(code / 2)) continue;
      join(code / 2, part);
      // A clause that has been cut down keeps the search near its earlier choices.
      business_[code / 2] += free < std::ssize(codes) ? 8 : 1;
    }
  }

  /// Rising numbers as their differences, seven bits to a byte, and then a zero.
  static void append_gaps(const std::vector<int>& numbers, std::string& key) {
    int last = -1;
    for (const int number : numbers) {
      int gap = number - last;
      for (; gap >= 128; gap /= 128) {
        key.push_back(static_cast<char>(128 + gap % 128));
      }
      key.push_back(static_cast<char>(gap));
      last = number;
    }
    key.push_back('\0');
  }

  Assignment assignment_;
  long double limit_;
  Meter& meter_;
  std::size_t half_of_memory_;
  /// The first stands for the whole formula, and decides nothing.
  std::vector<Frame> stack_;
  std::size_t held_ = 0;
  std::unordered_map<std::string, long double> counts_;
  std::size_t remembered_ = 0;

  std::uint64_t visit_ = 0;
  std::vector<std::uint64_t> variable_seen_;
  std::vector<std::uint64_t> clause_seen_;
  std::vector<int> business_;
  std::vector<int> long_clauses_;
};

}  // namespace

std::vector<std::vector<int>> cubes_of(const Formula& formula, std::uint64_t wanted) {
  constexpr int most_literals = 18;
  std::vector<int> variables(formula.variables());
  std::iota(variables.begin(), variables.end(), 1);
  std::vector<std::size_t> uses(variables.size() + 1);
  for (std::size_t clause = 0; clause < formula.clauses(); ++clause) {
    for (const int literal : formula[clause]) {
      ++uses[std::abs(literal)];
    }
  }
  std::ranges::stable_sort(variables, std::greater{}, [&](int variable) { return uses[variable]; });
  variables.resize(std::min(formula.variables(), most_literals));
  std::vector<std::vector<int>> cubes{{}};
  for (std::size_t next = 0; next < variables.size() && cubes.size() < wanted; ++next) {
    for (std::size_t cube = cubes.size(); cube-- > 0;) {
      std::vector<int> denied = cubes[cube];
      denied.push_back(-variables[next]);
      cubes[cube].push_back(variables[next]);
      cubes.push_back(std::move(denied));
    }
  }
  // In their own order, every Nth cube would have the same first literals.
  Random(cubes.size()).shuffle(cubes);
  return cubes;
}

long double count_models(const Formula& formula, long double limit, Meter& meter) {
  return Counter(formula, limit, meter).count();
}

}  // namespace puzzlesmith::search
