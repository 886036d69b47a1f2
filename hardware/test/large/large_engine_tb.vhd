-- The whole engine, and so large_search, against a plain solver on random puzzles. Between puzzles
-- it is interrupted by a reset or a load, at a random point of loading, searching or fetching.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;
use work.engines.all;
use work.large_plain.all;
use work.puzzles.solves;

entity large_engine_tb is
  generic (
    max_order   : positive := 4;
    order       : positive := 3;
    blanks      : positive := 81;  -- the most in a unique puzzle
    rounds      : positive := 1;   -- each is a puzzle of every kind
    trail_limit : positive := 32768;
    queue_bits  : positive := 9);
end entity;

architecture bench of large_engine_tb is
  constant most_solutions : positive := 4;
  constant patience       : positive := 200_000;
  constant short_trail    : boolean  := trail_limit < order ** 4;
  subtype grid_t is integer_vector(0 to order ** 4 - 1);

  signal clk     : std_logic;
  signal command : to_engine_t := (order => x"0", clue => x"00", others => '0');
  signal answer  : from_engine_t;
begin
  engine : entity work.large_engine
    generic map (max_order, trail_limit, queue_bits) port map (clk, command, answer);

  process
    type verdict_t is (none, unique, multiple);
    type tally_t is array (verdict_t) of natural;
    variable needed_guesses     : tally_t := (others => 0);
    variable guesses, overflows : natural := 0;
    variable solution, puzzle   : grid_t;

    procedure stay_silent(cycles : natural) is
    begin
      for i in 1 to cycles loop
        assert (answer.guess or answer.found or answer.exhausted or answer.overflow
                or answer.fetched) = '0' report "a pulse that nothing asked for";
        tick(clk);
      end loop;
    end procedure;

    procedure load(cells : integer_vector; their_order : positive) is
    begin
      command.order <= to_unsigned(their_order, order_t'length);
      pulse(clk, command.load);
      stay_silent(put_gap - 1);
      for place in cells'range loop
        command.clue <= to_unsigned(cells(place), byte_t'length);
        pulse(clk, command.put);
        command.clue <= x"FF";
        stay_silent(put_gap - 1);
      end loop;
    end procedure;

    procedure await_end is
    begin
      for i in 1 to patience loop
        guesses := guesses + 1 when answer.guess = '1';
        if answer.found or answer.exhausted or answer.overflow then
          assert ones(answer.found & answer.exhausted & answer.overflow) = 1 report "two ends";
          return;
        end if;
        tick(clk);
      end loop;
      report "the search does not end" severity failure;
    end procedure;

    procedure fetch(grid : out grid_t) is
    begin
      for place in grid'range loop
        pulse(clk, command.fetch);
        for i in 1 to put_gap loop
          exit when answer.fetched = '1';
          tick(clk);
        end loop;
        assert answer.fetched report "a fetch got no answer";
        grid(place) := to_integer(answer.digit);
      end loop;
    end procedure;

    procedure interrupt is
      constant empty : grid_t := (others => 0);
      constant kind  : natural := below(3);
    begin
      if kind = 0 then
        load(random_solution(max_order)(0 to below(12)), max_order);
        pulse(clk, command.put);
        tick(clk, below(8));
      elsif kind = 1 then
        load(empty(0 to 80), 3);
        pulse(clk, command.start);
        tick(clk, below(400));
      else
        load(random_solution(3), 3);
        pulse(clk, command.start);
        await_end;
        assert answer.found report "a full grid is its own solution";
        pulse(clk, command.fetch);
        tick(clk, below(6));
      end if;
      if chance(50) then
        pulse(clk, command.reset);
        stay_silent(20);
      end if;
    end procedure;

    procedure check(cells : grid_t) is
      constant expected : natural := solutions(cells, order, most_solutions);
      constant verdict  : verdict_t := verdict_t'val(minimum(expected, 2));
      type grids_t is array (1 to most_solutions) of grid_t;
      variable grids : grids_t;
      variable again : grid_t;
      variable count : natural := 0;
    begin
      load(cells, order);
      guesses := 0;
      pulse(clk, command.start);
      await_end;
      while answer.found loop
        count := count + 1;
        fetch(grids(count));
        assert solves(order, grids(count), cells) report "a wrong solution";
        for earlier in 1 to count - 1 loop
          assert grids(earlier) /= grids(count) report "the same solution twice";
        end loop;
        if chance(25) then
          fetch(again);
          assert again = grids(count) report "a second reading differs";
        end if;
        exit when count = most_solutions;
        pulse(clk, command.resume);
        await_end;
      end loop;
      if answer.overflow then
        assert short_trail report "an overflow with room for every cell";
        overflows := overflows + 1;
      else
        assert count = expected
          report to_string(count) & " solutions, expected " & to_string(expected);
        needed_guesses(verdict) := needed_guesses(verdict) + minimum(guesses, 1);
      end if;
      tick(clk);
      stay_silent(20);
    end procedure;

    -- With a wrong clue more, which either clashes with another or does not.
    impure function spoilt(clashing : boolean) return grid_t is
      variable result       : grid_t := puzzle;
      variable place, digit : natural;
    begin
      loop
        place := below(order ** 4);
        digit := 1 + below(order ** 2);
        exit when puzzle(place) = 0 and digit /= solution(place)
                  and fits(puzzle, order, place, digit) /= clashing;
      end loop;
      result(place) := digit;
      return result;
    end function;

    -- Most wrong clues fall to singles at once.
    impure function subtly_spoilt return grid_t is
      variable result : grid_t := spoilt(clashing => false);
      variable other  : grid_t;
    begin
      for i in 1 to 40 loop
        other := spoilt(clashing => false);
        result := other when effort(other, order) > effort(result, order);
      end loop;
      return result;
    end function;

    impure function loosened return grid_t is
      variable result : grid_t := puzzle;
    begin
      while solutions(result, order, 2) = 1 loop
        result(below(order ** 4)) := 0;
      end loop;
      return result;
    end function;
  begin
    pulse(clk, command.reset);
    for round in 1 to rounds loop
      solution := random_solution(order);
      puzzle   := dug(solution, order, blanks);
      check(puzzle);
      interrupt;
      check(loosened);
      check(subtly_spoilt);
      interrupt;
      check(spoilt(clashing => true));
    end loop;

    solution(solution'high) := solution(solution'high - 1);
    check(solution);
    if order = 3 then
      check((others => 0));
    end if;

    -- The cases must have reached what they are for.
    if short_trail then
      assert overflows > 0 report "the trail never filled";
    elsif rounds = 1 then
      assert needed_guesses(multiple) > 0 report "no puzzle needed a guess";
    else
      for verdict in verdict_t loop
        assert needed_guesses(verdict) > 0
          report "no puzzle with the verdict " & to_string(verdict) & " needed a guess";
      end loop;
    end if;
    std.env.finish;
  end process;
end architecture;
