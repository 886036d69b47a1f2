-- The bench plays the reader, the engine and the writer, so it can make things coincide.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.protocol.all;
use work.host.all;

entity controller_tb is
end entity;

architecture test of controller_tb is
  signal clk, fetch, grid_due : std_logic     := '0';
  signal reset                : std_logic     := '1';
  signal answer               : from_engine_t := (digit => x"00", others => '0');
  signal request              : request_t     :=
    (code | clue | tag => x"00", order => x"0", fault => noise, others => '0');
  signal command              : to_engine_t;
  signal chosen               : engine_t;
  signal replies              : replies_t;
  signal progress             : progress_t;
begin
  clk <= not clk after 10 ns;

  control : entity work.controller
    generic map (with_fast => true)
    port map (clk, reset, request, command, answer, chosen, fetch, grid_due, replies, progress);

  process
    variable events : std.textio.line := new string'("");

    procedure note(happened : std_logic; name : string) is
    begin
      if happened then
        std.textio.write(events, name & " ");
      end if;
    end procedure;

    -- Runs a cycle, ends all pulses, and notes those of the controller.
    procedure step is
    begin
      wait_cycles(clk);
      request.opened <= '0';
      request.sized  <= '0';
      request.put    <= '0';
      request.sound  <= '0';
      request.closed <= '0';
      request.failed <= '0';
      answer         <= (digit => x"00", others => '0');
      grid_due       <= grid_due or replies.solution or replies.grid;
      note(command.reset, "reset");
      note(command.load, "load");
      note(command.put, "put");
      note(command.start, "start");
      note(command.resume, "resume");
      note(replies.solution, "solution");
      note(replies.grid, "grid");
      for reason in reason_t loop
        note(replies.reports(reason), to_string(reason));
      end loop;
    end procedure;

    procedure saw(wanted : string; state : state_t; verdict : verdict_t) is
    begin
      assert events.all = wanted report "saw '" & events.all & "', not '" & wanted & "'";
      assert progress.state = state and progress.verdict = verdict
        report "after '" & wanted & "': " & to_string(progress.state) & ", " &
               to_string(progress.verdict);
      events := new string'("");
    end procedure;

    procedure open_frame(code : byte_t; order : natural := 3) is
    begin
      request.code   <= code;
      request.opened <= '1';
      step;
      if code = solve_code or code = check_code then
        request.order <= to_unsigned(order, 4);
        request.sized <= '1';
        step;
        request.put <= '1';
        step;
      end if;
    end procedure;

    procedure ask(code : byte_t; order : natural := 3) is
    begin
      open_frame(code, order);
      request.closed <= '1';
      step;
    end procedure;

    procedure say(signal outcome : out std_logic) is
    begin
      outcome <= '1';
      step;
    end procedure;

    procedure finish_sending is
    begin
      step;
      step;
      grid_due <= '0';
      step;
    end procedure;

    procedure begin_check is
    begin
      ask(check_code);
      saw("reset load put start ", searching, unknown);
    end procedure;

    procedure find_first is
    begin
      begin_check;
      say(answer.found);
      saw("grid ", searching, solved);
    end procedure;
  begin
    wait_cycles(clk, 2);
    reset <= '0';
    ask(status_code);
    ask(abort_code);
    ask(fetch_code);
    saw("status aborted nothing_held ", no_puzzle, unknown);

    -- A solve, whose grid nothing may disturb while it is sent.
    ask(solve_code);
    say(answer.guess);
    step;
    say(answer.found);
    saw("reset load put start solution ", finished, solved);
    ask(solve_code, 4);
    ask(fetch_code);
    ask(abort_code);
    finish_sending;
    ask(fetch_code);
    finish_sending;
    saw("busy busy aborted grid ", finished, solved);
    assert progress.cycles = 3 and progress.guesses = 1 and progress.order = 3;
    assert progress.engine = fast and chosen = fast;

    -- Each end of a check. The pause is not counted.
    find_first;
    finish_sending;
    say(answer.exhausted);
    ask(fetch_code);
    saw("resume unique nothing_held ", finished, unique);
    assert progress.cycles = 2 and progress.guesses = 0;

    find_first;
    finish_sending;
    say(answer.found);
    finish_sending;
    ask(fetch_code);
    finish_sending;
    saw("resume grid multiple grid ", finished, multiple);

    find_first;
    finish_sending;
    say(answer.overflow);
    saw("resume overflow ", finished, solved);

    begin_check;
    say(answer.overflow);
    saw("overflow ", finished, unknown);

    begin_check;
    say(answer.exhausted);
    saw("no_solution ", finished, none);

    -- During a search only a solve gets in, and it overrules a solution of the same cycle.
    begin_check;
    ask(check_code);
    ask(fetch_code);
    ask(status_code);
    saw("busy busy status ", searching, unknown);
    answer.found <= '1';
    ask(solve_code, 5);
    saw("reset load put start ", searching, unknown);
    assert progress.cycles = 0 and progress.order = 5 and progress.engine = block_ram;

    -- So does an abort.
    open_frame(abort_code);
    answer.found <= '1';
    say(request.closed);
    saw("reset aborted ", finished, unknown);

    -- An abort in the pause leaves the engine to be read, and never resumes it.
    find_first;
    ask(abort_code);
    finish_sending;
    ask(fetch_code);
    saw("aborted nothing_held ", finished, solved);

    -- A faulty puzzle drops the one before, and starts nothing.
    for fault in bad_checksum to bad_cell loop
      open_frame(solve_code);
      request.fault <= fault;
      say(request.failed);
      ask(status_code);
      saw("reset load put " & to_string(fault) & " status ", no_puzzle, unknown);
    end loop;

    request.tag <= x"42";
    step;
    assert progress.tag = 0;
    say(request.sound);
    assert progress.tag = x"42";
    std.env.finish;
  end process;
end architecture;
