// Individualisation and refinement, as in McKay's nauty. Options are told apart by hashes of what
// they touch, and one that is still like others is singled out, until all differ. Another run of
// such choices that meets the same hashes gives a candidate, which is then checked exactly. So a
// collision of hashes can cost time, but neither adds a symmetry nor loses one.

#include "findall/engine/symmetry.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <set>

#include "core/random.h"
#include "core/text/amounts.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::findall {
namespace {

using Hashes = std::vector<std::uint64_t>;

std::uint64_t scrambled(std::uint64_t value) {
  return Random(value).below(unlimited);
}

Hashes sorted(Hashes hashes) {
  std::ranges::sort(hashes);
  return hashes;
}

std::size_t classes_in(const Hashes& hashes) {
  Hashes all = sorted(hashes);
  return std::unique(all.begin(), all.end()) - all.begin();
}

/// An item, as the options that have it: a class for each colour, and one for each use of none.
struct Usage {
  bool is_primary = false;
  std::vector<std::vector<int>> classes{};

  friend auto operator<=>(const Usage&, const Usage&) = default;
};

class Finder {
 public:
  Finder(const Cover& cover, Meter& meter) : meter_(meter), options_(cover.options.size()) {
    std::vector<std::map<int, std::vector<int>>> by_colour(cover.items);
    for (int option = 0; option < options_; ++option) {
      for (std::size_t index = 0; index < cover.options[option].size(); ++index) {
        const int colour = cover.colour(option, index);
        by_colour[cover.options[option][index]][colour == 0 ? ~option : colour].push_back(option);
      }
    }
    for (int item = 0; item < cover.items; ++item) {
      Usage usage{.is_primary = item < cover.primary_items};
      for (auto& [colour, options] : by_colour[item]) {
        usage.classes.push_back(std::move(options));
      }
      std::ranges::sort(usage.classes);
      // A secondary item that never makes two options clash is as good as absent.
      if (usage.is_primary || usage.classes.size() > 1) usages_.push_back(std::move(usage));
    }
    std::ranges::sort(usages_);
  }

  /// Between them, they give the whole group.
  Symmetries generators(std::uint64_t most) {
    path_ = {refined(Hashes(options_, 1))};
    for (int option = alike(path_.back()); option >= 0; option = alike(path_.back())) {
      if (!meter_.poll()) return {};
      if (path_.size() > deepest) throw too_many(most);
      base_.push_back(option);
      path_.push_back(singled_out(path_.back(), option));
    }
    Symmetries found;
    std::uint64_t order = 1;
    for (std::size_t level = base_.size(); level-- > 0 && meter_.cutoff() == Cutoff::none;) {
      std::set<int> orbit{base_[level]};
      for (int other = 0; other < options_ && order * orbit.size() <= most; ++other) {
        if (path_[level][other] != path_[level][base_[level]] || orbit.contains(other)) continue;
        std::optional<Permutation> mapping = match(singled_out(path_[level], other), level + 1);
        if (!mapping) continue;
        found.push_back(std::move(*mapping));
        orbit = orbit_of(base_[level], found);
      }
      order *= orbit.size();
      if (order > most) throw too_many(most);
    }
    return found;
  }

 private:
  static constexpr std::size_t deepest = 64;

  static InputError too_many(std::uint64_t most) {
    return {0, "it has more than " + with_commas(most) + " symmetries, too many for --distinct"};
  }

  static std::set<int> orbit_of(int option, const Symmetries& generators) {
    std::set<int> orbit{option};
    for (std::vector<int> pending{option}; !pending.empty();) {
      const int from = pending.back();
      pending.pop_back();
      for (const Permutation& generator : generators) {
        if (orbit.insert(generator[from]).second) pending.push_back(generator[from]);
      }
    }
    return orbit;
  }

  /// The first option that shares its hash, or -1.
  [[nodiscard]] static int alike(const Hashes& hashes) {
    const Hashes all = sorted(hashes);
    const auto twin = std::ranges::adjacent_find(all);
    return twin == all.end() ? -1
                             : static_cast<int>(std::ranges::find(hashes, *twin) - hashes.begin());
  }

