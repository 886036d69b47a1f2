-- The fast engine's view of a 9x9 grid. Everything comes in nines: a cell's candidates, a house's
-- cells, and a row or column as one bit of nine.

library ieee;
use ieee.std_logic_1164.all;

package grids is
  subtype nine_t is std_logic_vector(8 downto 0);
  type nines_t is array (natural range <>) of nine_t;

  -- Row by row. Bit d of a cell says that the digit d + 1 may go there.
  subtype grid_t is nines_t(0 to 80);

  -- One bit is set in each, or none for no cell.
  type place_t is record
    row, column : nine_t;
  end record;

  constant no_bits : nine_t := (others => '0');

  -- How many of nine bits are set.
  type tally_t is record
    over_one, over_two, over_three : std_logic;
  end record;

  function tally(bits : nine_t) return tally_t;

  -- Where at least two of the three are set.
  function majority(a, b, c : std_logic_vector) return std_logic_vector;

  -- Only the lowest bit that is set.
  function lowest(bits : nine_t) return nine_t;

  -- The one of nine choices whose bit is set.
  function pick(choices : nines_t; which : nine_t) return nine_t;

  function only_if(condition : std_logic; bits : nine_t) return nine_t;
end package;

package body grids is
  function majority(a, b, c : std_logic_vector) return std_logic_vector is
  begin
    return (a and b) or (c and (a or b));
  end function;

  function tally(bits : nine_t) return tally_t is
    variable ones, twos          : std_logic_vector(2 downto 0);
    variable carried, any_two    : std_logic;
    variable several, four_or_up : std_logic;
  begin
    -- Full adders in plain logic, since carry chains this short are slower than LUTs.
    ones       := bits(2 downto 0) xor bits(5 downto 3) xor bits(8 downto 6);
    twos       := majority(bits(2 downto 0), bits(5 downto 3), bits(8 downto 6));
    carried    := or (ones and (ones(0) & ones(2 downto 1)));
    any_two    := or twos;
    several    := carried or any_two;
    four_or_up := (carried and any_two) or (or (twos and (twos(0) & twos(2 downto 1))));
    return (several, four_or_up or (several and (ones(0) xor ones(1) xor ones(2))), four_or_up);
  end function;

  function lowest(bits : nine_t) return nine_t is
    variable below : nine_t;
  begin
    below := bits(7 downto 0) & '0';
    below := below or (below(7 downto 0) & '0');
    below := below or (below(6 downto 0) & "00");
    below := below or (below(4 downto 0) & "0000");
    return bits and not below;
  end function;

  function only_if(condition : std_logic; bits : nine_t) return nine_t is
  begin
    if condition = '1' then
      return bits;
    end if;
    return no_bits;
  end function;

  function pick(choices : nines_t; which : nine_t) return nine_t is
    variable picked : nine_t := no_bits;
  begin
    for i in 0 to 8 loop
      picked := picked or only_if(which(i), choices(choices'low + i));
    end loop;
    return picked;
  end function;
end package body;
