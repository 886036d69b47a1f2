#include <array>
#include <charconv>

#include "store/fields.h"
#include "store/transcript.h"

namespace puzzlesmith::store {
namespace {

/// Builds one section.
class SectionWriter {
 public:
  explicit SectionWriter(std::string_view name) : text_("\n[" + std::string(name) + "]\n") {}

  SectionWriter& add(std::string_view name, std::string_view value) {
    text_.append(name).append(":");
    if (value.find('\n') == std::string_view::npos) {
      text_.append(value.empty() ? "" : " ").append(value).append("\n");
      return *this;
    }
    text_ += '\n';
    for (std::size_t end = 0; !value.empty();
         value.remove_prefix(std::min(end + 1, value.size()))) {
      end = std::min(value.find('\n'), value.size());
      text_.append("| ").append(value.substr(0, end)).append("\n");
    }
    return *this;
  }

  template <class Number>
  requires std::is_arithmetic_v<Number> SectionWriter& add(std::string_view name, Number number) {
    if constexpr (std::is_same_v<Number, bool>) {
      return add(name, number ? "yes" : "no");
    } else {
      std::array<char, 32> digits{};
      return add(name, {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr});
    }
  }

  template <class Value>
  SectionWriter& add_fields(const Value& value) {
    for_each_field(value, [&](std::string_view name, const auto& field) { add(name, field); });
    return *this;
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

std::string in_hexadecimal(const std::vector<std::uint64_t>& fingerprints) {
  std::string text;
  for (std::size_t index = 0; index < fingerprints.size(); ++index) {
    for (int shift = 60; shift >= 0; shift -= 4) {
      text += "0123456789abcdef"[fingerprints[index] >> shift & 15];
    }
    text += index % 5 == 4 || index + 1 == fingerprints.size() ? '\n' : ' ';
  }
  return text;
}

}  // namespace

void write_transcript(Store& store, std::uint64_t set,
                      const std::function<void(std::string_view)>& write) {
  const Transaction moment = store.snapshot();
  const StoredSet stored = store.load(set);
  const SetState& state = stored.state;
  std::string members;
  for (const StagePointer& member : state.members) {
    members.append(members.empty() ? "" : " ").append(std::to_string(member->id));
  }
  write("puzzlesmith set, format 1\n");
  write(SectionWriter("set")
            .add("created", stored.created)
            .add_fields(stored.parameters)
            .add_fields(state.statistics)
            .add("origin", id_of(state.origin))
            .add("members", members)
            .text());
  for (const auto& [name, value] : stored.parameters.choices) {
    write(SectionWriter("choice").add("name", name).add("value", value).text());
  }
  for (const Island& island : state.islands) {
    write(SectionWriter("island")
              .add("current_stage", id_of(island.current))
              .add("best_stage", id_of(island.best))
              .add_fields(island)
              .text());
  }
  store.for_each_stage(
      set, [&](const Stage& stage) { write(SectionWriter("stage").add_fields(stage).text()); });
  store.for_each_seen(set, [&](const SeenBatch& batch) {
    write(SectionWriter("seen")
              .add("generation", batch.generation)
              .add("fingerprints", in_hexadecimal(batch.fingerprints))
              .text());
  });
  write(SectionWriter("end").text());
}

}  // namespace puzzlesmith::store
