-- Puts bytes on a serial line: 8 data bits, no parity, 1 stop bit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;

entity uart_transmitter is
  generic (divider : positive);  -- cycles a bit
  port (
    clk, reset : in  std_logic;
    offered    : in  std_logic;  -- `data` is taken in a cycle when this and `ready` are high
    data       : in  byte_t;
    ready      : out std_logic;
    tx         : out std_logic);
end entity;

architecture rtl of uart_transmitter is
  signal bits      : unsigned(8 downto 0);
  signal bits_left : natural range 0 to 10;
  signal delay     : natural range 0 to divider - 1;
begin
  ready <= '1' when bits_left = 0 else '0';
  tx    <= bits(0);

  process (clk)
  begin
    if rising_edge(clk) then
      if bits_left = 0 then
        delay <= divider - 1;
        if offered = '1' then
          bits      <= data & '0';
          bits_left <= 10;
        end if;
      elsif delay /= 0 then
        delay <= delay - 1;
      else
        bits      <= '1' & bits(8 downto 1);
        bits_left <= bits_left - 1;
        delay     <= divider - 1;
      end if;

      if reset = '1' then
        bits      <= (others => '1');
        bits_left <= 0;
      end if;
    end if;
  end process;
end architecture;
