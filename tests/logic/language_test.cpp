#include <gmock/gmock.h>

#include "plain.h"

namespace puzzlesmith::logic {
namespace {

using ::testing::HasSubstr;

struct Case {
  const char* clue;
  const char* expected;
};

/// What the clue means, or why it cannot be read.
std::string reading_of(const std::string& heading, const std::string& clue) {
  try {
    const Puzzle puzzle = parse(heading + clue);
    return to_string(puzzle.clues.at(0).meaning, puzzle);
  } catch (const InputError& fault) {
    return "error: " + std::string(fault.cause());
  }
}

void expect_readings(const std::string& heading, std::initializer_list<Case> cases) {
  for (const auto& [clue, expected] : cases) {
    EXPECT_EQ(reading_of(heading, clue), expected) << clue;
  }
}

void expect_refusals(const std::string& heading, std::initializer_list<Case> cases) {
  for (const auto& [clue, cause] : cases) {
    EXPECT_THAT(reading_of(heading, clue),
                AllOf(::testing::StartsWith("error: "), HasSubstr(cause)))
        << clue;
  }
}

const std::string street =
    "House: 1..5\nName: Ann, Bob, Cy, Di, Will\nPet: dog, cat, fox, hen, snails\n"
    "Drink: tea, milk, orange juice, apple juice, water\nColour: red, green, blue, orange, light "
    "blue\n";

const std::string fair =
    "Name: Ann, Bob, Cy, Di\nAge: 30, 20, 25, 42\nPrice: $4.50, $5, $7.25, $1,000\n"
    "Time: 11:00 am, 11:30 am, 12:00 pm, 1:30 pm\nDay: Friday, Saturday, Sunday, Monday\n"
    "Weight: 500 g, 750 g, 1500 g, 2000 g\nPlace: 1st, 2nd, 3rd, 4th\n";

TEST(LogicLanguage, ReadsWhatGoesWithWhat) {
  expect_readings(
      street, {
                  {"Ann owns the dog.", "Ann is dog"},
                  {"ANN'S PET IS THE DOG", "Ann is dog"},
                  {"Tea is drunk in the green house.", "tea is green"},
                  {"The man who keeps a snail drinks orange juice.", "snails is orange juice"},
                  {"The orange house is Will's.", "orange is Will"},
                  {"Ann will live in the light-blue house.", "Ann is light blue"},
                  {"Milk is drunk in the middle house.", "milk is House 3"},
                  {"Ann lives in the second house from the right.", "Ann is House 4"},
                  {"Ann lives in the last house.", "Ann is House 5"},
                  {"Ann lives in house number two.", "Ann is House 2"},
                  {"Ann lives in the same house as the dog owner.", "Ann is dog"},
                  {"Ann doesn’t own the dog.", "Ann is not dog"},
                  {"Ann never drinks tea.", "Ann is not tea"},
                  {"Ann is not the one who drinks tea.", "Ann is not tea"},
                  {"Ann != dog", "Ann is not dog"},
                  {"Ann owns the dog and drinks tea.", "Ann is dog and Ann is tea"},
                  {"Ann owns the dog but does not drink tea.", "Ann is dog and Ann is not tea"},
                  {"Ann owns the dog, and Bob drinks tea.", "Ann is dog and Bob is tea"},
                  {"Ann owns the dog. Bob does not drink tea.", "Ann is dog and Bob is not tea"},
                  {"Ann, who owns the dog, does not drink tea.", "Ann is dog and Ann is not tea"},
                  {"Ann, who does not own the dog, drinks tea.", "Ann is not dog and Ann is tea"},
                  {"The dog owner in the red house is not Ann.", "dog is red and dog is not Ann"},
                  {"There are five houses.", "always true"},
              });
}

TEST(LogicLanguage, ReadsChoices) {
  expect_readings(
      street,
      {
          {"Ann is either the dog owner or the tea drinker.",
           "exactly one of: Ann is dog; Ann is tea"},
          {"Ann either owns the dog or drinks tea.", "exactly one of: Ann is dog; Ann is tea"},
          {"Either Ann or Bob owns the dog.", "exactly one of: Ann is dog; Bob is dog"},
          {"Ann or Bob owns the dog.", "exactly one of: Ann is dog; Bob is dog"},
          {"Ann owns the dog, the cat or the fox.",
           "exactly one of: Ann is dog; Ann is cat; Ann is fox"},
          {"Either Ann owns the dog or Bob drinks tea.", "exactly one of: Ann is dog; Bob is tea"},
          {"Ann owns the dog or Bob drinks tea, or both.",
           "at least one of: Ann is dog; Bob is tea"},
          {"Ann owns the dog or drinks tea, but not both.",
           "exactly one of: Ann is dog; Ann is tea"},
          {"Exactly one of Ann and the tea drinker owns the dog.",
           "exactly one of: Ann is dog; tea is dog"},
          {"Neither Ann nor the tea drinker owns the dog.", "none of: Ann is dog; tea is dog"},
          {"Ann is neither the dog owner nor the tea drinker.", "none of: Ann is dog; Ann is tea"},
          {"Ann does not own the dog or the cat.", "none of: Ann is dog; Ann is cat"},
          {"Ann and Bob do not drink tea.", "Ann is not tea and Bob is not tea"},
          {"Of Ann and the dog owner, one drinks tea and the other lives in the red house.",
           "Ann is not dog and (at least one of: (Ann is tea and dog is red); (Ann is red and dog "
           "is tea))"},
          {"Ann and Bob are, in some order, the dog owner and the tea drinker.",
           "Ann is not Bob and (at least one of: (Ann is dog and Bob is tea); (Ann is tea and Bob "
           "is dog))"},
          {"Ann, the dog owner and the tea drinker are all different.",
           "Ann is not dog and Ann is not tea and dog is not tea"},
          {"Ann, the dog owner, and the tea drinker are three different people.",
           "Ann is not dog and Ann is not tea and dog is not tea"},
          {"The three people are Ann, the dog owner and the one who drinks tea.",
           "Ann is not dog and Ann is not tea and dog is not tea"},
          {"All different: Ann, dog, tea", "Ann is not dog and Ann is not tea and dog is not tea"},
          {"Ann and the dog owner live in different houses.", "Ann is not dog"},
      });
}

TEST(LogicLanguage, ReadsConditions) {
  expect_readings(
      street,
      {
          {"If Ann owns the dog, then Bob drinks tea.",
           "at least one of: Ann is not dog; Bob is tea"},
          {"If Ann owns the dog, the man who drinks tea is Bob.",
           "at least one of: Ann is not dog; tea is Bob"},
          {"If Ann does not own the dog then she drinks tea.",
           "at least one of: Ann is dog; Ann is tea"},
          {"Bob drinks tea if Ann owns the dog.", "at least one of: Ann is not dog; Bob is tea"},
          {"Bob drinks tea only if Ann owns the dog.",
           "at least one of: Bob is not tea; Ann is dog"},
          {"Bob drinks tea unless Ann owns the dog.", "at least one of: Ann is dog; Bob is tea"},
          {"Bob drinks tea if and only if Ann owns the dog.",
           "not exactly one of: Bob is tea; Ann is dog"},
          {"If Ann owns the dog and Cy owns the cat, Bob drinks tea.",
           "at least one of: (not all of: Ann is dog; Cy is cat); Bob is tea"},
      });
}

TEST(LogicLanguage, ReadsPlaces) {
  expect_readings(
      street,
      {
          {"Ann lives to the left of Bob.", "Ann is before Bob in House"},
          {"Ann is somewhere after Bob.", "Bob is before Ann in House"},
          {"The green house is immediately to the right of the red house.",
           "red is exactly 1 place before green in House"},
          {"Ann is right before Bob.", "Ann is exactly 1 place before Bob in House"},
          {"Ann lives two houses to the left of Bob.",
           "Ann is exactly 2 places before Bob in House"},
          {"Ann is exactly 2 after Bob.", "Bob is exactly 2 before Ann in House"},
          {"Ann lives at least two houses left of Bob.",
           "Ann is at least 2 places before Bob in House"},
          {"Tea is drunk in the house next to the house where the fox is kept.",
           "tea is exactly 1 place away from fox in House"},
          {"The man who lives next to Ann drinks tea.",
           "tea is exactly 1 place away from Ann in House"},
          {"Ann has a neighbour who drinks tea.", "Ann is exactly 1 place away from tea in House"},
          {"Ann is Bob's neighbour.", "Ann is exactly 1 place away from Bob in House"},
          {"Ann and Bob do not live next to each other.",
           "Ann is not exactly 1 place away from Bob in House"},
          {"Ann lives two houses from Bob.", "Ann is exactly 2 places away from Bob in House"},
          {"Ann and Bob live three houses apart.",
           "Ann is exactly 3 places away from Bob in House"},
          {"There is one house between Ann and Bob.",
           "Ann is exactly 2 places away from Bob in House"},
          {"Ann lives left of Bob but right of Cy.",
           "Ann is before Bob in House and Cy is before Ann in House"},
          {"Ann lives left of both Bob and Cy.",
           "Ann is before Bob in House and Ann is before Cy in House"},
          {"Ann lives between Bob and Cy.",
           "at least one of: (Bob is before Ann in House and Ann is before Cy in House); (Cy is "
           "before Ann in House and Ann is before Bob in House)"},
          {"Ann lives between Bob and Cy, in that order.",
           "Bob is before Ann in House and Ann is before Cy in House"},
          {"Ann lives at one of the ends.", "at least one of: Ann is House 1; Ann is House 5"},
          {"Ann lives in an even-numbered house.",
           "at least one of: Ann is House 2; Ann is House 4"},
      });
}

TEST(LogicLanguage, ReadsNumbersWithTheirUnits) {
  expect_readings(
      fair,
      {
          {"Ann is 25 years old.", "Ann is Age 25"},
          {"The 42-year-old paid $4.5.", "Age 42 is $4.50"},
          {"Ann paid 1000 dollars.", "Ann is $1,000"},
          {"Ann arrived at noon.", "Ann is 12:00 pm"},
          {"Ann arrived at 1:30.", "Ann is 1:30 pm"},
          {"Ann arrived at 11 a.m.", "Ann is 11:00 am"},
          {"Ann finished third.", "Ann is 3rd"},
          {"Ann is the second oldest.", "Ann is Age 30"},
          {"Ann is older than Bob.", "Bob is before Ann in Age"},
          {"Ann is five years younger than Bob.", "Ann is exactly 5 before Bob in Age"},
          {"Ann is older than Bob by 5 years.", "Bob is exactly 5 before Ann in Age"},
          {"Ann is more than 5 years older than Bob.", "Bob is more than 5 before Ann in Age"},
          {"Ann paid $2.25 more than Bob.", "Bob is exactly 2.25 before Ann in Price"},
          {"Ann paid 50 cents less than Bob.", "Ann is exactly 0.5 before Bob in Price"},
          {"Ann's price is higher than Bob's.", "Bob is before Ann in Price"},
          {"Ann weighs 0.5 kg more than Bob.", "Bob is exactly 500 before Ann in Weight"},
          {"Ann arrived an hour after Bob.", "Bob is exactly 60 min before Ann in Time"},
          {"Ann arrived half an hour before Bob.", "Ann is exactly 30 min before Bob in Time"},
          {"Ann came the day after Bob.", "Bob is exactly 1 before Ann in Day"},
          {"Ann came before Monday.", "Ann is before Monday in Day"},
          {"Ann is before Bob in Time.", "Ann is before Bob in Time"},
          {"Ann finished two places ahead of Bob.", "Ann is exactly 2 before Bob in Place"},
          {"Ann is older than 27.", "at least one of: Ann is Age 30; Ann is Age 42"},
          {"Ann paid at most $5.", "at least one of: Ann is $4.50; Ann is $5"},
          {"Ann is younger than the 30-year-old.", "Ann is before Age 30 in Age"},
      });
}

TEST(LogicLanguage, APuzzleCanBringItsOwnWords) {
  expect_readings(
      "Name: Mr. Green (the Major), Zoë, O'Neil\nHat: red, green, blue\nCar: red, white, black\n"
      "Born (years, older/younger): 1990, 1992, 1995\nAct (juggles *): knives, hoops, eggs\n"
      "Size (ordered): small, medium, large\nWords: adores, circus\n",
      {
          {"Mr Green wears the green hat.", "Mr. Green is green"},
          {"The Major drives the red car.", "Mr. Green is Car red"},
          {"ZOË's hat is red.", "Zoë is Hat red"},
          {"O’Neil is 2 years older than Zoë.", "O'Neil is exactly 2 before Zoë in Born"},
          {"Zoë does not juggle eggs in the circus.", "Zoë is not eggs"},
          {"Zoë adores hoops.", "Zoë is hoops"},
          {"Zoë has a larger size than O'Neil.", "O'Neil is before Zoë in Size"},
      });
}

TEST(LogicLanguage, NamesTheNearestKnownWord) {
  expect_refusals(street,
                  {
                      {"Ann owns the dgo.", "unknown word 'dgo'; the nearest known word is 'dog'"},
                      {"Ann drinks oragne juice.", "'orange'"},
                      {"Ann lives nxet to Bob.", "'next'"},
                      {"Ann is betwen Bob and Cy.", "'between'"},
                      {"Ann drnks tea.", "'drinks'"},
                      {"Ann despises tea.", "'Words:'"},
                  });
}

TEST(LogicLanguage, SkipsNoWordThatCouldChangeTheMeaning) {
  for (const std::string word :
       {"not", "never", "only", "twice", "unless", "exactly", "two", "no", "except", "almost",
        "nor", "or", "if", "left", "older", "first", "neither", "other"}) {
    for (const std::string& clue : {word + " Ann owns the dog.", "Ann owns the dog " + word + ".",
                                    "Ann lives next to " + word + " the dog owner."}) {
      const std::string reading = reading_of(street, clue);
      EXPECT_NE(reading, "Ann is dog") << clue;
      EXPECT_NE(reading, "Ann is exactly 1 place away from dog in House") << clue;
    }
  }
  expect_refusals(street + "Words: faster\n", {{"Ann is faster than the fox.", "a comparison"}});
  expect_refusals(street + "Words: never\n", {{"Ann never drinks tea.", "has a meaning"}});
}

TEST(LogicLanguage, RefusesWhatHasTwoReadings) {
  expect_refusals(street,
                  {
                      {"Ann owns the dog or drinks tea.", "two readings"},
                      {"Ann owns the dog and Bob drinks tea or Cy drinks milk.", "two readings"},
                      {"Ann owns the dog and Bob drinks tea if Cy drinks milk.", "two readings"},
                      {"Ann does not own the dog and drink tea.", "two readings"},
                      {"Ann does not drink tea in the red house.", "two readings"},
                      {"Ann lives in the house to the left of Bob.", "two readings"},
                      {"Ann is not left of Bob and Cy.", "two readings"},
                      {"Ann and Bob own the dog and the cat.", "two readings"},
                      {"The man who lives next to Ann does not drink tea.", "two readings"},
                      {"If Ann lives next to Bob, he drinks tea.", "who 'he' is"},
                      {"Ann likes the dog owner.", "second person"},
                      {"Ann likes Bob.", "both in Name"},
                      {"Ann drinks tea and Bob milk.", "a verb"},
                      {"The man who does not own the dog drinks tea.", "expected an item"},
                      {"Ann is older than Bob.", "does not suit House"},
                      {"Ann lives in house 6.", "not an item of House"},
                      {"Ann owns two dogs.", "could be a count"},
                      {"Ann lives next to two people.", "could be a count"},
                      {"Ann lives in 2 houses.", "could be a count"},
                      {"Ann used to own the dog.", "could change the meaning"},
                      {"There are six houses.", "the number of items"},
                  });
  expect_refusals(fair, {
                            {"Ann is before Bob.", "could be by Time or Day or Place"},
                            {"Ann has more than Bob.", "two readings"},
                            {"Ann is 2 kg older than Bob.", "does not suit"},
                            {"Ann lives left of Bob.", "does not suit"},
                        });
  expect_refusals("Hat: red, green\nCar: red, blue\n",
                  {
                      {"Green is red.", "could be in Hat or Car"},
                      {"Green is next to blue.", "needs an ordered category"},
                  });
}

}  // namespace
}  // namespace puzzlesmith::logic
