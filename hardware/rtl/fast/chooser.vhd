-- Finds the cell to guess in: the first with two candidates, or else the first with three, or else
-- the first with more. Its outputs are for the grid of two cycles before.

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

  type rows_t is array (0 to 8) of classes_t;

  signal cells, next_cells         : rows_t;
  signal best_rows, next_best_rows : nine_t;
  signal firsts, next_firsts       : nines_t(0 to 8);  -- the best cell of each row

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
  begin
    for row in 0 to 8 loop
      for column in 0 to 8 loop
        count                           := tally(grid(9 * row + column));
        next_cells(row).two(column)     <= count.over_one and not count.over_two;
        next_cells(row).few(column)     <= count.over_one and not count.over_three;
        next_cells(row).several(column) <= count.over_one;
      end loop;
    end loop;
  end process;

  process (cells)
    variable rows : classes_t;
  begin
    for row in 0 to 8 loop
      next_firsts(row)  <= lowest(best(cells(row)));
      rows.two(row)     := or cells(row).two;
      rows.few(row)     := or cells(row).few;
      rows.several(row) := or cells(row).several;
    end loop;
    next_best_rows <= best(rows);
  end process;

  process (clk)
  begin
    if rising_edge(clk) then
      cells     <= next_cells;
      best_rows <= next_best_rows;
      firsts    <= next_firsts;
    end if;
  end process;

  choice   <= (lowest(best_rows), pick(firsts, lowest(best_rows)));
  unsolved <= or best_rows;
end architecture;
