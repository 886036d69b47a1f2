-- Lists the choices of some of a candidate's needs, one in each cycle with no gaps, by family and
-- then by position. The first comes two cycles after `take`, which drops any earlier list.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_bits.all;

entity large_lister is
  generic (max_order : positive);
  port (
    clk     : in  std_logic;
    flush   : in  std_logic;
    take    : in  std_logic;
    origin  : in  candidate_t;
    wanted  : in  families_t;
    choices : in  std_logic_vector(4 * max_order ** 2 - 1 downto 0);
    ready   : out std_logic;
    choice  : out candidate_t;
    busy    : out std_logic);  -- this cycle or a later one has a choice
end entity;

architecture rtl of large_lister is
  subtype slice_t is std_logic_vector(max_order - 1 downto 0);
  constant everything : slice_t := (others => '1');

  signal held        : std_logic_vector(choices'range);
  signal held_origin : candidate_t;
  signal waiting     : std_logic_vector(4 * max_order - 1 downto 0);  -- slices with choices in them

  -- What is left of the slice in hand, and which slice it is.
  signal rest     : slice_t;
  signal family   : families_t;
  signal slice_hi : nibble_t;

  signal later, upcoming_slice : slice_t;
  signal upcoming              : std_logic_vector(waiting'range);
begin
  later          <= rest and not lowest(rest);
  upcoming       <= lowest(waiting);
  upcoming_slice <= merged(held, upcoming);

  ready  <= or rest;
  busy   <= ready or (or waiting);
  choice <= choice_at(held_origin, family, slice_hi & index_of(lowest(rest)));

  process (clk)
  begin
    if rising_edge(clk) then
      if or later then
        rest <= later;
      else
        rest     <= upcoming_slice;
        family   <= touching(upcoming, everything);
        slice_hi <= index_of(merged(upcoming, every_family));
        waiting  <= waiting and not upcoming;
      end if;

      if take then
        held        <= choices;
        held_origin <= origin;
        waiting     <= touching(choices, everything) and crossed(wanted, everything);
        rest        <= (others => '0');
      end if;
      if flush then
        waiting <= (others => '0');
        rest    <= (others => '0');
      end if;
    end if;
  end process;
end architecture;
