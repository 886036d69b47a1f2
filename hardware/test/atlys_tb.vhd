-- At the real rates: a 100 MHz clock, and 115200 baud. A whole reply would take too long.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.host.all;

entity atlys_tb is
end entity;

architecture test of atlys_tb is
  constant bit_time : time := 1 sec / 115_200;

  signal clk_100 : std_logic := '0';
  signal rx      : std_logic := '1';
  signal tx, led : std_logic;
begin
  clk_100 <= not clk_100 after 5 ns;

  top : entity work.atlys port map (clk_100, '1', rx, tx, led);

  process
  begin
    wait for 1 us;
    send_serial(rx, bit_time, status_request(7));
    wait for 20 * bit_time;
    report "no reply came" severity failure;
  end process;

  process
    variable first : integer_vector(0 to 0);
  begin
    receive_serial(tx, bit_time, first);
    assert first(0) = 16#A5# and led = '1';
    std.env.finish;
  end process;
end architecture;
