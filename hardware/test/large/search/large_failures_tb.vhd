-- A replay gives the latest failures, the newest first, and as many as there is room for.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_failures_tb is
end entity;

architecture bench of large_failures_tb is
  constant room : positive := 8;
  signal clk, forget, note, replay, ready, busy : std_logic := '0';
  signal failed_origin, origin                  : candidate_t;
  signal failed_families, families              : families_t;
begin
  failures : entity work.large_failures
    generic map (3)
    port map (
      clk, forget, note, failed_origin, failed_families, replay, ready, origin, families, busy);

  process
    type findings_t is array (1 to 3 * room) of finding_t;
    variable noted : findings_t;
  begin
    for round in 1 to 2 loop
      pulse(clk, forget);
      for count in 0 to noted'high loop
        if count > 0 then
          noted(count) := random_finding(0);
          failed_origin   <= noted(count).origin;
          failed_families <= noted(count).unmet;
          pulse(clk, note);
        end if;
        assert not (ready or busy);
        pulse(clk, replay);
        tick(clk, below(3));
        pulse(clk, replay);
        assert ready = '0' and (busy = '1') = (count > 0);
        tick(clk);
        for i in count downto maximum(1, count - room + 1) loop
          assert ready and busy;
          assert origin = noted(i).origin and families = noted(i).unmet;
          tick(clk);
        end loop;
        assert not (ready or busy);
        pulse(clk, replay);
      end loop;
    end loop;
    std.env.finish;
  end process;
end architecture;
