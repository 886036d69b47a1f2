-- Lists just the wanted choices, in order and with no gaps. A flush or another take ends a list.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_lister_tb is
  generic (order : positive := 15);
end entity;

architecture bench of large_lister_tb is
  constant side : positive := order ** 2;
  signal clk, flush, take, ready, busy : std_logic := '0';
  signal origin, choice                : candidate_t;
  signal wanted                        : families_t;
  signal choices                       : std_logic_vector(4 * side - 1 downto 0);
begin
  lister : entity work.large_lister
    generic map (order) port map (clk, flush, take, origin, wanted, choices, ready, choice, busy);

  process
    variable listed       : std_logic_vector(choices'range);
    variable first_origin : candidate_t;
  begin
    for i in 0 to 59 loop
      first_origin := random_candidate;
      listed := random_bits(choices'length, i mod 6 * (i mod 3));
      origin  <= first_origin;
      choices <= listed;
      wanted  <= random_bits(4, 70);
      pulse(clk, take);
      for member in listed'range loop
        listed(member) := listed(member) and wanted(member / side);
      end loop;
      assert ready = '0' and busy = or listed;

      origin  <= random_candidate;
      choices <= not listed;
      tick(clk);
      for member in 0 to listed'high loop
        next when listed(member) = '0';
        assert ready and busy;
        assert choice = plain_choice(first_origin, member / side, pair(member mod side, order));
        tick(clk);
      end loop;
      assert not (ready or busy);

      pulse(clk, take);
      tick(clk, below(4));
      if chance(50) then
        pulse(clk, flush);
        assert not (ready or busy);
      end if;
    end loop;
    std.env.finish;
  end process;
end architecture;
