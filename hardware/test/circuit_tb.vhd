-- A run of the whole circuit, through its pins. It writes them to the file `pins`, a line a
-- cycle, for replay.cpp to compare with the Verilator model.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use std.textio.all;
use work.host.all;
use work.puzzles.all;

entity circuit_tb is
  generic (
    with_fast   : boolean  := true;
    large_order : natural  := 0;
    divider     : positive := 4);
end entity;

architecture test of circuit_tb is
  constant bit_time : time := divider * 20 ns;

  signal clk, tick           : std_logic := '0';
  signal reset, rx           : std_logic := '1';
  signal tx, working, timing : std_logic;
  signal heard               : integer_vector(0 to 4095);
  signal heard_count         : natural   := 0;
begin
  clk <= not clk after 10 ns;

  solver : entity work.circuit
    generic map (with_fast, large_order, divider => divider)
    port map (clk, reset, tick, rx, tx, working, timing);

  recorder : process
    file pins       : text open write_mode is "pins";
    variable inputs : std_logic_vector(1 to 3);
  begin
    wait until rising_edge(clk);
    inputs := reset & tick & rx;
    wait until falling_edge(clk);
    write(pins, to_string(inputs & tx & working & timing) & LF);
  end process;

  listener : process
    variable byte : integer_vector(0 to 0);
  begin
    receive_serial(tx, bit_time, byte);
    heard(heard_count) <= byte(0);
    heard_count        <= heard_count + 1;
  end process;

  process
    -- The reasons for a report.
    constant status            : natural := 0;
    constant unique            : natural := 1;
    constant multiple          : natural := 2;
    constant no_solution       : natural := 3;
    constant aborted           : natural := 5;
    constant bad_checksum      : natural := 6;
    constant cut_off           : natural := 7;
    constant noise             : natural := 8;
    constant unsupported_order : natural := 9;
    constant bad_cell          : natural := 10;
    constant busy              : natural := 11;
    constant nothing_held      : natural := 12;

    constant clues    : integer_vector := parse(vector_clues);
    constant solution : integer_vector := parse(vector_solution);
    constant solve    : integer_vector(0 to 86) := header & 16#C3# & 9 & clues & 16#03#;
    constant solved   : integer_vector          := header & 16#C3# & 16#1D# & 9 & solution;

    variable taken  : natural := 0;
    variable latest : integer_vector(0 to 29);

    procedure send(bytes : integer_vector) is
    begin
      wait_cycles(clk);
      send_serial(rx, bit_time, bytes);
    end procedure;

    procedure take(bytes : out integer_vector) is
    begin
      if heard_count < taken + bytes'length then
        wait until heard_count = taken + bytes'length for 10 ms;
      end if;
      assert heard_count >= taken + bytes'length report "a reply is missing";
      bytes := heard(taken to taken + bytes'length - 1);
      taken := taken + bytes'length;
    end procedure;

    procedure expect_reply(wanted : integer_vector; what : string) is
      variable got : integer_vector(wanted'range);
    begin
      take(got);
      expect(got, wanted, what);
    end procedure;

    procedure expect_report(reason, tag, state, verdict : natural) is
    begin
      take(latest);
      expect(latest, sealed(integer_vector'(16#52#, reason, tag, state, verdict) & latest(8 to 27)),
             "report " & to_string(reason));
    end procedure;

    procedure take_grid(tag, which, order : natural; given : integer_vector;
                        cells : out integer_vector) is
      variable frame : integer_vector(0 to cells'length + 8);
    begin
      take(frame);
      cells := frame(7 to frame'high - 2);
      expect(frame, grid_reply(tag, which, order * order, cells), "a grid");
      assert solves(order, cells, given) report "that is no solution";
    end procedure;

    procedure solve_the_vector is
    begin
      send(solve);
      expect_reply(solved, "the test vector");
    end procedure;

    procedure keep_quiet is
    begin
      for i in 1 to 50 loop
        wait_cycles(clk, 4);
        pulse(clk, tick);
      end loop;
    end procedure;

    procedure start_afresh is
    begin
      send(header & 16#53# & 7 & 16#36# & 16#04#);
      expect_reply(
        sealed(integer_vector'(16#52#, 0, 7, 0, 0, 0, 0, 3, maximum(3, large_order), 16#02#, 16#FA#,
                               16#F0#, 16#80#) & integer_vector'(1 to 12 => 0)),
        "the first status");
      solve_the_vector;
      send(status_request(1));
      expect_report(status, 1, state => 2, verdict => 1);
      expect(latest(8 to 9), (3, 2 - boolean'pos(with_fast)), "the order and engine");
      assert latest(20) + latest(21) > 0 report "no cycles were counted";
    end procedure;

    -- The frame after each fault shows that the circuit has got over it.
    procedure try_faults is
    begin
      send(spoilt(solve, 86, 1));
      expect_report(bad_checksum, 1, 0, 0);
      send(solve(0 to 20));
      keep_quiet;
      expect_report(cut_off, 1, 0, 0);
      send(solve_request(9, spoilt(clues, 0, 6)));
      expect_reply(solved, "a solve after a cut-off frame");
      send((16#00#, no_stop_bit + 16#A5#, 16#FF#));
      keep_quiet;
      expect_report(noise, 1, 2, 1);
      send(fetch_request(2));
      expect_reply(grid_reply(2, 1, 9, solution), "a fetch after noise");
      send(solve_request(4, (0 to 15 => 0)));
      expect_report(unsupported_order, 2, 0, 0);
      send(solve_request(9, spoilt(clues, 0, 10)));
      expect_report(bad_cell, 2, 0, 0);
      send(solve_request(9, spoilt(clues, 0, 7)));
      expect_report(no_solution, 2, 2, 4);
      send(check_request(3, 9, clues));
      expect_reply(grid_reply(3, 1, 9, solution), "a check after no solution");
      expect_report(unique, 3, 2, 2);
      send(fetch_request(4));
      expect_report(nothing_held, 4, 2, 2);
    end procedure;

    procedure try_abort is
    begin
      send(check_request(5, 9, parse(hard_clues)) & fetch_request(6) & abort_request(7));
      expect_report(busy, 6, 1, 0);
      expect_report(aborted, 7, 2, 0);
      assert latest(26) + latest(27) > 0 report "no guesses were counted";
    end procedure;

    -- The report's cycles and guesses then differ if any step of a long search does.
    procedure search_to_the_end is
      variable cells : integer_vector(clues'range);
    begin
      send(check_request(9, 9, parse(hard_clues)));
      take_grid(9, 1, 3, parse(hard_clues), cells);
      expect_report(unique, 9, 2, 2);
    end procedure;

    procedure find_two(order : positive) is
      variable dice                 : dice_t;
      variable given, first, second : integer_vector(0 to order ** 4 - 1);
    begin
      make_solution(dice, order, given);
      erase(dice, 40, given);
      -- Two digits that no clue has can be swapped.
      for i in given'range loop
        given(i) := 0 when given(i) <= 2 else given(i);
      end loop;
      send(check_request(8, order * order, given));
      take_grid(8, 1, order, given, first);
      take_grid(8, 2, order, given, second);
      assert first /= second report "one solution came twice";
      expect_report(multiple, 8, 2, 3);
    end procedure;
  begin
    wait_cycles(clk, 2);
    reset <= '0';
    start_afresh;
    -- Faults never reach an engine, and GHDL is slow on the block-RAM one.
    if large_order = 0 then
      try_faults;
    end if;
    try_abort;
    search_to_the_end;
    find_two(3 + boolean'pos(large_order >= 4));
    wait_cycles(clk, 50);
    assert heard_count = taken and working = '0' and timing = '0' report "it has not come to rest";
    std.env.finish;
  end process;
end architecture;
