-- The codes and checks of docs/fpga-protocol.md, and what the parts of the link tell each other.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;

package protocol is
  constant header_0 : byte_t := x"A5";
  constant header_1 : byte_t := x"3C";
  constant header_2 : byte_t := x"5A";

  constant solve_code  : byte_t := x"C3";
  constant check_code  : byte_t := x"43";
  constant status_code : byte_t := x"53";
  constant fetch_code  : byte_t := x"46";
  constant abort_code  : byte_t := x"41";
  constant grid_code   : byte_t := x"47";
  constant report_code : byte_t := x"52";

  -- Time-outs count ticks and not cycles, so that a simulation can keep to real time.
  constant ticks_per_second : positive := 100;
  constant quiet_ticks      : positive := ticks_per_second / 2;

  -- A value's position is its number on the line.
  type reason_t is (
    status, unique, multiple, no_solution, overflow, aborted, bad_checksum, cut_off, noise,
    unsupported_order, bad_cell, busy, nothing_held);
  type state_t is (no_puzzle, searching, finished);
  type verdict_t is (unknown, solved, unique, multiple, none);
  type engine_t is (neither, fast, block_ram);

  type reasons_t is array (reason_t) of std_logic;
  subtype count_t is unsigned(47 downto 0);
  subtype crc_t is unsigned(15 downto 0);
  constant crc_start : crc_t := x"FFFF";

  -- A request as it comes in. Each value holds from its pulse to the next frame's.
  type request_t is record
    opened : std_logic;  -- pulse: a known header, with `code`
    code   : byte_t;
    sized  : std_logic;  -- pulse: the side is that of a supported `order`
    order  : order_t;
    put    : std_logic;  -- pulse: the next `clue`, unless the frame has shown a fault
    clue   : byte_t;
    sound  : std_logic;  -- pulse: the frame came whole, with the right CRC, and has this `tag`
    tag    : byte_t;
    closed : std_logic;  -- pulse: the frame has ended with no fault
    failed : std_logic;  -- pulse: the frame has ended with this `fault`, or there was noise
    fault  : reason_t;
  end record;

  -- What replies tell of the puzzle.
  type progress_t is record
    tag     : byte_t;
    state   : state_t;
    verdict : verdict_t;
    order   : order_t;
    engine  : engine_t;
    cycles  : count_t;
    guesses : count_t;
  end record;

  -- Pulses that make replies due.
  type replies_t is record
    solution : std_logic;  -- FPT'09's frame
    grid     : std_logic;
    reports  : reasons_t;
  end record;

  function next_crc(crc : crc_t; data : byte_t) return crc_t;

  -- FPT'09's checksum, with one more cell.
  function next_sum(sum, digit, row, column : byte_t) return byte_t;

  function side_of(order : order_t) return byte_t;
end package;

package body protocol is
  function next_crc(crc : crc_t; data : byte_t) return crc_t is
    variable folded : byte_t;
  begin
    -- Eight steps of x**16 + x**12 + x**5 + 1 at once.
    folded := crc(15 downto 8) xor data;
    folded := folded xor (x"0" & folded(7 downto 4));
    return (crc(7 downto 0) & folded) xor (folded(3 downto 0) & x"000") xor
           ("000" & folded & "00000");
  end function;

  function next_sum(sum, digit, row, column : byte_t) return byte_t is
  begin
    if row(0) = column(0) then
      return sum + digit;
    end if;
    return sum - digit;
  end function;

  function side_of(order : order_t) return byte_t is
    variable side : byte_t := x"00";
  begin
    -- A table, since a product would take one of the chip's multipliers.
    for root in 1 to 15 loop
      if order = root then
        side := to_unsigned(root * root, 8);
      end if;
    end loop;
    return side;
  end function;
end package body;
