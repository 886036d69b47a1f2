#include "logic/prose/idea.h"

namespace puzzlesmith::logic {

Statement meaning_of(const Idea& idea) {
  using Form = Idea::Form;
  const std::vector<Item>& items = idea.items;
  const auto link = [&](int one, int other) { return same(items[one], items[other]); };
  switch (idea.form) {
    case Form::is:
      return link(0, 1);
    case Form::is_not:
      return denied(link(0, 1));
    case Form::either_or:
      return group(Kind::exactly_one, link(0, 1), link(0, 2));
    case Form::is_neither:
      return denied(group(Kind::any, link(0, 1), link(0, 2)));
    case Form::neither_is:
      return denied(group(Kind::any, link(0, 2), link(1, 2)));
    case Form::of_two:
      return paired(items[0], items[1], items[2], items[3]);
    case Form::all_different:
      return all_different(items);
    case Form::before:
      return below(items[0], items[1], idea.order, idea.distance);
    case Form::apart:
      return apart(items[0], items[1], idea.order, idea.distance);
    case Form::not_next_to:
      return denied(apart(items[0], items[1], idea.order));
    case Form::between:
      return between(items[0], items[1], items[2], idea.order);
    default:
      return group(Kind::any, denied(link(0, 1)),
                   idea.form == Form::if_then ? link(2, 3) : denied(link(2, 3)));
  }
}

}  // namespace puzzlesmith::logic
