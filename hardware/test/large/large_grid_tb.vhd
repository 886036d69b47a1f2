-- Fetches give the digit last written to each cell, row by row and round again, at the greatest
-- order and below it.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_grid_tb is
end entity;

architecture bench of large_grid_tb is
  constant max_order : positive := 5;
  signal clk, rewind, write, fetch, fetched : std_logic := '0';
  signal last                               : nibble_t;
  signal placed                             : candidate_t := (others => '0');
  signal digit                              : unsigned(7 downto 0);
begin
  grid : entity work.large_grid
    generic map (max_order) port map (clk, rewind, last, write, placed, fetch, fetched, digit);

  process
    variable digits      : integer_vector(0 to max_order ** 4 - 1);
    variable side, place : natural;
  begin
    for order in max_order downto 3 loop
      side := order ** 2;
      last <= to_unsigned(order - 1, 4);
      pulse(clk, rewind);
      for i in 0 to side ** 2 + 50 loop
        place := i when i < side ** 2 else below(side ** 2);
        digits(place) := below(side);
        placed <= candidate(place / side, place mod side, digits(place), order);
        pulse(clk, write);
      end loop;
      for i in 0 to side ** 2 + 5 loop
        pulse(clk, fetch);
        assert not fetched;
        for waited in 1 to 8 loop
          exit when fetched;
          tick(clk);
        end loop;
        assert fetched = '1' and digit = digits(i mod side ** 2) + 1;
      end loop;
    end loop;
    std.env.finish;
  end process;
end architecture;
