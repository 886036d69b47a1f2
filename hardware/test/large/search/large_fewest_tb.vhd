-- It keeps the first unmet need with the fewest choices since the restart.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_fewest_tb is
end entity;

architecture bench of large_fewest_tb is
  signal clk, restart, busy : std_logic := '0';
  signal finding            : finding_t;
  signal origin             : candidate_t;
  signal family             : families_t;
  signal count              : count_t;
begin
  fewest : entity work.large_fewest port map (clk, restart, finding, origin, family, count, busy);

  process
    variable least       : natural;
    variable best        : candidate_t;
    variable best_family : families_t;
  begin
    for round in 1 to 300 loop
      finding <= random_finding(0);
      pulse(clk, restart);
      least := natural'high;
      best_family := no_family;
      for i in 1 to below(6) loop
        finding <= random_finding(4) when round mod 2 = 0 else random_finding(225);
        tick(clk);
        assert busy = or finding.unmet;
        for which in family_t loop
          if finding.unmet(which) = '1' and to_integer(finding.counts(which)) < least then
            least := to_integer(finding.counts(which));
            best := finding.origin;
            best_family := std_logic_vector(to_unsigned(2 ** which, 4));
          end if;
        end loop;
      end loop;
      finding.unmet <= no_family;
      tick(clk);
      assert busy = '0' and family = best_family;
      assert family = no_family or (origin = best and count = least);
      finding <= random_finding(0);
      tick(clk);
    end loop;
    std.env.finish;
  end process;
end architecture;
