-- The block-RAM engine, for every order from 3 to max_order. engines.vhd has its contract, and
-- large_terms.vhd its vocabulary.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.large_terms.all;

entity large_engine is
  generic (
    max_order   : positive;
    -- The most placements from the first guess on. An XC6SLX45 has no room for all of order 15's.
    trail_limit : positive := 32768;
    -- Each queue of singles holds 2**queue_bits.
    queue_bits  : positive := 9);
  port (
    clk     : in  std_logic;
    command : in  to_engine_t;
    answer  : out from_engine_t);
end entity;

architecture rtl of large_engine is
  signal rewind, blank, give, place : std_logic;
  signal last                       : nibble_t;
  signal clue, placed               : candidate_t;
begin
  rewind <= command.reset or command.load;

  process (clk)
  begin
    if rising_edge(clk) then
      if command.load then
        last <= command.order - 1;
      end if;
    end if;
  end process;

  clues : entity work.large_clues
    port map (
      clk => clk, rewind => rewind, last => last, put => command.put, value => command.clue,
      blank => blank, give => give, clue => clue);

  search : entity work.large_search
    generic map (
      max_order => max_order, trail_depth => minimum(max_order ** 4, trail_limit),
      queue_bits => queue_bits)
    port map (
      clk => clk, reset => command.reset, load => command.load, last => last, blank => blank,
      give => give, clue => clue, start => command.start, resume => command.resume,
      place => place, placed => placed, guess => answer.guess, found => answer.found,
      exhausted => answer.exhausted, overflow => answer.overflow);

  grid : entity work.large_grid
    generic map (max_order)
    port map (
      clk => clk, rewind => rewind, last => last, write => place, placed => placed,
      fetch => command.fetch, fetched => answer.fetched, digit => answer.digit);
end architecture;
