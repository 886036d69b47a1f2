library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.protocol.all;
use work.host.all;

entity reply_writer_tb is
end entity;

architecture test of reply_writer_tb is
  constant nothing : replies_t := ('0', '0', (others => '0'));

  function make_cells return integer_vector is
    variable made : integer_vector(0 to 255);
  begin
    for i in made'range loop
      made(i) := 1 + (i * i + i / 7) mod 16;
    end loop;
    return made;
  end function;

  constant cells : integer_vector := make_cells;

  signal clk, fetched, ready : std_logic := '0';
  signal reset               : std_logic := '1';
  signal replies             : replies_t := nothing;
  signal progress            : progress_t :=
    (x"77", finished, multiple, x"4", block_ram, x"010203040506", x"A1A2A3A4A5A6");
  signal grid_due, writing   : std_logic;
  signal fetch, offered      : std_logic;
  signal digit, data         : byte_t;
begin
  clk <= not clk after 10 ns;

  writer : entity work.reply_writer
    generic map (max_order => 11, clock_hz => 16#12345678#)
    port map (
      clk, reset, replies, progress, grid_due, writing, fetch, fetched, digit, offered, data,
      ready);

  engine : process
  begin
    for i in cells'range loop
      wait until rising_edge(clk) and fetch = '1';
      wait_cycles(clk, 1 + i mod 3);
      digit <= to_unsigned(cells(i), 8);
      pulse(clk, fetched);
      digit <= (others => 'X');
    end loop;
  end process;

  process
    procedure ask(wanted : replies_t) is
    begin
      replies <= wanted;
      wait_cycles(clk);
      replies <= nothing;
    end procedure;

    procedure take(wanted : integer_vector; what : string) is
      variable got : integer_vector(wanted'range);
    begin
      for i in got'range loop
        wait_cycles(clk, i mod 2);
        ready <= '1';
        wait until rising_edge(clk) and offered = '1' for 1 ms;
        assert offered = '1' and writing = '1' report what & " stops short";
        got(i) := to_integer(data);
        ready  <= '0';
        wait_cycles(clk);
      end loop;
      expect(got, wanted, what);
    end procedure;

    procedure expect_rest is
    begin
      wait_cycles(clk, 3);
      assert (writing or offered or grid_due) = '0' report "it has more to say";
    end procedure;

    function report_of(reason : natural; tag : natural := 16#77#) return integer_vector is
    begin
      return sealed((16#52#, reason, tag, 2, 3, 4, 2, 3, 11, 16#12#, 16#34#, 16#56#, 16#78#,
                     1, 2, 3, 4, 5, 6, 16#A1#, 16#A2#, 16#A3#, 16#A4#, 16#A5#, 16#A6#));
    end function;

    constant in_turn : integer_vector := (1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 0, 5);
  begin
    wait_cycles(clk, 2);
    reset <= '0';
    expect_rest;

    ask(('1', '0', (others => '0')));
    assert grid_due = '1';
    take(solution_reply(16, cells), "a solution");
    expect_rest;

    ask(('0', '1', (others => '1')));
    ask(('0', '0', (others => '1')));
    take(grid_reply(16#77#, 2, 16, cells), "a grid, before the reports");
    assert grid_due = '0';
    for i in in_turn'range loop
      take(report_of(in_turn(i)), "report " & to_string(in_turn(i)));
    end loop;
    expect_rest;

    ask(('0', '0', (status => '1', others => '0')));
    wait_cycles(clk, 2);
    progress.tag     <= x"78";
    progress.verdict <= solved;
    progress.cycles  <= (others => '1');
    ask(('0', '1', (others => '0')));
    take(report_of(0), "a report of what was so when it began");
    take(grid_reply(16#78#, 1, 16, cells), "a grid that waited");
    expect_rest;
    std.env.finish;
  end process;
end architecture;