  [[nodiscard]] Hashes spread(const Hashes& hashes) const {
    Hashes next = hashes;
    Hashes of_classes;
    for (const Usage& usage : usages_) {
      of_classes.clear();
      for (const std::vector<int>& options : usage.classes) {
        const auto add = [&](std::uint64_t sum, int option) { return sum + hashes[option]; };
        of_classes.push_back(scrambled(std::accumulate(options.begin(), options.end(), 0UL, add)));
      }
      const std::uint64_t of_item = scrambled(
          std::accumulate(of_classes.begin(), of_classes.end(), usage.is_primary ? 1UL : 2UL));
      for (std::size_t index = 0; index < of_classes.size(); ++index) {
        for (const int option : usage.classes[index]) {
          next[option] += scrambled(of_item + of_classes[index]);
        }
      }
    }
    std::ranges::transform(next, next.begin(), scrambled);
    return next;
  }

  [[nodiscard]] Hashes refined(Hashes hashes) const {
    for (std::size_t before = 0, now = classes_in(hashes); now > before && meter_.poll();) {
      hashes = spread(hashes);
      before = std::exchange(now, classes_in(hashes));
    }
    return hashes;
  }

  [[nodiscard]] Hashes singled_out(Hashes hashes, int option) const {
    hashes[option] = scrambled(~hashes[option]);
    return refined(std::move(hashes));
  }

  /// A symmetry that takes the hashes of this level of the path to these.
  [[nodiscard]] std::optional<Permutation> match(const Hashes& hashes, std::size_t level) const {
    if (!meter_.poll() || sorted(hashes) != sorted(path_[level])) return std::nullopt;
    if (level == base_.size()) return checked(hashes);
    for (int other = 0; other < options_; ++other) {
      if (hashes[other] != path_[level][base_[level]]) continue;
      if (auto mapping = match(singled_out(hashes, other), level + 1)) return mapping;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Permutation> checked(const Hashes& hashes) const {
    std::map<std::uint64_t, int> option_with;
    for (int option = 0; option < options_; ++option) {
      option_with[hashes[option]] = option;
    }
    Permutation mapping(options_);
    std::ranges::transform(path_.back(), mapping.begin(),
                           [&](std::uint64_t hash) { return option_with[hash]; });
    std::vector<Usage> images = usages_;
    for (Usage& usage : images) {
      for (std::vector<int>& options : usage.classes) {
        std::ranges::transform(options, options.begin(), [&](int each) { return mapping[each]; });
        std::ranges::sort(options);
      }
      std::ranges::sort(usage.classes);
    }
    std::ranges::sort(images);
    return images == usages_ ? std::optional(mapping) : std::nullopt;
  }

  Meter& meter_;
  int options_;
  std::vector<Usage> usages_;
  /// The options that were singled out first, and the hashes before and after each.
  std::vector<int> base_;
  std::vector<Hashes> path_;
};

}  // namespace

Symmetries find_symmetries(const Cover& cover, Meter& meter) {
  // The whole group is held, at a number for each option.
  const std::uint64_t most = std::clamp(50'000'000 / (cover.options.size() + 1), 48, 50'000);
  const Symmetries generators = Finder(cover, meter).generators(most);
  Permutation identity(cover.options.size());
  std::iota(identity.begin(), identity.end(), 0);
  std::set<Permutation> group{identity};
  for (std::vector pending{&*group.begin()}; !pending.empty() && meter.poll();) {
    const Permutation& known = *pending.back();
    pending.pop_back();
    for (Permutation product : generators) {
      std::ranges::transform(product, product.begin(), [&](int option) { return known[option]; });
      const auto [entry, is_new] = group.insert(std::move(product));
      if (is_new) pending.push_back(&*entry);
    }
  }
  group.erase(identity);
  Symmetries all;
  while (!group.empty()) {
    all.push_back(std::move(group.extract(group.begin()).value()));
  }
  return all;
}

}  // namespace puzzlesmith::findall
