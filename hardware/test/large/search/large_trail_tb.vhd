-- It is a stack of placements with their marks, and knows when it is empty or full.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_trail_tb is
  generic (depth : positive := 8);
end entity;

architecture bench of large_trail_tb is
  signal clk, clear, push, pop, empty, full : std_logic := '0';
  signal placed, top                        : candidate_t;
  signal family, top_family                 : families_t;
begin
  trail : entity work.large_trail
    generic map (depth)
    port map (clk, clear, push, placed, family, pop, top, top_family, empty, full);

  process
    type entries_t is array (1 to depth) of finding_t;
    variable entries     : entries_t;
    variable size, fills : natural := 0;
  begin
    pulse(clk, clear);
    for i in 1 to 1000 loop
      if chance(1) then
        pulse(clk, clear);
        size := 0;
      elsif size = 0 or (size < depth and chance(55) = '1') then
        size := size + 1;
        entries(size).origin := random_candidate;
        entries(size).unmet  := std_logic_vector(to_unsigned(2 ** below(5) / 2, 4));
        placed <= entries(size).origin;
        family <= entries(size).unmet;
        pulse(clk, push);
      else
        pulse(clk, pop);
        size := size - 1;
      end if;
      assert (empty = '1') = (size = 0) and (full = '1') = (size = depth);
      fills := fills + 1 when full;
      tick(clk);
      assert size = 0 or (top = entries(size).origin and top_family = entries(size).unmet);
    end loop;
    assert fills > 0 report "the trail never filled";
    std.env.finish;
  end process;
end architecture;
