-- The candidates that must be placed: the clues, and the one choice of any need. That is a naked
-- single for a cell's need, and a hidden single for a house's. A finding can show four at once, so
-- each family has a queue.
--
-- A single that a full queue drops costs time alone: its need stays unmet, and the search comes to
-- it as a branch with one choice. Clues come too slowly to fill a queue.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_bits.all;

entity large_singles is
  generic (address_bits : positive);
  port (
    clk     : in  std_logic;
    flush   : in  std_logic;
    give    : in  std_logic;  -- a clue; there are no findings then
    clue    : in  candidate_t;
    finding : in  finding_t;
    pop     : in  std_logic;
    ready   : out std_logic;
    single  : out candidate_t;
    busy    : out std_logic);
end entity;

architecture rtl of large_singles is
  signal pushes, pops, readies, busies, served : families_t;
  signal heads : std_logic_vector(4 * candidate_t'length - 1 downto 0);
begin
  pushes <= needs_with(finding, 1) or gated(only(cell_need), give);
  served <= lowest(readies);
  pops   <= gated(served, pop);
  single <= unsigned(merged(heads, served));
  ready  <= or readies;
  busy   <= or busies;

  lanes : for family in family_t generate
    signal arrival, head : candidate_t;
  begin
    arrival <= clue when family = cell_need and give = '1'
               else choice_at(finding.origin, only(family), finding.positions(family));
    queue : entity work.large_queue
      generic map (address_bits)
      port map (
        clk => clk, flush => flush, push => pushes(family), arrival => arrival,
        pop => pops(family), ready => readies(family), head => head, busy => busies(family));
    heads((family + 1) * head'length - 1 downto family * head'length) <= std_logic_vector(head);
  end generate;
end architecture;
