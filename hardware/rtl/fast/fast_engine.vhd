-- The engine for order 3. All 729 candidates are flip-flops, and each round applies every rule to
-- all of them. When a round changes nothing, it guesses the lowest digit of the chooser's cell, and
-- stacks the grid with that cell's other digits. When the grid breaks, it takes up the top entry.
--
-- A clue, a guess and the other digits of an entry all overwrite one cell, through the same wires.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.grids.all;

entity fast_engine is
  port (
    clk     : in  std_logic;
    command : in  to_engine_t;
    answer  : out from_engine_t);
end entity;

architecture rtl of fast_engine is
  -- A stack entry is the grid, and then these.
  constant at_row    : natural := 81;
  constant at_column : natural := 82;
  constant at_others : natural := 83;

  constant first_cell : place_t := (9x"001", 9x"001");

  -- What this cycle does. At most one is high.
  signal surveying : std_logic;  -- the first survey since a start, a guess or a pop
  signal striking  : std_logic;
  signal judging   : std_logic;  -- the strike before it; this is also the next round's survey
  signal reading   : std_logic;  -- the chosen cell
  signal guessing  : std_logic;
  signal popping   : std_logic;

  signal grid, narrowed           : grid_t;
  signal replaced, broken, moving : std_logic;
  signal unsolved, empty          : std_logic;
  signal choice, cursor           : place_t;
  signal at_cursor, was_at_cursor : nine_t;
  signal guess                    : nine_t;
  signal pushed, top              : nines_t(0 to at_others);

  function following(place : place_t) return place_t is
    variable moved : place_t := (place.row, place.column(7 downto 0) & place.column(8));
  begin
    if place.column(8) = '1' then
      moved.row := place.row(7 downto 0) & place.row(8);
    end if;
    return moved;
  end function;

  function candidates_of(clue : byte_t) return nine_t is
    variable digits : nine_t;
  begin
    for d in digits'range loop
      digits(d) := '1' when clue(3 downto 0) = 0 or clue(3 downto 0) = d + 1 else '0';
    end loop;
    return digits;
  end function;

  function digit_of(single : nine_t) return byte_t is
  begin
    return x"0" & (or (single and "110000000")) & (or (single and "001111000")) &
           (or (single and "001100110")) & (or (single and "101010101"));
  end function;
begin
  rules : entity work.narrower port map (clk, grid, replaced, striking, narrowed, broken, moving);

  fewest : entity work.chooser port map (clk, grid, unsolved, choice);

  untried : entity work.stack
    generic map (pushed'length)
    port map (clk, command.load, guessing, popping, pushed, top, empty);

  process (grid, cursor)
    variable in_column : nines_t(0 to 8);
  begin
    for row in in_column'range loop
      in_column(row) := pick(grid(9 * row to 9 * row + 8), cursor.column);
    end loop;
    at_cursor <= pick(in_column, cursor.row);
  end process;

  guess    <= lowest(was_at_cursor);
  pushed   <= grid & cursor.row & cursor.column & (was_at_cursor and not guess);
  replaced <= popping or command.start;

  candidates : process (clk)
    variable target : place_t;
    variable digits : nine_t;
  begin
    if rising_edge(clk) then
      if popping = '1' then
        target := (top(at_row), top(at_column));
        digits := top(at_others);
      else
        target := (only_if(guessing or command.put, cursor.row), cursor.column);
        digits := guess when guessing = '1' else candidates_of(command.clue);
      end if;

      for i in grid'range loop
        if (target.row(i / 9) and target.column(i mod 9)) = '1' then
          grid(i) <= digits;
        elsif (striking or popping) = '1' then
          grid(i) <= top(i) when popping = '1' else narrowed(i);
        end if;
      end loop;
    end if;
  end process;

  search : process (clk)
  begin
    if rising_edge(clk) then
      surveying <= command.start or guessing or (popping and not empty);
      striking  <= surveying or (judging and moving);
      judging   <= striking and not broken;
      reading   <= judging and not moving and unsolved;
      guessing  <= reading;
      -- To go on from a solution is to treat it as a dead end.
      popping   <= (striking and broken) or command.resume;

      answer.guess     <= guessing;
      answer.found     <= judging and not moving and not unsolved;
      answer.exhausted <= popping and empty;
      answer.fetched   <= command.fetch;

      was_at_cursor <= at_cursor;
      if command.load = '1' or (judging = '1' and unsolved = '0') then
        cursor <= first_cell;
      elsif judging = '1' then
        cursor <= choice;
      elsif command.put = '1' or command.fetch = '1' then
        cursor <= following(cursor);
      end if;

      if command.reset = '1' or command.load = '1' then
        surveying        <= '0';
        striking         <= '0';
        judging          <= '0';
        reading          <= '0';
        guessing         <= '0';
        popping          <= '0';
        answer.guess     <= '0';
        answer.found     <= '0';
        answer.exhausted <= '0';
        answer.fetched   <= '0';
      end if;
    end if;
  end process;

  answer.digit    <= digit_of(was_at_cursor);
  answer.overflow <= '0';
end architecture;
