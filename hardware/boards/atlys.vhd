-- The top for Digilent's Atlys. Its pins are in atlys.ucf.

library ieee;
use ieee.std_logic_1164.all;

entity atlys is
  generic (
    with_fast   : boolean := true;
    large_order : natural := 0);
  port (
    clk_100 : in  std_logic;
    reset_n : in  std_logic;
    rx      : in  std_logic;
    tx      : out std_logic;
    led     : out std_logic);
end entity;

architecture rtl of atlys is
  -- A flip-flop is enough: nothing else runs at 100 MHz, so the phase does not matter.
  signal clk_50 : std_logic := '0';
begin
  clk_50 <= not clk_50 when rising_edge(clk_100);

  chip : entity work.board
    generic map (with_fast, large_order, clock_hz => 50_000_000)
    port map (clk_50, reset_n, rx, tx, led);
end architecture;
