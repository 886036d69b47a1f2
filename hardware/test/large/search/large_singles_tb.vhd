-- A finding yields the choice of each unmet need that has exactly one, and a clue yields itself.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_singles_tb is
end entity;

architecture bench of large_singles_tb is
  signal clk, flush, give, pop, ready, busy : std_logic := '0';
  signal clue, single                       : candidate_t;
  signal finding                            : finding_t;
begin
  singles : entity work.large_singles
    generic map (3) port map (clk, flush, give, clue, finding, pop, ready, single, busy);

  process
    type findings_t is array (1 to 3) of finding_t;
    variable burst : findings_t;

    procedure expect(wanted : candidate_t) is
    begin
      assert ready = '1' and busy = '1' and single = wanted;
      pulse(clk, pop);
    end procedure;
  begin
    finding.unmet <= no_family;
    pulse(clk, flush);
    for round in 1 to 100 loop
      for i in burst'range loop
        burst(i) := random_finding(2);
        finding <= burst(i);
        tick(clk);
      end loop;
      finding.unmet <= no_family;
      tick(clk);
      if chance(10) then
        pulse(clk, flush);
      else
        for family in family_t loop
          for i in burst'range loop
            next when burst(i).unmet(family) = '0' or burst(i).counts(family) /= 1;
            expect(plain_choice(burst(i).origin, family, burst(i).positions(family)));
          end loop;
        end loop;
      end if;
      assert not (ready or busy);

      clue <= random_candidate;
      pulse(clk, give);
      assert busy;
      tick(clk);
      expect(clue);
    end loop;
    std.env.finish;
  end process;
end architecture;
