-- The needs that most lately ran out of choices. Guessing at these first keeps the search on the
-- part of the puzzle that is hard, where it would otherwise fail there again under each guess made
-- somewhere else.
--
-- From two cycles after `replay`, they come out one in each cycle, the newest first.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;

entity large_failures is
  generic (address_bits : positive);
  port (
    clk             : in  std_logic;
    forget          : in  std_logic;
    note            : in  std_logic;  -- it ends a replay
    failed_origin   : in  candidate_t;
    failed_families : in  families_t;
    replay          : in  std_logic;
    ready           : out std_logic;
    origin          : out candidate_t;
    families        : out families_t;
    busy            : out std_logic);
end entity;

architecture rtl of large_failures is
  signal free, cursor   : unsigned(address_bits - 1 downto 0);
  signal stored, unread : unsigned(address_bits downto 0);
  signal read           : std_logic;
  signal failure, word  : std_logic_vector(families_t'length + candidate_t'length - 1 downto 0);
begin
  failure  <= failed_families & std_logic_vector(failed_origin);
  read     <= (or unread) and not note;
  busy     <= (or unread) or ready;
  origin   <= unsigned(word(candidate_t'range));
  families <= word(word'high downto candidate_t'length);

  ram : entity work.large_ram
    generic map (width => word'length, depth => 2 ** address_bits)
    port map (
      clk => clk, write => note, write_address => free, new_word => failure,
      read => read, read_address => cursor, word => word);

  process (clk)
  begin
    if rising_edge(clk) then
      ready <= read;
      if read then
        cursor <= cursor - 1;
        unread <= unread - 1;
      end if;
      if replay then
        cursor <= free - 1;
        unread <= stored;
        ready  <= '0';
      end if;
      if note then
        free   <= free + 1;
        unread <= (others => '0');
        if not stored(address_bits) then
          stored <= stored + 1;
        end if;
      end if;
      if forget then
        free   <= (others => '0');
        stored <= (others => '0');
        unread <= (others => '0');
        ready  <= '0';
      end if;
    end if;
  end process;
end architecture;
