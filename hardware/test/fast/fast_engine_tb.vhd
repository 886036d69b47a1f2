-- Lists the solutions of seeded puzzles, and compares their number with a plain search's.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.host.all;
use work.puzzles.all;

entity fast_engine_tb is
  generic (rounds : positive := 12);
end entity;

architecture test of fast_engine_tb is
  signal clk     : std_logic   := '0';
  signal command : to_engine_t := (reset => '1', order => x"3", clue => x"00", others => '0');
  signal answer  : from_engine_t;
begin
  clk <= not clk after 10 ns;

  engine : entity work.fast_engine port map (clk, command, answer);

  process
    constant limit : positive := 4;
    subtype cells_t is integer_vector(0 to 80);
    type solutions_t is array (1 to limit) of cells_t;

    variable cycles, guesses : natural;

    procedure begin_search(clues : cells_t) is
    begin
      pulse(clk, command.load);
      for i in clues'range loop
        command.clue <= to_unsigned(clues(i), 8);
        pulse(clk, command.put);
      end loop;
      pulse(clk, command.start);
      cycles  := 0;
      guesses := 0;
    end procedure;

    procedure await_end is
    begin
      while (answer.found or answer.exhausted) = '0' loop
        assert answer.overflow = '0' and cycles < 10_000 report "the search does not end";
        cycles  := cycles + 1;
        guesses := guesses + 1 when answer.guess else guesses;
        wait_cycles(clk);
      end loop;
    end procedure;

    procedure read_solution(cells : out cells_t) is
    begin
      for i in cells'range loop
        pulse(clk, command.fetch);
        assert answer.fetched = '1';
        cells(i) := to_integer(answer.digit);
      end loop;
    end procedure;

    procedure try(clues : cells_t; wanted : natural) is
      variable found : solutions_t;
      variable count : natural := 0;
    begin
      begin_search(clues);
      loop
        await_end;
        exit when answer.exhausted;
        count := count + 1;
        read_solution(found(count));
        assert solves(3, found(count), clues) report "that is no solution";
        for earlier in 1 to count - 1 loop
          assert found(earlier) /= found(count) report "a solution came twice";
        end loop;
        exit when count = limit;
        pulse(clk, command.resume);
      end loop;
      assert count = wanted report to_string(count) & " solutions, not " & to_string(wanted);
    end procedure;

    -- Peter Norvig's. Without the rule of full triads it takes over a million cycles.
    constant impossible : string :=
      "000005080000601043000000000010500000000106000300000005530000061000000004000000000";

    variable dice  : dice_t;
    variable clues : cells_t;
    variable seen  : boolean_vector(0 to limit);
    variable count : natural;
  begin
    wait_cycles(clk);
    command.reset <= '0';

    try(parse(vector_clues), 1);
    assert guesses = 0 and cycles < 20 report "singles are enough for this one";
    try(parse(vector_solution), 1);
    try(spoilt(parse(vector_solution), 80, 1), 0);
    try((0 | 80 => 0, 10 | 17 => 4, others => 0), 0);
    try((others => 0), limit);
    try(parse(impossible), 0);
    assert cycles < 100;

    begin_search(parse(hard_clues));
    wait until answer.guess = '1';
    wait_cycles(clk, 20);
    pulse(clk, command.reset);
    for cycle in 1 to 50 loop
      assert (answer.guess or answer.found or answer.exhausted) = '0' report "it runs on";
      wait_cycles(clk);
    end loop;

    for round in 1 to rounds loop
      make_solution(dice, 3, clues);
      erase(dice, 46 + 2 * (round mod 8), clues);
      if round mod 3 = 0 then
        clues(dice.roll(81)) := 1 + dice.roll(9);
      end if;
      count       := count_solutions(clues, limit);
      seen(count) := true;
      try(clues, count);
    end loop;
    assert seen(0) and seen(1) and (seen(2) or seen(3)) report "the puzzles are too alike";
    std.env.finish;
  end process;
end architecture;
