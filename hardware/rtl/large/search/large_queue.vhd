-- Candidates, first in, first out. One that is pushed is at the head two cycles later at the
-- soonest. One that finds the queue full is dropped.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;

entity large_queue is
  generic (address_bits : positive);
  port (
    clk     : in  std_logic;
    flush   : in  std_logic;
    push    : in  std_logic;
    arrival : in  candidate_t;
    pop     : in  std_logic;
    ready   : out std_logic;  -- there is a head
    head    : out candidate_t;
    busy    : out std_logic);  -- there is one, or will be
end entity;

architecture rtl of large_queue is
  signal front, back         : unsigned(address_bits - 1 downto 0);
  signal stored, write, read : std_logic;
  signal word                : std_logic_vector(candidate_t'range);
begin
  stored <= front ?/= back;
  write  <= push and (back + 1 ?/= front);
  read   <= stored and (pop or not ready);
  busy   <= stored or ready;
  head   <= unsigned(word);

  ram : entity work.large_ram
    generic map (width => candidate_t'length, depth => 2 ** address_bits)
    port map (
      clk => clk, write => write, write_address => back, new_word => std_logic_vector(arrival),
      read => read, read_address => front, word => word);

  process (clk)
  begin
    if rising_edge(clk) then
      if write then
        back <= back + 1;
      end if;
      if read then
        front <= front + 1;
      end if;
      ready <= read or (ready and not pop);
      if flush then
        front <= (others => '0');
        back  <= (others => '0');
        ready <= '0';
      end if;
    end if;
  end process;
end architecture;
