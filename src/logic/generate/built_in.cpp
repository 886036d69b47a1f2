// The themes that need no file. Each fills 8 categories of 12, and no two items share a name.

#include <array>

#include "logic/generate/theme.h"

namespace puzzlesmith::logic {
namespace {

constexpr std::array<BuiltInTheme, 4> themes{{
    {"street",
     "Puzzle: The neighbours\n"
     "Name: Alice, Ben, Clara, Dev, Elena, Farid, Grace, Hugo, Ines, Jonas, Keiko, Leo\n"
     "House: 1..12\n"
     "Colour: red, green, blue, yellow, white, pink, grey, purple, brown, black, cream, teal\n"
     "Pet: cat, dog, parrot, rabbit, tortoise, hamster, ferret, goldfish, pony, gecko, canary, "
     "goat\n"
     "Drink: tea, coffee, milk, water, cocoa, cider, lemonade, cola, juice, wine, beer, tonic\n"
     "Job: baker, nurse, pilot, teacher, dentist, florist, lawyer, plumber, vet, tailor, chemist, "
     "judge\n"
     "Instrument: piano, violin, flute, cello, harp, oboe, banjo, trumpet, guitar, tuba, organ, "
     "clarinet\n"
     "Age: 25..80 by 5\n"},
    {"race",
     "Puzzle: The fun run\n"
     "Runner: Amir, Bea, Carlos, Dana, Emil, Fiona, Gus, Hana, Ivan, Jade, Kofi, Lena\n"
     "Place (finishes *, the runner who finishes *): 1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, "
     "10th, 11th, 12th\n"
     "Shirt (wears the * shirt, the runner in the * shirt): amber, crimson, navy, lime, violet, "
     "silver, gold, maroon, indigo, coral, olive, scarlet\n"
     "Town (comes from *, the runner from *): Ashby, Bexley, Crewe, Dover, Epsom, Frome, Goole, "
     "Hove, Ilkley, Jarrow, Kendal, Luton\n"
     "Snack (eats *, the runner who eats *): bananas, raisins, toast, almonds, figs, porridge, "
     "grapes, pretzels, yoghurt, melon, crackers, fudge\n"
     "Club (runs for the *, the runner for the *): Harriers, Striders, Pacers, Falcons, Comets, "
     "Otters, Rockets, Wolves, Swifts, Badgers, Arrows, Herons\n"
     "Prop (carries the *, the runner with the *): flag, balloon, whistle, torch, drum, kite, "
     "bell, rattle, banner, mascot, bucket, lantern\n"
     "Age: 18..40 by 2\n"},
    {"market",
     "Puzzle: At the market\n"
     "Customer: Ada, Boris, Chloe, Diego, Esme, Felix, Greta, Hamid, Iris, Jun, Kira, Luis\n"
     "Price (pays *, the customer who pays *): $4, $6, $8, $10, $12, $14, $16, $18, $20, $22, $24, "
     "$26\n"
     "Fruit (buys *, the customer who buys *): apples, pears, plums, cherries, lemons, mangoes, "
     "peaches, limes, apricots, quinces, papayas, kiwis\n"
     "Cheese (tastes the *, the customer who tastes the *): brie, cheddar, feta, gouda, stilton, "
     "edam, ricotta, halloumi, gruyere, manchego, pecorino, camembert\n"
     "Flower (picks *, the customer with the *): roses, tulips, lilies, daisies, orchids, poppies, "
     "asters, peonies, dahlias, lupins, freesias, carnations\n"
     "Bag (carries the * bag, the customer with the * bag): canvas, leather, paper, string, "
     "wicker, cotton, denim, velvet, straw, linen, tartan, felt\n"
     "Transport (comes by *, the customer who comes by *): bus, tram, bicycle, taxi, train, ferry, "
     "scooter, van, moped, canoe, skateboard, tractor\n"
     "Time (arrives at *, the customer who arrives at *, arrives before/after): 7:00, 7:30, 8:00, "
     "8:30, 9:00, 9:30, 10:00, 10:30, 11:00, 11:30, 12:00, 12:30\n"},
    {"holidays",
     "Puzzle: A year of holidays\n"
     "Traveller: Anya, Bruno, Cora, Dmitri, Edith, Femi, Gwen, Henrik, Isla, Javier, Kate, Lars\n"
     "Month (travels in *, the * traveller, travels before/after): January, February, March, "
     "April, May, June, July, August, September, October, November, December\n"
     "Country (visits *, the visitor to *): Peru, Kenya, Japan, Norway, Chile, Egypt, Nepal, "
     "Italy, Canada, Ghana, Fiji, Iceland\n"
     "Activity (goes *, the traveller who goes *): sailing, hiking, skiing, surfing, cycling, "
     "diving, climbing, rafting, fishing, skating, caving, rowing\n"
     "Lodging (stays in a *, the traveller in the *): tent, hostel, villa, chalet, hotel, yurt, "
     "caravan, lodge, barn, castle, houseboat, lighthouse\n"
     "Souvenir (buys a *, the * buyer): mask, rug, teapot, scarf, puppet, vase, map, blanket, "
     "necklace, basket, poster, clock\n"
     "Book (reads *, the traveller who reads *): poetry, history, thrillers, comics, fables, "
     "memoirs, westerns, romances, essays, mysteries, satire, legends\n"
     "Luggage (packs *, the traveller who packs *, packs less/more than): 8 kg, 10 kg, 12 kg, "
     "14 kg, 16 kg, 18 kg, 20 kg, 22 kg, 24 kg, 26 kg, 28 kg, 30 kg\n"},
}};

}  // namespace

std::span<const BuiltInTheme> built_in_themes() {
  return themes;
}

}  // namespace puzzlesmith::logic
