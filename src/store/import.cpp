#include <algorithm>
#include <set>

#include "core/text/characters.h"
#include "store/fields.h"
#include "store/sections.h"
#include "store/transcript.h"

namespace puzzlesmith::store {
namespace {

/// The store orders by these as signed numbers, and a set counts on from them.
constexpr std::uint64_t highest_ordinal = std::uint64_t{1} << 62;

template <class Value>
Value take_fields(Section& section) {
  Value value;
  for_each_field(value, [&](std::string_view name, auto& field) { section.take(name, field); });
  return value;
}

bool is_date(std::string_view text) {
  return std::ranges::equal(text, std::string_view("0000-00-00T00:00:00Z"), [](char is, char form) {
    return form == '0' ? is_digit(is) : is == form;
  });
}

class Importer {
 public:
  Transcript read(LineReader& lines) {
    SectionReader reader(lines);
    std::optional<Section> set = reader.next();
    if (!set || set->name != "set") throw InputError(set ? set->line : 0, "expected [set]");
    take_parameters(*set);
    std::optional<Section> section;
    while ((section = reader.next()) && section->name != "end") {
      take(*section);
    }
    if (!section) throw InputError(lines.line(), "the set is cut short: it has no [end]");
    section->require_all_taken();
    if (const auto more = reader.next()) throw InputError(more->line, "a file holds one set");
    take_population(*set);
    return std::move(transcript_);
  }

 private:
  void take_parameters(Section& set) {
    set.take("created", transcript_.created);
    if (!is_date(transcript_.created)) {
      throw InputError(set.line, "'created' should be like 2009-06-30T12:00:00Z");
    }
    transcript_.parameters = take_fields<SetParameters>(set);
    state().statistics = take_fields<SetStatistics>(set);
    if (state().statistics.last_stage > highest_ordinal) {
      throw InputError(set.line, "'last_stage' is at most 2^62");
    }
    const std::string fault = fault_of(transcript_.parameters);
    if (!fault.empty()) throw InputError(set.line, fault);
  }

  void take(Section& section) {
    if (section.name == "island") {
      // It names stages that come later.
      if (islands_.size() == transcript_.parameters.islands) {
        throw InputError(section.line, "this is one island more than the set has");
      }
      islands_.push_back(std::move(section));
      return;
    }
    if (section.name == "choice") {
      std::string name;
      section.take("name", name);
      if (transcript_.parameters.choices.contains(name)) {
        throw InputError(section.line, quote(name) + " is given twice");
      }
      section.take("value", transcript_.parameters.choices[name]);
    } else if (section.name == "stage") {
      take_stage(section);
    } else if (section.name == "seen") {
      take_seen(section);
    } else {
      throw InputError(section.line, "a set has no section " + quote(section.name) + " here");
    }
    section.require_all_taken();
  }

  void take_stage(Section& section) {
    std::vector<StagePointer>& stages = transcript_.content.born;
    auto stage = std::make_shared<const Stage>(take_fields<Stage>(section));
    if (stage->id <= (stages.empty() ? 0 : stages.back()->id) ||
        stage->id > state().statistics.last_stage) {
      throw InputError(section.line, "the ids of stages must rise from 1, up to 'last_stage'");
    }
    static_cast<void>(stage_named(stage->parent, section.line));
    stages.push_back(std::move(stage));
    transcript_.stage_lines.push_back(section.line);
  }

  void take_seen(Section& section) {
    std::vector<SeenBatch>& batches = transcript_.content.seen;
    const std::uint64_t last = batches.empty() ? 0 : batches.back().generation;
    SeenBatch& batch = batches.emplace_back();
    section.take("generation", batch.generation);
    if (batch.generation < last || batch.generation > highest_ordinal) {
      throw InputError(section.line, "generations must not fall, or pass 2^62");
    }
    batch.fingerprints = section.take_numbers("fingerprints", 16);
  }

  void take_population(Section& set) {
    state().origin = take_stage_named(set, "origin");
    const std::vector<std::uint64_t> members = set.take_numbers("members", 10);
    for (const std::uint64_t id : std::set(members.begin(), members.end())) {
      const StagePointer member = stage_named(id, set.line);
      if (!member || member->specimen.puzzle.empty()) {
        throw InputError(set.line, "member " + std::to_string(id) + " has no puzzle");
      }
      state().members.push_back(member);
    }
    if (state().members.size() > transcript_.parameters.population) {
      throw InputError(set.line, "there are more members than 'population'");
    }
    std::ranges::sort(state().members, is_fitter);
    set.require_all_taken();
    for (Section& section : islands_) {
      Island& island = state().islands.emplace_back(take_fields<Island>(section));
      island.current = take_stage_named(section, "current_stage");
      island.best = take_stage_named(section, "best_stage");
      section.require_all_taken();
    }
    std::set<std::uint64_t> childless;
    for (const StagePointer& stage : transcript_.content.born) {
      childless.erase(stage->parent);
      childless.insert(stage->id);
    }
    // The next save then drops those that have died.
    transcript_.content.living.assign(childless.begin(), childless.end());
    for (const StagePointer& stage : stages_held_by(state())) {
      transcript_.content.living.push_back(stage->id);
    }
  }

  StagePointer take_stage_named(Section& section, std::string_view field) const {
    std::uint64_t id = 0;
    section.take(field, id);
    return stage_named(id, section.line);
  }

  /// Null for 0.
  [[nodiscard]] StagePointer stage_named(std::uint64_t id, std::uint64_t line) const {
    if (id == 0) return nullptr;
    const std::vector<StagePointer>& stages = transcript_.content.born;
    const auto found = std::ranges::lower_bound(stages, id, {}, id_of);
    if (found == stages.end() || (*found)->id != id) {
      throw InputError(line, "stage " + std::to_string(id) + " is missing");
    }
    return *found;
  }

  SetState& state() { return transcript_.content.state; }

  Transcript transcript_;
  std::vector<Section> islands_;
};

}  // namespace

Transcript read_transcript(LineReader& lines) {
  return Importer().read(lines);
}

}  // namespace puzzlesmith::store
