#include "logic/generate/ideas.h"

#include <numeric>

namespace puzzlesmith::logic {
namespace {

using Form = Idea::Form;

struct Odds {
  Form form;
  /// For an easy puzzle, a medium one, and the rest.
  std::array<int, 3> weights;
};

constexpr std::array<Odds, 13> odds{{
    {Form::is, {22, 8, 3}},
    {Form::is_not, {12, 7, 6}},
    {Form::either_or, {8, 12, 14}},
    {Form::is_neither, {5, 3, 3}},
    {Form::neither_is, {5, 4, 4}},
    {Form::of_two, {0, 9, 10}},
    {Form::all_different, {3, 4, 5}},
    {Form::before, {30, 30, 28}},
    {Form::apart, {8, 10, 10}},
    {Form::not_next_to, {0, 2, 3}},
    {Form::between, {0, 6, 8}},
    {Form::if_then, {0, 3, 4}},
    {Form::if_then_not, {0, 2, 2}},
}};

}  // namespace

Solution random_solution(const Puzzle& puzzle, Random& random) {
  Solution solution;
  for (std::size_t category = 0; category < puzzle.categories.size(); ++category) {
    const std::span groups = std::span(solution.groups[category]).first(puzzle.size());
    std::iota(groups.begin(), groups.end(), 0);
    if (category > 0) random.shuffle(groups);
  }
  return solution;
}

Muse::Muse(const Puzzle& puzzle, const Solution& solution, Grade grade, Random& random)
    : puzzle_(puzzle), solution_(solution), grade_(grade), random_(random) {
  for (const Category& category : puzzle.categories) {
    if (!category.values.empty()) orders_.push_back(static_cast<int>(scales_.size()));
    scales_.push_back(scale_of(category));
  }
}

/// One of those taken, if there is no other.
int Muse::category_but(std::initializer_list<int> taken) {
  std::vector<int> free;
  for (int category = 0; category < std::ssize(scales_); ++category) {
    if (std::ranges::count(taken, category) == 0) free.push_back(category);
  }
  return free.empty() ? *(taken.end() - 1) : free[random_.below(free.size())];
}

Item Muse::member(int group, int category) const {
  return solution_.partner({0, group}, category);
}

/// In places where they are what one would count, and otherwise in the order's values.
Distance Muse::distance_between(int low, int high, int order) const {
  const Scale& scale = scales_[order];
  const std::vector<Amount>& values = puzzle_.categories[order].values;
  const bool is_counted = values.back() - values.front() == (puzzle_.size() - 1) * whole &&
                          scale.dimensions == dimension::rank;
  const Amount places = (high - low) * whole;
  if (scale.is_list || is_counted || (scale.dimensions & dimension::space) != 0) {
    return {places, places, true};
  }
  return {values[high] - values[low], values[high] - values[low]};
}

std::optional<Idea> Muse::comparison(Form form, std::span<const int> groups) {
  const std::size_t count = form == Form::between ? 3 : 2;
  if (orders_.empty() || groups.size() < count) return std::nullopt;
  // The first order is the one that the story is about.
  Idea idea{.form = form, .order = orders_[below(2) * random_.below(orders_.size())]};
  std::vector<int> places;
  for (const int group : groups.first(count)) {
    places.push_back(member(group, idea.order).index);
  }
  std::ranges::sort(places);
  const bool is_exact = form == Form::apart || (form == Form::before && below(5) < 3);
  if (is_exact && below(2) == 0) places[1] = places[0] + 1;
  for (const int place : places) {
    idea.items.push_back(solution_.partner({idea.order, place}, category_but({idea.order})));
  }
  if (is_exact) idea.distance = distance_between(places[0], places[1], idea.order);
  if (form == Form::between) std::swap(idea.items[0], idea.items[1]);
  if (form != Form::before && below(2) == 0)
    std::swap(idea.items[count - 2], idea.items[count - 1]);
  const bool has_neighbours = (scales_[idea.order].dimensions & dimension::space) != 0;
  if (form == Form::not_next_to && (!has_neighbours || places[1] == places[0] + 1))
    return std::nullopt;
  return idea;
}

/// The groups are all different.
std::optional<Idea> Muse::attempt(Form form, std::span<const int> groups) {
  const int own = category_but({});
  const int second = category_but({own});
  const int third = category_but({own, second});
  const int fourth = category_but({own, third});
  const Item subject = member(groups[0], own);
  const auto in_any_order = [&](Idea idea) {
    if (below(2) == 0) std::swap(idea.items.end()[-1], idea.items.end()[-2]);
    return idea;
  };
  const int last = groups[std::min<std::size_t>(2, groups.size() - 1)];
  switch (form) {
    case Form::is:
    case Form::is_not:
      return Idea{form, {subject, member(groups[form == Form::is ? 0 : 1], second)}};
    case Form::either_or: {
      const int rival = grade_ == Grade::easy || below(3) == 0 ? second : third;
      return in_any_order({form, {subject, member(groups[0], second), member(groups[1], rival)}});
    }
    case Form::is_neither:
      return Idea{
          form, {subject, member(groups[1], second), member(last, below(2) == 0 ? second : third)}};
    case Form::neither_is:
      return Idea{form, {member(groups[1], second), member(last, third), subject}};
    case Form::of_two:
      return in_any_order(
          {form,
           {subject, member(groups[1], below(3) == 0 ? own : second), member(groups[0], third),
            member(groups[1], category_but({own, second}))}});
    case Form::all_different: {
      Idea idea{form};
      const int count = std::min({3 + below(3), puzzle_.size(), static_cast<int>(scales_.size())});
      for (int index = 0; index < count; ++index) {
        idea.items.push_back(
            member(groups[index], (own + index) % static_cast<int>(scales_.size())));
      }
      return count < 3 ? std::nullopt : std::optional(idea);
    }
    case Form::if_then:
    case Form::if_then_not: {
      // Either both halves are true, or neither is.
      const bool is_met = below(2) == 0;
      const bool links = is_met == (form == Form::if_then);
      return Idea{form,
                  {subject, member(groups[is_met ? 0 : 1], second), member(last, third),
                   member(links ? last : groups[0], fourth == third ? own : fourth)}};
    }
    default:
      return comparison(form, groups);
  }
}

Idea Muse::next() {
  const std::size_t column = std::min<std::size_t>(static_cast<std::size_t>(grade_), 2);
  const int total = std::accumulate(odds.begin(), odds.end(), 0, [&](int sum, const Odds& one) {
    return sum + one.weights[column];
  });
  std::vector<int> groups(puzzle_.size());
  std::iota(groups.begin(), groups.end(), 0);
  for (;;) {
    const Odds* chosen = odds.data();
    for (int draw = below(total); draw >= chosen->weights[column]; ++chosen) {
      draw -= chosen->weights[column];
    }
    random_.shuffle(groups);
    const std::optional<Idea> idea = attempt(chosen->form, groups);
    if (!idea) continue;
    std::vector<Item> items = idea->items;
    std::ranges::sort(items);
    if (std::ranges::adjacent_find(items) == items.end()) return *idea;
  }
}

}  // namespace puzzlesmith::logic
