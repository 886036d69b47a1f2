-- Turns the board's answer to a probe into a finding, four cycles after the probe.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_bits.all;

entity large_survey is
  generic (max_order : positive);
  port (
    clk     : in  std_logic;
    flush   : in  std_logic;  -- drops the probes under way
    probe   : in  candidate_t;
    asked   : in  families_t;  -- with the probe: which of its needs to report on
    choices : in  std_logic_vector(4 * max_order ** 2 - 1 downto 0);  -- two cycles after it
    unmet   : in  families_t;                                         -- likewise
    finding : out finding_t;
    busy    : out std_logic);
end entity;

architecture rtl of large_survey is
  type probes_t is array (1 to 4) of candidate_t;
  type askings_t is array (1 to 4) of families_t;
  signal probes    : probes_t;
  signal askings   : askings_t;
  signal counts    : counts_t;
  signal positions : positions_t;
begin
  lanes : for family in family_t generate
    signal members : std_logic_vector(max_order ** 2 - 1 downto 0);
  begin
    members <= slice(choices, family, members'length);
    tally : entity work.large_tally
      generic map (max_order)
      port map (
        clk => clk, members => members, count => counts(family), position => positions(family));
  end generate;

  process (clk)
  begin
    if rising_edge(clk) then
      probes  <= (probe, probes(1), probes(2), probes(3));
      askings <= (asked, askings(1), askings(2) and unmet, askings(3));
      if flush then
        askings <= (others => no_family);
      end if;
    end if;
  end process;

  finding <= (origin => probes(4), unmet => askings(4), counts => counts, positions => positions);
  busy    <= or (asked or askings(1) or askings(2) or askings(3) or askings(4));
end architecture;
