-- Applies every rule to the whole grid, in rounds of two cycles: a survey and a strike.
--
-- A triad is the three cells that a box shares with a line. The survey finds the digits that are
-- locked in each: those that are a cell's only candidate, or have no place in the rest of the line,
-- or none in the rest of the box. The strike needs nothing else:
--   - A locked digit goes from both of those rests. That is naked singles, pointing and claiming.
--   - A digit that is locked in both triads of a cell is that cell's. That is hidden singles.
--   - A triad with three locked digits is full, and loses all others in the next round.
--
-- The grid is broken if a cell has no candidate or two hidden singles, if a house has no place for
-- a digit, or if four digits are locked in one triad.

library ieee;
use ieee.std_logic_1164.all;
use work.grids.all;

entity narrower is
  port (
    clk      : in  std_logic;
    grid     : in  grid_t;
    replaced : in  std_logic;   -- the next grid is no narrowing of this one
    striking : in  std_logic;   -- the grid is that of the cycle before, which surveyed it
    narrowed : out grid_t;      -- while striking
    broken   : out std_logic;   -- while striking
    moving   : out std_logic);  -- in the cycle after a strike: it calls for another round
end entity;

architecture rtl of narrower is
  -- Lines 0 to 8 are the rows, and 9 to 17 the columns. Line l has the triads 3l to 3l + 2.
  subtype triads_t is nines_t(0 to 53);
  subtype triad_flags_t is std_logic_vector(triads_t'range);
  subtype cell_flags_t is std_logic_vector(grid_t'range);

  -- The other two of a group of three whose members are `stride` apart, for `turn` 1 and 2.
  function sibling(index, stride, turn : natural) return natural is
    constant position : natural := index / stride mod 3;
  begin
    return index + stride * ((position + turn) mod 3 - position);
  end function;

  -- In the rest of the line for stride 1, and of the box for stride 3.
  function in_siblings(sets : triads_t; triad, stride : natural) return nine_t is
  begin
    return sets(sibling(triad, stride, 1)) or sets(sibling(triad, stride, 2));
  end function;

  function cell_of(triad, position : natural) return natural is
  begin
    if triad < 27 then
      return 3 * triad + position;
    end if;
    return 9 * (3 * (triad mod 3) + position) + (triad - 27) / 3;
  end function;

  function in_triad(cells : grid_t; triad : natural) return nine_t is
  begin
    return cells(cell_of(triad, 0)) or cells(cell_of(triad, 1)) or cells(cell_of(triad, 2));
  end function;

  -- Houses are the lines, and then the boxes.
  function in_house(sets : triads_t; house : natural) return nine_t is
    constant corner : integer := 9 * (house / 3 - 6) + house mod 3;
  begin
    if house < 18 then
      return sets(3 * house) or in_siblings(sets, 3 * house, 1);
    end if;
    return sets(corner) or in_siblings(sets, corner, 3);
  end function;

  signal locked, next_locked       : triads_t;
  signal unsettled, next_unsettled : cell_flags_t;
  signal faults, next_faults       : std_logic_vector(0 to 26);
  signal full, next_full           : triad_flags_t;
  signal crowded, next_crowded     : triad_flags_t;
  signal forced, next_forced       : cell_flags_t;  -- it had a hidden single
  signal changed, next_changed     : cell_flags_t;
begin
  survey : process (grid)
    variable placed : grid_t;
    variable once   : triads_t;
    variable count  : tally_t;
  begin
    for i in grid'range loop
      count             := tally(grid(i));
      placed(i)         := only_if(not count.over_one, grid(i));
      next_unsettled(i) <= count.over_one;
    end loop;
    for t in triads_t'range loop
      once(t) := in_triad(grid, t);
    end loop;
    for t in triads_t'range loop
      next_locked(t) <=
        in_triad(placed, t) or not (in_siblings(once, t, 1) and in_siblings(once, t, 3));
    end loop;
    -- Each flag has a house, and a share of the cells.
    for h in faults'range loop
      next_faults(h) <= not ((and in_house(once, h)) and (or grid(3 * h)) and
                             (or grid(3 * h + 1)) and (or grid(3 * h + 2)));
    end loop;
  end process;

  strike : process (grid, locked, full, unsettled)
    variable struck       : triads_t;
    variable hidden, lost : nine_t;
    variable count        : tally_t;
    variable across, down : natural;
  begin
    for t in triads_t'range loop
      struck(t) := in_siblings(locked, t, 1) or in_siblings(locked, t, 3) or
                   only_if(full(t), not locked(t));
      count           := tally(locked(t));
      next_full(t)    <= count.over_two;
      next_crowded(t) <= count.over_three;
    end loop;
    for i in grid'range loop
      across := i / 3;
      down   := 27 + 3 * (i mod 9) + i / 27;
      hidden := locked(across) and locked(down);
      lost   := grid(i) and (struck(across) or struck(down));
      narrowed(i)     <= grid(i) and not lost and not only_if(or hidden, not hidden);
      next_forced(i)  <= or hidden;
      next_changed(i) <= (or lost) or ((or hidden) and unsettled(i));
    end loop;
  end process;

  moving <= (or changed) or (or crowded);

  process (clk)
    variable clashes : cell_flags_t;
  begin
    if rising_edge(clk) then
      locked    <= next_locked;
      unsettled <= next_unsettled;
      changed   <= next_changed;

      -- A cell that its hidden singles leave unsettled had two of them.
      clashes := forced and next_unsettled;
      for h in faults'range loop
        faults(h) <= next_faults(h) or crowded(h) or crowded(27 + h) or
                     (or clashes(3 * h to 3 * h + 2));
      end loop;
      forced  <= next_forced when striking = '1' else (others => '0');
      crowded <= next_crowded when striking = '1' else (others => '0');

      if replaced = '1' then
        full <= (others => '0');
      elsif striking = '1' then
        full <= next_full;
      end if;
    end if;
  end process;

  broken <= or faults;
end architecture;
