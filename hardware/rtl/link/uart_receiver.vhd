-- Takes bytes off a serial line: 8 data bits, no parity, 1 stop bit. It samples each bit once, in
-- the middle.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;

entity uart_receiver is
  generic (divider : positive);  -- cycles a bit, at least 4
  port (
    clk, reset : in  std_logic;
    rx         : in  std_logic;   -- asynchronous
    received   : out std_logic;   -- pulse, with `data` and `garbled`
    data       : out byte_t;
    garbled    : out std_logic);  -- there was no stop bit
end entity;

architecture rtl of uart_receiver is
  constant stop_bit : positive := 9;

  -- Two stages against metastability, and a third to see an edge.
  signal samples  : std_logic_vector(2 downto 0);
  signal in_byte  : boolean;
  signal delay    : natural range 0 to divider - 1;
  signal position : natural range 0 to stop_bit;
  alias level     : std_logic is samples(1);
begin
  process (clk)
  begin
    if rising_edge(clk) then
      samples  <= samples(1 downto 0) & rx;
      received <= '0';

      if not in_byte then
        -- An edge and not a level, so that a line held low is one garbled byte.
        in_byte  <= samples(2 downto 1) = "10";
        delay    <= divider / 2 - 1;
        position <= 0;
      elsif delay /= 0 then
        delay <= delay - 1;
      elsif position = stop_bit then
        received <= '1';
        garbled  <= not level;
        in_byte  <= false;
      elsif position = 0 and level = '1' then
        in_byte <= false;  -- a glitch
      else
        data     <= level & data(7 downto 1);
        delay    <= divider - 1;
        position <= position + 1;
      end if;

      if reset = '1' then
        samples  <= "111";
        in_byte  <= false;
        received <= '0';
      end if;
    end if;
  end process;
end architecture;
