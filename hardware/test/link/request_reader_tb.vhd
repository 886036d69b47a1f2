library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.protocol.all;
use work.host.all;

entity request_reader_tb is
end entity;

architecture test of request_reader_tb is
  signal clk, tick, received : std_logic := '0';
  signal reset               : std_logic := '1';
  signal garbled, timing     : std_logic;
  signal data                : byte_t;
  signal request             : request_t;
begin
  clk <= not clk after 10 ns;

  reader : entity work.request_reader
    generic map (max_order => 13)
    port map (clk, reset, tick, received, data, garbled, request, timing);

  process
    -- What the reader has said since the last verdict was checked.
    variable cells                        : integer_vector(0 to 169 * 169 - 1);
    variable puts, closes, faults, sounds : natural := 0;
    variable order                        : natural := 0;
    variable fault                        : reason_t;

    procedure observe(cycles : positive) is
    begin
      for i in 1 to cycles loop
        wait_cycles(clk);
        received <= '0';
        tick     <= '0';
        if request.put then
          cells(puts) := to_integer(request.clue);
          puts        := puts + 1;
        end if;
        order  := to_integer(request.order) when request.sized else order;
        closes := closes + 1 when request.closed else closes;
        sounds := sounds + 1 when request.sound else sounds;
        faults := faults + 1 when request.failed else faults;
        fault  := request.fault when request.failed else fault;
      end loop;
    end procedure;

    procedure send(bytes : integer_vector) is
    begin
      for i in bytes'range loop
        (garbled, data) <= to_unsigned(bytes(i), 9);
        received        <= '1';
        observe(2);
      end loop;
    end procedure;

    procedure keep_quiet(ticks : natural) is
    begin
      for i in 1 to ticks loop
        tick <= '1';
        observe(2);
      end loop;
    end procedure;

    procedure expect_end(what : string; closed, failed, sound : natural) is
    begin
      expect((closes, faults, sounds), (closed, failed, sound), what);
      assert timing = '0' report what & ": it is still timing";
      (puts, closes, faults, sounds, order) := integer_vector'(0, 0, 0, 0, 0);
    end procedure;

    procedure take_puzzle(root : positive; clues : integer_vector) is
    begin
      send(solve_request(root * root, clues));
      assert order = root report "the order is wrong";
      expect(cells(0 to puts - 1), clues, "the cells");
      expect_end("a solve", 1, 0, 0);
    end procedure;

    constant nine    : integer_vector(0 to 80) := (3 => 9, 4 => 1, 80 => 5, others => 0);
    constant ten     : integer_vector(0 to 80) := (7 => 10, others => 0);
    constant sixteen : integer_vector(0 to 255) := (0 => 1, 16 => 16, 17 => 2, others => 0);
    constant solve   : integer_vector(0 to 86) := solve_request(9, nine);

    procedure refuse(what : string; bytes : integer_vector; wanted : reason_t;
                     at_silence : boolean := false; sound : natural := 0) is
    begin
      send(bytes);
      if at_silence then
        keep_quiet(49);
        assert faults = 0 and timing = '1' report what & ": reported too soon";
        keep_quiet(1);
      end if;
      assert fault = wanted report what & ": reported as " & to_string(fault);
      keep_quiet(60);
      expect_end(what, 0, 1, sound);
      take_puzzle(3, nine);
    end procedure;

    variable great : integer_vector(cells'range) := (others => 0);
  begin
    wait_cycles(clk, 2);
    reset <= '0';

    take_puzzle(3, nine);
    take_puzzle(4, sixteen);
    great(500 to 506) := header & 16#53# & 7 & 16#36# & 4;
    take_puzzle(13, great);

    send(check_request(200, 9, nine));
    assert request.code = x"43" and request.tag = 200 and puts = 81;
    expect_end("a check", 1, 0, 1);
    send(header & 16#53# & 7 & 16#36# & 16#04#);
    assert request.code = x"53" and request.tag = 7;
    expect_end("the documented status", 1, 0, 1);
    send(header & 16#41# & 8 & 16#A2# & 16#FA#);
    expect_end("the documented abort", 1, 0, 1);
    send(integer_vector'(1, 16#A5#) & header & fetch_request(9));
    keep_quiet(60);
    expect_end("noise before a header", 1, 0, 1);

    send(solve(0 to 40));
    keep_quiet(49);
    send(solve(41 to 60));
    keep_quiet(49);
    send(solve(61 to 86));
    expect_end("a slow frame", 1, 0, 0);

    refuse("a wrong sum", spoilt(solve, 86, 1), bad_checksum);
    refuse("a wrong CRC", spoilt(status_request(7), 5, 1), bad_checksum);
    refuse("a wrong tag", spoilt(check_request(1, 9, nine), 4, 1), bad_checksum);
    refuse("a great cell", solve_request(9, ten), bad_cell);
    refuse("a great cell in a check", check_request(1, 9, ten), bad_cell, sound => 1);
    refuse("a great cell and a wrong sum", spoilt(solve, 20, 10), bad_checksum);
    refuse("side 0", solve_request(0, nine(1 to 0)), unsupported_order);
    refuse("side 4", solve_request(4, nine(0 to 15)), unsupported_order);
    refuse("side 10", check_request(1, 10, sixteen(0 to 99)), unsupported_order, sound => 1);
    refuse("side 196, cut off", header & 16#C3# & 196 & 0, unsupported_order, true);
    refuse("a garbled cell", spoilt(solve, 30, no_stop_bit), noise);
    refuse("a garbled sum", spoilt(solve, 86, no_stop_bit), noise);
    refuse("a garbled header", spoilt(solve, 1, no_stop_bit), noise, true);
    refuse("stray bytes", (1, 2, 3), noise, true);
    refuse("half a header", header(header'low to header'low + 1), noise, true);
    refuse("an unknown code", header & 16#52#, noise, true);
    for last in 3 to 5 loop
      refuse("a short solve", solve(0 to last), cut_off, true);
    end loop;
    refuse("no sum", solve(0 to 85), cut_off, true);
    refuse("half a CRC", header & 16#53# & 7 & 16#36#, cut_off, true);

    -- The next frame begins in the very cycle in which this one is given up.
    send(solve(0 to 10));
    keep_quiet(49);
    tick <= '1';
    observe(1);
    send(status_request(3));
    expect_end("a frame just after a time-out", 1, 1, 1);
    std.env.finish;
  end process;
end architecture;
