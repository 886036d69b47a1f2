-- Turns the cells of a puzzle, as they come, into candidates. It divides a clue by the order by
-- subtracting, which takes at most `order` cycles.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;

entity large_clues is
  port (
    clk    : in  std_logic;
    rewind : in  std_logic;
    last   : in  nibble_t;
    put    : in  std_logic;
    value  : in  unsigned(7 downto 0);
    blank  : out std_logic;  -- a pulse for an empty cell
    give   : out std_logic;  -- a pulse for a clue
    clue   : out candidate_t);
end entity;

architecture rtl of large_clues is
  signal place     : cell_t;
  signal dividing  : std_logic;
  signal quotient  : nibble_t;
  signal remainder : unsigned(7 downto 0);
begin
  clue <= place & quotient & remainder(nibble_t'range);

  process (clk)
  begin
    if rising_edge(clk) then
      blank <= '0';
      give  <= '0';
      if put then
        blank     <= value ?= 0;
        dividing  <= value ?/= 0;
        quotient  <= (others => '0');
        remainder <= value - 1;
      elsif dividing = '1' and remainder > last then
        quotient  <= quotient + 1;
        remainder <= remainder - last - 1;
      elsif dividing then
        dividing <= '0';
        give     <= '1';
      end if;
      if blank or give then
        place <= next_cell(place, last);
      end if;
      if rewind then
        place    <= (others => '0');
        dividing <= '0';
        blank    <= '0';
        give     <= '0';
      end if;
    end if;
  end process;
end architecture;
