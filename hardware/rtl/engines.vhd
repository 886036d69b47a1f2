-- What the controller expects of an engine. Both engines have these ports.
--
-- Everything is synchronous. A pulse is high for one cycle, and no two input pulses coincide.
--
--   load    Pulse, in any state, with `order`, which then holds until the next load. It drops
--           whatever was going on. Exactly order**4 cells follow, unless another load or a reset
--           comes first.
--   put     Pulse, with `clue`: the next cell, row by row, from 0 (empty) to order**2. The line
--           cannot be held up, so an engine must take each cell, and each load, in `put_gap` cycles.
--           Clues may contradict each other.
--   start   Pulse, at least `put_gap` cycles after the last cell. The search begins, and ends with
--           one pulse of `found`, `exhausted` or `overflow`, at least a cycle later. The cycles in
--           between are the solving time.
--   guess   Pulse for each branching point of the search.
--   resume  Pulse, only after `found`. The search goes on to a different solution, and ends as above.
--   fetch   Pulse, only after `found`. One or more cycles later `fetched` pulses, and `digit` is
--           then the next cell of the solution; only then may another fetch come. The first fetch
--           after `found` gives the first cell, and after the last cell it wraps round. A solution
--           is always read whole, any number of times (none included), before a resume.
--   reset   High for one cycle or more, at any time, which is also how a search is aborted. No
--           output pulses from the next cycle on. A load comes before anything else. It is also
--           high at power-up, so registers need no initial values, and memories must not need any.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

package engines is
  constant put_gap : positive := 32;

  subtype byte_t is unsigned(7 downto 0);
  subtype order_t is unsigned(3 downto 0);

  type to_engine_t is record
    reset  : std_logic;
    load   : std_logic;
    order  : order_t;
    put    : std_logic;
    clue   : byte_t;
    start  : std_logic;
    resume : std_logic;
    fetch  : std_logic;
  end record;

  type from_engine_t is record
    guess     : std_logic;
    found     : std_logic;  -- it holds a solution
    exhausted : std_logic;  -- there is no solution, or no further one
    overflow  : std_logic;  -- its stack or trail is full, so nothing is known
    fetched   : std_logic;
    digit     : byte_t;
  end record;

  -- Takes order 3 only.
  component fast_engine is
    port (
      clk     : in  std_logic;
      command : in  to_engine_t;
      answer  : out from_engine_t);
  end component;

  -- Takes every order from 3 to max_order.
  component large_engine is
    generic (max_order : positive);
    port (
      clk     : in  std_logic;
      command : in  to_engine_t;
      answer  : out from_engine_t);
  end component;
end package;
