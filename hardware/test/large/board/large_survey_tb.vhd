-- Each finding goes with the probe of four cycles before, and a flush drops those under way.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_survey_tb is
end entity;

architecture bench of large_survey_tb is
  constant order : positive := 3;
  constant side  : positive := order ** 2;
  signal clk, flush, busy : std_logic;
  signal probe            : candidate_t;
  signal asked, unmet     : families_t;
  signal choices          : std_logic_vector(4 * side - 1 downto 0);
  signal finding          : finding_t;
begin
  survey : entity work.large_survey
    generic map (order) port map (clk, flush, probe, asked, choices, unmet, finding, busy);

  process
    type findings_t is array (1 to 4) of finding_t;
    variable due       : findings_t;  -- by age
    variable under_way : families_t;
  begin
    for i in 0 to 500 loop
      flush   <= '1' when i = 0 else chance(3);
      probe   <= random_candidate;
      asked   <= random_bits(4, 20);
      unmet   <= random_bits(4, 80);
      choices <= random_bits(choices'length, 15);
      tick(clk);

      due(2 to 4)   := due(1 to 3);
      due(1).origin := probe;
      due(1).unmet  := asked;
      due(3).unmet  := due(3).unmet and unmet;
      for family in family_t loop
        due(3).counts(family) := x"00";
        for member in 0 to side - 1 loop
          if choices(family * side + member) then
            due(3).counts(family)    := due(3).counts(family) + 1;
            due(3).positions(family) := pair(member, order);
          end if;
        end loop;
      end loop;
      under_way := asked;
      for age in due'range loop
        due(age).unmet := no_family when flush;
        under_way := under_way or due(age).unmet;
      end loop;

      assert finding.unmet = due(4).unmet and busy = or under_way;
      for family in family_t loop
        next when due(4).unmet(family) = '0';
        assert finding.origin = due(4).origin and finding.counts(family) = due(4).counts(family);
        assert finding.counts(family) /= 1 or finding.positions(family) = due(4).positions(family);
      end loop;
    end loop;
    std.env.finish;
  end process;
end architecture;
