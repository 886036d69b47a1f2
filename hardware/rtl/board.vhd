-- The circuit as a chip needs it: with a reset at power-up and from a button, and its own ticks.

library ieee;
use ieee.std_logic_1164.all;
use work.protocol.all;

entity board is
  generic (
    with_fast   : boolean  := true;
    large_order : natural  := 0;
    clock_hz    : positive := 50_000_000;
    baud        : positive := 115_200);
  port (
    clk     : in  std_logic;
    reset_n : in  std_logic;  -- asynchronous
    rx      : in  std_logic;
    tx      : out std_logic;
    working : out std_logic);
end entity;

architecture rtl of board is
  constant tick_cycles : positive := clock_hz / ticks_per_second;

  -- The only initial value that anything relies on.
  signal released : std_logic_vector(3 downto 0) := "0000";

  signal reset, tick, level : std_logic;
  signal cycles_left        : natural range 0 to tick_cycles - 1;
begin
  reset <= not released(3);
  tx    <= level or reset;

  process (clk)
  begin
    if rising_edge(clk) then
      released <= released(2 downto 0) & reset_n;
      tick     <= '1' when cycles_left = 0 else '0';
      if reset = '1' or cycles_left = 0 then
        cycles_left <= tick_cycles - 1;
      else
        cycles_left <= cycles_left - 1;
      end if;
    end if;
  end process;

  solver : entity work.circuit
    generic map (with_fast, large_order, clock_hz, divider => (clock_hz + baud / 2) / baud)
    port map (clk, reset, tick, rx, level, working, timing => open);
end architecture;
