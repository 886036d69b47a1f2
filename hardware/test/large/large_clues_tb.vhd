-- Each cell comes out once and in time, as a blank or as its candidate, at every order.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;
use work.engines.put_gap;

entity large_clues_tb is
end entity;

architecture bench of large_clues_tb is
  signal clk, rewind, put, blank, give : std_logic := '0';
  signal last                          : nibble_t;
  signal value                         : unsigned(7 downto 0);
  signal clue                          : candidate_t;
begin
  clues : entity work.large_clues port map (clk, rewind, last, put, value, blank, give, clue);

  process
    variable side, digit, blanks, given : natural;
  begin
    for order in 3 to 15 loop
      side := order ** 2;
      last <= to_unsigned(order - 1, 4);
      pulse(clk, rewind);
      for place in 0 to side + order loop
        digit := place mod (side + 1);
        value <= to_unsigned(digit, 8);
        pulse(clk, put);
        blanks := 0;
        given  := 0;
        for i in 2 to put_gap loop
          blanks := blanks + 1 when blank;
          if give then
            given := given + 1;
            assert clue = candidate(place / side, place mod side, digit - 1, order);
          end if;
          tick(clk);
        end loop;
        assert given = minimum(digit, 1) and blanks = 1 - given;
      end loop;
      -- The next rewind has to drop this one.
      pulse(clk, put);
    end loop;
    std.env.finish;
  end process;
end architecture;
