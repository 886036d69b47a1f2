#include "logic/language/vocabulary.h"

#include <array>

namespace puzzlesmith::logic {
namespace {

using dimension::age;
using dimension::any;
using dimension::height;
using dimension::length;
using dimension::level;
using dimension::price;
using dimension::rank;
using dimension::score;
using dimension::space;
using dimension::time;
using dimension::unnamed;
using dimension::weight;
using Family = Unit::Family;

struct Group {
  Sense sense;
  /// With commas between them.
  std::string_view phrases;
};

constexpr Dimensions sequence = space | level | time | rank | unnamed;
constexpr Dimensions quantity = any & ~(space | rank);
constexpr Dimensions magnitude = quantity & ~(time | level);

constexpr Sense toward(int sign, Dimensions allowed, Dimensions likely = 0) {
  return {Part::comparative, static_cast<std::int8_t>(sign), allowed, likely};
}

constexpr Sense beside(int sign, Dimensions allowed, Dimensions likely = 0) {
  return {Part::comparative, static_cast<std::int8_t>(sign), allowed, likely, true};
}

constexpr Sense utmost(int sign, Dimensions allowed, Dimensions likely = 0) {
  return {Part::superlative, static_cast<std::int8_t>(sign), allowed, likely};
}

constexpr Sense about(Part part, Dimensions dimensions) {
  return {.part = part, .allowed = dimensions};
}

constexpr Sense unit_of(Family family, int size, Dimensions dimensions) {
  return {.allowed = dimensions, .unit = {family, size}};
}

constexpr auto groups = std::to_array<Group>({
    {{Part::article}, "the,a,an"},
    {{Part::copula}, "is,are,was,were,be,been,being,am,=,does,do,did,will,wo,must,equals"},
    {{Part::preposition}, "in,on,at,of,to,by,with,from,for,as,into,out of,#"},
    {{Part::relative}, "who,whose,whom,which,that,where,whoever,whichever,what"},
    {{Part::possessive}, "'s,his,her,its,their"},
    {{Part::than}, "than"},
    {{Part::filler},
     "also,now,old,aged,named,called,numbered,coloured,colored,mr,mrs,ms,miss,dr,"
     "up,here,tall,long,located,situated"},
    {{Part::person},
     "person,people,man,men,woman,women,boy,girl,child,children,kid,lady,gentleman,someone,"
     "somebody,owner,keeper,drinker,smoker,driver,eater,player,wearer,reader,rider,grower,buyer,"
     "lover,fan,resident,occupant,tenant,guest,customer,client,student,pupil,visitor,traveller,"
     "traveler,passenger,runner,contestant,competitor,member,worker,collector,speaker,user,"
     "winner,employee,patient,tourist,shopper,diner,singer,dancer,athlete,artist"},
    {{Part::noun},
     "thing,item,animal,pet,beverage,brand,cigarette,cigar,colour,color,name,surname,"
     "nationality,job,car,hat,shirt,food,meal,dish,sport,hobby,book,number,row,line,street,home,"
     "instrument,flower,game,town,city,country,prize,team,trip,"
     "flight,ticket,present,gift,party,race,class,course,subject,film,movie,song,fruit,snack,bag,"
     "dress,coat,jacket,bike,boat,toy,ring,favourite,favorite"},
    {{Part::verb},
     "have,has,had,own,keep,kept,drink,drank,drunk,smoke,eat,ate,eaten,drive,drove,driven,wear,"
     "wore,worn,play,like,love,prefer,enjoy,read,ride,rode,ridden,grow,grew,grown,buy,bought,"
     "order,choose,chose,chosen,pick,take,took,taken,get,got,bring,brought,make,made,use,hold,held,"
     "carry,go,went,gone,belong,work,study,speak,spoke,spoken,visit,travel,travelled,fly,flew,come,"
     "came,win,won,receive,sell,sold,rent,paint,write,wrote,written,rear,raise,collect,watch,see,"
     "saw,seen,find,found,build,built,bake,cook,serve,teach,taught,sing,sang,occupy,"
     "adopt,send,sent"},
    {about(Part::verb, space | level), "live,reside,stay,sit,sat,seated,stand,stood,park"},
    {about(Part::verb, time | rank), "arrive,depart,leave,start,begin,began,finish,born,run,ran"},
    {about(Part::verb, rank), "placed,ranked,ranks"},
    {about(Part::verb, price), "cost,pay,paid,spend,spent,earn,charge"},
    {about(Part::verb, weight), "weigh"},
    {about(Part::verb, score), "score"},

    {unit_of(Family::places, 1, space), "house,seat,door,position,spot"},
    {unit_of(Family::places, 1, rank), "place"},
    {unit_of(Family::places, 1, 0), "step"},
    {about(Part::noun, space), "room,lane,stall,desk,table,plot,cabin,locker,berth,cottage,shop"},
    {about(Part::noun, level), "floor,storey,level,shelf,deck"},
    {about(Part::noun, time), "time,date,arrival,departure,weekday,birthday"},
    {about(Part::noun, rank), "rank,ranking,placing"},
    {about(Part::noun, age), "age"},
    {about(Part::noun, height), "height"},
    {about(Part::noun, weight), "weight"},
    {about(Part::noun, price), "price,fee,fare,salary,wage,bill,budget,money"},
    {about(Part::noun, length), "length,distance,duration"},
    {about(Part::noun, score), "point,goal,vote"},
    {unit_of(Family::seconds, 1, time), "seconds,sec"},
    {unit_of(Family::seconds, 60, time), "minute,min"},
    {unit_of(Family::seconds, 3600, time), "hour,hr"},
    {unit_of(Family::days, 1, time), "day"},
    {unit_of(Family::days, 7, time), "week"},
    {unit_of(Family::months, 1, time), "month"},
    {unit_of(Family::months, 12, time), "year,yr"},
    {unit_of(Family::cents, 1, price), "cent,¢"},
    {unit_of(Family::cents, 100, price), "dollar,$"},
    {unit_of(Family::pence, 1, price), "pence"},
    {unit_of(Family::pence, 100, price), "£"},
    {unit_of(Family::pence, 100, price | weight), "pound"},
    {unit_of(Family::pence, 100, weight), "lb"},
    {unit_of(Family::euros, 1, price), "euro,€"},
    {unit_of(Family::grams, 1, weight), "gram,g"},
    {unit_of(Family::grams, 1000, weight), "kilogram,kilo,kg"},
    {unit_of(Family::centimetres, 1, height | length), "centimetre,centimeter,cm"},
    {unit_of(Family::centimetres, 100, height | length), "metre,meter,m"},
    {unit_of(Family::centimetres, 100'000, length), "kilometre,kilometer,km"},
    {unit_of(Family::inches, 1, height | length), "inch"},
    {unit_of(Family::inches, 12, height | length), "foot,feet,ft"},
    {unit_of(Family::miles, 1, length), "mile"},
    {unit_of(Family::percent, 1, score), "percent,%"},

    {beside(-1, space | unnamed), "left of"},
    {beside(1, space | unnamed), "right of"},
    {beside(-1, any, sequence), "before,precedes"},
    {beside(1, any, sequence), "after,follows"},
    {beside(-1, quantity, level | unnamed), "below"},
    {beside(1, quantity, level | unnamed), "above"},
    {beside(-1, rank | time), "ahead of,in front of"},
    {beside(1, rank | time), "behind"},
    {toward(-1, time | rank | unnamed), "earlier,sooner"},
    {toward(1, time | rank | unnamed), "later"},
    {toward(-1, any & ~rank, quantity), "lower"},
    {toward(1, any & ~rank, quantity), "higher"},
    {toward(-1, quantity, magnitude), "less,fewer,smaller"},
    {toward(1, quantity, magnitude), "more,greater,larger,bigger"},
    {beside(-1, any), "<"},
    {beside(1, any), ">"},
    {toward(-1, age), "younger"},
    {toward(1, age), "older"},
    {toward(-1, height | length), "shorter"},
    {toward(1, height), "taller"},
    {toward(1, length), "longer"},
    {toward(-1, weight), "lighter"},
    {toward(1, weight), "heavier"},
    {toward(-1, price), "cheaper,less expensive"},
    {toward(1, price), "dearer,more expensive"},

    {utmost(-1, space | unnamed), "leftmost,far left,left end,from the left"},
    {utmost(1, space | unnamed), "rightmost,far right,right end,from the right"},
    {utmost(1, any, sequence), "last"},
    {utmost(-1, time | unnamed), "earliest"},
    {utmost(1, time | unnamed), "latest"},
    {utmost(-1, level), "bottom"},
    {utmost(1, level), "top"},
    {utmost(-1, any & ~rank, quantity), "lowest"},
    {utmost(1, any & ~rank, quantity), "highest"},
    {utmost(-1, quantity, magnitude), "least,fewest,smallest"},
    {utmost(1, quantity, magnitude), "most,greatest,largest,biggest"},
    {utmost(-1, age), "youngest"},
    {utmost(1, age), "oldest,eldest"},
    {utmost(-1, height | length), "shortest"},
    {utmost(1, height), "tallest"},
    {utmost(1, length), "longest"},
    {utmost(-1, weight), "lightest"},
    {utmost(1, weight), "heaviest"},
    {utmost(-1, price), "cheapest,least expensive"},
    {utmost(1, price), "dearest,most expensive"},
    {{Part::middle, 0, any, sequence}, "middle,centre,center"},
    {{Part::an_end, 0, any, sequence},
     "an end,one end,either end,one of the ends,one of the end,one of the two ends,the end"},
    {{Part::parity, 1, any}, "odd"},
    {{Part::parity, 0, any}, "even"},
    {{Part::between, 0, any}, "between"},
    {{Part::next_to, 0, any, space | unnamed},
     "next to,next door,beside,adjacent,neighbour,neighbor,neighbours,neighbors,neighbouring,"
     "neighboring,side by side"},
    {{Part::apart, 0, any, sequence}, "apart,away,down from,along from"},

    {{Part::pronoun}, "he,she,it"},
    {{Part::negation}, "not,never,no,cannot,! =,< >,≠"},
    {{Part::either}, "either"},
    {{Part::or_word}, "or,or else"},
    {{Part::or_both}, "or both"},
    {{Part::not_both}, "but not both"},
    {{Part::neither}, "neither,none"},
    {{Part::nor}, "nor"},
    {{Part::and_word}, "and,&"},
    {{Part::but}, "but,while,whereas"},
    {{Part::both}, "both,all,each"},
    {{Part::if_word}, "if"},
    {{Part::only_if}, "only if"},
    {{Part::if_and_only_if}, "if and only if"},
    {{Part::unless}, "unless"},
    {{Part::then}, "then"},
    {{Part::there}, "there"},
    {{Part::other}, "other,other one"},
    {{Part::different}, "different,distinct,all different,all distinct"},
    {{Part::same}, "same,together"},
    {{Part::each_other}, "each other,one another"},
    {{Part::directly}, "directly,immediately,immediate,just,right"},
    {{Part::somewhere}, "somewhere,anywhere,sometime,some time"},
    {{Part::exactly}, "exactly,precisely"},
    {{Part::at_least}, "at least"},
    {{Part::at_most}, "at most"},
    {{Part::in_that_order}, "in that order,in this order"},
    {{Part::in_some_order}, "in some order,in either order,in any order"},
    {{Part::stop}, ".,;,!"},
    {{Part::refused},
     "only,twice,thrice,times,half,double,triple,except,without,nobody,no one,"
     "nothing,nowhere,everyone,everybody,every,any,anyone,some,another,else,otherwise,almost,"
     "nearly,about,around,near,close,far,opposite,across,left,over,under,within,until,since,when,"
     "because,although,may,might,maybe,perhaps,could,would,sometimes,always,next,previous,"
     "respectively,they,them,him,false,true,lie,lies,lying,plus,minus,sum,total,instead,rather,"
     "hardly,too,very,much,many,few,several,beat,beats,former,latter,can,used to,"
     "differ,differs,difference,end,ends,consecutive,?"},
});

constexpr std::array<std::string_view, 21> cardinals{
    "zero",     "one",     "two",     "three",     "four",     "five",     "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
constexpr std::array<std::string_view, 7> tens{"thirty",  "forty",  "fifty", "sixty",
                                               "seventy", "eighty", "ninety"};
constexpr std::array<std::string_view, 12> ordinals{"first", "second", "third",    "fourth",
                                                    "fifth", "sixth",  "seventh",  "eighth",
                                                    "ninth", "tenth",  "eleventh", "twelfth"};

Phrasebook<Sense> make_vocabulary() {
  Phrasebook<Sense> book;
  book.reserve(1024);
  for (const auto& [sense, phrases] : groups) {
    for (std::size_t at = 0; at < phrases.size();) {
      const std::size_t end = std::min(phrases.find(',', at), phrases.size());
      book[phrases.substr(at, end - at)] = sense;
      at = end + 1;
    }
  }
  book[","] = {Part::comma};
  const auto add_numbers = [&](const auto& names, int value, int step, bool is_ordinal) {
    for (const std::string_view name : names) {
      book[name] = {Part::number, static_cast<std::int8_t>(value), any, sequence, is_ordinal};
      value += step;
    }
  };
  add_numbers(cardinals, 0, 1, false);
  add_numbers(tens, 30, 10, false);
  add_numbers(ordinals, 1, 1, true);
  return book;
}

}  // namespace

const Phrasebook<Sense>& vocabulary() {
  static const Phrasebook<Sense> book = make_vocabulary();
  return book;
}

const Sense* sense_by_stem(std::string_view word) {
  if (word.ends_with('s')) {
    const Sense* sense = vocabulary().find(singular_of(word));
    return sense != nullptr && sense->part <= Part::verb ? sense : nullptr;
  }
  const std::size_t ending = word.ends_with("ing") ? 3 : 2;
  if (word.size() < ending + 2 || (ending == 2 && !word.ends_with("ed"))) return nullptr;
  const std::string stem(word.substr(0, word.size() - ending));
  const std::string shorter = stem.substr(0, stem.size() - 1);
  for (const std::string& guess : {stem, stem + "e", stem.ends_with('i') ? shorter + "y" : stem,
                                   stem.back() == shorter.back() ? shorter : stem}) {
    const Sense* sense = vocabulary().find(guess);
    if (sense != nullptr && sense->part == Part::verb) return sense;
  }
  return nullptr;
}

const Sense* sense_of(std::string_view word) {
  const Sense* sense = vocabulary().find(word);
  return sense != nullptr ? sense : sense_by_stem(word);
}

}  // namespace puzzlesmith::logic
