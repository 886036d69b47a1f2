-- With a slow clock, so that half a second is soon over.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.host.all;

entity board_tb is
end entity;

architecture test of board_tb is
  constant clock_hz : positive := 19_200;
  constant baud     : positive := 2_400;
  constant bit_time : time     := 1 sec / baud;

  signal clk         : std_logic := '0';
  signal reset_n, rx : std_logic := '1';
  signal tx, working : std_logic;
  signal reply       : integer_vector(0 to 29);
begin
  clk <= not clk after 1 sec / clock_hz / 2;

  chip : entity work.board
    generic map (clock_hz => clock_hz, baud => baud)
    port map (clk, reset_n, rx, tx, working);

  listener : process
    variable bytes : integer_vector(reply'range);
  begin
    receive_serial(tx, bit_time, bytes);
    reply <= bytes;
  end process;

  process
    procedure expect_report(reason, tag : natural) is
    begin
      wait on reply for 1 sec;
      expect(reply(4 to 5) & reply(12 to 15), (reason, tag, 0, 0, clock_hz / 256, clock_hz mod 256),
             "a report");
    end procedure;
  begin
    wait for 1 ns;
    assert tx = '1' report "the line is not idle at power-up";
    wait_cycles(clk, 10);
    send_serial(rx, bit_time, status_request(9));
    expect_report(reason => 0, tag => 9);

    reset_n <= '0', '1' after 1 ms;
    wait for 2 ms;
    send_serial(rx, bit_time, header & 16#C3#);
    wait for 485 ms;
    assert working = '0' and working'last_event > 485 ms report "the time-out is too short";
    wait for 20 ms;
    assert working = '1' report "the time-out is too long";
    expect_report(reason => 7, tag => 0);
    std.env.finish;
  end process;
end architecture;
