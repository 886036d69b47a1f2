-- The placements that may have to be taken back, which is also the search's stack: a guess is a
-- placement marked with the family of the need that it was a choice of. The need, and the choices
-- not yet tried, follow from that.
--
-- The top can be read two cycles after a push or a pop.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_bits.all;

entity large_trail is
  generic (depth : positive);
  port (
    clk        : in  std_logic;
    clear      : in  std_logic;
    push       : in  std_logic;
    placed     : in  candidate_t;
    family     : in  families_t;  -- no_family if it was forced
    pop        : in  std_logic;
    top        : out candidate_t;
    top_family : out families_t;
    empty      : out std_logic;
    full       : out std_logic);
end entity;

architecture rtl of large_trail is
  -- A mark of three bits makes 27, which is three bytes of block RAM with their parity bits.
  constant mark_bits : positive := 3;
  subtype address_t is unsigned(bits_for(depth - 1) - 1 downto 0);

  signal size                    : unsigned(bits_for(depth) - 1 downto 0);
  signal free, highest           : address_t;
  signal mark                    : nibble_t;
  signal entry, word             : std_logic_vector(mark_bits + candidate_t'length - 1 downto 0);
  signal marks                   : std_logic_vector(families_t'length downto 0);
begin
  empty   <= size ?= 0;
  full    <= size ?= depth;
  free    <= size(address_t'range);
  highest <= free - 1;

  mark       <= index_of(family & '0');
  entry      <= std_logic_vector(mark(mark_bits - 1 downto 0)) & std_logic_vector(placed);
  marks      <= one_hot('0' & unsigned(word(word'high downto candidate_t'length)), marks'length);
  top_family <= marks(marks'high downto 1);
  top        <= unsigned(word(candidate_t'range));

  ram : entity work.large_ram
    generic map (width => word'length, depth => depth)
    port map (
      clk => clk, write => push, write_address => free, new_word => entry,
      read => not (push or empty), read_address => highest, word => word);

  process (clk)
  begin
    if rising_edge(clk) then
      if clear then
        size <= (others => '0');
      elsif push then
        size <= size + 1;
      elsif pop then
        size <= size - 1;
      end if;
    end if;
  end process;
end architecture;
