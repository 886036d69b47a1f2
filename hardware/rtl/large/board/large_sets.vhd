-- A set for each pair, such as the digits that each row lacks. `members` is the set of the last
-- cycle's `owner`. A write changes the set just read, so `owner` holds from the read to the write.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;

entity large_sets is
  generic (max_order : positive);
  port (
    clk     : in  std_logic;
    owner   : in  pair_t;
    write   : in  std_logic;
    afresh  : in  std_logic;  -- the write starts from the empty set, and needs no read
    flips   : in  std_logic_vector(max_order ** 2 - 1 downto 0);
    members : out std_logic_vector(max_order ** 2 - 1 downto 0));
end entity;

architecture rtl of large_sets is
  signal changed : std_logic_vector(members'range);
begin
  changed <= flips when afresh else members xor flips;

  ram : entity work.large_ram
    generic map (width => members'length, depth => 2 ** pair_t'length)
    port map (
      clk => clk, write => write, write_address => owner, new_word => changed,
      read => not write, read_address => owner, word => members);
end architecture;
