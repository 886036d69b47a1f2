#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace puzzlesmith::search::learning {

/// A heap of options, by their part in conflicts, where recent conflicts count most (VSIDS).
class Activity {
 public:
  explicit Activity(int options) : scores_(options), heap_(options), places_(options) {
    std::iota(heap_.begin(), heap_.end(), 0);
    places_ = heap_;
  }

  void bump(int option) {
    scores_[option] += step_;
    if (places_[option] != absent) rise(option, places_[option]);
  }

  void fade(double factor) {
    constexpr double ceiling = 1e100;
    step_ /= factor;
    if (step_ < ceiling) return;
    for (double& score : scores_) {
      score /= ceiling;
    }
    step_ /= ceiling;
  }

  void put_back(int option) {
    if (places_[option] != absent) return;
    heap_.push_back(option);
    rise(option, static_cast<int>(heap_.size()) - 1);
  }

  [[nodiscard]] int top() const { return heap_.front(); }

  void pop() {
    places_[heap_.front()] = absent;
    const int option = heap_.back();
    heap_.pop_back();
    const int size = static_cast<int>(heap_.size());
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && scores_[heap_[child + 1]] > scores_[heap_[child]]) ++child;
      if (scores_[heap_[child]] <= scores_[option]) break;
      put(heap_[child], place);
      place = child;
    }
    if (size > 0) put(option, place);
  }

 private:
  static constexpr int absent = -1;

  void put(int option, int place) {
    heap_[place] = option;
    places_[option] = place;
  }

  void rise(int option, int place) {
    for (; place > 0 && scores_[heap_[(place - 1) / 2]] < scores_[option];
         place = (place - 1) / 2) {
      put(heap_[(place - 1) / 2], place);
    }
    put(option, place);
  }

  std::vector<double> scores_;
  std::vector<int> heap_;
  std::vector<int> places_;
  double step_ = 1;
};

}  // namespace puzzlesmith::search::learning
