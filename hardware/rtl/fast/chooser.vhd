-- Finds the cell to guess in: the first with two candidates, or else the first with three, or else
-- the first with more. Its outputs are for the grid of the cycle before.

library ieee;
use ieee.std_logic_1164.all;
use work.grids.all;

entity chooser is
  port (
    clk      : in  std_logic;
    grid     : in  grid_t;
    unsolved : out std_logic;  -- some cell has more than one candidate
    choice   : out place_t);
end entity;

architecture rtl of chooser is
  -- The cells, or the rows with a cell, that have two, two or three, and two or more candidates.
  type classes_t is record
    two, few, several : nine_t;
  end record;

  signal rows, next_rows                 : classes_t;
  signal best_in_rows, next_best_in_rows : nines_t(0 to 8);

  function best(classes : classes_t) return nine_t is
  begin
    if (or classes.two) = '1' then
      return classes.two;
    elsif (or classes.few) = '1' then
      return classes.few;
    end if;
    return classes.several;
  end function;
begin
  process (grid)
    variable count : tally_t;
    variable cells : classes_t;
  begin
    for row in 0 to 8 loop
      for column in 0 to 8 loop
        count                 := tally(grid(9 * row + column));
        cells.two(column)     := count.over_one and not count.over_two;
        cells.few(column)     := count.over_one and not count.over_three;
        cells.several(column) := count.over_one;
      end loop;
      next_best_in_rows(row) <= best(cells);
      next_rows.two(row)     <= or cells.two;
      next_rows.few(row)     <= or cells.few;
      next_rows.several(row) <= or cells.several;
    end loop;
  end process;

  rows         <= next_rows when rising_edge(clk);
  best_in_rows <= next_best_in_rows when rising_edge(clk);

  process (rows, best_in_rows)
    variable firsts : nines_t(0 to 8);
    variable row    : nine_t;
  begin
    for i in firsts'range loop
      firsts(i) := lowest(best_in_rows(i));
    end loop;
    row      := lowest(best(rows));
    choice   <= (row, pick(firsts, row));
    unsolved <= or rows.several;
  end process;
end architecture;
