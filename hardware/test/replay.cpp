// Gives the Verilator model the inputs that circuit_tb gave GHDL, and compares the outputs of every
// cycle. Usage: puzzlesmith-replay fast|large PINS_FILE

#include <cstdio>
#include <fstream>
#include <string>

#include "model.h"

int main(int count, char** arguments) {
  using namespace puzzlesmith::board;
  if (count != 3) return 2;
  const auto model = std::string(arguments[1]) == "large" ? large_model() : fast_model();
  std::ifstream file(arguments[2]);
  long cycles = 0;
  for (std::string pins; std::getline(file, pins); ++cycles) {
    const Inputs inputs{pins.at(0) == '1', pins.at(1) == '1', pins.at(2) == '1'};
    const Outputs outputs = model->cycle(inputs);
    std::string levels;
    for (const bool high : {outputs.tx, outputs.working, outputs.timing})
      levels += high ? '1' : '0';
    if (!inputs.reset && levels != pins.substr(3)) {
      std::printf("cycle %ld: tx, working and timing are %s in GHDL, but %s in Verilator\n", cycles,
                  pins.substr(3).c_str(), levels.c_str());
      return 1;
    }
  }
  std::printf("%ld cycles agree\n", cycles);
  return cycles > 0 ? 0 : 1;
}
