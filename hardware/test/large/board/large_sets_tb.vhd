-- A write flips the members of the set just read, or starts it afresh, and leaves the others.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_sets_tb is
end entity;

architecture bench of large_sets_tb is
  signal clk, write, afresh : std_logic := '0';
  signal owner              : pair_t;
  signal flips, members     : std_logic_vector(8 downto 0);
begin
  sets : entity work.large_sets
    generic map (3) port map (clk, owner, write, afresh, flips, members);

  process
    type sets_t is array (0 to 8) of std_logic_vector(members'range);
    variable expected : sets_t;
    variable which    : natural;
  begin
    afresh <= '1';
    for i in expected'range loop
      expected(i) := random_bits(9);
      owner <= pair(i, 3);
      flips <= expected(i);
      pulse(clk, write);
    end loop;
    afresh <= '0';
    for i in 1 to 200 loop
      which := below(9);
      owner <= pair(which, 3);
      flips <= random_bits(9);
      tick(clk);
      assert members = expected(which);
      if chance(50) then
        pulse(clk, write);
        expected(which) := expected(which) xor flips;
      end if;
    end loop;
    std.env.finish;
  end process;
end architecture;
