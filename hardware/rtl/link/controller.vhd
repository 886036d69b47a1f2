-- Carries out requests: it drives the engine, counts its work and decides the replies.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.protocol.all;

entity controller is
  generic (with_fast : boolean);  -- order 3 goes to the fast engine
  port (
    clk, reset : in  std_logic;
    request    : in  request_t;
    command    : out to_engine_t;
    answer     : in  from_engine_t;
    chosen     : out engine_t;  -- the engine that `command` is for, but for its reset
    fetch      : in  std_logic;
    grid_due   : in  std_logic;
    replies    : out replies_t;
    progress   : out progress_t);
end entity;

architecture rtl of controller is
  signal loading  : boolean;  -- the frame that is coming in is a puzzle, and was not refused
  signal checking : boolean;
  signal running  : boolean;  -- a search that is not running is waiting for its grid to be sent
  signal held     : boolean;
begin
  command.fetch <= fetch;

  process (clk)
    procedure drop_puzzle is
    begin
      command.reset    <= '1';
      running          <= false;
      held             <= false;
      progress.state   <= no_puzzle;
      progress.verdict <= unknown;
      progress.order   <= x"0";
      progress.engine  <= neither;
      progress.cycles  <= (others => '0');
      progress.guesses <= (others => '0');
    end procedure;

    procedure finish(verdict : verdict_t) is
    begin
      running          <= false;
      progress.state   <= finished;
      progress.verdict <= verdict;
    end procedure;

    procedure follow_search is
    begin
      progress.cycles <= progress.cycles + 1;
      if answer.guess = '1' then
        progress.guesses <= progress.guesses + 1;
      end if;
      if answer.found = '1' and not checking then
        finish(solved);
        held             <= true;
        replies.solution <= '1';
      elsif answer.found = '1' and progress.verdict = unknown then
        running          <= false;
        progress.verdict <= solved;
        replies.grid     <= '1';
      elsif answer.found = '1' then
        finish(multiple);
        held                      <= true;
        replies.grid              <= '1';
        replies.reports(multiple) <= '1';
      elsif answer.exhausted = '1' and progress.verdict = unknown then
        finish(none);
        replies.reports(no_solution) <= '1';
      elsif answer.exhausted = '1' then
        finish(unique);
        replies.reports(unique) <= '1';
      elsif answer.overflow = '1' then
        finish(progress.verdict);
        replies.reports(overflow) <= '1';
      end if;
    end procedure;

    procedure load_puzzle is
    begin
      command.load <= request.sized;
      command.put  <= request.put;
      if request.sized = '1' then
        command.order <= request.order;
        chosen        <= fast when with_fast and request.order = 3 else block_ram;
      end if;
      if request.closed = '1' then
        command.start   <= '1';
        running         <= true;
        checking        <= request.code = check_code;
        progress.state  <= searching;
        progress.order  <= command.order;
        progress.engine <= chosen;
      end if;
      loading <= request.closed = '0' and request.failed = '0';
    end procedure;

    -- For any frame but a puzzle that was loaded.
    procedure answer_request is
    begin
      if request.code = status_code then
        replies.reports(status) <= '1';
      elsif request.code = abort_code then
        replies.reports(aborted) <= '1';
      elsif request.code /= fetch_code or progress.state = searching or grid_due = '1' then
        replies.reports(busy) <= '1';
      elsif held then
        replies.grid <= '1';
      else
        replies.reports(nothing_held) <= '1';
      end if;
    end procedure;

    variable takes_puzzle, aborts : boolean;
  begin
    if rising_edge(clk) then
      command.reset  <= '0';
      command.load   <= '0';
      command.put    <= '0';
      command.clue   <= request.clue;
      command.start  <= '0';
      command.resume <= '0';
      replies        <= ('0', '0', (others => '0'));

      takes_puzzle := request.opened = '1' and grid_due = '0' and
                      (request.code = solve_code or
                       (request.code = check_code and progress.state /= searching));
      aborts := request.closed = '1' and request.code = abort_code and progress.state = searching;

      -- A request overrules what the engine says in the same cycle.
      if takes_puzzle then
        drop_puzzle;
        loading <= true;
      elsif aborts then
        -- An engine that is waiting is left alone, since its grid is being read.
        command.reset <= '1' when running else '0';
        finish(progress.verdict);
      elsif running then
        follow_search;
      elsif progress.state = searching and grid_due = '0' then
        command.resume <= '1';
        running        <= true;
      end if;

      if loading then
        load_puzzle;
      elsif request.closed = '1' then
        answer_request;
      end if;

      if request.sound = '1' then
        progress.tag <= request.tag;
      end if;
      for fault in bad_checksum to bad_cell loop
        if request.failed = '1' and request.fault = fault then
          replies.reports(fault) <= '1';
        end if;
      end loop;

      if reset = '1' then
        drop_puzzle;
        loading        <= false;
        chosen         <= neither;
        progress.tag   <= x"00";
        command.load   <= '0';
        command.put    <= '0';
        command.start  <= '0';
        command.resume <= '0';
        replies        <= ('0', '0', (others => '0'));
      end if;
    end if;
  end process;
end architecture;
