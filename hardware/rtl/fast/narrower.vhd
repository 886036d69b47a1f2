-- One step of every pen-and-paper rule, on the whole grid at once. It has no clock.
--
-- A digit is locked in a triad if one of its cells has no other candidate, or if the digit has no
-- place in the rest of the line, or none in the rest of the box. It is then struck from both of
-- those rests. So naked singles, pointing and claiming share their wires. A hidden single strikes
-- its cell's other candidates.
--
-- A triad with three locked digits is full, and loses all others. Counting them is slow, so `full`
-- is meant to come back through a register, as `was_full`. It stays true as a grid narrows.
--
-- The grid is broken if a cell has no candidate or two hidden singles, if a house has no place for
-- a digit, or if four digits are locked in one triad.

library ieee;
use ieee.std_logic_1164.all;
use work.grids.all;

entity narrower is
  port (
    grid     : in  grid_t;
    was_full : in  triad_flags_t;
    narrowed : out grid_t;
    full     : out triad_flags_t;
    broken   : out std_logic_vector(26 downto 0));  -- any bit; the OR is left for the next cycle
end entity;

architecture rtl of narrower is
  subtype triads_t is nines_t(triad_flags_t'range);
  -- The lines, and then the boxes.
  subtype houses_t is nines_t(0 to 26);

  -- The other two of a group of three whose members are `stride` apart, for `turn` 1 and 2.
  function sibling(index, stride, turn : natural) return natural is
    constant position : natural := index / stride mod 3;
  begin
    return index + stride * ((position + turn) mod 3 - position);
  end function;

  function cell_of(triad, position : natural) return natural is
  begin
    if triad < 27 then
      return 3 * triad + position;
    end if;
    return 9 * (3 * (triad mod 3) + position) + (triad - 27) / 3;
  end function;

  function triad_of(house, position : natural) return natural is
  begin
    if house < 18 then
      return 3 * house + position;
    end if;
    return 9 * ((house - 18) / 3) + 3 * position + house mod 3;
  end function;

  function in_siblings(sets : nines_t; index, stride : natural) return nine_t is
  begin
    return sets(sibling(index, stride, 1)) or sets(sibling(index, stride, 2));
  end function;
begin
  process (grid, was_full)
    variable placed                      : grid_t;
    variable once, twice, locked, struck : triads_t;
    variable repeated                    : houses_t;
    variable a, b, c, hidden, kept       : nine_t;
    variable count                       : tally_t;
    variable faults                      : std_logic_vector(broken'range);
    variable row, column                 : natural;
  begin
    for i in grid'range loop
      placed(i) := only_if(not tally(grid(i)).over_one, grid(i));
    end loop;

    for t in triads_t'range loop
      a        := grid(cell_of(t, 0));
      b        := grid(cell_of(t, 1));
      c        := grid(cell_of(t, 2));
      once(t)  := a or b or c;
      twice(t) := majority(a, b, c);
    end loop;

    for h in houses_t'range loop
      a           := once(triad_of(h, 0));
      b           := once(triad_of(h, 1));
      c           := once(triad_of(h, 2));
      repeated(h) := majority(a, b, c) or twice(triad_of(h, 0)) or twice(triad_of(h, 1)) or
                     twice(triad_of(h, 2));
      faults(h)   := not (and (a or b or c));
    end loop;

    for t in triads_t'range loop
      locked(t) := placed(cell_of(t, 0)) or placed(cell_of(t, 1)) or placed(cell_of(t, 2)) or
                   not (in_siblings(once, t, 1) and in_siblings(once, t, 3));
      count            := tally(locked(t));
      full(t)          <= count.over_two;
      faults(t mod 27) := faults(t mod 27) or count.over_three;
    end loop;

    for t in triads_t'range loop
      struck(t) := in_siblings(locked, t, 1) or in_siblings(locked, t, 3) or
                   only_if(was_full(t), not locked(t));
    end loop;

    for i in grid'range loop
      row    := i / 9;
      column := i mod 9;
      hidden := grid(i) and not (repeated(row) and repeated(9 + column) and
                                 repeated(18 + row / 3 * 3 + column / 3));
      kept   := hidden or only_if(not (or hidden), grid(i));
      narrowed(i) <= kept and not (struck(i / 3) or struck(27 + 3 * column + row / 3) or
                                   in_siblings(placed, i, 1) or in_siblings(placed, i, 9));
      faults(i / 3) := faults(i / 3) or tally(hidden).over_one or not (or grid(i));
    end loop;
    broken <= faults;
  end process;
end architecture;
