-- Counts sets of every density and finds every lone member, at every max_order.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_tally_tb is
end entity;

architecture bench of large_tally_tb is
  signal done : std_logic_vector(3 to 15) := (others => '0');
begin
  orders : for order in done'range generate
    signal clk      : std_logic;
    signal members  : std_logic_vector(order ** 2 - 1 downto 0);
    signal count    : count_t;
    signal position : pair_t;
  begin
    tally : entity work.large_tally generic map (order) port map (clk, members, count, position);

    process
      variable before : std_logic_vector(members'range);
    begin
      for member in members'range loop
        members <= (others => '0');
        members(member) <= '1';
        tick(clk, 2);
        assert count = 1 and position = pair(member, order);
      end loop;
      for step in 0 to 26 loop
        before := members;
        members <= random_bits(members'length, 4 * step);
        tick(clk);
        assert count = ones(before);
      end loop;
      done(order) <= '1';
      wait;
    end process;
  end generate;

  process
  begin
    wait until and done;
    std.env.finish;
  end process;
end architecture;
