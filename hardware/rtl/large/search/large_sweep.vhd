-- Goes round the cells, row by row, with the digits of a fixed solved grid. A solution meets every
-- need exactly once, so one lap of these probes looks at every need of all four families.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;

entity large_sweep is
  port (
    clk     : in  std_logic;
    rewind  : in  std_logic;  -- back to the first cell
    last    : in  nibble_t;
    new_lap : in  std_logic;  -- from where it is
    step    : in  std_logic;
    probe   : out candidate_t;
    lapped  : out std_logic);
end entity;

architecture rtl of large_sweep is
  signal place, finish : cell_t;

  function wrapped_sum(a, b, greatest : nibble_t) return nibble_t is
    variable sum : unsigned(4 downto 0) := resize(a, 5) + b;
  begin
    if sum > greatest then
      sum := sum - greatest - 1;
    end if;
    return sum(nibble_t'range);
  end function;

  function with_digit(at : cell_t; greatest : nibble_t) return candidate_t is
    constant row    : pair_t := at(15 downto 8);
    constant column : pair_t := at(7 downto 0);
  begin
    return at & wrapped_sum(lo(row), hi(column), greatest)
           & wrapped_sum(hi(row), lo(column), greatest);
  end function;
begin
  probe <= with_digit(place, last);

  process (clk)
    variable following : cell_t;
  begin
    if rising_edge(clk) then
      following := next_cell(place, last);
      if step then
        place  <= following;
        lapped <= following ?= finish;
      end if;
      if new_lap then
        finish <= place;
        lapped <= '0';
      end if;
      if rewind then
        place <= (others => '0');
      end if;
    end if;
  end process;
end architecture;
