library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.host.all;

entity uart_transmitter_tb is
end entity;

architecture test of uart_transmitter_tb is
  constant divider : positive := 5;

  signal clk, offered : std_logic := '0';
  signal reset        : std_logic := '1';
  signal ready, tx    : std_logic;
  signal data         : byte_t;
begin
  clk <= not clk after 10 ns;

  transmitter : entity work.uart_transmitter
    generic map (divider)
    port map (clk, reset, offered, data, ready, tx);

  process
    variable bits : unsigned(9 downto 0);
  begin
    wait_cycles(clk, 2);
    reset <= '0';
    for byte in 0 to 255 loop
      wait_cycles(clk, byte mod 3);
      assert tx = '1' and ready = '1' report "the line is not idle";
      data <= to_unsigned(byte, 8);
      pulse(clk, offered);

      -- An offer in mid-byte must not disturb it.
      data    <= x"00";
      offered <= '1';
      bits    := '1' & to_unsigned(byte, 8) & '0';
      for cycle in 0 to 10 * divider - 1 loop
        assert tx = bits(cycle / divider) and ready = '0'
          report "byte " & to_string(byte) & " is wrong in cycle " & to_string(cycle);
        wait_cycles(clk);
      end loop;
      offered <= '0';
    end loop;
    std.env.finish;
  end process;
end architecture;
